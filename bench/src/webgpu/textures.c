// Creating textures with their views, and releasing the last frame's.
#include "driver.h"

typedef struct {
    WGPUTexture texture;
    WGPUTextureView view;
} Slot;

static uint32_t slot_count, checked_frame;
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
static void clear_and_copy(WGPUCommandEncoder encoder, WGPUBuffer destination) {
    for (uint32_t i = 0; i < slot_count; i++) {
        end_pass(begin_pass_on(encoder, slots[i].view, WGPULoadOp_Clear, clear_value(checked_frame, i)));
    }
    for (uint32_t i = 0; i < slot_count; i++) {
        copy_texels(encoder, slots[i].texture, ONE, destination, i * sizeof(uint32_t));
    }
}

static void check(uint32_t number) {
    checked_frame = number;
    check_cleared(read_back(slot_count * sizeof(uint32_t), clear_and_copy), slot_count, number);
}

EXPORT const Case case_create_textures = {prepare, frame, .check = check};
