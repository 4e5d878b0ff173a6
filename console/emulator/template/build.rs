fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target.starts_with("wasm")) {
        // Raise this for deep recursion or large local arrays. A large state gets more by itself.
        println!("cargo::rustc-link-arg-cdylib=-zstack-size=262144");
        // The heap can reach about 2 MiB, which keeps save states small. For all that the console has:
        // println!("cargo::rustc-link-arg-cdylib=--max-memory=16777216");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
