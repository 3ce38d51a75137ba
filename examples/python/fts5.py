"""Searches SQLite FTS5 with the extension that the package carries."""

import sqlite3

import hmmseg

db = sqlite3.connect(":memory:")
hmmseg.load_sqlite(db)
db.execute("CREATE VIRTUAL TABLE notes USING fts5(body, tokenize='hmmseg')")
db.execute("INSERT INTO notes VALUES ('周末有一场音乐会'), ('图书馆照常开放')")

search = """SELECT highlight(notes, 0, '[', ']') FROM notes
            WHERE notes MATCH hmmseg_query(?) ORDER BY rank"""
for (hit,) in db.execute(search, ["音乐"]):
    print(hit)
