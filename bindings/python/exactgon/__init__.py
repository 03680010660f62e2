"""Polygon geometry on exact predicates, in which every region is valid.

>>> import exactgon, shapely
>>> plate = exactgon.Region([(0, 0), (40, 0), (40, 20), (0, 20)])
>>> part = plate - exactgon.Region(shapely.box(10, 5, 30, 15))
>>> part.offset(-1).to_shapely().area
420.0

`Region` and `CurvedRegion` are valid, and sort their rings. The functions take any shape as it is,
so that the numbers of edges and vertices are your own. `exactgon.arrays` works on whole arrays of
Shapely geometries, and `exactgon.dask` on more than fit one machine.
"""

import importlib
from types import ModuleType

from ._answers import (
    Clearance,
    Closest,
    Edges,
    Measures,
    Mesh,
    Nearest,
    Problem,
    Relation,
    Source,
    Validation,
)
from ._core import __version__
from ._drawing import Drawing, DrawingWarning, Feature, read, write
from ._errors import Error, Place
from ._geometry import Geometry
from ._operations import (
    Clipped,
    Loops,
    Trace,
    chain,
    clip,
    convex_hull,
    difference,
    intersection,
    least_rectangle,
    loops,
    offset,
    offset_lines,
    offset_steps,
    simplify_all,
    simplify_lines,
    trace,
    trace_offset,
    union,
    xor,
)
from ._queries import (
    clearance,
    closest,
    crossings,
    distance,
    incircle,
    intersect_segments,
    is_simple,
    locate,
    measure,
    orient2d,
    pairs_within,
    relate,
    triangulate,
    validate,
)
from ._region import AnyRegion, CurvedRegion, Region
from ._shape import Shape
from ._types import BooleanOptions, MeshOptions, OffsetOptions, ShapeLike

__all__ = [
    "AnyRegion",
    "BooleanOptions",
    "Clearance",
    "Clipped",
    "Closest",
    "CurvedRegion",
    "Drawing",
    "DrawingWarning",
    "Edges",
    "Error",
    "Feature",
    "Geometry",
    "Loops",
    "Measures",
    "Mesh",
    "MeshOptions",
    "Nearest",
    "OffsetOptions",
    "Place",
    "Problem",
    "Region",
    "Relation",
    "Shape",
    "ShapeLike",
    "Source",
    "Trace",
    "Validation",
    "__version__",
    "chain",
    "clearance",
    "clip",
    "closest",
    "convex_hull",
    "crossings",
    "difference",
    "distance",
    "incircle",
    "intersect_segments",
    "intersection",
    "is_simple",
    "least_rectangle",
    "locate",
    "loops",
    "measure",
    "offset",
    "offset_lines",
    "offset_steps",
    "orient2d",
    "pairs_within",
    "read",
    "relate",
    "simplify_all",
    "simplify_lines",
    "trace",
    "trace_offset",
    "triangulate",
    "union",
    "validate",
    "write",
    "xor",
]


def __getattr__(name: str) -> ModuleType:
    """Loads the modules that need an extra when they are first used."""
    if name in ("arrays", "dask"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
