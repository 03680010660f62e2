//! What is stored comes back: by serde as an equal value, and by WKT too unless it has arcs.
//!
//! Python's pickles hold the WKT of straight shapes, and the serde form of curved ones.

use std::fmt::Debug;

use exactgon::{Curve, CurvedOutline, CurvedRegion, Region};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::round::{Edge, Shape};
use super::sample;

/// In tolerances: three points of an arc, of which two are off its circle, give another circle.
const OFF_ARC: f64 = 4.0;
const MOST_PROBES: usize = 40;

pub fn assert_serde<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).expect("all numbers are finite");
    let read = serde_json::from_str::<T>(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
    assert_eq!(&read, value);
}

pub fn assert_straight(region: &Region) {
    assert_serde(region);
    assert_eq!(region.to_string().parse().as_ref(), Ok(region));
    assert_serde(&CurvedRegion::from(region));
}

/// For a region that was made with this tolerance.
pub fn assert_curved(region: &CurvedRegion, snap: f64) {
    assert_serde(region);
    assert_serde(region.as_outline());
    let read: CurvedOutline = region.to_string().parse().expect("it reads what it writes");
    let kinds = |outline: &CurvedOutline| Vec::from_iter(outline.parts().map(|part| part.0));
    assert_eq!(kinds(&read), kinds(region.as_outline()));
    for (one, other) in [(&read, region.as_outline()), (region.as_outline(), &read)] {
        let other = Shape::of(other);
        let probes = |curve: &Curve| [0.0, 0.2, 0.8].map(|share| curve.point_at(share));
        for probe in sample(one.edges(), MOST_PROBES).flat_map(probes) {
            let is_near = |edge: &Edge| edge.distance(probe.into()) <= OFF_ARC * snap;
            assert!(other.edges.iter().any(is_near), "WKT moves {probe} of {region}");
        }
    }
}
