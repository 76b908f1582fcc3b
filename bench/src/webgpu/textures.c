// Creating textures with their views, and releasing the last frame's.
#include "driver.h"

typedef struct {
    WGPUTexture texture;
    WGPUTextureView view;
} Slot;

static uint32_t slot_count;
static Slot *slots;

static void prepare(uint32_t count) {
    slot_count = count;
    slots = allocate(count, sizeof *slots);
}

static void frame(uint32_t number) {
    for (uint32_t i = 0; i < slot_count && number > 1; i++) {
        wgpu.TextureViewRelease(slots[i].view);
        wgpu.TextureRelease(slots[i].texture);
    }
    WGPUTextureUsage usage =
        WGPUTextureUsage_TextureBinding | WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc;
    for (uint32_t i = 0; i < slot_count; i++) {
        slots[i].texture = create_texture(TARGET_FORMAT, usage, (WGPUExtent3D){TEXTURE_SIDE, TEXTURE_SIDE, 1});
        slots[i].view = wgpu.TextureCreateView(slots[i].texture, NULL);
    }
}

// All are cleared before any is read, so two that share memory show.
static void check(uint32_t number) {
    Readback readback = begin_readback(slot_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < slot_count; i++) {
        end_pass(begin_pass_on(readback.encoder, slots[i].view, WGPULoadOp_Clear, clear_value(number, i)));
    }
    for (uint32_t i = 0; i < slot_count; i++) {
        copy_texels(readback.encoder, slots[i].texture, ONE, readback.buffer, i * sizeof(uint32_t));
    }
    check_cleared(finish_readback(readback), slot_count, number);
}

EXPORT const Case case_create_textures = {prepare, frame, .check = check};
