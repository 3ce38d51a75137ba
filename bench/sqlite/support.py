"""What the SQLite benchmarks share."""

import argparse
import os
import re
import sqlite3
import statistics
import time
from collections.abc import Iterable
from pathlib import Path

BUILD = Path(os.environ.get("HMMSEG_BUILD", Path(__file__).resolve().parents[2] / "build"))


def parser(description: object) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(description=str(description))
    result.add_argument("data", type=Path, help="a folder with text/*.txt and retrieval/*/")
    return result


def connect(path: object = ":memory:") -> sqlite3.Connection:
    db = sqlite3.connect(str(path))
    db.enable_load_extension(True)
    db.load_extension(str(BUILD / "lib/hmmseg_sqlite"))
    return db


def make_table(db: sqlite3.Connection, name: str, tokenize: str, rows: Iterable[str]) -> None:
    with db:
        db.execute(f'CREATE VIRTUAL TABLE {name} USING fts5(body, tokenize="{tokenize}")')
        db.executemany(f"INSERT INTO {name}(rowid, body) VALUES (?, ?)", enumerate(rows))
        db.execute(f"INSERT INTO {name}({name}) VALUES ('optimize')")


def index_size(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"SELECT sum(length(block)) FROM {name}_data").fetchone()[0])


def texts(data: Path) -> dict[str, list[str]]:
    """The lines of each file."""
    paths = sorted(data.glob("text/*.txt"))
    return {path.stem: re.findall(r".*\S.*", path.read_text("utf-8")) for path in paths}


def clauses(data: Path) -> list[str]:
    """The distinct runs of 4 to 30 Han characters."""
    lines = (line for file in texts(data).values() for line in file)
    runs = (run for line in lines for run in re.findall("[一-鿿]+", line))
    return list(dict.fromkeys(run for run in runs if 4 <= len(run) <= 30))


def phrase(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def latency(db: sqlite3.Connection, sql: str, queries: Iterable[str]) -> str:
    """The median and the 99th percentile, in milliseconds of CPU time."""
    times = []
    for query in queries:
        start = time.process_time()
        db.execute(sql, (query,)).fetchall()
        times.append((time.process_time() - start) * 1000)
    slowest = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return f"{statistics.median(times):.2f} / {slowest:.1f}"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
