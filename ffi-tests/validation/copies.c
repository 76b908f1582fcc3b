#include "shorthand.h"
#include "verdict.h"

#define NONE WGPU_COPY_STRIDE_UNDEFINED
#define COPYABLE RENDERABLE | TEXTURE_USE(CopySrc) | TEXTURE_USE(CopyDst)

#define COPY(verdict, ...) ENCODE(verdict, wgpuCommandEncoderCopyBufferToBuffer(encoder, __VA_ARGS__))
#define CLEAR(verdict, ...) ENCODE(verdict, wgpuCommandEncoderClearBuffer(encoder, __VA_ARGS__))
// Every way in which a range of a 16-byte buffer is copied.
#define RANGE(verdict, offset, size)                                                                 \
    do {                                                                                             \
        COPY(verdict, make_storage(16), offset, make_storage(64), 0, size);                          \
        COPY(verdict, make_storage(64), 0, make_storage(16), offset, size);                          \
        CLEAR(verdict, make_storage(16), offset, size);                                              \
        EXPECT(verdict, wgpuQueueWriteBuffer(queue, make_storage(16), offset, scratch(size), size)); \
    } while (0)

TEST(buffer_ranges) {
    RANGE(OK, 4, 12);
    RANGE(OK, 16, 0);
    RANGE("copy/buffer-range", 4, 16);
    RANGE("copy/buffer-range", 20, 0);
    RANGE("copy/buffer-range", UINT64_MAX - 3, 8);
    RANGE("copy/offset-alignment", 2, 4);
    RANGE("copy/size-alignment", 4, 2);

    COPY(OK, make_storage(16), 4, make_storage(12), 0, WGPU_WHOLE_SIZE);
    COPY("copy/buffer-range", make_storage(16), 4, make_storage(8), 0, WGPU_WHOLE_SIZE);
    CLEAR(OK, make_storage(16), 16, WGPU_WHOLE_SIZE);
    CLEAR("copy/buffer-range", make_storage(16), 20, WGPU_WHOLE_SIZE);
    CLEAR("copy/size-alignment", make_storage(18), 0, WGPU_WHOLE_SIZE);
}

TEST(buffer_usages) {
    WGPUBuffer source = make_buffer(BUFFER_USE(CopySrc), 8), destination = make_buffer(BUFFER_USE(CopyDst), 8);
    WGPUBuffer both = make_storage(8);
    COPY(OK, source, 0, destination, 0, 4);
    COPY("copy/buffer-usage", destination, 0, both, 0, 4);
    COPY("copy/buffer-usage", both, 0, source, 0, 4);
    COPY("copy/same-buffer", both, 0, both, 4, 4);
    CLEAR("copy/buffer-usage", source, 0, 4);
    EXPECT("copy/buffer-usage", wgpuQueueWriteBuffer(queue, source, 0, "abc", 4));
}

// A copy between a texture and `length` bytes.
typedef struct {
    WGPUTexelCopyTextureInfo *texels;
    WGPUExtent3D size;
    WGPUTexelCopyBufferLayout layout;
    size_t length;
} Transfer;

static void upload(WGPUCommandEncoder encoder, Transfer transfer, WGPUBufferUsage usage) {
    WGPUTexelCopyBufferInfo data = {transfer.layout, make_buffer(usage, transfer.length)};
    wgpuCommandEncoderCopyBufferToTexture(encoder, &data, transfer.texels, &transfer.size);
}

static void download(WGPUCommandEncoder encoder, Transfer transfer, WGPUBufferUsage usage) {
    WGPUTexelCopyBufferInfo data = {transfer.layout, make_buffer(usage, transfer.length)};
    wgpuCommandEncoderCopyTextureToBuffer(encoder, transfer.texels, &data, &transfer.size);
}

static void write_texels(Transfer transfer) {
    wgpuQueueWriteTexture(queue, transfer.texels, scratch(transfer.length), transfer.length, &transfer.layout,
                          &transfer.size);
}

#define TRANSFER_EACH(uploaded, downloaded, written, ...)                                    \
    do {                                                                                     \
        ENCODE(uploaded, upload(encoder, (Transfer){__VA_ARGS__}, BUFFER_USE(CopySrc)));     \
        ENCODE(downloaded, download(encoder, (Transfer){__VA_ARGS__}, BUFFER_USE(CopyDst))); \
        EXPECT(written, write_texels((Transfer){__VA_ARGS__}));                              \
    } while (0)
#define TRANSFER(verdict, ...) TRANSFER_EACH(verdict, verdict, verdict, __VA_ARGS__)
// Enough data for any copy here.
#define ROOMY {0, 256, 8}, 16384
#define BETWEEN(verdict, ...) ENCODE(verdict, wgpuCommandEncoderCopyTextureToTexture(encoder, __VA_ARGS__))

TEST(texture_usages) {
    WGPUTexture source = TEXTURE(.usage = TEXTURE_USE(CopySrc)), destination = TEXTURE(.usage = TEXTURE_USE(CopyDst));
    TRANSFER_EACH("copy/texture-usage", OK, "copy/texture-usage", TEXELS(source), {1, 1, 1}, ROOMY);
    TRANSFER_EACH(OK, "copy/texture-usage", OK, TEXELS(destination), {1, 1, 1}, ROOMY);
    BETWEEN(OK, TEXELS(source), TEXELS(destination), EXTENT(1, 1, 1));
    BETWEEN("copy/texture-usage", TEXELS(destination), TEXELS(TEXTURE(0)), EXTENT(1, 1, 1));
    BETWEEN("copy/texture-usage", TEXELS(TEXTURE(0)), TEXELS(source), EXTENT(1, 1, 1));
    Transfer transfer = {TEXELS(TEXTURE(0)), {1, 1, 1}, ROOMY};
    ENCODE("copy/buffer-usage", upload(encoder, transfer, BUFFER_USE(CopyDst)));
    ENCODE("copy/buffer-usage", download(encoder, transfer, BUFFER_USE(CopySrc)));
}

TEST(texture_ranges) {
    WGPUTexture texture = TEXTURE(.size = {8, 8, 3}, .mipLevelCount = 2);
    TRANSFER(OK, TEXELS(texture, .mipLevel = 1, .origin = {1, 2, 1}), {3, 2, 2}, ROOMY);
    TRANSFER("copy/texture-range", TEXELS(texture, .mipLevel = 1, .origin = {1, 2, 1}), {4, 2, 2}, ROOMY);
    TRANSFER("copy/texture-range", TEXELS(texture, .mipLevel = 1, .origin = {1, 2, 1}), {3, 3, 2}, ROOMY);
    TRANSFER("copy/texture-range", TEXELS(texture, .mipLevel = 1, .origin = {1, 2, 1}), {3, 2, 3}, ROOMY);
    TRANSFER("copy/texture-range", TEXELS(texture, .origin.x = UINT32_MAX), {2, 1, 1}, ROOMY);
    TRANSFER(OK, TEXELS(texture, .origin = {8, 8, 3}), {0, 0, 0}, ROOMY);
    TRANSFER("copy/mip-level", TEXELS(texture, .mipLevel = 2), {1, 1, 1}, ROOMY);
}

TEST(data_layouts) {
    WGPUTexelCopyTextureInfo *texels = TEXELS(TEXTURE(.size = {65, 2, 2}));
    TRANSFER(OK, texels, {65, 1, 1}, {0, NONE, NONE}, 260);
    TRANSFER("copy/bytes-per-row", texels, {1, 2, 1}, {0, NONE, 2}, 4096);
    TRANSFER("copy/bytes-per-row", texels, {1, 1, 2}, {0, NONE, 2}, 4096);
    TRANSFER("copy/bytes-per-row", texels, {1, 1, 1}, {0, 0, NONE}, 4096);
    TRANSFER(OK, texels, {64, 2, 1}, {0, 256, NONE}, 4096);
    TRANSFER("copy/bytes-per-row", texels, {65, 2, 1}, {0, 256, NONE}, 4096);
    TRANSFER("copy/rows-per-image", texels, {1, 1, 2}, {0, 256, NONE}, 4096);
    TRANSFER("copy/rows-per-image", texels, {1, 2, 1}, {0, 256, 1}, 4096);
    TRANSFER(OK, texels, {2, 2, 2}, {4, 256, 3}, 4 + 4 * 256 + 8);
    TRANSFER("copy/data-range", texels, {2, 2, 2}, {4, 256, 3}, 4 + 4 * 256 + 7);
    TRANSFER("copy/data-range", texels, {2, 1, 1}, {UINT64_MAX - 3, 256, 1}, 4096);
    TRANSFER("copy/data-range", texels, {1, 1, 2}, {0, 1u << 31, 2}, 4096);
    TRANSFER_EACH("copy/row-alignment", "copy/row-alignment", OK, texels, {1, 2, 1}, {0, 128, 2}, 4096);
    TRANSFER_EACH("copy/offset-alignment", "copy/offset-alignment", OK, texels, {1, 1, 1}, {2, 256, 1}, 4096);
    TRANSFER(OK, TEXELS(TEXTURE(.format = FORMAT(R8Unorm))), {1, 1, 1}, {1, 256, 1}, 2);
}

TEST(compressed_blocks) {
    USE_FEATURES(FEATURE(TextureCompressionBC));
    WGPUTexture texture = TEXTURE(.format = FORMAT(BC1RGBAUnorm), .size = {12, 12, 1}, .mipLevelCount = 2);
    TRANSFER(OK, TEXELS(texture, .mipLevel = 1, .origin = {4, 4, 0}), {4, 4, 1}, ROOMY);
    TRANSFER("copy/block-alignment", TEXELS(texture, .mipLevel = 1), {6, 4, 1}, ROOMY);
    TRANSFER("copy/block-alignment", TEXELS(texture, .origin.y = 2), {4, 4, 1}, ROOMY);
}

TEST(depth_and_stencil) {
    WGPUTexture depth = TEXTURE(.format = FORMAT(Depth16Unorm), .size = {2, 2, 1});
    TRANSFER(OK, TEXELS(depth), {2, 2, 1}, ROOMY);
    TRANSFER("copy/whole-subresource", TEXELS(depth), {2, 1, 1}, ROOMY);
    TRANSFER("copy/aspect", TEXELS(depth, .aspect = ASPECT(StencilOnly)), {2, 2, 1}, ROOMY);
    TRANSFER_EACH("copy/offset-alignment", "copy/offset-alignment", OK, TEXELS(depth), {2, 2, 1}, {2, 256, 2}, 4096);
    TRANSFER_EACH("copy/depth-format", OK, "copy/depth-format", TEXELS(TEXTURE(.format = FORMAT(Depth32Float))),
                  {1, 1, 1}, ROOMY);

    WGPUTexture both = TEXTURE(.format = FORMAT(Depth24PlusStencil8));
    WGPUTexture other = TEXTURE(.format = FORMAT(Depth24PlusStencil8));
    TRANSFER(OK, TEXELS(both, .aspect = ASPECT(StencilOnly)), {1, 1, 1}, ROOMY);
    TRANSFER("copy/depth-format", TEXELS(both, .aspect = ASPECT(DepthOnly)), {1, 1, 1}, ROOMY);
    TRANSFER("copy/aspect", TEXELS(both), {1, 1, 1}, ROOMY);
    BETWEEN(OK, TEXELS(both), TEXELS(other), EXTENT(1, 1, 1));
    BETWEEN("copy/aspect", TEXELS(both), TEXELS(other, .aspect = ASPECT(DepthOnly)), EXTENT(1, 1, 1));
}

TEST(multisampled_textures) {
    WGPUTexture a = TEXTURE(COPYABLE, .sampleCount = 4, .size = {2, 2, 1});
    WGPUTexture b = TEXTURE(COPYABLE, .sampleCount = 4, .size = {2, 2, 1});
    TRANSFER("copy/multisampled", TEXELS(a), {2, 2, 1}, ROOMY);
    BETWEEN(OK, TEXELS(a), TEXELS(b), EXTENT(2, 2, 1));
    BETWEEN("copy/whole-subresource", TEXELS(a), TEXELS(b), EXTENT(1, 2, 1));
    BETWEEN("copy/sample-count", TEXELS(a), TEXELS(make_target(2, 2)), EXTENT(2, 2, 1));
}

TEST(between_textures) {
    WGPUTexture texture = TEXTURE(.size = {2, 2, 4}, .mipLevelCount = 2);
    BETWEEN(OK, TEXELS(texture), TEXELS(TEXTURE(.format = FORMAT(RGBA8UnormSrgb))), EXTENT(1, 1, 1));
    BETWEEN("copy/format", TEXELS(texture), TEXELS(TEXTURE(.format = FORMAT(RGBA8Uint))), EXTENT(1, 1, 1));
    BETWEEN("copy/texture-range", TEXELS(texture), TEXELS(TEXTURE(0)), EXTENT(2, 1, 1));
    BETWEEN(OK, TEXELS(texture), TEXELS(texture, .mipLevel = 1), EXTENT(1, 1, 4));
    BETWEEN(OK, TEXELS(texture), TEXELS(texture, .origin.z = 2), EXTENT(2, 2, 2));
    BETWEEN("copy/overlap", TEXELS(texture), TEXELS(texture, .origin.z = 1), EXTENT(2, 2, 2));
    BETWEEN("copy/overlap", TEXELS(texture), TEXELS(texture, .origin.x = 1), EXTENT(1, 1, 1));
}
