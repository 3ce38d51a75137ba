"""How often a word's pinyin finds its document, for the output of bench/pinyin/sample.py."""

import argparse
from pathlib import Path

from cluster import single_node

FIELD = {"type": "text", "analyzer": "hmmseg", "search_analyzer": "hmmseg_pinyin"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", type=Path)
    lines = parser.parse_args().sample.read_text().rstrip("\n").split("\n")
    words, pinyin, _, documents = zip(*(line.split("\t", 3) for line in lines))
    with single_node() as node:
        node.create("sample", {"mappings": {"properties": {"text": FIELD}}})
        node.add("sample", enumerate(documents))
        queries = [
            {"must": {"match_phrase": {"text": text}}, "filter": {"term": {"_id": number}}}
            for number, text in enumerate(pinyin)
        ]
        results = node.search("sample", [{"query": {"bool": query}} for query in queries])
    missed = [f"{pinyin[i]} {words[i]}" for i, hits in enumerate(results) if not hits]
    print(f"{1 - len(missed) / len(words):.2%} of {len(words)} words found; missed:", *missed)


if __name__ == "__main__":
    main()
