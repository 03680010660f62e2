from collections.abc import Mapping, Sequence
from typing import TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from ._types import Floats, Integers, Pair

__all__ = [
    "BooleanOptions",
    "Document",
    "Handle",
    "MeshOptions",
    "OffsetOptions",
    "__version__",
    "as_geometry",
    "boolean",
    "boolean_each",
    "chain",
    "clearance",
    "clip",
    "closest",
    "crossings",
    "decompose",
    "distance",
    "fill",
    "flatten",
    "hull",
    "incircle",
    "intersect_segments",
    "is_simple",
    "locate",
    "loops",
    "measure",
    "minkowski",
    "offset",
    "offset_each",
    "offset_lines",
    "offset_steps",
    "orient2d",
    "pairs_within",
    "parts",
    "prune",
    "relate",
    "simplify",
    "simplify_lines",
    "split",
    "transform",
    "triangulate",
    "union_each",
    "validate",
    "without_holes",
]
__version__: str

_Point: TypeAlias = Sequence[float]
_Indices: TypeAlias = NDArray[np.uintp]
_Parts: TypeAlias = tuple[Floats, NDArray[np.uint8], _Indices]
_Batch: TypeAlias = tuple[_Parts, _Indices]
_Ragged: TypeAlias = tuple[Floats, Integers, Integers, Integers]
_SourceFields: TypeAlias = tuple[int, int | None, int | None, bool, Pair | None]
_Traced: TypeAlias = tuple[Handle, list[list[_SourceFields]]]
_Labels: TypeAlias = tuple[str | None, str | None, str | None]
_Nearest: TypeAlias = tuple[float, Pair, Pair]
_Problem: TypeAlias = tuple[str, Pair, list[tuple[int, int]], str]

@final
class Handle:
    @staticmethod
    def from_parts(parts: _Parts) -> Handle: ...
    @staticmethod
    def from_bulges(parts: _Parts) -> Handle: ...
    @staticmethod
    def from_text(text: str, is_geojson: bool) -> Handle: ...
    @staticmethod
    def circle(centre: _Point, radius: float) -> Handle: ...
    @staticmethod
    def restore(kind: str, text: str) -> Handle: ...
    @property
    def kind(self) -> str: ...
    def stored(self) -> str: ...
    def wkt(self) -> str: ...
    def bounds(self) -> tuple[float, float, float, float] | None: ...
    def parts(self) -> _Parts: ...
    def edges(self) -> _Parts: ...
    def equals(self, other: Handle) -> bool: ...
    def digest(self) -> int: ...

@final
class Document:
    def __new__(
        cls, features: Sequence[tuple[Handle, _Labels]], unit: float | None, srid: int | None
    ) -> Self: ...
    @staticmethod
    def read(
        data: bytes,
        format: str,
        layers: Sequence[str],
        curve_tolerance: float | None,
        unit: float | None,
    ) -> Document: ...
    def write(self, format: str) -> tuple[bytes, list[str]]: ...
    def shape(self, as_lines: bool) -> tuple[Handle, list[str]]: ...
    def features(self) -> list[tuple[Handle, _Labels]]: ...
    def header(self) -> tuple[float | None, int | None, list[str]]: ...

@final
class BooleanOptions:
    def __new__(
        cls,
        *,
        fill: str = "polygons",
        grid: float | None = None,
        snap: float | None = None,
        max_crossings: int | None = None,
    ) -> Self: ...

@final
class OffsetOptions:
    def __new__(
        cls,
        *,
        fill: str = "polygons",
        join: str = "miter",
        cap: str = "butt",
        miter_limit: float | None = None,
        tolerance: float | None = None,
        grid: float | None = None,
        snap: float | None = None,
    ) -> Self: ...

@final
class MeshOptions:
    def __new__(
        cls,
        *,
        fill: str = "polygons",
        delaunay: bool = False,
        min_angle: float | None = None,
        max_area: float | None = None,
        max_vertices: int | None = None,
        flatness: float = 0.0,
    ) -> Self: ...

def boolean_each(
    operation: str, batches: Sequence[_Batch], picks: Sequence[_Indices], options: BooleanOptions
) -> _Ragged: ...
def union_each(batch: _Batch, count: int, options: BooleanOptions) -> _Ragged: ...
def offset_each(
    batch: _Batch, picks: _Indices, distances: Floats, options: OffsetOptions
) -> _Ragged: ...
def as_geometry(shape: Handle) -> Handle: ...
def fill(shape: Handle, fill: str, curved: bool, strict: bool) -> Handle: ...
def flatten(shape: Handle, tolerance: float, side: str) -> Handle: ...
def boolean(
    operation: str, shapes: Sequence[Handle], options: BooleanOptions, trace: bool
) -> _Traced: ...
def clip(
    lines: Handle, shape: Handle, outside: bool, options: BooleanOptions
) -> tuple[Handle, Integers]: ...
def offset(
    shape: Handle, distances: Sequence[float], options: OffsetOptions, arcs: bool, trace: bool
) -> _Traced: ...
def offset_steps(
    shape: Handle,
    distance: float,
    first: float | None,
    count: int | None,
    options: OffsetOptions,
    arcs: bool,
) -> list[Handle]: ...
def offset_lines(
    lines: Handle, distance: float, side: str, options: OffsetOptions, arcs: bool
) -> Handle: ...
def loops(
    lines: Handle, gap: float | None, snap: float | None, fill: str | None, faces: bool
) -> tuple[_Traced, Integers, Floats, Floats]: ...
def transform(shape: Handle, motion: Mapping[str, object], flatness: float) -> Handle: ...
def measure(
    shape: Handle, fill: str, flatness: float
) -> tuple[float, float, list[float] | None, bool, list[float] | None]: ...
def locate(shape: Handle, points: Floats, flatness: float) -> NDArray[np.int8]: ...
def closest(shape: Handle, points: Floats) -> tuple[Floats, Floats, Integers]: ...
def relate(first: Handle, second: Handle) -> tuple[str, list[bool]]: ...
def validate(shape: Handle, limit: int) -> tuple[bool, list[_Problem], list[list[str]]]: ...
def is_simple(lines: Handle) -> bool: ...
def crossings(lines: Handle) -> Floats: ...
def clearance(
    ring: Handle, distances: Sequence[float], flatness: float
) -> tuple[str, bool, Floats, Integers]: ...
def triangulate(
    shape: Handle, points: Handle | None, lines: Handle | None, options: MeshOptions
) -> tuple[Floats, Integers, Integers, Integers, Integers]: ...
def orient2d(a: _Point, b: _Point, c: _Point) -> int: ...
def incircle(a: _Point, b: _Point, c: _Point, d: _Point) -> int | None: ...
def intersect_segments(first: Sequence[_Point], second: Sequence[_Point]) -> tuple[str, Floats]: ...
def parts(shape: Handle) -> list[Handle]: ...
def without_holes(shape: Handle) -> Handle: ...
def simplify(shapes: Sequence[Handle], tolerance: float) -> list[Handle]: ...
def simplify_lines(lines: Handle, tolerance: float) -> Handle: ...
def hull(shape: Handle, rectangle: bool) -> Handle: ...
def minkowski(shape: Handle, other: Handle, erode: bool) -> Handle: ...
def prune(shape: Handle, area: float, width: float) -> Handle: ...
def split(shape: Handle, lines: Handle) -> list[Handle]: ...
def decompose(shape: Handle, into: str) -> list[Handle]: ...
def chain(lines: Handle) -> Handle: ...
def distance(first: Handle, second: Handle) -> _Nearest | None: ...
def pairs_within(shape: Handle, reach: float) -> list[tuple[int, int, _Nearest]]: ...
