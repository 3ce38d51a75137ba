"""Times the extension beside FTS5's own tokenizers, on the workload files named.

Trigram is the only one of those that finds Chinese text. `ascii`, given text that hmmseg has
already cut, does FTS5's share of the work and almost nothing else.
"""

import sqlite3
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from support import connect, make_table, phrase

ROUNDS = 3
SEARCHES = 1_000


def insert(rows: list[str], tokenize: str) -> float:
    db = connect()
    db.execute("CREATE TABLE source(body)")
    db.executemany("INSERT INTO source VALUES (?)", zip(rows))
    db.execute(f"CREATE VIRTUAL TABLE t USING fts5(body, tokenize='{tokenize}')")
    db.commit()
    start = time.process_time()
    with db:
        db.execute("INSERT INTO t SELECT body FROM source")
    return time.process_time() - start


def search(db: sqlite3.Connection, table: str, queries: list[str]) -> float:
    sql = f"SELECT count(*) FROM {table}"
    start = time.process_time()
    for query in queries:
        db.execute(sql, (query,)).fetchall()
    return time.process_time() - start


def report(path: Path, texts: list[str], runs: dict[str, Callable[[], float]]) -> None:
    """Compares the first run with each of the others."""
    megabytes = len("".join(texts).encode()) / 1e6
    rounds = [[run() for run in runs.values()] for _ in range(ROUNDS)]
    (feature, ours), *peers = zip(runs, map(min, zip(*rounds)))
    for peer, theirs in peers:
        print(feature, peer, path.stem, megabytes / ours, megabytes / theirs, sep="\t")


def cut(texts: list[str], mode: str) -> list[str]:
    db = connect()
    sql = f"SELECT ifnull(group_concat(token, ' '), '') FROM hmmseg_tokens(?, 'mode {mode}')"
    return [db.execute(sql, (text,)).fetchone()[0] for text in texts]


def time_inserts(path: Path, rows: list[str]) -> None:
    for mode in "chars", "words":
        runs: dict[str, Callable[[], float]] = {
            f"insert, {mode} mode": partial(insert, rows, f"hmmseg mode {mode}"),
            "trigram": partial(insert, rows, "trigram"),
            "`ascii`, already cut": partial(insert, cut(rows, mode), "ascii"),
        }
        report(path, rows, runs)


def time_searches(path: Path, queries: list[str], documents: list[str]) -> None:
    # Trigram finds nothing shorter than three characters.
    queries = [query for query in queries if len(query) > 2][:SEARCHES]
    rows = [text[start : start + 250] for text in documents for start in range(0, len(text), 250)]
    db = connect()
    make_table(db, "ours", "hmmseg", rows)
    make_table(db, "trigram", "trigram", rows)
    make_table(db, "cut", "ascii", cut(rows, "chars"))
    cut_phrases = list(map(phrase, cut(queries, "chars")))
    runs: dict[str, Callable[[], float]] = {
        "phrase search": partial(search, db, "ours(hmmseg_query(?, 'phrase'))", queries),
        "trigram": partial(search, db, "trigram(?)", list(map(phrase, queries))),
        "`ascii`, already cut": partial(search, db, "cut(?)", cut_phrases),
    }
    report(path, queries, runs)


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        texts = path.read_text(encoding="utf-8").splitlines()
        time_inserts(path, texts)
        if path.name.startswith("short"):
            long = path.with_name(path.name.replace("short", "long"))
            time_searches(path, texts, long.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    main()
