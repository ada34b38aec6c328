fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // quad-storage does not mark its JavaScript functions as imports, so the linker must assume it.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=--allow-undefined");
    }
}
