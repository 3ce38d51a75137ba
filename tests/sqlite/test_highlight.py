"""hmmseg_highlight, hmmseg_snippet and their HTML forms."""

import sqlite3

import pytest
from sqlite_support import SAMPLES

STORY = "早上下了一场大雨。我们只好留在家里，一起看电影。晚上天气转晴，大家出门散步。"


def snippet(db, query, size, function="hmmseg_snippet"):
    return db.search(query, select=f"{function}(t, -1, '[', ']', '…', {size})")[0]


def test_adjacent_and_overlapping_hits_merge(db):
    db.create("北京大学，北京 大学")
    select = "hmmseg_highlight(t, 0, '[', ']')"
    assert db.match("北京 大学", select) == ["[北京大学]，[北京] [大学]"]
    assert db.match("北京大 京大学 京", select) == ["[北京大学]，[北京 大学]"]


@pytest.mark.parametrize(
    ("query", "size", "expected"),
    [
        ("电影", 18, "…我们只好留在家里，一起看[电影]。…"),
        ("大雨", 12, "早上下了一场[大雨]。…"),
        ("散步", 14, "…晚上天气转晴，大家出门[散步]。"),
        ("电影", 1, "…[电影]。…"),
        ("电", 1, "…[电]影。…"),
        ("电影", 64, STORY.replace("电影", "[电影]")),
    ],
)
def test_a_snippet_ends_where_sentences_and_words_do(db, query, size, expected):
    db.create(STORY)
    assert snippet(db, query, size) == expected


def test_no_snippet_tears_a_word_or_loses_its_hit(db):
    text = SAMPLES[0]
    db.create(text)
    words = db.execute("SELECT start_offset, end_offset FROM hmmseg_tokens(?)", (text,)).fetchall()
    inside = {offset for start, end in words for offset in range(start + 1, end)}
    for query in ("重庆", "响应", "审计", "收入"):
        for size in range(1, 40):
            shown = snippet(db, query, size)
            assert f"[{query}]" in shown
            plain = shown.strip("…").replace("[", "").replace("]", "").encode()
            start = text.encode().index(plain)
            assert not {start, start + len(plain)} & inside, shown


def test_a_snippet_shows_the_column_and_place_with_most_of_the_query(db):
    db.execute("CREATE VIRTUAL TABLE t USING fts5(title, body, tokenize=hmmseg)")
    db.execute("INSERT INTO t VALUES ('苹果', ?)", (f"苹果。{STORY}买苹果和香蕉。{STORY}",))
    assert snippet(db, "苹果 香蕉", 8) == "…买[苹果]和[香蕉]。…"


def test_html_forms_escape_the_text_and_not_the_marks(db):
    db.create("<script>alert('你好 & \"再见\"')</script>")
    expected = "&lt;script&gt;alert(&#39;<b>你好</b> &amp; &quot;再见&quot;&#39;)&lt;/script&gt;"
    assert db.match("你好", "hmmseg_highlight_html(t, 0, '<b>', '</b>')") == [expected]
    assert db.match("你好", "hmmseg_snippet_html(t, 0, '<b>', '</b>', '…', 64)") == [expected]


def test_columns_without_hits_and_rows_without_a_query(db):
    db.execute("CREATE VIRTUAL TABLE t USING fts5(a, b, c UNINDEXED, tokenize=hmmseg)")
    db.execute("INSERT INTO t VALUES ('苹果', NULL, '苹果')")
    assert db.match("苹果", "hmmseg_highlight(t, 1, '[', ']')") == [None]
    assert db.match("苹果", "hmmseg_snippet(t, 2, '[', ']', '…', 5)") == ["苹果"]
    assert db.column("SELECT hmmseg_highlight(t, 0, '[', ']') FROM t") == ["苹果"]
    assert db.column("SELECT hmmseg_snippet(t, -1, '[', ']', '…', 5) FROM t") == ["苹果"]
    assert db.column("SELECT hmmseg_rank(t) FROM t") == [0]


def test_content_that_is_out_of_step_with_the_index_does_no_harm(db):
    db.execute("CREATE TABLE source AS SELECT '短' AS body")
    db.create(STORY, options=", content=source")
    assert db.marked("散步") == [snippet(db, "散步", 3)] == ["短"]
    assert db.ranked("散步") == ["短"]


@pytest.mark.parametrize("tokenize", ["unicode61", "trigram", "hmmseg mode words"])
def test_other_tokenizers(db, tokenize):
    db.create("one two three", tokenize=tokenize)
    assert db.match("two", "hmmseg_highlight(t, 0, '[', ']')") == ["one [two] three"]
    assert "[two]" in snippet(db, "two", 1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("hmmseg_highlight(t, 0)", "takes a table"),
        ("hmmseg_snippet(t, 0, '', '')", "takes a table"),
        ("hmmseg_highlight(t, 7, '', '')", "no column 7"),
    ],
)
def test_bad_arguments(db, call, message):
    db.create(STORY)
    with pytest.raises(sqlite3.Error, match=message):
        db.match("电影", call)
