import sqlite3

import apsw
import hmmseg
import pytest


@pytest.mark.parametrize("connect", [sqlite3.connect, apsw.Connection])
def test_a_connection_can_search_and_then_load_nothing_else(connect):
    # Closing the first connection unloads the file that this process also has as a module.
    for _ in range(2):
        db = connect(":memory:")
        hmmseg.load_sqlite(db)
        db.execute("CREATE VIRTUAL TABLE notes USING fts5(body, tokenize='hmmseg')")
        db.execute("INSERT INTO notes VALUES ('周末有一场音乐会'), ('图书馆照常开放')")
        search = "SELECT highlight(notes, 0, '[', ']') FROM notes(hmmseg_query(?))"
        assert list(db.execute(search, ("音乐",))) == [("周末有一场[音乐]会",)]
        with pytest.raises((sqlite3.Error, apsw.Error), match="not authorized"):
            list(db.execute("SELECT load_extension(?)", (hmmseg.sqlite_extension_path(),)))
        db.close()
    assert hmmseg.cut("音乐") == ["音乐"]


def test_anything_else_is_refused():
    with pytest.raises(TypeError, match="connection, not str"):
        hmmseg.load_sqlite("notes.db")
