"""The test vectors that every binding shares."""

import json

import pytest
from sqlite_support import ROOT

with (ROOT / "tests/data/vectors.jsonl").open(encoding="utf-8") as lines:
    VECTORS = [json.loads(line) for line in lines]


def each(modes):
    chosen = [vector for vector in VECTORS if vector["options"]["mode"] in modes]
    return pytest.mark.parametrize("vector", chosen, ids=lambda vector: vector["name"])


def options_of(vector):
    return " ".join(f"{name} '{value}'" for name, value in vector["options"].items())


@each(["words", "chars", "index", "query"])
def test_hmmseg_tokens(db, vector):
    db.execute("SELECT hmmseg_dictionary(?)", (vector["dictionary"],))
    found = db.execute(
        "SELECT token, type, position, start_offset, end_offset FROM hmmseg_tokens(?, ?)",
        (vector["text"], options_of(vector)),
    )
    assert found.fetchall() == [
        (token["term"], token["type"], token["position"], *token["utf8"])
        for token in vector["tokens"]
    ]


@each(["words", "chars"])
def test_the_index(db, vector):
    words = vector["options"]["mode"] == "words"
    db.store("dict", "terms", vector["dictionary"])
    db.create(vector["text"], tokenize=f"hmmseg {options_of(vector)}" + " dict terms" * words)
    db.execute("CREATE VIRTUAL TABLE v USING fts5vocab(t, instance)")
    found = db.execute("SELECT term, offset FROM v WHERE term != char(31) ORDER BY offset")
    # FTS5 has no gaps: in chars mode a break fills each, and in words mode they close.
    assert found.fetchall() == [
        (token["term"], index if words else token["position"])
        for index, token in enumerate(vector["tokens"])
    ]
