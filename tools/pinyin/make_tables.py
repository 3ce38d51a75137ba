"""Writes the three tables that core/pinyin/readings.cpp embeds.

Arguments: the folder of the Unihan files, an English word list, and the output folder.

pinyin_syllables.txt  A line for each syllable: `bei S北 R被...`. A letter gives the band of the
                      characters after it: A is the rarest, and each step doubles the frequency.
                      It is a capital where the syllable is their usual reading.
pinyin_pairs.txt      Neighbours in a word that are not both read as usual: `银行 yin hang`.
pinyin_english.txt    English words that could be taken for pinyin or initials.
"""

import bz2
import itertools
import math
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from pypinyin import lazy_pinyin
from pypinyin.phrases_dict import phrases_dict
from pypinyin.pinyin_dict import pinyin_dict

# Dictionaries of the modern language. The others add readings such as `nai` for 能.
STANDARD = "kTGHZ2013"
MODERN = (STANDARD, "kXHC1983", "kHanyuPinlu", "kMandarin")
BASIC_BLOCK = range(0x4E00, 0xA000)
# Input methods take the interjections that have no vowel by these spellings.
TYPED_AS = {"n": "en", "ng": "en", "m": "mu", "hm": "hen", "hng": "heng"}
MIN_PAIR_COUNT = 10


def toneless(reading: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFD", reading).replace("u\u0308", "v"))


def read_unihan(folder: Path) -> dict[str, dict[str, str]]:
    fields: dict[str, dict[str, str]] = defaultdict(dict)
    for name in ("Readings", "IRGSources"):
        with bz2.open(folder / f"Unihan_{name}.txt.bz2", "rt", encoding="utf-8") as lines:
            for code, field, value in re.findall(r"(?m)^U\+(\w+)\t(\w+)\t(.*)", lines.read()):
                fields[chr(int(code, 16))][field] = value
    return fields


def read_readings(unihan: dict[str, dict[str, str]]) -> dict[str, list[str]]:
    """The readings of each character in use, the usual one first."""
    readings = {}
    for code, listed in pinyin_dict.items():
        fields = unihan[chr(code)]
        in_use = fields.keys() & {STANDARD, "kXHC1983", "kIICore"}
        if code in BASIC_BLOCK or in_use or chr(code) == "〇":
            modern = " ".join(fields.get(field, "") for field in MODERN).split()
            readings[chr(code)] = [toneless(item) for item in [listed.split(",")[0], *modern]]
    for phrase, syllables in phrases_dict.items():
        for character, choices in zip(phrase, syllables):
            readings.get(character, []).append(toneless(choices[0]))
    for found in readings.values():
        found += [TYPED_AS[reading] for reading in found if reading in TYPED_AS]
    return {character: list(dict.fromkeys(found)) for character, found in readings.items()}


def spoken_words(readings: dict[str, list[str]]) -> Iterator[tuple[str, list[str], int]]:
    """The words of jieba's dictionary, with their syllables and counts."""
    for line in (files("jieba") / "dict.txt").read_text(encoding="utf-8").splitlines():
        word, count, _ = line.split()
        if all(character in readings for character in word):
            yield word, lazy_pinyin(word), int(count)


def syllable_lines(readings: dict[str, list[str]], counts: Counter[tuple[str, str]]) -> list[str]:
    groups: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
    for character, syllables in readings.items():
        for syllable in syllables:
            band = round(math.log2(1 + counts[character, syllable]))
            letter = chr(ord("A" if syllable == syllables[0] else "a") + band)
            groups[syllable].append((-band, letter, character))
    lines = []
    for syllable, entries in groups.items():
        bands = itertools.groupby(sorted(entries), key=lambda entry: entry[1])
        runs = [letter + "".join(entry[2] for entry in band) for letter, band in bands]
        lines.append(" ".join([syllable, *runs]))
    return lines


def english_lines(path: Path, syllables: set[str]) -> list[str]:
    """Keeps the shapes that core/pinyin/lattice.cpp reads as sounds."""
    syllable = "|".join(sorted(syllables - TYPED_AS.keys() - {"r"}))
    partial = "|".join({whole[:size] for whole in syllables for size in range(1, len(whole))})
    shape = re.compile(f"({syllable})*([^aeiouv]*|{partial})|[^iuv]{{1,4}}")
    words = {word.lower() for word in path.read_text(encoding="utf-8").split()}
    # Two consonants are more often initials than an abbreviation.
    word_like = re.compile("[a-z]{3,}|[aeo][a-z]?|[a-z][aeoy]")

    def has_reading(word: str) -> bool:
        few_vowels = 3 * len(re.findall("[aeo]", word)) <= len(word)
        return bool(shape.fullmatch(word)) or (few_vowels and not re.search("[iuv]", word))

    return [word for word in words if word_like.fullmatch(word) and has_reading(word)]


def write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(line + "\n" for line in sorted(lines)), encoding="utf-8")


def main() -> None:
    unihan_folder, word_list, output = map(Path, sys.argv[1:])
    unihan = read_unihan(unihan_folder)
    readings = read_readings(unihan)

    counts: Counter[tuple[str, str]] = Counter()
    pairs: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for word, syllables, count in spoken_words(readings):
        for item in zip(word, syllables):
            counts[item] += count
        for start in range(len(word) - 1):
            pairs[word[start : start + 2]][tuple(syllables[start : start + 2])] += count
    # The standard characters, which names are made of, come before those in no word at all.
    for character, syllables in readings.items():
        if STANDARD in unihan[character]:
            for syllable in syllables:
                counts[character, syllable] += 15

    unusual = []
    for pair, heard in pairs.items():
        said, count = heard.most_common(1)[0]
        if count >= MIN_PAIR_COUNT and said != tuple(readings[each][0] for each in pair):
            unusual.append(" ".join([pair, *said]))

    write(output / "pinyin_syllables.txt", syllable_lines(readings, counts))
    write(output / "pinyin_pairs.txt", unusual)
    known = {syllable for found in readings.values() for syllable in found}
    write(output / "pinyin_english.txt", english_lines(word_list, known))


if __name__ == "__main__":
    main()
