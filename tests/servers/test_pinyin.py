"""hmmseg_pinyin, through the servers' query builders."""

import pytest
from cluster import ServerError
from queries import all_terms, found, highlighting, marked, match, phrase

FIELD = {"analyzer": "hmmseg", "search_analyzer": "hmmseg_pinyin"}
CASES = [
    ("下周去北京出差", "北京", ["beijing", "bei jing", "BeiJing", "běijīng", "beij", "北jing"]),
    ("古城西安的城墙", "西安", ["xi'an", "xian"]),
    ("一片绿色", "绿色", ["lvse", "lüse"]),
    ("联系人张三", "张三", ["zhangsan"]),
    ("这位会计很细心", "会计", ["kuaiji"]),
    ("重庆火锅", "重庆", ["chongqing"]),
    ("楼下有家银行", "银行", ["yinhang"]),
    ("嫦娥奔月", "嫦娥", ["change"]),
    ("请提交change记录", "change", ["change"]),
    ("考上北京大学", "北京大学", ["bjdx"]),
]


@pytest.fixture
def index(make_index):
    return make_index(FIELD, [case[0] for case in CASES] + ["这条公式", "被静静地放着"])


@pytest.mark.parametrize("kind", [match, all_terms, phrase])
def test_forms(node, index, kind):
    for number, (_, _, queries) in enumerate(CASES):
        for query in queries:
            assert number in found(node, index, kind(query)), query


@pytest.mark.parametrize("highlighter", ["unified", "plain"])
def test_highlights(node, index, highlighter):
    for number, (_, word, queries) in enumerate(CASES):
        for query in queries:
            request = highlighting(phrase(query), highlighter)
            if query == "bjdx":  # as a phrase, initials are too many clauses for a highlighter
                request["highlight"]["highlight_query"] = match(query)
            hits = node.search(index, [request])[0]
            assert {int(hit["_id"]): marked(hit) for hit in hits}[number] == word, query


def test_characters_never_match_by_sound(node, index):
    assert found(node, index, match("攻势")) == []


@pytest.mark.parametrize("kind", [match, phrase])
def test_a_common_word_ranks_above_a_chance_run(node, index, kind):
    assert found(node, index, kind("beijing"))[-1] == len(CASES) + 1


@pytest.mark.parametrize("kind", [match, all_terms, phrase])
def test_long_queries_stay_under_the_clause_limit(node, make_index, kind):
    index = make_index(FIELD, ["先" * 400, "北京大学" * 100])
    assert 0 in found(node, index, kind("xian" * 60))
    assert 0 in found(node, index, kind("xian " * 300))
    assert 1 in found(node, index, kind("bjdx" * 15))
    with pytest.raises(ServerError, match="at most 10000"):
        found(node, index, kind("xian " * 3000))
