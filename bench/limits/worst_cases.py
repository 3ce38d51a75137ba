"""Times the worst inputs at two sizes, each in a process with little memory.

Usage: python3 bench/limits/worst_cases.py build/lib/libhmmseg.so [SMALL_MB LARGE_MB]

It fails if a process dies, if a stream runs out of memory, or if time grows far faster than size.
"""

import ctypes
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from ctypes import byref, c_size_t, c_void_p

MB = 10**6
STREAM_CAP = 128 * MB
CALL_CAP = 2000 * MB
PIECE = 1 << 15
OUT_OF_MEMORY = 2

NESTED = "".join("哈" * length + "\n" for length in range(1, 65))
# What is repeated, and the dictionary.
TEXTS = {
    "ordinary text": ("他说的确实在理，我们明天去北京大学。", ""),
    "one Han character": ("哈", ""),
    "combining marks": ("\u0301\u0323", ""),
    "one Latin word": ("a", ""),
    "one accented word": ("é", ""),
    "one number, 1.1.1": ("1.", ""),
    "U+FDFA": ("\ufdfa", ""),
    "one joined emoji": ("👩\u200d", ""),
    "zero-width spaces": ("\u200b", ""),
    "ill-formed bytes": ("\udcff", ""),
    "64 nested user words": ("哈", NESTED),
}

library = ctypes.CDLL(sys.argv[1])


class RefusedError(Exception):
    pass


def call(name: str, *arguments: object) -> None:
    status = getattr(library, "hmmseg_" + name)(*arguments, None)
    if status != 0:
        raise RefusedError("no memory" if status == OUT_OF_MEMORY else "refused")


def make(name: str, *arguments: object) -> c_void_p:
    handle = c_void_p()
    call(name, *arguments, byref(handle))
    return handle


def repeated(text: str, size: int) -> bytes:
    unit = text.encode(errors="surrogateescape")
    return unit * (size // len(unit))


def with_words(words: bytes) -> c_void_p:
    return make("model_add_dictionary", None, words, c_size_t(len(words)), None)


def tokenize(case: str, mode: str, stream: bool, size: int) -> None:
    text, words = TEXTS[case]
    options = make("options_new")
    call("options_set", options, b"mode", mode.encode())
    tokenizer = make("tokenizer_new", with_words(words.encode()), options)
    result = (ctypes.c_uint64 * 12)()
    data = repeated(text, PIECE if stream else size)
    if stream:
        for left in reversed(range(size // len(data))):
            call("tokenize_stream", tokenizer, data, c_size_t(len(data)), 0, left == 0, result)
    else:
        call("tokenize", tokenizer, data, c_size_t(len(data)), 0, result)


def train(algorithm: bytes, corpus: bytes) -> None:
    trainer = make("trainer_new", algorithm, None)
    call("trainer_add", trainer, 0, corpus, c_size_t(len(corpus)), None)
    make("trainer_run", trainer, None, None)


def evaluate(corpus: bytes) -> None:
    call("evaluate", None, corpus, c_size_t(len(corpus)), None, (ctypes.c_uint64 * 9)())


def read_model(data: bytes) -> None:
    make("model_read", data, c_size_t(len(data)), None)


FILES: dict[str, Callable[[int], object]] = {
    "dictionary of nested words": lambda size: with_words(repeated(NESTED, size)),
    "dictionary of one word": lambda size: with_words(repeated("哈", size)),
    "corpus of one line, counted": lambda size: train(b"counts", repeated("哈哈 哈 ", size)),
    "corpus of one line, scored": lambda size: evaluate(repeated("哈哈 哈 ", size)),
    "corpus of one word, scored": lambda size: evaluate(repeated("[", size) + b"/n"),
    "JSON model, nested": lambda size: read_model(repeated('{"a":', size)),
    "JSON model, wide": lambda size: read_model(
        b"{" + b"".join(b'"%015d":0,' % key for key in range(size // 20)) + b'"":0}'
    ),
}


def read(case: str, size: int) -> None:
    FILES[case](size)


def timed(cap: int, work: Callable[..., None], *arguments: object) -> tuple[float, str]:
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    started = time.process_time()
    try:
        work(*arguments)
    except RefusedError as refusal:
        return time.process_time() - started, str(refusal)
    return time.process_time() - started, ""


def cell(sizes: list[int], cap: int, work: Callable[..., None], *arguments: object) -> str:
    runs = []
    for size in sizes:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
            runs.append(process.submit(timed, cap, work, *arguments, size).result())
    (small, _), (large, refusal) = runs
    if large > 3 * (small + 0.05) * sizes[1] / sizes[0] or (cap == STREAM_CAP and refusal):
        sys.exit(f"FAILED: {arguments}: {runs}")
    return " / ".join(f"{seconds:.2f} {why}".strip() for seconds, why in runs)


def main() -> None:
    sizes = [int(size) * MB for size in sys.argv[2:] or ["10", "100"]]
    print("| text | stream, words | stream, index | one call, index |\n|---|---|---|---|")
    ways = [(STREAM_CAP, "words", True), (STREAM_CAP, "index", True), (CALL_CAP, "index", False)]
    for case in TEXTS:
        cells = [cell(sizes, cap, tokenize, case, mode, stream) for cap, mode, stream in ways]
        print("|", " | ".join([case, *cells]), "|", flush=True)
    print("\n| file | seconds |\n|---|---|")
    for case in FILES:
        print(f"| {case} | {cell(sizes, CALL_CAP, read, case)} |", flush=True)


if __name__ == "__main__":
    main()
