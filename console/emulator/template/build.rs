fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm")) {
        // Outside target/, so that `cargo clean` spares the ROM and its save file.
        println!("cargo::rustc-link-arg-cdylib=-ogame.wasm");
        // Raise this for deep recursion or large local arrays. A large state gets more by itself.
        println!("cargo::rustc-link-arg-cdylib=-zstack-size=262144");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
