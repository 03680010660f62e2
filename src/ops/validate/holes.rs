//! Where the vertices of each hole lie, in a polygon whose rings may cross in any way.
//!
//! A sweep labels each gap with the set of rings around it, by the even-odd rule, and stops at every
//! vertex of a hole. So no hole is ever tested against the others one by one.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

use super::ring_sets::{EMPTY, RingSets, Set};
use crate::Polygon;
use crate::search::intersections::{Chains, Stop};

const SHELL: u32 = 0;

/// Where a hole's vertices lie: the first of these that applies. Edges are not looked at, so a hole
/// may be [`Ok`](Self::Ok) in a polygon that is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HoleLabel {
    /// One is strictly outside the shell.
    Outside,
    /// All are on the shell.
    Coincident,
    /// All are in or on one other hole, and at least one is strictly in it.
    Nested,
    /// None of the above.
    Ok,
}

/// The rings that a hole's vertices lie in.
#[derive(Clone, Copy)]
struct Enclosure {
    /// Those that have every vertex in or on them.
    all: Set,
    /// Those that have some vertex strictly in them.
    some: Set,
}

/// The label of each hole of the polygon.
pub(super) fn labels(polygon: Polygon<'_>) -> impl Iterator<Item = HoleLabel> {
    let count = polygon.rings().len();
    let mut chains = Chains::default();
    polygon.rings().for_each(|ring| chains.add_stopping_everywhere(ring.closed));
    let mut sets = RingSets::new(count);
    let mut enclosures: Vec<Option<Enclosure>> = vec![None; count];
    let _ = chains.sweep(|stop| {
        label_gaps(stop, &mut sets);
        let mut holes = stop.jointed_paths().filter(|&ring| ring != SHELL).peekable();
        if holes.peek().is_some() {
            let here = enclosure_of_vertex(stop, &mut sets);
            for hole in holes {
                let so_far = enclosures[hole as usize].get_or_insert(here);
                so_far.all = sets.intersection(so_far.all, here.all);
                so_far.some = sets.union(so_far.some, here.some);
            }
        }
        ControlFlow::<()>::Continue(())
    });
    (1..count).map(move |hole| {
        let enclosure = enclosures[hole].expect("the sweep stops at every vertex");
        label(hole as u32, enclosure, &mut sets)
    })
}

fn label_gaps(stop: &mut Stop<'_, '_>, sets: &mut RingSets) {
    // The gap above the place goes on, and keeps its set.
    let above = stop.arriving.last().map_or(stop.label_below, |strand| strand.label);
    if let Some((top, rest)) = stop.leaving.split_last_mut() {
        top.label = above;
        let mut gap = stop.label_below;
        for strand in rest {
            gap = sets.toggled(gap, strand.path);
            strand.label = gap;
        }
    }
}

/// What the sets say of a hole's own ring is of no account, which spares most vertices any change.
fn enclosure_of_vertex(stop: &Stop<'_, '_>, sets: &mut RingSets) -> Enclosure {
    let mut here = Enclosure { all: stop.label_below, some: stop.label_below };
    if !stop.is_plain() {
        for ring in stop.arriving.iter().map(|strand| strand.path).chain(stop.jointed_paths()) {
            here.all = sets.with(here.all, ring, true);
            here.some = sets.with(here.some, ring, false);
        }
    }
    here
}

fn label(hole: u32, Enclosure { all, some }: Enclosure, sets: &mut RingSets) -> HoleLabel {
    if !sets.contains(all, SHELL) {
        return HoleLabel::Outside;
    }
    if !sets.contains(some, SHELL) {
        return HoleLabel::Coincident;
    }
    let around = sets.intersection(all, some);
    let others = [SHELL, hole].into_iter().fold(around, |set, ring| sets.with(set, ring, false));
    if others == EMPTY { HoleLabel::Ok } else { HoleLabel::Nested }
}
