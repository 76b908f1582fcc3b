#include <string.h>

#include "everything.h"
#include "harness.h"

TEST(every_object_takes_any_label) {
    const WGPUStringView labels[] = {
        STR("plain"), STR(""), WGPU_STRING_VIEW_INIT, {NULL, 0}, {"nul\0inside", 10}, STR("\xff not UTF-8"),
    };
    Everything all = make_everything();
    for (size_t i = 0; i < COUNT(labels); i++) {
#define SET_LABEL(Type) wgpu##Type##SetLabel(all.Type, labels[i]);
        DEVICE_OBJECTS(SET_LABEL)
        wgpuDeviceSetLabel(device, labels[i]);
        wgpuQueueSetLabel(queue, labels[i]);
        TEXTURE(.label = labels[i]);
    }
    wgpuQueueSubmit(queue, 1, &all.CommandBuffer);
    CHECK_TEXTURE(all.target, GREEN);
}

TEST(errors_name_an_object_by_its_latest_label) {
    char label[] = "original, and beyond the length";
    WGPUBuffer buffer = OWN(wgpuDeviceCreateBuffer(
        device, &(WGPUBufferDescriptor){.label = {label, 8}, .usage = WGPUBufferUsage_Vertex, .size = 4}));
    label[0] = '?';
    EXPECT_INVALID(wgpuQueueWriteBuffer(queue, buffer, 0, "data", 4));
    CHECK_CONTAINS(last_error(), "\"original\"");

    wgpuBufferSetLabel(buffer, STR("renamed"));
    EXPECT_INVALID(wgpuQueueWriteBuffer(queue, buffer, 0, "data", 4));
    CHECK_CONTAINS(last_error(), "\"renamed\"");
    CHECK(!strstr(last_error(), "original"));
}

#define IN_DEBUG_GROUP(Type, encoder, ...)                          \
    do {                                                            \
        wgpu##Type##PushDebugGroup(encoder, STR(#Type));            \
        wgpu##Type##InsertDebugMarker(encoder, STR("marker"));      \
        wgpu##Type##PushDebugGroup(encoder, WGPU_STRING_VIEW_INIT); \
        __VA_ARGS__;                                                \
        wgpu##Type##PopDebugGroup(encoder);                         \
        wgpu##Type##PopDebugGroup(encoder);                         \
    } while (0)

TEST(debug_groups_leave_the_work_as_it_is) {
    WGPURenderBundleEncoder bundle = begin_bundle();
    wgpuRenderBundleEncoderSetPipeline(bundle, RENDER(SOLID_WGSL(1)));
    IN_DEBUG_GROUP(RenderBundleEncoder, bundle, wgpuRenderBundleEncoderDraw(bundle, 3, 1, 0, 0));

    WGPUTexture target = make_target(1, 1);
    WGPUBuffer counter = make_storage(4);
    WGPUComputePipeline increment = COMPUTE(INCREMENT_WGSL);
    WGPUCommandEncoder encoder = begin_commands();
    IN_DEBUG_GROUP(CommandEncoder, encoder, {
        WGPURenderPassEncoder render = begin_render(encoder, target);
        IN_DEBUG_GROUP(RenderPassEncoder, render,
                       wgpuRenderPassEncoderExecuteBundles(render, ARRAY(WGPURenderBundle, finish_bundle(bundle))));
        wgpuRenderPassEncoderEnd(render);

        WGPUComputePassEncoder compute = begin_compute(encoder);
        wgpuComputePassEncoderSetPipeline(compute, increment);
        wgpuComputePassEncoderSetBindGroup(compute, 0, GROUP(LAYOUT_OF(increment, 0), {.buffer = counter}), 0, NULL);
        IN_DEBUG_GROUP(ComputePassEncoder, compute, wgpuComputePassEncoderDispatchWorkgroups(compute, 1, 1, 1));
        wgpuComputePassEncoderEnd(compute);
    });
    submit(encoder);
    CHECK_TEXTURE(target, WHITE);
    CHECK_BUFFER(counter, 1);
}

TEST(errors_name_the_open_debug_groups) {
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderPushDebugGroup(encoder, STR("closed group"));
    wgpuCommandEncoderPopDebugGroup(encoder);
    wgpuCommandEncoderPushDebugGroup(encoder, STR("outer group"));
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderPushDebugGroup(pass, STR("inner group"));
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderPopDebugGroup(pass);
    wgpuComputePassEncoderEnd(pass);
    wgpuCommandEncoderPopDebugGroup(encoder);
    EXPECT_INVALID(finish(encoder));
    CHECK_CONTAINS(last_error(), "outer group");
    CHECK_CONTAINS(last_error(), "inner group");
    CHECK(!strstr(last_error(), "closed group"));
}
