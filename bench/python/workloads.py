"""Prints the texts that the Rust, Go and Python benchmarks share, as JSON: [{name, texts}].

usage: workloads.py DATA
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

CHARACTERS = 300_000
DOCUMENT_LENGTH = 5_000


class Workload(TypedDict):
    name: str
    texts: list[str]


def lines_of(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def mostly_english(line: str) -> bool:
    return sum(character.isascii() for character in line) > 0.9 * len(line)


def documents(text: str) -> list[str]:
    """Long pieces, spread evenly over the text."""
    step = max(DOCUMENT_LENGTH, len(text) * DOCUMENT_LENGTH // CHARACTERS)
    return [text[start : start + DOCUMENT_LENGTH] for start in range(0, len(text), step)]


def queries(text: str) -> list[str]:
    """Pieces of 4 to 20 characters, from anywhere in the text."""
    rng = random.Random(1)
    starts = (rng.randrange(len(text)) for _ in range(CHARACTERS // 12))
    return [text[start : start + rng.randint(4, 20)] for start in starts]


def workloads(data: Path) -> Iterator[Workload]:
    technical = lines_of(data / "text/tech_javaguide.txt")
    sources = {
        "simplified": lines_of(data / "text/wiki_simplified.txt"),
        "traditional": lines_of(data / "text/wiki_traditional.txt"),
        "mixed": technical,
        "english": list(filter(mostly_english, technical)),
    }
    for length, cut in ("long", documents), ("short", queries):
        for name, lines in sources.items():
            yield {"name": f"{length} {name}", "texts": cut("\n".join(lines))}


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    json.dump(list(workloads(Path(sys.argv[1]))), sys.stdout)
