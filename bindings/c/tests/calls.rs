//! The C functions keep shapes and numbers as they are, and give a status for every misuse.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};
use std::slice::from_raw_parts;

use exactgon_c::exactgon_status::*;
use exactgon_c::*;

fn paths(points: &[[f64; 2]]) -> exactgon_paths {
    exactgon_paths {
        xy: points.as_ptr().cast(),
        point_count: points.len(),
        path_offsets: null(),
        path_count: 0,
        polygon_offsets: null(),
        polygon_count: 0,
        bulges: null(),
        fill: EXACTGON_FILL_POLYGONS,
    }
}

/// What a call that must succeed writes.
fn got<T>(call: impl FnOnce(*mut T) -> exactgon_status) -> T {
    let mut out = MaybeUninit::uninit();
    assert_eq!(call(out.as_mut_ptr()), ExactgonOk, "{}", message());
    unsafe { out.assume_init() }
}

fn message() -> String {
    unsafe { CStr::from_ptr(exactgon_last_error()) }.to_str().unwrap().to_owned()
}

#[test]
fn text_and_arrays_read_back() {
    let texts = [
        c"MULTIPOLYGON (((0 0, 9 0, 0 9, 0 0), (1 1, 1 2, 2 1, 1 1)), ((9 9, 10 9, 9 10.1, 9 9)))",
        c"MULTISURFACE (CURVEPOLYGON (COMPOUNDCURVE ((-1 0, 1 0), CIRCULARSTRING (1 0, 0 1, -1 0))))",
        c"MULTIPOLYGON EMPTY",
    ];
    for text in texts {
        unsafe {
            let region = got(|out| exactgon_region_from_wkt(text.as_ptr(), out));
            let view = got(|out| exactgon_region_paths(region, out));
            let again = got(|out| exactgon_region_new(&view, out));
            assert_eq!(CStr::from_ptr(got(|out| exactgon_region_wkt(again, out))), text);
            exactgon_region_free(again);
            exactgon_region_free(region);
        }
    }
}

#[test]
fn a_ring_of_one_point_is_a_circle() {
    let (leftmost, diameter) = ([[-1.0, 0.0]], [2.0]);
    let ring = exactgon_paths { bulges: diameter.as_ptr(), ..paths(&leftmost) };
    unsafe {
        let region = got(|out| exactgon_region_new(&ring, out));
        assert_eq!(
            CStr::from_ptr(got(|out| exactgon_region_wkt(region, out))),
            c"MULTISURFACE (CURVEPOLYGON (CIRCULARSTRING (-1 0, 0 -1, 1 0, 0 1, -1 0)))"
        );
        exactgon_region_free(region);
    }
}

#[test]
fn sources_are_in_the_numbering_of_the_caller() {
    let clockwise = [[9.0, 9.0], [9.0, 0.0], [0.0, 0.0], [0.0, 9.0]];
    let (setbacks, options) =
        ([-1.0, -2.0, -3.0, 0.0], exactgon_offset_options { trace: true, ..Default::default() });
    unsafe {
        let region = got(|out| {
            exactgon_offset_paths(&paths(&clockwise), setbacks.as_ptr(), 4, &options, out)
        });
        let view = got(|out| exactgon_region_paths(region, out));
        assert_eq!(
            from_raw_parts(view.xy, 2 * view.point_count),
            [3.0, 2.0, 8.0, 2.0, 8.0, 9.0, 3.0, 9.0]
        );
        let view = got(|out| exactgon_region_sources(region, out));
        assert_eq!(from_raw_parts(view.offsets, view.edge_count + 1), [0, 1, 2, 3, 4]);
        let sources = from_raw_parts(view.sources, 4).iter().map(|it| (it.number, it.is_reversed));
        assert_eq!(Vec::from_iter(sources), [1, 0, 3, 2].map(|edge| (edge, true)));
        exactgon_region_free(region);
    }
}

#[test]
fn misuse_gets_a_status_and_no_handle() {
    let points = [[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]];
    let good = paths(&points);
    let cut = |offsets: &[usize]| exactgon_paths {
        path_offsets: offsets.as_ptr(),
        path_count: offsets.len() - 1,
        ..good
    };
    for (rings, status, word) in [
        (exactgon_paths { xy: null(), ..good }, ExactgonNull, "xy"),
        (exactgon_paths { path_count: 1, ..good }, ExactgonNull, "path_offsets"),
        (exactgon_paths { point_count: usize::MAX, ..good }, ExactgonTooLarge, "xy"),
        (
            exactgon_paths { path_count: usize::MAX, ..cut(&[0, 3]) },
            ExactgonTooLarge,
            "path_offsets",
        ),
        (cut(&[1, 3]), ExactgonOffsets, "path_offsets"),
        (cut(&[0, 4]), ExactgonOffsets, "end at 3"),
        (cut(&[0, 9, 3]), ExactgonOffsets, "never fall"),
        (
            exactgon_paths { polygon_offsets: [0, 2].as_ptr(), polygon_count: 1, ..good },
            ExactgonOffsets,
            "polygon_offsets",
        ),
        (exactgon_paths { fill: 5, ..good }, ExactgonArgument, "fill"),
        (paths(&[[0.0, 0.0], [f64::NAN, 0.0], [0.0, 3.0]]), ExactgonNotFinite, "vertex 1"),
    ] {
        let mut handle = std::ptr::dangling_mut();
        assert_eq!(unsafe { exactgon_region_new(&rings, &mut handle) }, status, "{word}");
        assert!(handle.is_null() && message().contains(word), "{}", message());
    }
    unsafe {
        let (region, mut out) = (got(|out| exactgon_region_new(&good, out)), null_mut());
        assert_eq!(exactgon_region_new(&good, null_mut()), ExactgonNull);
        assert_eq!(exactgon_region_from_wkt(null(), &mut out), ExactgonNull);
        assert_eq!(
            exactgon_region_from_wkt(c"POLYGON ((0 0, x".as_ptr(), &mut out),
            ExactgonSyntax
        );
        assert_eq!(
            exactgon_region_from_wkt(c"LINESTRING (0 0, 1 1)".as_ptr(), &mut out),
            ExactgonWrongGeometry
        );
        assert_eq!(
            exactgon_boolean(0, [region.cast_const(), null()].as_ptr(), 2, null(), &mut out),
            ExactgonNull
        );
        assert_eq!(
            exactgon_boolean(4, &region.cast_const(), 1, null(), &mut out),
            ExactgonArgument
        );
        assert_eq!(exactgon_offset(region, f64::NAN, null(), &mut out), ExactgonArgument);
        assert_eq!(
            exactgon_region_sources(region, MaybeUninit::uninit().as_mut_ptr()),
            ExactgonArgument
        );
        assert_eq!(exactgon_region_locate(region, good.xy, 1, null_mut()), ExactgonNull);
        exactgon_region_free(region);
        exactgon_region_free(null_mut());
    }
}
