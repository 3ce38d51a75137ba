"""Times the Python package beside rjieba and jieba, on the workload files named."""

import logging
import sys
import time
from collections.abc import Callable
from pathlib import Path

import hmmseg
import jieba
import rjieba

ROUNDS = 5
# jieba is so slow that it gets one text in so many.
JIEBA_STEP = 20

INDEX = hmmseg.Tokenizer("index")
CONTENDERS: dict[str, Callable[[str], object]] = {
    "`cut`": hmmseg.cut,
    "`tokenize`": hmmseg.tokenize,
    "index mode": INDEX.tokenize,
    "rjieba `cut`": rjieba.cut,
    "rjieba `tokenize`": rjieba.tokenize,
    "rjieba, search mode": lambda text: rjieba.tokenize(text, "search"),
    "jieba `lcut`": jieba.lcut,
}
PAIRS = [
    ("`cut`", "rjieba `cut`"),
    ("`cut`", "jieba `lcut`"),
    ("`tokenize`", "rjieba `tokenize`"),
    ("index mode", "rjieba, search mode"),
]


def speed(name: str, texts: list[str]) -> float:
    """In MB/s of processor time, after a pass that undoes what the last one did to the caches."""
    cut = CONTENDERS[name]
    if name.startswith("jieba"):
        texts = texts[::JIEBA_STEP]
    for _ in range(2):
        start = time.process_time()
        for text in texts:
            cut(text)
    seconds = time.process_time() - start
    return len("".join(texts).encode()) / seconds / 1e6


def main() -> None:
    jieba.setLogLevel(logging.WARNING)
    for path in map(Path, sys.argv[1:]):
        texts = path.read_text(encoding="utf-8").splitlines()
        rounds = [{name: speed(name, texts) for name in CONTENDERS} for _ in range(ROUNDS)]
        for pair in PAIRS:
            best = [max(speeds[name] for speeds in rounds) for name in pair]
            print(*pair, path.stem, *best, sep="\t")


if __name__ == "__main__":
    main()
