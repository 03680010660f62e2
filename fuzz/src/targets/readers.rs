//! GeoJSON, SVG and DXF: the bytes as a file of each, and shapes made from them written and read back.

use arbitrary::{Result, Unstructured};
use exactgon::{Geometry, Point};

use crate::failure::Outcome;
use crate::formats::{Contents, Format, Settings, decode};

const FORMATS: [Format; 3] = [Format::Geojson, Format::Svg, Format::Dxf];
const NAME: &str = "fuzzed";

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let bytes = u.peek_bytes(u.len()).unwrap_or_default();
    let text = decode(bytes);
    let utf16: Vec<_> =
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(decode(&utf16), text);
    for format in FORMATS {
        match read(format, bytes) {
            // A few bytes may stand for millions of vertices.
            Ok(contents) if contents.geometry.points().len() > 2000 => {}
            Ok(contents) => assert_reads_back(format, &contents.geometry),
            Err(failure) => {
                assert!(failure.0.starts_with(NAME), "{failure} does not name its file")
            }
        }
    }
    let (format, geometry) = (*u.choose(&FORMATS)?, super::wkt::geometry(u)?);
    assert_reads_back(format, &geometry);
    Ok(())
}

fn read(format: Format, bytes: &[u8]) -> Outcome<Contents> {
    format.read(NAME, &decode(bytes), &Settings::default())
}

fn assert_reads_back(format: Format, geometry: &Geometry) {
    crate::show((format, geometry));
    let mut file = Vec::new();
    format.write(std::slice::from_ref(geometry), None, &mut file).expect("a list takes any bytes");
    let contents = read(format, &file).unwrap_or_else(|failure| panic!("{failure}"));
    match contents.strokes {
        None => assert_eq!(contents.geometry, *geometry),
        Some(strokes) if geometry.parts().all(|part| part.points().len() == 1) => {
            assert_eq!(strokes.points(), geometry.points(), "{format:?}");
        }
        Some(strokes) => assert_eq!(paths(&strokes), paths(geometry), "{format:?}"),
    }
}

/// What a drawing keeps of lines and rings: no kinds, no repeated points, and nothing without length.
fn paths(geometry: &Geometry) -> Vec<Vec<Point>> {
    let mut paths: Vec<_> = geometry.parts().map(|part| part.points().to_vec()).collect();
    paths.iter_mut().for_each(Vec::dedup);
    paths.retain(|path| path.len() > 1);
    paths
}
