"""Draws random words from real text, with their pinyin by pypinyin.

Usage: sample.py DATA_FOLDER [COUNT [SEED]], with jieba and pypinyin installed.

It reads DATA_FOLDER/text/*.txt, takes as many words from each file, and prints a line
`word TAB pinyin TAB initials TAB sentence` for each. No word is drawn twice.
"""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import jieba
from pypinyin import lazy_pinyin

HAN_WORD = re.compile("[\u4e00-\u9fff]{2,}")
SENTENCE = re.compile(r"[^。！？\n\t]{5,100}")


def draw(path: Path, rng: random.Random) -> Iterator[tuple[str, str]]:
    """One word from each sentence, in random order."""
    sentences = SENTENCE.findall(path.read_text(encoding="utf-8"))
    rng.shuffle(sentences)
    for sentence in sentences:
        words = [word for word in jieba.cut(sentence) if HAN_WORD.fullmatch(word)]
        if words:
            yield rng.choice(words), sentence


def main() -> None:
    if not 2 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 10_000
    rng = random.Random(int(sys.argv[3]) if len(sys.argv) > 3 else 1)
    sources = [draw(path, rng) for path in sorted(Path(sys.argv[1], "text").glob("*.txt"))]
    seen: set[str] = set()
    while len(seen) < count:
        if not sources:
            sys.exit(f"{sys.argv[1]}/text has only {len(seen)} words")
        source = sources.pop(0)
        for word, sentence in source:
            if word not in seen:
                seen.add(word)
                syllables = lazy_pinyin(word)
                initials = "".join(syllable[0] for syllable in syllables)
                print(word, "".join(syllables), initials, sentence, sep="\t")
                sources.append(source)
                break


if __name__ == "__main__":
    main()
