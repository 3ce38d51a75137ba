"""Makes a cut consistent where the teacher's two models are not."""

from collections.abc import Container, Mapping

from .language import LanguageModel
from .text import HAN, LONGEST_WORD, NUMBER

_SHORTEST_PHRASE = 4
_SHORTEST_MODERN = 3  # The two halves of a shorter one are often words that only happen to meet.
_INSTITUTION_LEAST_COUNT = {4: 30}


def fixed_words(language: LanguageModel) -> dict[str, str]:
    """Word -> lexicon tag, for the set phrases, institutions and new terms that stay whole."""
    institutions = [
        word
        for word, tags in language.jieba.items()
        if tags.get("nt", 0) > _INSTITUTION_LEAST_COUNT.get(len(word), 0)
    ]
    phrases = [word for word in language.core if not NUMBER.match(word[-2:])]
    tags = dict.fromkeys(phrases, "phrase") | dict.fromkeys(institutions, "institution")
    fixed = {
        word: tag
        for word, tag in tags.items()
        if _SHORTEST_PHRASE <= len(word) <= LONGEST_WORD and HAN.fullmatch(word)
    }
    terms = (w for w in language.modern if len(w) >= _SHORTEST_MODERN or not HAN.fullmatch(w))
    return fixed | dict.fromkeys(terms, "term")


class Convention:
    """Joins neighbours that spell one of `fixed`, or one of `known` doubled as AABB."""

    def __init__(
        self, fixed: Container[str], known: Container[str], folder: Mapping[int, str]
    ) -> None:
        self._fixed = fixed
        self._known = known
        self._folder = folder

    def _is_whole(self, word: str) -> bool:
        doubled = len(word) == 4 and word[0] == word[1] != word[2] == word[3]
        return word in self._fixed or (doubled and word[1:3] in self._known)

    def apply(self, words: list[str]) -> list[str]:
        folded = [word.translate(self._folder) for word in words]
        result = []
        start = 0
        while start < len(words):
            end, joined = start + 1, folded[start]
            for last in range(start + 1, len(words)):
                joined += folded[last]
                if len(joined) > LONGEST_WORD:
                    break
                if self._is_whole(joined):
                    end = last + 1
            result.append("".join(words[start:end]))
            start = end
        return result
