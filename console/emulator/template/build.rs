fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm")) {
        // Raise this for deep recursion or large local arrays. A large state gets more by itself.
        println!("cargo::rustc-link-arg-cdylib=-zstack-size=262144");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
