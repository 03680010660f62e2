//! Drawings, to and from the bytes of files.

use exactgon::{Crs, Drawing, Feature, Format, ReadOptions, View};
use pyo3::prelude::*;

use crate::calls::{Outcome, choose, run};
use crate::handle::Handle;
use crate::options::with;

/// A layer, and an id and properties as JSON.
type Labels = (Option<String>, Option<String>, Option<String>);

fn format_named(name: &str) -> Outcome<Format> {
    use Format::*;
    choose(
        "format",
        name,
        &[("wkt", Wkt), ("geojson", Geojson), ("json", Geojson), ("svg", Svg), ("dxf", Dxf)],
    )
}

#[pyclass(frozen, module = "exactgon._core")]
pub(crate) struct Document(Drawing);

#[pymethods]
impl Document {
    #[new]
    fn new(
        features: Vec<(Py<Handle>, Labels)>,
        unit: Option<f64>,
        srid: Option<i64>,
    ) -> Outcome<Self> {
        let features = features.into_iter().map(|(shape, (layer, id, properties))| {
            let mut feature = with(Feature::new(shape.get().shape()), layer, Feature::with_layer);
            if let Some(id) = id {
                feature = feature.with_id(&id)?;
            }
            if let Some(properties) = properties {
                feature = feature.with_properties(&properties)?;
            }
            Ok(feature)
        });
        let drawing = Drawing::new(features.collect::<Outcome<Vec<_>>>()?);
        Ok(Self(drawing.with_unit(unit).with_crs(srid.map(Crs::from_srid))))
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        data: &[u8],
        format: &str,
        layers: Vec<String>,
        curve_tolerance: Option<f64>,
        unit: Option<f64>,
    ) -> Outcome<Self> {
        let options = layers.into_iter().fold(ReadOptions::new(), ReadOptions::layer);
        let options = with(
            with(options, curve_tolerance, ReadOptions::curve_tolerance),
            unit,
            ReadOptions::unit,
        );
        run(py, || Ok(Self(Drawing::read(data, format_named(format)?, &options)?)))
    }

    /// The bytes, and what the format cannot hold.
    fn write(&self, py: Python<'_>, format: &str) -> Outcome<(Vec<u8>, Vec<String>)> {
        run(py, || {
            let (format, mut bytes) = (format_named(format)?, Vec::new());
            self.0.write(format, &mut bytes)?;
            Ok((bytes, self.0.losses(format)))
        })
    }

    /// All features as one shape, and notes on what that leaves out.
    fn shape(&self, py: Python<'_>, as_lines: bool) -> Outcome<(Handle, Vec<String>)> {
        let view = if as_lines { View::Paths } else { View::Region };
        run(py, || Ok(self.0.clone().into_view(view).map(|it| (it.shape.into(), it.notes))?))
    }

    fn features(&self, py: Python<'_>) -> Outcome<Vec<(Handle, Labels)>> {
        let feature = |own: Drawing| {
            let it = &own.features()[0];
            let labels = [it.layer(), it.id(), it.properties()].map(|text| text.map(str::to_owned));
            Ok((own.into_view(View::Drawn)?.shape.into(), labels.into()))
        };
        run(py, || self.0.clone().split().map(feature).collect())
    }

    /// The unit, the reference system's number, and the notes.
    fn header(&self) -> (Option<f64>, Option<i64>, Vec<String>) {
        (self.0.unit(), self.0.crs().and_then(Crs::srid), self.0.notes().to_vec())
    }
}
