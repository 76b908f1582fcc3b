// The ways to get bytes into buffers and textures. Each frame ends in a submit, which sends them on their way.
#include "driver.h"

#include <string.h>

#define USAGE (WGPUBufferUsage_Vertex | WGPUBufferUsage_Uniform | WGPUBufferUsage_CopySrc)

static WGPUBuffer *buffers;
static WGPUTexture texture;
static WGPUExtent3D extent;

void create_upload_buffers(void) {
    buffers = allocate(buffer_count, sizeof *buffers);
    for (uint32_t i = 0; i < buffer_count; i++) buffers[i] = create_empty_buffer(USAGE, buffer_size);
}

static const void *bytes_for(uint32_t buffer) {
    return (const char *)payload.data + buffer * buffer_size;
}

static void write_frame(uint32_t number) {
    (void)number;
    for (uint32_t i = 0; i < buffer_count; i++) wgpu.QueueWriteBuffer(queue, buffers[i], 0, bytes_for(i), buffer_size);
    submit(0, NULL);
}

static void create_frame(uint32_t number) {
    (void)number;
    for (uint32_t i = 0; i < buffer_count; i++) wgpu.BufferRelease(buffers[i]);
    for (uint32_t i = 0; i < buffer_count; i++) buffers[i] = create_buffer(USAGE, bytes_for(i), buffer_size);
    submit(0, NULL);
}

static void mapped_frame(uint32_t number) {
    (void)number;
    wgpu.BufferRelease(buffers[0]);
    WGPUBufferDescriptor descriptor = {.usage = USAGE, .size = buffer_size, .mappedAtCreation = true};
    buffers[0] = wgpu.DeviceCreateBuffer(device, &descriptor);
    void *mapped = wgpu.BufferGetMappedRange(buffers[0], 0, buffer_size);
    if (!mapped) fail("the mapped range is null");
    memcpy(mapped, payload.data, buffer_size);
    wgpu.BufferUnmap(buffers[0]);
    submit(0, NULL);
}

static void check_buffers(uint32_t number) {
    (void)number;
    Readback readback = begin_readback(payload.size);
    for (uint32_t i = 0; i < buffer_count; i++) {
        size_t offset = i * buffer_size;
        wgpu.CommandEncoderCopyBufferToBuffer(readback.encoder, buffers[i], 0, readback.buffer, offset, buffer_size);
    }
    check_payload(finish_readback(readback));
}

void create_upload_texture(uint32_t height) {
    extent = (WGPUExtent3D){UPLOAD_WIDTH, height, 1};
    WGPUTextureUsage usage = WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopyDst | WGPUTextureUsage_CopySrc;
    texture = create_texture(WGPUTextureFormat_RGBA8Unorm, usage, extent);
}

static void texture_frame(uint32_t number) {
    (void)number;
    write_texture(texture, payload.data, extent);
    submit(0, NULL);
}

static void check_texture(uint32_t number) {
    (void)number;
    check_payload(read_texture(texture, extent));
}

EXPORT const Case case_small_writes = {prepare_small_writes, write_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_large_writes = {prepare_large_buffer, write_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_mapped_uploads = {prepare_large_buffer, mapped_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_create_buffers = {prepare_small_buffers, create_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_texture_writes = {prepare_large_texture, texture_frame, check_texture, .before = stamp_payload};
