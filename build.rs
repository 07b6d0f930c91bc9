//! Tells the linker how to lay out the page's wasm.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // `scripts/lib/split` follows the relocations to learn who uses each constant.
        println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
        // So that functions have the same names before and after wasm-bindgen.
        println!("cargo::rustc-link-arg-bin=page=--demangle");
        // The constants lie above the stack. Below 1 MiB, each of their addresses is a byte shorter.
        println!("cargo::rustc-link-arg-bin=page=-zstack-size={}", 896 * 1024);
    }
}
