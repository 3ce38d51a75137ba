"""Spelling models: how likely a string is as a personal name, or as any other new word."""

import math
from collections import Counter
from collections.abc import Iterable

from .sources import Tagged
from .text import HAN

_SURNAME_LEAST_COUNT = 8
_CHARACTERS = 6000
# The role table has no surname role for these.
_DOUBLE_SURNAMES = (
    "欧阳 司马 诸葛 上官 司徒 皇甫 夏侯 令狐 慕容 尉迟 公孙 长孙 宇文 南宫 独孤 轩辕 端木 纳兰"
)
_DOUBLE_SURNAME_COUNT = 60
DOUBLED_SHARE = 0.03
"""The share of two-character given names that say one character twice."""


class Distribution:
    """Smoothed log probabilities of counted strings."""

    def __init__(self, counts: Counter[str], smoothing: float) -> None:
        self.counts = counts
        total = counts.total() + smoothing * _CHARACTERS
        self._scores = {key: math.log((n + smoothing) / total) for key, n in counts.items()}
        self._unseen = math.log(smoothing / total)

    def __call__(self, key: str) -> float:
        return self._scores.get(key, self._unseen)


class Spelling:
    """A word as a length, a first character, middle characters and a last character."""

    def __init__(self, words: Iterable[str], smoothing: float) -> None:
        longer = [word for word in words if len(word) > 1]
        self._first = Distribution(Counter(word[0] for word in longer), smoothing)
        self._middle = Distribution(Counter(c for word in longer for c in word[1:-1]), smoothing)
        self._last = Distribution(Counter(word[-1] for word in longer), smoothing)
        self._length = Distribution(Counter(str(len(word)) for word in longer), smoothing)

    def __call__(self, word: str) -> float:
        ends = self._first(word[0]) + self._last(word[-1])
        return self._length(str(len(word))) + ends + sum(map(self._middle, word[1:-1]))


class ChineseNames:
    """A surname and a given name of one or two characters, from HanLP's role counts."""

    def __init__(self, roles: Tagged) -> None:
        def role(letter: str, least: int = 1) -> Counter[str]:
            counts = ((key, tags.get(letter, 0)) for key, tags in roles.items() if len(key) == 1)
            return Counter({key: n for key, n in counts if n >= least and HAN.fullmatch(key)})

        surnames = role("B", _SURNAME_LEAST_COUNT)
        surnames.update(dict.fromkeys(_DOUBLE_SURNAMES.split(), _DOUBLE_SURNAME_COUNT))
        self.surname = Distribution(surnames, 0.1)
        self.initials = {surname[0] for surname in surnames}
        self.first = Distribution(role("C"), 0.1)
        self.second = Distribution(role("D"), 0.1)
        self.only = Distribution(role("E"), 0.1)

    def read(self, word: str) -> tuple[int, float] | None:
        """Returns the surname's length and the name's log probability, if it can be a name."""
        for length in (2, 1):
            surname, given = word[:length], word[length:]
            if surname not in self.surname.counts or not HAN.fullmatch(given):
                continue
            if len(given) == 1:
                return length, self.surname(surname) + math.log(0.25) + self.only(given)
            if len(given) == 2:
                spelling = self.first(given[0]) + self.second(given[1])
                if given[0] == given[1]:
                    spelling = max(spelling, math.log(DOUBLED_SHARE) + self.only(given[0]))
                return length, self.surname(surname) + math.log(0.75) + spelling
        return None
