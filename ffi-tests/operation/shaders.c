// What WGSL promises about the running shader, and what the compiler tells its caller.
#include <string.h>

#include "harness.h"

TEST(a_var_in_a_loop_is_zeroed_each_time) {
    WGPUComputePipeline pipeline = COMPUTE(OUT_WGSL WGSL(
        @compute @workgroup_size(1) fn main() {
            for (var i = 0u; i < arrayLength(&out); i++) {
                var scalar: u32;
                var list: array<u32, 2>;
                scalar += 1;
                list[i % 2] += 10;
                out[i] = scalar + list[0] + list[1];
            }
        }
    ));
    CHECK_BUFFER(run_workgroup(pipeline, 4), 11, 11, 11, 11);
}

TEST(workgroup_memory_starts_zeroed) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(0) var<storage, read_write> out: array<atomic<u32>, 2>;
        var<workgroup> cells: array<u32, 64>;
        @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) i: u32) {
            atomicAdd(&out[0], 1);
            atomicOr(&out[1], cells[63 - i]);
            workgroupBarrier();
            cells[i] = 0xffffffff;
        }
    ));
    WGPUBuffer out = make_storage(8);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}), 100);
    CHECK_BUFFER(out, 6400, 0);
}

TEST(integer_division_is_defined_everywhere) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(0) var<storage, read_write> n: array<i32, 4>;
        @compute @workgroup_size(1) fn main() {
            n = array(n[0] / n[1], n[0] % n[1], n[2] / n[3], n[2] % n[3]);
        }
    ));
    WGPUBuffer numbers = BUFFER_OF(WGPUBufferUsage_Storage, int32_t, 7, 0, INT32_MIN, -1);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = numbers}), 1);
    CHECK_BUFFER(numbers, 7, 0, 0x80000000, 0);
}

TEST(a_write_out_of_bounds_stays_inside_the_binding) {
    WGPUComputePipeline pipeline = COMPUTE(OUT_WGSL WGSL(
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { out[id.x] = 1; }
    ));
    WGPUBuffer buffer = make_storage(1024);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = buffer, .size = 256}), 256);
    const uint32_t *words = read_buffer(buffer);
    for (size_t i = 0; i < 256; i++) CHECK_EQ(words[i], i < 64);
}

static const char *const OVERRIDES = OUT_WGSL WGSL(
    override flag = false;
    override whole: i32 = -1;
    @id(7) override natural: u32 = 2;
    override real: f32 = 0.5;
    override derived = natural * 10;
    @compute @workgroup_size(1) fn main() {
        out[0] = u32(flag);
        out[1] = u32(whole);
        out[2] = derived;
        out[3] = u32(real * 100);
    }
);

TEST(overrides_keep_their_defaults) {
    CHECK_BUFFER(run_workgroup(COMPUTE(OVERRIDES), 4), 0, 0xffffffff, 20, 50);
}

TEST(overrides_are_set_by_name_and_id) {
    WGPUConstantEntry constants[] = {
        {.key = STR("flag"), .value = 1},
        {.key = STR("whole"), .value = 5},
        {.key = STR("7"), .value = 3},
        {.key = STR("real"), .value = 0.25},
    };
    WGPUComputePipeline pipeline = COMPUTE(OVERRIDES, .constant_count = 4, .constants = constants);
    CHECK_BUFFER(run_workgroup(pipeline, 4), 1, 5, 30, 25);
}

TEST(overrides_size_a_workgroup_and_its_memory) {
    WGPUConstantEntry size = {.key = STR("size")};
    WGPUComputePipelineDescriptor *descriptor = describe_compute((PipelineRecipe){
        .code = OUT_WGSL WGSL(
            override size: u32;
            var<workgroup> cells: array<u32, size>;
            @compute @workgroup_size(size) fn main(@builtin(local_invocation_index) i: u32) {
                cells[i] = i + 1;
                workgroupBarrier();
                out[i] = cells[size - 1 - i];
            }
        ),
        .constant_count = 1,
        .constants = &size,
    });
    // Both pipelines come from one module, so that a cache has to tell them apart.
    size.value = 2;
    CHECK_BUFFER(run_workgroup(make_compute(descriptor), 4), 2, 1, 0, 0);
    size.value = 3;
    CHECK_BUFFER(run_workgroup(make_compute(descriptor), 4), 3, 2, 1, 0);
}

TEST(each_stage_has_its_own_overrides) {
    WGPURenderPipelineDescriptor *descriptor = describe_render((PipelineRecipe){
        .code = WGSL(
            override level: f32;
            struct Vertex { @builtin(position) position: vec4f, @location(0) level: f32 }
            @vertex fn vertex(@builtin(vertex_index) i: u32) -> Vertex {
                return Vertex(vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1), level);
            }
            @fragment fn fragment(in: Vertex) -> @location(0) vec4f { return vec4f(in.level, level, 0, 1); }
        ),
        .constant_count = 1,
        .constants = &(WGPUConstantEntry){.key = STR("level"), .value = 0.2},
    });
    descriptor->vertex.constantCount = 1;
    descriptor->vertex.constants = &(WGPUConstantEntry){.key = STR("level"), .value = 0.8};
    WGPUTexture target = make_target(1, 1);
    draw(target, make_render(descriptor), NULL);
    CHECK_TEXTURE(target, RGBA(204, 51, 0, 255));
}

TEST(f16_computes, .features = {WGPUFeatureName_ShaderF16}) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        enable f16;
        @group(0) @binding(0) var<storage, read_write> pair: vec2h;
        @compute @workgroup_size(1) fn main() { pair = pair.yx * 2h; }
    ));
    // 1 and 1.5 become 3 and 2.
    WGPUBuffer pair = BUFFER_OF(WGPUBufferUsage_Storage, uint16_t, 0x3c00, 0x3e00);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = pair}), 1);
    CHECK_BUFFER(pair, 0x40004200);
}

TEST(subgroups_cover_the_workgroup, .features = {WGPUFeatureName_Subgroups}) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        enable subgroups;
        @group(0) @binding(0) var<storage, read_write> total: atomic<u32>;
        @compute @workgroup_size(128)
        fn main(@builtin(local_invocation_index) i: u32, @builtin(subgroup_invocation_id) lane: u32) {
            let sum = subgroupAdd(i);
            if lane == 0 { atomicAdd(&total, sum); }
        }
    ));
    CHECK_BUFFER(run_workgroup(pipeline, 1), 127 * 128 / 2);
}

TEST(the_source_may_have_an_explicit_length) {
    WGPUShaderSourceWGSL source = {
        .chain.sType = WGPUSType_ShaderSourceWGSL,
        .code = {INCREMENT_WGSL " not WGSL", strlen(INCREMENT_WGSL)},
    };
    CHECK_BUFFER(run_workgroup(compute_from(make_module(&source.chain)), 1), 1);
}

TEST(a_clean_module_has_no_messages) {
    CHECK_EQ(compilation_info(make_shader(INCREMENT_WGSL)).diagnostic_count, 0);
}

TEST(an_error_message_points_at_its_cause) {
    const char *code = "fn f() {\n  let x = missing;\n}\n";
    WGPUShaderModule module;
    EXPECT_INVALID(module = make_shader(code));
    Outcome info = compilation_info(module);
    CHECK(info.diagnostic_count >= 1);
    WGPUCompilationMessage first = info.diagnostics[0];
    CHECK_EQ(first.type, WGPUCompilationMessageType_Error);
    CHECK_CONTAINS(first.message.data, "missing");
    CHECK_EQ(first.lineNum, 2);
    CHECK_EQ(first.linePos, 11);
    CHECK_EQ(first.offset, strstr(code, "missing") - code);
    CHECK_EQ(first.length, strlen("missing"));
}

TEST(a_wild_index_stays_inside_a_small_uniform_binding) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(0) var<uniform> pair: vec2u;
        @group(0) @binding(1) var<storage, read_write> io: u32;
        @compute @workgroup_size(1) fn main() { io = u32(pair[io] > 2); }
    ));
    WGPUBuffer uniform = BUFFER_OF(WGPUBufferUsage_Uniform, uint32_t, 1, 2, 99, 99);
    WGPUBuffer io = BUFFER_OF(WGPUBufferUsage_Storage, uint32_t, 3);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = uniform, .size = 8}, {.buffer = io}), 1);
    CHECK_BUFFER(io, 0);
}
