# shellcheck shell=bash
# Sourced by the checks that compile for other platforms.

# use_targets TARGET...: makes `cargo` able to compile for these. Where rustup can't add them,
# conda-forge has a whole toolchain with them all, which is kept in $CROSS_TOOLCHAIN.
use_targets() {
    has_targets "$@" || rustup target add "$@" 2>/dev/null || use_conda_toolchain
    has_targets "$@"
}

has_targets() {
    local target
    for target; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || return 1
    done
}

# With it, Cargo can build the standard library for a target that has none here.
has_rust_source() {
    [[ -d $(rustc --print sysroot)/lib/rustlib/src/rust ]]
}

use_conda_toolchain() {
    local toolchain=${CROSS_TOOLCHAIN:-$PWD/target/cross-toolchain}
    [[ -x $toolchain/bin/cargo ]] ||
        micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge rust{,-src}=1.96.0 \
            rust-std-{wasm32-unknown-unknown,x86_64-pc-windows-msvc,aarch64-apple-darwin}
    PATH=$toolchain/bin:$PATH
}
