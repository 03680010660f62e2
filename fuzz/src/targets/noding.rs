//! Noding and rounding, seen through the faces of lines: every piece between two faces is an edge.

use arbitrary::{Result, Unstructured};
use exactgon::{Lines, LoopFinder, Point};

use crate::oracle::near::{assert_no_other_vertices, assert_sources, source_edge};
use crate::oracle::predicates::side;
use crate::oracle::validity::{MOST_EDGES, assert_noded};
use crate::oracle::{Edge, line_edges, ring_edges, sample};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let finder = LoopFinder::new().force(super::forced(u)?);
    let lines: Lines = u.arbitrary()?;
    crate::show(&lines);
    let faces = finder.faces(true).find(&lines).expect("no limit is near");
    let (input, pieces) = ([line_edges(&lines)], ring_edges(faces.outline()));
    let vertices: Vec<_> =
        input[0].iter().filter(|[from, to]| from != to).flatten().copied().collect();
    assert_noded(&pieces[..pieces.len().min(MOST_EDGES)]);
    assert_no_other_vertices(&input[0], &pieces);
    for &(number, &piece) in sample(&Vec::from_iter(pieces.iter().enumerate()), 128) {
        let sources: Vec<_> = faces.sources(number).collect();
        assert_sources(piece, &sources, &input);
        for edge in sample(&sources, 4).map(|&source| source_edge(source, &input)) {
            for &vertex in vertices.iter().filter(|&&vertex| is_in_box(piece, vertex)) {
                assert_eq!(
                    side(piece, vertex),
                    side(edge, vertex),
                    "{edge:?} jumped over {vertex}"
                );
            }
        }
    }
    Ok(())
}

fn is_in_box([a, b]: Edge, point: Point) -> bool {
    [Point::x, Point::y]
        .iter()
        .all(|part| part(a).min(part(b)) < part(point) && part(point) < part(a).max(part(b)))
}
