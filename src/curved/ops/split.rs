//! A curved region split by lines and arcs: the faces of both, as far as they lie in the region.

use alloc::vec::Vec;

use crate::ops::split::sides::{Border, inside_faces, winding};
use crate::{
    Curve, CurvedOutline, CurvedPolygon, CurvedRegion, LoopFinder, PartKind, Point, Result,
};

impl CurvedRegion {
    /// As [`Region::split`](crate::Region::split), along all edges of an outline. Arcs stay arcs.
    ///
    /// The pieces keep the laws of [`Overlay::apply_curved`](crate::Overlay::apply_curved), whose
    /// tolerance also says what meets.
    ///
    /// # Errors
    /// As [`LoopFinder::find_curved`].
    ///
    /// ```
    /// # use exactgon::{CircularArc, CurvedRegion};
    /// let disc = CurvedRegion::from(CircularArc::circle((0.0, 0.0), 5.0)?);
    /// let halves = disc.split(&"LINESTRING (0 -9, 0 9)".parse()?)?;
    /// assert!(halves.len() == 2 && halves.iter().all(|half| half.edges().len() == 2));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn split(&self, curves: &CurvedOutline) -> Result<Vec<Self>> {
        let mut drawing = self.as_outline().clone();
        drawing.append(curves);
        let loops = LoopFinder::new().faces(true).find_curved(&drawing)?;
        let (faces, mut borders) = (Vec::from_iter(loops.outline().polygons()), Vec::new());
        for (polygon, face) in faces.iter().zip(0..) {
            for edge in polygon.rings().flatten() {
                let winding = winding(loops.sources(borders.len()), self.edges().len());
                borders.push(Border { key: key(edge), face, winding });
            }
        }
        let is_inside = inside_faces(faces.len(), &mut borders);
        Ok(faces
            .into_iter()
            .zip(is_inside)
            .filter(|&(_, is)| is)
            .map(|(face, _)| piece(face))
            .collect())
    }
}

/// The same for an edge and its reverse. Whole circles are alike wherever they start.
fn key(edge: &Curve) -> ([Point; 2], Option<(Point, u64)>) {
    let [a, b] = edge.ends();
    let Some(arc) = edge.as_arc() else { return ([a.min(b), a.max(b)], None) };
    let ends = match () {
        _ if arc.is_circle() => [arc.centre(); 2],
        _ if arc.sweep() > 0.0 => [a, b],
        _ => [b, a],
    };
    (ends, Some((arc.centre(), arc.radius().to_bits())))
}

fn piece(face: CurvedPolygon<'_>) -> CurvedRegion {
    let mut outline = CurvedOutline::new();
    outline.push_part(PartKind::Shell, face.shell().iter().copied());
    face.holes().for_each(|hole| outline.push_part(PartKind::Hole, hole.iter().copied()));
    CurvedRegion::from_canonical(outline)
}
