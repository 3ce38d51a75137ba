"""The test vectors that every binding shares."""

import json
from pathlib import Path

import hmmseg
import pytest

FILE = Path(__file__).parents[3] / "tests/data/vectors.jsonl"
VECTORS = [json.loads(line) for line in FILE.read_bytes().splitlines()]
FIELDS = ("term", "type", "position", "position_length", "stacked")


def describe(tokens):
    return [([getattr(t, name) for name in FIELDS], [t.start, t.end]) for t in tokens]


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_every_call_gives_the_shared_tokens(vector):
    expected = [([t[name] for name in FIELDS], t["utf32"]) for t in vector["tokens"]]
    text = vector["text"]
    settings = {"model": hmmseg.Model().with_words(vector["dictionary"]), **vector["options"]}
    assert describe(hmmseg.tokenize(text, **settings)) == expected
    batch = hmmseg.Tokenizer(**settings).tokenize_batch([text, "", "𠮷", text])
    assert [describe(batch[i]) for i in (0, 1, 3)] == [expected, [], expected]
