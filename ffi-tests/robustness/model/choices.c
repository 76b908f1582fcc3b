#include "choices.h"

Resource *resources[KINDS][OF_EACH_KIND];

Resource *create_any(Kind kind) {
    if (kind != BUFFER) return create_texture(kind);
    bool mapped = one_in(4);
    Resource *made = create_buffer(mapped);
    if (mapped) {
        uint32_t at = below(WORDS / 2) * 2;
        made->words[at] = (uint32_t)random_bits();
        wgpuBufferWriteMappedRange(made->buffer, at * 4, &made->words[at], 4);
        wgpuBufferUnmap(made->buffer);
    }
    return made;
}

Resource *any(Kind kind) { return PICK(resources[kind]); }

Resource *other_than(const Resource *taken) {
    Resource *other = any(taken->kind);
    return other == taken ? other_than(taken) : other;
}

Resource *any_color(void) { return any(one_in(3) ? VOLUME : LAYERED); }

Span any_span(uint32_t total) {
    uint32_t count = one_in(2) ? total : between(1, total);
    return (Span){below(total - count + 1), count};
}

static uint32_t depth_at(const Resource *of, uint32_t mip) { return of->kind == VOLUME && mip ? 1 : LAYERS; }

Box any_box(Resource *of, uint32_t mip) {
    Span x = any_span(SIDE >> mip), y = any_span(SIDE >> mip), z = any_span(depth_at(of, mip));
    return (Box){
        of, {of->texture, mip, {x.start, y.start, z.start}, WGPUTextureAspect_All}, {x.count, y.count, z.count}};
}

Box any_image(Resource *of, uint32_t mip) {
    uint32_t layer = of->kind == MULTISAMPLED ? 0 : below(depth_at(of, mip));
    return (Box){of, {of->texture, mip, {0, 0, layer}, WGPUTextureAspect_All}, {SIDE >> mip, SIDE >> mip, 1}};
}
