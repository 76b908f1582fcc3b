//! Which calls are found to be in non-uniform control flow.

use daybreak_wgsl::{Severity, compile};

use crate::{OPTIONS, accept, reject};

fn kernel(body: &str) -> String {
    format!(
        "enable subgroups;
        var<workgroup> common_value: u32;
        @group(0) @binding(0) var<storage> fixed: u32;
        fn same(x: u32) -> u32 {{ return x; }}
        fn put(p: ptr<function, u32>, x: u32) {{ *p = x; }}
        fn wait_if(x: u32) {{ if x > 0 {{ workgroupBarrier(); }} }}
        @compute @workgroup_size(8)
        fn main(@builtin(local_invocation_index) id: u32, @builtin(workgroup_id) group: vec3u,
                @builtin(subgroup_id) part: u32) {{ {body} }}"
    )
}

#[test]
fn accepts_uniform_control_flow() {
    for body in [
        "if group.x > fixed { workgroupBarrier(); }",
        "if id > 0 { common_value = 1; } workgroupBarrier();",
        "for (var i = 0u; i < id; i++) {} workgroupBarrier();",
        "var x = id; x = 1; wait_if(x);",
        "var x = id; put(&x, 1); wait_if(same(x));",
        "var x = 0u; if fixed > 0 { x = id; return; } wait_if(x);",
        "wait_if(workgroupUniformLoad(&common_value));",
        "if part > 0 { _ = subgroupAdd(id); }",
        "if subgroupMax(id) > 0 { _ = subgroupAdd(id); }",
    ] {
        accept(&kernel(body));
    }
}

#[test]
fn rejects_non_uniform_control_flow() {
    for body in [
        "if id > 0 { workgroupBarrier(); }",
        "if id > 0 { return; } workgroupBarrier();",
        "loop { workgroupBarrier(); if id > 0 { break; } }",
        "var x = 0u; for (var i = 0; i < 2; i++) { wait_if(x); x = id; }",
        "var x = 0u; loop { if fixed > 0 { break; } x = id; } wait_if(x);",
        "var x = 0u; switch id { case 0 { x = 1; } default {} } wait_if(x);",
        "var x = vec2(id); x.x = 1; wait_if(x.x);",
        "var x = 0u; put(&x, same(id)); wait_if(x);",
        "wait_if(common_value);",
        "wait_if(part);",
        "_ = id > 0 && workgroupUniformLoad(&common_value) > 0;",
        "if subgroupInclusiveAdd(1) > 0 { _ = subgroupAdd(id); }",
    ] {
        reject(&kernel(body), "uniform control flow");
    }
    reject(&kernel("_ = subgroupShuffleUp(1, id);"), "argument that is uniform");
}

#[test]
fn notes_follow_the_chain_to_its_cause() {
    let source = kernel("var x = 0u; x = id + 1; wait_if(x);");
    let error = reject(&source, "`workgroupBarrier`");
    let places: Vec<_> = error.notes.iter().map(|note| &source[note.span.range()]).collect();
    assert_eq!(places, ["wait_if(x)", "x", "id"]);
}

#[test]
fn the_innermost_filter_decides() {
    let severities = |outer: &str, inner: &str| {
        let source = format!(
            "diagnostic({outer}, derivative_uniformity);
            @fragment fn main(@location(0) x: f32) {{ if x > 0 {inner} {{ _ = dpdx(x); }} }}"
        );
        compile(&source, &OPTIONS).1.iter().map(|finding| finding.severity).collect::<Vec<_>>()
    };
    assert_eq!(severities("off", ""), []);
    assert_eq!(severities("warning", ""), [Severity::Warning]);
    assert_eq!(severities("error", "@diagnostic(info, derivative_uniformity)"), [Severity::Info]);
    assert_eq!(severities("off", "@diagnostic(error, derivative_uniformity)"), [Severity::Error]);
}
