// Creating a shader module of many functions, with a text that no cache has seen.
#include "driver.h"

#include <stdio.h>

// Lighting arithmetic, of the kind that fills real shaders, around one step of the chain's generator.
static const char FUNCTION[] =
    "fn shade_%u(value: u32, surface: Surface) -> u32 {\n"
    "    var color = vec3f(0.03) * surface.albedo;\n"
    "    for (var i = 0u; i < 4u; i++) {\n"
    "        let to_light = normalize(vec3f(f32(i), %u.5, 1.0) - surface.position);\n"
    "        let facing = max(dot(surface.normal, to_light), 0.0);\n"
    "        if facing > 0.0 { color += mix(surface.albedo, vec3f(pow(facing, 32.0)), 0.25) * facing; }\n"
    "    }\n"
    "    return value * chain.factor + select(2u, 1u, all(color == vec3f()));\n"
    "}\n";

static const char START[] =
    "const frame = %uu;\n"
    "struct Surface { position: vec3f, normal: vec3f, albedo: vec3f }\n"
    "struct Chain { value: u32, factor: u32 }\n"
    "@group(0) @binding(0) var<storage, read_write> chain: Chain;\n"
    "@compute @workgroup_size(1) fn main() {\n"
    "    for (var i = 0u; i <= frame %% 64u; i++) { chain.value = shade_%u(chain.value, Surface()); }\n"
    "}\n";

enum { START_SIZE = sizeof START + 32, FUNCTION_SIZE = sizeof FUNCTION + 32 };

static uint32_t functions;
static char *text;
static size_t functions_length;
static WGPUShaderModule module;

static void prepare(uint32_t count) {
    functions = count;
    functions_length = 0;
    text = allocate(START_SIZE + (size_t)count * FUNCTION_SIZE, 1);
    for (uint32_t i = 0; i < count; i++) functions_length += (size_t)sprintf(text + functions_length, FUNCTION, i, i);
}

static void frame(uint32_t number) {
    size_t length = functions_length + (size_t)sprintf(text + functions_length, START, number, functions - 1);
    if (module) wgpu.ShaderModuleRelease(module);
    module = create_module_from((Bytes){text, length});
}

// The number of steps shows that the module is the last frame's.
static void check(uint32_t number) {
    WGPUBindGroupLayout layout = create_storage_layout();
    WGPUComputePipeline pipeline = create_compute_pipeline(module, create_pipeline_layout(1, &layout));
    WGPUBuffer buffer = create_chain();
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    dispatch(encoder, pipeline, create_buffer_group(layout, buffer, 0, sizeof(Chain)), ONE, 1);
    finish_and_submit(encoder);
    check_chain(read_buffer(buffer, sizeof(Chain)), number % 64 + 1);
}

EXPORT const Case case_shader_module = {prepare, frame, .check = check};
