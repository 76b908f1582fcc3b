// What every example needs: a device, and a few short ways to use it. Any error ends the program.
#pragma once

#include <stdbool.h>
#include <webgpu/webgpu.h>

#define WGSL(...) #__VA_ARGS__
#define STR(text) ((WGPUStringView){(text), WGPU_STRLEN})
#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
    WGPUInstance instance;
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
} Gpu;

_Noreturn void die(const char *format, ...);

WGPUInstance create_instance(void);
// Takes over the instance, and prints the adapter's name. The surface may be null.
Gpu gpu_open(WGPUInstance instance, WGPUSurface surface);
void gpu_close(const Gpu *gpu);

WGPUShaderModule gpu_shader(const Gpu *gpu, const char *wgsl);
// Null data leaves the buffer zeroed.
WGPUBuffer gpu_buffer(const Gpu *gpu, WGPUBufferUsage usage, const void *data, size_t size);
WGPUTexture gpu_texture(const Gpu *gpu, WGPUTextureUsage usage, WGPUTextureFormat format, uint32_t width,
                        uint32_t height, uint32_t samples);
// Releases the texture, which the view keeps alive.
WGPUTextureView into_view(WGPUTexture texture);
// Numbers the entries in order, and releases the layout. A size of zero binds the whole buffer.
WGPUBindGroup gpu_group(const Gpu *gpu, WGPUBindGroupLayout layout, size_t count, WGPUBindGroupEntry *entries);

WGPURenderPassColorAttachment clear_to(WGPUTextureView view, WGPUColor color);
// Finishes, submits and releases the encoder.
void gpu_submit(const Gpu *gpu, WGPUCommandEncoder encoder);
// Waits for the GPU, and maps the whole buffer.
const void *gpu_read(const Gpu *gpu, WGPUBuffer buffer);
