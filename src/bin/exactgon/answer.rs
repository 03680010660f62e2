//! What a command has to say, before it is written in any format.

use std::fmt::Display;

use exactgon::{Curve, Drawing, Geometry, Origins, Point, Shape};

use crate::report::Report;

/// A plot with more labels than this could not be read.
pub const MOST_MARKS: usize = 200;

/// What goes to standard output or to `-o`.
pub enum Body {
    /// One to a line.
    Shapes(Vec<Shape>),
    /// The features of the operand, each with what it carries.
    Drawing(Box<Drawing>),
    /// One JSON object.
    Report(Report),
    /// WKT that no other format can hold.
    Wkt(Box<dyn Display>),
}

pub struct Answer {
    pub body: Body,
    /// The exit status.
    pub status: u8,
    /// What a plot shows in place of a report, or of a result whose arcs were flattened.
    pub picture: Vec<Shape>,
    /// Places that a plot points out, each with a label.
    pub marks: Vec<(Point, String)>,
    /// Edges that a plot draws in the colour of its marks.
    pub highlights: Vec<Curve>,
    /// The layers and colours of the operands, for the shapes to keep.
    pub origins: Origins,
    /// Whether the shapes are the part with its edges moved, so that a drawing's open lines and
    /// engraving come along.
    pub is_offset: bool,
}

impl Answer {
    pub fn new(body: Body) -> Self {
        let (picture, marks, highlights, origins) = Default::default();
        Self { body, status: 0, picture, marks, highlights, origins, is_offset: false }
    }

    pub fn geometry(geometry: impl Into<Geometry>) -> Self {
        Self::new(Body::Shapes(vec![Shape::Straight(geometry.into())]))
    }

    pub fn report(report: impl Into<Report>) -> Self {
        Self::new(Body::Report(report.into()))
    }
}

/// A point as reports print it.
pub fn xy(point: Point) -> [f64; 2] {
    point.into()
}
