#include "work.h"

#include <string.h>

#include "choices.h"

// 256 bytes: the alignment of a copy's rows, and of a binding's offset.
enum { ROW_WORDS = 64 };

static WGPUComputePipeline add_words, load_texels, store_texels;
static WGPURenderPipeline copy_texel;

void create_pipelines(void) {
    add_words = COMPUTE(WGSL(
        @group(0) @binding(0) var<storage, read_write> to: array<u32>;
        @group(0) @binding(1) var<storage> source: array<u32>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { to[id.x] = source[id.x] + 1; }
    ));
    load_texels = COMPUTE(WGSL(
        @group(0) @binding(0) var<storage, read_write> words: array<u32>;
        @group(0) @binding(1) var image: texture_2d<f32>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
            words[id.y * 8 + id.x] = pack4x8unorm(textureLoad(image, id.xy, 0));
        }
    ));
    store_texels = COMPUTE(WGSL(
        @group(0) @binding(0) var<storage> words: array<u32>;
        @group(0) @binding(1) var image: texture_storage_2d<rgba8unorm, write>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
            textureStore(image, id.xy, unpack4x8unorm(words[id.y * 8 + id.x]));
        }
    ));
    copy_texel = RENDER(COVER_WGSL WGSL(
        @group(0) @binding(0) var image: texture_2d<f32>;
        @fragment fn main() -> @location(0) vec4f { return textureLoad(image, vec2(0), 0); }
    ));
}

static WGPUTextureView view_of_image(Box image) {
    bool volume = image.of->kind == VOLUME;
    return VIEW(image.of->texture, .dimension = volume ? WGPUTextureViewDimension_3D : WGPUTextureViewDimension_2D,
                .baseMipLevel = image.where.mipLevel, .mipLevelCount = 1,
                .baseArrayLayer = volume ? 0 : image.where.origin.z, .arrayLayerCount = 1);
}

// ---- Queue writes ----

void write_buffer(void) {
    Resource *to = any(BUFFER);
    Span span = any_span(WORDS);
    for (uint32_t i = 0; i < span.count; i++) to->words[span.start + i] = (uint32_t)random_bits();
    wgpuQueueWriteBuffer(queue, to->buffer, span.start * 4, to->words + span.start, span.count * 4);
}

void write_box(void) {
    Box to = any_box(any_color(), below(MIPS));
    uint32_t data[LAYERS][SIDE][SIDE] = {0};
    EACH_TEXEL(to) *TEXEL(to) = data[z][y][x] = (uint32_t)random_bits();
    wgpuQueueWriteTexture(queue, &to.where, data, sizeof data, &(WGPUTexelCopyBufferLayout){0, SIDE * 4, SIDE},
                          &to.size);
}

// ---- Clears and copies ----

static void clear_buffer(Recording *recording) {
    Resource *to = any(BUFFER);
    Span span = any_span(WORDS);
    wgpuCommandEncoderClearBuffer(recording->encoder, to->buffer, span.start * 4, span.count * 4);
    for (uint32_t i = 0; i < span.count; i++) affect(recording, &to->words[span.start + i], NULL, 0);
}

static void copy_buffer(Recording *recording) {
    Resource *to = any(BUFFER), *from = other_than(to);
    Span span = any_span(WORDS);
    uint32_t start = below(WORDS - span.count + 1);
    wgpuCommandEncoderCopyBufferToBuffer(recording->encoder, from->buffer, start * 4, to->buffer, span.start * 4,
                                         span.count * 4);
    for (uint32_t i = 0; i < span.count; i++) affect(recording, &to->words[span.start + i], &from->words[start + i], 0);
}

// The padding between rows and images must keep its value.
static void copy_between_buffer_and_texture(Recording *recording) {
    Resource *linear = any(BUFFER);
    Box box = any_box(any_color(), below(MIPS));
    if (box.size.height > 4) box.size.depthOrArrayLayers = 1;
    uint32_t start = below(ROW_WORDS), rows = box.size.height + below(2);
    WGPUTexelCopyBufferInfo info = {{start * 4, ROW_WORDS * 4, rows}, linear->buffer};
    bool upload = one_in(2);
    upload ? wgpuCommandEncoderCopyBufferToTexture(recording->encoder, &info, &box.where, &box.size)
           : wgpuCommandEncoderCopyTextureToBuffer(recording->encoder, &box.where, &info, &box.size);
    EACH_TEXEL(box) {
        uint32_t *word = &linear->words[start + (z * rows + y) * ROW_WORDS + x];
        upload ? affect(recording, TEXEL(box), word, 0) : affect(recording, word, TEXEL(box), 0);
    }
}

static void copy_texture(Recording *recording) {
    Kind kind = ONE_OF(Kind, LAYERED, LAYERED, VOLUME, MULTISAMPLED, DEPTH_STENCIL);
    uint32_t mip = kind == MULTISAMPLED ? 0 : below(MIPS);
    Box from = kind <= VOLUME ? any_box(any(kind), mip) : any_image(any(kind), mip), to = from;
    to.of = other_than(from.of);
    // To a larger level, perhaps of the same texture.
    if (kind == LAYERED && mip && one_in(2)) to.of = any(LAYERED), to.where.mipLevel--, to.where.origin.x++;
    to.where.texture = to.of->texture;
    wgpuCommandEncoderCopyTextureToTexture(recording->encoder, &from.where, &to.where, &from.size);
    for (int plane = 0; plane < 2; plane++)
        EACH_TEXEL(from) affect(recording, PLANE(to, plane), PLANE(from, plane), 0);
}

// ---- Passes ----

static void record_add_words(Recording *recording, WGPUComputePassEncoder pass) {
    Resource *to = any(BUFFER), *from = other_than(to);
    uint32_t start = below(WORDS / ROW_WORDS) * ROW_WORDS, count = between(1, ROW_WORDS);
    WGPUBindGroup group = GROUP(LAYOUT_OF(add_words, 0), {.buffer = to->buffer, .offset = start * 4, .size = count * 4},
                                {.buffer = from->buffer});
    wgpuComputePassEncoderSetPipeline(pass, add_words);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, count, 1, 1);
    for (uint32_t i = 0; i < count; i++) affect(recording, &to->words[start + i], &from->words[i], 1);
}

// A shader that touches part of a binding leaves the rest as it was.
static void record_texel_access(Recording *recording, WGPUComputePassEncoder pass) {
    Resource *linear = any(BUFFER);
    Box image = any_image(any(LAYERED), below(MIPS));
    image.size.height = between(1, image.size.height);
    WGPUComputePipeline pipeline = one_in(2) ? load_texels : store_texels;
    WGPUBindGroup group =
        GROUP(LAYOUT_OF(pipeline, 0), {.buffer = linear->buffer}, {.textureView = view_of_image(image)});
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, image.size.width, image.size.height, 1);
    EACH_TEXEL(image) {
        uint32_t *word = &linear->words[y * SIDE + x];
        pipeline == load_texels ? affect(recording, word, TEXEL(image), 0) : affect(recording, TEXEL(image), word, 0);
    }
}

static void compute(Recording *recording) {
    WGPUComputePassEncoder pass = begin_compute(recording->encoder);
    for (uint32_t count = between(1, 4); count--;)
        (one_in(2) ? record_add_words : record_texel_access)(recording, pass);
    wgpuComputePassEncoderEnd(pass);
}

static void fill(Recording *recording, Box image, int plane, uint32_t value) {
    EACH_TEXEL(image) affect(recording, PLANE(image, plane), NULL, value);
}

static WGPURenderPassColorAttachment attach(Recording *recording, Box image) {
    WGPURenderPassColorAttachment color = color_attachment(view_of_image(image));
    uint32_t red = below(256);
    if (image.of->kind == VOLUME) color.depthSlice = image.where.origin.z;
    color.clearValue = (WGPUColor){red / 255.0, 0, 1, 1};
    if (one_in(2)) color.loadOp = WGPULoadOp_Load;
    if (one_in(3)) color.storeOp = WGPUStoreOp_Discard;
    if (color.loadOp == WGPULoadOp_Clear) fill(recording, image, 0, RGBA(red, 0, 255, 255));
    return color;
}

// Fills the top rows with the first texel of another image, directly or through a bundle.
static void draw_rows(Recording *recording, WGPURenderPassEncoder pass, Box image) {
    Box from = any_image(any(LAYERED), below(MIPS));
    if (from.of == image.of && from.where.mipLevel == image.where.mipLevel) return;
    WGPUBindGroup group = GROUP(LAYOUT_OF(copy_texel, 0), {.textureView = view_of_image(from)});
    image.size.height = between(1, image.size.height);
    wgpuRenderPassEncoderSetScissorRect(pass, 0, 0, image.size.width, image.size.height);
    if (one_in(2)) {
        wgpuRenderPassEncoderSetPipeline(pass, copy_texel);
        wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 0, NULL);
        wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    } else {
        WGPURenderBundleEncoder bundle = begin_bundle();
        wgpuRenderBundleEncoderSetPipeline(bundle, copy_texel);
        wgpuRenderBundleEncoderSetBindGroup(bundle, 0, group, 0, NULL);
        wgpuRenderBundleEncoderDraw(bundle, 3, 1, 0, 0);
        wgpuRenderPassEncoderExecuteBundles(pass, ARRAY(WGPURenderBundle, finish_bundle(bundle)));
    }
    const uint32_t *texel = &from.of->texels[0][from.where.mipLevel][from.where.origin.z][0][0];
    EACH_TEXEL(image) affect(recording, TEXEL(image), texel, 0);
}

static void render(Recording *recording) {
    Box image = any_image(any_color(), below(MIPS));
    WGPURenderPassColorAttachment color = attach(recording, image);
    WGPURenderPassEncoder pass = begin_pass(recording->encoder, &color, NULL);
    for (uint32_t count = below(3); count--;) draw_rows(recording, pass, image);
    wgpuRenderPassEncoderEnd(pass);
    if (color.storeOp == WGPUStoreOp_Discard) fill(recording, image, 0, 0);
}

static void resolve(Recording *recording) {
    Box image = any_image(any(MULTISAMPLED), 0), target = any_image(any(LAYERED), 0);
    WGPURenderPassColorAttachment color = attach(recording, image);
    color.resolveTarget = view_of_image(target);
    wgpuRenderPassEncoderEnd(begin_pass(recording->encoder, &color, NULL));
    EACH_TEXEL(image) affect(recording, TEXEL(target), TEXEL(image), 0);
    if (color.storeOp == WGPUStoreOp_Discard) fill(recording, image, 0, 0);
}

// Chooses the operations for one aspect.
static void operate(Recording *recording, Box image, int plane, uint32_t cleared, WGPULoadOp *load,
                    WGPUStoreOp *store) {
    *load = one_in(2) ? WGPULoadOp_Load : WGPULoadOp_Clear;
    *store = one_in(3) ? WGPUStoreOp_Discard : WGPUStoreOp_Store;
    if (*load == WGPULoadOp_Clear) fill(recording, image, plane, cleared);
    if (*store == WGPUStoreOp_Discard) fill(recording, image, plane, 0);
}

// Each aspect is loaded, cleared, discarded or read-only by itself.
static void depth_stencil(Recording *recording) {
    Box image = any_image(any(DEPTH_STENCIL), below(MIPS));
    WGPURenderPassDepthStencilAttachment both = {
        .view = view_of_image(image),
        .depthClearValue = between(1, 8) / 8.0f,
        .depthReadOnly = one_in(4),
        .stencilClearValue = between(1, 255),
        .stencilReadOnly = one_in(4),
    };
    uint32_t depth;
    memcpy(&depth, &both.depthClearValue, sizeof depth);
    if (!both.depthReadOnly) operate(recording, image, 0, depth, &both.depthLoadOp, &both.depthStoreOp);
    if (!both.stencilReadOnly)
        operate(recording, image, 1, both.stencilClearValue, &both.stencilLoadOp, &both.stencilStoreOp);
    wgpuRenderPassEncoderEnd(begin_pass(recording->encoder, NULL, &both));
}

void record_command(Recording *recording) {
    static void (*const commands[])(Recording *) = {clear_buffer, copy_buffer, copy_between_buffer_and_texture,
                                                    copy_texture, compute,     render,
                                                    render,       resolve,     depth_stencil};
    PICK(commands)(recording);
}
