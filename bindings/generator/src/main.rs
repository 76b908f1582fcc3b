//! Writes the files that follow from `src/abi` and `src/ffi/exports`.
//!
//! The source is parsed, never compiled, into one [`api::Api`]; each output is a function of that description.

mod api;
mod cpp;
mod header;
mod json;
mod names;
mod parse;
mod proc_table;
mod text;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

const USAGE: &str = "usage: daybreak-generator [--check | --json]
  (no option)  write the generated files
  --check      fail if one of them is out of date
  --json       print the description of the API";

/// A path from the root of the repository, and what belongs there.
type Output = (&'static str, String);

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [] => write(&root),
        [option] if option == "--check" => check(&root),
        [option] if option == "--json" => {
            println!("{:#}", json::describe(&parse::api(&root)?));
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

/// The generated files that differ from what is on disk.
fn stale_outputs(root: &Path) -> Result<Vec<Output>> {
    let api = parse::api(root)?;
    let cbindgen = header::Cbindgen::new(&root.join("cbindgen.toml"))?;
    let mut outputs = vec![
        ("include/webgpu/webgpu.h", header::webgpu(&api, &cbindgen)?),
        ("include/webgpu/wgpu.h", header::wgpu(&api, &cbindgen)?),
        ("include/webgpu/daybreak.h", header::daybreak(&api, &cbindgen)?),
        ("include/webgpu/webgpu_cpp.h", cpp::wrapper(&api)),
        ("include/webgpu/webgpu_cpp_print.h", cpp::print(&api)),
        ("include/dawn/dawn_proc_table.h", header::dawn_proc_table(&api)),
        ("src/ffi/proc_table.rs", proc_table::generate(&api)),
    ];
    // Git may have checked the files out with Windows line endings.
    let on_disk = |path| fs::read_to_string(root.join(path)).unwrap_or_default().replace("\r\n", "\n");
    outputs.retain(|(path, text)| on_disk(*path) != *text);
    Ok(outputs)
}

fn write(root: &Path) -> Result<()> {
    for (path, text) in stale_outputs(root)? {
        fs::write(root.join(path), text).with_context(|| format!("cannot write {path}"))?;
        eprintln!("wrote {path}");
    }
    Ok(())
}

fn check(root: &Path) -> Result<()> {
    let stale: Vec<_> = stale_outputs(root)?.into_iter().map(|(path, _)| path).collect();
    ensure!(stale.is_empty(), "out of date: {}\nrun `cargo run -p daybreak-generator`", stale.join(", "));
    Ok(())
}
