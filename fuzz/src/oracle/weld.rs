//! Welding by its definition, with every vertex tried against every vertex and edge.

use exactgon::{Outline, Point};

use super::moved::{Scale, along, dot, right_of};
use super::{Edge, magnitude, vertices};

struct Welder {
    scale: Scale,
    tolerance: f64,
    staying: Vec<Point>,
}

/// The outlines once welded, unless some distance is too close to call.
pub fn weld(outlines: &[Outline], tolerance: f64) -> Option<Vec<Outline>> {
    let points: Vec<_> = outlines.iter().flat_map(vertices).collect();
    let scale = Scale(magnitude(&points).max(tolerance));
    let mut welder = Welder { scale, tolerance: tolerance / scale.0, staying: Vec::new() };
    for point in points {
        if welder.target(point)? == point && !welder.staying.contains(&point) {
            welder.staying.push(point);
        }
    }
    outlines.iter().map(|outline| welder.outline(outline)).collect()
}

impl Welder {
    fn is_less(&self, one: f64, other: f64) -> Option<bool> {
        ((one - other).abs() > self.scale.ulps(64.0)).then_some(one < other)
    }

    fn target(&self, point: Point) -> Option<Point> {
        for &earlier in &self.staying {
            let [x, y] = self.scale.between(earlier, point);
            if self.is_less(x.hypot(y), self.tolerance)? {
                return Some(earlier);
            }
        }
        Some(point)
    }

    /// The vertices that an edge bends through, in order.
    fn stops(&self, edge @ [from, to]: Edge) -> Option<Vec<Point>> {
        let mut stops = Vec::new();
        for &point in self.staying.iter().filter(|point| from != to && !edge.contains(point)) {
            let [start, end] = edge.map(|end| self.scale.between(end, point));
            let (direction, ahead) = (along(edge), dot(start, along(edge)));
            if self.is_less(dot(start, right_of(direction)).abs(), self.tolerance)?
                && self.is_less(0.0, ahead)?
                && self.is_less(dot(end, direction), 0.0)?
            {
                stops.push((ahead, point));
            }
        }
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        stops.windows(2).try_for_each(|pair| self.is_less(pair[0].0, pair[1].0).map(drop))?;
        Some(stops.into_iter().map(|(_, point)| point).collect())
    }

    fn outline(&self, outline: &Outline) -> Option<Outline> {
        let mut welded = Outline::new();
        for polygon in outline.polygons() {
            let mut rings = Vec::new();
            for ring in polygon.rings() {
                let mut points = vec![self.target(ring.vertices()[0])?];
                for [from, to] in ring.edges() {
                    let edge = [self.target(from)?, self.target(to)?];
                    points.extend(self.stops(edge)?.into_iter().chain([edge[1]]));
                }
                rings.push(points);
            }
            welded.push_polygon(rings).expect("they are finite");
        }
        Some(welded)
    }
}
