"""Insert speed and index size beside FTS5's own tokenizers, and the time to a first result."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from support import connect, index_size, make_table, parser, print_row, texts

TOKENIZERS = ["hmmseg", "hmmseg mode words", "unicode61", "trigram"]

FIRST_RESULT = """
import sys, time, support
start = time.process_time()
support.connect(sys.argv[1]).execute(
    "SELECT hmmseg_snippet(t, 0, '[', ']', '…', 20) FROM t(hmmseg_query('北京大学'))"
    " ORDER BY hmmseg_rank(t)").fetchall()
print((time.process_time() - start) * 1000)
"""


def insert(rows: list[str], tokenize: str) -> tuple[float, int]:
    """The seconds that one transaction takes, and the bytes of the index."""
    db = connect()
    with db:
        db.execute("CREATE TABLE source(body)")
        db.executemany("INSERT INTO source VALUES (?)", zip(rows))
        db.execute(f"CREATE VIRTUAL TABLE t USING fts5(body, tokenize='{tokenize}')")
    start = time.process_time()
    with db:
        db.execute("INSERT INTO t SELECT body FROM source")
    return time.process_time() - start, index_size(db, "t")


def first_result() -> float:
    """Milliseconds of CPU time to open, load and search, in a new process."""
    with tempfile.TemporaryDirectory() as folder:
        make_table(connect(f"{folder}/db"), "t", "hmmseg", ["他考上了北京大学"])
        command = [sys.executable, "-c", FIRST_RESULT, f"{folder}/db"]
        here = Path(__file__).parent
        return median(float(subprocess.check_output(command, cwd=here)) for _ in range(21))


def main() -> None:
    files = texts(parser(__doc__).parse_args().data)
    files["all"] = [line for lines in files.values() for line in lines]
    print_row("MB/s (index / text)", *TOKENIZERS)
    for name, rows in files.items():
        size = sum(len(row.encode()) for row in rows)
        rounds = [[insert(rows, tokenize) for tokenize in TOKENIZERS] for _ in range(3)]
        best = map(min, zip(*rounds))
        print_row(name, *(f"{size / time / 1e6:.1f} ({index / size:.2f})" for time, index in best))
    print(f"A new process opens, loads and searches in {first_result():.2f} ms")


if __name__ == "__main__":
    main()
