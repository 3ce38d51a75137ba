"""Times hmmseg beside rjieba and jieba. It reads the output of workloads.py."""

import json
import logging
import math
import sys
import time
from collections.abc import Callable

import hmmseg
import jieba
import rjieba

ROUNDS = 7
# jieba is so slow that it gets one text in so many.
JIEBA_STEP = 10


def speed(cut: Callable[[str], object], texts: list[str]) -> float:
    """In MB/s, after a pass that undoes what the last contender did to the caches."""
    for _ in range(2):
        start = time.perf_counter()
        for text in texts:
            cut(text)
    seconds = time.perf_counter() - start
    return len("".join(texts).encode()) / seconds / 1e6


def main() -> None:
    jieba.setLogLevel(logging.WARNING)
    print("| text | `cut` MB/s | `tokenize` MB/s | `cut` / rjieba | `cut` / jieba |")
    print("|---|---|---|---|---|")
    for workload in json.load(sys.stdin):
        texts = workload["texts"]
        runs = [(cut, texts) for cut in (hmmseg.cut, hmmseg.tokenize, rjieba.cut)]
        runs.append((jieba.lcut, texts[::JIEBA_STEP]))
        best = [-math.inf] * len(runs)
        for _ in range(ROUNDS):
            best = [max(so_far, speed(*run)) for so_far, run in zip(best, runs)]
        cut, tokenize, rust, python = best
        figures = f"{cut:.0f} | {tokenize:.0f} | {cut / rust:.1f}x | {cut / python:.0f}x"
        print(f"| {workload['name']} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
