// Bringing results back to the CPU.
#include "driver.h"

static void on_mapped(WGPUMapAsyncStatus status, WGPUStringView message, NO_USERDATA) {
    settle(status == WGPUMapAsyncStatus_Success, "mapping", message);
}

const void *map_for_reading(WGPUBuffer buffer, size_t size) {
    await(wgpu.BufferMapAsync(buffer, WGPUMapMode_Read, 0, size, CALLBACK(WGPUBufferMapCallbackInfo, on_mapped)));
    const void *data = wgpu.BufferGetConstMappedRange(buffer, 0, size);
    if (!data) fail("the mapped range is null");
    return data;
}

Readback begin_readback(size_t size) {
    static WGPUBuffer buffer;
    if (buffer) wgpu.BufferRelease(buffer);
    buffer = create_empty_buffer(WGPUBufferUsage_MapRead, size);
    return (Readback){wgpu.DeviceCreateCommandEncoder(device, NULL), buffer, size};
}

const void *finish_readback(Readback readback) {
    finish_and_submit(readback.encoder);
    return map_for_reading(readback.buffer, readback.size);
}

const void *read_buffer(WGPUBuffer buffer, size_t size) {
    Readback readback = begin_readback(size);
    wgpu.CommandEncoderCopyBufferToBuffer(readback.encoder, buffer, 0, readback.buffer, 0, size);
    return finish_readback(readback);
}

const void *read_texture(WGPUTexture texture, WGPUExtent3D size) {
    Readback readback = begin_readback(sizeof(uint32_t) * size.width * size.height);
    copy_texels(readback.encoder, texture, size, readback.buffer, 0);
    return finish_readback(readback);
}
