"""nDCG@10 on retrieval sets in BEIR layout, beside jieba's tokens and characters. Needs jieba."""

import json
import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import jieba
from support import connect, make_table, parser, phrase, print_row


def read_texts(path: Path) -> dict[str, str]:
    with path.open(encoding="utf-8") as lines:
        items = [json.loads(line) for line in lines]
    return {item["_id"]: f"{item.get('title', '')} {item['text']}".strip() for item in items}


def gain(grades: Iterable[int]) -> float:
    return sum(grade / math.log2(place + 2) for place, grade in zip(range(10), grades))


def any_of(terms: Iterable[str]) -> str:
    return " OR ".join(phrase(term) for term in terms if any(map(str.isalnum, term))) or '""'


def score_set(folder: Path) -> dict[str, float]:
    documents = read_texts(folder / "corpus.jsonl")
    queries = read_texts(folder / "queries.jsonl")
    grades: dict[str, dict[str, int]] = defaultdict(dict)
    for line in (folder / "qrels.tsv").read_text("utf-8").splitlines()[1:]:
        query, document, grade = line.split("\t")
        if int(grade) > 0:
            grades[query][document] = int(grade)
    names = list(documents)
    db = connect()
    make_table(db, "units", "hmmseg", documents.values())
    cut = (" ".join(jieba.cut_for_search(text)) for text in documents.values())
    make_table(db, "jieba", "unicode61", cut)

    def ours(text: str) -> str:
        return str(db.execute("SELECT hmmseg_query(?, 'any')", (text,)).fetchone()[0])

    def characters(text: str) -> str:
        sql = "SELECT token FROM hmmseg_tokens(?, 'mode chars')"
        return any_of(token for (token,) in db.execute(sql, (text,)))

    def mean(table: str, expression: Callable[[str], str], rank: str = "bm25") -> float:
        sql = f"SELECT rowid FROM {table}(?) ORDER BY {rank}({table}) LIMIT 10"
        scores = []
        for query, known in grades.items():
            hits = db.execute(sql, (expression(queries[query]),))
            found = gain(known.get(names[rowid], 0) for (rowid,) in hits)
            scores.append(found / gain(sorted(known.values(), reverse=True)))
        return statistics.mean(scores)

    return {
        "jieba, search mode": mean("jieba", lambda text: any_of(jieba.cut_for_search(text))),
        "characters alone": mean("units", characters),
        "any, by bm25": mean("units", ours),
        "any, by hmmseg_rank": mean("units", ours, "hmmseg_rank"),
    }


def main() -> None:
    folders = sorted(parser(__doc__).parse_args().data.glob("retrieval/*/"))
    results = [score_set(folder) for folder in folders]
    print_row("", *(folder.name for folder in folders), "mean")
    for system in results[0]:
        scores = [result[system] for result in results]
        print_row(system, *(f"{score:.4f}" for score in [*scores, statistics.mean(scores)]))


if __name__ == "__main__":
    main()
