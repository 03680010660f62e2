//! Which patterns of dashes mark an axis.

/// Whether dashes of these lengths make a chain line: long ones with short ones or dots between, as
/// ISO 128 draws centre lines and pitch circles. Even dashes mark a hidden edge, or a perforation.
pub(crate) fn is_chain_line(dashes: impl Iterator<Item = f64> + Clone) -> bool {
    let longest = dashes.clone().fold(0.0, f64::max);
    longest > 0.0 && dashes.into_iter().any(|dash| dash <= longest / 2.0)
}
