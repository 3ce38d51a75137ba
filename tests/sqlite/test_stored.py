"""Databases that earlier releases made with tests/data/stored/fts5.sql."""

import re
import shutil
import sqlite3

import pytest
from sqlite_support import ROOT, connect

CHARS_TABLES = ["chars", "external", "contentless", "stemmed", "initials", "unfolded"]


@pytest.fixture(params=["0.1.0"])
def db(request, tmp_path):
    stored = ROOT / f"tests/data/stored/fts5-{request.param}.db"
    return connect(shutil.copy(stored, tmp_path))


def find(db, table, text, flags=""):
    return db.column(f"SELECT rowid FROM {table}(hmmseg_query(?, ?))", text, flags)


def terms_in(db, table):
    db.execute(f"CREATE VIRTUAL TABLE temp.vocabulary USING fts5vocab(main, {table}, row)")
    return db.column("SELECT term FROM vocabulary")


@pytest.mark.parametrize("table", CHARS_TABLES)
def test_a_chars_table_is_searched_and_changed_without_a_rebuild(db, table):
    rows = db.execute("SELECT rowid, body FROM source").fetchall()
    for rowid, body in rows:
        assert find(db, table, body) == find(db, table, body, "phrase") == [rowid]
    assert find(db, table, "chongqing", "pinyin") == [2]
    assert find(db, table, "yqwp", "pinyin") == [1]
    db.execute(f"INSERT INTO {table}({table}, rank) VALUES ('integrity-check', 1)")

    if table in ("external", "contentless"):
        db.executemany(f"INSERT INTO {table}({table}, rowid, body) VALUES ('delete', ?, ?)", rows)
    else:
        db.execute(f"DELETE FROM {table}")
    db.execute(f"INSERT INTO {table}(rowid, body) VALUES (9, 'new')")
    assert terms_in(db, table) == ["new"]


def test_a_words_table_is_searched_without_a_rebuild(db):
    sql = "SELECT hmmseg_highlight(words, 0, '[', ']') FROM words('wifi')"
    assert db.value(sql).startswith("[ＷｉＦｉ]、Café")
    assert find(db, "words", "云栖网盘", "dict terms") == [1]
    assert db.column("SELECT body FROM words") == db.column("SELECT body FROM source")


def test_a_words_table_gets_no_ghost_rows_whatever_the_model_is_now(db):
    try:
        db.execute("DELETE FROM words")
    except sqlite3.OperationalError as refusal:
        assert "another version of hmmseg" in str(refusal)
        db.execute(re.search("INSERT INTO .*?;", str(refusal))[0])
        db.execute("DELETE FROM words")
    assert terms_in(db, "words") == []
    db.execute("INSERT INTO words(words, rank) VALUES ('integrity-check', 1)")
