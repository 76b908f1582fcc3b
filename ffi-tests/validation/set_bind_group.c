// Setting groups and immediate data in both passes and in bundles, and what a draw or dispatch asks of them.
#include "pass.h"

static WGPUBindGroup group_of(WGPUBindGroupLayout layout, uint64_t size) {
    return GROUP(layout, {.buffer = make_bindable(size)});
}

static void check_index_limit(void) {
    WGPUBindGroup groups[] = {group_of(SLOT(UNIFORM), 16), NULL};
    for (size_t i = 0; i < COUNT(groups); i++) {
        IN_ANY_PASS(OK, set_group(limits.maxBindGroups - 1, groups[i]));
        IN_ANY_PASS("set-bind-group/index", set_group(limits.maxBindGroups, groups[i]));
        IN_ANY_PASS("set-bind-group/index", set_group(UINT32_MAX, groups[i]));
    }
}

TEST(default_index_limit) { check_index_limit(); }
TEST(best_index_limit, .best_limits = true) { check_index_limit(); }

TEST(null_unsets) {
    WGPUBindGroupLayout layout = SLOT(UNIFORM);
    WGPUBindGroup group = group_of(layout, 16);
    Program program = IDLE_PROGRAM(layout);
    IN_ANY_PASS(OK, set_group(0, group); run(program));
    IN_ANY_PASS("bindings/missing-group", run(program));
    IN_ANY_PASS("bindings/missing-group", set_group(1, group); run(program));
    IN_ANY_PASS("bindings/missing-group", set_group(0, group); set_group(0, NULL); run(program));
    IN_ANY_PASS("bindings/missing-group", set_group(0, group); run(program); set_group(0, NULL); launch());
    IN_ANY_PASS(OK, set_group(0, group); run(program); set_group(0, NULL); set_group(0, group); launch());
    IN_ANY_PASS(OK, set_group(0, group); set_group(1, NULL); run(program));
}

TEST(a_null_or_empty_layout_takes_any_group_or_none) {
    WGPUBindGroupLayout layout = SLOT(UNIFORM);
    WGPUBindGroup group = group_of(layout, 16);
    Program program = IDLE_PROGRAM(NULL, make_group_layout(0, NULL), layout);
    IN_ANY_PASS(OK, set_group(2, group); run(program));
    IN_ANY_PASS(OK, for (uint32_t i = 0; i < 4; i++) set_group(i, group); run(program));
    IN_ANY_PASS("bindings/missing-group", set_group(0, group); set_group(1, group); run(program));
}

TEST(a_groups_layout_equals_the_pipelines) {
    Program program = IDLE_PROGRAM(SLOT(UNIFORM));
    IN_ANY_PASS(OK, set_group(0, group_of(SLOT(.buffer.type = WGPUBufferBindingType_Undefined), 16)); run(program));
    WGPUBindGroup others[] = {
        group_of(SLOT(READ_ONLY), 16),
        group_of(SLOT(UNIFORM, .buffer.minBindingSize = 16), 16),
        group_of(GROUP_LAYOUT({UNIFORM, .visibility = STAGE(Vertex) | STAGE(Fragment) | STAGE(Compute)}), 16),
        GROUP(SLOT(UNIFORM, .binding = 1), {.binding = 1, .buffer = make_bindable(16)}),
        make_group(make_group_layout(0, NULL), 0, NULL),
    };
    for (size_t i = 0; i < COUNT(others); i++) {
        IN_ANY_PASS(OK, set_group(0, others[i]); set_program(program));
        IN_ANY_PASS("bindings/incompatible-group", set_group(0, others[i]); run(program));
    }
    IN_ANY_PASS("bindings/incompatible-group", SET_DYNAMIC(0, group_of(SLOT(UNIFORM, DYNAMIC), 16), 0); run(program));
    IN_ANY_PASS("bindings/incompatible-group", set_group(0, group_of(SLOT(UNIFORM), 16)); run(program);
                run(IDLE_PROGRAM(SLOT(READ_ONLY))));
}

TEST(the_order_of_entries_does_not_tell_layouts_apart) {
    WGPUBindGroupLayoutEntry one = {.binding = 1, VISIBLE, UNIFORM}, two = {.binding = 2, VISIBLE, READ_ONLY};
    WGPUBindGroup group = GROUP(GROUP_LAYOUT(two, one), {.binding = 1, .buffer = make_bindable(16)},
                                {.binding = 2, .buffer = make_bindable(16)});
    IN_ANY_PASS(OK, set_group(0, group); run(IDLE_PROGRAM(GROUP_LAYOUT(one, two))));
}

TEST(there_is_one_offset_for_each_dynamic_binding) {
    WGPUBindGroupEntry entry = {.buffer = make_bindable(16)};
    WGPUBindGroup two = GROUP(GROUP_LAYOUT({UNIFORM, DYNAMIC}, {UNIFORM}, {READ_ONLY, DYNAMIC}), entry, entry, entry);
    WGPUBindGroup none = group_of(SLOT(UNIFORM), 16);
    IN_ANY_PASS(OK, SET_DYNAMIC(0, two, 0, 0));
    IN_ANY_PASS("set-bind-group/offset-count", set_group(0, two));
    IN_ANY_PASS("set-bind-group/offset-count", SET_DYNAMIC(0, two, 0));
    IN_ANY_PASS("set-bind-group/offset-count", SET_DYNAMIC(0, two, 0, 0, 0));
    IN_ANY_PASS("set-bind-group/offset-count", SET_DYNAMIC(0, two, 0, 0); set_group(0, two));
    IN_ANY_PASS("set-bind-group/offset-count", ANY_PASS(SetBindGroup, 0, two, 1000, scratch(4000)));
    IN_ANY_PASS("set-bind-group/offset-count", SET_DYNAMIC(0, none, 0));
    IN_ANY_PASS("set-bind-group/offset-count", set_group(0, none); SET_DYNAMIC(0, none, 0));
    IN_ANY_PASS("set-bind-group/offset-count", SET_DYNAMIC(0, NULL, 0));
    IN_ANY_PASS(OK, ANY_PASS(SetBindGroup, 0, none, 0, &(uint32_t){3}));
}

static void check_offsets(void) {
    WGPUBindGroupLayout layouts[] = {SLOT(UNIFORM, DYNAMIC), SLOT(STORAGE, DYNAMIC), SLOT(READ_ONLY, DYNAMIC)};
    for (size_t i = 0; i < COUNT(layouts); i++) {
        uint32_t step = i ? limits.minStorageBufferOffsetAlignment : limits.minUniformBufferOffsetAlignment;
        WGPUBuffer buffer = make_bindable(4 * step + 16);
        WGPUBindGroup group = GROUP(layouts[i], {.buffer = buffer, .offset = step, .size = 16});
        WGPUBindGroup wider = GROUP(layouts[i], {.buffer = buffer, .offset = step, .size = 20});
        WGPUBindGroup whole = GROUP(layouts[i], {.buffer = buffer});
        Program program = IDLE_PROGRAM(layouts[i]);
        IN_ANY_PASS(OK, SET_DYNAMIC(0, group, step); run(program));
        IN_ANY_PASS("set-bind-group/offset-alignment", SET_DYNAMIC(0, group, step / 2));
        IN_ANY_PASS("set-bind-group/offset-alignment", SET_DYNAMIC(0, group, step); SET_DYNAMIC(0, group, step + 1));
        IN_ANY_PASS(OK, SET_DYNAMIC(0, group, 3 * step); run(program));
        IN_ANY_PASS("set-bind-group/offset-range", SET_DYNAMIC(0, group, 4 * step));
        IN_ANY_PASS("set-bind-group/offset-range", SET_DYNAMIC(0, group, 3 * step); SET_DYNAMIC(0, wider, 3 * step));
        IN_ANY_PASS("set-bind-group/offset-range", SET_DYNAMIC(0, group, -step));
        IN_ANY_PASS(OK, SET_DYNAMIC(0, whole, 0); run(program));
        IN_ANY_PASS("set-bind-group/offset-range", SET_DYNAMIC(0, whole, step));
    }
}

TEST(default_offsets) { check_offsets(); }
TEST(finer_uniform_offsets, .limits.minUniformBufferOffsetAlignment = 64) { check_offsets(); }
TEST(finer_storage_offsets, .limits.minStorageBufferOffsetAlignment = 64) { check_offsets(); }

TEST(offsets_go_in_the_order_of_binding_numbers) {
    WGPUBindGroup group = GROUP(GROUP_LAYOUT({.binding = 9, UNIFORM, DYNAMIC}, {.binding = 4, READ_ONLY, DYNAMIC}),
                                {.binding = 9, .buffer = make_bindable(512), .size = 256},
                                {.binding = 4, .buffer = make_bindable(256)});
    IN_ANY_PASS(OK, SET_DYNAMIC(0, group, 0, 256));
    IN_ANY_PASS("set-bind-group/offset-range", SET_DYNAMIC(0, group, 256, 0));
}

static Program reading(WGPUBindGroupLayout layout, const char *variable) {
    return make_program(PIPELINE_LAYOUT(layout), formatted("@group(0) @binding(0) %s;", variable), "_ = v[0];");
}

TEST(without_min_binding_size_the_draw_or_dispatch_checks) {
    WGPUBindGroupLayout layouts[] = {SLOT(UNIFORM), SLOT(STORAGE), SLOT(READ_ONLY)};
    const char *variables[] = {"var<uniform> v: mat2x4f", "var<storage, read_write> v: array<u32, 8>",
                               "var<storage> v: array<mat2x3f>"};
    for (size_t i = 0; i < COUNT(layouts); i++) {
        Program program = reading(layouts[i], variables[i]), idle = IDLE_PROGRAM(layouts[i]);
        WGPUBindGroup enough = group_of(layouts[i], 32);
        WGPUBindGroup small = GROUP(layouts[i], {.buffer = make_bindable(512), .size = 28});
        IN_ANY_PASS(OK, set_group(0, enough); run(program));
        IN_ANY_PASS("bindings/min-binding-size", set_group(0, small); run(program));
        IN_ANY_PASS(OK, set_program(program); set_group(0, small); run(idle));
        IN_ANY_PASS("bindings/min-binding-size", set_group(0, small); run(idle); run(program));
        IN_ANY_PASS("bindings/min-binding-size", set_group(0, enough); run(program); set_group(0, small); launch());
    }
}

TEST(every_kind_of_draw_and_dispatch_checks_sizes) {
    WGPUBindGroupLayout layout = SLOT(READ_ONLY);
    Program program = reading(layout, "var<storage> v: vec4f");
    WGPUBuffer zeros = make_buffer(BUFFER_USE(Indirect) | BUFFER_USE(Index), 20);
    for (uint64_t size = 12; size <= 16; size += 4) {
        const char *verdict = size == 16 ? OK : "bindings/min-binding-size";
#define PREPARE set_group(0, group_of(layout, size)), set_program(program)
#define INDEX DRAWING(SetIndexBuffer, zeros, WGPUIndexFormat_Uint16, 0, WGPU_WHOLE_SIZE)
        IN_COMPUTE(verdict, PREPARE; wgpuComputePassEncoderDispatchWorkgroups(pass.compute, 0, 0, 0));
        IN_COMPUTE(verdict, PREPARE; wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass.compute, zeros, 0));
        IN_DRAWING(verdict, PREPARE; DRAWING(Draw, 0, 0, 0, 0));
        IN_DRAWING(verdict, PREPARE; DRAWING(DrawIndirect, zeros, 0));
        IN_DRAWING(verdict, PREPARE; INDEX; DRAWING(DrawIndexed, 3, 1, 0, 0, 0));
        IN_DRAWING(verdict, PREPARE; INDEX; DRAWING(DrawIndexedIndirect, zeros, 0));
    }
}

TEST(each_late_size_belongs_to_its_own_binding) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({VISIBLE, READ_ONLY, .buffer.minBindingSize = 4}, {VISIBLE, READ_ONLY},
                                              {VISIBLE, READ_ONLY}, {VISIBLE, READ_ONLY});
    Program program = make_program(PIPELINE_LAYOUT(NULL, layout),
                                   WGSL(@group(1) @binding(3) var<storage> b: vec4f;
                                        @group(1) @binding(2) var<storage> a: vec2f;),
                                   "_ = a.x + b.x;");
#define SIZES(a, b)                                                                                      \
    GROUP(layout, {.buffer = make_storage(4)}, {.buffer = make_storage(4)}, {.buffer = make_storage(a)}, \
          {.buffer = make_storage(b)})
    IN_ANY_PASS(OK, set_group(1, SIZES(8, 16)); run(program));
    IN_ANY_PASS("bindings/min-binding-size", set_group(1, SIZES(4, 16)); run(program));
    IN_ANY_PASS("bindings/min-binding-size", set_group(1, SIZES(16, 12)); run(program));
}

static void set_immediates(uint32_t offset, size_t size) { ANY_PASS(SetImmediates, offset, scratch(size), size); }

TEST(immediate_ranges) {
    uint32_t limit = limits.maxImmediateSize;
    IN_ANY_PASS(OK, set_immediates(0, limit); set_immediates(limit - 4, 4); set_immediates(limit, 0));
    IN_ANY_PASS("immediates/range", set_immediates(4, limit));
    IN_ANY_PASS("immediates/range", set_immediates(limit + 4, 0));
    IN_ANY_PASS("immediates/range", set_immediates(UINT32_MAX - 3, 8));
    IN_ANY_PASS("immediates/alignment", set_immediates(2, 4));
    IN_ANY_PASS("immediates/alignment", set_immediates(4, 2));
}

TEST(immediates_are_set_wherever_there_is_no_padding) {
    Program program = make_program(NULL, "struct S { a: u32, b: vec2u } var<immediate> v: S;", "_ = v.a;");
    IN_ANY_PASS(OK, set_immediates(0, 4); set_immediates(8, 8); run(program));
    IN_ANY_PASS("immediates/unset", run(program));
    IN_ANY_PASS("immediates/unset", set_immediates(0, 12); run(program));
    IN_ANY_PASS("immediates/unset", set_immediates(4, 12); run(program));
}
