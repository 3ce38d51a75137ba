"""Prints each traditional or variant character and the simplified one it folds to, in hex.

The argument is a folder with OpenCC's character tables as text. Characters that OpenCC relates
form one class with one simplified member, so folding twice is the same as folding once.
"""

import sys
from pathlib import Path

# Taiwan's table relates these, but they are different words in simplified text.
DISTINCT = {("幺", "么")}


def read(path: Path) -> list[tuple[str, str]]:
    """Each character with its first candidate other than itself."""
    rows = [line.split() for line in path.read_text(encoding="utf-8").splitlines()]
    others = [(row[0], [other for other in row[1:] if other != row[0]]) for row in rows]
    return [(character, rest[0]) for character, rest in others if rest]


def main() -> None:
    folder = Path(sys.argv[1])
    parent: dict[str, str] = {}

    def root(character: str) -> str:
        while character in parent:
            character = parent[character]
        return character

    def fold(source: str, target: str) -> None:
        if root(source) != root(target):
            parent[root(source)] = root(target)

    for traditional, simplified in read(folder / "TSCharacters.txt"):
        fold(traditional, simplified)
    for name in ("TWVariants.txt", "HKVariants.txt"):
        for standard, variant in read(folder / name):
            if (standard, variant) in DISTINCT:
                continue
            # GB 2312 holds the forms that simplified text uses.
            if root(standard).encode("gb2312", "ignore"):
                fold(variant, standard)
            else:
                fold(standard, variant)
    for character in sorted(parent):
        print(f"{ord(character):x} {ord(root(character)):x}")


if __name__ == "__main__":
    main()
