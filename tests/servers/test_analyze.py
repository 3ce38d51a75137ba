"""What _analyze gives, and what the settings do."""

import json
import os
import subprocess

import pytest
from cluster import ServerError
from queries import DOCUMENTS, PLAIN, terms

COMMAND = os.path.join(os.environ["HMMSEG_BUILD"], "bin/hmmseg")


def segment(mode):
    command = [COMMAND, "segment", "--format", "json", "--mode", mode]
    output = subprocess.check_output(command, input="\n".join(DOCUMENTS).encode())
    return [json.loads(line)["tokens"] for line in output.splitlines()]


@pytest.mark.parametrize(
    ("mode", "chain"),
    [
        ("words", {"analyzer": "hmmseg_words"}),
        ("chars", {"analyzer": "hmmseg_chars"}),
        ("index", {"analyzer": "hmmseg"}),
        ("index", {"tokenizer": "hmmseg"}),
        ("query", {"tokenizer": {"type": "hmmseg", "mode": "query"}}),
    ],
)
def test_equals_the_command(node, mode, chain):
    for document, expected in zip(DOCUMENTS, segment(mode), strict=True):
        tokens = node.call("POST", "_analyze", {"text": document, **chain})["tokens"]
        if mode != "words" and "㍿" in document:  # its units start where the one before ends
            for token in tokens + expected:
                del token["start_offset"]
        assert tokens == expected


@pytest.mark.parametrize(
    ("settings", "text", "expected"),
    [
        ({"mode": "chars", "fold_traditional": False}, "經É", ["經", "e"]),
        ({"mode": "chars", "fold_accents": "false"}, "經É", ["经", "é"]),
        ({"mode": "words", "normalize": False}, "ＵＳＢ", ["ＵＳＢ"]),
        ({"mode": "words", "stop_words": ["The", "的"]}, "the 的 end", ["end"]),
        ({"mode": "chars", "stop_punctuation": ",;"}, "a,b!", ["a", "b", "!"]),
        (
            {"mode": "words", "user_words": ["Cloud Pro考试 2000"]},
            "cloud pro考试",
            ["cloud pro考试"],
        ),
        (
            {"mode": "words", "user_words": "安全第一,预防为主"},
            "安全第一，预防为主",
            ["安全第一,预防为主"],
        ),
        (
            {"mode": "words", "user_words": ["\ufeff㓥房 9 n", "畅游5G"]},
            "㓥房畅游5g",
            ["㓥房", "畅游5g"],
        ),
        ({"mode": "words", "user_words": ["word 100000"]}, "password", ["password"]),
    ],
)
def test_settings(node, make_index, settings, text, expected):
    definition = {"own": {"type": "hmmseg", **settings}}
    index = make_index({"analyzer": "own"}, analyzer=definition, tokenizer=definition)
    assert terms(node, index, text, analyzer="own") == expected
    assert terms(node, index, text, tokenizer="own") == expected


def test_a_model_of_ones_own(node, make_index, tmp_path):
    corpus = tmp_path / "corpus.txt"
    corpus.write_text("北 京大 学\n" * 50)
    model = node.config / "own.model"
    subprocess.run([COMMAND, "train", "-o", model, corpus], check=True)
    model.chmod(0o644)
    index = make_index(PLAIN, analyzer={"own": {"type": "hmmseg_words", "model": "own.model"}})
    assert terms(node, index, "北京大学", analyzer="own") == ["北", "京大", "学"]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("mode", "ik_smart", "one of"),
        ("user_dictionary", "a.dic", "unknown setting"),
        ("normalize", "perhaps", "perhaps"),
        ("user_words", ["好", "长" * 100], ":2"),
        ("dict", "missing.dic", "no such file"),
        ("dict", "../outside.dic", "outside the config folder"),
        ("stop_list", "link.dic", "outside the config folder"),
        ("model", "jvm.options", "jvm.options"),
    ],
)
def test_a_bad_setting_fails_creation(node, make_index, name, value, cause):
    (node.folder / "outside.dic").write_text("外面\n")
    (node.config / "link.dic").unlink(missing_ok=True)
    (node.config / "link.dic").symlink_to(node.folder / "outside.dic")
    with pytest.raises(ServerError) as error:
        make_index(PLAIN, tokenizer={"own": {"type": "hmmseg", name: value}})
    assert error.value.status == 400
    for part in "hmmseg [own]", name, cause:
        assert part in str(error.value)
