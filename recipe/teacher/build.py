"""Writes WORK/corpus and WORK/lexicon.txt, keeping the teacher's slow cuts in WORK/cut."""

import random
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from . import prose
from .convention import Convention, fixed_words
from .language import LanguageModel
from .lexicon import Entry, Lexicon
from .segmenter import Segmenter
from .sources import Sources
from .synthesis import Synthesiser, chains, overlaps
from .text import Folder

_NEWS_WORDS = 2_000_000
_NAME_PHRASES = 100_000
_RECAST_PHRASES = 50_000
_TITLES = 30_000
_MODERN_REPEATS = 12
_OVERLAP_LEAST_FREQUENCY = 100

# What is left of traditional text once its characters have been folded one to one.
_TRADITIONAL_RESIDUE = str.maketrans("着“”‘’", "著「」『』")
_RESIDUE_EVERY = 10


def _write(path: Path, lines: Iterable[str]) -> None:
    """Writes a file whole or not at all, so that an interrupted run leaves no partial cache."""
    print(f"writing {path}", file=sys.stderr)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    with partial.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    partial.replace(path)


def _is_known(words: list[str], known: set[str]) -> bool:
    return all(word in known or len(word) == 1 for word in words)


class Recipe:
    def __init__(self, data: Path, work: Path) -> None:
        self._work = work
        self._sources = Sources(work / "inputs", data)
        self._folder = Folder(self._sources.simplified())
        self._language = LanguageModel(self._sources)
        self._fixed = fixed_words(self._language)
        self._convention = Convention(self._fixed, self._language.core, self._folder)

    @cached_property
    def _segmenter(self) -> Segmenter:
        return Segmenter(self._sources, self._language, self._folder)

    def cut(self, texts: Sequence[str]) -> list[list[str]]:
        """The teacher's cuts of non-empty texts that hold no white space."""
        return [self._convention.apply(words) for words in self._segmenter.cut(texts)]

    def _cut_all(self, name: str, texts: Sequence[str]) -> list[list[str]]:
        """Cuts `texts`, reusing the cuts that an earlier run kept under `name`."""
        path = self._work / "cut" / f"{name}.txt"
        earlier = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        kept = {line.replace(" ", ""): line for line in earlier}
        if new := [text for text in texts if text not in kept]:
            kept |= zip(new, map(" ".join, self._segmenter.cut(new)), strict=True)
            _write(path, (kept[text] for text in texts))
        return [self._convention.apply(kept[text].split()) for text in texts]

    def _write_corpus(self, name: str, sentences: Iterable[list[str]]) -> None:
        lines = (
            line if number % _RESIDUE_EVERY else line.translate(_TRADITIONAL_RESIDUE)
            for number, line in enumerate(map(" ".join, sentences))
        )
        _write(self._work / "corpus" / f"{name}.txt", lines)

    def _teach(self, name: str, texts: Iterable[str]) -> list[list[str]]:
        """Adds `texts` to the corpus, as the teacher cuts them."""
        sentences = self._cut_all(name, list(texts))
        self._write_corpus(name, sentences)
        return sentences

    def _add(self, name: str, sentences: Iterable[list[str]]) -> None:
        """Adds sentences that were cut as they were made."""
        self._write_corpus(name, map(self._convention.apply, sentences))

    def _synthesiser(self, seed: str) -> Synthesiser:
        return Synthesiser(self._sources, self._language, seed)

    def _build_lexicon(self, real: list[list[str]]) -> list[Entry]:
        in_prose = Counter(word for sentence in real for word in sentence)
        lexicon = Lexicon(self._sources, self._language, self._folder, in_prose)
        words = lexicon.candidates
        cuts = self._teach("made_words", self._synthesiser("words").place(words.items()))
        whole = {word for word, cut in zip(words, cuts, strict=True) if word in cut}
        entries = list(lexicon.entries(self._fixed, whole))
        _write(self._work / "lexicon.txt", (" ".join(map(str, entry)) for entry in entries))
        return entries

    def _teach_overlaps(self, entries: list[Entry]) -> None:
        """Each of two overlapping words votes against the other's edge, which would fuse them."""
        known = {entry.word for entry in entries}
        common = [entry.word for entry in entries if entry.frequency >= _OVERLAP_LEAST_FREQUENCY]
        strings = [text for text in overlaps(common, random.Random("overlaps")) if len(text) > 3]
        placed = self._synthesiser("overlaps").place((text, "n") for text in strings[::2])
        cuts = self._cut_all("made_overlaps", [*placed, *strings[1::2]])
        self._write_corpus("made_overlaps", (cut for cut in cuts if _is_known(cut, known)))

    def build(self) -> None:
        real = []
        for name, sentences in prose.samples(self._sources):
            real += self._teach(name, sentences)
        self._teach_overlaps(self._build_lexicon(real))
        linked = chains(self._sources.pkuseg_pairs(), random.Random("chains"))
        chained = self._teach("made_chains", map("".join, linked))
        modern = list(self._language.modern.items()) * _MODERN_REPEATS
        self._teach("made_modern", self._synthesiser("modern").place(modern))
        self._add("made_titles", self._synthesiser("titles").titles(_TITLES))
        self._add("made_news", self._synthesiser("news").news(_NEWS_WORDS))
        self._add("made_names", self._synthesiser("names").names(_NAME_PHRASES))
        recast = self._synthesiser("recast").recast(real + chained, _RECAST_PHRASES)
        self._add("made_recast", recast)
