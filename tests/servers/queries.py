"""The fields, queries and texts that the tests share."""

import random
import re

from cluster import RECOMMENDED, ROOT

QUICK_START = "-XX:TieredStopAtLevel=1"
PLAIN = {"analyzer": "hmmseg"}
PINYIN = {"type": "text", "analyzer": "hmmseg", "search_analyzer": "hmmseg_pinyin"}
BEST = RECOMMENDED["mappings"]["properties"]["text"]
DOCUMENTS = (ROOT / "tests/data/search_documents.txt").read_text().splitlines()


def quoted(text):
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def match(text, **options):
    return {"match": {"text": {"query": text, **options}}}


def all_terms(text):
    return match(text, operator="and")


def phrase(text):
    return {"match_phrase": {"text": text}}


def phrase_prefix(text):
    return {"match_phrase_prefix": {"text": text}}


def query_string(text):
    return {"query_string": {"query": text, "default_field": "text", "default_operator": "and"}}


def quoted_query_string(text):
    return query_string(quoted(text))


KINDS = [match, all_terms, phrase, phrase_prefix, quoted_query_string]


def found(node, index, query):
    """The numbers of the documents that match, best first."""
    return [int(hit["_id"]) for hit in node.search(index, [{"query": query, "size": 100}])[0]]


def terms(node, index, text, **chain):
    tokens = node.call("POST", f"{index}/_analyze", {"text": text, **chain})["tokens"]
    return [token["token"] for token in tokens]


def highlighting(query, kind):
    options = {"type": kind, "number_of_fragments": 0, "pre_tags": ["⟦"], "post_tags": ["⟧"]}
    return {"query": query, "size": 100, "highlight": {"fields": {"text": options}}}


def marked(hit):
    fragments = hit.get("highlight", {}).get("text", [])
    return "".join(re.findall("⟦(.*?)⟧", "".join(fragments), re.DOTALL))


def substrings(node, count):
    """Random runs of whole units, as (document number, text)."""
    spans = []
    for document in DOCUMENTS:
        request = {"analyzer": "hmmseg_chars", "text": document}
        tokens = node.call("POST", "_analyze", request)["tokens"]
        offsets = [(token["start_offset"], token["end_offset"]) for token in tokens]
        spans.append([(start, end) for start, end in offsets if start < end])
    chooser = random.Random(1)
    for _ in range(count):
        number = chooser.randrange(len(DOCUMENTS))
        run = spans[number][chooser.randrange(len(spans[number])) :][: chooser.randint(1, 12)]
        utf16 = DOCUMENTS[number].encode("utf-16-le")
        yield number, utf16[2 * run[0][0] : 2 * run[-1][1]].decode("utf-16-le")


def misses(node, index, cases, kind, **header):
    """Those of the (document number, text) cases that a kind of query does not find."""
    requests = [
        {"query": {"bool": {"must": kind(text), "filter": {"ids": {"values": [str(number)]}}}}}
        for number, text in cases
    ]
    results = node.search(index, requests, **header)
    return [text for (_, text), hits in zip(cases, results) if not hits]
