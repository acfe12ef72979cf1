//! Links a release build for Linux with `aside.ld`, which says why.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=aside.ld");
    let variable = |name: &str| env::var(name).unwrap_or_default();
    // The usual linkers read the script. One that a builder has chosen, such as mold, may not.
    let has_usual_linker = !variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("CARGO_CFG_TARGET_OS") == "linux"
        && variable("PROFILE") == "release"
        && has_usual_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{}/aside.ld", variable("CARGO_MANIFEST_DIR"));
    }
}
