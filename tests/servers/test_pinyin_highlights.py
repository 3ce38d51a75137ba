"""Highlights of pinyin phrases that have more terms than the clause limit."""

import pytest
from queries import PINYIN, highlighting, marked, match, phrase

TEXT = "不久，他考上北京大学，但是想家"


def marks(node, index, request):
    (hit,) = node.search(index, [request])[0]
    return marked(hit).replace("，", "")  # Elasticsearch marks a phrase as one piece


@pytest.fixture
def index(make_index):
    return make_index(PINYIN, [TEXT])


@pytest.mark.parametrize(
    "stored", [{"index_options": "offsets"}, {"term_vector": "with_positions_offsets"}]
)
def test_stored_offsets(node, make_index, stored):
    index = make_index({**PINYIN, **stored}, [TEXT])
    assert marks(node, index, highlighting(phrase("bjdx"), "unified")) == "北京大学"


@pytest.mark.parametrize("highlighter", ["unified", "plain"])
def test_gaps_and_slop(node, index, highlighter):
    assert marks(node, index, highlighting(phrase("bj, tks"), highlighter)) == "不久他考上"
    sloppy = {"match_phrase": {"text": {"query": "ksjdx", "slop": 1}}}
    assert marks(node, index, highlighting(sloppy, highlighter)) in ("考上京大学", "考上北京大学")


@pytest.mark.parametrize("highlighter", ["unified", "plain"])
def test_other_clauses_keep_their_highlights(node, index, highlighter):
    units = [{"span_term": {"text": unit}} for unit in "但是"]
    clauses = {
        "must": [phrase("bjdx"), phrase("想家"), {"span_near": {"clauses": units}}],
        "must_not": {"bool": {"must": [match("他"), match("她")]}},
    }
    query = {"function_score": {"query": {"bool": clauses}, "weight": 2}}
    assert marks(node, index, highlighting(query, highlighter)) == "北京大学但是想家"


def test_a_phrase_as_highlight_query(node, index):
    request = highlighting(match("bjdx"), "unified")
    request["highlight"]["highlight_query"] = phrase("bjdx")
    assert marks(node, index, request) == "北京大学"


def test_several_shards(node):
    definition = {"settings": {"number_of_shards": 3}, "mappings": {"properties": {"text": PINYIN}}}
    node.create("pinyin-shards", definition)
    node.add("pinyin-shards", enumerate([TEXT] * 9))
    hits = node.search("pinyin-shards", [highlighting(phrase("bjdx"), "unified")])[0]
    node.call("DELETE", "pinyin-shards")
    assert [marked(hit) for hit in hits] == ["北京大学"] * 9


def test_scores_do_not_change(node, index):
    plain = {"query": phrase("bjdx"), "sort": "_doc", "track_scores": True, "explain": True}
    lit = {**plain, **highlighting(phrase("bjdx"), "unified")}
    (without,), (with_marks,) = node.search(index, [plain, lit])
    assert with_marks.pop("highlight")
    assert with_marks == without


def test_other_searches_are_left_alone(node, index):
    start = len(node.log())
    highlight = highlighting(None, "unified")["highlight"]
    for request in [{}, {"highlight": highlight}, {"size": 1, "post_filter": match("bj")}]:
        assert len(node.call("POST", f"{index}/_search", request)["hits"]["hits"]) == 1
    assert node.call("GET", f"{index}/_search")["hits"]["hits"]
    assert "listener" not in node.log()[start:]


def test_inner_hits(node, make_index):
    index = make_index({"type": "nested", "properties": {"line": PINYIN}}, [[{"line": TEXT}]])
    options = highlighting(None, "unified")["highlight"]["fields"]["text"]
    nested = {
        "path": "text",
        "query": {"match_phrase": {"text.line": "bjdx"}},
        "inner_hits": {"highlight": {"fields": {"text.line": options}}},
    }
    (hit,) = node.search(index, [{"query": {"nested": nested}}])[0]
    (inner,) = hit["inner_hits"]["text"]["hits"]["hits"]
    assert marked({"highlight": {"text": inner["highlight"]["text.line"]}}) == "北京大学"
