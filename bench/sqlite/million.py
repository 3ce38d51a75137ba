"""Query times on a million rows, beside trigram and jieba's tokens. Needs jieba."""

import random
from functools import cache
from pathlib import Path

import jieba
from support import clauses, connect, latency, make_table, parser, phrase, print_row


def build(path: Path, pool: list[str]) -> None:
    """Each row is two random clauses of real text."""
    generator = random.Random(1)
    rows = [generator.choices(pool, k=2) for _ in range(1_000_000)]
    cut = cache(lambda clause: " ".join(jieba.cut_for_search(clause)))
    db = connect(path)
    make_table(db, "units", "hmmseg", map("，".join, rows))
    make_table(db, "trigrams", "trigram", map("，".join, rows))
    make_table(db, "jieba", "unicode61", (" ".join(map(cut, row)) for row in rows))


def main() -> None:
    options = parser(__doc__)
    options.add_argument("database", type=Path, help="is made if it is not there; about 1 GB")
    options.add_argument("--lengths", type=int, nargs="*", default=[1, 2, 4, 8])
    options.add_argument("--queries", type=int, default=100)
    arguments = options.parse_args()
    pool = clauses(arguments.data)
    if not arguments.database.exists():
        build(arguments.database, pool)
    db = connect(arguments.database)
    db.execute("PRAGMA mmap_size = 2000000000")

    print_row("characters", "ms, median / p99", "hmmseg", "trigram", "jieba", "hmmseg_rank")
    for length in arguments.lengths:
        generator = random.Random(length)
        queries = []
        for clause in generator.sample([c for c in pool if len(c) >= 8], arguments.queries):
            start = generator.randint(0, len(clause) - length)
            queries.append(clause[start : start + length])
        words = [" ".join(map(phrase, jieba.cut(query))) for query in queries]
        for task, sql in {
            "count": "SELECT count(*) FROM {0}({1})",
            "best 10": "SELECT rowid FROM {0}({1}) ORDER BY {2}({0}) LIMIT 10",
        }.items():
            if length >= 3:
                trigram = latency(db, sql.format("trigrams", "?", "bm25"), map(phrase, queries))
            else:
                # The index is of no use for so short a text, so this is a scan, without ranking.
                scan = "SELECT count(*) FROM trigrams WHERE instr(body, ?)"
                trigram = latency(db, scan, queries[:5]) + " (scan)"
            ours = sql.format("units", "hmmseg_query(?)", "bm25")
            by_words = sql.format("units", "hmmseg_query(?)", "hmmseg_rank")
            print_row(
                length,
                task,
                latency(db, ours, queries),
                trigram,
                latency(db, sql.format("jieba", "?", "bm25"), words),
                latency(db, by_words, queries) if by_words != ours else "",
            )


if __name__ == "__main__":
    main()
