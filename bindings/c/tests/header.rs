//! The header in the repository is what cbindgen makes. `UPDATE_HEADER=1 cargo test` writes it anew.

use std::{env, fs, path::Path};

#[test]
fn the_header_is_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (path, mut made) = (folder.join("include/exactgon.h"), Vec::new());
    let builder = cbindgen::Builder::new().with_src(folder.join("src/lib.rs"));
    let config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).unwrap();
    builder.with_config(config).generate().unwrap().write(&mut made);
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &made).unwrap();
    }
    assert!(fs::read(path).unwrap() == made, "run this test again with UPDATE_HEADER=1");
}
