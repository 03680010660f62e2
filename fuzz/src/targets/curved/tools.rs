//! The tools that keep or flatten arcs, against probe points and the true circles.

use arbitrary::{Result, Unstructured};
use exactgon::{
    Curve, CurvedOutline, CurvedRegion, Fill, Join, LoopFinder, Offset, Region, Transform,
};

use super::shapes::Maker;
use super::{judge, tolerance};
use crate::oracle::cover::covers;
use crate::oracle::round::{Shape, Xy, point, probes};
use crate::oracle::validity::assert_region;

/// In tolerances: the region's own curves may overlap by 4, and the tool may move them by as much.
const MARGIN: f64 = 8.0;

type Flatten = fn(&CurvedRegion, f64) -> exactgon::Result<Region>;

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let (maker, mode) = (Maker::new(u)?, u.int_in_range(0..=5)?);
    let fill = *u.choose(&[Fill::Polygons, Fill::EvenOdd])?;
    let region = CurvedRegion::fill(&maker.polygons(u)?, fill).expect("within the limits");
    let mut paths = CurvedOutline::new();
    for _ in 0..*u.choose(&[1, 2, 3, 12])? {
        paths.push_path(maker.path(u)?).expect("its curves join");
    }
    let length = *u.choose(&[1.0, 0.5, 0.1, 0.01, 3.0])? * maker.unit;
    crate::show((mode, length, &region, &paths));

    let (shape, knives) = (Shape::of(region.as_outline()), Shape::of(&paths));
    let snap = tolerance(shape.magnitude.max(knives.magnitude), None);
    let near = |reach: f64| probes(region.edges(), reach, snap, maker.unit);
    let beyond = |reach: f64, probe: Xy| {
        (shape.distance(probe) > reach + MARGIN * snap).then(|| shape.covers(probe, Fill::Positive))
    };
    match mode {
        0 => {
            // How far each may err on points that are outside, and on those inside.
            let ways: [(Flatten, _); 3] = [
                (CurvedRegion::flatten, [length, length]),
                (CurvedRegion::flatten_outward, [length, 0.0]),
                (CurvedRegion::flatten_inward, [0.0, length]),
            ];
            let (flatten, errors) = *u.choose(&ways)?;
            let flat = flatten(&region, length).expect("within the limits");
            assert_region(&flat);
            for probe in [near(0.0), near(length)].concat() {
                let is_inside = shape.covers(probe, Fill::Positive);
                if beyond(errors[usize::from(is_inside)], probe).is_some() {
                    let found = covers(flat.as_outline(), Fill::NonZero, point(probe));
                    assert_eq!(found, is_inside, "at {probe:?} in {flat}");
                }
            }
        }
        1 => {
            let loops = LoopFinder::new().fill(Fill::Positive).find_curved(region.as_outline());
            let got = loops.and_then(|loops| loops.into_region()).expect("within the limits");
            judge(&got, snap, &near(0.0), |probe| beyond(0.0, probe));
        }
        2 => {
            let pieces = region.split(&paths).expect("within the limits");
            let pieces = Vec::from_iter(pieces.iter().map(|piece| Shape::of(piece.as_outline())));
            for probe in [near(0.0), probes(paths.edges(), 0.0, snap, maker.unit)].concat() {
                let is_clear = knives.distance(probe) > MARGIN * snap;
                if let Some(is_inside) = beyond(0.0, probe).filter(|_| is_clear) {
                    let holding = pieces.iter().filter(|piece| piece.covers(probe, Fill::Positive));
                    assert_eq!(holding.count(), usize::from(is_inside), "at {probe:?}");
                }
            }
        }
        3 => {
            let got = region.prune(length * length, length).expect("within the limits");
            // Two arcs become one where the ring that touched them has gone.
            let is_old = |edge: &Curve| shape.distance(edge.point_at(0.5).into()) <= MARGIN * snap;
            assert!(got.edges().iter().all(is_old), "an edge is new");
            // What is deeper in a face than the limit shows that the face is wide and large enough.
            judge(&got, snap, &near(1.5 * length), |probe| beyond(1.4 * length, probe));
        }
        4 => {
            let mirror = Transform::affine([[0.0, 2.0, 0.0], [2.0, 0.0, 0.0]]).expect("finite");
            let got = region.transformed(&mirror).expect("it is a similarity");
            let images = Vec::from_iter(near(0.0).into_iter().map(|[x, y]| [2.0 * y, 2.0 * x]));
            judge(&got, 2.0 * snap, &images, |[x, y]| beyond(0.0, [y / 2.0, x / 2.0]));
        }
        _ => {
            let mut offset = Offset::new(-length).join(Join::Round);
            let steps = offset.steps_curved(&region, 2).expect("within the limits");
            assert_eq!(
                offset.set_distance(-2.0 * length).apply_curved(&region).as_ref(),
                Ok(&steps[1])
            );
            assert_chained(&region);
        }
    }
    Ok(())
}

/// The edges of a ring, each a path of its own and every other one reversed, join into one again.
fn assert_chained(region: &CurvedRegion) {
    for ring in region.rings() {
        let mut loose = CurvedOutline::new();
        for (number, curve) in ring.iter().enumerate() {
            let curve: Curve = if number % 2 == 0 { *curve } else { curve.reversed() };
            loose.push_path([curve]).expect("it is one curve");
        }
        assert!(loose.chained().paths().eq([ring]), "{ring:?} is not joined again");
    }
}
