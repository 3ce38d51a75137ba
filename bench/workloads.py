"""Writes the texts that every interface is timed on: FOLDER/LENGTH-KIND.txt, one text a line.

FOLDER/user.dict is a large user dictionary.

usage: workloads.py DATA FOLDER
"""

import json
import random
import sys
from pathlib import Path

DOCUMENT_BYTES = 1_000_000
DOCUMENT_LENGTH = 5_000
QUERIES = 25_000
QUERY_LENGTHS = 2, 12
DICTIONARY_WORDS = 500_000


def lines_of(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").split("\n")
    return [line for line in lines if line.strip()]


def ascii_share(line: str) -> float:
    return len(line.encode("ascii", "ignore")) / len(line)


def sources(data: Path) -> dict[str, list[str]]:
    simplified = lines_of(data / "text/wiki_simplified.txt")
    for name in "capretrieval", "stard_legal":
        corpus = lines_of(data / "retrieval" / name / "corpus.jsonl")
        simplified += [json.loads(line)["text"] for line in corpus]
    technical = lines_of(data / "text/tech_javaguide.txt")
    return {
        "simplified": simplified,
        "traditional": lines_of(data / "text/wiki_traditional.txt"),
        "mixed": [line for line in technical if 0.2 <= ascii_share(line) < 0.8],
        "english": [line for line in technical if ascii_share(line) >= 0.8],
    }


def documents(text: str) -> list[str]:
    """Long pieces, spread evenly over the text."""
    step = max(DOCUMENT_LENGTH, DOCUMENT_LENGTH * len(text.encode()) // DOCUMENT_BYTES)
    return [text[start : start + DOCUMENT_LENGTH] for start in range(0, len(text), step)]


def queries(text: str) -> list[str]:
    """Short pieces, from anywhere in the text."""
    rng = random.Random(1)
    starts = (rng.randrange(len(text)) for _ in range(QUERIES))
    return [text[start : start + rng.randint(*QUERY_LENGTHS)] for start in starts]


def dictionary(data: Path) -> list[str]:
    """Real words and names, and then pairs of them until there are enough."""
    paths = (data / f"wordlists/hanlp_{name}.txt" for name in ("core", "persons", "places"))
    listed = (line.split()[0] for path in paths for line in lines_of(path))
    real = [word for word in listed if len(word) <= 8]
    words = dict.fromkeys(word for word in real if len(word) > 1)
    rng = random.Random(1)
    while len(words) < DICTIONARY_WORDS:
        words["".join(rng.choices(real, k=2))] = None
    return list(words)


def main(data: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "user.dict").write_text("\n".join(dictionary(data)), encoding="utf-8")
    for kind, lines in sources(data).items():
        text = " ".join(" ".join(lines).split())
        for length, cut in ("long", documents), ("short", queries):
            pieces = "".join(f"{piece}\n" for piece in cut(text))
            (folder / f"{length}-{kind}.txt").write_text(pieces, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
