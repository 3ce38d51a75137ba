"""Prints the word F1 of hmmseg and of other segmenters on the dev files, as a Markdown table."""

import argparse
import re
import subprocess
import tempfile
from itertools import accumulate
from pathlib import Path

CORPORA = ("pku", "msr", "cityu")
PARTS = {"": slice(None), " odd": slice(0, None, 2), " even": slice(1, None, 2)}


def spans(line: str) -> set[tuple[int, int]]:
    ends = list(accumulate(map(len, line.split()), initial=0))
    return set(zip(ends, ends[1:]))


def word_f1(gold: list[str], cut: list[str]) -> float:
    pairs = list(zip(map(spans, gold), map(spans, cut)))
    matched = sum(len(right & found) for right, found in pairs)
    return 200 * matched / sum(len(right) + len(found) for right, found in pairs)


def score_command(command: str, gold: list[str]) -> list[float]:
    text = "".join("".join(line.split()) + "\n" for line in gold)
    output = subprocess.check_output(command, shell=True, input=text, encoding="utf-8")
    if output.replace(" ", "") != text:
        raise SystemExit(f"{command} changed the text")
    return [word_f1(gold[part], output.splitlines()[part]) for part in PARTS.values()]


def score_hmmseg(hmmseg: str, gold: list[str]) -> float:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        print(*gold, sep="\n", file=file, flush=True)
        report = subprocess.check_output([hmmseg, "eval", file.name], encoding="utf-8")
    return float(re.findall(r"^F1 +(\S+)", report, re.MULTILINE)[0])


def print_row(name: str, scores: list[float]) -> None:
    print(f"| {name} |", *(f"{score:.1f} |" for score in scores), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with gold/{pku,msr,cityu}.dev.txt")
    parser.add_argument("hmmseg", help="the hmmseg command")
    parser.add_argument(
        "peers",
        nargs="*",
        metavar="NAME=COMMAND",
        help="a shell command that copies its input, with spaces between the words",
    )
    args = parser.parse_args()

    paths = (args.data / "gold" / f"{name}.dev.txt" for name in CORPORA)
    golds = [path.read_text(encoding="utf-8-sig").splitlines() for path in paths]
    print("| |", *(f"{name}{part} |" for name in CORPORA for part in PARTS))
    print("|---" * (1 + len(CORPORA) * len(PARTS)) + "|")
    parts = [gold[part] for gold in golds for part in PARTS.values()]
    print_row("hmmseg", [score_hmmseg(args.hmmseg, part) for part in parts])
    for peer in args.peers:
        name, _, command = peer.partition("=")
        print_row(name, [score for gold in golds for score in score_command(command, gold)])


if __name__ == "__main__":
    main()
