//! Runs a target on seeded random bytes, with stable Rust and no guidance from coverage.
//!
//! Arguments: the target, the number of inputs, the most seconds to take, and the first seed.

use std::panic::catch_unwind;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

/// As long as a campaign's inputs can be.
const MOST_BYTES: u64 = 1024;

/// An input of any length, from SplitMix64.
fn input(seed: u64) -> Vec<u8> {
    let word = |index: u64| {
        let mut word = (seed * (MOST_BYTES + 1) + index).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ word >> 31
    };
    (0..word(MOST_BYTES) % MOST_BYTES).map(|index| word(index) as u8).collect()
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let numbers: Option<Vec<u64>> =
        arguments.iter().skip(1).map(|text| text.parse().ok()).collect();
    let Some(&[count, seconds, first]) = numbers.as_deref() else {
        eprintln!("usage: random TARGET INPUTS SECONDS FIRST_SEED");
        return ExitCode::FAILURE;
    };
    let (target, start, mut runs, mut failures) = (&arguments[0], Instant::now(), 0, 0);
    while runs < count && start.elapsed() < Duration::from_secs(seconds) {
        let bytes = input(first + runs);
        if catch_unwind(|| exactgon_fuzz::run(target, &bytes)).is_err() {
            let folder = format!("{}/artifacts/{target}", env!("CARGO_MANIFEST_DIR"));
            let path = format!("{folder}/seed-{}", first + runs);
            fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes)).expect(&path);
            eprintln!("saved {path}");
            failures += 1;
        }
        runs += 1;
    }
    println!("{target}: {runs} inputs in {} s, {failures} failed", start.elapsed().as_secs());
    ExitCode::from(u8::from(failures > 0))
}
