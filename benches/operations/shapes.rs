//! Generated input, the same on every run.

use std::f64::consts::TAU;

use exactgon::Outline;

pub type Ring = Vec<[f64; 2]>;

/// Knuth's linear congruential generator, which is enough to roughen a shape.
pub struct Random(pub u64);

impl Random {
    /// A number from 0 up to 1.
    pub fn unit(&mut self) -> f64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// Each ring as a polygon.
pub fn outline(rings: impl IntoIterator<Item = Ring>) -> Outline {
    let mut outline = Outline::new();
    rings.into_iter().for_each(|ring| outline.push_polygon([ring]).expect("finite"));
    outline
}

/// A counter-clockwise ring whose k-th vertex is `radius(k)` from the centre.
pub fn star(centre: [f64; 2], vertices: usize, mut radius: impl FnMut(usize) -> f64) -> Ring {
    let vertex = |k: usize| {
        let ((sin, cos), radius) = ((TAU * k as f64 / vertices as f64).sin_cos(), radius(k));
        [centre[0] + radius * cos, centre[1] + radius * sin]
    };
    (0..vertices).map(vertex).collect()
}

pub fn circle(centre: [f64; 2], radius: f64, vertices: usize) -> Ring {
    star(centre, vertices, |_| radius)
}

/// A simple ring, rough at every scale, with edges of length about 1.
pub fn coast(vertices: usize, seed: u64) -> Ring {
    let (mut random, mut drift) = (Random(seed), 0.0);
    star([0.0, 0.0], vertices, |k| {
        drift += 4.0 * (random.unit() - 0.5);
        // The drift fades towards both ends, so that they meet.
        let fade = (TAU / 2.0 * k as f64 / vertices as f64).sin();
        vertices as f64 / TAU / 2.0 + drift * fade
    })
}

pub fn rectangle([x0, y0]: [f64; 2], [x1, y1]: [f64; 2]) -> Ring {
    vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]]
}

/// The ring turned about the origin by `angle` radians, then shifted.
pub fn moved(ring: &[[f64; 2]], angle: f64, [dx, dy]: [f64; 2]) -> Ring {
    let (sin, cos) = angle.sin_cos();
    ring.iter().map(|[x, y]| [x * cos - y * sin + dx, x * sin + y * cos + dy]).collect()
}

/// A simple ring with edges of length about 1, at any size. About half of its corners are concave.
pub fn pebble(vertices: usize, random: &mut Random) -> Ring {
    star([0.0, 0.0], vertices, |_| vertices as f64 / TAU + 0.7 * random.unit())
}
