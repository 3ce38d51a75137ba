"""How often pinyin finds its document, and how fast on 100,000 short rows."""

import argparse
import random
import re
import statistics
from pathlib import Path

from cluster import Node, single_node

FIELD = {"type": "text", "analyzer": "hmmseg", "search_analyzer": "hmmseg_pinyin"}
ROWS = 100_000


def fill(node: Node, index: str, documents: list[str]) -> None:
    node.create(index, {"mappings": {"properties": {"text": FIELD}}})
    for start in range(0, len(documents), 10_000):
        node.add(index, enumerate(documents[start : start + 10_000], start))


def recall(node: Node, texts: list[str]) -> float:
    queries = [
        {"must": {"match_phrase": {"text": text}}, "filter": {"term": {"_id": number}}}
        for number, text in enumerate(texts)
    ]
    results = node.search("sample", [{"query": {"bool": query}} for query in queries])
    return sum(map(bool, results)) / len(texts)


def latency(node: Node, texts: list[str]) -> str:
    requests = [{"query": {"match_phrase": {"text": text}}} for text in texts]
    times = [node.call("POST", "rows/_search", request)["took"] for request in requests]
    slowest = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return f"{statistics.median(times):.0f} / {slowest:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with text/*.txt")
    parser.add_argument("sample", type=Path, help="the output of bench/pinyin/sample.py")
    arguments = parser.parse_args()
    lines = arguments.sample.read_text().rstrip("\n").split("\n")
    _, pinyin, initials, documents = map(list, zip(*(line.split("\t", 3) for line in lines)))
    text = "\n".join(path.read_text() for path in sorted(arguments.data.glob("text/*.txt")))
    clauses = dict.fromkeys(run for run in re.findall("[一-鿿]+", text) if 4 <= len(run) <= 30)
    with single_node() as node:
        fill(node, "sample", documents)
        fill(node, "rows", random.Random(1).sample(list(clauses), ROWS))
        for name, texts in (("full pinyin", pinyin), ("initials", initials)):
            print(f"{name}: {recall(node, texts):.2%} found, {latency(node, texts[:300])}")


if __name__ == "__main__":
    main()
