//! WKT: the bytes as text, and shapes made from them in other spellings.

use arbitrary::{Result, Unstructured};
use exactgon::{Geometry, Place, ShapeMaker};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    check_text(&String::from_utf8_lossy(u.peek_bytes(u.len()).unwrap_or_default()));

    let geometry = geometry(u)?;
    let text = geometry.to_string();
    crate::show(&text);
    let space = *u.choose(&[" ", "\t", "\r\n", " \u{feff}"])?;
    let respelled =
        format!("SRID=4326;GeometryCollection({})", text.to_lowercase().replace(' ', space));
    for spelling in [&text, &respelled] {
        assert_eq!(spelling.parse().as_ref(), Ok(&geometry), "{spelling}");
    }
    let cut = &text[..u.int_in_range(1..=text.len() - 1)?];
    assert!(cut.parse::<Geometry>().is_err(), "{cut} is cut off");
    let commas = Vec::from_iter(text.match_indices(", ").map(|(index, _)| index));
    if let Ok(&comma) = u.choose(&commas)
        && commas.len() > 1
    {
        let joined = [&text[..comma], &text[comma + 1..]].concat();
        assert!(joined.parse::<Geometry>().is_err(), "{joined} lacks a comma");
    }
    Ok(())
}

/// Polygons, lines or points.
pub fn geometry(u: &mut Unstructured<'_>) -> Result<Geometry> {
    let mut maker: ShapeMaker = u.arbitrary()?;
    Ok(match u.int_in_range(0..=2)? {
        0 => maker.outline(u)?.into(),
        1 => maker.lines(u)?.into(),
        _ => vec![maker.point(u)?, maker.point(u)?].into(),
    })
}

fn check_text(text: &str) {
    match text.parse::<Geometry>() {
        Ok(geometry) => {
            assert_eq!(geometry.to_string().parse().as_ref(), Ok(&geometry));
            assert_numbers_kept(text, &geometry);
        }
        Err(error) => {
            let Some(Place::Text { line, column }) = error.place() else {
                panic!("{error} has no place")
            };
            let lines = text.replace("\r\n", "\n");
            let width = lines.split(['\n', '\r']).nth(line - 1).map(|line| line.chars().count());
            assert!(width.is_some_and(|width| (1..=width + 1).contains(&column)), "{error}");
        }
    }
}

/// The vertices are the text's runs of numbers, in order, with closing points added.
fn assert_numbers_kept(text: &str, geometry: &Geometry) {
    let vertex = |run: &str| {
        let mut numbers = run
            .split(|c: char| c.is_whitespace() || c == '\u{feff}')
            .filter_map(|word| word.parse().ok());
        Some([numbers.next()?, numbers.next()?])
    };
    let mut written =
        text.split(['(', ')', ',', ';']).filter_map(vertex).collect::<Vec<[f64; 2]>>();
    let rings = geometry.parts().len();
    assert!((written.len()..=written.len() + rings).contains(&geometry.points().len()));
    written.reverse();
    for &point in geometry.points() {
        written.pop_if(|next| *next == <[f64; 2]>::from(point));
    }
    assert!(written.is_empty(), "{written:?} were lost");
}
