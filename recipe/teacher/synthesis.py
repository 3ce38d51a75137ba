"""Made-up sentences that hold what the real text lacks: news words, names and rare words."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator

from .fillers import Fillers, Urn
from .language import LATIN, NUMBER, PERSON, PLACE, START, STOP, TIME, LanguageModel, main_tag
from .sources import Sources

_LONGEST_WALK = 40
_CONTEXTS_PER_TAG = 20_000
_TAG_OF_CLASS = {PERSON: "nr", PLACE: "ns", NUMBER: "m", TIME: "t"}
_PRONOUNS = ("他", "她")
_REACH = 4
_MODERN_TITLE_COUNT = 30
_CHAIN_WORDS = 12
_OVERLAPS = 2  # for each ending of a word


def chains(pairs: Iterable[tuple[str, str]], rng: random.Random) -> Iterator[list[str]]:
    """Links pairs of neighbouring words into short runs that hold each pair once."""
    shuffled = sorted(pairs)
    rng.shuffle(shuffled)
    unused = defaultdict(list)
    for first, second in shuffled:
        unused[first].append(second)
    for first, _ in shuffled:
        chain = [first]
        while unused[chain[-1]] and len(chain) < _CHAIN_WORDS:
            chain.append(unused[chain[-1]].pop())
        if len(chain) > 1:
            yield chain


def overlaps(words: list[str], rng: random.Random) -> Iterator[str]:
    """Yields strings in which one of `words` begins before another has ended."""
    rests = defaultdict(list)
    for word in words:
        for at in range(1, len(word)):
            rests[word[:at]].append(word[at:])
    for word in words:
        for at in range(1, len(word)):
            found = rests[word[at:]]
            yield from (word + rest for rest in rng.sample(found, min(len(found), _OVERLAPS)))


class Synthesiser:
    """Walks the bigram table, so each pair of neighbours is one that real text has held."""

    def __init__(self, sources: Sources, language: LanguageModel, seed: str) -> None:
        self._rng = random.Random(seed)
        self._language = language
        self._fillers = Fillers(sources, language, self._rng)
        self._next = {first: Urn(seen, 0.9) for first, seen in language.followers.items()}

    def _walk(self, token: str) -> list[str]:
        tokens: list[str] = []
        while token in self._next and len(tokens) < _LONGEST_WALK and token != "。":
            token = self._next[token].draw(self._rng)
            if token in (START, STOP):
                break
            tokens.append(token)
        return tokens

    def _fill(self, tokens: Iterable[str]) -> list[str]:
        return [self._fillers.fill(token) for token in tokens]

    def news(self, words: int) -> Iterator[list[str]]:
        """Yields cut sentences, about `words` words in all."""
        while words > 0:
            sentence = self._fill(self._walk(START))
            if len(sentence) > 2:
                words -= len(sentence)
                yield sentence

    def _tag(self, token: str) -> str:
        tags = self._language.core.get(token)
        return _TAG_OF_CLASS.get(token) or (main_tag(tags) if tags else "")

    def _contexts(self) -> dict[str, list[tuple[list[str], list[str]]]]:
        """Part of speech -> the tokens that stood before and after a word of that kind."""
        contexts: dict[str, list[tuple[list[str], list[str]]]] = defaultdict(list)
        for _ in range(60_000):
            tokens = self._walk(START)
            for at, token in enumerate(tokens):
                found = contexts[self._tag(token)]
                if len(token) > 1 and len(found) < _CONTEXTS_PER_TAG:
                    found.append((tokens[max(at - 2, 0) : at], tokens[at + 1 : at + 3]))
        return contexts

    def names(self, count: int) -> Iterator[list[str]]:
        """Yields cut phrases, each around a personal or place name."""
        contexts = self._contexts()
        for _ in range(count):
            token = PERSON if self._rng.random() < 0.8 else PLACE
            before, after = self._rng.choice(contexts[_TAG_OF_CLASS[token]])
            yield self._fill([*before, token, *after])

    def recast(self, sentences: list[list[str]], count: int) -> Iterator[list[str]]:
        """Yields cut phrases of `sentences`, each with a new name in the place of a pronoun."""
        slots = [
            (words[max(at - _REACH, 0) : at], words[at + 1 : at + 1 + _REACH])
            for words in sentences
            for at, word in enumerate(words)
            if word in _PRONOUNS
        ]
        for before, after in self._rng.choices(slots, k=count):
            yield [*before, self._fillers.fill(PERSON), *after]

    def place(self, tagged: Iterable[tuple[str, str]]) -> Iterator[str]:
        """Yields each word, uncut, between the neighbours of another with its part of speech."""
        contexts = self._contexts()
        for word, tag in tagged:
            before, after = self._rng.choice(contexts[tag] or contexts["n"])
            yield "".join(self._fill([*before, word, *after]))

    def titles(self, count: int) -> Iterator[list[str]]:
        """Yields cut runs of nouns and modifiers, as in product titles and queries."""
        counts = {
            word: sum(tags.values())
            for word, tags in self._language.core.items()
            if 2 <= len(word) <= 3 and main_tag(tags) in ("n", "nz", "a", "b", "vn")
        }
        modern = [word for word, tag in self._language.modern.items() if tag in ("n", "nz", "b")]
        urn = Urn(counts | dict.fromkeys(modern, _MODERN_TITLE_COUNT), 0.6)
        for _ in range(count):
            tokens = [urn.draw(self._rng) for _ in range(self._rng.randint(2, 8))]
            if self._rng.random() < 0.3:
                tokens.insert(self._rng.randrange(len(tokens)), LATIN)
            yield self._fill(tokens)
