//! Programs that must be accepted, and the reason given for those that must not.

use crate::{accept, reject};

fn in_function(body: &str) -> String {
    format!("fn f(a: i32, b: bool) {{ {body} }}")
}

#[test]
fn accepts_modules() {
    for source in [
        "",
        "/* a /* nested */ comment */ // and a last line",
        "const größe = 1; const 寸法 = größe;",
        "const early = late + 1; const late = 2;",
        "alias vec3f = i32; var<private> min: vec3f = 1;",
        "var<private> v: array<vec2<i32>,1>= array(vec2(1));",
        "var<private> v: array<array<i32, (4 >> 1)>, 1 << 1>;",
        "override n = 2; var<workgroup> w: array<u32, n>; fn f(p: ptr<workgroup, array<u32, n>>) {} fn g() { f(&w); }",
        "@group(0) @binding(0) var<uniform> tight: array<f32, 3>;",
        "diagnostic(off, vendor.rule); fn f() -> i32 { loop { return 1; } }",
    ] {
        accept(source);
    }
}

#[test]
fn accepts_statements() {
    for body in [
        "let c = a--a;",
        "_ = 1 << 40;",
        "const_assert bitcast<u32>(-1) == bitcast<u32>(0xffffffff);",
        "let c = a < a || a > a;",
        "let zero = 0; _ = a / zero;",
        "_ = false && 1 / 0 == 1;",
        "var v = vec3(1); let p = &v; p.x = p[1]; (*p).z++;",
        "for (var i = 0; i < a; i++) { let i = 2; }",
        "loop { let c = b; if c { continue; } continuing { break if c; } }",
        "switch a { case 1, default, 3, { break; } }",
        "@diagnostic(off, derivative_uniformity) if b {}",
    ] {
        accept(&in_function(body));
    }
}

#[test]
fn rejects_modules() {
    for (source, expected) in [
        ("/* open", "never closed"),
        ("const a = 1 $ 2;", "unexpected character"),
        ("const class = 1;", "reserved word"),
        ("const __a = 1;", "two underscores"),
        ("const a = 012;", "cannot start with 0"),
        ("const a = 2147483648i;", "cannot be represented as i32"),
        ("const a = 0x1.000001p0f;", "exactly"),
        ("const a = 1h;", "enable f16"),
        ("const a = 1; enable f16;", "before every declaration"),
        ("enable wings;", "unknown extension"),
        ("requires wings;", "not supported"),
        ("const a = b; const b = a;", "in terms of itself"),
        ("fn f() { f(); }", "in terms of itself"),
        ("const a = 1; fn a() {}", "declared twice"),
        ("override a = 1; const b = a;", "const-expression"),
        ("@id(1) override a = 1; @id(1) override b = 1;", "used twice"),
        ("var a: i32;", "needs an address space"),
        ("var<uniform> a: i32;", "`@group` and `@binding`"),
        ("@group(0) @binding(0) var<storage> a: bool;", "not host-shareable"),
        ("var<private> a: atomic<u32>;", "atomics need"),
        ("var<immediate> a: array<u32, 2>;", "contains an array"),
        ("struct S { a: array<u32>, b: u32 }", "fixed size"),
        ("struct S { @align(12) a: u32 }", "power of two"),
        ("struct S { @size(2) a: u32 }", "must be from 4"),
        ("fn f() -> i32 { if true { return 1; } }", "without returning"),
        ("@must_use fn f() -> i32 { return 1; } fn g() { f(); }", "must be used"),
        ("@compute fn f() {}", "needs `@workgroup_size`"),
        ("@compute @workgroup_size(1i, 1u) fn f() {}", "all i32 or all u32"),
        ("@vertex fn f() {}", "position"),
        ("@fragment fn f(@location(0) a: u32) {}", "flat"),
        ("@fragment fn f(@location(0) a: f32, @location(0) b: f32) {}", "used twice"),
        ("@fragment fn f(@builtin(vertex_index) a: u32) {}", "cannot be an input of a fragment shader"),
        ("var<workgroup> w: u32; fn g() { _ = w; } @fragment fn f() { g(); }", "`w` cannot be used in a fragment"),
        ("@compute @workgroup_size(1) fn f() { discard; }", "`discard` cannot be used in a compute"),
        ("var<workgroup> a: atomic<u32>; fn f() { a = 1; }", "cannot be assigned"),
        ("fn g(p: ptr<function, i32>, q: ptr<function, i32>) { *p = *q; } fn f() { var a = 1; g(&a, &a); }", "aliases"),
        ("var<private> a: i32; fn g(p: ptr<private, i32>) { *p = a; } fn f() { g(&a); }", "aliases a variable"),
    ] {
        reject(source, expected);
    }
}

#[test]
fn rejects_statements() {
    for (body, expected) in [
        ("_ = b && b || b;", "needs parentheses"),
        ("_ = a & a | a;", "needs parentheses"),
        ("_ = b == b == b;", "needs parentheses"),
        ("_ = a + 1u;", "i32 and u32"),
        ("_ = a / 0;", "division by zero"),
        ("_ = a << 32;", "shift amount"),
        ("_ = clamp(a, 2, 1);", "low bound"),
        ("_ = vec2(1, 2)[2];", "out of bounds"),
        ("_ = vec2(1, 2).z;", "no member `z`"),
        ("_ = vec3(1, 2);", "no overload"),
        ("_ = false && array<bool, 1 + 1 / 0>()[0];", "division by zero"),
        ("let a = 1;", "declared twice"),
        ("a = 1;", "to assign to"),
        ("var v = vec2(1); _ = &v.x;", "no address"),
        ("loop {}", "never ends"),
        ("break;", "must be in a loop"),
        ("loop { if b { continue; } let c = b; continuing { break if c; } }", "skips the declaration"),
        ("loop { continuing { return; } }", "`continuing` block"),
        ("switch a { case 1 {} }", "needs a `default`"),
        ("switch a { case 1, 1i, default {} }", "appears twice"),
        ("const_assert 1 > 2;", "assertion failed"),
    ] {
        reject(&in_function(body), expected);
    }
}
