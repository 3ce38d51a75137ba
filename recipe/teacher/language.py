"""A class-based word bigram model in the PKU convention."""

import math
from collections import Counter, defaultdict

from . import text
from .names import ChineseNames, Spelling
from .sources import Sources, modern_words

# The classes of ansj's bigram table.
START, STOP = "始##始", "末##末"
NUMBER, TIME, LATIN = "未##数", "未##时", "未##串"
PERSON, PLACE, OTHER = "未##人", "未##地", "未##它"

_DISCOUNT = 0.9
_BIGRAM_SHARE = 0.85
_LEAST_CORE_COUNT = 0.5
_MODERN_COUNT = 20

# HanLP's and jieba's lists follow looser conventions. Their words count for a fraction of
# one occurrence; their names, numeral phrases and long compounds do not count.
_HANLP_WEIGHT, _JIEBA_WEIGHT = 0.02, 0.01
_LONGEST_COMPOUND = 3
_LOOSE_TAGS_LEFT_OUT = {"nr", "nrfg", "m", "mq"}

# log P(word | class), or a correction to the spelling model's estimate of it.
_NUMBER_SCORE, _TIME_SCORE, _LATIN_SCORE, _CHARACTER_SCORE = -5.0, -3.0, -5.0, -10.0
_LISTED_PLACE_SCORE, _LISTED_PERSON_SCORE = -10.0, -11.0
_OTHER_BIAS, _FOREIGN_BIAS = 0.3, 0.5


def main_tag(tags: dict[str, int]) -> str:
    return max(tags, key=tags.__getitem__)


class LanguageModel:
    """Known words stand for themselves; every other word is a class and a spelling."""

    def __init__(self, sources: Sources) -> None:
        self.core = sources.ansj_words()
        self._hanlp = sources.word_list("core")
        self.jieba = sources.jieba_words()
        self.modern = modern_words()
        self.places = [
            place
            for place in sources.word_list("places")
            if len(place) in (3, 4) and place[-1] in "省市县区镇乡村山河湖岛" and place[-2] != "社"
        ]
        persons = sources.word_list("persons") | sources.word_list("nrf_foreign")
        self._listed = {name: (PERSON, _LISTED_PERSON_SCORE) for name in persons if len(name) > 2}
        self._listed |= dict.fromkeys(self.places, (PLACE, _LISTED_PLACE_SCORE))
        self.names = ChineseNames(sources.word_list("nr_roles"))
        self.foreign = Spelling(sources.ansj_foreign_names(), 0.02)
        self._spelling = Spelling(self.core, 0.5)
        self.followers: dict[str, Counter[str]] = defaultdict(Counter)
        self.counts: Counter[str] = Counter()
        for first, second, count in sources.ansj_bigrams():
            self.followers[first][second] += count
            self.counts[second] += count
        self._totals = {first: seen.total() for first, seen in self.followers.items()}
        self._unigram = self._estimate_unigram()

    def _is_loose_word(self, word: str) -> bool:
        """Whether an entry of a looser list is new, and is no compound of common words."""
        if word in self.core or word in self.counts:
            return False
        pieces = (word[:2], word[-2:], word[:3], word[-3:], word[1:3])
        return len(word) <= _LONGEST_COMPOUND or not any(piece in self.counts for piece in pieces)

    def _estimate_unigram(self) -> dict[str, float]:
        weights: dict[str, float] = defaultdict(float, self.counts)
        for word, tags in self.core.items():
            weights[word] = max(weights[word], sum(tags.values()), _LEAST_CORE_COUNT)
        for words, weight in ((self._hanlp, _HANLP_WEIGHT), (self.jieba, _JIEBA_WEIGHT)):
            for word, tags in words.items():
                if self._is_loose_word(word) and main_tag(tags) not in _LOOSE_TAGS_LEFT_OUT:
                    weights[word] += weight * math.sqrt(sum(tags.values()))
        for word in self.modern:
            weights[word] = max(weights[word], _MODERN_COUNT)
        total = self.counts.total()
        return {word: weight / total for word, weight in weights.items() if weight}

    def step(self, previous: str, token: str) -> float:
        """log P(token | previous), by absolute discounting, interpolated with the unigram."""
        alone = self._unigram[token]
        total = self._totals.get(previous)
        if not total:
            return math.log(alone)
        seen = self.followers[previous]
        after = (max(seen.get(token, 0) - _DISCOUNT, 0) + _DISCOUNT * len(seen) * alone) / total
        return math.log(_BIGRAM_SHARE * after + (1 - _BIGRAM_SHARE) * alone)

    def known(self, word: str) -> bool:
        return word in self._unigram or word in self._listed

    def readings(self, word: str) -> list[tuple[str, float]]:
        """The tokens that `word` may be, each with log P(word | token); Chinese names apart."""
        found = [(word, 0.0)] if word in self._unigram else []
        if text.NUMBER.fullmatch(word):
            return [*found, (NUMBER, _NUMBER_SCORE)]
        if text.TIME.fullmatch(word):
            return [*found, (TIME, _TIME_SCORE)]
        if text.LATIN.fullmatch(word):
            return [(LATIN, _LATIN_SCORE)]
        if len(word) == 1:
            return found or [(OTHER, _CHARACTER_SCORE)]
        if word in self.core:
            return found
        if word in self._listed:
            found.append(self._listed[word])
        found.append((OTHER, self._spelling(word) + _OTHER_BIAS))
        found.append((PERSON, self.foreign(word) + _FOREIGN_BIAS))
        return found
