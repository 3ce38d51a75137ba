"""nDCG@10 of a plain match query, for each retrieval set (in BEIR layout) in DATA/retrieval."""

import argparse
import json
import math
from collections import defaultdict
from pathlib import Path
from statistics import mean

from cluster import RECOMMENDED, Node, single_node

FIELDS = {
    "standard": {"analyzer": "standard"},
    "cjk": {"analyzer": "cjk"},
    "hmmseg_words": {"analyzer": "hmmseg_words"},
    "hmmseg_chars": {"analyzer": "hmmseg_chars"},
    "hmmseg": {"analyzer": "hmmseg"},
    "recommended": RECOMMENDED["mappings"]["properties"]["text"],
}


def read_texts(file: Path) -> dict[str, str]:
    return {item["_id"]: item["text"] for item in map(json.loads, file.read_bytes().splitlines())}


def read_grades(file: Path) -> dict[str, dict[str, int]]:
    grades: dict[str, dict[str, int]] = defaultdict(dict)
    for query, document, grade in map(str.split, file.read_text().splitlines()[1:]):
        if int(grade) > 0:
            grades[query][document] = int(grade)
    return grades


def gain(grades: list[int]) -> float:
    return sum(grade / math.log2(rank + 2) for rank, grade in enumerate(grades[:10]))


def score(node: Node, folder: Path, field: dict[str, str]) -> float:
    node.create("set", {"mappings": {"properties": {"text": {"type": "text", **field}}}})
    node.add("set", read_texts(folder / "corpus.jsonl").items())
    queries = read_texts(folder / "queries.jsonl")
    grades = read_grades(folder / "qrels.tsv")
    requests = [{"query": {"match": {"text": queries[key]}}, "_source": False} for key in grades]
    results = node.search("set", requests)
    node.call("DELETE", "set")
    return mean(
        gain([known.get(hit["_id"], 0) for hit in hits]) / gain(sorted(known.values())[::-1])
        for known, hits in zip(grades.values(), results)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folders = sorted(file.parent for file in parser.parse_args().data.glob("retrieval/*/qrels.tsv"))
    if not folders:
        parser.error("there is no retrieval/*/qrels.tsv in that folder")
    with single_node() as node:
        print("field", *(folder.name for folder in folders), "mean", sep="\t")
        for name, field in FIELDS.items():
            scores = [score(node, folder, field) for folder in folders]
            print(name, *(f"{value:.4f}" for value in [*scores, mean(scores)]), sep="\t")


if __name__ == "__main__":
    main()
