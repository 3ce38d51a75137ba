"""Builds the corpus and the lexicon, or cuts standard input as the teacher does."""

import argparse
import gc
import sys
from itertools import islice
from pathlib import Path

from .build import Recipe


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m teacher", description=__doc__)
    parser.add_argument("command", choices=("build", "cut"))
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("work", type=Path, help="the work folder that build.sh has set up")
    args = parser.parse_args()

    gc.disable()  # The tables are millions of objects, and nothing here makes a cycle.
    recipe = Recipe(args.data, args.work)
    if args.command == "build":
        recipe.build()
        return
    lines = [line.split() for line in sys.stdin]
    cuts = iter(recipe.cut([piece for pieces in lines for piece in pieces]))
    for pieces in lines:
        print(*(word for words in islice(cuts, len(pieces)) for word in words))


if __name__ == "__main__":
    main()
