#!/usr/bin/env python3
"""Prints the tables of docs/containers.md from criterion's saved `round*` baselines.

Usage: table.py [CRITERION_DIRECTORY]
"""

import json
import sys
from collections import defaultdict
from itertools import chain
from pathlib import Path

# For each family of workloads: our containers, each with the peers it is measured against.
RIVALS = {
    "queue": {
        "Queue": ["heapless", "circular-fixed", "circular-heap", "VecDeque"],
        "HeapQueue": ["circular-heap", "VecDeque"],
    },
    "list": {"List": ["heapless", "arrayvec"], "HeapList": ["Vec"]},
    "priority": {"PriorityQueue": ["heapless"], "HeapPriorityQueue": ["BinaryHeap"]},
}

Rows = dict[tuple[str, int], dict[str, float]]


def fastest_samples(directory: Path) -> Rows:
    """Maps (workload, capacity) to each contender's least nanoseconds per run."""
    rows: Rows = defaultdict(dict)
    for path in directory.glob("*/*/*/round*/sample.json"):
        workload, contender, capacity = path.parts[-5:-2]
        sample = json.loads(path.read_text())
        least = min(time / runs for time, runs in zip(sample["times"], sample["iters"]))
        row = rows[workload, int(capacity)]
        row[contender] = min(least, row.get(contender, least))
    return rows


def print_table(family: str, rivals: dict[str, list[str]], rows: Rows) -> None:
    contenders = list(dict.fromkeys(chain(rivals, *rivals.values())))
    header = ["Workload", "Capacity", *contenders, *(f"{ours} ratio" for ours in rivals)]
    print("| " + " | ".join(header) + " |\n|---" + "|--:" * (len(header) - 1) + "|")
    for (workload, capacity), row in sorted(rows.items()):
        if not workload.startswith(family + "_"):
            continue
        cells = [workload.removeprefix(family + "_"), str(capacity)]
        for name in contenders:
            time = row.get(name)
            cells.append("" if time is None else f"{time:.{1 if time < 100 else 0}f}")
        for ours, peers in rivals.items():
            ratio = round(row[ours] / min(row[peer] for peer in peers if peer in row), 2)
            cells.append(f"**{ratio:.2f}**" if ratio > 1.05 else f"{ratio:.2f}")
        print("| " + " | ".join(cells) + " |")
    print()


if __name__ == "__main__":
    directory = Path(sys.argv[1] if len(sys.argv) > 1 else "target/criterion")
    rows = fastest_samples(directory)
    if not rows:
        sys.exit(f"no baselines named round* in {directory}")
    for family, rivals in RIVALS.items():
        print_table(family, rivals, rows)
