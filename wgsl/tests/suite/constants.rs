//! Constant evaluation, checked by the language's own assertions.

use crate::{accept, reject};

#[test]
fn evaluates() {
    for claim in [
        "2147483647i + 1i == -2147483647i - 1i",
        "-7 / 2 == -3 && -7 % 2 == -1 && 7.5 % 2 == 1.5",
        "(1 << 40) >> 39 == 2",
        "0x1.8p1 == 3 && 0x.1p4f == 1 && 1e-1f == f32(0.1)",
        "f16(2049) == 2048h",
        "u32(1e20f) == 4294967040u && i32(-3.9) == -3 && u32(-1i) == 4294967295u",
        "bitcast<u32>(1f) == 0x3f800000 && bitcast<u32>(vec2(1h, -2h)) == 0xc0003c00",
        "all(vec4(vec2(1, 2), 3, 4).wzx == vec3(4, 3, 1))",
        "all(mat2x3(1, 2, 3, 4, 5, 6) * vec2(1, 10) == vec3(41, 52, 63))",
        "all(vec3(1, 10, 100) * mat2x3(1, 2, 3, 4, 5, 6) == vec2(321, 654))",
        "(mat2x2(1, 2, 3, 4) * mat2x2(0, 1, 1, 0))[0][1] == 4",
        "transpose(mat2x3(1, 2, 3, 4, 5, 6))[2][1] == 6",
        "determinant(mat3x3(2, 0, 0, 5, 3, 0, 7, 1, 4)) == 24",
        "all(cross(vec3(1, 0, 0), vec3(0, 1, 0)) == vec3(0, 0, 1))",
        "length(vec2(3, 4)) == 5 && dot(vec2(1u, 2), vec2(3, 4)) == 11",
        "frexp(24.0).fract == 0.75 && frexp(24.0).exp == 5 && modf(-1.5).whole == -1",
        "ldexp(3.0, -1) == 1.5 && round(2.5) == 2 && mix(2, 4, 0.25) == 2.5",
        "smoothstep(2.0, 0.0, 1.0) == 0.5 && quantizeToF16(2049f) == 2048",
        "extractBits(0x70i, 4, 3) == -1 && insertBits(0u, 0xffu, 28, 4) == 0xf0000000",
        "firstLeadingBit(-1i) == -1 && firstLeadingBit(8u) == 3 && countTrailingZeros(0u) == 32",
        "pack4x8snorm(vec4(-1, 0, 1, 2)) == 0x7f7f0081 && unpack4xI8(0xff00u).y == -1",
        "dot4I8Packed(0xff02u, 0x0304u) == 5",
        "all(select(vec2(1, 2), vec2(3, 4), vec2(true, false)) == vec2(3, 2))",
        "array<array<vec2u, 1000000>, 2>()[1][999999].y == 0",
    ] {
        accept(&format!("enable f16; const_assert {claim};"));
        reject(&format!("enable f16; const_assert !({claim});"), "assertion failed");
    }
}

#[test]
fn reports_what_has_no_value() {
    for (expression, expected) in [
        ("9223372036854775807 + 1", "cannot be represented as abstract-int"),
        ("u32(-1)", "cannot be represented as u32"),
        ("3e38f * 2", "cannot be represented as f32"),
        ("1i << 31", "overflows"),
        ("i32(-2147483648) / -1", "overflows"),
        ("sqrt(-1.0)", "not a finite"),
        ("normalize(vec2f())", "not a finite"),
        ("bitcast<f32>(0x7f800000)", "not a finite"),
        ("pack2x16float(vec2(0, 65505))", "as f16"),
    ] {
        reject(&format!("const value = {expression};"), expected);
    }
}
