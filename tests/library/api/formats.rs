//! Files, as a caller reads and writes them.

use exactgon::{
    Drawing, ErrorKind, Format, Place, ReadOptions, Region, Remedy, Result, Shape, View,
};

use super::square;

#[test]
fn a_drawing_is_written_and_read_in_every_format() -> Result<()> {
    let drawing: Drawing = Drawing::new([square(0.0, 2.0)?]);
    for name in ["a.wkt", "a.JSON", "a.svg", "a.dxf"] {
        let (format, mut file): (Format, Vec<u8>) = (Format::of(name).unwrap(), Vec::new());
        drawing.write(format, &mut file)?;
        let read: Drawing = Drawing::read(&file, format, &ReadOptions::new())?;
        let Shape::Straight(read) = read.into_view(View::Region)?.shape else { unreachable!() };
        assert_eq!(Region::new(&read.into_outline()?)?, square(0.0, 2.0)?, "{name}");
    }
    Ok(())
}

#[test]
fn errors_of_files_are_data() -> Result<()> {
    let error = Drawing::read("\n {}", Format::Wkt, &ReadOptions::new()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Syntax);
    assert_eq!(error.place(), Some(Place::Text { line: 2, column: 2 }));
    assert_eq!(error.remedy(), Some(Remedy::OtherFormat));

    let error = Drawing::new([square(0.0, 2.0)?]).write(Format::Wkt, &mut [0; 4][..]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Io);
    assert_eq!(std::io::Error::from(error).kind(), std::io::ErrorKind::WriteZero);
    Ok(())
}
