"""hmmseg_query."""

import random
import sqlite3

import pytest

FLAGS = ["", "any", "phrase", "prefix", "any prefix", "phrase prefix", "pinyin", "any pinyin"]


def test_every_word_is_required_in_any_order(db):
    db.create("北京的天气很好", "天气预报：北京", "北京欢迎你", "京北的气天")
    db.use_words("北京 天气")
    assert db.query("北京天气") == '"北京" "天气"'
    assert db.search("北京天气") == db.search(" 天气\u3000北京？") == [1, 2]


def test_any_ranks_words_above_their_characters(db):
    rows = ["北京的天气", "北京的冬季", "京城的北边", *["无关的内容"] * 9]
    db.create(*reversed(rows))
    db.use_words("北京 天气")
    assert db.ranked("北京天气", "any", "rank") == db.ranked("北京天气", "any") == rows[:3]


def test_any_rewards_the_order_of_the_words(db):
    rows = ["预报北京天气", "天气预报北京", *["无关的内容"] * 9]
    db.create(*reversed(rows))
    db.use_words("北京 天气")
    assert db.ranked("北京天气", "any", "rank") == rows[:2]


def test_phrase(db):
    db.create("北京天气", "天气北京", "北京，天气")
    assert db.search("北京天气", "phrase") == db.search("“北京 天气”", "PHRASE") == [1]


@pytest.mark.parametrize("flags", ["prefix", "phrase prefix", "any prefix"])
def test_prefix_finds_the_row_at_each_keystroke(db, flags):
    text = "安装 PostgreSQL 15.4，配置C++数据库"
    db.create(text)
    for size in range(1, len(text) + 1):
        assert db.search(text[:size], flags) == [1], text[:size]


def test_only_the_last_word_is_a_prefix(db):
    db.create("postgres server", "post server", "post serve")
    assert db.search("post serv", "prefix") == [2, 3]
    assert db.search("post serv") == db.search("serv post serv", "prefix") == []


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("cat OR dog", [3]),
        ("cat NOT dog", []),
        ("cat -dog", [3]),
        ("body:cat", []),
        ("{body}: cat", []),
        ("NEAR(cat dog)", []),
        ('"dog cat', [3]),
        ("ca*", []),
        ("^dog", [2, 3]),
        ("dog + cat)", [3]),
        ("dog\0cat", [3]),
        ("\x03cat\x02", [1, 3]),
    ],
)
def test_operators_are_only_text(db, text, rows):
    db.create("cat", "dog", "cat or dog")
    assert db.search(text) == rows


@pytest.mark.parametrize("flags", FLAGS)
@pytest.mark.parametrize("text", [None, "", " ", '"', "*", "。？", "\0", b"\xff"])
def test_text_without_words_finds_nothing(db, text, flags):
    db.create("你好。？")
    assert db.search(text, flags) == []


@pytest.mark.parametrize("tokenize", ["hmmseg", "hmmseg mode words"])
def test_no_text_is_a_syntax_error(db, tokenize):
    generator = random.Random(2)
    pieces = [*"\"'()*:^+-{},. \0\x02\x03中文x1", "AND", "OR", "NOT", "NEAR", "body", "xi", "an"]
    db.create("无关", tokenize=tokenize)
    for _ in range(300):
        text = "".join(generator.choices(pieces, k=generator.randrange(12)))
        for flags in FLAGS:
            assert db.search(text, flags) == []


def test_a_dictionary_decides_the_words(db):
    db.create("云栖网盘", "网盘，云栖")
    db.use_words("云栖 网盘")
    assert db.search("云栖网盘") == [1, 2]
    db.use_words("云栖网盘")
    assert db.search("云栖网盘") == [1]
    db.store("dict", "parts", "云栖\n网盘")
    assert db.search("云栖网盘", "dict parts") == [1, 2]
    db.store("dict", "parts", "云栖网盘")
    assert db.search("云栖网盘", "dict parts") == [1]


def test_an_expression_can_be_confined_to_a_column(db):
    db.execute("CREATE VIRTUAL TABLE t USING fts5(body, title, tokenize=hmmseg)")
    db.execute("INSERT INTO t VALUES ('北京天气', '无关'), ('无关', '北京天气')")
    for flags in FLAGS:
        assert db.match(f"title: ({db.query('北京天气', flags)})") == [2]
        assert db.match(f"title: ({db.query('', flags)})") == []


def test_a_long_query_works_and_an_endless_one_is_refused(db):
    text = "".join(map(chr, range(0x4E00, 0x4E00 + 1500)))
    db.create(text)
    for flags in ("", "any", "phrase"):
        assert db.search(text, flags) == [1]
        with pytest.raises(sqlite3.DataError, match="over 10000 terms"):
            db.query(" ".join(map(str, range(100000))), flags)


@pytest.mark.parametrize(
    ("flags", "message"),
    [("all", "the flags are: any phrase prefix pinyin"), ("any phrase", "exclude"), ("'", "quote")],
)
def test_bad_flags(db, flags, message):
    with pytest.raises(sqlite3.OperationalError, match=message):
        db.query("你好", flags)
