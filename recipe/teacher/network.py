"""Scores characters with the small recurrent network that Baidu's LAC segments with."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from .sources import Sources

Matrix = NDArray[np.float32]

_WIDTH = 96
_TAGS = 4  # begin, middle, end, single
_BATCH = 256


def _sigmoid(x: Matrix) -> Matrix:
    squashed: Matrix = 0.5 + 0.5 * np.tanh(0.5 * x)
    return squashed


def _batches(texts: Sequence[str]) -> Iterator[list[int]]:
    """Groups the indexes of texts of one length, so that none needs padding."""
    by_length = defaultdict(list)
    for index, text in enumerate(texts):
        by_length[len(text)].append(index)
    for indexes in by_length.values():
        yield from (indexes[at : at + _BATCH] for at in range(0, len(indexes), _BATCH))


class Network:
    """Two bidirectional GRU layers under a conditional random field."""

    def __init__(self, sources: Sources) -> None:
        self._files = sources.lac_files
        ids = {character: int(number) for number, character in self._table("word")}
        self._unknown = ids["OOV"]
        self._ids = ids | {old: ids.get(new, self._unknown) for old, new in self._table("q2b")}
        self._embedding = self._tensor("word_emb", max(ids.values()) + 1, _WIDTH)
        # The first two rows score the ends of the text.
        self.transition = self._tensor("crfw", _TAGS + 2, _TAGS)[2:]

    def _table(self, name: str) -> list[list[str]]:
        rows = (line.split("\t") for line in self._files[f"{name}.dic"].decode().split("\n"))
        return [row for row in rows if len(row) == 2]

    def _tensor(self, name: str, rows: int, columns: int) -> Matrix:
        """A Paddle tensor file is a header and then the values."""
        values = self._files[name][-4 * rows * columns :]
        return np.frombuffer(values, "<f4").reshape(rows, columns)

    def _dense(self, number: int, x: Matrix, width: int) -> Matrix:
        steps, batch, depth = x.shape
        product = x.reshape(-1, depth) @ self._tensor(f"fc_{number}.w_0", depth, width)
        return product.reshape(steps, batch, width) + self._tensor(f"fc_{number}.b_0", 1, width)

    def _recurrent(self, number: int, x: Matrix) -> Matrix:
        inputs = self._dense(number, x, 3 * _WIDTH)
        inputs += self._tensor(f"gru_{number}.b_0", 1, 3 * _WIDTH)
        weights = self._tensor(f"gru_{number}.w_0", 3 * _WIDTH, _WIDTH)
        to_gates, to_candidate = weights[: 2 * _WIDTH].reshape(_WIDTH, -1), weights[2 * _WIDTH :]
        state = np.zeros((x.shape[1], _WIDTH), np.float32)
        states = []
        for step in inputs:
            gates = _sigmoid(step[:, : 2 * _WIDTH] + state @ to_gates)
            update, reset = gates[:, :_WIDTH], gates[:, _WIDTH:]
            candidate = np.tanh(step[:, 2 * _WIDTH :] + (reset * state) @ to_candidate)
            state = state + update * (candidate - state)
            states.append(state)
        return np.stack(states)

    def emissions(self, texts: Sequence[str]) -> list[Matrix]:
        """For each non-empty text, the scores of each character's four tags."""
        found: dict[int, Matrix] = {}
        for batch in _batches(texts):
            ids = [[self._ids.get(c, self._unknown) for c in texts[index]] for index in batch]
            x = self._embedding[np.array(ids).T]
            for layer in (0, 2):
                both = self._recurrent(layer, x), self._recurrent(layer + 1, x[::-1])[::-1]
                x = np.concatenate(both, axis=2)
            found |= dict(zip(batch, self._dense(4, x, _TAGS).swapaxes(0, 1), strict=True))
        return [found[index] for index in range(len(texts))]
