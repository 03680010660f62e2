//! Exact fits on whole numbers, turned and shifted: the result must be that of the plain shape.

use arbitrary::{Result, Unstructured};
use exactgon::{Cap, Fill, Join, Lines, Offset, Outline, Point, Region, Transform};

use crate::oracle::moved::{along, assert_nothing_thin, dot};
use crate::oracle::validity::assert_region;

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let degrees = f64::from(u.arbitrary::<u16>()?) * 360.0 / 65536.0;
    let shift = *u.choose(&[0.0, 30.0, 1e3, 1e6])?;
    let turn = Transform::rotation(degrees, (0.0, 0.0)).expect("finite");
    let pose = Transform::translation((shift, -0.7 * shift)).expect("finite") * turn;
    let (mode, width) = (u.int_in_range(0..=5)?, f64::from(u.int_in_range(1..=4)?));
    let join = *u.choose(&[Join::Miter, Join::Round, Join::Bevel, Join::Square])?;
    let cap = *u.choose(&[Cap::Butt, Cap::Square, Cap::Round])?;
    let distance = if mode == 1 { -width } else { width };
    let forced = super::forced(u)?;
    crate::show(forced);
    let mut offset = Offset::new(distance).join(join).cap(cap).tolerance(0.02).force(forced);
    let posed = |region: &Region| region.transformed(&pose).expect("no limit is near");
    let moved =
        |points: &[Point]| Vec::from_iter(points.iter().map(|&at| pose.apply(at).expect("finite")));
    let results = match mode {
        0 | 1 => {
            let part = part(u, 6)?;
            crate::show((&offset, &part, &pose));
            [offset.apply(&part), offset.apply(&posed(&part))]
        }
        2 => {
            let part = part(u, 3)?;
            let mut width = |_| Ok(f64::from(u.int_in_range(0..=2)?));
            let widths = part.edges().map(&mut width).collect::<Result<Vec<_>>>()?;
            let mut outline = Outline::new();
            for polygon in part.polygons() {
                let rings = polygon.rings().map(|ring| moved(ring.vertices()));
                outline.push_polygon(rings).expect("finite");
            }
            let mut offset = Offset::per_edge(widths.iter().map(|width| -width)).force(forced);
            crate::show((&offset, &part, &pose));
            [offset.apply(&part), offset.apply(&outline)]
        }
        3 => {
            let walls = walls(u)?;
            crate::show((&offset, &walls, &pose));
            let mut turned = Lines::new();
            walls.iter().for_each(|line| turned.push(moved(line)).expect("finite"));
            [offset.apply(&walls), offset.apply(&turned)]
        }
        4 => return collapse(u, &pose, offset),
        _ => {
            let (part, tool) = (part(u, 5)?, part(u, 2)?);
            crate::show((&part, &tool, &pose));
            [part.minkowski_sum(&tool), posed(&part).minkowski_sum(&posed(&tool))]
        }
    };
    let [plain, posed] = results.map(|result| result.expect("no limit is near"));
    assert_region(&posed);
    if mode != 2 {
        assert_nothing_thin(&posed, 0.0);
    }
    // Where an arc is cut short, its count of chords depends on the end from which it was drawn.
    let has_arcs =
        (join == Join::Round && matches!(mode, 0 | 1 | 3)) || (cap == Cap::Round && mode == 3);
    let compared = if has_arcs { 2 } else { 3 };
    assert_eq!(
        census(&posed)[..compared],
        census(&plain)[..compared],
        "{posed} is not like {plain}"
    );
    Ok(())
}

/// A part or a hole whose edges all touch one circle, moved to within a few bounds of its centre.
fn collapse(u: &mut Unstructured<'_>, pose: &Transform, mut offset: Offset) -> Result<()> {
    const RADIUS: f64 = 42.0;
    let (mut corners, mut turned) = (Vec::new(), 0);
    while turned < 360 {
        let turn = (120 - u.int_in_range(0..=119)?).min(360 - turned);
        let half = f64::from(turn).to_radians() / 2.0;
        let (sin, cos) = (f64::from(turned).to_radians() + half).sin_cos();
        corners.push([cos, sin].map(|part| part * RADIUS / half.cos()));
        turned += turn;
    }
    let mut part = Region::from_points(corners).expect("it is convex");
    let mut distance = -RADIUS;
    if u.arbitrary()? {
        let frame = [[-99.0, -99.0], [99.0, -99.0], [99.0, 99.0], [-99.0, 99.0]];
        (part, distance) = (Region::from_points(frame).expect("finite").difference(&part), RADIUS);
    }
    let part = part.transformed(pose).expect("no limit is near");
    let centre = pose.apply(Point::default()).expect("finite");
    let bound = 32.0 * f64::EPSILON * centre.x().max(RADIUS);
    distance += bound * f64::from(u.int_in_range(-48..=48)?) / 16.0;
    crate::show((&offset.set_distance(distance), &part));
    let result = offset.apply(&part).expect("no limit is near");
    assert_region(&result);
    assert_nothing_thin(&result, distance.abs());
    Ok(())
}

/// A union of boxes on even numbers.
fn part(u: &mut Unstructured<'_>, most: u8) -> Result<Region> {
    let mut boxes = Outline::new();
    for _ in 0..u.int_in_range(1..=most)? {
        let mut even = |range| u.int_in_range(range).map(|half: i32| f64::from(2 * half));
        let (x, y) = (even(0..=6)?, even(0..=6)?);
        let (right, top) = (x + even(1..=5)?, y + even(1..=5)?);
        boxes.push_polygon([[[x, y], [right, y], [right, top], [x, top]]]).expect("finite");
    }
    Ok(Region::fill(&boxes, Fill::Polygons).expect("no limit is near"))
}

/// Lines along the axes that turn at every vertex.
fn walls(u: &mut Unstructured<'_>) -> Result<Lines> {
    let mut lines = Lines::new();
    for _ in 0..u.int_in_range(1..=3)? {
        let mut line = vec![[0.0, f64::from(u.int_in_range(0..=8)?)]];
        for axis in (0..u.int_in_range(1..=5)?).map(|index: usize| index % 2) {
            let mut next = line[line.len() - 1];
            next[axis] += *u.choose(&[-6.0, -4.0, -2.0, 2.0, 4.0, 6.0])?;
            line.push(next);
        }
        lines.push(line).expect("finite");
    }
    Ok(lines)
}

/// The numbers of parts, of holes, and of vertices where a ring turns.
fn census(region: &Region) -> [usize; 3] {
    let corners = region.rings().map(|ring| {
        let headings: Vec<_> = ring.edges().map(along).collect();
        let pairs = headings.iter().zip(headings.iter().cycle().skip(1));
        pairs.filter(|&(&before, &after)| dot(before, after) < 1.0 - 1e-9).count()
    });
    let parts = region.polygons().len();
    [parts, region.rings().len() - parts, corners.sum()]
}
