//! Lays out the memory of the released wasm. Trunk has no way to pass arguments to the linker.

use std::{env, process::Command};

/// Constants at low addresses take fewer bytes to point to.
const CONSTANTS_FIRST: [&str; 3] = [
    "--no-stack-first",
    "--global-base=1024",
    "-zstack-size=131072",
];
/// The first whose linker knows `--no-stack-first`. Rust has it from 1.95.
const OLDEST_LLVM: u32 = 22;

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    let is = |name, value| env::var(name).is_ok_and(|found| found == value);
    let is_released = is("CARGO_CFG_TARGET_ARCH", "wasm32") && is("PROFILE", "release");
    if is_released && llvm_version() >= Some(OLDEST_LLVM) {
        for argument in CONSTANTS_FIRST {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}

fn llvm_version() -> Option<u32> {
    let output = Command::new(env::var_os("RUSTC")?).arg("-vV").output();
    let report = String::from_utf8(output.ok()?.stdout).ok()?;
    let (_, version) = report.split_once("LLVM version: ")?;
    version.split('.').next()?.parse().ok()
}
