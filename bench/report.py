"""Turns an interface's timings into a table of ratios.

Each line of standard input holds, between tabs: a feature, its peer, a workload, hmmseg's MB/s
and the peer's MB/s. A line without tabs is a figure that has no peer, and follows the table.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable
from statistics import median


def print_row(cells: Iterable[str]) -> None:
    print("|", " | ".join(cells), "|")


def main() -> None:
    rows: dict[tuple[str, str], dict[str, tuple[float, float]]] = defaultdict(dict)
    lines = sys.stdin.read().splitlines()
    notes = [f"- {line}" for line in lines if "\t" not in line]
    for feature, peer, workload, ours, theirs in (n.split("\t") for n in lines if "\t" in n):
        rows[feature, peer][workload] = float(ours), float(ours) / float(theirs)
    workloads = sorted({workload for row in rows.values() for workload in row})
    print_row(["feature", "peer", *(name.replace("-", " ") for name in workloads), "MB/s"])
    print("|---" * (len(workloads) + 3) + "|")
    for names, row in rows.items():
        ratios = [row[name][1] if name in row else None for name in workloads]
        cells = ["" if ratio is None else f"{ratio:.{2 if ratio < 2 else 1}f}" for ratio in ratios]
        speeds = [speed for name, (speed, _) in row.items() if not name.startswith("short")]
        print_row([*names, *cells, f"{median(speeds):.0f}" if speeds else ""])
    if notes:
        print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
