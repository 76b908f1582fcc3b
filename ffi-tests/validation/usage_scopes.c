// One resource in two roles at once.
#include "pass.h"

TEST(a_written_buffer_has_no_other_use) {
    WGPUBuffer buffer =
        make_buffer(BUFFER_USE(Storage) | BUFFER_USE(Uniform) | BUFFER_USE(Vertex) | BUFFER_USE(Indirect), 512);
    WGPUBindGroupLayout writing = SLOT(STORAGE), reading = SLOT(READ_ONLY), uniform = SLOT(UNIFORM);
    WGPUBindGroup writer = GROUP(writing, {.buffer = buffer, .size = 256});
    WGPUBindGroup reader = GROUP(reading, {.buffer = buffer, .offset = 256});
    Program writes = IDLE_PROGRAM(writing), reads = IDLE_PROGRAM(reading);
    IN_ANY_PASS(OK, set_group(0, reader); set_group(1, GROUP(uniform, {.buffer = buffer}));
                run(IDLE_PROGRAM(reading, uniform)));
    IN_ANY_PASS("usage-scope/buffer", set_group(0, writer); set_group(1, reader); run(IDLE_PROGRAM(writing, reading)));

    // A dispatch is a scope of its own, with the groups that it uses. A render pass is one scope, with all that is set.
    IN_COMPUTE(OK, set_group(0, writer); set_group(1, reader); run(writes); set_group(0, reader); run(reads));
    IN_DRAWING("usage-scope/buffer", set_group(0, writer); set_group(0, reader));
    IN_DRAWING("usage-scope/buffer", set_group(0, writer); DRAWING(SetVertexBuffer, 0, buffer, 256, 4));
    IN_DRAWING("usage-scope/buffer", set_group(0, writer); set_program(writes); DRAWING(DrawIndirect, buffer, 256));
    IN_COMPUTE("usage-scope/buffer", set_group(0, writer); set_program(writes);
               wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass.compute, buffer, 256));

    open_pass(BUNDLE);
    set_group(0, reader);
    WGPURenderBundle bundle = finish_bundle(pass.bundle);
    IN_RENDER(OK, set_group(0, reader); execute(bundle));
    IN_RENDER("usage-scope/buffer", set_group(0, writer); execute(bundle));
}

static WGPUTextureView *two_layers(void) {
    WGPUTexture texture =
        TEXTURE(RENDERABLE | TEXTURE_USE(TextureBinding) | TEXTURE_USE(StorageBinding), .size = {1, 1, 2});
    WGPUTextureView *views = scratch(2 * sizeof *views);
    for (uint32_t i = 0; i < 2; i++) views[i] = VIEW(texture, .dimension = VIEW_AS(2D), .baseArrayLayer = i);
    return views;
}

TEST(a_written_subresource_has_no_other_use) {
    WGPUTextureView *layers = two_layers();
    WGPUBindGroupLayout writing = SLOT(IMAGE(WriteOnly, RGBA8Unorm)), sampling = SLOT(SAMPLED(Float));
    WGPUBindGroup writer = GROUP(writing, {.textureView = layers[1]});
    for (size_t i = 0; i < 2; i++) {
        WGPUBindGroup reader = GROUP(sampling, {.textureView = layers[i]});
        IN_ANY_PASS(i ? "usage-scope/texture" : OK, set_group(0, writer); set_group(1, reader);
                    run(IDLE_PROGRAM(writing, sampling)));
        IN_PASS_OF(i ? "usage-scope/texture" : OK, PASS_OF(COLORS(color_attachment(layers[1]))), set_group(0, reader));
        IN_ANY_PASS(i ? "bindings/aliasing" : OK, set_group(0, writer);
                    set_group(1, GROUP(writing, {.textureView = layers[i]})); run(IDLE_PROGRAM(writing, writing)));
    }
}

TEST(a_read_only_aspect_can_be_sampled) {
    WGPUTexture texture = TEXTURE(RENDERABLE | TEXTURE_USE(TextureBinding), .format = FORMAT(Depth24PlusStencil8));
    WGPURenderPassDepthStencilAttachment attachment = {
        .view = view_of(texture),
        .depthReadOnly = true,
        .stencilLoadOp = WGPULoadOp_Load,
        .stencilStoreOp = WGPUStoreOp_Store,
    };
    IN_PASS_OF(OK, PASS_OF(.depthStencilAttachment = &attachment),
               set_group(0, GROUP(SLOT(SAMPLED(Depth)), {.textureView = VIEW(texture, .aspect = ASPECT(DepthOnly))})));
    IN_PASS_OF("usage-scope/texture", PASS_OF(.depthStencilAttachment = &attachment),
               set_group(0, GROUP(SLOT(SAMPLED(Uint)), {.textureView = VIEW(texture, .aspect = ASPECT(StencilOnly))})));
}

TEST(written_ranges_do_not_overlap) {
    WGPUBuffer buffer = make_storage(1024);
    WGPUBindGroupLayout layout = SLOT(STORAGE, DYNAMIC), hidden = GROUP_LAYOUT({STORAGE, DYNAMIC});
    WGPUBindGroup exact = GROUP(layout, {.buffer = buffer, .size = 256});
    WGPUBindGroup longer = GROUP(layout, {.buffer = buffer, .size = 260});
    Program program = IDLE_PROGRAM(layout, layout);
    IN_ANY_PASS(OK, SET_DYNAMIC(0, exact, 0); SET_DYNAMIC(1, longer, 256); run(program));
    IN_ANY_PASS("bindings/aliasing", SET_DYNAMIC(0, longer, 0); SET_DYNAMIC(1, exact, 256); run(program));
    IN_ANY_PASS("bindings/aliasing", SET_DYNAMIC(0, exact, 0); SET_DYNAMIC(1, exact, 256); run(program);
                SET_DYNAMIC(1, exact, 0); launch());
    IN_ANY_PASS(OK, SET_DYNAMIC(0, exact, 0); SET_DYNAMIC(1, GROUP(hidden, {.buffer = buffer}), 0);
                run(IDLE_PROGRAM(layout, hidden)));
}

TEST(write_only_and_read_write_storage_do_not_share_a_subresource) {
    WGPUTextureView view = NEW_VIEW(.format = FORMAT(R32Uint), .usage = TEXTURE_USE(StorageBinding));
    WGPUBindGroup write_only = GROUP(GROUP_LAYOUT({IMAGE(WriteOnly, R32Uint)}), {.textureView = view});
    WGPUBindGroup read_write = GROUP(GROUP_LAYOUT({IMAGE(ReadWrite, R32Uint)}), {.textureView = view});
    IN_DRAWING(OK, set_group(0, write_only); set_group(1, write_only));
    IN_DRAWING("usage-scope/texture", set_group(0, write_only); set_group(1, read_write));
}
