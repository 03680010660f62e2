"""The union of more polygons than one machine holds, as a graph of Dask's tasks.

The plane is halved again and again, into one cell for each partition. Each polygon goes, whole, to
the cell of its centre, and each cell unites its own. Then the cells are joined in pairs, up the same
tree. At each step a polygon is finished unless it may meet one from elsewhere, so only those along
the seams travel on. Every task is a pure function, which Dask may run again anywhere.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

import dask.dataframe
import geopandas
import numpy as np
import shapely
from dask.delayed import Delayed, delayed
from numpy.typing import NDArray

from . import arrays
from ._errors import Error
from ._types import Floats

__all__ = ["union_all"]

# A GeoSeries crosses the network in one piece, and tells Dask its size.
_Series: TypeAlias = Any
# The cells from one up to another. Their rectangles together are a rectangle.
_Node: TypeAlias = tuple[int, int]
_Rectangles: TypeAlias = dict[_Node, Floats]

_SAMPLES_PER_PARTITION = 500
# Each level of the tree may move an edge by 8 ulps, and there are fewer than 32 levels.
_MARGIN_IN_ULPS = 256


def union_all(series: Any) -> Any:
    """The polygons of the union of a dask-geopandas GeoSeries, as a lazy one in the same system.

    Each polygon is valid, and is a whole part of the union. Where cells meet, each of the log n
    levels rounds the crossings that it finds, so the boundary lies within 8 ulps a level of the
    true one. Polygons from different partitions of the result overlap by no more than that, and only
    if they were that near. The result depends on the input's partitions, but not on the workers.

    No task gets more than two partitions' worth of input, or more of the result than lies along
    its seams. A part that is all connected does end up on one worker, and so do polygons whose
    centres have the same x or y.

    >>> import dask_geopandas, geopandas
    >>> boxes = geopandas.GeoSeries(shapely.box([0, 1, 2, 7], 0, [2, 3, 4, 8], 1))
    >>> parts = exactgon.dask.union_all(dask_geopandas.from_geopandas(boxes, npartitions=2))
    >>> sorted(parts.compute().area)
    [1.0, 4.0]
    """
    if not hasattr(series, "to_delayed") or not hasattr(series, "geometry"):
        raise Error(
            "argument", f"expected a GeoSeries of dask-geopandas, found {type(series).__name__}"
        )
    pieces = [delayed(_polygons)(partition) for partition in series.geometry.to_delayed()]
    root = (0, len(pieces))
    rectangles = delayed(_plan)([delayed(_sample)(piece) for piece in pieces], root)
    tree = _Tree(rectangles)
    tree.scatter(pieces, root)
    tree.gather(root, delayed(_concatenate)([]))
    finished = [delayed(_labelled)(piece, series.crs) for piece in tree.finished]
    return dask.dataframe.from_delayed(finished, meta=_labelled(_concatenate([]), series.crs))


def _children(node: _Node) -> tuple[_Node, _Node] | None:
    low, high = node
    return ((low, (low + high) // 2), ((low + high) // 2, high)) if high - low > 1 else None


class _Tree:
    """Builds the graph. For n partitions it has about 3 n log n tasks."""

    def __init__(self, rectangles: Delayed) -> None:
        self.rectangles = rectangles
        self.united: dict[_Node, Delayed] = {}
        self.protruding: dict[_Node, Delayed] = {}
        self.finished: list[Delayed] = []

    def scatter(self, pieces: Sequence[Delayed], node: _Node) -> None:
        """Deals the pieces to the node's cells, unites each cell, and finds what protrudes."""
        if children := _children(node):
            halves = [
                delayed(_halve, nout=2)(piece, self.rectangles, children[0]) for piece in pieces
            ]
            for side, child in enumerate(children):
                own, count = [half[side] for half in halves], child[1] - child[0]
                self.scatter([delayed(_concatenate)(own[k::count]) for k in range(count)], child)
            own = [self.protruding[child] for child in children]
        else:
            self.united[node] = delayed(_unite)(pieces)
            own = [self.united[node]]
        self.protruding[node] = delayed(_protruding)(own, self.rectangles, node)

    def gather(self, node: _Node, intruders: Delayed) -> Delayed:
        """The node's polygons that are not finished, given what reaches into it from outside."""
        if children := _children(node):
            passed = []
            for child, sibling in (children, children[::-1]):
                outside = [intruders, self.protruding[sibling]]
                passed.append(
                    self.gather(child, delayed(_intruding)(outside, self.rectangles, child))
                )
            united = delayed(_unite)(passed)
        else:
            united = self.united[node]
        finished, unfinished = delayed(_sort_out, nout=2)(united, intruders, self.rectangles, node)
        self.finished.append(finished)
        return unfinished  # type: ignore[no-any-return]


def _polygons(partition: _Series) -> _Series:
    """Multipolygons are taken apart, as their parts may lie far from each other."""
    parts = shapely.get_parts(partition.to_numpy())
    if not np.isfinite(shapely.get_coordinates(parts)).all():
        raise Error("not_finite", "a coordinate is NaN or infinite")
    return geopandas.GeoSeries(parts[~shapely.is_empty(parts)])


def _concatenate(pieces: Sequence[_Series]) -> _Series:
    return geopandas.GeoSeries(
        np.concatenate([np.empty(0, object), *(it.to_numpy() for it in pieces)])
    )


def _labelled(piece: _Series, crs: object) -> _Series:
    return geopandas.GeoSeries(piece.to_numpy(), crs=crs, name="geometry")


def _unite(pieces: Sequence[_Series]) -> _Series:
    return _polygons(geopandas.GeoSeries([arrays.union_all(_concatenate(pieces).to_numpy())]))


def _centres(piece: _Series) -> Floats:
    bounds: Floats = shapely.bounds(piece.to_numpy())
    return bounds[:, :2] / 2 + bounds[:, 2:] / 2


def _sample(piece: _Series) -> Floats:
    """Rows of x, y and weight: centres at even steps through the vertices, which are the work."""
    if not len(piece):
        return np.empty((0, 3))
    vertices = np.cumsum(shapely.get_num_coordinates(piece.to_numpy()), dtype=np.int64)
    steps = np.linspace(0, vertices[-1], _SAMPLES_PER_PARTITION, endpoint=False)
    centres = _centres(piece)[np.searchsorted(vertices, steps, side="right")]
    return np.column_stack([centres, np.full(len(centres), vertices[-1])])


def _plan(samples: Sequence[Floats], root: _Node) -> _Rectangles:
    """Each node's least and greatest corner. Every cut goes across the longer side of the samples."""
    rectangles = {}
    pending = [(root, np.array([[-np.inf] * 2, [np.inf] * 2]), np.concatenate(samples))]
    while pending:
        node, rectangle, own = pending.pop()
        rectangles[node] = rectangle
        if children := _children(node):
            axis, cut = _cut(own, (children[0][1] - node[0]) / (node[1] - node[0]))
            low, high = rectangle.copy(), rectangle.copy()
            low[1, axis] = high[0, axis] = cut = np.clip(cut, *rectangle[:, axis])
            pending += [
                (children[0], low, own[own[:, axis] < cut]),
                (children[1], high, own[own[:, axis] >= cut]),
            ]
    return rectangles


def _cut(samples: Floats, share: float) -> tuple[int, float]:
    """An axis, and the value on it below which that share of the weight lies."""
    if not len(samples):
        return 0, 0.0
    axis = int(np.argmax(np.ptp(samples[:, :2] / 2, axis=0)))
    samples = samples[np.argsort(samples[:, axis], kind="stable")]
    weights = np.cumsum(samples[:, 2])
    return axis, samples[np.searchsorted(weights, share * weights[-1]), axis]


def _halve(piece: _Series, rectangles: _Rectangles, low: _Node) -> tuple[_Series, _Series]:
    is_low = (_centres(piece) < rectangles[low][1]).all(axis=1)
    return piece[is_low], piece[~is_low]


def _reach(piece: _Series) -> tuple[Floats, Floats, Floats]:
    """For each polygon, how far rounding may yet move it, and its box widened by that."""
    bounds = shapely.bounds(piece.to_numpy())
    margins = _MARGIN_IN_ULPS * np.spacing(np.abs(bounds).max(axis=1, keepdims=True))
    return margins[:, 0], bounds[:, :2] - margins, bounds[:, 2:] + margins


def _protrudes(piece: _Series, rectangle: Floats) -> NDArray[np.bool_]:
    _, least, greatest = _reach(piece)
    return np.asarray(((least <= rectangle[0]) | (greatest >= rectangle[1])).any(axis=1))


def _protruding(pieces: Sequence[_Series], rectangles: _Rectangles, node: _Node) -> _Series:
    piece = _concatenate(pieces)
    return piece[_protrudes(piece, rectangles[node])]


def _intruding(pieces: Sequence[_Series], rectangles: _Rectangles, node: _Node) -> _Series:
    piece = _concatenate(pieces)
    _, least, greatest = _reach(piece)
    return piece[((least <= rectangles[node][1]) & (greatest >= rectangles[node][0])).all(axis=1)]


def _sort_out(
    united: _Series, intruders: _Series, rectangles: _Rectangles, node: _Node
) -> tuple[_Series, _Series]:
    """The finished polygons, and those that protrude from the node or come near an intruder."""
    goes_on = _protrudes(united, rectangles[node])
    if len(staying := np.flatnonzero(~goes_on)) and len(intruders):
        margins = _reach(intruders)[0] + _reach(united)[0].max()
        tree = shapely.STRtree(united.to_numpy()[staying])
        goes_on[staying[tree.query(intruders.to_numpy(), "dwithin", margins)[1]]] = True
    return united[~goes_on], united[goes_on]
