"""One process with two copies of SQLite. HMMSEG_OTHER_SQLITE is the path of the second."""

import ctypes
import os
import sqlite3

from sqlite_support import EXTENSION


def test_each_connection_is_served_by_its_own_sqlite(db):
    other = ctypes.CDLL(os.environ["HMMSEG_OTHER_SQLITE"], os.RTLD_DEEPBIND)
    other.sqlite3_libversion.restype = ctypes.c_char_p
    assert other.sqlite3_libversion().decode() != sqlite3.sqlite_version
    handle = ctypes.c_void_p()
    assert other.sqlite3_open(b":memory:", ctypes.byref(handle)) == 0
    other.sqlite3_enable_load_extension(handle, 1)
    assert other.sqlite3_load_extension(handle, EXTENSION.encode(), None, None) == 0
    rows = []

    @ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(ctypes.c_char_p))
    def take_row(_context, _count, values):
        rows.append(values[0].decode())
        return 0

    for sql in (
        "CREATE VIRTUAL TABLE t USING fts5(body, tokenize='hmmseg mode words')",
        "INSERT INTO t VALUES ('你好，世界')",
        "SELECT hmmseg_highlight(t, 0, '[', ']') FROM t(hmmseg_query('世界'))",
        "SELECT token FROM hmmseg_tokens('Hello')",
    ):
        assert other.sqlite3_exec(handle, sql.encode(), take_row, None, None) == 0
        rows += db.column(sql)
    assert rows == ["你好，[世界]"] * 2 + ["hello"] * 2
    assert other.sqlite3_close(handle) == 0
