"""The names of arguments' types, and the keywords that several calls share."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray


class HasGeoInterface(Protocol):
    @property
    def __geo_interface__(self) -> Mapping[str, Any]: ...


ShapeLike: TypeAlias = HasGeoInterface | str | Mapping[str, Any] | ArrayLike | Sequence[Any]
"""One of our shapes, WKT, anything with `__geo_interface__` or such a mapping, or coordinates."""

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Pair: TypeAlias = tuple[float, float]
Fill: TypeAlias = Literal["polygons", "evenodd", "nonzero", "positive", "negative"]
Operation: TypeAlias = Literal["union", "intersection", "difference", "xor"]
Format: TypeAlias = Literal["wkt", "geojson", "svg", "dxf"]


class BooleanOptions(TypedDict, total=False):
    """The keywords of booleans."""

    fill: Fill
    """What rings cover. By default, each polygon covers what its own rings do by even and odd."""
    grid: float | None
    """Rounds the result to multiples of this size."""
    snap: float | None
    """First welds what is this near."""
    max_crossings: int | None
    """Refuses input with more crossings. The default is 2**25."""


class OffsetOptions(TypedDict, total=False):
    """The keywords of offsets. `fill`, `grid` and `snap` are as in booleans."""

    join: Literal["miter", "round", "bevel", "square"]
    cap: Literal["butt", "square", "round"]
    miter_limit: float | None
    """How far a miter may reach, over the distance. The default is 2."""
    tolerance: float | None
    """How far a round join's chords may be from its arc. The default is 1/1000 of the distance."""
    fill: Fill
    grid: float | None
    snap: float | None


class MeshOptions(TypedDict, total=False):
    """The keywords of triangulation."""

    delaunay: bool
    """Gives the constrained Delaunay triangulation, as an angle, an area, points or lines do too."""
    min_angle: float | None
    """Adds vertices until no angle has fewer degrees: safely up to 30, and at most 34."""
    max_area: float | None
    """Adds vertices until no triangle is larger."""
    max_vertices: int | None
    """Refuses a mesh with more vertices. With an angle or an area, the default is 10 million."""
    fill: Fill
    flatness: float
    """How much further than rounding explains a polygon in space may be from flat."""
