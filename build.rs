//! A cart may use 1 MiB of its thread's stack, which is all that Microsoft's linker gives a main thread.

// Only its features are wanted: see Cargo.toml.
use bitflags as _;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|env| env == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
