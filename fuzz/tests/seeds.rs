//! Replays every target's seeds, and its corpus if a campaign has left one.

use std::fs;
use std::path::{Path, PathBuf};

fn inputs(folder: &str, target: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(target));
    entries.into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn every_saved_input_passes() {
    for (target, _) in exactgon_fuzz::TARGETS {
        let seeds = inputs("seeds", target);
        assert!(!seeds.is_empty(), "{target} has no seeds");
        for path in [seeds, inputs("corpus", target)].concat() {
            println!("{}", path.display());
            exactgon_fuzz::run(target, &fs::read(path).unwrap());
        }
    }
}
