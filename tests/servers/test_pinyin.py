"""hmmseg_pinyin, through the servers' query builders."""

import pytest
from cluster import ServerError
from queries import PINYIN, all_terms, found, highlighting, marked, match, phrase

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
    ("不久他考上北京大学，但是想家", "北京大学", ["bjdx", "beijingdx"]),
    ("中华人民共和国很大", "中华人民共和国", ["zhrmghg"]),
    ("以及易济医院旁的一家", "易济医院", ["yijiyiyuan", "yijiyiy"]),
    ("有位王瑜找许泽华", "王瑜", ["wy"]),
    ("这是许泽华，还在学校", "许泽华", ["xzh"]),
]


@pytest.fixture
def index(make_index):
    return make_index(PINYIN, [case[0] for case in CASES] + ["这条公式", "被静静地放着"])


@pytest.mark.parametrize("kind", [match, all_terms, phrase])
def test_forms(node, index, kind):
    for number, (_, _, queries) in enumerate(CASES):
        for query in queries:
            assert number in found(node, index, kind(query)), query


@pytest.mark.parametrize("highlighter", ["unified", "plain"])
def test_highlights(node, index, highlighter):
    for number, (_, word, queries) in enumerate(CASES):
        for query in queries:
            hits = node.search(index, [highlighting(phrase(query), highlighter)])[0]
            assert {int(hit["_id"]): marked(hit) for hit in hits}[number] == word, query


def test_characters_never_match_by_sound(node, index):
    assert found(node, index, match("攻势")) == []


@pytest.mark.parametrize("kind", [match, phrase])
def test_a_common_word_ranks_above_a_chance_run(node, index, kind):
    assert found(node, index, kind("beijing"))[-1] == len(CASES) + 1


@pytest.mark.parametrize("kind", [match, phrase])
def test_a_common_word_ranks_first_in_a_longer_field(node, make_index, kind):
    others = ["今天的天气真是非常好啊"] * 8
    index = make_index(PINYIN, ["他用手读书", "我们下个月一起去首都玩", *others])
    assert found(node, index, kind("shoudu")) == [1, 0]


@pytest.mark.parametrize("kind", [match, all_terms, phrase])
def test_three_fields_stay_under_the_clause_limit(node, make_index, kind):
    index = make_index({**PINYIN, "fields": {name: PINYIN for name in "ab"}})
    node.add(index, [(0, "从北京到西安看嫦娥")])
    for text in ["beijing", "xian", "change", "bj"]:
        options = {"type": "phrase"} if kind is phrase else kind(text)["match"]["text"]
        query = {"multi_match": {"query": text, "fields": ["text", "text.*"], **options}}
        assert found(node, index, query) == [0], text


@pytest.mark.parametrize("kind", [match, all_terms, phrase])
def test_long_queries_stay_under_the_clause_limit(node, make_index, kind):
    index = make_index(PINYIN, ["先" * 400, "北京大学" * 100])
    assert 0 in found(node, index, kind("xian" * 60))
    assert 0 in found(node, index, kind("xian " * 300))
    assert 1 in found(node, index, kind("bjdx" * 15))
    with pytest.raises(ServerError, match="at most 10000"):
        found(node, index, kind("xian " * 3000))


def test_latin_words_find_themselves(node, make_index):
    words = ["Huawei", "JDK", "my", "iPhone", "change"]
    index = make_index(PINYIN, [f"使用{word}开发" for word in words])
    for number, word in enumerate(words):
        text = f"使用{word}"
        literal = {"match_phrase": {"text": {"query": text, "analyzer": "hmmseg_chars"}}}
        for query in [all_terms(text), {"bool": {"should": [phrase(text), literal]}}]:
            assert found(node, index, query) == [number], query


def test_a_higher_clause_limit_lets_in_the_rarest_characters(node, make_index):
    if node.installation.engine != "opensearch":
        pytest.skip("Elasticsearch has no setting for its limit")
    index = make_index(PINYIN, ["王瑜", "王鸒"])
    name = "indices.query.bool.max_clause_count"
    assert found(node, index, phrase("wy")) == [0]
    node.call("PUT", "_cluster/settings", {"persistent": {name: 2048}})
    try:
        for kind in (all_terms, phrase):
            assert sorted(found(node, index, kind("wy"))) == [0, 1]
    finally:
        node.call("PUT", "_cluster/settings", {"persistent": {name: None}})
