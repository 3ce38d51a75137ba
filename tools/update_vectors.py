"""Fills in the tokens of tests/data/vectors.jsonl, with the installed Python package.

To add a case, append a line with its name, text, options and dictionary. The dictionary must hold
each word that the case cuts, so that no model decides the result. Read the diff before committing.
"""

import json
from pathlib import Path

import hmmseg

FILE = Path(__file__).parents[1] / "tests/data/vectors.jsonl"


def describe(text: str, token: hmmseg.Token) -> dict[str, object]:
    before = text[: token.start], text[: token.end]
    return {
        "term": token.term,
        "type": token.type,
        "position": token.position,
        "position_length": token.position_length,
        "stacked": token.stacked,
        "utf8": [len(part.encode()) for part in before],
        "utf16": [len(part.encode("utf-16-le")) // 2 for part in before],
        "utf32": [token.start, token.end],
    }


def update(line: bytes) -> bytes:
    case = json.loads(line)
    model = hmmseg.Model().with_words(case["dictionary"])
    tokens = hmmseg.tokenize(case["text"], model=model, **case["options"])
    case["tokens"] = [describe(case["text"], token) for token in tokens]
    return json.dumps(case, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


if __name__ == "__main__":
    FILE.write_bytes(b"".join(map(update, FILE.read_bytes().splitlines())))
