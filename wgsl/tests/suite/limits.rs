//! Large and deep programs, on a small stack.

use daybreak_wgsl::limits::{BRACE_DEPTH, EXPRESSION_DEPTH, TYPE_DEPTH};

use crate::{NO_CONSTANTS, accept, direct3d, reject};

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
    let huge = accept(&kernel("var huge: array<u32, 100000000>;")).lower("main", NO_CONSTANTS).unwrap_err();
    assert!(huge.message.contains("variables take more than"));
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
    fn depth(block: &naga::Block) -> usize {
        let inner = |statement: &naga::Statement| match statement {
            naga::Statement::If { accept, reject, .. } => 1 + depth(accept).max(depth(reject)),
            _ => 0,
        };
        block.iter().map(inner).max().unwrap_or(0)
    }
    on_stack(8192, || {
        let calls = lines(5000, |i| format!("fn f{}() {{ f{i}(); }}", i - 1)) + "fn f5000() {}";
        let source = calls + &kernel(&format!("{}{{ f0(); }}", "if x > 0 { x++; } else ".repeat(2000)));
        let module = accept(&source).lower("main", NO_CONSTANTS).unwrap().module;
        assert_eq!(module.functions.len(), 5002);
        assert_eq!(module.functions.iter().map(|(_, function)| depth(&function.body)).max(), Some(33));
    });
}

#[test]
fn every_texture_can_meet_every_sampler_at_the_best_limits() {
    let textures = lines(64, |t| format!("@group(0) @binding({t}) var t{t}: texture_2d<f32>;"));
    let samplers = lines(16, |s| format!("@group(1) @binding({s}) var s{s}: sampler;"));
    let samples = lines(64, |t| lines(16, |s| format!("_ = textureSampleLevel(t{t}, s{s}, vec2f(), 0);")));
    accept(&format!("{textures}{samplers}{}", kernel(&samples)));
}
