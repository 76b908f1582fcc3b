//! No text may crash the front end, and what it accepts must lower to valid IR or fail for a reason in the source.
#![no_main]

use daybreak_wgsl::{Extensions, Options, compile};

libfuzzer_sys::fuzz_target!(|source: &str| {
    let lenient = source.len().is_multiple_of(2);
    let options = Options { extensions: Extensions::all(), lenient, endless_loops: false };
    let (program, diagnostics) = compile(source, &options);
    for finding in &diagnostics {
        assert!(finding.render("fuzz", source).contains("-->"));
    }
    let Some(program) = program else { return };
    for entry in program.entry_points() {
        if let Err(error) = program.lower(&entry.name, &[] as &[(&str, f64)]) {
            assert!(!error.message.contains("cannot be translated"), "{}", error.message);
        }
    }
});
