//! Distances from true circles, and winding numbers of curves, in plain `f64`.
//!
//! They are right to a few ulps of the coordinates, which is far below any tolerance of curved work.

use std::f64::consts::{PI, TAU};

use exactgon::{Curve, CurvedOutline, Fill, Point};

pub type Xy = [f64; 2];

pub fn minus(a: Xy, b: Xy) -> Xy {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn gap(a: Xy, b: Xy) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn dot(a: Xy, b: Xy) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

pub fn cross(a: Xy, b: Xy) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

pub fn turned([x, y]: Xy, angle: f64) -> Xy {
    let (sin, cos) = angle.sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// A line or an arc, with what the tests of a point need.
pub struct Edge {
    pub ends: [Xy; 2],
    pub length: f64,
    sweep: f64,
    /// Unit vectors, at the start and the end.
    pub tangents: [Xy; 2],
    /// Positive if it turns left.
    curvature: f64,
    /// A point that is on the carrier, and the tangent there. An end may be off it.
    base: [Xy; 2],
}

impl Edge {
    pub fn of(curve: &Curve) -> Self {
        let ends = [curve.start(), curve.end()].map(Xy::from);
        let sweep = curve.as_arc().map_or(0.0, |arc| arc.sweep());
        let unit = |way: Xy| way.map(|part| part / way[0].hypot(way[1]).max(f64::MIN_POSITIVE));
        if let Some(arc) = curve.as_arc().filter(|arc| arc.radius() <= 4.0 * extent(curve)) {
            let (centre, radius) = (Xy::from(arc.centre()), arc.radius().copysign(sweep));
            let tangents = ends
                .map(|end| unit(minus(end, centre)))
                .map(|[x, y]| [-y, x].map(|part| part * sweep.signum()));
            let base = [[centre[0] + radius, centre[1]], [0.0, 1.0]];
            return Self {
                ends,
                length: curve.length(),
                sweep,
                tangents,
                curvature: 1.0 / radius,
                base,
            };
        }
        // The centre of this arc, if it is one, is too far away for `f64`.
        let tangents =
            [-0.5, 0.5].map(|share| turned(unit(minus(ends[1], ends[0])), sweep * share));
        let curvature = curve.as_arc().map_or(0.0, |arc| sweep.signum() / arc.radius());
        Self {
            ends,
            length: curve.length(),
            sweep,
            tangents,
            curvature,
            base: [ends[0], tangents[0]],
        }
    }

    /// How far to the right of the carrier the point is.
    pub fn right(&self, point: Xy) -> f64 {
        let (way, tangent) = (minus(point, self.base[0]), self.base[1]);
        let (ahead, right) = (dot(way, tangent), cross(way, tangent));
        let level = right + self.curvature / 2.0 * dot(way, way);
        2.0 * level / (1.0 + (1.0 + self.curvature * right).hypot(self.curvature * ahead))
    }

    /// Whether the point is more than `margin` within the normals at both ends.
    pub fn is_beside(&self, point: Xy, margin: f64) -> bool {
        let after = dot(minus(point, self.ends[0]), self.tangents[0]);
        let before = dot(minus(self.ends[1], point), self.tangents[1]);
        match self.sweep.abs() {
            0.0 if self.ends[0] == self.ends[1] => false,
            _ if self.ends[0] == self.ends[1] => true,
            ..PI => after > margin && before > margin,
            _ => after > margin || before > margin,
        }
    }

    pub fn distance(&self, point: Xy) -> f64 {
        let to_ends = gap(point, self.ends[0]).min(gap(point, self.ends[1]));
        if self.is_beside(point, 0.0) { self.right(point).abs().min(to_ends) } else { to_ends }
    }

    /// The angle that it turns through as seen from the point.
    fn angle(&self, point: Xy) -> f64 {
        let [from, to] = self.ends.map(|end| minus(end, point));
        let angle = cross(from, minus(self.ends[1], self.ends[0])).atan2(dot(from, to));
        // In the gap of a nearly whole circle, chord and circle are too close for both tests to agree.
        let is_in_gap = self.sweep.abs() > 4.0 && dot(from, to) < 0.0;
        let is_inside = is_in_gap || self.right(point) * self.sweep < 0.0;
        // From inside its circle, an arc fills at least half its sweep. That tells a long one's way round
        // even if its ends are so near that the direction of its chord is noise.
        let least = if self.sweep.abs() > 3.0 { self.sweep.abs() / 4.0 } else { 0.0 };
        let goes_round = from == to || angle * self.sweep.signum() < least;
        // From within a shallow cap, the chord fills over a quarter turn. The circle may run on beyond it.
        let is_beside = self.sweep.abs() > 3.0 || dot(from, to) < 0.0;
        if is_inside && goes_round && is_beside { angle + TAU.copysign(self.sweep) } else { angle }
    }
}

/// The greatest coordinate of a curve.
fn extent(curve: &Curve) -> f64 {
    super::magnitude(&[curve.bounds().min(), curve.bounds().max()])
}

/// The edges of each polygon, and all edges.
pub struct Shape {
    pub edges: Vec<Edge>,
    polygons: Vec<Vec<Edge>>,
    pub magnitude: f64,
}

impl Shape {
    pub fn of(outline: &CurvedOutline) -> Self {
        let polygons = outline.polygons().map(|one| one.rings().flatten().map(Edge::of).collect());
        Self {
            edges: outline.edges().iter().map(Edge::of).collect(),
            polygons: polygons.collect(),
            magnitude: outline.edges().iter().map(extent).fold(0.0, f64::max),
        }
    }

    pub fn distance(&self, point: Xy) -> f64 {
        self.edges.iter().map(|edge| edge.distance(point)).fold(f64::INFINITY, f64::min)
    }

    /// The winding number of each polygon.
    pub fn windings(&self, point: Xy) -> impl Iterator<Item = i32> {
        let turns =
            move |edges: &Vec<Edge>| edges.iter().map(|edge| edge.angle(point)).sum::<f64>() / TAU;
        self.polygons.iter().map(move |edges| turns(edges).round() as i32)
    }

    pub fn covers(&self, point: Xy, fill: Fill) -> bool {
        let winding: i32 = self.windings(point).sum();
        match fill {
            Fill::Polygons => self.windings(point).any(|own| own % 2 != 0),
            Fill::EvenOdd => winding % 2 != 0,
            Fill::NonZero => winding != 0,
            Fill::Positive => winding > 0,
            _ => winding < 0,
        }
    }
}

/// Points beside the ends and middles of the curves: `reach` away, give or take a few tolerances or more.
pub fn probes(curves: &[Curve], reach: f64, snap: f64, size: f64) -> Vec<Xy> {
    let mut probes = Vec::new();
    for (curve, count) in super::sample(curves, 24).zip(0..) {
        for share in [0.0, 1e-7, 1e-3, 0.5, 0.81] {
            let (at, tangent) = (Xy::from(curve.point_at(share)), curve.tangent_at(share));
            for off in [6.0 * snap, 40.0 * snap, 1e4 * snap, 1e-4 * size, 0.03 * size] {
                let slant = if share == 0.0 { probes.len() as f64 } else { 0.0 };
                let side = if count % 2 == 0 { reach } else { -reach };
                let way = turned([tangent[1], -tangent[0]], slant);
                probes.extend(
                    [side + off, side - off]
                        .map(|far| [0, 1].map(|axis| at[axis] + way[axis] * far)),
                );
            }
        }
    }
    probes
}

pub fn point(xy: Xy) -> Point {
    xy.try_into().expect("it is finite")
}
