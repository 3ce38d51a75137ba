"""Connections and tables for the tests of the extension."""

import os
import sqlite3
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HMMSEG_BUILD", ROOT / "build"))
EXTENSION = str(BUILD / "lib" / "hmmseg_sqlite")
SAMPLES = [path.read_text("utf-8") for path in sorted((ROOT / "examples/samples").iterdir())]


class Database(sqlite3.Connection):
    """Its methods work on the table `t`, whose first column is `body`."""

    def column(self, sql, *values):
        return [row[0] for row in self.execute(sql, values)]

    def value(self, sql, *values):
        (value,) = self.column(sql, *values)
        return value

    def create(self, *rows, tokenize="hmmseg", options=""):
        self.execute(f'CREATE VIRTUAL TABLE t USING fts5(body, tokenize="{tokenize}"{options})')
        self.executemany("INSERT INTO t(rowid, body) VALUES (?, ?)", enumerate(rows, 1))

    def match(self, expression, select="rowid"):
        return self.column(f"SELECT {select} FROM t(?) ORDER BY rowid", expression)

    def query(self, text, flags=""):
        return self.value("SELECT hmmseg_query(?, ?)", text, flags)

    def search(self, text, flags="", select="rowid"):
        return self.match(self.query(text, flags), select)

    def marked(self, text, flags=""):
        return self.search(text, flags, "hmmseg_highlight(t, 0, '[', ']')")

    def ranked(self, text, flags="", by="hmmseg_rank(t)"):
        return self.column(f"SELECT body FROM t(?) ORDER BY {by}", self.query(text, flags))

    def store(self, kind, name, data):
        self.execute("SELECT hmmseg_store(?, ?, ?)", (kind, name, data))

    def use_words(self, words):
        """Settles how a text is cut, whatever the model thinks."""
        self.execute("SELECT hmmseg_dictionary(?)", ("\n".join(words.split()),))

    def terms(self):
        self.execute("CREATE VIRTUAL TABLE IF NOT EXISTS temp.v USING fts5vocab(main, t, row)")
        return set(self.column("SELECT term FROM v"))

    def check(self):
        self.execute("INSERT INTO t(t, rank) VALUES ('integrity-check', 1)")
        assert self.column("PRAGMA integrity_check") == ["ok"]


def connect(path=":memory:", **options):
    db = sqlite3.connect(path, isolation_level=None, factory=Database, **options)
    db.enable_load_extension(True)
    db.load_extension(EXTENSION)
    return db


def phrase(text):
    return '"' + text.replace('"', '""') + '"'
