//! Notes for the user, on standard error.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::Write;
use std::sync::Mutex;

/// Writes a line to standard error, unless that line has been written: with `--each` every run would
/// say it. Unlike `eprintln!` it does not panic if standard error is closed.
pub fn tell(message: impl Display) {
    static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let line = format!("{message}\n");
    if TOLD.lock().is_ok_and(|mut told| told.insert(line.clone())) {
        let _ = std::io::stderr().write_all(line.as_bytes());
    }
}

/// Notes something about the operand of this name.
pub fn note(name: &str, text: impl Display) {
    tell(format_args!("note: {name}: {text}"));
}

/// Notes an option that was given in vain.
pub fn tell_idle(option: &str, reason: &str) {
    tell(format_args!("note: {option} had no effect, as {reason}"));
}
