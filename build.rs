//! Fingerprints the code that compiles shaders, so that a persistent cache never serves the output of another build.

use std::{fs, io};

fn main() -> io::Result<()> {
    let mut hasher = blake3::Hasher::new();
    for root in ["Cargo.lock", "wgsl/src", "src/shader", "src/backend"] {
        println!("cargo::rerun-if-changed={root}");
        for entry in walkdir::WalkDir::new(root).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.update(&fs::read(entry.path())?);
            }
        }
    }
    println!("cargo::rustc-env=DAYBREAK_FINGERPRINT={}", hasher.finalize());
    Ok(())
}
