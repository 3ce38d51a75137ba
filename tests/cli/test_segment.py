"""hmmseg segment and hmmseg eval."""

import json
import random
import re
import subprocess

import pytest
from hmm_support import COMMAND, ROOT, error, output, write

DOCUMENTS = (ROOT / "tests" / "data" / "search_documents.txt").read_text(encoding="utf-8")


def segment(text, *arguments):
    return output("segment", *arguments, stdin=text)


def tokens(text, *arguments):
    return json.loads(segment(text, "--format", "json", *arguments))["tokens"]


def test_text_keeps_the_writing_and_the_lines():
    assert (
        segment("我喜欢ＡＢＣ，  也喜欢 Music。\n\n电影")
        == "我 喜欢 ＡＢＣ ， 也 喜欢 Music 。\n\n电影\n"
    )
    assert segment("") == ""


def test_tags():
    assert segment("我喜欢电视台。", "--format", "tags").replace(" ", "") == "SBEBMES\n"
    assert "--mode words" in error("segment", "--format", "tags", "--mode", "chars")


def test_json_has_folded_terms_and_utf16_offsets():
    fields = "token", "start_offset", "end_offset", "type", "position"
    assert tokens('𠮷"ＡＢ 12', "--mode", "chars") == [
        dict(zip(fields, token))
        for token in [
            ("𠮷", 0, 2, "<IDEOGRAPHIC>", 0),
            ("ab", 3, 5, "<ALPHANUM>", 2),
            ("12", 6, 8, "<NUM>", 3),
        ]
    ]
    assert tokens("\n") == []


def test_index_mode_stacks_words_on_units():
    found = [(token["token"], token["position"]) for token in tokens("電影", "--mode", "index")]
    assert found == [("电", 0), ("电影", 0), ("影", 1)]


def test_a_file_as_windows_saves_it(tmp_path):
    saved = write(tmp_path / "a.txt", "\ufeff" + DOCUMENTS.replace("\n", "\r\n"))
    for form in "text", "json", "tags":
        assert output("segment", "--format", form, saved) == segment(DOCUMENTS, "--format", form)


@pytest.mark.parametrize("encoding", ["GBK", "gb18030", "Big5", "UTF-16"])
def test_encodings(tmp_path, encoding):
    text = "hello\n我看新片。\n" * 30000
    (path := tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert output("segment", "--encoding", encoding, path) == segment(text)
    message = error("segment", path)
    assert f"{path}:{1 if encoding == 'UTF-16' else 2}:" in message and "--encoding" in message


def test_threads_keep_the_order():
    lines = random.Random(1).choices(DOCUMENTS.splitlines(), k=20000)
    lines[7000] = "".join(lines)  # longer than a block
    text = "\n".join(lines) + "\n"
    alone = segment(text)
    assert segment(text, "--threads", 3) == alone
    assert re.sub(r"[^\S\n]", "", alone) == re.sub(r"[^\S\n]", "", text)


def test_each_line_is_answered_before_the_next_is_read():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([COMMAND, "segment"], **pipes) as process:
        for _ in range(2):
            print("喜欢电影", file=process.stdin, flush=True)
            assert process.stdout.readline() == "喜欢 电影\n"


def test_dictionaries_add_up(tmp_path):
    first = write(tmp_path / "a.txt", "热辣滚烫 3 nz\n喜欢看\n")
    second = write(tmp_path / "b.txt", "I/O n\n喜欢看 0\n")
    cut = segment("喜欢看热辣滚烫的i/o", "--dict", first, "--dict", second)
    assert cut == "喜欢 看 热辣滚烫 的 i/o\n"


def test_stop_words(tmp_path):
    listed = write(tmp_path / "stop.txt", "的\nTHE\n")
    assert segment("the 我的电影", "--stop-words", listed) == "我 电影\n"


def test_errors_name_their_cause(tmp_path):
    missing = tmp_path / "missing"
    for flag in [], ["--model"], ["--dict"], ["--stop-words"]:
        assert str(missing) in error("segment", *flag, missing)
    bad = write(tmp_path / "bad.txt", "电影 1\n电视 -3\n")
    assert f"{bad}:2:" in error("segment", "--dict", bad)
    assert str(bad) in error("segment", "--model", bad)
    assert str(tmp_path) in error("segment", tmp_path)
    assert "chars" in error("segment", "--mode", "letters")
    assert "fold_accents" in error("segment", "--option", "fold=1")
    assert "klingon" in error("segment", "--encoding", "klingon")


def test_eval(tmp_path):
    # Three of the four words that the model gives are among the five of the gold.
    report = output("eval", write(tmp_path / "gold.txt", "我 喜欢 电 影 。\n"))
    for name, value in ("precision", "75.0"), ("recall", "60.0"), ("F1", "66.6"):
        assert re.search(f"{name} +{value}", report, re.IGNORECASE), report
