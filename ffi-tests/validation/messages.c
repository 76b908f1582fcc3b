// What an error says after its rule id.
#include <string.h>

#include "pass.h"

#define CHECK_MENTIONS(...) check_mentions(HERE, ARRAY(const char *, __VA_ARGS__))

static void check_mentions(Place place, size_t count, const char *const *parts) {
    for (size_t i = 0; i < count; i++) check_contains(place, last_error(), parts[i]);
}

static WGPUBuffer labelled_buffer(WGPUStringView label, uint64_t size) {
    WGPUBufferDescriptor descriptor = {.label = label, .usage = BUFFER_USE(Uniform), .size = size};
    return OWN(wgpuDeviceCreateBuffer(device, &descriptor));
}

TEST(a_creation_gives_the_value_the_limit_the_label_and_the_call) {
    EXPECT("buffer/size-limit", labelled_buffer(STR("terrain"), 987654321));
    CHECK_MENTIONS("987654321", "maxBufferSize", "268435456", "\"terrain\"", "wgpuDeviceCreateBuffer");

    WGPUBindGroupEntry entry = {.binding = 37, .buffer = labelled_buffer(STR("camera"), 1024), .offset = 132,
                                .size = 4};
    WGPUBindGroupDescriptor group = {
        .label = STR("frame"), .layout = SLOT(UNIFORM, .binding = 37), .entryCount = 1, .entries = &entry};
    EXPECT("bind-group/offset-alignment", OWN(wgpuDeviceCreateBindGroup(device, &group)));
    CHECK_MENTIONS("132", "minUniformBufferOffsetAlignment", "256", "binding 37", "\"camera\"", "\"frame\"",
                   "wgpuDeviceCreateBindGroup");
}

TEST(an_asynchronous_failure_gives_as_much) {
    WGPUComputePipelineDescriptor *descriptor = COMPUTE_OF("@compute @workgroup_size(1, 1, 77) fn main() {}");
    descriptor->label = STR("blur");
    Outcome outcome = {0};
    wait_for(wgpuDeviceCreateComputePipelineAsync(device, descriptor, on_compute_pipeline(&outcome, WAIT)));
    const char *parts[] = {"77", "maxComputeWorkgroupSizeZ", "64", "\"blur\"", "wgpuDeviceCreateComputePipelineAsync"};
    for (size_t i = 0; i < COUNT(parts); i++) CHECK_CONTAINS(outcome.message, parts[i]);
}

TEST(a_command_gives_its_call_and_all_that_encloses_it) {
    WGPUCommandEncoder encoder =
        OWN(wgpuDeviceCreateCommandEncoder(device, &(WGPUCommandEncoderDescriptor){.label = STR("frame")}));
    wgpuCommandEncoderPushDebugGroup(encoder, STR("world"));
    pass = (Pass){.encoder = encoder};
    pass.render = OWN(wgpuCommandEncoderBeginRenderPass(encoder, PASS_OF(ONE_COLOR, .label = STR("shadows"))));
    DRAWING(PushDebugGroup, STR("trees"));
    DRAWING(SetVertexBuffer, 0, labelled_buffer(STR("leaves"), 4), 0, 4);
    EXPECT("vertex-buffer/usage", submit_pass());
    CHECK_MENTIONS("\"leaves\"", "Uniform", "Vertex", "wgpuRenderPassEncoderSetVertexBuffer", "\"trees\"",
                   "\"shadows\"", "\"world\"", "\"frame\"");
}

TEST(a_late_size_gives_both_sizes) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({VISIBLE, READ_ONLY, .binding = 41});
    WGPUBindGroup group = GROUP(layout, {.binding = 41, .buffer = make_storage(236)});
    wgpuBindGroupSetLabel(group, STR("lights"));
    Program program =
        make_program(PIPELINE_LAYOUT(layout), "@group(0) @binding(41) var<storage> v: array<u32, 60>;", "_ = v[0];");
    IN_COMPUTE("bindings/min-binding-size", set_group(0, group); run(program));
    CHECK_MENTIONS("236", "240", "binding 41", "\"lights\"", "wgpuComputePassEncoderDispatchWorkgroups");
}

TEST(an_invalid_object_keeps_its_label) {
    WGPUBuffer buffer;
    EXPECT("buffer/size-limit", buffer = labelled_buffer(STR("too large"), UINT64_MAX));
    EXPECT("object/invalid", wgpuQueueWriteBuffer(queue, buffer, 0, "abc", 4));
    CHECK_MENTIONS("\"too large\"", "wgpuQueueWriteBuffer");
}

TEST(a_label_cannot_start_a_line_or_end_its_quotes) {
    WGPUStringView label = STR("one\ntwo\"\r\x1b");
    const char *escaped = "one\\ntwo\\\"\\r";
    EXPECT("buffer/size-limit", labelled_buffer(label, UINT64_MAX));
    CHECK_MENTIONS(escaped);
    CHECK(!strpbrk(last_error(), "\r\x1b"));
    EXPECT("copy/buffer-usage", wgpuQueueWriteBuffer(queue, labelled_buffer(label, 4), 0, "abc", 4));
    CHECK_MENTIONS(escaped);
    ENCODE("debug-group/unbalanced", wgpuCommandEncoderPushDebugGroup(encoder, label));
    CHECK_MENTIONS(escaped);
    EXPECT_LOG("map/not-mapped", wgpuBufferGetMappedRange(labelled_buffer(label, 4), 0, 4));
    CHECK_CONTAINS(last_log(), escaped);
    CHECK_CONTAINS(last_log(), "wgpuBufferGetMappedRange");
}

TEST(a_label_is_cut_to_its_length_and_need_not_be_utf8) {
    EXPECT("buffer/size-limit", labelled_buffer((WGPUStringView){"gr\u00fcn and more", 5}, UINT64_MAX));
    CHECK_MENTIONS("\"gr\u00fcn\"");
    EXPECT("buffer/size-limit", labelled_buffer(STR("x\xffy"), UINT64_MAX));
    CHECK_MENTIONS("\"x\ufffdy\"");
}

TEST(with_no_scope_and_no_callback_an_error_is_logged) {
    Outcome opened = {0};
    wait_for(wgpuAdapterRequestDevice(adapter, NULL, on_device(&opened, WAIT)));
    EXPECT_LOG("buffer/no-usage", OWN(wgpuDeviceCreateBuffer(opened.object, &WGPU_BUFFER_DESCRIPTOR_INIT)));
}
