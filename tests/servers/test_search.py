"""Text that is there is found and highlighted, and text that is not there is not."""

import re

import pytest
from queries import (
    BEST,
    DOCUMENTS,
    KINDS,
    PLAIN,
    all_terms,
    found,
    highlighting,
    marked,
    match,
    misses,
    phrase,
    query_string,
    substrings,
    terms,
)

HIGHLIGHTERS = ["unified", "plain", "fvh"]
VECTORS = {"term_vector": "with_positions_offsets"}
both_fields = pytest.mark.parametrize("field", [PLAIN, BEST], ids=["plain", "recommended"])

# The document, a phrase, and what it marks.
FOUND = [
    ("董事会审议了季度财务报表", "度财务报", "度财务报"),
    ("试用期不得超过12个月", "12个月", "12个月"),
    ("他在华东师范大学教书", "师范", "师范"),
    ("窗台上摆着一盆蝴蝶兰", "蝶", "蝶"),
    ("记得重启redis再试", "Redis", "redis"),
    ("\n\n\t通知\r\n明天停水", "停水", "停水"),
    ("他喊道：“快看‘彩虹’！”", "彩虹", "彩虹"),
    ("航班飞往斯德哥尔摩机场", "斯德哥尔摩", "斯德哥尔摩"),
    ("熟悉C++和C#优先", "c#", "C#"),
    ("接口是ＨＤＭＩ的", "hdmi", "ＨＤＭＩ"),
    ("这家店的re\u0301sume\u0301模板", "résumé", "re\u0301sume\u0301"),
    ("新款Mate60上市", "mate 60", "Mate60"),
    ("通知HR和IT开会", "it", "IT"),
    ("𠮷野家的牛肉饭🍚很香", "饭🍚", "饭🍚"),
    ("颱風影響了鐵路運輸", "铁路", "鐵路"),
    ("头发和发展", "頭髮", "头发"),
    ("出售90㎡两居室", "90㎡两", "90㎡两"),
]
NOT_FOUND = [
    ("爱我中华。人民万岁", "华人"),
    ("请到1024号柜台", "102"),
    ("他的权利很大", "权力"),
    ("招牌上是𠮷字", "𠮟"),
    ("先下载，再安装", "_"),
]


@both_fields
def test_cases(node, make_index, field):
    index = make_index({**field, **VECTORS}, [case[0] for case in FOUND + NOT_FOUND])
    for kind in HIGHLIGHTERS:
        results = node.search(index, [highlighting(phrase(case[1]), kind) for case in FOUND])
        for number, (case, hits) in enumerate(zip(FOUND, results)):
            assert {int(hit["_id"]): marked(hit) for hit in hits}.get(number) == case[2], kind
    for number, (_, query) in enumerate(NOT_FOUND, len(FOUND)):
        assert number not in found(node, index, phrase(query))


@both_fields
def test_random_substrings_are_found(node, make_index, field):
    index = make_index(field, DOCUMENTS)
    cases = list(substrings(node, 300))
    for kind in KINDS:
        assert misses(node, index, cases, kind) == [], kind.__name__
    bare = [case for case in cases if case[1].isalnum()]
    assert misses(node, index, bare, query_string) == []


@both_fields
@pytest.mark.parametrize("highlighter", HIGHLIGHTERS)
def test_random_substrings_are_highlighted(node, make_index, field, highlighter):
    index = make_index({**field, **VECTORS}, DOCUMENTS)
    cases = list(substrings(node, 60))

    def has_gap(text):
        """The fast vector highlighter reads only a phrase's slop, and not its positions."""
        request = {"analyzer": "hmmseg_chars", "text": text}
        tokens = node.call("POST", "_analyze", request)["tokens"]
        return tokens[-1]["position"] >= len(tokens)

    for kind in KINDS:
        only = [{"ids": {"values": [str(number)]}} for number, _ in cases]
        queries = [{"bool": {"must": kind(c[1]), "filter": f}} for c, f in zip(cases, only)]
        requests = [highlighting(query, highlighter) for query in queries]
        for (_, text), request in zip(cases, requests):
            if highlighter == "fvh" and kind not in (match, all_terms) and has_gap(text):
                request["highlight"]["highlight_query"] = phrase({"query": text, "slop": 1})
        for (_, text), hits in zip(cases, node.search(index, requests)):
            in_order = ".*".join(c for c in text if c.isalnum())
            assert re.search(in_order, marked(hits[0])), (kind.__name__, text, hits)


@both_fields
def test_long_queries(node, make_index, field):
    document = "".join(DOCUMENTS) * 3
    index = make_index(field, [document])
    for length in (100, 140, 200, 1000):
        text = document[: document.rindex("。", 0, length)]
        for kind in KINDS:
            assert found(node, index, kind(text)) == [0]


@both_fields
def test_no_document_is_rejected(node, make_index, field):
    documents = ["", "。", "\0甲\u202e", "ﷺ㌀" * 3000, "a" * 100_000, "1" * 40_000, "山" * 50_000]
    documents += ["e" + "\u0301" * 40_000, "👩\u200d" * 20_000, ["", "乙", "，"], "ｶﾞ각" * 2000]
    index = make_index({**field, **VECTORS, "index_options": "offsets"}, documents)
    assert node.call("GET", f"{index}/_count")["count"] == len(documents)


def test_stop_words_lose_no_match(node, make_index):
    own = {"type": "hmmseg", "stop_words": "的", "user_words": "的确"}
    index = make_index({"analyzer": "own"}, ["他的目的地"], analyzer={"own": own})
    assert terms(node, index, "的确", analyzer="own") == ["确"]
    for kind in KINDS:
        assert found(node, index, kind("的地")) == [0]


def test_a_word_outranks_its_characters(node, make_index):
    index = make_index(BEST, ["学习很大", "这所大学很好", "天气不错"])
    assert found(node, index, match("大学")) == [1, 0]
    assert sorted(found(node, index, all_terms("大学"))) == [0, 1]


@pytest.mark.parametrize("highlighter", HIGHLIGHTERS)
def test_several_values(node, make_index, highlighter):
    index = make_index({**BEST, **VECTORS}, [["今天去上海。", "口味清淡的菜"]])
    assert found(node, index, phrase("海口")) == []
    assert marked(node.search(index, [highlighting(phrase("清淡"), highlighter)])[0][0]) == "清淡"


@pytest.mark.parametrize("field", [PLAIN, BEST, {"analyzer": "own"}])
def test_prefixes_and_wildcards(node, make_index, field):
    own = {"own": {"tokenizer": "hmmseg", "filter": ["hmmseg_fold"]}}
    index = make_index(field, ["用Python写爬虫", "街角的Café"], analyzer=own)
    for text, expected in [("PYTH*", 0), ("ｐｙ?ｈ*", 0), ("*Thon", 0), ("CAFÉ*", 1)]:
        assert found(node, index, query_string(text)) == [expected]
    assert found(node, index, {"prefix": {"text": "pyt"}}) == [0]
    assert found(node, index, {"wildcard": {"text": "c*e"}}) == [1]


@pytest.mark.parametrize("highlighter", HIGHLIGHTERS)
def test_character_filters(node, make_index, common_filters, highlighter):
    index = make_index(
        {"analyzer": "own", **VECTORS},
        ["<p>图书<b>馆</b>藏有&#x4E09;万册&amp;期刊</p>"],
        char_filter={"signs": {"type": "mapping", "mappings": ["& => 以及"]}},
        analyzer={"own": {"tokenizer": "hmmseg", "char_filter": ["html_strip", "signs"]}},
    )
    assert found(node, index, phrase("图书馆藏有三万册以及期刊")) == [0]
    hit = node.search(index, [highlighting(phrase("三万册"), highlighter)])[0][0]
    assert marked(hit) == "&#x4E09;万册"


def test_synonyms(node, make_index, common_filters):
    index = make_index(
        {"analyzer": "hmmseg", "search_analyzer": "own"},
        ["我爱吃西红柿炒蛋", "番茄炒蛋的做法", "红色的柿子在西边"],
        tokenizer={"units": {"type": "hmmseg", "mode": "chars"}},
        filter={"same": {"type": "synonym_graph", "synonyms": ["番茄, 西红柿"]}},
        analyzer={"own": {"tokenizer": "units", "filter": ["same"]}},
    )
    for query in (match("番茄"), all_terms("西红柿炒蛋"), phrase("番茄炒蛋")):
        assert sorted(found(node, index, query)) == [0, 1]
