"""Searches for random runs of whole units, and counts those that miss or are marked wrongly."""

import random
import sqlite3
import sys
from collections import Counter

from support import connect, make_table, parser, phrase, texts

OPEN, CLOSE = b"\x01", b"\x02"
UNITS = "SELECT start_offset, end_offset, token FROM hmmseg_tokens(?, 'mode chars')"


def is_marked_exactly(db: sqlite3.Connection, marked: str, start: int, end: int) -> bool:
    """Whether start to end is marked, and each mark starts and ends with the phrase's units."""
    first, *pieces = marked.encode().split(OPEN)
    text = marked.encode().replace(OPEN, b"").replace(CLOSE, b"")

    def terms(part: bytes) -> list[str]:
        return [term for _, _, term in db.execute(UNITS, (part,))]

    wanted = terms(text[start:end])
    offset, covered = len(first), False
    for piece in pieces:
        hit = piece.split(CLOSE)[0]
        found = terms(hit)
        if found[: len(wanted)] != wanted or found[-len(wanted) :] != wanted:
            return False
        # A longer mark is right only where occurrences touch, as those of 哈哈 do in 哈哈哈.
        if offset <= start and end <= offset + len(hit):
            covered = (offset, len(hit)) == (start, end - start) or len(found) > len(wanted)
        offset += len(piece) - len(CLOSE)
    return covered


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--count", type=int, default=100_000)
    arguments = options.parse_args()
    generator = random.Random(1)
    rows = [
        line.translate({1: " ", 2: " "})
        for lines in texts(arguments.data).values()
        for line in generator.sample(lines, 1000)
    ]
    db = connect()
    make_table(db, "t", "hmmseg", rows)
    faults: Counter[str] = Counter()
    done = 0
    while done < arguments.count:
        rowid = generator.randrange(len(rows))
        units = db.execute(UNITS, (rows[rowid],)).fetchall()
        # Units that come from one character cannot be typed apart.
        cuts = [i for i in range(len(units)) if i == 0 or units[i - 1][1] <= units[i][0]]
        cuts.append(len(units))
        for _ in range(min(10, len(cuts) - 1, arguments.count - done)):
            done += 1
            first = generator.randrange(len(cuts) - 1)
            after = min(first + generator.randint(1, 12), len(cuts) - 1)
            start, end = units[cuts[first]][0], units[cuts[after] - 1][1]
            text = rows[rowid].encode()[start:end].decode()
            marks = db.execute(
                "SELECT highlight(t, 0, char(1), char(2)), hmmseg_highlight(t, 0, char(1), char(2))"
                " FROM t(?) WHERE rowid = ?",
                (phrase(text), rowid),
            ).fetchone()
            sql = "SELECT 1 FROM t(hmmseg_query(?)) WHERE rowid = ?"
            for check, passed in {
                "phrase": marks,
                "hmmseg_query": db.execute(sql, (text, rowid)).fetchone(),
                "highlight": marks and is_marked_exactly(db, marks[0], start, end),
                "hmmseg_highlight": marks and is_marked_exactly(db, marks[1], start, end),
            }.items():
                faults[check] += not passed
                if not passed:
                    print(f"{check}: {text!r}", file=sys.stderr)
    print(f"SQLite {sqlite3.sqlite_version}, faults in {done} searches: {dict(faults)}")
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
