"""tokenize='hmmseg mode words', its stored files, and the stamp that keeps ghost rows out."""

import re
import sqlite3
import subprocess

import pytest
from sqlite_support import BUILD, SAMPLES, connect

WITH_DICTIONARY = "hmmseg mode words dict terms"
ROWS = ["我们用云栖网盘存照片", "云栖网盘满了"]
STAMP = "(SELECT id FROM t_data WHERE CAST(block AS TEXT) LIKE 'hmmseg %')"


def edit_dictionary(db):
    db.store("dict", "terms", "云栖\n网盘")


def upgrade_library(db):
    """Leaves the table as a release with another model would have made it."""
    changed = db.execute(f"UPDATE t_data SET block = CAST('hmmseg 1' AS BLOB) WHERE id = {STAMP}")
    assert changed.rowcount == 1


@pytest.fixture
def db(db):
    db.store("dict", "terms", "云栖网盘")
    return db


@pytest.mark.parametrize("detail", ["full", "column", "none"])
def test_whole_words_are_found_and_counted(db, detail):
    db.create(*ROWS, "Hello，世界", tokenize=WITH_DICTIONARY, options=f", detail={detail}")
    assert {"云栖网盘", "照片", "hello", "世界"} <= db.terms()
    assert all(term.isalpha() for term in db.terms())
    assert db.match("云栖网盘") == [1, 2]
    assert db.match("栖") == []
    assert db.search("云栖网盘 照片", "dict terms") == [1]
    assert db.search("照", "prefix") == [1]
    assert db.search("世界的照片", "any") == [1, 3]
    assert db.marked("HELLO") == ["[Hello]，世界"]
    db.check()


@pytest.mark.parametrize("detail", ["full", "none"])
def test_each_sentence_finds_its_document(db, detail):
    db.create(*SAMPLES, tokenize="hmmseg mode words", options=f", detail={detail}")
    for rowid, text in enumerate(SAMPLES, 1):
        for line in text.split("\n\n"):
            assert rowid in db.search(line)


@pytest.mark.parametrize("change", [edit_dictionary, upgrade_library])
@pytest.mark.parametrize("in_transaction", [False, True])
@pytest.mark.parametrize(
    "write",
    [
        "INSERT INTO t VALUES ('新的一行')",
        "INSERT INTO t SELECT '新的一行' UNION SELECT ''",
        "INSERT OR FAIL INTO t VALUES ('新的一行')",
        "REPLACE INTO t(rowid, body) VALUES (1, '')",
        "UPDATE t SET body = '改过了' WHERE rowid = 1",
        "DELETE FROM t WHERE rowid = 1",
        "DELETE FROM t",
    ],
)
def test_after_a_change_writes_are_refused_until_the_rebuild(db, change, in_transaction, write):
    db.create(*ROWS, tokenize=WITH_DICTIONARY)
    change(db)
    if in_transaction:
        db.execute("BEGIN")
    with pytest.raises(sqlite3.OperationalError, match="was indexed with") as refusal:
        db.execute(write)
    db.commit()
    assert db.column("SELECT body FROM t") == db.match("云栖网盘", "body") == ROWS
    assert db.match("照片", "highlight(t, 0, '[', ']')") == ["我们用云栖网盘存[照片]"]
    if change is edit_dictionary:
        db.check()
    db.execute(re.search("INSERT INTO .*?;", str(refusal.value))[0])
    db.execute(write)
    db.check()


@pytest.mark.parametrize("content", ["source", ""])
def test_tables_without_their_own_content_are_guarded(db, content):
    db.execute("CREATE TABLE source AS SELECT ? AS body", ROWS[:1])
    db.create(ROWS[0], tokenize=WITH_DICTIONARY, options=f", content='{content}'")
    edit_dictionary(db)
    with pytest.raises(sqlite3.OperationalError, match="'rebuild'.*'delete-all'"):
        db.execute("INSERT INTO t(t, rowid, body) VALUES ('delete', 1, ?)", ROWS[:1])
    assert db.match("云栖网盘") == [1]
    db.execute("INSERT INTO t(t) VALUES ('delete-all')")
    db.execute("INSERT INTO t(rowid, body) VALUES (1, ?)", ROWS[:1])
    assert db.match("网盘") == [1]
    db.check()


def test_a_refusal_reaches_a_write_through_a_trigger(db):
    db.create(ROWS[0], tokenize=WITH_DICTIONARY)
    db.executescript("""CREATE TABLE notes(body); CREATE TRIGGER added AFTER INSERT ON notes
                        BEGIN INSERT INTO t VALUES (new.body); END""")
    edit_dictionary(db)
    with pytest.raises(sqlite3.OperationalError, match="rebuild"):
        db.execute("INSERT INTO notes VALUES ('新的一行')")
    assert db.column("SELECT body FROM notes") == []


def test_other_connections_follow_edits_and_rebuilds(tmp_path):
    first, second = connect(tmp_path / "db"), connect(tmp_path / "db")
    first.store("dict", "terms", "云栖网盘")
    first.create(ROWS[0], tokenize=WITH_DICTIONARY)
    second.execute("INSERT INTO t VALUES (?)", ROWS[1:])
    edit_dictionary(first)
    with pytest.raises(sqlite3.OperationalError, match="rebuild"):
        second.execute("DELETE FROM t WHERE rowid = 1")
    first.execute("INSERT INTO t(t) VALUES ('rebuild')")
    second.execute("DELETE FROM t WHERE rowid = 1")
    assert second.match("网盘") == [2]
    first.check()


def test_undoing_an_edit_or_a_rebuild_restores_the_table(db):
    db.create(*ROWS, tokenize=WITH_DICTIONARY)
    db.execute("BEGIN")
    edit_dictionary(db)
    db.execute("INSERT INTO t(t) VALUES ('rebuild')")
    db.execute("ROLLBACK")
    db.execute("DELETE FROM t WHERE rowid = 1")
    edit_dictionary(db)
    db.store("dict", "terms", "云栖网盘")
    db.execute("DELETE FROM t WHERE rowid = 2")
    assert db.terms() == set()


def test_the_stamp_outlives_maintenance(tmp_path):
    db = connect(tmp_path / "db")
    db.store("dict", "terms", "云栖网盘")
    db.create(*ROWS, tokenize=WITH_DICTIONARY)
    db.executescript("INSERT INTO t(t) VALUES ('optimize'); VACUUM; ALTER TABLE t RENAME TO u")
    db.execute("INSERT INTO u VALUES ('第三行')")
    edit_dictionary(db)
    with pytest.raises(sqlite3.OperationalError, match='INSERT INTO "u"'):
        db.execute("DELETE FROM u")
    db.execute("DROP TABLE u")


def test_each_table_has_its_own_stamp_and_its_own_database_s_files(db):
    db.execute("ATTACH ':memory:' AS other")
    db.execute("SELECT hmmseg_store('dict', 'terms', '网盘存', 'other')")
    for table in ('"a ""b"', "t", "other.t"):
        db.execute(f"CREATE VIRTUAL TABLE {table} USING fts5(body, tokenize='{WITH_DICTIONARY}')")
        db.execute(f"INSERT INTO {table} VALUES (?)", ROWS[:1])
    assert db.column("SELECT rowid FROM other.t('网盘存')") == [1]
    edit_dictionary(db)
    db.execute("INSERT INTO t(t) VALUES ('rebuild')")
    db.execute("DELETE FROM t")
    db.execute("DELETE FROM other.t")
    with pytest.raises(sqlite3.OperationalError, match="rebuild") as refusal:
        db.execute('DELETE FROM "a ""b"')
    db.execute(re.search("INSERT INTO .*?;", str(refusal.value))[0])


@pytest.mark.parametrize(
    ("name", "using"),
    [
        ("t", "using\tFTS5 "),
        ("[t (]", "/* ; ( */ USING -- it's (\n 'fts5'"),
        ("`表;`", 'USING"fts5"/**/'),
    ],
)
def test_a_table_is_guarded_however_it_was_declared(tmp_path, name, using):
    db = connect(tmp_path / "db")
    db.store("dict", "terms", "云栖网盘")
    for table in ("an_unused_one", name):
        db.execute(f"CREATE VIRTUAL TABLE {table} {using}(body, tokenize='{WITH_DICTIONARY}')")
    db = connect(tmp_path / "db")
    db.execute(f"INSERT INTO {name} VALUES (?)", ROWS[:1])
    edit_dictionary(db)
    with pytest.raises(sqlite3.OperationalError, match="rebuild"):
        db.execute(f"DELETE FROM {name}")


def test_porter_on_words_is_guarded(db):
    db.create("running 云栖网盘", tokenize="porter " + WITH_DICTIONARY)
    assert db.match("runs 云栖网盘") == [1]
    edit_dictionary(db)
    with pytest.raises(sqlite3.OperationalError, match="rebuild"):
        db.execute("DELETE FROM t")


def test_rows_stay_readable_without_the_stored_files(db):
    db.create(*ROWS, tokenize=WITH_DICTIONARY)
    db.execute("DROP TABLE hmmseg_files")
    assert db.match("云栖网盘") == [1, 2]
    with pytest.raises(sqlite3.OperationalError, match="hmmseg_files|hmmseg_store"):
        db.execute("DELETE FROM t")


@pytest.mark.parametrize("data", ["我们\n照片\n", "\ufeff我们\r\n\r\n照片\u3000\r\n".encode()])
def test_a_stop_list(db, data):
    db.store("stop_list", "stops", data)
    db.create(ROWS[0], tokenize=WITH_DICTIONARY + " stop_list stops")
    assert not {"我们", "照片"} & db.terms()
    assert db.search("我们 云栖网盘", "dict terms") == [1]


def test_a_model(db, tmp_path):
    (tmp_path / "corpus").write_text("甲乙丙 丁戊\n丁戊 甲乙丙\n" * 20, "utf-8")
    train = [BUILD / "bin/hmmseg", "train", "--no-builtin-lexicon", "corpus", "--output", "model"]
    subprocess.run(train, cwd=tmp_path, check=True, capture_output=True)
    db.store("model", "mine", (tmp_path / "model").read_bytes())
    db.create("丁戊甲乙丙", tokenize="hmmseg mode words model mine")
    assert db.terms() == {"甲乙丙", "丁戊"}
    assert db.search("甲乙丙丁戊", "model mine") == [1]


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        ("dict", "好词\n".encode() + "坏词".encode("gbk"), "mine:2: "),
        ("stop_list", "的\n".encode() + "我们".encode("gbk"), ":2: .*UTF-8"),
        ("stop_list", "the".encode("utf-16"), "mine.*UTF-8"),
        ("model", b"not a model", "mine"),
        ("dict", None, "was the file found"),
        ("thesaurus", "", "the kinds are"),
    ],
)
def test_a_bad_file_is_not_stored(db, kind, data, message):
    with pytest.raises(sqlite3.OperationalError, match=message):
        db.store(kind, "mine", data)
    assert db.column("SELECT name FROM hmmseg_files") == ["terms"]
