"""Databases from strangers, crashes, threads, and what the library shows and needs."""

import os
import random
import re
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlite_support import EXTENSION, SAMPLES, connect


@pytest.mark.parametrize("kind", ["dict", "model", "stop_list"])
def test_a_schema_cannot_name_a_local_file_or_a_pipe(db, tmp_path, kind):
    (tmp_path / "private").write_text("私密词语", "utf-8")
    os.mkfifo(tmp_path / "pipe")
    for path in tmp_path.iterdir():
        db.create(tokenize=f"hmmseg mode words {kind} '{path}'")
        assert db.match("私密词语") == []
        with pytest.raises(sqlite3.OperationalError, match="opens no files"):
            db.execute("INSERT INTO t VALUES ('私密词语')")
        with pytest.raises(sqlite3.OperationalError, match="opens no files"):
            db.query("私密词语", f"{kind} '{path}'")
        db.execute("DROP TABLE t")


def test_a_view_does_not_pass_for_the_stored_files(db):
    db.execute("CREATE VIEW hmmseg_files(kind, name, version, data) AS SELECT 'dict', 'a', 1, 'b'")
    with pytest.raises(sqlite3.OperationalError, match="no dict named"):
        db.query("你好", "dict a")


def test_a_virtual_table_does_not_pass_for_the_stored_files(tmp_path):
    connect(tmp_path / "db").execute(
        "CREATE VIRTUAL TABLE hmmseg_files USING fts5(kind, name, version, data)"
    )
    with pytest.raises(sqlite3.OperationalError, match="hmmseg_files"):
        connect(tmp_path / "db").query("你好", "dict a")


@pytest.mark.parametrize(
    "declarations",
    [
        ["a USING rtree(id, hmmseg, y)"],
        ["a /* USING fts5( */ USING rtree(id, hmmseg, y)"],
        ["a -- USING fts5(\n USING rtree(id, hmmseg, y)"],
        ["a USING rtree(id, x, y)", "IF NOT EXISTS a USING fts5(hmmseg)"],
    ],
)
def test_a_write_starts_no_other_module_s_table(tmp_path, declarations):
    db = connect(tmp_path / "db")
    db.create(tokenize="hmmseg mode words")
    db.execute("CREATE VIRTUAL TABLE a USING rtree(id, x, y)")
    db.execute("PRAGMA writable_schema = ON")
    db.execute("DELETE FROM sqlite_master WHERE name = 'a'")
    db.executemany(
        "INSERT INTO sqlite_master VALUES ('table', 'a', 'a', 0, 'CREATE VIRTUAL TABLE ' || ?)",
        zip(declarations),
    )
    db = connect(tmp_path / "db")
    statements = []
    db.set_trace_callback(statements.append)
    db.execute("INSERT INTO t VALUES ('你好')")
    assert db.match("你好") == [1]
    assert not any("a_node" in sql for sql in statements)
    db.execute("SELECT * FROM a")
    assert any("a_node" in sql for sql in statements)


@pytest.mark.parametrize(
    "call", ["hmmseg_dictionary('词')", "hmmseg_store('dict', 'a', '词')", "hmmseg_last_error()"]
)
def test_a_view_cannot_reach_the_connection_s_state(db, call):
    db.execute(f"CREATE VIEW v AS SELECT {call}")
    with pytest.raises(sqlite3.OperationalError, match="unsafe use"):
        db.execute("SELECT * FROM v")


def test_the_pure_functions_work_in_a_schema_that_is_not_trusted(db):
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("CREATE VIEW v AS SELECT hmmseg_query(token) FROM hmmseg_tokens('Hello')")
    assert db.column("SELECT * FROM v") == ['"hello"']


def write_at_random(db, generator):
    text = "".join(generator.sample(generator.choice(SAMPLES).split("，"), 2))
    rowid = generator.randrange(40)
    if generator.random() < 0.05:
        start = generator.randrange(20)
        db.store("dict", "terms", re.sub(r"\W", "", SAMPLES[0])[start : start + 3])
    sql = generator.choice(
        [
            "REPLACE INTO {}(rowid, body) VALUES (:rowid, :text)",
            "UPDATE {} SET body = :text WHERE rowid = :rowid",
            "DELETE FROM {} WHERE rowid = :rowid",
        ]
    )
    db.execute("BEGIN")
    try:
        for table in ("t", "words"):
            db.execute(sql.format(table), {"rowid": rowid, "text": text})
    except sqlite3.OperationalError as refusal:
        assert not db.in_transaction
        if generator.random() < 0.5:
            db.execute(re.search("INSERT INTO .*?;", str(refusal))[0])
    db.commit()


def write_until_killed(path, seed):
    db = connect(path)
    db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = 1")
    generator = random.Random(seed)
    for _ in range(150):
        write_at_random(db, generator)
    print(flush=True)
    while True:
        write_at_random(db, generator)


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_random_writes_edits_and_kills_leave_sound_tables(tmp_path, journal):
    db = connect(tmp_path / "db")
    db.execute(f"PRAGMA journal_mode = {journal}")
    db.store("dict", "terms", "")
    db.create()
    db.execute(
        "CREATE VIRTUAL TABLE words USING fts5(body, tokenize='hmmseg mode words dict terms')"
    )
    db.close()
    for seed in range(4):
        code = (
            f"import test_safety; test_safety.write_until_killed({str(tmp_path / 'db')!r}, {seed})"
        )
        command = [sys.executable, "-c", code]
        with subprocess.Popen(command, cwd=Path(__file__).parent, stdout=subprocess.PIPE) as writer:
            writer.stdout.readline()
            time.sleep(0.02 * seed)
            writer.kill()
        assert writer.returncode == -signal.SIGKILL
        db = connect(tmp_path / "db")
        db.check()
        db.execute("INSERT INTO words(words, rank) VALUES ('integrity-check', 1)")
        assert db.column("SELECT body FROM t") == db.column("SELECT body FROM words") != []
        db.close()


def test_connections_on_several_threads():
    def work(_):
        db = connect()
        db.create(*SAMPLES * 20)
        return db.ranked("传统和服 jingdu", "any pinyin"), db.marked("服务")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(8))) == [work(0)] * 8


def test_loading_twice_keeps_the_connection_s_state(db):
    db.use_words("云栖网盘")
    db.load_extension(EXTENSION)
    assert db.query("云栖网盘") == '"云栖网盘"'


def test_the_library_shows_only_its_entry_points_and_needs_only_the_runtimes():
    def output(*command):
        return subprocess.check_output([*command, EXTENSION + ".so"], text=True)

    symbols = output("nm", "--dynamic", "--defined-only", "--just-symbols").split()
    assert symbols == ["sqlite3_extension_init", "sqlite3_hmmseg_init"]
    needed = set(re.findall(r"NEEDED\s+(lib.*?)\.so", output("objdump", "--private-headers")))
    assert "libc" in needed
    assert needed <= {"libc", "libm", "libdl", "libpthread", "libstdc++", "libgcc_s"}
