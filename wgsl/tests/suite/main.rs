//! The front end through its public interface.

mod constants;
mod limits;
mod lowering;
mod messages;
mod properties;
mod reflection;
mod rules;
mod uniformity;

use daybreak_wgsl::{Diagnostic, Extensions, Lowered, Options, Program, Severity, compile};
use naga::back::{hlsl, msl, spv};

const OPTIONS: Options = Options {
    extensions: Extensions::all().difference(Extensions::VERTEX_WRITES),
    lenient: false,
    endless_loops: false,
};
const NO_CONSTANTS: &[(&str, f64)] = &[];
const SHADERS: [&str; 2] = [include_str!("shaders/compute.wgsl"), include_str!("shaders/render.wgsl")];

#[track_caller]
fn accept(source: &str) -> Program {
    match compile(source, &OPTIONS) {
        (Some(program), diagnostics) if diagnostics.is_empty() => program,
        (_, diagnostics) => panic!("{}", diagnostics[0].render("test", source)),
    }
}

/// Checks that `source` fails with a message that contains `expected`.
#[track_caller]
fn reject(source: &str, expected: &str) -> Diagnostic {
    let (program, mut diagnostics) = compile(source, &OPTIONS);
    assert!(program.is_none(), "accepted: {source}");
    let error = diagnostics.pop().unwrap();
    assert_eq!(error.severity, Severity::Error);
    assert!(error.message.contains(expected), "wanted {expected:?}, got {}", error.render("test", source));
    error
}

fn spirv(stage: &Lowered) -> Vec<u32> {
    let options = spv::Options { lang_version: (1, 5), fake_missing_bindings: true, ..Default::default() };
    spv::write_vec(&stage.module, &stage.info, &options, None).unwrap()
}

fn metal(stage: &Lowered) -> String {
    let options = msl::Options { lang_version: (3, 0), fake_missing_bindings: true, ..Default::default() };
    msl::write_string(&stage.module, &stage.info, &options, &Default::default()).unwrap().0
}

fn direct3d(stage: &Lowered) -> String {
    let options = hlsl::Options {
        shader_model: hlsl::ShaderModel::V6_2,
        fake_missing_bindings: true,
        immediates_target: Some(Default::default()),
        ..Default::default()
    };
    let mut text = String::new();
    hlsl::Writer::new(&mut text, &options, &Default::default()).write(&stage.module, &stage.info, None).unwrap();
    text
}

/// Checks that all three writers take a stage.
fn write_everywhere(stage: &Lowered) {
    assert_eq!(daybreak_wgsl::mend_spirv(&spirv(stage))[0], spirv::MAGIC_NUMBER);
    assert!(metal(stage).contains("return") && direct3d(stage).contains("return"));
}
