//! DXF of release 12, which needs no handles, and which every program reads.
//!
//! A cutter follows the entities in order, and a part that is cut free can move. So what lies within
//! an outline comes before it.

use alloc::{format, string::String, vec::Vec};
use std::collections::HashSet;
use std::io::{self, Write};

use super::names::layer_names;
use super::records::{CLOSED, IN_SPACE};
use super::text::escaped;
use crate::curved::shape::arc::NEARLY_WHOLE;
use crate::formats::drawing::Drawing;
use crate::formats::options::folded;
use crate::formats::sketch::{Element, Paint, Path, bounds_of, unite_fills};
use crate::formats::units::dxf_code;
use crate::{CircularArc, Curve, Result, Transform};

/// The flag of a vertex of a polyline in space.
const VERTEX_IN_SPACE: i64 = 32;
/// The colour that shows black on white and white on black.
const PLAIN_COLOUR: i16 = 7;

const LINETYPES: &str = "0\nTABLE\n2\nLTYPE\n70\n2\n\
    0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid line\n72\n65\n73\n0\n40\n0.0\n\
    0\nLTYPE\n2\nCENTER\n70\n0\n3\nCenter\n72\n65\n73\n4\n40\n2.0\n49\n1.25\n49\n-0.25\n49\n0.25\n49\n-0.25\n\
    0\nENDTAB\n";

/// All that is to be written, in order.
pub(crate) struct Plan {
    unit_code: Option<usize>,
    /// For each feature the name and the colour of its layer.
    layers: Vec<(String, Option<i16>)>,
    elements: Vec<Element>,
}

impl Plan {
    pub(crate) fn new(drawing: &Drawing) -> Result<Self> {
        let mut elements = Vec::new();
        for (feature, own) in drawing.features.iter().enumerate() {
            let mut own = own.clone().into_elements();
            unite_fills(&mut own)?;
            for element in own.into_iter().map(|element| Element { feature, ..element }) {
                match element.paint {
                    Paint::Polygon => elements.push(element),
                    paint => elements.extend(
                        element.paths.chunks(1).map(|path| element.with(path.to_vec(), paint)),
                    ),
                }
            }
        }
        // A unit that DXF has no name for becomes millimetres.
        let unnamed = drawing.unit().filter(|&unit| dxf_code(unit).is_none());
        if let Some(scaling) = unnamed.map(|unit| Transform::stretch([unit; 3])) {
            let mut paths = elements.iter_mut().flat_map(|element| &mut element.paths);
            paths.try_for_each(|path| path.transform(&scaling, None))?;
        }
        // The layers of a sketch nest in one another; other features are cut one after the other.
        if drawing.is_sketch() {
            sort_inner_first(&mut elements);
        } else {
            elements.chunk_by_mut(|a, b| a.feature == b.feature).for_each(sort_inner_first);
        }
        let names = layer_names(drawing).into_iter().map(|name| escaped(&name));
        Ok(Self {
            unit_code: unnamed.and(Some(1.0)).or(drawing.unit()).and_then(dxf_code),
            layers: names.zip(drawing.features.iter().map(|one| one.labels.colour)).collect(),
            elements,
        })
    }

    pub(crate) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n")?;
        self.unit_code.map_or(Ok(()), |code| write!(out, "9\n$INSUNITS\n70\n{code}\n"))?;
        write!(out, "0\nENDSEC\n")?;
        self.write_tables(out)?;
        write!(out, "0\nSECTION\n2\nENTITIES\n")?;
        for element in &self.elements {
            let layer = format!("8\n{}\n", self.layers[element.feature].0);
            let linetype = if element.paint == Paint::Axis { "6\nCENTER\n" } else { "" };
            let colour = element.colour.map_or(String::new(), |colour| format!("62\n{colour}\n"));
            let common = Common { layer: &layer, style: &format!("{linetype}{colour}") };
            let (last, first) =
                element.paths.split_at(usize::from(element.paint == Paint::Polygon));
            first.iter().chain(last).try_for_each(|path| common.write_path(path, out))?;
        }
        write!(out, "0\nENDSEC\n0\nEOF\n")
    }

    fn write_tables(&self, out: &mut impl Write) -> io::Result<()> {
        let mut seen = HashSet::new();
        let layers =
            Vec::from_iter(self.layers.iter().filter(|layer| seen.insert(folded(&layer.0))));
        write!(
            out,
            "0\nSECTION\n2\nTABLES\n{LINETYPES}0\nTABLE\n2\nLAYER\n70\n{}\n",
            layers.len().min(i16::MAX as usize)
        )?;
        for (name, colour) in layers {
            let colour = colour.unwrap_or(PLAIN_COLOUR);
            write!(out, "0\nLAYER\n2\n{name}\n70\n0\n62\n{colour}\n6\nCONTINUOUS\n")?;
        }
        write!(out, "0\nENDTAB\n0\nENDSEC\n")
    }
}

/// Sorts by the size of the box, which is less for a ring that lies in another. Open lines may bound
/// something together, so they keep their order, and go by the box around them all.
fn sort_inner_first(elements: &mut [Element]) {
    let is_open = |one: &Element| !one.paths[0].is_ring() && !one.paths[0].is_point();
    let open = bounds_of(elements.iter().filter(|one| is_open(one)).flat_map(|one| &one.paths));
    elements.sort_by_cached_key(|one| {
        let bounds = open.filter(|_| is_open(one)).unwrap_or_else(|| one.bounds());
        // The bits of doubles that are not negative are in the order of their values.
        (bounds.width() + bounds.height()).to_bits()
    });
}

/// The groups that the entities of one element share.
struct Common<'a> {
    layer: &'a str,
    style: &'a str,
}

impl Common<'_> {
    fn write_path(&self, path: &Path, out: &mut impl Write) -> io::Result<()> {
        let (Self { layer, style }, [x, y, z]) = (self, path.points[0]);
        if path.is_point() {
            return write!(out, "0\nPOINT\n{layer}{style}10\n{x:?}\n20\n{y:?}\n30\n{z:?}\n");
        }
        if let Some(circle) = as_circle(path) {
            let ([x, y], radius) = (circle.centre().into(), circle.radius());
            return write!(
                out,
                "0\nCIRCLE\n{layer}{style}10\n{x:?}\n20\n{y:?}\n30\n{z:?}\n40\n{radius:?}\n"
            );
        }
        // Only a flat polyline has bulges, and it gives its height as its elevation.
        let in_space = path.arcs.is_empty() && !path.lies_at(0.0);
        let flags = (i64::from(path.closed) * CLOSED) | (i64::from(in_space) * IN_SPACE);
        let elevation = if in_space { 0.0 } else { z };
        write!(
            out,
            "0\nPOLYLINE\n{layer}{style}66\n1\n10\n0.0\n20\n0.0\n30\n{elevation:?}\n70\n{flags}\n"
        )?;
        let mut vertex = |[x, y, z]: [f64; 3], bulge: Option<f64>| {
            write!(out, "0\nVERTEX\n{layer}10\n{x:?}\n20\n{y:?}\n30\n{z:?}\n")?;
            bulge.map_or(Ok(()), |bulge| write!(out, "42\n{bulge:?}\n"))?;
            if in_space { write!(out, "70\n{VERTEX_IN_SPACE}\n") } else { Ok(()) }
        };
        for (&start, curve) in path.points.iter().zip(path.curves()) {
            match curve {
                // Ends that nearly meet would fix the circle badly.
                Curve::Arc(arc) if arc.sweep().abs() > NEARLY_WHOLE => {
                    for half in arc.halves() {
                        vertex([half.start().x, half.start().y, z], Some(half.bulge()))?;
                    }
                }
                _ => vertex(start, curve.as_arc().map(|arc| arc.bulge()))?,
            }
        }
        if !path.closed {
            vertex(path.ends()[1], None)?;
        }
        write!(out, "0\nSEQEND\n{layer}")
    }
}

/// The circle, if the path goes once round one.
fn as_circle(path: &Path) -> Option<CircularArc> {
    let first = path.arcs.first()?.1;
    let is_on_it = |arc: &(_, CircularArc)| {
        arc.1.circle == first.circle && arc.1.sweep() * first.sweep() > 0.0
    };
    let turns =
        path.arcs.iter().map(|arc| arc.1.sweep().abs()).sum::<f64>() / std::f64::consts::TAU;
    let is_all_arcs = path.arcs.len() + 1 == path.points.len();
    (path.is_ring() && is_all_arcs && turns.round() == 1.0 && path.arcs.iter().all(is_on_it))
        .then_some(first)
}
