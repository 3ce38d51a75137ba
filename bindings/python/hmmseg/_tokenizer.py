from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from . import _hmmseg
from ._arguments import Options, OptionValue, spell
from ._hmmseg import Token
from ._model import Model, handle_of

Mode = Literal["words", "chars", "index", "query"]


class Tokenizer:
    """A mode, a model and options. Threads may share one, and run at once on long texts.

    The modes are `words`; `chars`, the units (a Han character, a run of letters or of digits);
    `query`, the units with words stacked on them; and `index`, which adds the words inside words.
    The options are those of hmmseg.h, such as `stop_words=["的"]` or `fold_traditional=True`.
    """

    __slots__ = ("_cutter", "_handle", "_settings")

    def __init__(
        self, mode: Mode = "words", *, model: Model | None = None, **options: OptionValue
    ) -> None:
        base, spelled = handle_of(model), spell(options)
        self._settings = mode, model, spelled
        self._handle = _hmmseg.tokenizer_new(base, (("mode", mode), *spelled))
        self._cutter = _hmmseg.tokenizer_new(base, (("keep_punctuation", "true"), *spelled))
        # Options that are only wrong together show when the library first uses them.
        _hmmseg.tokenizer_fingerprint(self._handle)

    def cut(self, text: str) -> list[str]:
        """The words of a text as they were written, whatever the mode.

        White space is left out, and punctuation is kept unless `keep_punctuation=False`.
        """
        return _hmmseg.cut(self._cutter, text)

    def tokenize(self, text: str) -> list[Token]:
        """The tokens of a text, in order of their starts."""
        return _hmmseg.tokenize(self._handle, text)

    def cut_batch(self, texts: Iterable[str]) -> list[list[str]]:
        """`cut` for many texts, with one call into the library."""
        return _hmmseg.cut_batch(self._cutter, _batch(texts))

    def tokenize_batch(self, texts: Iterable[str]) -> list[list[Token]]:
        """`tokenize` for many texts, with one call into the library."""
        return _hmmseg.tokenize_batch(self._handle, _batch(texts))

    def fold(self, text: str) -> str:
        """Folds a text as terms are folded, without cutting it: for prefix queries."""
        return _hmmseg.fold(self._handle, text)

    @property
    def fingerprint(self) -> int:
        """A hash of all that decides the tokens. Keep it with an index, to know when to rebuild."""
        return _hmmseg.tokenizer_fingerprint(self._handle)

    def __reduce__(self) -> tuple[Callable[..., Tokenizer], tuple[object, ...]]:
        return _make, self._settings


def _batch(texts: Iterable[str]) -> tuple[str, ...]:
    if isinstance(texts, str):
        raise TypeError("a batch is a list of texts, not one str")
    return tuple(texts)


def _make(mode: Mode, model: Model | None, options: Options) -> Tokenizer:
    return Tokenizer(mode, model=model, **dict(options))


_shared = lru_cache(maxsize=16)(_make)


def cut(text: str, *, model: Model | None = None, **options: OptionValue) -> list[str]:
    """The words of a text as they were written, with punctuation and without white space."""
    return _hmmseg.cut(_shared("words", model, spell(options) if options else ())._cutter, text)


def tokenize(
    text: str, mode: Mode = "words", *, model: Model | None = None, **options: OptionValue
) -> list[Token]:
    """The tokens of a text, with folded terms and offsets into the str. See `Tokenizer`."""
    return _hmmseg.tokenize(_shared(mode, model, spell(options) if options else ())._handle, text)


# Native twins with the same signatures, which answer a call with a text alone faster.
if not TYPE_CHECKING:
    _default = Tokenizer()
    _doc = f"cut(text, *, model=None, **options)\n--\n\n{cut.__doc__}"
    cut = _hmmseg.cut_shortcut("cut", _doc, _default._cutter, cut)
    _doc = f"tokenize(text, mode='words', *, model=None, **options)\n--\n\n{tokenize.__doc__}"
    tokenize = _hmmseg.tokenize_shortcut("tokenize", _doc, _default._handle, tokenize)
