"""The teacher: the best path through a word lattice under two models at once."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from .crf import BEGIN, END, SINGLE, Chart, Crf
from .language import PERSON, START, LanguageModel
from .network import Network
from .sources import Sources
from .text import Folder

# A word enters the lattice if the character model loses less than this by holding it.
_KNOWN_BEAM, _NEW_BEAM = 7.0, 4.0
_MOST_CUTS_SPANNED = 8
_LONGEST_NAME = 4
_NAME_BIAS = -2.0


class _Edge(NamedTuple):
    token: str
    end: int
    score: float
    first_tag: int
    last_tag: int


class _Path(NamedTuple):
    score: float
    edge: _Edge
    previous: "_Path | None"


def _outer_tags(length: int) -> tuple[int, int]:
    return (SINGLE, SINGLE) if length == 1 else (BEGIN, END)


class Segmenter:
    """Adds the scores of the character models and of the word bigram model."""

    def __init__(self, sources: Sources, language: LanguageModel, folder: Folder) -> None:
        self._network = Network(sources)
        self._crf = Crf(sources, self._network)
        self._language = language
        self._readings = cache(language.readings)
        self._folder = folder

    def _words(self, text: str, chart: Chart, start: int, ends: list[int]) -> Iterator[_Edge]:
        for end in ends:
            word = text[start:end]
            score, loss = chart.word(start, end)
            # The step to the next cut is always there, so some path reaches the end.
            if end == ends[0] or loss < (_KNOWN_BEAM if self._language.known(word) else _NEW_BEAM):
                for token, spelling in self._readings(word):
                    yield _Edge(token, end, score + spelling, *_outer_tags(len(word)))
            if chart.is_sure_cut(end, _KNOWN_BEAM):
                return

    def _names(self, text: str, chart: Chart, start: int, ends: list[int]) -> Iterator[_Edge]:
        """pkuseg writes some names whole and some as two words; either is evidence."""
        for end in ends:
            if end - start > _LONGEST_NAME:
                return
            if name := self._language.names.read(text[start:end]):
                middle, spelling = start + name[0], name[1] + _NAME_BIAS
                score, loss = chart.word(start, end)
                if loss < _NEW_BEAM:
                    yield _Edge(PERSON, end, score + spelling, BEGIN, END)
                surname, surname_loss = chart.word(start, middle)
                given, given_loss = chart.word(middle, end)
                if max(surname_loss, given_loss) < _NEW_BEAM:
                    first, before = _outer_tags(middle - start)
                    after, last = _outer_tags(end - middle)
                    apart = surname + self._crf.transition[before][after] + given
                    yield _Edge(PERSON, end, apart + spelling, first, last)

    def _extend(self, paths: list[_Path], edge: _Edge) -> _Path:
        best, best_score = paths[0], -math.inf
        for path in paths:
            score = path.score + self._crf.transition[path.edge.last_tag][edge.first_tag]
            score += self._language.step(path.edge.token, edge.token)
            if score > best_score:
                best, best_score = path, score
        return _Path(best_score + edge.score, edge, best)

    def cut(self, originals: Sequence[str]) -> Iterator[list[str]]:
        """Cuts non-empty texts that hold no white space."""
        texts = [original.translate(self._folder) for original in originals]
        opinions = self._network.emissions(texts)
        for original, text, opinion in zip(originals, texts, opinions, strict=True):
            offsets = self._best_cuts(text, self._crf.chart(text, opinion))
            yield [original[start:end] for start, end in pairwise(offsets)]

    def _best_cuts(self, text: str, chart: Chart) -> list[int]:
        cuts = chart.cuts(_KNOWN_BEAM)
        paths: list[list[_Path]] = [[] for _ in range(len(text) + 1)]
        paths[0].append(_Path(0.0, _Edge(START, 0, 0.0, SINGLE, SINGLE), None))
        for index, start in enumerate(cuts[:-1], 1):
            ends = cuts[index : index + _MOST_CUTS_SPANNED]
            edges = list(self._words(text, chart, start, ends))
            if text[start] in self._language.names.initials:
                edges += self._names(text, chart, start, ends)
            for edge in edges:
                paths[edge.end].append(self._extend(paths[start], edge))
        offsets: list[int] = []
        path: _Path | None = max(paths[-1], key=lambda path: path.score)
        while path:
            offsets.append(path.edge.end)
            path = path.previous
        return offsets[::-1]
