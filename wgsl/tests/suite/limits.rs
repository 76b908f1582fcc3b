//! Large and deep programs, on a small stack.

use daybreak_wgsl::limits::{BRACE_DEPTH, EXPRESSION_DEPTH, TYPE_DEPTH};

use crate::{NO_CONSTANTS, accept, direct3d, metal, reject};

fn on_stack(kibibytes: usize, test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(kibibytes << 10).spawn(test).unwrap().join().unwrap();
}

fn lines(count: u32, line: impl Fn(u32) -> String) -> String {
    (1..=count).map(line).collect()
}

fn nest(open: &str, core: &str, close: &str, depth: u32) -> String {
    format!("{}{core}{}", open.repeat(depth as usize), close.repeat(depth as usize))
}

/// The barrier makes the uniformity analysis run too.
fn kernel(body: &str) -> String {
    format!("@compute @workgroup_size(1) fn main() {{ var x = 1; workgroupBarrier(); {body} }}")
}

/// Checks that the stage `main` is valid, but past the limit that `expected` names.
#[track_caller]
fn too_large(source: &str, expected: &str) {
    let error = accept(source).lower("main", NO_CONSTANTS).map(drop).unwrap_err();
    assert!(error.internal && error.message.contains(expected), "wanted {expected:?}, got {}", error.message);
}

fn depth(block: &naga::Block) -> usize {
    let inner = |statement: &naga::Statement| match statement {
        naga::Statement::If { accept, reject, .. } => 1 + depth(accept).max(depth(reject)),
        _ => 0,
    };
    block.iter().map(inner).max().unwrap_or(0)
}

#[test]
fn length_costs_no_stack() {
    on_stack(512, || {
        let count = 20_000;
        accept(&kernel(&format!("x = x{};", " + x".repeat(count))));
        accept(&kernel(&format!("_ = x > 0{};", " && x > 0".repeat(count))));
        accept(&kernel(&format!("x = {}x;", "-~".repeat(count))));
        accept(&kernel(&format!("x = vec2(x){}.x;", ".yx".repeat(count))));
        accept(&kernel(&format!("{}{{}}", "if x > 0 { x++; } else ".repeat(count))));
        accept(&lines(20_000, |i| format!("const c{} = c{i};", i - 1)).replace("c20000", "1"));
        accept(&(lines(20_000, |i| format!("fn f{}() {{ f{i}(); }}", i - 1)) + "fn f20000() { storageBarrier(); }"));
    });
}

#[test]
fn the_deepest_nesting_fits_a_small_stack() {
    on_stack(512, || {
        for (open, close) in [("(", ")"), ("abs(", ")"), ("vec2(1)[x * ", "]"), ("array<i32, 1 + ", ">()[0]")] {
            let expression = |depth| format!("x = {};", nest(open, "1", close, depth));
            reject(&kernel(&expression(EXPRESSION_DEPTH)), "nested more than");
            for (open, close, braces) in [
                ("{", "}", 1),
                ("if x > 0 {", "}", 1),
                ("for (var i = 0; i < x; i++) {", "}", 1),
                ("switch x { default {", "}}", 2),
                ("loop { continuing {", "break if true; }}", 2),
            ] {
                accept(&kernel(&nest(open, &expression(EXPRESSION_DEPTH - 1), close, (BRACE_DEPTH - 1) / braces)));
                reject(&kernel(&nest(open, "", close, BRACE_DEPTH)), "nested more than");
            }
        }
        let value = |depth| {
            lines(depth, |i| format!("const c{i} = array(c{});", i - 1))
                + &format!("const c0 = 1; var<private> copy = c{depth};")
        };
        accept(&value(TYPE_DEPTH));
        reject(&value(TYPE_DEPTH + 1), "nested more than");
    });
}

#[test]
fn doubling_is_cut_short() {
    let constants = lines(60, |i| format!("const c{i} = array(c{0}, c{0});", i - 1));
    reject(&format!("const c0 = 1; {constants}"), "at most");
    let structures = lines(60, |i| format!("struct S{i} {{ a: S{0}, b: S{0} }}", i - 1));
    reject(&format!("alias S0 = u32; {structures}"), "larger than");
}

#[test]
fn huge_variables_and_values_reach_no_driver() {
    too_large(&kernel("var huge: array<u32, 100000000>;"), "variables take more than");
    too_large(&kernel(&"{ let large = array<u32, 1000000>(); }".repeat(5)), "variables take more than");
    too_large(&kernel("x = array<i32, 100000000>()[x];"), "a value can have at most");
    let buffer = "@group(0) @binding(0) var<storage, read_write> halves: array<array<u32, 5000000>, 2>;";
    too_large(&(kernel("halves[0] = halves[1];") + buffer), "a value can have at most");
    let mentioned = accept(&(kernel("_ = halves; _ = halves[next()];") + buffer + "fn next() -> u32 { return 1; }"));
    assert!(metal(&mentioned.lower("main", NO_CONSTANTS).unwrap()).contains("= next()"));
}

#[test]
fn one_expression_cannot_outgrow_a_stage() {
    let tight = "@group(0) @binding(0) var<uniform> tight: array<f32, 4194304>;";
    too_large(&(kernel("let all = tight;") + tight), "grows beyond");
    let row = format!("const row = array({});", "1,".repeat(1000));
    let lookup = format!(" + array({})[x][0]", "row,".repeat(250));
    too_large(&(kernel(&format!("x = 0{};", lookup.repeat(20))) + &row), "grows beyond");
}

/// Evaluating the count at each use would take 400 million steps.
#[test]
fn a_long_element_count_can_be_used_often() {
    let declarations = format!("override o = 1; var<workgroup> w: array<u32, o{}>;", " + o".repeat(19_999));
    let stage = accept(&(declarations + &kernel(&"_ = &w[0];".repeat(20_000)))).lower("main", NO_CONSTANTS).unwrap();
    assert_eq!(stage.workgroup_bytes, 80_000);
}

#[test]
fn a_large_constant_is_written_out_once() {
    let declarations = format!("struct S {{ a: array<i32, 99> }} const s = S(array({}));", "4321,".repeat(99));
    let stage = accept(&(declarations + "fn f(s: S) {}" + &kernel("f(s); f(s);"))).lower("main", NO_CONSTANTS).unwrap();
    assert_eq!([metal(&stage), direct3d(&stage)].map(|text| text.matches("4321").count()), [99; 2]);
}

#[test]
fn copies_of_functions_are_cut_short() {
    // Each level doubles the combinations of `a` and `b`, and makes no expression.
    let doubling = |levels| {
        let (parameters, passed) = (lines(levels, |i| format!("p{i}: P,")), lines(levels - 1, |i| format!(", p{i}")));
        let padding = " ".repeat(10_000);
        lines(levels, |i| format!("fn f{i}({parameters}) {{ f{0}(&a{passed}); f{0}(&b{passed}); {padding} }}", i - 1))
            + &format!(
                "fn f0({parameters}) {{}} alias P = ptr<private, u32>; var<private> a: u32; var<private> b: u32;"
            )
            + &kernel(&format!("f{levels}({});", "&a,".repeat(levels as usize)))
    };
    assert_eq!(accept(&doubling(4)).lower("main", NO_CONSTANTS).unwrap().module.functions.len(), 32);
    too_large(&doubling(12), "copying functions");
}

#[test]
fn calls_and_variables_cannot_both_be_many() {
    let (variables, uses) = (lines(4200, |i| format!("var<private> v{i}: u32;")), lines(4200, |i| format!("v{i}++;")));
    too_large(&(variables + "fn f() {}" + &kernel(&(uses + &"f();".repeat(4200)))), "calls times");
}

#[test]
fn entry_points_cannot_inherit_without_end() {
    let entries = |count, rest: &str| lines(count, |i| format!("@fragment fn e{i}{rest}"));
    let overrides = lines(16_000, |i| format!("override o{i} = o{};", i - 1)) + "const o0 = 1;";
    accept(&(entries(60, "() { _ = o16000; }") + &overrides));
    reject(&(entries(70, "() { _ = o16000; }") + &overrides), "in all");
    let name = "v".repeat(64_000);
    let variable = format!("@group(0) @binding(0) var {name}: sampler; fn f() {{ _ = {name}; }}");
    reject(&(entries(1100, "() { f(); }") + &variable), "in all");
}

#[test]
fn long_expressions_lower_to_shallow_ones() {
    on_stack(8192, || {
        let stage = accept(&kernel(&format!("x = x{};", " + x * x".repeat(5000)))).lower("main", NO_CONSTANTS).unwrap();
        assert!(direct3d(&stage).lines().all(|line| line.len() < 4000));
    });
}

#[test]
fn long_chains_lower_to_shallow_ones() {
    on_stack(8192, || {
        let calls = lines(5000, |i| format!("fn f{}() {{ f{i}(); }}", i - 1)) + "fn f5000() {}";
        let source = calls + &kernel(&format!("{}{{ f0(); }}", "if x > 0 { x++; } else ".repeat(2000)));
        let module = accept(&source).lower("main", NO_CONSTANTS).unwrap().module;
        assert_eq!(module.functions.len(), 5002);
        assert_eq!(module.functions.iter().map(|(_, function)| depth(&function.body)).max(), Some(33));
    });
}

#[test]
fn chains_within_chains_stay_within_what_spirv_allows() {
    on_stack(32_768, || {
        let open = "if x > 0 {} else ".repeat(31) + "if x > 0 {";
        let stage = accept(&kernel(&nest(&open, "", "}", BRACE_DEPTH - 1))).lower("main", NO_CONSTANTS).unwrap();
        let deepest = stage.module.functions.iter().map(|(_, function)| depth(&function.body)).max().unwrap();
        assert!(deepest + EXPRESSION_DEPTH as usize <= 1023, "{deepest}");
    });
}

#[test]
fn every_texture_can_meet_every_sampler_at_the_best_limits() {
    let textures = lines(64, |t| format!("@group(0) @binding({t}) var t{t}: texture_2d<f32>;"));
    let samplers = lines(16, |s| format!("@group(1) @binding({s}) var s{s}: sampler;"));
    let samples = lines(64, |t| lines(16, |s| format!("_ = textureSampleLevel(t{t}, s{s}, vec2f(), 0);")));
    accept(&format!("{textures}{samplers}{}", kernel(&samples)));
    reject(&format!("{textures}{samplers} fn f() {{ {samples} }} {}", kernel(&"f();".repeat(1025))), "in all");
}
