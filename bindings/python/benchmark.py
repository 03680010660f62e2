"""Times exactgon beside Shapely, from Shapely's objects to Shapely's objects.

`python benchmark.py [FILE]` unites the polygons in a file of WKT in place of the generated map.
"""

import sys
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from exactgon import arrays

RANDOM = np.random.default_rng(1)


def dodecagons(count: int) -> Any:
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False) + RANDOM.uniform(0, 1, (count, 1))
    corners = np.stack([np.cos(angles), np.sin(angles)], -1) * RANDOM.uniform(
        0.7, 1, (count, 12, 1)
    )
    return shapely.polygons(corners + RANDOM.uniform(0, 1, (count, 1, 2)))


def countries() -> Any:
    """Cells with shared, winding borders."""
    if len(sys.argv) > 1:
        return shapely.get_parts(shapely.from_wkt(Path(sys.argv[1]).read_text().splitlines()))
    cells = shapely.voronoi_polygons(shapely.multipoints(RANDOM.uniform(0, 100, (400, 2))))
    cells = shapely.segmentize(shapely.get_parts(cells), 0.05)
    return shapely.transform(cells, lambda at: np.round(at + 0.1 * np.sin(5 * at[:, ::-1]), 6))


def compare(name: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    own, other = (min(timeit.repeat(job, number=1, repeat=3)) for job in (ours, theirs))
    print(f"| {name} | {own * 1e3:.0f} ms | {other * 1e3:.0f} ms | {other / own:.1f} |")


def main() -> None:
    a, b, cells = dodecagons(50_000), dodecagons(50_000), countries()
    print("| Job | exactgon | Shapely | Lead |\n| --- | ---: | ---: | ---: |")
    compare(
        "`union_all` of a map", lambda: arrays.union_all(cells), lambda: shapely.union_all(cells)
    )
    compare(
        "50,000 intersections of 12-gons",
        lambda: arrays.intersection(a, b),
        lambda: shapely.intersection(a, b),
    )
    compare(
        "50,000 miter offsets",
        lambda: arrays.offset(a, 0.1),
        lambda: shapely.buffer(a, 0.1, join_style="mitre", mitre_limit=2),
    )


if __name__ == "__main__":
    main()
