#!/usr/bin/env python3
"""Indexes the text files under a folder in SQLite FTS5, and shows the best hits for a query."""

import argparse
import codecs
import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path

SEARCH = """
    SELECT path, hmmseg_snippet(files, 1, :open, :close, '…', 48) FROM files
    WHERE files MATCH hmmseg_query(:query, :flags) ORDER BY hmmseg_rank(files) LIMIT 10
"""


def printable(text: str) -> str:
    """The text without what could steer a terminal."""
    # In an ASCII locale, the UTF-8 of arguments and file names arrives undecoded.
    text = text.encode(errors="surrogateescape").decode(errors="replace")
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ufeff]", " ", text)


def warn(message: object) -> None:
    print(printable(str(message)), file=sys.stderr)


def read_files(folder: Path, encoding: str) -> Iterator[tuple[str, str]]:
    """Gives the name and text of each file that is not hidden, and names those it cannot read."""
    for parent, folders, names in os.walk(folder, onerror=warn):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            try:
                if path.is_file():
                    text = path.read_text(encoding=encoding)
                    yield printable(str(path.relative_to(folder))), printable(text)
            except UnicodeDecodeError as error:
                line = error.object.count(b"\n", 0, error.start) + 1
                warn(f"{path}:{line}: skipped, since it is not {encoding}; see --encoding")
            except (OSError, UnicodeError) as error:
                warn(f"{path}: skipped: {error}")


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    build = Path(__file__).resolve().parents[2] / "build"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("query", type=printable)
    parser.add_argument("--encoding", default="utf-8", help="of the files, such as gb18030")
    parser.add_argument("--extension", default=str(build / "lib/hmmseg_sqlite"))
    arguments = parser.parse_args()
    try:
        codecs.lookup(arguments.encoding)
    except LookupError as error:
        parser.error(str(error))
    if not arguments.folder.is_dir():
        parser.error(f"{arguments.folder}: not a folder")

    # An empty name gives a temporary database. An app would keep its own.
    db = sqlite3.connect("")
    db.enable_load_extension(True)
    db.load_extension(arguments.extension)
    db.enable_load_extension(False)
    db.execute("CREATE VIRTUAL TABLE files USING fts5(path UNINDEXED, body, tokenize='hmmseg')")
    with db:
        files = read_files(arguments.folder, arguments.encoding)
        count = db.executemany("INSERT INTO files VALUES (?, ?)", files).rowcount
    print(f"Files indexed: {count}. Query: {arguments.query}")

    start, end = ("\x1b[1;31m", "\x1b[0m") if sys.stdout.isatty() else ("[", "]")
    values = {"query": arguments.query, "open": start, "close": end}
    hits = db.execute(SEARCH, {**values, "flags": ""}).fetchall()
    if not hits:
        hits = db.execute(SEARCH, {**values, "flags": "any pinyin"}).fetchall()
        print("No file has every word." + (" The nearest are:" if hits else ""))
    for number, (path, snippet) in enumerate(hits, 1):
        print(f"{number}. {path}\n   {' '.join(snippet.split())}")


if __name__ == "__main__":
    main()
