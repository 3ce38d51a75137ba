"""Tells whether the recipe's corpus or its teachers have seen the text of the dev files.

Run it with the recipe's Python and with recipe/ on PYTHONPATH.
"""

import argparse
from pathlib import Path

from teacher.sources import Sources
from teacher.text import HAN, Folder

RUN_LENGTH = 12
LEAST_PAIRS = 12


def runs(text: str) -> set[str]:
    spans = HAN.findall(text.replace(" ", ""))
    return {
        span[at : at + RUN_LENGTH] for span in spans for at in range(len(span) - RUN_LENGTH + 1)
    }


def han_pairs(line: str) -> list[tuple[str, str]]:
    words = line.split()
    return [(a, b) for a, b in zip(words, words[1:]) if HAN.fullmatch(a + b)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path, help="the work folder of recipe/build.sh")
    args = parser.parse_args()

    sources = Sources(args.work / "inputs", args.data)
    folder = Folder(sources.simplified())
    tables = {
        "pkuseg": set(sources.pkuseg_pairs()),
        "ansj": {(first, second) for first, second, _ in sources.ansj_bigrams()},
    }
    files = (args.work / "corpus").glob("*.txt")
    corpus = runs("\n".join(file.read_text(encoding="utf-8") for file in files).translate(folder))
    for name in ("pku", "msr", "cityu"):
        gold = (args.data / "gold" / f"{name}.dev.txt").read_text(encoding="utf-8-sig")
        gold = gold.translate(folder)
        own = runs(gold)
        print(
            f"{name}: {len(own & corpus)} of {len(own)} runs in the corpus", *sorted(own & corpus)
        )
        lines = [
            pairs for line in gold.splitlines() if len(pairs := han_pairs(line)) >= LEAST_PAIRS
        ]
        for teacher, table in tables.items():
            whole = sum(map(table.issuperset, lines))
            print(f"  {teacher} has every word pair of {whole} of {len(lines)} long lines")


if __name__ == "__main__":
    main()
