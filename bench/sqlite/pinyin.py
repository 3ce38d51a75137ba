"""How often pinyin finds its document, and how fast on 100,000 short rows."""

import random
from pathlib import Path

from support import clauses, connect, index_size, latency, make_table, parser, print_row

FINDS = "SELECT 1 FROM t(hmmseg_query(?, 'pinyin')) WHERE rowid = ?"
BEST = "SELECT rowid FROM t(hmmseg_query(?, 'pinyin')) ORDER BY bm25(t) LIMIT 10"


def main() -> None:
    options = parser(__doc__)
    options.add_argument("sample", type=Path, help="the output of bench/pinyin/sample.py")
    options.add_argument("--words", type=int, default=10_000, help="for which to count misses")
    arguments = options.parse_args()
    lines = arguments.sample.read_text("utf-8").rstrip("\n").split("\n")
    _, spellings, initials, documents = zip(*(line.split("\t", 3) for line in lines))
    rows = random.Random(1).sample(clauses(arguments.data), 100_000)
    size = sum(len(row.encode()) for row in rows)

    print_row("tokenize", "found", "index / text", "pinyin, ms", "initials, ms")
    for tokenize in ("hmmseg", "hmmseg pinyin_initials true"):
        db = connect()
        make_table(db, "t", tokenize, documents)
        asked = list(enumerate(spellings[: arguments.words]))
        found = sum(len(db.execute(FINDS, (text, rowid)).fetchall()) for rowid, text in asked)
        db = connect()
        make_table(db, "t", tokenize, rows)
        print_row(
            tokenize,
            f"{found} of {len(asked)}",
            f"{index_size(db, 't') / size:.2f}",
            latency(db, BEST, spellings[:300]),
            latency(db, BEST, initials[: 300 if "initials" in tokenize else 10]),
        )


if __name__ == "__main__":
    main()
