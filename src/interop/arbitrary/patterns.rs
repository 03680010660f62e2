//! Shapes of hundreds of vertices from a few bytes: algorithms take other paths for those.

use alloc::{vec, vec::Vec};
use core::f64::consts::TAU;

use arbitrary::{Result, Unstructured};

use super::lattice::{Cell, one_in};
use crate::arith::point::scramble;

/// The rings of one pattern, within about a cell of the middle.
pub(super) fn pattern(u: &mut Unstructured<'_>) -> Result<Vec<Vec<Cell>>> {
    let count = u.int_in_range(16..=200)?;
    let mut dice = Dice { seed: u.arbitrary::<u8>()?.into(), rolls: 0 };
    let shares = (0..count).map(|index| f64::from(index) / f64::from(count));
    let step = 1.0 / f64::from(count);
    let (sides, roughness) = (u.int_in_range(3..=8)?, *u.choose(&[0.0, 0.01, 0.3, 0.9])?);
    Ok(match u.int_in_range(0..=7)? {
        0 => vec![dice.star([0.0; 2], 1.0, 3 * count, roughness)],
        1 => {
            // Copies of one ring, each from another vertex and perhaps the other way round.
            let (mut ring, alternates) =
                (dice.star([0.0; 2], 1.0, 3 * sides, roughness), one_in(2, u)?);
            let copy = |_| {
                if alternates {
                    ring.reverse()
                } else {
                    ring.rotate_left(1)
                }
                ring.clone()
            };
            (0..count / 4).map(copy).collect()
        }
        2 => {
            // A fan, whose blades stand apart, share sides or overlap.
            let width = step * *u.choose(&[0.5, 1.0, 1.5])?;
            let rim = |share: f64| polar([-1.0; 2], 2.0, share / 4.0);
            shares.map(|share| vec![[-1.0; 2], rim(share), rim(share + width)]).collect()
        }
        3 => {
            // Slanted bars.
            let bar = |x: f64| {
                let right = x + step * (0.5 + roughness * dice.roll());
                vec![[x - 1.0, -1.0], [right - 1.0, -1.0], [right, 1.0], [x, 1.0]]
            };
            shares.map(bar).collect()
        }
        4 => {
            // A pile of convex polygons.
            let disc = |_| {
                let (centre, radius) =
                    ([dice.roll() / 2.0, dice.roll() / 2.0], 0.2 + dice.roll() / 2.0);
                dice.star(centre, radius, sides, 0.0)
            };
            (0..44 + count / 8).map(disc).collect()
        }
        5 => {
            let ring = |share: f64| dice.star([0.0; 2], 1.0 - share, 2 * sides, roughness * step);
            shares.step_by(4).map(ring).collect()
        }
        6 => {
            // A plate with rows of holes. Those with four corners touch, unless they are rough.
            let (across, frame) =
                (count.isqrt() - 1, vec![[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]);
            let radius = 1.0 / f64::from(across + 1);
            let place = |index: u32| f64::from(2 * index + 2) * radius - 1.0;
            let hole = |index: u32| {
                let centre = [place(index / across), place(index % across)];
                dice.star(centre, radius, sides.min(5), roughness)
            };
            [frame].into_iter().chain((0..across * across).map(hole)).collect()
        }
        _ => {
            // A comb, which keeps many edges on a sweep line at once.
            let tooth = |share: f64| {
                let (y, tip) = (2.0 * share - 1.0, 1.0 - 2.0 * roughness * dice.roll());
                [[-0.9, y], [tip, y], [tip, y + step]]
            };
            let mut comb: Vec<_> =
                shares.flat_map(tooth).chain([[-1.0, 1.0], [-1.0, -1.0]]).collect();
            if one_in(2, u)? {
                comb.iter_mut().for_each(|cell| cell[0] = -cell[0]);
            }
            vec![comb]
        }
    })
}

struct Dice {
    seed: u64,
    rolls: u64,
}

impl Dice {
    /// From 0 up to 1.
    fn roll(&mut self) -> f64 {
        self.rolls += 1;
        f64::from(scramble(self.rolls, self.seed) as u16) / 65536.0
    }

    /// A regular polygon with each vertex drawn in by up to `roughness` radii.
    fn star(&mut self, centre: Cell, radius: f64, corners: u32, roughness: f64) -> Vec<Cell> {
        let corner = |index| {
            let turns = f64::from(index) / f64::from(corners);
            polar(centre, radius * (1.0 - roughness * self.roll()), turns)
        };
        (0..corners).map(corner).collect()
    }
}

fn polar([x, y]: Cell, radius: f64, turns: f64) -> Cell {
    [x + radius * libm::cos(TAU * turns), y + radius * libm::sin(TAU * turns)]
}
