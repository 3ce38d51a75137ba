"""Scores spans with pkuseg's bundled conditional random field."""

import io
from collections import defaultdict

import numpy as np

from .network import Matrix, Network
from .sources import Sources
from .text import fixed_cuts

# pkuseg's tags, in the order of its weights.
BEGIN, SINGLE, MIDDLE, END, SECOND = range(5)

_NETWORK_TAGS = [0, 3, 1, 2, 1]
_NETWORK_WEIGHT = 0.5

_IMPOSSIBLE = -1e4
_LONGEST_FEATURE_WORD = 6
_NUMERAL, _LETTER = "\x01", "\x02"

# The model was trained on full-width punctuation, with numerals and letters as classes.
_SYMBOLS = str.maketrans(
    dict(zip(",?!;:()", "，？！；：（）", strict=True))
    | dict.fromkeys("-._|/*", "&")
    | dict.fromkeys("0123456789%几二三四五六七八九十千万亿兆零○〇", _NUMERAL)
    | dict.fromkeys("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", _LETTER)
)


class Chart:
    """The best score of any cut that holds a given word, from one pass in each direction."""

    def __init__(self, emission: list[list[float]], transition: list[list[float]]) -> None:
        self._emission = emission
        self._transition = transition
        self._before = self._forward()
        self._after = self._backward()
        self._best = max(self._before[0][tag] + self._after[0][tag] for tag in (BEGIN, SINGLE))

    def _forward(self) -> list[tuple[float, ...]]:
        """Best score of the text before each position and tag, the step into it included."""
        t = self._transition
        rows: list[tuple[float, ...]] = [(0.0, 0.0, _IMPOSSIBLE, _IMPOSSIBLE, _IMPOSSIBLE)]
        for own in self._emission[:-1]:
            b, s, m, e, b2 = map(float.__add__, rows[-1], own)
            rows.append(
                (
                    max(s + t[SINGLE][BEGIN], e + t[END][BEGIN]),
                    max(s + t[SINGLE][SINGLE], e + t[END][SINGLE]),
                    max(b2 + t[SECOND][MIDDLE], m + t[MIDDLE][MIDDLE]),
                    max(b + t[BEGIN][END], b2 + t[SECOND][END], m + t[MIDDLE][END]),
                    b + t[BEGIN][SECOND],
                )
            )
        return rows

    def _backward(self) -> list[tuple[float, ...]]:
        """Best score of the text from each position and tag on, its own emission included."""
        t = self._transition
        rows: list[tuple[float, ...]] = []
        rest = (_IMPOSSIBLE, 0.0, _IMPOSSIBLE, 0.0, _IMPOSSIBLE)
        for own in reversed(self._emission):
            rows.append(tuple(map(float.__add__, rest, own)))
            b, s, m, e, b2 = rows[-1]
            rest = (
                max(e + t[BEGIN][END], b2 + t[BEGIN][SECOND]),
                max(b + t[SINGLE][BEGIN], s + t[SINGLE][SINGLE]),
                max(m + t[MIDDLE][MIDDLE], e + t[MIDDLE][END]),
                max(b + t[END][BEGIN], s + t[END][SINGLE]),
                max(m + t[SECOND][MIDDLE], e + t[SECOND][END]),
            )
        return rows[::-1]

    def cuts(self, beam: float) -> list[int]:
        """The offsets where a cut loses less than `beam` against the best one, with both ends."""
        floor = self._best - beam
        return [
            offset
            for offset, (before, after) in enumerate(zip(self._before, self._after, strict=True))
            if max(before[BEGIN] + after[BEGIN], before[SINGLE] + after[SINGLE]) > floor
        ] + [len(self._emission)]

    def is_sure_cut(self, offset: int, beam: float) -> bool:
        """Whether every word that goes on across `offset` loses `beam` or more."""
        if offset == len(self._emission):
            return True
        before, after = self._before[offset], self._after[offset]
        inside = before[MIDDLE] + after[MIDDLE], before[SECOND] + after[SECOND]
        return max(before[END] + after[END], *inside) <= self._best - beam

    def word(self, start: int, end: int) -> tuple[float, float]:
        """Returns the word's own score, and what the best cut that holds it loses."""
        last = end - 1
        if start == last:
            through = self._before[start][SINGLE] + self._after[start][SINGLE]
            return self._emission[start][SINGLE], self._best - through
        tag, score = BEGIN, self._emission[start][BEGIN]
        for offset in range(start + 1, last):
            following = SECOND if tag == BEGIN else MIDDLE
            score += self._transition[tag][following] + self._emission[offset][following]
            tag = following
        score += self._transition[tag][END]
        through = self._before[start][BEGIN] + score + self._after[last][END]
        return score + self._emission[last][END], self._best - through


class Crf:
    """The model's weights and feature templates."""

    def __init__(self, sources: Sources, network: Network) -> None:
        features = sources.pkuseg_features
        archive = sources.member("pkuseg", "pkuseg/models/default/weights.npz")
        weights = np.load(io.BytesIO(archive))["w"]
        self._ids: dict[str, int] = {
            name.replace("**Num", _NUMERAL).replace("**Letter", _LETTER): number
            for name, number in features["feature_to_idx"].items()
        }
        self._words = {w for w in features["unigram"] if 2 <= len(w) <= _LONGEST_FEATURE_WORD}
        self._prefixes = {word[:end] for word in self._words for end in range(2, len(word) + 1)}
        self._weights = np.vstack([weights[:-25].reshape(-1, 5), np.zeros(5)])
        transition = _NETWORK_WEIGHT * network.transition[_NETWORK_TAGS][:, _NETWORK_TAGS]
        self.transition: list[list[float]] = (weights[-25:].reshape(5, 5).T + transition).tolist()

    def _word_features(self, text: str) -> list[tuple[int, str]]:
        found = []
        ending = defaultdict(list)
        for start in range(len(text) - 1):
            for end in range(start + 2, len(text) + 1):
                word = text[start:end]
                if word not in self._prefixes:
                    break
                if word in self._words:
                    ending[end].append(word)
                    found += [(start, f"w1.{word}"), (end - 1, f"w-1.{word}")]
                    for left in ending[start]:
                        found.append((start, f"ww.l.{left}*{word}"))
                        found.append((start - 1, f"ww.r.{left}*{word}"))
        return found

    def chart(self, text: str, opinion: Matrix) -> Chart:
        """Scores folded, non-empty text, with the network's `opinion` of it, under `fixed_cuts`."""
        symbols = text.translate(_SYMBOLS)
        padded = f"\0\0{symbols}\0\0"
        find = self._ids.get
        ids = [
            (
                0,
                find(f"c-2.{a}", -1),
                find(f"c-1.{b}", -1),
                find(f"c.{c}", -1),
                find(f"c1.{d}", -1),
                find(f"c2.{e}", -1),
                find(f"c-2c-1.{a}.{b}", -1),
                find(f"c-1c.{b}.{c}", -1),
                find(f"cc1.{c}.{d}", -1),
            )
            for a, b, c, d, e in zip(*(padded[shift:] for shift in range(5)), strict=False)
        ]
        emission = self._weights[np.array(ids)].sum(axis=1)
        if found := self._word_features(symbols):
            rows = self._weights[[find(name, -1) for _, name in found]]
            np.add.at(emission, [offset for offset, _ in found], rows)
        scores: list[list[float]] = (
            emission + _NETWORK_WEIGHT * opinion[:, _NETWORK_TAGS]
        ).tolist()
        for offset, starts in dict(fixed_cuts(text)).items():
            if 0 < offset < len(text):
                for tag in (SECOND, MIDDLE, END) if starts else (BEGIN, SINGLE):
                    scores[offset][tag] = _IMPOSSIBLE
        return Chart(scores, self.transition)
