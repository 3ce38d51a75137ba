"""A server's memory outside its heap: for a 100 MB field, and over 1,000 indexes."""

import re
import time
from pathlib import Path

from cluster import RECOMMENDED, Node, single_node

INDEXES = 1000
FIELD = {"type": "text", "analyzer": "own"}
SENTENCE = "图书馆周末延长开放时间，欢迎使用 Wi-Fi 和自习室。"


def mebibytes(node: Node, figure: str) -> int:
    (about,) = node.call("GET", "_nodes/process")["nodes"].values()
    status = Path(f"/proc/{about['process']['id']}/status").read_text()
    return int(re.findall(rf"{figure}:\s*(\d+)", status)[0]) // 1024


def huge_field(node: Node) -> None:
    node.create("huge", RECOMMENDED)
    for megabytes in 1, 100:
        text = SENTENCE * (megabytes * 1_000_000 // len(SENTENCE.encode())) + "岚澈"
        node.call("PUT", "huge/_doc/0", {"text": text})
        print(f"a field of {megabytes} MB: peak {mebibytes(node, 'VmHWM')} MiB")
    node.call("POST", "huge/_refresh")
    count = node.call("POST", "huge/_count", {"query": {"match_phrase": {"text": "岚澈"}}})["count"]
    print(f"its last word finds {count} document")
    node.call("DELETE", "huge")


def many_indexes(node: Node) -> None:
    """Each index has a model of its own, with 10,000 user words."""
    words = (chr(0x4E00 + i % 500) + chr(0x5E00 + i // 500) + "词\n" for i in range(10_000))
    (node.config / "user.dic").write_text("".join(words))
    for number in range(1, INDEXES + 1):
        own = {"type": "hmmseg", "dict": "user.dic", "user_words": f"第{number}个词"}
        settings = {"analysis": {"analyzer": {"own": own}}}
        node.create("one", {"settings": settings, "mappings": {"properties": {"text": FIELD}}})
        node.add("one", [(0, SENTENCE)])
        node.call("DELETE", "one")
        if number % 200 == 0:
            time.sleep(5)
            print(f"{number} indexes: {mebibytes(node, 'RssAnon')} MiB")


def main() -> None:
    # The heap is touched in advance, and the quick compiler needs little memory.
    with single_node("2g", "-XX:+AlwaysPreTouch -XX:TieredStopAtLevel=1") as node:
        huge_field(node)
        many_indexes(node)


if __name__ == "__main__":
    main()
