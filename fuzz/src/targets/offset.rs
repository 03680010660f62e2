//! Offsets against their definition: the figure, with or without a strip for each edge and a join for
//! each corner that opens.

use arbitrary::{Result, Unstructured};
use exactgon::{Cap, ErrorKind, Figure, Fill, Join, Lines, Offset, Point, Region, ShapeMaker};

use crate::oracle::cover::covers;
use crate::oracle::moved::{Scale, Vector, along, assert_nothing_thin, dot, right_of, unit};
use crate::oracle::near::{is_clear, midpoint};
use crate::oracle::predicates::side;
use crate::oracle::validity::assert_region;
use crate::oracle::{Edge, clamped, line_edges, magnitude, path_edges, ring_edges, sample};

/// The offsets of a figure with more may cross millions of times, which takes seconds and gigabytes.
const MOST_EDGES: usize = 800;

/// An edge with length, and the width of the strip on its right.
#[derive(Clone, Copy)]
struct Strip {
    edge: Edge,
    along: Vector,
    width: f64,
}

impl Strip {
    fn reversed(self) -> Self {
        Self { edge: [self.edge[1], self.edge[0]], along: self.along.map(|part| -part), ..self }
    }
}

#[derive(Debug)]
struct Style {
    join: Join,
    cap: Cap,
    miter_limit: f64,
    tolerance: f64,
}

/// The pieces, with all lengths in the unit of `scale`.
struct Model {
    scale: Scale,
    style: Style,
    strips: Vec<Strip>,
    joins: Vec<([Strip; 2], Join)>,
    /// The radius of a disc round any point of the figure that the pieces and the figure cover.
    disc: Option<f64>,
    /// Discs in which the model says nothing: round corners where an edge is as short as rounding, and
    /// so may count as none, or where the widths differ.
    blurs: Vec<(Point, f64)>,
    /// For round joins and unequal widths: each edge and its width, in place of the pieces.
    setbacks: Vec<(Edge, f64)>,
}

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let mut maker: ShapeMaker = u.arbitrary()?;
    let (mode, is_uneven, distance) =
        (u.int_in_range(0..=2)?, u.int_in_range(0..=4)? == 4, maker.length(u)?);
    let (shrinks, strokes) = (mode == 1, mode == 2);
    let style = Style {
        join: if is_uneven {
            *u.choose(&[Join::Miter, Join::Round])?
        } else {
            *u.choose(&[Join::Miter, Join::Round, Join::Bevel, Join::Square])?
        },
        cap: *u.choose(&[Cap::Butt, Cap::Square, Cap::Round])?,
        miter_limit: *u.choose(&[2.0, 1.0, 1.2, 8.0])?,
        tolerance: (distance * u.choose(&[0.05, 0.5, 0.005])?).max(f64::from_bits(1)),
    };
    let (region, lines) = if strokes {
        (Region::default(), maker.lines(u)?)
    } else {
        (maker.region(u)?, Lines::new())
    };
    let figure = || if strokes { Figure::from(&lines) } else { Figure::from(&region) };
    let edges = [ring_edges(region.as_outline()), line_edges(&lines)].concat();
    if edges.len() > MOST_EDGES {
        return Ok(());
    }
    let mut width = |_| {
        Ok(if is_uneven { distance * u.choose(&[1.0, 0.5, 0.0, 0.9, 1e-16])? } else { distance })
    };
    let widths = edges.iter().map(&mut width).collect::<Result<Vec<f64>>>()?;

    let sign = if shrinks { -1.0 } else { 1.0 };
    let offset = if is_uneven {
        Offset::per_edge(widths.iter().map(|width| sign * width))
    } else {
        Offset::new(sign * distance)
    };
    let forced = super::forced(u)?;
    let mut offset = offset
        .force(forced)
        .join(style.join)
        .cap(style.cap)
        .miter_limit(style.miter_limit)
        .tolerance(style.tolerance);
    crate::show((&offset, forced, &region, &lines));
    let reach = magnitude(edges.as_flattened()) + 16.0 * distance;
    let result = match offset.apply(figure()) {
        Ok(result) => result,
        Err(error) => {
            let is_at_the_end = reach * (1.0 + 256.0 * f64::EPSILON) >= f64::MAX;
            assert!(error.kind() == ErrorKind::Overflow && is_at_the_end, "{error}");
            return Ok(());
        }
    };
    assert_region(&result);
    if distance > 0.0 && !is_uneven {
        assert_nothing_thin(&result, distance);
    }
    assert_eq!(offset.trace(figure()).map(Region::from).as_ref(), Ok(&result));

    let scale = Scale(reach.min(f64::MAX));
    let holds_discs =
        !is_uneven && style.join != Join::Bevel && !(strokes && style.cap == Cap::Butt);
    let disc = holds_discs.then_some(distance / scale.0);
    let (strips_so_far, joins, blurs, setbacks) = Default::default();
    let mut model = Model { scale, style, strips: strips_so_far, joins, disc, blurs, setbacks };
    let is_setback = model.style.join == Join::Round && widths.iter().any(|&own| own != widths[0]);
    let setbacks =
        Vec::from_iter(edges.iter().zip(&widths).map(|(&edge, own)| (edge, own / scale.0)));
    let mut widths = widths.iter().map(|width| width / scale.0);
    for ring in region.rings() {
        let strips = strips(ring.edges().zip(&mut widths));
        model.add_circuit(&if shrinks { reversed(&strips) } else { strips });
    }
    lines.iter().for_each(|line| model.add_line(Vec::from_iter(path_edges(line).zip(&mut widths))));
    if is_setback {
        (model.setbacks, model.blurs) = (setbacks, Vec::new());
        let has_flat_caps = model.style.cap != Cap::Round;
        for line in lines.iter().filter(|_| has_flat_caps) {
            [line[0], line[line.len() - 1]]
                .into_iter()
                .for_each(|end| model.blur(end, distance / scale.0));
        }
    }
    model.assert_matches(&result, &region, shrinks);
    Ok(())
}

fn strips(edges: impl IntoIterator<Item = (Edge, f64)>) -> Vec<Strip> {
    let with_length = edges.into_iter().filter(|([from, to], _)| from != to);
    with_length.map(|(edge, width)| Strip { edge, along: along(edge), width }).collect()
}

fn reversed(strips: &[Strip]) -> Vec<Strip> {
    strips.iter().rev().map(|strip| strip.reversed()).collect()
}

impl Model {
    fn add_circuit(&mut self, strips: &[Strip]) {
        self.add_side(strips);
        self.add_corner(strips[strips.len() - 1], strips[0]);
    }

    fn add_side(&mut self, strips: &[Strip]) {
        self.strips.extend(strips);
        for &Strip { edge: [from, to], width, .. } in strips {
            if self.scale.between(from, to).iter().all(|part| part.abs() <= self.scale.ulps(256.0))
            {
                self.blur(from, self.strips.iter().map(|strip| strip.width).fold(width, f64::max));
            }
        }
        strips.windows(2).for_each(|pair| self.add_corner(pair[0], pair[1]));
    }

    fn blur(&mut self, at: Point, width: f64) {
        let reach = width * self.style.miter_limit.hypot(1.0) + self.style.tolerance / self.scale.0;
        self.blurs.push((at, reach + self.scale.ulps(256.0)));
    }

    fn add_corner(&mut self, before: Strip, after: Strip) {
        if before.width != after.width {
            self.blur(after.edge[0], before.width.max(after.width));
        }
        let turn = side(before.edge, after.edge[1]);
        if turn.is_gt() || (turn.is_eq() && dot(before.along, after.along) < 0.0) {
            self.joins.push(([before, after], self.style.join));
        }
    }

    fn add_line(&mut self, edges: Vec<(Edge, f64)>) {
        let (edge, width) = edges[0];
        let (is_closed, mut there) = (edge[0] == edges[edges.len() - 1].0[1], strips(edges));
        if there.is_empty() {
            there.push(Strip { edge, along: [1.0, 0.0], width });
        } else if is_closed {
            self.add_circuit(&there);
            return self.add_circuit(&reversed(&there));
        }
        let cap = match self.style.cap {
            Cap::Square => Join::Square,
            Cap::Round => Join::Round,
            _ => Join::Bevel,
        };
        for strips in [reversed(&there), there] {
            self.add_side(&strips);
            self.joins.push(([strips[0].reversed(), strips[0]], cap));
        }
    }

    /// Bounds from below and above on how deep the point lies in any piece. Outside, it is negative.
    fn depth(&self, point: Point) -> [f64; 2] {
        if !self.setbacks.is_empty() {
            return self.depth_in_setback(point);
        }
        let in_strips = self.strips.iter().map(|&Strip { edge, along, width }| {
            let [start, end] = edge.map(|end| self.scale.between(end, point));
            let (out, ahead) =
                (dot(start, right_of(along)), dot(start, along).min(-dot(end, along)));
            [out.min(width - out).min(ahead); 2]
        });
        let in_joins =
            self.joins.iter().map(|&(strips, join)| self.depth_in_join(strips, join, point));
        let [least, most] =
            in_strips.chain(in_joins).fold([f64::MIN; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        let in_discs = self.disc.map_or(f64::MIN, |_| self.depth_in_discs(point));
        if self.is_blurred(point) {
            [in_discs, f64::MAX]
        } else {
            [least.max(in_discs), most.max(in_discs)]
        }
    }

    fn depth_in_discs(&self, point: Point) -> f64 {
        let depth =
            |strip: &Strip| self.disc.unwrap_or(0.0) - self.scale.distance(strip.edge, point);
        self.strips.iter().map(depth).fold(f64::MIN, f64::max)
    }

    /// A setback is all that is within each edge's own width of it.
    fn depth_in_setback(&self, point: Point) -> [f64; 2] {
        let depth = |&(edge, width): &(Edge, f64)| width - self.scale.distance(edge, point);
        let least = self.setbacks.iter().map(depth).fold(f64::MIN, f64::max);
        let most = least + self.style.tolerance / self.scale.0;
        if self.is_blurred(point) { [f64::MIN, f64::MAX] } else { [least, most] }
    }

    fn is_blurred(&self, point: Point) -> bool {
        self.blurs.iter().any(|&(at, radius)| self.scale.distance([at; 2], point) <= radius)
    }

    fn depth_in_join(&self, [before, after]: [Strip; 2], join: Join, point: Point) -> [f64; 2] {
        let (at, width) = (self.scale.between(after.edge[0], point), before.width.max(after.width));
        let normals = [before, after].map(|strip| right_of(strip.along));
        let outward =
            unit([0, 1].map(|k| normals[0][k] + normals[1][k] + before.along[k] - after.along[k]));
        let in_wedge = dot(at, before.along).min(-dot(at, after.along)).min(dot(at, outward));
        let in_miter =
            in_wedge.min(before.width - dot(at, normals[0])).min(after.width - dot(at, normals[1]));
        let cut_at = |widths: f64| [widths * width - dot(at, outward); 2];
        let loosely = |[least, most]: [f64; 2]| [least, most + self.style.tolerance / self.scale.0];
        let within = match join {
            Join::Round => [0.0, self.style.tolerance / self.scale.0]
                .map(|excess| width + excess - at[0].hypot(at[1])),
            Join::Bevel => loosely(cut_at(dot(outward, normals[0]))),
            Join::Square => loosely(cut_at(1.0)),
            _ => cut_at(self.style.miter_limit),
        };
        within.map(|depth| depth.min(in_miter))
    }

    fn assert_matches(&self, result: &Region, region: &Region, shrinks: bool) {
        let (margin, boundary) = (self.scale.ulps(256.0), ring_edges(region.as_outline()));
        // Whether the offset holds a point and all within the margin, holds none of them, or is unsure.
        let verdict = |point: Point| {
            let [least, most] = self.depth(point);
            let is_clear = is_clear(&boundary, point, margin * self.scale.0);
            let was_inside = is_clear.then(|| covers(region.as_outline(), Fill::NonZero, point));
            if least > margin || was_inside == Some(!shrinks) {
                Some(!shrinks)
            } else {
                was_inside.filter(|_| most < -margin)
            }
        };
        let edges = ring_edges(result.as_outline());
        for point in sample(&edges, 32).flat_map(|&edge| [edge[0], midpoint(edge)]) {
            assert_eq!(verdict(point), None, "the boundary passes {point} in {result}");
        }
        let across = sample(&self.strips, 16).flat_map(|strip| {
            [(0.0, 0.5), (0.0, 0.99), (0.0, 1.01), (0.6, 0.7), (0.9, 0.9)].map(|(ahead, out)| {
                let foot = if ahead == 0.0 { midpoint(strip.edge) } else { strip.edge[1] };
                let step = |k: usize| ahead * strip.along[k] + out * right_of(strip.along)[k];
                clamped(
                    [0, 1]
                        .map(|k| <[f64; 2]>::from(foot)[k] + step(k) * strip.width * self.scale.0),
                )
            })
        });
        for point in across.chain(
            crate::oracle::near::probes(&boundary, &[], margin * self.scale.0).into_iter().take(16),
        ) {
            let found = covers(result.as_outline(), Fill::NonZero, point);
            assert!(
                verdict(point).is_none_or(|wanted| found == wanted),
                "wrong at {point} in {result}"
            );
        }
    }
}
