//! Notes for the user, on standard error.

use std::io::Write;

/// Writes a line to standard error. Unlike `eprintln!` it does not panic if that is closed.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// Notes an option that was given in vain.
pub fn tell_idle(option: &str, reason: &str) {
    tell(format_args!("note: {option} had no effect, as {reason}"));
}
