"""The pinyin flag of hmmseg_query."""

import sqlite3

import pytest
from sqlite_support import connect

pytestmark = pytest.mark.parametrize("tokenize", ["hmmseg", "hmmseg pinyin_initials true"])


@pytest.mark.parametrize(
    ("query", "marked"),
    [
        *[(form, "我住在[北京]。") for form in ("beijing", "bei jing", "BeiJing", "běijīng")],
        *[(form, "我住在[北京]。") for form in ("beij", "北jing", "北京")],
        ("xi'an", "去[西安]玩"),
        ("xian", "去[西安]玩"),
        ("xian", "你[先]走"),
        ("lvse", "[绿色]食品"),
        ("lüse", "[绿色]食品"),
        ("bjdx", "考上[北京大学]了"),
        ("zhangsan", "联系人[张三]"),
        ("change", "[嫦娥]奔月"),
        ("change", "the [change] log"),
        ("kuaiji", "她是[会计]"),
        ("chongqing", "[重慶]火鍋"),
        ("yinhang", "去[银行]取款"),
        ("shoudu", "[首都]机场"),
        ("kuaiji 2024 报表", "[2024]年的[报表]由[会计]保管"),
    ],
)
def test_pinyin_finds_and_marks_its_characters(db, tokenize, query, marked):
    db.create(marked.replace("[", "").replace("]", ""), "无关", tokenize=tokenize)
    assert db.marked(query, "pinyin") == [marked]
    db.check()


def test_only_pinyin_matches_by_sound(db, tokenize):
    db.create("这条公式", "北，京", tokenize=tokenize)
    assert db.search("gongshi", "pinyin") == [1]
    assert db.search("gongshi") == db.search("攻势", "pinyin") == []
    assert db.search("beijing", "pinyin") == db.search("gongshi beijing", "pinyin") == []


def test_the_flag_loses_no_match(db, tokenize):
    db.create("can you change the menu", tokenize=tokenize)
    for query in ("you can", "menu change", "the men"):
        assert db.search(query, "pinyin prefix") == [1]


def test_with_other_flags(db, tokenize):
    db.create("北京大学", "大学在北京", "香港", tokenize=tokenize)
    assert db.search("beijing daxue", "pinyin") == [1, 2]
    assert db.search("beijing daxue", "pinyin phrase") == [1]
    assert db.search("daxue xianggang", "pinyin any") == [1, 2, 3]
    for size in range(1, len("xianggang") + 1):
        assert 3 in db.search("xianggang"[:size], "pinyin prefix")


@pytest.mark.parametrize("by", ["rank", "hmmseg_rank(t)"])
def test_a_common_word_ranks_above_a_chance_run(db, tokenize, by):
    db.create("杯，井", "一杯井水", "我们明天一起去北京", *["无关"] * 5, tokenize=tokenize)
    assert db.ranked("beijing", "pinyin", by) == ["我们明天一起去北京", "一杯井水"]


@pytest.mark.parametrize(("syllable", "text"), [("xian", "西安"), ("z", "中"), ("shi ", "是")])
def test_long_ambiguous_input_still_matches(db, tokenize, syllable, text):
    db.create(text * 500, "无关", tokenize=tokenize)
    assert db.search(syllable * 500, "pinyin") == [1]


@pytest.mark.parametrize("journal", ["memory", "delete", "wal"])
def test_characters_are_found_as_soon_as_the_table_has_them(tmp_path, tokenize, journal):
    path = ":memory:" if journal == "memory" else tmp_path / "db"
    db = connect(path)
    db.execute(f"PRAGMA journal_mode = {journal}")
    db.create("无关", "陂旌", tokenize=tokenize)
    other = db if journal == "memory" else connect(path)
    for sql, connection, rows in [
        ("BEGIN", db, None),
        ("DELETE FROM t WHERE rowid = 2", db, []),
        ("ROLLBACK", db, [2]),
        ("INSERT INTO t VALUES ('鹎鲸')", db, [2, 3]),
        ("INSERT INTO t VALUES ('蓓婧')", other, [2, 3, 4]),
        ("BEGIN", db, [2, 3, 4]),
        ("INSERT INTO t VALUES ('钡腈')", db, [2, 3, 4, 5]),
        ("INSERT INTO t VALUES ('狈胫')", db, [2, 3, 4, 5, 6]),
        ("COMMIT", db, [2, 3, 4, 5, 6]),
    ]:
        connection.execute(sql)
        if rows is not None:
            assert db.search("beijing", "pinyin") == db.search("bj", "pinyin") == rows, sql
    db.check()


def test_inside_a_write_and_in_a_renamed_or_attached_table(db, tokenize):
    db.create("蓓婧", "钡腈", "无关", tokenize=tokenize)
    db.execute("UPDATE t SET body = '狈胫' WHERE t MATCH hmmseg_query('beijing', 'pinyin')")
    assert db.marked("beijing", "pinyin") == ["[狈胫]"] * 2
    db.executescript(f"""ALTER TABLE t RENAME TO u; ATTACH ':memory:' AS other;
        CREATE VIRTUAL TABLE other.u USING fts5(body, tokenize='{tokenize}');
        INSERT INTO other.u VALUES ('鹎鲸')""")
    for table, rows in (("other.u", ["鹎鲸"]), ("main.u", ["狈胫"] * 2)):
        assert db.column(f"SELECT body FROM {table}(hmmseg_query('beijing', 'pinyin'))") == rows


def test_under_an_authorizer_that_hides_the_schema(db, tokenize):
    db.create("蓓婧", tokenize=tokenize)
    db.set_authorizer(
        lambda _, name, *__: sqlite3.SQLITE_DENY if name == "sqlite_master" else sqlite3.SQLITE_OK
    )
    assert db.search("beijing", "pinyin") == [1]
