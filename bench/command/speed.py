"""Times `hmmseg segment` as a whole process, from a file to a file, beside jieba-rs.

jieba-rs is already loaded, has the text in memory and writes nothing.

usage: speed.py COMMAND JIEBA_LIBRARY WORKLOADS
"""

import ctypes
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

ROUNDS = 5
FILE_BYTES = 4_000_000
THREADED_FILE_BYTES = 32_000_000
STREAM_BYTES = 1_000_000_000

command, library, workloads = sys.argv[1:]
segment = [command, "segment"]
jieba = ctypes.CDLL(library)


def processor_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def run_command(path: Path, clock: Callable[[], float], *arguments: str) -> float:
    with tempfile.TemporaryFile() as output:
        start = clock()
        subprocess.run([*segment, *arguments, str(path)], stdout=output, check=True)
        return clock() - start


def run_jieba(text: bytes, for_search: bool) -> float:
    start = processor_time()
    jieba.jieba_cut_lines(text, ctypes.c_size_t(len(text)), for_search)
    return processor_time() - start


def compare(
    workload: Path, size: int, runs: dict[str, Callable[[], float]], pairs: dict[str, str]
) -> None:
    rounds = [{name: run() for name, run in runs.items()} for _ in range(ROUNDS)]
    for pair in pairs.items():
        speeds = [size / min(seconds[name] for seconds in rounds) / 1e6 for name in pair]
        print(*pair, workload.stem, *speeds, sep="\t")


def repeat(workload: Path, size: int, path: Path) -> bytes:
    text = workload.read_bytes()
    text *= round(size / len(text))
    path.write_bytes(text)
    return text


def time_features(workload: Path, path: Path) -> None:
    text = repeat(workload, FILE_BYTES, path)
    ours = partial(run_command, path, processor_time)
    cut, search = "jieba-rs `cut`", "jieba-rs `cut_for_search`"
    runs: dict[str, Callable[[], float]] = {
        "`segment`": ours,
        cut: partial(run_jieba, text, False),
        "`--mode index`": partial(ours, "--mode=index"),
        search: partial(run_jieba, text, True),
        "`--format tags`": partial(ours, "--format=tags"),
        "`--format json`": partial(ours, "--format=json"),
    }
    pairs = {name: search if "index" in name else cut for name in runs if name[0] == "`"}
    compare(workload, len(text), runs, pairs)


def time_threads(workload: Path, path: Path) -> None:
    size = len(repeat(workload, THREADED_FILE_BYTES, path))
    ours = partial(run_command, path, time.perf_counter)
    two, one = "`--threads 2`", "one thread, by the clock"
    compare(workload, size, {two: partial(ours, "--threads=2"), one: ours}, {two: one})


def first_line_seconds() -> float:
    """From before the process starts until its answer to one line, with the input still open."""
    start = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(segment, stdin=pipe, stdout=pipe, bufsize=0) as process:
        assert process.stdin and process.stdout
        process.stdin.write("我喜欢音乐。\n".encode())
        if not process.stdout.read(1):
            sys.exit("the command gave no answer")
        return time.perf_counter() - start


def peak_megabytes(piece: bytes) -> float:
    """The most resident memory, for a stream of the piece over and over."""
    with subprocess.Popen(segment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        for _ in range(0, STREAM_BYTES, len(piece)):
            process.stdin.write(piece)
        # The figure that wait() gives would include this interpreter's memory.
        status = Path(f"/proc/{process.pid}/status").read_text()
    if process.returncode != 0:
        sys.exit("the command failed on the stream")
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for workload in sorted(Path(workloads).glob("*.txt")):
            time_features(workload, Path(folder, "input"))
            if workload.stem.startswith("long"):
                time_threads(workload, Path(folder, "input"))
    first = median(first_line_seconds() for _ in range(101))
    print(f"The first tokens come {first * 1000:.1f} ms after the process is started (median).")
    text = Path(workloads, "long-simplified.txt").read_text(encoding="utf-8")
    han = "".join(re.findall("[一-鿿]+", text))
    for name, piece in ("in lines", text), ("as one line with no punctuation", han):
        print(f"A stream of 1 GB {name} takes {peak_megabytes(piece.encode()):.0f} MB.")


if __name__ == "__main__":
    main()
