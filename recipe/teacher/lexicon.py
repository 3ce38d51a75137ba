"""Chooses the words that the model stores, and gives each a count and a tag."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from .language import LanguageModel, main_tag
from .sources import Sources
from .text import HAN, LONGEST_WORD, NUMBER, TIME, Folder

# Brings the counts of the smaller corpora to the scale of jieba's.
_CORE_SCALE, _PROSE_SCALE = 20, 4
_MODERN_LEAST_COUNT = 200
_JIEBA_LEAST_COUNT = 12
_PROSE_LEAST_COUNT = 2

_PARTS_OF_SPEECH = {
    **dict.fromkeys(("nr", "nrf", "nrt", "nrj", "nrfg"), "nr"),
    **dict.fromkeys(("ns", "nsf"), "ns"),
    **dict.fromkeys(("i", "l", "vl", "al", "dl", "bl"), "i"),
    **dict.fromkeys(("c", "p", "u", "y", "e", "o"), "c"),
    **dict.fromkeys(("f", "s"), "s"),
    **{tag: tag for tag in ("nz", "vn", "j")},
}
_OPEN_CLASSES = ("n", "nr", "ns", "nz", "v", "a", "i")


class Entry(NamedTuple):
    word: str
    frequency: int
    tag: str


def part_of_speech(tag: str) -> str:
    """Maps the tags of all the lists onto one small set."""
    return _PARTS_OF_SPEECH.get(tag) or (tag[0] if tag[0] in "vabdmqrtz" else "n")


class Lexicon:
    """Simplified words from the packages' lists and from the project's own, and no others."""

    def __init__(
        self, sources: Sources, language: LanguageModel, folder: Folder, in_prose: Counter[str]
    ) -> None:
        self._language = language
        self._in_prose = in_prose
        sure = {word: main_tag(tags) for word, tags in language.core.items() if HAN.fullmatch(word)}
        self._sure = language.modern | sure
        self.candidates = {
            word: part_of_speech(tag)
            for word, tag in sorted((self._attested(sources) | self._sure).items())
            if len(word) <= LONGEST_WORD and word == word.translate(folder)
        }
        """Word -> part of speech."""

    def _attested(self, sources: Sources) -> dict[str, str]:
        """The words of the looser lists that have a second witness. The rest gain nothing."""
        jieba = self._language.jieba
        web = sources.lac_words()
        annotated = set(sources.pkuseg_features["unigram"])
        tags = dict.fromkeys(web | sources.hanlp_packaged_words(), "nz")
        tags |= {word: main_tag(counts) for word, counts in jieba.items()}
        common = (w for w, counts in jieba.items() if sum(counts.values()) >= _JIEBA_LEAST_COUNT)
        witnessed = web | annotated | {word for word in common if tags[word] not in ("nr", "nrfg")}
        used = {word for word, count in self._in_prose.items() if count >= _PROSE_LEAST_COUNT}
        tags = dict.fromkeys(sources.pkuseg_dictionary() & used, "n") | tags
        return {
            word: tag
            for word, tag in tags.items()
            if (word in witnessed or word in used)
            and HAN.fullmatch(word)
            and not (NUMBER.fullmatch(word) or TIME.fullmatch(word))
        }

    def _tag(self, word: str, part: str) -> str:
        """Tells the student how far to trust a word: `1` marks the less sure, `2` the least."""
        if word in self._sure:
            return part
        kind = part if part in _OPEN_CLASSES else "x"
        return f"{kind}{1 if self._in_prose[word] >= _PROSE_LEAST_COUNT else 2}"

    def _count(self, word: str) -> int:
        language = self._language
        count = _CORE_SCALE * language.counts[word] + _PROSE_SCALE * self._in_prose[word]
        count += sum(language.jieba.get(word, {}).values())
        return max(count, _MODERN_LEAST_COUNT if word in language.modern else 1)

    def entries(self, fixed: dict[str, str], kept_whole: Container[str]) -> Iterator[Entry]:
        """Yields the words to store.

        A word from the looser lists stays only if the teacher wrote it as one word, in real text
        or in its made-up context (`kept_whole`).
        """
        for word, part in self.candidates.items():
            tag = fixed.get(word) or self._tag(word, part)
            if not tag.endswith("2") or word in kept_whole:
                yield Entry(word, self._count(word), tag)
                # Traditional text writes 着 as 著, which is a simplified character too.
                if (variant := word.replace("着", "著")) not in self.candidates:
                    yield Entry(variant, self._count(word), tag)
