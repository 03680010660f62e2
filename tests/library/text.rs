//! The quick ways of reading and writing numbers, against those of the standard library.

use exactgon::{CurvedOutline, Geometry, PartKind};
use proptest::collection::vec;
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::seeded;

/// Numbers with few bits are often halfway between their two shortest decimals.
fn numbers() -> impl Strategy<Value = f64> {
    let binary = (any::<i64>(), 0..64, -70..10)
        .prop_map(|(bits, unused, power)| (bits >> unused) as f64 * 2f64.powi(power));
    let decimal = (any::<i32>(), -12..12).prop_map(|(digits, e)| digits as f64 / 10f64.powi(e));
    prop_oneof![4 => binary, 1 => decimal, 1 => POSITIVE | NEGATIVE | NORMAL | SUBNORMAL]
}

fn check_digits(value: f64) {
    let mut point = Geometry::new();
    point.push(PartKind::Point, [[value, 0.0]]).unwrap();
    let is_plain = value == 0.0 || (1e-5..1e16).contains(&value.abs());
    let digits = if is_plain { format!("{}", value + 0.0) } else { format!("{value:e}") };
    assert_eq!(point.to_string(), format!("POINT ({digits} 0)"));
}

/// A number in any spelling, or now and then something that only starts as one.
fn words() -> impl Strategy<Value = String> {
    const ODD: &[&str] = &[
        "", "-", ".", "+.5", "5.", "-0", "1e", "1e+", "1E+2", "1e999", "1e-999", "1-2", "1.2.3",
        "1/2", "0x1", "1_0", "NaN", "inf", "infinity", "EMPTY", "é", ";", "(", ")", "1 2",
    ];
    prop_oneof![
        8 => numbers().prop_map(|value| format!("{value:?}")),
        // The middle between two doubles, with all its digits, and what is just past it.
        4 => (1_u64 << 52..1 << 53, "5(0{30}1)?").prop_map(|(whole, half)| format!("{whole}.{half}")),
        8 => "[-+]?[0-9]{1,22}(\\.[0-9]{0,22})?([eE]-?[0-9]{1,2})?",
        1 => select(ODD).prop_map(String::from),
    ]
}

fn texts() -> impl Strategy<Value = String> {
    const STARTS: &[(&str, usize)] = &[
        ("LINESTRING", 2),
        ("LINESTRING", 3),
        ("LINESTRING Z", 3),
        ("LINESTRING M", 3),
        ("LINESTRING Z", 2),
        ("CIRCULARSTRING", 2),
    ];
    let commas = select(&[",", ", ", " ,\r\n\t", ",\u{b}", ",,", " "][..]);
    (select(STARTS), commas, select(&[")", " )", ")", ""][..])).prop_flat_map(
        |((start, count), comma, end)| {
            let vertex = vec(words(), count).prop_map(|words| words.join(" "));
            vec(vertex, 1..6).prop_map(move |all| format!("{start} ({}{end}", all.join(comma)))
        },
    )
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn numbers_have_the_digits_of_the_standard_library(values in vec(numbers(), 20)) {
        values.into_iter().for_each(check_digits);
    }

    /// A space that is not ASCII sends each vertex through tokens and `str::parse`.
    #[test]
    fn plain_vertices_are_read_as_tokens_are(text in texts()) {
        let read = |text: &str| format!("{:?}", (text.parse::<Geometry>(), text.parse::<CurvedOutline>()));
        prop_assert_eq!(read(&text), read(&text.replace(' ', "\u{a0}")));
    }
}

#[test]
fn numbers_beside_powers_have_the_digits_of_the_standard_library() {
    let powers = (-30..60).map(|e| 2f64.powi(e)).chain((-8..20).map(|e| 10f64.powi(e)));
    powers.flat_map(|power| [power.next_down(), power, power.next_up()]).for_each(check_digits);
}
