//! Straight booleans, walked and staged: they must have the same bits.

use arbitrary::{Result, Unstructured};
use exactgon::{Operand, Operation, Outline, Overlay, Region, ShapeMaker};

use super::{FILLS, OPERATIONS, staged};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    if u.ratio(1, 2)? {
        return check_tangles(u);
    }
    let (mut maker, is_plain) = (u.arbitrary::<ShapeMaker>()?, u.arbitrary()?);
    let turn = *u.choose(&[0.0, 0.0, 0.3])?;
    let mut region = if is_plain { tool(u, 8.0, turn)? } else { maker.region(u)? };
    for _ in 0..if is_plain { 30 } else { 4 } {
        let tool = if is_plain { tool(u, 1.0, turn)? } else { maker.region(u)? };
        crate::show((&region, &tool));
        for operation in OPERATIONS {
            for operands in [[&region, &tool], [&tool, &region]] {
                let expected = Overlay::new().force(staged()).apply(operation, operands);
                assert_eq!(Overlay::new().apply(operation, operands), expected, "{operation:?}");
            }
        }
        let operation = *u.choose(&[Operation::Difference, Operation::Union, Operation::Xor])?;
        region = Overlay::new().apply(operation, [&region, &tool]).expect("within the limits");
        if region.edges().count() > 200 {
            break;
        }
    }
    Ok(())
}

/// Scribbles of any fill, on a lattice that is coarse enough for touches, or too fine for them.
fn check_tangles(u: &mut Unstructured<'_>) -> Result<()> {
    let (size, mut outlines) = (*u.choose(&[9, 60, 60_000, 60_000])?, Vec::new());
    for _ in 0..u.int_in_range(1..=3)? {
        let mut outline = Outline::new();
        for _ in 0..u.int_in_range(1..=3)? {
            let mut rings = Vec::new();
            for _ in 0..u.int_in_range(1..=2)? {
                let (count, reach) = (*u.choose(&[3, 3, 4, 7, 15])?, size / *u.choose(&[1, 1, 4])?);
                let [x, y] = [u.int_in_range(0..=size - reach)?, u.int_in_range(0..=size - reach)?];
                let mut near = |at: u16| Ok(f64::from(at + u.int_in_range(0..=reach)?));
                rings.push(
                    (0..count).map(|_| Ok([near(x)?, near(y)?])).collect::<Result<Vec<_>>>()?,
                );
            }
            outline.push_polygon(rings).expect("it is finite");
        }
        outlines.push((outline, *u.choose(&FILLS)?));
    }
    crate::show(&outlines);
    let operands =
        Vec::from_iter(outlines.iter().map(|(outline, fill)| Operand::new(outline, *fill)));
    for operation in OPERATIONS {
        let expected = Overlay::new().force(staged()).apply(operation, operands.clone());
        assert_eq!(Overlay::new().apply(operation, operands.clone()), expected, "{operation:?}");
    }
    Ok(())
}

/// A box, a frame or a triangle on whole numbers, so that many are flush, or on sevenths.
fn tool(u: &mut Unstructured<'_>, scale: f64, turn: f64) -> Result<Region> {
    let (shift, (sin, cos)) =
        (f64::from(u.int_in_range(0..=12_u8)?.saturating_sub(6)) / 7.0, turn.sin_cos());
    let mut length = |least: u8, most: u8| Ok(f64::from(u.int_in_range(least..=most)?));
    let [x, y] = [length(0, 24)? / scale + shift, length(0, 24)? / scale - shift];
    let [wide, high] = [length(2, 9)?, length(2, 9)?].map(|side| side * scale.min(4.0));
    let ring = |inset: f64, corners: usize| {
        let [left, right, low, top] = [x + inset, x + wide - inset, y + inset, y + high - inset];
        let all = [[left, low], [right, low], [right, top], [left, top]];
        let turned = all[..corners].iter().map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]);
        Region::from_points(turned).expect("it is finite")
    };
    Ok(match u.int_in_range(0..=3)? {
        0 => ring(0.0, 3),
        1 => ring(0.0, 4).difference(&ring(0.5, 4)),
        _ => ring(0.0, 4),
    })
}
