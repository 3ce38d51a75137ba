from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import NamedTuple

from . import _hmmseg
from ._arguments import Path, existing, join


class Score(NamedTuple):
    """How well a model cuts a corpus. Punctuation counts as words."""

    gold_words: int
    output_words: int
    correct_words: int
    unknown_words: int
    correct_unknown_words: int
    precision: float
    recall: float
    f1: float
    unknown_recall: float


class Model:
    """Score tables plus user words: the built-in ones, or those of a model file.

    A model never changes, so adding words gives a new one, which shares the tables.
    """

    # The library cannot list user words, so the dictionaries are kept for pickling.
    __slots__ = ("_dictionaries", "_handle", "_is_builtin")

    def __init__(self, path: Path | None = None) -> None:
        self._is_builtin = path is None
        self._dictionaries: tuple[bytes, ...] = ()
        if path is None:
            self._handle = _hmmseg.model_default()
        else:
            self._handle = _hmmseg.model_open(existing(path))

    @classmethod
    def _wrap(cls, handle: _hmmseg.ModelHandle) -> Model:
        model = cls.__new__(cls)
        model._handle, model._is_builtin, model._dictionaries = handle, False, ()
        return model

    def _with(self, lines: bytes, name: bytes = b"words") -> Model:
        model = self._wrap(_hmmseg.model_add_dictionary(self._handle, lines, name))
        model._is_builtin, model._dictionaries = self._is_builtin, (*self._dictionaries, lines)
        return model

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> Model:
        """Reads the bytes of a model file."""
        return cls._wrap(_hmmseg.model_read(data))

    def save(self, path: Path) -> None:
        """Writes the score tables, without user words. The file is replaced whole or not at all."""
        _hmmseg.model_save(self._handle, os.fsencode(path))

    def with_words(self, lines: str | Iterable[str]) -> Model:
        """A new model with more user words, each as `word [count] [tag]`. Count 0 removes one."""
        return self._with(join("\n", lines).encode())

    def with_dictionary_file(self, path: Path) -> Model:
        """The same for the lines of a UTF-8 file."""
        with open(path, "rb") as file:
            return self._with(file.read(), os.fsencode(path))

    def evaluate(self, corpus: str | Iterable[str]) -> Score:
        """Scores the model on lines of words that are separated by spaces."""
        return Score(*_hmmseg.evaluate(self._handle, join("\n", corpus)))

    def evaluate_file(self, path: Path) -> Score:
        """The same for a file."""
        return Score(*_hmmseg.evaluate_file(self._handle, existing(path)))

    @property
    def fingerprint(self) -> int:
        """A hash of the score tables and the user words, the same on every machine."""
        return _hmmseg.model_fingerprint(self._handle)

    def __repr__(self) -> str:
        return f"<hmmseg.Model {self.fingerprint:016x}>"

    def __reduce__(self) -> tuple[Callable[..., Model], tuple[object, ...]]:
        if self._is_builtin:
            return _restore, (None, self._dictionaries)
        import tempfile

        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, "model")
            self.save(path)
            with open(path, "rb") as file:
                return _restore, (file.read(), self._dictionaries)


def _restore(tables: bytes | None, dictionaries: tuple[bytes, ...]) -> Model:
    model = Model() if tables is None else Model.from_bytes(tables)
    for lines in dictionaries:
        model = model._with(lines)
    return model


def handle_of(model: Model | None) -> _hmmseg.ModelHandle | None:
    if model is None:
        return None
    if not isinstance(model, Model):
        raise TypeError(f"expected an hmmseg.Model, such as hmmseg.Model(path), not {model!r}")
    return model._handle
