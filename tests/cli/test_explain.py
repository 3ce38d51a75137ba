"""hmmseg explain and hmmseg model info."""

import json
from xml.etree import ElementTree

import pytest
from hmm_support import ROOT, error, output, write
from pytest import approx

TEXT = "南京市长江大桥"


def explain(*arguments):
    return json.loads(output("explain", "--format", "json", *arguments))


@pytest.mark.parametrize("text", [TEXT, "我用 iPhone15 拍了3.5小时。", "這是繁體中文", "abc", "。"])
def test_it_explains_what_segment_does(text):
    why = explain(text)
    assert why["words"] == output("segment", stdin=text).split()
    assert "".join(step["text"] for step in why["trellis"]) == text.replace(" ", "␣")
    assert "".join(step["tag"] for step in why["trellis"]) == why["path"]


def test_the_trellis_follows_from_the_tables():
    tables = json.loads(output("model", "info", "--format", "json"))
    why = explain(TEXT)
    for before, step in zip(why["trellis"], why["trellis"][1:], strict=False):
        for tag in "BMES":
            ways = [(before["score"][t], tables["transition"][t][tag]) for t in "BMES"]
            best = max(sum(way) for way in ways if None not in way)
            assert step["score"][tag] == best + step["emission"][tag]
    assert why["score"] == max(why["trellis"][-1]["score"][tag] for tag in "ES")


def test_words_that_mattered(tmp_path):
    words = write(tmp_path / "words.txt", "江大桥\n南京 0\n")
    found = {item["word"]: item for item in explain("--dict", words, TEXT)["evidence"]}
    assert (found["江大桥"]["source"], found["江大桥"]["chosen"]) == ("user", True)
    assert (found["南京"]["source"], found["南京"]["chosen"]) == ("removed", False)
    assert (found["长江"]["source"], found["长江"]["chosen"]) == ("lexicon", False)
    assert (found["长江"]["start"], found["长江"]["end"]) == (9, 15)


def test_the_table_marks_the_best_path():
    table = output("explain", TEXT)
    assert f"path   {explain(TEXT)['path']}\n" in table
    assert table.count("*") == len(TEXT)


def test_text_stays_text_in_the_picture():
    picture = ElementTree.fromstring(output("explain", "--format", "svg", '长江<a>&"\x01\uffff'))
    labels = {node.text for node in picture.iter("{http://www.w3.org/2000/svg}text")}
    assert {"长", "长江", "<", "&", '"', "\ufffd"} <= labels


def test_limits():
    assert len(explain("好" * 1024)["trellis"]) == 1024
    assert "at most 1024" in error("explain", "好" * 1025)
    assert "svg" in error("explain", "--format", "png", TEXT)
    assert explain("")["words"] == []


def test_info_of_a_classic_model(tmp_path):
    model = tmp_path / "m"
    films = ROOT / "examples" / "films.txt"
    output("train", "--algorithm", "counts", "--smoothing", 0, "--output", model, films)
    info = json.loads(output("model", "info", "--format", "json", model))
    assert (info["kind"], info["size"]) == ("classic", model.stat().st_size)
    assert info["start"] == {"B": approx(1 / 3), "M": None, "E": None, "S": approx(2 / 3)}
    assert info["transition"]["B"] == {"B": None, "M": approx(2 / 7), "E": approx(5 / 7), "S": None}
    assert f"fingerprint  {info['fingerprint']}\n" in output("model", "info", model)
