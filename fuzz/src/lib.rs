//! The checks behind the fuzz targets. They build on stable Rust, where a test replays the seeds.

mod oracle;
mod targets;

pub use targets::TARGETS;

/// Runs a target on one input, and panics if the library is wrong.
pub fn run(target: &str, bytes: &[u8]) {
    let (_, check) =
        TARGETS.iter().find(|(name, _)| *name == target).expect("there is no such target");
    check(&mut arbitrary::Unstructured::new(bytes)).expect("the generators take any bytes");
}

/// Prints what the bytes stand for, if the variable `SHOW_INPUT` is set.
fn show(input: impl std::fmt::Debug) {
    if std::env::var_os("SHOW_INPUT").is_some() {
        eprintln!("{input:?}");
    }
}
