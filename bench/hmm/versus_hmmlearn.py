"""Times the general HMM against hmmlearn, in one process, and checks that they agree.

Usage: python bench/hmm/versus_hmmlearn.py build/lib/libhmmseg.so    (needs hmmlearn)
"""

import ctypes
import json
import logging
import sys
import time
from collections.abc import Callable
from ctypes import byref, c_double, c_size_t, c_uint32, c_void_p
from typing import Any

import numpy as np  # type: ignore
from hmmlearn.hmm import CategoricalHMM  # type: ignore

SYMBOLS = 32
UPDATES = 5
FIT_LENGTH = 1000
REPEATS = 3
OBSERVATIONS = {2: 1_000_000, 4: 1_000_000, 64: 10_000}


def address(array: Any) -> c_void_p:
    return c_void_p(array.ctypes.data)


class Ours:
    """Each task allocates its output, as hmmlearn's do, and returns a log probability."""

    def __init__(self, library: ctypes.CDLL, tables: dict[str, Any], seen: Any) -> None:
        self.library = library
        self.seen = seen.astype(np.int32)
        self.states = len(tables["start"])
        self.hmm = c_void_p()
        names = {"states": list(range(self.states)), "symbols": list(range(SYMBOLS))}
        text = json.dumps(names | {key: table.tolist() for key, table in tables.items()}).encode()
        self.call("read", text, c_size_t(len(text)), None, byref(self.hmm))

    def call(self, name: str, *arguments: Any) -> None:
        if getattr(self.library, f"hmmseg_hmm_{name}")(*arguments, None) != 0:
            raise RuntimeError(f"hmmseg_hmm_{name} failed")

    def ask(self, name: str, output: Any) -> float:
        result = c_double()
        table = None if output is None else address(output)
        length = c_size_t(len(self.seen))
        self.call(name, self.hmm, address(self.seen), length, table, byref(result))
        return result.value

    def likelihood(self) -> float:
        return self.ask("forward", None)

    def posterior(self) -> float:
        return self.ask("posterior", np.empty((len(self.seen), self.states)))

    def viterbi(self) -> float:
        return self.ask("viterbi", np.empty(len(self.seen), np.int32))

    def baum_welch(self) -> float:
        history: list[float] = []

        def report(_context: Any, _iteration: int, value: float, _converged: int) -> int:
            history.append(value)
            return 0

        callback = ctypes.CFUNCTYPE(ctypes.c_int, c_void_p, c_uint32, c_double, ctypes.c_int)
        lengths = np.full(len(self.seen) // FIT_LENGTH, FIT_LENGTH, np.uintp)
        sequences = (c_size_t * 4)(len(lengths), lengths.ctypes.data, self.seen.ctypes.data, 0)
        fitted = c_void_p()
        settings = UPDATES, c_double(0), c_double(0), callback(report), None
        self.call("fit", self.hmm, sequences, *settings, byref(fitted))
        self.library.hmmseg_hmm_free(fitted)
        return history[UPDATES - 1]


class Peer:
    def __init__(self, implementation: str, tables: dict[str, Any], seen: Any) -> None:
        self.implementation = implementation
        self.tables = tables
        self.seen = seen[:, None]

    def model(self) -> Any:
        model = CategoricalHMM(len(self.tables["start"]), n_iter=UPDATES, tol=-1, init_params="")
        model.set_params(n_features=SYMBOLS, implementation=self.implementation)
        model.startprob_, model.transmat_, model.emissionprob_ = self.tables.values()
        return model

    def likelihood(self) -> float:
        return float(self.model().score(self.seen))

    def posterior(self) -> float:
        return float(self.model().score_samples(self.seen)[0])

    def viterbi(self) -> float:
        return float(self.model().decode(self.seen)[0])

    def baum_welch(self) -> float:
        model = self.model().fit(self.seen, [FIT_LENGTH] * (len(self.seen) // FIT_LENGTH))
        return float(model.monitor_.history[-1])


def best_time(task: Callable[[], float]) -> tuple[float, float]:
    runs = []
    for _ in range(REPEATS):
        start = time.thread_time()
        result = task()
        runs.append((time.thread_time() - start, result))
    return min(runs)


def main() -> None:
    logging.disable(logging.WARNING)
    library = ctypes.CDLL(sys.argv[1])
    random = np.random.default_rng(1)
    print("| states | task | hmmseg, ms | hmmlearn log, ms | scaling, ms | against the faster |")
    print("|---|---|---|---|---|---|")
    for states, length in OBSERVATIONS.items():
        tables = {
            "start": random.dirichlet(np.ones(states)),
            "transition": random.dirichlet(np.ones(states), states),
            "emission": random.dirichlet(np.ones(SYMBOLS), states),
        }
        seen = random.integers(0, SYMBOLS, length)
        rivals = Ours(library, tables, seen), *(Peer(i, tables, seen) for i in ("log", "scaling"))
        for task in "likelihood", "posterior", "viterbi", "baum_welch":
            times, results = zip(*(best_time(getattr(rival, task)) for rival in rivals))
            np.testing.assert_allclose(results, results[0], rtol=1e-9)
            cells = " | ".join(f"{1000 * seconds:.1f}" for seconds in times)
            print(f"| {states} | {task} | {cells} | {min(times[1:]) / times[0]:.1f}x |", flush=True)


if __name__ == "__main__":
    main()
