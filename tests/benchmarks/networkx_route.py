"""The yardstick for `fernstern route`: prints the hours of the fastest way across a galaxy file."""

import sys
import tomllib
from itertools import pairwise
from pathlib import Path

import networkx


def ordinary_steps(columns, rows):
    for col in range(1, columns + 1):
        upper = 0 if col % 2 == 0 else -1
        for row in range(1, rows + 1):
            for near in ((col, row + 1), (col + 1, row + upper), (col + 1, row + upper + 1)):
                if near[0] <= columns and 1 <= near[1] <= rows:
                    yield (col, row), near


def fastest_hours(galaxy):
    graph = networkx.Graph()
    graph.add_edges_from(ordinary_steps(*galaxy["size"]), hours=24)
    for path in galaxy["paths"]:
        graph.add_edges_from(pairwise(map(tuple, path["hexes"])), hours=1)
    hours, _ = networkx.bidirectional_dijkstra(graph, (1, 1), tuple(galaxy["size"]), weight="hours")
    return hours


if __name__ == "__main__":
    print(fastest_hours(tomllib.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))))
