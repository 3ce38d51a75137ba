"""How often a word's pinyin finds its document, for the output of bench/pinyin/sample.py."""

import argparse
import time
from pathlib import Path

from cluster import single_node

FIELD = {"type": "text", "analyzer": "hmmseg", "search_analyzer": "hmmseg_pinyin"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", type=Path)
    lines = parser.parse_args().sample.read_text().rstrip("\n").split("\n")
    words, pinyin, initials, documents = zip(*(line.split("\t", 3) for line in lines))
    with single_node() as node:
        node.create("sample", {"mappings": {"properties": {"text": FIELD}}})
        node.add("sample", enumerate(documents))
        for form, texts, kind, options in [
            ("pinyin", pinyin, "match_phrase", {}),
            ("pinyin", pinyin, "match", {"operator": "and"}),
            ("initials", initials[:1000], "match_phrase", {}),
        ]:
            queries = [
                {
                    "must": {kind: {"text": {"query": text, **options}}},
                    "filter": {"term": {"_id": i}},
                }
                for i, text in enumerate(texts)
            ]
            start = time.monotonic()
            results = node.search("sample", [{"query": {"bool": query}} for query in queries])
            seconds = time.monotonic() - start
            missed = [f"{texts[i]} {words[i]}" for i, hits in enumerate(results) if not hits]
            share = 1 - len(missed) / len(texts)
            print(f"{form}, {kind}: {share:.2%} of {len(texts)} in {seconds:.0f} s", *missed[:20])


if __name__ == "__main__":
    main()
