"""hmmseg_tokens."""

import sqlite3

import pytest


def test_tokens_have_terms_byte_offsets_types_and_positions(db):
    assert db.execute("SELECT * FROM hmmseg_tokens('我们学ＳＱＬ，2024')").fetchall() == [
        ("我们", 0, 6, "<IDEOGRAPHIC>", 0, "我们"),
        ("学", 6, 9, "<IDEOGRAPHIC>", 1, "学"),
        ("sql", 9, 18, "<ALPHANUM>", 2, "ＳＱＬ"),
        ("2024", 21, 25, "<NUM>", 4, "2024"),
    ]


def test_options_and_dictionaries(db):
    sql = "SELECT token FROM hmmseg_tokens(?, ?)"
    assert db.column(sql, "的雲棲", "mode chars stop_words '的 了'") == ["云", "栖"]
    db.use_words("云栖网盘")
    assert db.column(sql, "云栖网盘", None) == ["云栖网盘"]
    db.store("dict", "my words", "云栖网")
    assert db.column(sql, "云栖网盘", "dict 'my words'") == ["云栖网", "盘"]


def test_a_join_over_rows(db):
    db.execute("CREATE TABLE notes(body)")
    db.execute("INSERT INTO notes VALUES ('a b'), (NULL), (''), ('b c')")
    sql = "SELECT token, count(*) FROM notes, hmmseg_tokens(body) GROUP BY token"
    assert db.execute(sql).fetchall() == [("a", 1), ("b", 2), ("c", 1)]


def test_offsets_in_a_long_text(db):
    sql = "SELECT count(*), max(end_offset), max(position) FROM hmmseg_tokens(?, 'mode chars')"
    assert db.execute(sql, ("字" * 100000,)).fetchall() == [(100000, 300000, 99999)]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("hmmseg_tokens", "takes a text"),
        ("hmmseg_tokens('a', 'mode letters')", "letters"),
        ("hmmseg_tokens('a', 'dict absent')", "no dict named 'absent'"),
    ],
)
def test_bad_arguments(db, source, message):
    with pytest.raises(sqlite3.OperationalError, match=message):
        db.execute(f"SELECT * FROM {source}")
