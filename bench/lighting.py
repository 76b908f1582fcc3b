"""The shaders that the pipeline cases compile, in WGSL and again in GLSL.

Each function does lighting arithmetic around one step of the chain's generator. The colour is always small, which no
compiler can prove, so none of the arithmetic can be dropped and the result is still exact.
"""

from string import Template
from typing import NamedTuple

# These mirror src/content/content.h.
SALT_PLACEHOLDER = "0x5a175a17u"
ASYNC_FUNCTIONS = 8

PIPELINE_FUNCTIONS = (1, 25)


class Language(NamedTuple):
    start: str
    function: str
    main: str


WGSL = Language(
    start="""\
struct Chain { value: u32, factor: u32 }
@group(0) @binding(0) var<storage, read_write> chain: Chain;
""",
    function="""\
fn shade_$n(value: u32) -> u32 {
    let surface = unpack4x8unorm(value);
    var color = 0.03 * surface.wzy;
    for (var i = 0u; i < 4u; i++) {
        let to_light = normalize(vec3f(f32(i), $n.5, 2.0) - surface.xyz);
        let facing = max(dot(surface.yzw, to_light), 0.0);
        if facing > 0.01 { color += mix(surface.wzy, vec3f(pow(facing, 3.5)), 0.25) * facing; }
    }
    return value * chain.factor + select(2u, 1u, dot(color, color) < 1e6);
}
""",
    main="""\
@compute @workgroup_size(1) fn main() {
    var value = chain.value;
$calls    chain.value = value + $salt;
}
""",
)

GLSL = Language(
    start="""\
#version 450
layout(local_size_x = 1) in;
layout(set = 0, binding = 0) buffer Chain { uint value; uint factor; } chain;
""",
    function="""\
uint shade_$n(uint value) {
    vec4 surface = unpackUnorm4x8(value);
    vec3 color = 0.03 * surface.wzy;
    for (uint i = 0u; i < 4u; i++) {
        vec3 to_light = normalize(vec3(float(i), $n.5, 2.0) - surface.xyz);
        float facing = max(dot(surface.yzw, to_light), 0.0);
        if (facing > 0.01) color += mix(surface.wzy, vec3(pow(facing, 3.5)), 0.25) * facing;
    }
    return value * chain.factor + (dot(color, color) < 1e6 ? 1u : 2u);
}
""",
    main="""\
void main() {
    uint value = chain.value;
$calls    chain.value = value + $salt;
}
""",
)


def source(language: Language, functions: int) -> str:
    definitions = "".join(Template(language.function).substitute(n=n) for n in range(functions))
    calls = "".join(f"    value = shade_{n}(value);\n" for n in range(functions))
    return language.start + definitions + Template(language.main).substitute(calls=calls, salt=SALT_PLACEHOLDER)


def sources(language: Language) -> dict[str, str]:
    """By the name of each one's file, less its extension."""
    return {f"lighting-{count}": source(language, count) for count in (*PIPELINE_FUNCTIONS, ASYNC_FUNCTIONS)}
