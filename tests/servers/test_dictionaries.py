"""Dictionary files: edits while the server runs, and the life of their models."""

import threading
from concurrent.futures import ThreadPoolExecutor

from cluster import wait_for
from queries import BEST, DOCUMENTS, KINDS, PLAIN, all_terms, found, misses, substrings, terms


def analyzers(file):
    """The recommended analyzers, under their own names, with a dictionary."""
    return {name: {"type": name, "dict": [file]} for name in ("hmmseg", "hmmseg_search")}


def test_edits_take_effect_under_load(node, make_index):
    file = node.config / "edited.dic"
    file.write_bytes("\ufeff馆从下个\r\n\r\n".encode())
    index = make_index(BEST, DOCUMENTS, analyzer=analyzers(file.name))

    def knows(word):
        return word in terms(node, index, DOCUMENTS[0], analyzer="hmmseg_search")

    def load():
        while not done.is_set():
            node.add(index, [(1000, DOCUMENTS[0])])
            assert sorted(found(node, index, all_terms("图书馆从下个月起延长"))) == [0, 1000]

    assert knows("馆从下个")
    done = threading.Event()
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(load)
        try:
            file.write_text("月起延\n图书馆 0\n京市长江\n")
            wait_for(lambda: knows("月起延"), "the edit did not take effect")
            assert not knows("馆从下个")
            file.write_bytes("好\n".encode() + "坏的编码\n".encode("gbk"))
            wait_for(lambda: "dict: edited.dic:2" in node.log(), "the broken edit was not logged")
            assert knows("月起延")
        finally:
            done.set()
        loading.result()

    cases = [*substrings(node, 100), (0, "月起延"), (2, "南京市长江大桥")]
    for kind in KINDS:
        assert misses(node, index, cases, kind) == []


def test_a_model_is_shared_and_freed_with_its_last_index(node, make_index):
    file = node.config / "shared.dic"
    file.write_text("岚澈\n")
    indexes = [make_index(PLAIN, analyzer=analyzers(file.name)) for _ in range(3)]
    node.call("POST", f"{indexes[0]}/_close")
    file.write_text("岚澈云盘\n")
    wait_for(lambda: "reloaded [shared.dic]" in node.log(), "no reload")
    for index in indexes[1:]:
        assert "岚澈云盘" in terms(node, index, "岚澈云盘", analyzer="hmmseg")
    assert node.log().count("reloaded [shared.dic]") == 1

    freed = "freed the model of [shared.dic]"
    assert freed not in node.log()
    node.call("POST", f"{indexes[1]},{indexes[2]}/_close")
    wait_for(lambda: freed in node.log(), "the model was not freed")
    node.call("POST", f"{indexes[0]}/_open")
    assert "岚澈云盘" in terms(node, indexes[0], "岚澈云盘", analyzer="hmmseg")
