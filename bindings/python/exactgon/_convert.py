"""From whatever a caller has to a handle, and from a handle to GeoJSON's mapping."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ._core import Handle
from ._errors import Error
from ._flat import HOLE, LINE, POINT, SHELL, Parts, floats, offsets_of, parts_of_shapely
from ._types import Floats


def handle_of(source: object, kind: int = SHELL, widths: tuple[int, ...] = (2, 3)) -> Handle:
    """Bare coordinates are taken as parts of this kind, with one of these numbers to a point."""
    if isinstance(handle := getattr(source, "_handle", None), Handle):
        return handle
    if isinstance(source, str):
        return Handle.from_text(source, False)
    if (geometries := _shapely_geometries(source)) is not None:
        has_z = bool(sys.modules["shapely"].has_z(geometries).any())
        return Handle.from_parts(parts_of_shapely(geometries, has_z)[0])
    if isinstance(mapping := getattr(source, "__geo_interface__", source), Mapping):
        return Handle.from_text(_geojson(mapping), True)
    return Handle.from_parts(parts_of(source, kind, widths))


def _shapely_geometries(source: object) -> Any:
    """A row of geometries, if the source is one of Shapely's, or a sequence of them."""
    shapely = sys.modules.get("shapely")
    if shapely is None:
        return None
    if isinstance(source, shapely.Geometry):
        return np.array([source], dtype=object)
    is_row = isinstance(source, list | tuple) or (
        isinstance(source, np.ndarray) and source.ndim == 1
    )
    items: Any = source
    if is_row and len(items) and all(isinstance(item, shapely.Geometry) for item in items):
        return np.array(items, dtype=object)
    return None


def _geojson(mapping: Mapping[str, Any]) -> str:
    try:
        return json.dumps(dict(mapping), allow_nan=False, default=_plain)
    except ValueError as error:
        raise Error("not_finite", str(error)) from None


def _plain(value: Any) -> object:
    """What JSON lacks is coordinates in an array, or a property, which is not read."""
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else str(value)


def parts_of(source: object, kind: int, widths: tuple[int, ...]) -> Parts:
    """Points, a list of such paths, or for rings also a list of such polygons."""
    if isinstance(source, Iterator):
        source = list(source)
    groups: Any = source
    depth = _depth(source)
    if kind == POINT and depth == 1 and len(groups):
        groups, depth = [source], 2
    if not 1 <= depth <= (4 if kind == SHELL else 3):
        raise Error("argument", f"expected a shape or coordinates, found {type(source).__name__}")
    for _ in range(4 - max(depth, 2)):
        groups = [groups]
    paths, kinds = [], []
    for group in groups:
        for index, path in enumerate(group if isinstance(group, Iterable) else [group]):
            if len(points := _points(path, widths)):
                paths.append(points)
                kinds.append(HOLE if kind == SHELL and index else kind)
    if len({path.shape[1] for path in paths}) > 1:
        raise Error("argument", "some points have two coordinates, and some three")
    coordinates = np.concatenate(paths or [np.empty((0, widths[0]))])
    return Parts(coordinates, np.array(kinds, np.uint8), offsets_of([len(path) for path in paths]))


def _depth(source: object) -> int:
    """How deep the first number lies, though no deeper than is of any use."""
    depth = 0
    while depth < 5 and isinstance(source, Sequence) and not isinstance(source, str | bytes):
        depth, source = depth + 1, source[0] if source else None
    return depth + (np.asarray(source).ndim if hasattr(source, "__array__") else 0)


def _points(path: object, widths: tuple[int, ...]) -> Floats:
    points = floats(path, "coordinates")
    if points.shape != (0,) and (points.ndim != 2 or points.shape[1] not in widths):
        expected = " or ".join(f"(n, {width})" for width in widths)
        raise Error("argument", f"coordinates must have the shape {expected}, not {points.shape}")
    return points


def geo_interface(parts: Parts) -> dict[str, Any]:
    """One geometry if there is one, else a multi-geometry, or a collection of mixed ones."""
    names = {POINT: "Point", LINE: "LineString", SHELL: "Polygon"}
    members: list[dict[str, Any]] = []
    for kind, rows in zip(parts.kinds.tolist(), parts.split(), strict=True):
        path = list(map(tuple, rows.tolist()))
        if kind == HOLE:
            members[-1]["coordinates"].append(path)
        else:
            own = {POINT: path[0], LINE: path, SHELL: [path]}[kind]
            members.append({"type": names[kind], "coordinates": own})
    types = {member["type"] for member in members}
    if len(members) == 1:
        return members[0]
    if len(types) == 1:
        return {"type": f"Multi{types.pop()}", "coordinates": [it["coordinates"] for it in members]}
    return {"type": "GeometryCollection", "geometries": members}
