//! The IR for a stage, and the errors of pipeline creation.

use daybreak_wgsl::external::SECOND_PLANE;
use daybreak_wgsl::{Lowered, mend_spirv};
use naga::{Expression, Statement};
use spirv::{Decoration, Op};

use crate::{NO_CONSTANTS, SHADERS, accept, metal, spirv, write_everywhere};

fn kernel(declarations: &str, body: &str) -> Lowered {
    let source = format!("{declarations} @compute @workgroup_size(1) fn main() {{ {body} }}");
    accept(&source).lower("main", NO_CONSTANTS).unwrap()
}

#[test]
fn every_writer_takes_every_stage() {
    for program in SHADERS.map(accept) {
        for entry in program.entry_points() {
            let stage = program.lower(&entry.name, NO_CONSTANTS).unwrap();
            assert_eq!((stage.module.entry_points.len(), stage.module.overrides.len()), (1, 0));
            let bound = stage
                .module
                .global_variables
                .iter()
                .filter(|(_, global)| global.binding.is_some_and(|at| at.binding < SECOND_PLANE));
            assert_eq!(bound.count(), entry.resources.len());
            write_everywhere(&stage);
        }
    }
}

#[test]
fn overrides_decide_sizes() {
    let stage = accept(SHADERS[0]).lower("simulate", &[("width", 10.9)]).unwrap();
    assert_eq!((stage.workgroup_size, stage.workgroup_bytes), ([10, 2, 1], 20 * 32 + 16));
    assert_eq!(stage.module.entry_points[0].workgroup_size, [10, 2, 1]);
}

#[test]
fn pipeline_creation_errors() {
    let program = accept(
        "override size: i32; override divisor = 1; override ratio = 8 / divisor; override unused: f32;
        var<workgroup> table: array<i32, size + 1>;
        @compute @workgroup_size(size) fn main() { table[2] = ratio; _ = divisor == 0 || table[0] % divisor == 0; }",
    );
    let error = |constants: &[(&str, f64)]| program.lower("main", constants).err().map(|error| error.message);
    assert_eq!(error(&[("size", 2.0)]), None);
    // Neither the default of `ratio` nor the right side of `||` is evaluated.
    assert_eq!(error(&[("size", 2.0), ("divisor", 0.0), ("ratio", 1.0)]), None);
    for (constants, expected) in [
        (&[][..], "no default"),
        (&[("size", 0.0)], "must be positive"),
        (&[("size", 1.0)], "out of bounds"),
        (&[("size", 1e10)], "cannot be represented"),
        (&[("size", 2.0), ("divisor", 0.0)], "division by zero"),
        (&[("size", 2.0), ("other", 0.0)], "no override `other`"),
    ] {
        assert!(error(constants).is_some_and(|message| message.contains(expected)), "{constants:?}");
    }
    assert!(program.lower("absent", NO_CONSTANTS).unwrap_err().message.contains("no entry point"));
}

#[test]
fn a_variable_that_is_only_mentioned_is_still_initialized() {
    let program = accept(
        "override divisor = 0; var<private> list = array(1 / divisor);
        @compute @workgroup_size(1) fn main() { _ = list; }",
    );
    assert!(program.lower("main", NO_CONSTANTS).unwrap_err().message.contains("division by zero"));
}

#[test]
fn a_variable_in_a_loop_is_zeroed_each_time() {
    let stage = kernel("", "for (var i = 0; i < 2; i++) { var fresh: vec2u; }");
    let function = stage.module.functions.iter().next().unwrap().1;
    let Some(Statement::Loop { body, .. }) = function.body.iter().find(|it| matches!(it, Statement::Loop { .. }))
    else {
        panic!("no loop")
    };
    let is_fresh = |pointer| {
        matches!(function.expressions[pointer], Expression::LocalVariable(variable)
            if function.local_variables[variable].name.as_deref() == Some("fresh"))
    };
    let zeroes = |statement: &Statement| {
        matches!(*statement, Statement::Store { pointer, value }
            if is_fresh(pointer) && matches!(function.expressions[value], Expression::Constant(_)))
    };
    assert!(body.iter().any(zeroes), "{function:#?}");
}

#[test]
fn a_function_is_copied_for_each_variable_but_not_each_index() {
    let declarations =
        "var<workgroup> a: array<u32, 4>; var<workgroup> b: u32; fn bump(p: ptr<workgroup, u32>) { *p += 1; }";
    let stage = kernel(declarations, "bump(&a[0]); bump(&a[b]); bump(&b); bump(&b);");
    let copies = stage.module.functions.iter().filter(|(_, function)| function.name.as_deref() == Some("bump"));
    assert_eq!(copies.map(|(_, function)| function.arguments.len()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_tight_uniform_buffer_is_read_by_offset() {
    let stage = kernel("@group(0) @binding(0) var<uniform> tight: array<f32, 7>;", "let sixth = tight[5];");
    let text = metal(&stage);
    assert!(text.contains("uint4 inner[2]") && text.contains("tight.inner[1].y"), "{text}");
}

#[test]
fn discard_waits_where_derivatives_follow() {
    let kills_at_end = |last: &str| {
        let source = format!("@fragment fn main(@location(0) x: f32) {{ if x < 0 {{ discard; }} _ = {last}; }}");
        let module = accept(&source).lower("main", NO_CONSTANTS).unwrap().module;
        let kills = |statement: &Statement| match statement {
            Statement::If { accept, .. } => matches!(accept[..], [Statement::Kill]),
            _ => false,
        };
        module.entry_points[0].function.body.iter().any(kills)
    };
    assert!(kills_at_end("dpdx(x)") && !kills_at_end("x"));
}

#[test]
fn a_position_is_centred_only_when_shading_each_sample() {
    let derivatives = |other: &str| {
        let source = format!("@fragment fn main(@builtin(position) at: vec4f, {other}) {{}}");
        let stage = accept(&source).lower("main", NO_CONSTANTS).unwrap();
        find(&spirv(&stage), Op::DPdxFine).len()
    };
    assert_eq!(derivatives("@builtin(sample_index) index: u32"), 1);
    assert_eq!(derivatives("@location(0) @interpolate(linear, sample) x: f32"), 1);
    assert_eq!(derivatives("@location(0) @interpolate(linear, centroid) x: f32"), 0);
}

/// The operands of each instruction with this opcode.
fn find(words: &[u32], op: Op) -> Vec<&[u32]> {
    let starts =
        std::iter::successors(Some(5), |&at| Some(at + (words[at] >> 16) as usize).filter(|&at| at < words.len()));
    starts
        .filter(|&at| words[at] & 0xffff == op as u32)
        .map(|at| &words[at + 1..at + (words[at] >> 16) as usize])
        .collect()
}

#[test]
fn mending_keeps_layouts_for_buffers_only() {
    let strides =
        |words: &[u32]| find(words, Op::Decorate).iter().filter(|d| d[1] == Decoration::ArrayStride as u32).count();
    let declarations = "var<workgroup> alone: array<f32, 3>; var<workgroup> both: array<u32, 2>;
        @group(0) @binding(0) var<storage, read_write> buffer: array<u32, 2>;";
    let written = spirv(&kernel(declarations, "alone[0] = 1; both = buffer; buffer = both;"));
    let mended = mend_spirv(&written);
    assert_eq!((strides(&written), strides(&mended)), (2, 1));
    assert_eq!((find(&mended, Op::TypeArray).len(), find(&mended, Op::CopyLogical).len()), (3, 2));
}

#[test]
fn mending_declares_reads_without_a_format() {
    let declares = |format: &str| {
        let image = format!("@group(0) @binding(0) var image: texture_storage_1d<{format}, read>;");
        let mended = mend_spirv(&spirv(&kernel(&image, "let texel = textureLoad(image, 0);")));
        find(&mended, Op::Capability).contains(&&[spirv::Capability::StorageImageReadWithoutFormat as u32][..])
    };
    assert!(declares("bgra8unorm") && !declares("rgba8unorm"));
}

#[test]
fn mending_fixes_layer_queries_and_sample_masks() {
    let layers = "@group(0) @binding(0) var image: texture_storage_2d_array<r32uint, write>;";
    let mended = mend_spirv(&spirv(&kernel(layers, "let count = textureNumLayers(image);")));
    assert_eq!((find(&mended, Op::ImageQuerySizeLod).len(), find(&mended, Op::ImageQuerySize).len()), (0, 1));

    let source = "@fragment fn main(@builtin(sample_mask) mask: u32) -> @builtin(sample_mask) u32 { return mask; }";
    let mended = mend_spirv(&spirv(&accept(source).lower("main", NO_CONSTANTS).unwrap()));
    assert_eq!((find(&mended, Op::TypeArray).len(), find(&mended, Op::AccessChain).len()), (2, 2));
}

#[test]
fn only_loops_that_may_not_end_are_counted() {
    for (head, body, ends) in [
        ("var i = 0u; i < n; i++", "", true),
        ("var i = 0u; i <= n; i++", "", false),
        ("var i = 9; i > i32(n); i--", "continue;", true),
        ("var i = 0u; i <= 64; i += 8", "", true),
        ("var i = 0u; i < n; i += 8", "", false),
        ("var i = 0u; i < 0xffffffff; i += 8", "", false),
        ("var i = 0; i < 64; i += -1", "", false),
        ("var i = 9u; i >= 0; i--", "", false),
        ("var i = 9; i >= 0; i--", "", true),
        ("var i = n; i > 0; i >>= 1", "", true),
        ("var i = n; i > 0; i /= 2", "", true),
        ("var i = n; i > 0; i /= 1", "", false),
        ("var i = 0f; i < f32(n); i += 1", "", false),
        ("var i = 0u; i < n; i++", "if n > 3 { i = 0; }", false),
        ("var i = 0u; i < n; i++", "reset(&i);", false),
        ("var i = 0u; j < n; i++", "", false),
        ("; before < n; j++", "", false),
        ("; j < n; j = before + 1", "", false),
    ] {
        let stage = kernel(
            "var<private> n: u32; fn reset(p: ptr<function, u32>) { *p = 0; }",
            &format!("var j = 0u; let before = j; for ({head}) {{ {body} }}"),
        );
        let mut functions = stage.module.functions.iter().map(|(_, function)| function);
        let main = functions.rfind(|function| function.local_variables.iter().next().is_some());
        let variables = &main.unwrap_or(&stage.module.entry_points[0].function).local_variables;
        let counters = variables.iter().filter(|(_, variable)| variable.name.is_none()).count();
        assert_eq!(counters, if ends { 0 } else { 2 }, "for ({head}) {{ {body} }}");
        write_everywhere(&stage);
    }
}
