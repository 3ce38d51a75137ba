from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, get_args

from . import _hmmseg
from ._arguments import OptionValue, Path, existing, join, spell
from ._model import Model, handle_of

Algorithm = Literal["perceptron", "counts", "baum-welch"]
# In the order of hmmseg_input.
Kind = Literal["corpus", "dev", "dictionary"]


class Progress(NamedTuple):
    """How far training has come. A figure that is not known is NaN."""

    epoch: int
    epochs: int
    done: float
    loss: float
    dev_f1: float


class Trainer:
    """Gathers sentences and makes a model of them.

    `perceptron` makes a context model and `counts` a classic one, from segmented text;
    `baum-welch` adapts a classic model to plain text. `base` is a model of the same kind to go
    on from. The options are those of hmmseg.h, such as `epochs=5`.
    """

    def __init__(
        self,
        algorithm: Algorithm = "perceptron",
        *,
        base: Model | None = None,
        **options: OptionValue,
    ) -> None:
        self._lock = threading.Lock()
        self._handle = _hmmseg.trainer_new(algorithm, handle_of(base))
        for name, value in spell(options):
            _hmmseg.trainer_set(self._handle, name, value)

    @contextmanager
    def _alone(self) -> Iterator[_hmmseg.TrainerHandle]:
        # Waiting would never end if the caller were the progress callback.
        if not self._lock.acquire(blocking=False):
            raise RuntimeError("the trainer is busy with another call")
        try:
            yield self._handle
        finally:
            self._lock.release()

    def add(self, lines: str | Iterable[str], kind: Kind = "corpus") -> None:
        """Adds all of the lines or none: a corpus to learn from, one to score, or a dictionary."""
        with self._alone() as trainer:
            _hmmseg.trainer_add(trainer, _code(kind), join("\n", lines))

    def add_file(self, path: Path, kind: Kind = "corpus") -> None:
        """The same for a UTF-8 file."""
        with self._alone() as trainer:
            _hmmseg.trainer_add_file(trainer, _code(kind), existing(path))

    def add_sentence(self, words: str | Iterable[str]) -> None:
        """Adds one sentence to learn from, as its words."""
        with self._alone() as trainer:
            _hmmseg.trainer_add_sentence(trainer, join(" ", words))

    def run(self, progress: Callable[[Progress], object] | None = None) -> Model:
        """Makes a model from all that was added. An exception in `progress` stops it."""

        def report(epoch: int, epochs: int, done: float, loss: float, dev_f1: float) -> None:
            if progress is not None:
                progress(Progress(epoch, epochs, done, loss, dev_f1))

        with self._alone() as trainer:
            return Model._wrap(_hmmseg.trainer_run(trainer, report))


def _code(kind: Kind) -> int:
    kinds = get_args(Kind)
    if kind not in kinds:
        raise ValueError(f"kind must be one of {', '.join(kinds)}, not {kind!r}")
    return kinds.index(kind)
