"""Random names, numbers and dates, to stand where the bigram model has a class."""

import random
import string
from collections.abc import Mapping
from itertools import accumulate

from .language import LATIN, NUMBER, PERSON, PLACE, TIME, LanguageModel, main_tag
from .names import DOUBLED_SHARE
from .sources import Sources
from .text import HAN

_DIGITS = "零一二三四五六七八九"


class Urn:
    """Draws strings by their counts, flattened by a power so that rare ones appear too."""

    def __init__(self, counts: Mapping[str, int], power: float) -> None:
        self._keys = list(counts)
        self._bounds = list(accumulate(count**power for count in counts.values()))

    def draw(self, rng: random.Random) -> str:
        return rng.choices(self._keys, cum_weights=self._bounds)[0]


def _spell_number(number: int) -> str:
    """Writes 1 to 9999 in Chinese numerals."""
    parts = zip(f"{number:04}", ("千", "百", "十", ""), strict=True)
    spelled = "".join(_DIGITS[int(digit)] + unit if int(digit) else "零" for digit, unit in parts)
    spelled = spelled.strip("零").replace("零零", "零")
    return spelled[1:] if spelled.startswith("一十") else spelled


class Fillers:
    """Gives a random member of each class."""

    def __init__(self, sources: Sources, language: LanguageModel, rng: random.Random) -> None:
        self._rng = rng
        names = language.names
        self._surname, self._first, self._second, self._only = (
            Urn(role.counts, 0.8) for role in (names.surname, names.first, names.second, names.only)
        )
        self._core = language.core
        foreign = [*sources.ansj_foreign_names(), *sources.word_list("nrf_foreign")]
        self._foreign = [name for name in foreign if len(name) > 1 and HAN.fullmatch(name)]
        self._places = language.places
        self._rare = [
            word
            for word, tags in language.core.items()
            if len(word) > 1 and language.counts[word] < 2 and main_tag(tags)[0] in "nvail"
        ]

    def fill(self, token: str) -> str:
        """Returns a word as it is, and a class as a random member."""
        if "##" not in token:
            return token
        if token == PERSON:
            return self._chinese_name() if self._rng.random() < 0.7 else self._foreign_name()
        makers = {NUMBER: self._number, TIME: self._time, LATIN: self._latin}
        if token in makers:
            return makers[token]()
        return self._rng.choice(self._places if token == PLACE else self._rare)

    def _given_name(self) -> str:
        kind = self._rng.random()
        if kind < 0.3:
            return self._only.draw(self._rng) * (2 if kind < DOUBLED_SHARE else 1)
        return self._first.draw(self._rng) + self._second.draw(self._rng)

    def _chinese_name(self) -> str:
        while True:
            name = self._surname.draw(self._rng) + self._given_name()
            if name not in self._core:
                return name

    def _foreign_name(self) -> str:
        rng = self._rng
        name = rng.choice(self._foreign)
        kind = rng.random()
        if kind < 0.15:
            return f"{name}·{rng.choice(self._foreign)}"
        if kind < 0.5:  # Spliced, so that it is in no lexicon.
            return name[:2] + rng.choice(self._foreign)[-rng.randint(1, 2) :]
        return name

    def _number(self) -> str:
        rng = self._rng
        number = rng.randint(2, rng.choice((9, 30, 99, 999)))
        tenth = rng.randint(1, 9)
        spelled = _spell_number(number)
        forms = {
            str(number): 30,
            f"{number}0": 6,
            f"{number}.{tenth}": 6,
            f"{number}{rng.choice('万亿')}": 8,
            f"{number}.{tenth}{rng.choice('万亿%')}": 8,
            f"{number}%": 6,
            f"第{number}": 3,
            spelled: 15,
            _spell_number(number * 10): 3,
            f"{spelled}{rng.choice('万亿')}": 4,
            f"{spelled}点{_DIGITS[tenth]}": 1,
            f"第{spelled}": 6,
            f"百分之{_spell_number(rng.randint(1, 99))}": 2,
            f"{_DIGITS[rng.randint(3, 9)]}分之{rng.choice('一二')}": 1,
        }
        return Urn(forms, 1).draw(rng)

    def _time(self) -> str:
        rng = self._rng
        in_digits = rng.random() < 0.7
        unit = rng.choice("年年年月月月日日日时")
        if unit != "年":
            number = rng.randint(1, {"月": 12, "日": 31, "时": 24}[unit])
            return f"{number if in_digits else _spell_number(number)}{unit}"
        year = str(rng.randint(rng.choice((1600, 1900, 1990)), 2035))
        spelling = str.maketrans(string.digits, rng.choice("○〇零") + _DIGITS[1:])
        return (year if in_digits else year.translate(spelling)) + unit

    def _latin(self) -> str:
        rng = self._rng
        letters = "".join(rng.choices(string.ascii_uppercase, k=rng.randint(1, 4)))
        return letters + rng.choice(("", "", str(rng.randint(1, 999))))
