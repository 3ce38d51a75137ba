"""tokenize='hmmseg', with FTS5's own syntax and functions."""

import random
import re
import sqlite3

import pytest
from sqlite_support import SAMPLES, connect, phrase

HIGHLIGHT = "highlight(t, 0, '[', ']')"


@pytest.mark.parametrize(
    ("query", "marked"),
    [
        ("季度财务", "请核对[季度财务]报表"),
        ("没有发现故", "值班员[没有发现故]障"),
        ("24小时", "便利店[24小时]营业"),
        ("邮电", "他在南京[邮电]大学教书"),
        ("珀", "戒指上镶着琥[珀]"),
        ("redis", "先清空[Redis]再重试"),
        ("6017", "分机：[6017]，请转接"),
        ("散会", "\r\n\r\n记录\r\n五点[散会]"),
        ("立春", "他问：“哪天是‘[立春]’？”"),
        ("c++", "招聘[C++]程序员"),
        ("creme", "一份[crème]甜点"),
        ("café", "街角的[cafe\u0301]关门了"),
        ("wifi", "免费[ＷｉＦｉ]上网"),
        ("iphone 15", "新买的[iPhone15]坏了"),
        ("使用Rust开发", "我们[使用 Rust 开发]"),
        ("the", "电影[The] Wall"),
        ("𠮷野", "去[𠮷野]家吃饭"),
        ("👩‍🚀", "想当[👩‍🚀]的孩子"),
        ("ひらがな", "学习[ひらがな]和한글"),
        ("软件开发", "他從事[軟件開發]"),
        ("頭髮", "剪了[头发]"),
        ("你好，世界", "他说[你好！世界]很大"),
        ("株式会社", "三菱[㍿]成立"),
        ("式会", "三菱[㍿]成立"),
    ],
)
def test_text_is_found_and_marked(db, query, marked):
    db.create(marked.replace("[", "").replace("]", ""))
    assert db.marked(query, "phrase") == [marked]
    assert db.match(phrase(query)) == db.search(query) == db.search(query, "any") == [1]
    if "㍿" not in marked:
        assert db.match(phrase(query), HIGHLIGHT) == [marked]


def test_the_built_in_highlight_never_repeats_a_character_that_gives_several_units(db):
    db.create("三菱㍿成立")
    for query in ("株", "式会", "株 社", "菱株 社成"):
        assert db.match(query, "highlight(t, 0, '', '')") == ["三菱㍿成立"]


@pytest.mark.parametrize(
    ("document", "query"),
    [
        ("这是事实", "适时"),
        ("房号是1024", "102"),
        ("中华。人民", "华人"),
        ("先洗菜，再切菜", "_"),
        ("写作𠮷字", "𠮟"),
        ("招聘C#程序员", "C++"),
        ("大学北京", "北京大学"),
    ],
)
def test_other_text_is_not_found(db, document, query):
    db.create(document)
    assert db.match(phrase(query)) == db.search(query, "phrase") == []


@pytest.mark.parametrize("content", [None, "source", ""])
@pytest.mark.parametrize("tokenize", ["hmmseg", "porter hmmseg"])
def test_fts5_syntax_on_each_kind_of_table(db, content, tokenize):
    rows = ["北京大学的图书馆，藏书很多", "大学在北京的西郊，离图书馆很远", "running 在北京大学"]
    db.execute("CREATE TABLE source(body)")
    db.executemany("INSERT INTO source VALUES (?)", zip(rows))
    db.create(*rows, tokenize=tokenize, options="" if content is None else f", content='{content}'")
    assert db.match("北京大学") == [1, 3]
    assert db.match("北京 大学") == [1, 2, 3]
    assert db.match("北京 NOT 图书馆") == db.match("runn* OR run*") == [3]
    assert db.match("^大学") == db.match("西郊*") == db.match("body: 西郊") == [2]
    assert db.match("NEAR(大学 图书馆, 1)") == [1]
    assert db.match("runs") == ([3] if "porter" in tokenize else [])
    assert db.column("SELECT rowid FROM t('北京大学') ORDER BY bm25(t)") == [3, 1]
    assert db.column("SELECT rowid FROM t('北京大学') ORDER BY hmmseg_rank(t)") == [3, 1]
    if content == "":
        assert db.marked("藏书") == [None]
    else:
        assert db.match("藏书", HIGHLIGHT) == db.marked("藏书") == ["北京大学的图书馆，[藏书]很多"]
        assert "[西郊]" in db.match("西郊", "snippet(t, 0, '[', ']', '…', 4)")[0]
    if content is None:
        db.execute("DELETE FROM t WHERE rowid = 1")
    else:
        db.execute("INSERT INTO t(t, rowid, body) VALUES ('delete', 1, ?)", rows[:1])
        db.execute("DELETE FROM source WHERE rowid = 1")
    assert db.match("北京大学") == [3]
    db.check()


def test_any_run_of_units_finds_its_document(db):
    generator = random.Random(1)
    pieces = [
        *"中华人民後發的了ひカ한ก",
        "ab",
        "Ｃ++",
        "3.14",
        "½",
        "㈱",
        "ﬃ",
        "e\u0301",
        "👍🏽",
        "𠮷",
    ]
    pieces += [*" ，。\"'*-:(^\n"]
    rows = SAMPLES + ["".join(generator.choices(pieces, k=60)) for _ in range(40)]
    db.create(*rows)
    for rowid, row in enumerate(rows, 1):
        sql = "SELECT start_offset, end_offset FROM hmmseg_tokens(?, 'mode chars')"
        units = db.execute(sql, (row,)).fetchall()
        shared = [start < end for (_, end), (start, _) in zip(units, units[1:])]
        starts = [index for index, inside in enumerate([False, *shared]) if not inside]
        for _ in range(40):
            first = generator.randrange(len(starts) - 1)
            after = starts[min(first + generator.randint(1, 8), len(starts) - 1)]
            text = row.encode()[units[starts[first]][0] : units[after - 1][1]].decode()
            assert rowid in db.match(phrase(text)), text
            for flags in ("", "any", "phrase", "prefix"):
                assert rowid in db.search(text, flags), (text, flags)


def test_a_long_text_is_indexed_to_its_end(db):
    text = "春眠不觉晓，处处闻啼鸟。" * 20000
    db.create(text + "夜来风雨声")
    assert db.marked("风雨") == [text + "夜来[风雨]声"]
    assert db.match('"晓处"') == []
    assert db.marked("春眠不觉晓，处处闻啼鸟", "phrase")[0].count("[") == 20000


def test_text_around_bad_bytes_is_indexed(db):
    db.create()
    db.execute("INSERT INTO t VALUES (CAST(? AS TEXT))", (b"abc\xff\xe4\xb8\xad\0def\xe4\xb8",))
    db.execute("INSERT INTO t VALUES (NULL), (''), (42), ('。')")
    assert db.match("abc 中 def") == [1]
    assert db.match("42") == [4]
    db.check()


def test_a_utf16_database(db):
    db.execute("PRAGMA encoding = 'UTF-16'")
    db.store("dict", "terms", "野家")
    db.create("去𠮷野家吃饭", tokenize="hmmseg mode words dict terms")
    assert db.marked("野家", "dict terms") == ["去𠮷[野家]吃饭"]
    db.execute("DELETE FROM t")
    db.check()


def test_options_reach_the_tokenizer(db):
    db.create("皇后的书", "以後", tokenize="hmmseg FOLD_TRADITIONAL off stop_words '的 了'")
    assert db.search("后") == [1]
    assert db.search("後") == [2]
    assert db.search("书 的") == [1]
    assert "的" not in db.terms()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("colour red", "unknown option 'colour'; the options are: .* mode"),
        ("mode", "needs a value"),
        ("mode index", "chars or words"),
        ("normalize perhaps", "perhaps"),
        ("pinyin_initials perhaps", "true or false"),
        ("mode words pinyin_initials true", "only 'mode chars'"),
        ("dict terms", "only 'mode words'"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(db, options, message):
    with pytest.raises(sqlite3.OperationalError):
        db.create(tokenize="hmmseg " + options)
    assert re.search(message, db.value("SELECT hmmseg_last_error()"))


def test_no_dictionary_touches_the_index(tmp_path):
    db = connect(tmp_path / "db")
    db.create("我们用云栖网盘存照片", "网盘满了")
    db.use_words("云栖网盘 盘存")
    assert db.search("云栖网盘") == [1]
    db.execute("DELETE FROM t WHERE rowid = 1")
    assert db.terms() == set("网盘满了")
    db.check()
