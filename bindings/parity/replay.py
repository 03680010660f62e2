"""Reads the cases that cases.rs prints, and checks that Python gives the same bits."""

import sys
from collections.abc import Callable, Iterator

import exactgon
import numpy as np
import shapely
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def edges(region: exactgon.AnyRegion) -> Floats:
    rows = [np.column_stack([ring.starts, ring.bulges]) for ring in region.edges]
    return np.concatenate([np.empty((0, 3)), *rows])


def corners(mesh: exactgon.Mesh) -> Floats:
    return mesh.vertices[mesh.triangles]


def boolean(name: str, a: Floats, b: Floats) -> Floats:
    region = getattr(exactgon, name)(a, b)
    if (
        getattr(exactgon.arrays, name)(shapely.Polygon(a), shapely.Polygon(b))
        != region.to_shapely()
    ):
        sys.exit(f"exactgon.arrays.{name} differs from exactgon.{name}")
    return edges(region)


OTHERS: dict[str, Callable[[Floats], Floats]] = {
    "miter": lambda ring: edges(exactgon.offset(ring, -0.1)),
    "round": lambda ring: edges(exactgon.offset(ring, 0.3, join="round")),
    "arcs": lambda ring: edges(exactgon.offset(ring, 0.3, join="round", arcs=True)),
    "loops": lambda line: edges(exactgon.loops(line, gap=2).region),
    "mesh": lambda ring: corners(exactgon.triangulate(ring, min_angle=25)),
}


def numbers(words: Iterator[str]) -> Floats:
    return np.array([float(next(words)) for _ in range(int(next(words)))])


def main() -> None:
    cases = sys.stdin.readlines() or sys.exit("there are no cases")
    for line, case in enumerate(cases, 1):
        words = iter(case.split())
        name, a, b = (
            next(words),
            numbers(words).reshape(-1, 2),
            numbers(words).reshape(-1, 2),
        )
        result = OTHERS[name](a) if name in OTHERS else boolean(name, a, b)
        if result.tobytes() != numbers(words).tobytes():
            sys.exit(f"case {line}, {name}: the bits differ")
    print(f"Python gives the bits of Rust in {len(cases)} cases")


if __name__ == "__main__":
    main()
