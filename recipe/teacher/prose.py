"""Clean, distinct sentences from the text files that may be trained on."""

import random
import re
from collections.abc import Iterator

from .sources import Sources
from .text import HAN, HAN_RANGE

# File -> the most characters taken from it, so that no one subject outweighs the rest.
_FILES = {
    "web_pages": 900_000,
    "science_abstracts": 600_000,
    "medical_qa": 300_000,
    "tech_d2l": 150_000,
    "tech_javaguide": 600_000,
    "literature_luxun": 400_000,
    "novel_hongloumeng": 200_000,
}
_REVIEWS = 1_000_000

_LONGEST_SENTENCE = 200
_LEAST_HAN = 4

_LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")
_MARKUP = re.compile(r"^[\s#>*+-]+|\*\*|`|</?[A-Za-z][^>]*>|〔\d+〕")
# The corpus cannot show a space, so one beside Han is dropped and any other ends the sentence.
_SPACE_BESIDE_HAN = re.compile(
    rf"(?<=[{HAN_RANGE}，、：]) (?=[A-Za-z0-9])|(?<=[A-Za-z0-9%]) (?=[{HAN_RANGE}，、。])"
)
_SENTENCE = re.compile(r"[^\s。！？!?]+[。！？!?]*[”’」）]?")
# Addresses, formulas, code, and the kana and private characters of a damaged encoding.
_NOT_PROSE = re.compile(r"://|www\.|[$\\{}=\x00-\x1f\u3040-\u30ff\ue000-\uf8ff\ufeff\ufffd]")
_OLD_FULL_STOP = re.compile(f"(?<=[{HAN_RANGE}])．")


def _split(line: str) -> Iterator[str]:
    line = _MARKUP.sub("", _LINK.sub(r"\1", line))
    line = _OLD_FULL_STOP.sub("。", _SPACE_BESIDE_HAN.sub("", line))
    for sentence in _SENTENCE.findall(line):
        han = sum(map(len, HAN.findall(sentence)))
        enough_han = han >= max(_LEAST_HAN, len(sentence) / 2)
        if enough_han and len(sentence) <= _LONGEST_SENTENCE and not _NOT_PROSE.search(sentence):
            yield sentence


def sample(text: str, characters: int) -> Iterator[str]:
    """Yields distinct sentences in a seeded random order, up to so many characters in all."""
    distinct = list(dict.fromkeys(found for line in text.splitlines() for found in _split(line)))
    random.Random("prose").shuffle(distinct)
    for sentence in distinct:
        characters -= len(sentence)
        if characters < 0:
            return
        yield sentence


def samples(sources: Sources) -> Iterator[tuple[str, Iterator[str]]]:
    """Yields the name and the sentences of each text."""
    for name, characters in _FILES.items():
        text = (sources.data / "text" / f"{name}.txt").read_text(encoding="utf-8-sig")
        yield name, sample(text, characters)
    yield "reviews", sample(sources.reviews(), _REVIEWS)
