"""Reading and writing WKT, GeoJSON, SVG and DXF."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import _core
from ._convert import handle_of
from ._errors import Error
from ._geometry import Geometry
from ._operations import union
from ._region import AnyRegion
from ._types import Format, ShapeLike


class DrawingWarning(UserWarning):
    """Something in a drawing was skipped, or cannot be written in a format."""


def _warn(notes: Iterable[str]) -> None:
    for note in notes:
        warnings.warn(note, DrawingWarning, stacklevel=3)


def _format_of(path: Path, named: Format | None) -> str:
    return named or path.suffix[1:].lower()


@dataclass(frozen=True)
class Feature:
    """A GeoJSON feature, all that lies on one DXF layer, or a named group of SVG."""

    geometry: ShapeLike
    layer: str | None = None
    id: str | float | None = None
    properties: Mapping[str, Any] | None = None


class Drawing:
    """Features, with the length of their unit in millimetres and the EPSG code of their system.

    >>> part = exactgon.Feature(exactgon.CurvedRegion.circle((0, 0), 5), layer="Cut")
    >>> data = exactgon.Drawing([part], unit=1).to_bytes("dxf")
    >>> drawing = exactgon.Drawing.from_bytes(data, "dxf")
    >>> drawing.features[0].layer, drawing.unit, drawing.region().edges[0].radii.tolist()
    ('Cut', 1.0, [5.0])
    """

    def __init__(
        self,
        features: Iterable[Feature | ShapeLike],
        *,
        unit: float | None = None,
        srid: int | None = None,
    ) -> None:
        fields = [_fields(it if isinstance(it, Feature) else Feature(it)) for it in features]
        self._document = _core.Document(fields, unit, srid)

    @classmethod
    def from_bytes(
        cls,
        data: bytes,
        format: str,
        *,
        layers: Iterable[str] = (),
        curve_tolerance: float | None = None,
        unit: float | None = None,
    ) -> Drawing:
        """As `exactgon.read`, for what a file holds."""
        names = [layers] if isinstance(layers, str) else list(layers)
        drawing = object.__new__(cls)
        drawing._document = _core.Document.read(data, format, names, curve_tolerance, unit)
        _warn(drawing._document.header()[2])
        return drawing

    @property
    def unit(self) -> float | None:
        return self._document.header()[0]

    @property
    def srid(self) -> int | None:
        return self._document.header()[1]

    @property
    def features(self) -> list[Feature]:
        """Each with a `Geometry`, in the order of the file."""
        return [
            Feature(
                Geometry._of(shape), layer, id and json.loads(id), json.loads(properties or "null")
            )
            for shape, (layer, id, properties) in self._document.features()
        ]

    def region(self) -> AnyRegion:
        """What all features bound. Loose lines and arcs that close are rings, on any layers."""
        shape, notes = self._document.shape(False)
        _warn(notes)
        return union(Geometry._of(shape))

    def lines(self) -> Geometry:
        """Each path by itself, as it was drawn."""
        shape, notes = self._document.shape(True)
        _warn(notes)
        return Geometry._of(shape)

    def to_bytes(self, format: str) -> bytes:
        data, losses = self._document.write(format)
        _warn(losses)
        return data

    def write(self, path: str | os.PathLike[str], format: Format | None = None) -> None:
        """Writes a file, in the format of its extension. If that fails, an old file stays whole."""
        target = Path(path).resolve()
        data = self.to_bytes(_format_of(Path(path), format))
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)


def _fields(feature: Feature) -> tuple[_core.Handle, _core._Labels]:
    try:
        id = None if feature.id is None else json.dumps(feature.id, allow_nan=False)
        properties = json.dumps(dict(feature.properties or {}), allow_nan=False)
    except (TypeError, ValueError) as error:
        raise Error("argument", f"an id and properties must fit in JSON: {error}") from None
    return handle_of(feature.geometry), (feature.layer, id, properties)


def read(
    path: str | os.PathLike[str],
    format: Format | None = None,
    *,
    layers: Iterable[str] = (),
    curve_tolerance: float | None = None,
    unit: float | None = None,
) -> Drawing:
    """Reads a file, in the format of its extension. What is skipped gives a `DrawingWarning`.

    `layers` picks some by name. Circular arcs stay arcs, and other curves are flattened to the
    `curve_tolerance`. A file that states its unit is converted to units of `unit` millimetres.
    """
    data, name = Path(path).read_bytes(), _format_of(Path(path), format)
    return Drawing.from_bytes(data, name, layers=layers, curve_tolerance=curve_tolerance, unit=unit)


def write(
    path: str | os.PathLike[str],
    *features: Feature | ShapeLike,
    format: Format | None = None,
    unit: float | None = None,
    srid: int | None = None,
) -> None:
    """Writes shapes or features as one `Drawing`."""
    Drawing(features, unit=unit, srid=srid).write(path, format)
