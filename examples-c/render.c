// Draws a lit knot and its shadow with no window, and writes the picture as a PNG.
#include <png.h>
#include <stdio.h>

#include "common/gpu.h"

// A row of the picture is a multiple of 256 bytes, as a copy to a buffer requires.
enum { WIDTH = 1280, HEIGHT = 800, ROW_BYTES = 4 * WIDTH, SAMPLES = 4, SHADOW_SIZE = 1024 };
enum { RINGS = 600, SIDES = 40, INDICES = 6 * RINGS * SIDES };

static const WGPUTextureFormat COLOR = WGPUTextureFormat_RGBA8UnormSrgb;
static const WGPUTextureFormat DEPTH = WGPUTextureFormat_Depth32Float;
static const WGPUColor NIGHT = {0.012, 0.015, 0.035, 1};

static const char *const SHADER = WGSL(
    const TURN = 6.2831853;
    const EYE = vec3f(1.2, 5.6, 9.4);
    const FOCUS = vec3f(0, 0.95, 0);
    const SUN = vec3f(-0.48, 0.8, 0.36);
    const NIGHT = vec3f(0.012, 0.015, 0.035);

    // The point as seen from `eye`, with z pointing away.
    fn seen_from(eye: vec3f, point: vec3f) -> vec3f {
        let ahead = normalize(FOCUS - eye);
        let right = normalize(cross(ahead, vec3f(0, 1, 0)));
        return (point - eye) * mat3x3f(right, cross(right, ahead), ahead);
    }

    fn camera_space(point: vec3f) -> vec4f {
        let seen = seen_from(EYE, point);
        return vec4f(seen.xy * vec2f(1 / 1.6, 1) * 3.7, seen.z - 0.5, seen.z);
    }

    fn sun_space(point: vec3f) -> vec3f { return seen_from(FOCUS + SUN * 8, point) / vec3f(4, 4, 16); }

    // A curve that goes twice around a torus and five times through it.
    fn spine(along: f32) -> vec3f {
        let angles = along * TURN * vec2f(2, 5);
        let radius = 1.9 + 0.8 * cos(angles.y);
        return vec3f(radius * cos(angles.x), 1.2 + 0.8 * sin(angles.y), radius * sin(angles.x));
    }

    struct Surface {
        @builtin(position) clip: vec4f,
        @location(0) point: vec3f,
        @location(1) normal: vec3f,
        @location(2) color: vec3f,
    }

    fn tube(place: vec2f) -> Surface {
        let centre = spine(place.x);
        let tangent = normalize(spine(place.x + 0.001) - spine(place.x - 0.001));
        let outward = centre - normalize(centre * vec3f(1, 0, 1)) * 1.9 - vec3f(0, 1.2, 0);
        let side = normalize(cross(tangent, outward));
        let normal = cos(place.y * TURN) * side + sin(place.y * TURN) * cross(tangent, side);
        let point = centre + 0.38 * normal;
        let dawn = vec3f(0.62, 0.25, 0.2) + vec3f(0.38, 0.22, 0.19) * cos(TURN * (2 * place.x + vec3f(0, -0.1, 0.45)));
        return Surface(camera_space(point), point, normal, dawn);
    }

    @vertex fn caster(@location(0) place: vec2f) -> @builtin(position) vec4f {
        return vec4f(sun_space(tube(place).point), 1);
    }

    @vertex fn knot(@location(0) place: vec2f) -> Surface { return tube(place); }

    @vertex fn ground(@builtin(vertex_index) i: u32) -> Surface {
        let point = array(vec3f(-60, 0, -30), vec3f(0, 0, 40), vec3f(60, 0, -30))[i];
        return Surface(camera_space(point), point, vec3f(0, 1, 0), vec3f(0.16, 0.19, 0.3));
    }

    @group(0) @binding(0) var shadow: texture_depth_2d;
    @group(0) @binding(1) var nearer: sampler_comparison;

    // Averages over a spiral of taps, which softens the edge.
    fn sunlight(point: vec3f) -> f32 {
        let place = sun_space(point);
        var lit = 0.0;
        for (var tap = 0.0; tap < 24; tap += 1) {
            let offset = vec2f(cos(tap * 2.4), sin(tap * 2.4)) * sqrt(tap / 24) * 0.006;
            lit += textureSampleCompareLevel(shadow, nearer, place.xy * vec2f(0.5, -0.5) + 0.5 + offset, place.z);
        }
        return lit / 24;
    }

    @fragment fn shade(surface: Surface) -> @location(0) vec4f {
        let normal = normalize(surface.normal);
        let view = normalize(EYE - surface.point);
        let sun = vec3f(2.1, 1.8, 1.4) * max(dot(normal, SUN), 0) * sunlight(surface.point + 0.07 * normal);
        let sky = mix(vec3f(0.1, 0.08, 0.12), vec3f(0.4, 0.45, 0.65), 0.5 + 0.5 * normal.y);
        let highlight = pow(max(dot(normal, normalize(SUN + view)), 0), 90);
        let rim = pow(saturate(1 - dot(normal, view)), 4);
        let light = surface.color * (sun + sky) + highlight * sun + 0.5 * rim * sky;
        let fog = smoothstep(2.5, 11, length(surface.point.xz));
        return vec4f(mix(1 - exp(-light), NIGHT, fog), 1);
    }
);

typedef struct {
    WGPUBuffer vertices, indices;
    WGPURenderPipeline caster, knot, ground;
} Scene;

// A grid over the unit square, which the shader bends into a tube.
static void create_mesh(const Gpu *gpu, Scene *scene) {
    static float places[RINGS + 1][SIDES + 1][2];
    static uint16_t indices[INDICES];
    uint16_t *next = indices;
    for (int ring = 0; ring <= RINGS; ring++) {
        for (int side = 0; side <= SIDES; side++) {
            places[ring][side][0] = (float)ring / RINGS;
            places[ring][side][1] = (float)side / SIDES;
            if (ring == RINGS || side == SIDES) continue;
            const int corners[] = {0, 1, SIDES + 1, SIDES + 1, 1, SIDES + 2};
            for (int i = 0; i < 6; i++) *next++ = (uint16_t)(ring * (SIDES + 1) + side + corners[i]);
        }
    }
    scene->vertices = gpu_buffer(gpu, WGPUBufferUsage_Vertex, places, sizeof places);
    scene->indices = gpu_buffer(gpu, WGPUBufferUsage_Index, indices, sizeof indices);
}

static void create_pipelines(const Gpu *gpu, Scene *scene) {
    WGPUShaderModule module = gpu_shader(gpu, SHADER);
    WGPUVertexBufferLayout places = {
        .arrayStride = 2 * sizeof(float),
        .attributeCount = 1,
        .attributes = &(WGPUVertexAttribute){.format = WGPUVertexFormat_Float32x2},
    };
    WGPUDepthStencilState depth = WGPU_DEPTH_STENCIL_STATE_INIT;
    depth.format = DEPTH;
    depth.depthWriteEnabled = WGPUOptionalBool_True;
    depth.depthCompare = WGPUCompareFunction_Less;
    WGPURenderPipelineDescriptor descriptor = WGPU_RENDER_PIPELINE_DESCRIPTOR_INIT;
    descriptor.vertex =
        (WGPUVertexState){.module = module, .entryPoint = STR("caster"), .bufferCount = 1, .buffers = &places};
    descriptor.depthStencil = &depth;
    scene->caster = wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor);

    WGPUColorTargetState target = {.format = COLOR, .writeMask = WGPUColorWriteMask_All};
    WGPUFragmentState fragment = {.module = module, .entryPoint = STR("shade"), .targetCount = 1, .targets = &target};
    descriptor.fragment = &fragment;
    descriptor.multisample.count = SAMPLES;
    descriptor.vertex.entryPoint = STR("knot");
    scene->knot = wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor);

    descriptor.vertex = (WGPUVertexState){.module = module, .entryPoint = STR("ground")};
    scene->ground = wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor);
    wgpuShaderModuleRelease(module);
}

static WGPURenderPassEncoder begin_pass(WGPUCommandEncoder encoder, const WGPURenderPassColorAttachment *color,
                                        WGPUTextureView depth_view, WGPUStoreOp depth_store) {
    WGPURenderPassDepthStencilAttachment depth = {
        .view = depth_view, .depthLoadOp = WGPULoadOp_Clear, .depthStoreOp = depth_store, .depthClearValue = 1};
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = color ? 1 : 0, .colorAttachments = color, .depthStencilAttachment = &depth};
    return wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
}

static void draw_mesh(WGPURenderPassEncoder pass, const Scene *scene) {
    wgpuRenderPassEncoderSetVertexBuffer(pass, 0, scene->vertices, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderSetIndexBuffer(pass, scene->indices, WGPUIndexFormat_Uint16, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderDrawIndexed(pass, INDICES, 1, 0, 0, 0);
}

static WGPUTextureView record_shadow(const Gpu *gpu, WGPUCommandEncoder encoder, const Scene *scene) {
    WGPUTextureUsage usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding;
    WGPUTextureView shadow = into_view(gpu_texture(gpu, usage, DEPTH, SHADOW_SIZE, SHADOW_SIZE, 1));
    WGPURenderPassEncoder pass = begin_pass(encoder, NULL, shadow, WGPUStoreOp_Store);
    wgpuRenderPassEncoderSetPipeline(pass, scene->caster);
    draw_mesh(pass, scene);
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    return shadow;
}

// The pass keeps alive whatever it is given, so the handles can go at once.
static void use_lit_pipeline(const Gpu *gpu, WGPURenderPassEncoder pass, WGPURenderPipeline pipeline,
                             WGPUTextureView shadow) {
    WGPUSamplerDescriptor nearer = WGPU_SAMPLER_DESCRIPTOR_INIT;
    nearer.magFilter = nearer.minFilter = WGPUFilterMode_Linear;
    nearer.compare = WGPUCompareFunction_LessEqual;
    WGPUBindGroupEntry entries[] = {{.textureView = shadow},
                                    {.sampler = wgpuDeviceCreateSampler(gpu->device, &nearer)}};
    WGPUBindGroup group = gpu_group(gpu, wgpuRenderPipelineGetBindGroupLayout(pipeline, 0), COUNT(entries), entries);
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuBindGroupRelease(group);
    wgpuSamplerRelease(entries[1].sampler);
}

static WGPUTexture record_picture(const Gpu *gpu, WGPUCommandEncoder encoder, const Scene *scene) {
    WGPUTextureView shadow = record_shadow(gpu, encoder, scene);
    WGPUTextureUsage usage = WGPUTextureUsage_RenderAttachment;
    WGPUTexture picture = gpu_texture(gpu, usage | WGPUTextureUsage_CopySrc, COLOR, WIDTH, HEIGHT, 1);
    WGPUTextureView depth = into_view(gpu_texture(gpu, usage, DEPTH, WIDTH, HEIGHT, SAMPLES));
    WGPURenderPassColorAttachment color =
        clear_to(into_view(gpu_texture(gpu, usage, COLOR, WIDTH, HEIGHT, SAMPLES)), NIGHT);
    color.resolveTarget = wgpuTextureCreateView(picture, NULL);
    color.storeOp = WGPUStoreOp_Discard;

    WGPURenderPassEncoder pass = begin_pass(encoder, &color, depth, WGPUStoreOp_Discard);
    use_lit_pipeline(gpu, pass, scene->knot, shadow);
    draw_mesh(pass, scene);
    use_lit_pipeline(gpu, pass, scene->ground, shadow);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    wgpuRenderPassEncoderEnd(pass);

    wgpuRenderPassEncoderRelease(pass);
    wgpuTextureViewRelease(color.resolveTarget);
    wgpuTextureViewRelease(color.view);
    wgpuTextureViewRelease(depth);
    wgpuTextureViewRelease(shadow);
    return picture;
}

static void render_to_file(const Gpu *gpu, const Scene *scene, const char *path) {
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
    WGPUTexelCopyTextureInfo picture = {.texture = record_picture(gpu, encoder, scene)};
    WGPUTexelCopyBufferInfo pixels = {
        .layout = {.bytesPerRow = ROW_BYTES, .rowsPerImage = HEIGHT},
        .buffer = gpu_buffer(gpu, WGPUBufferUsage_MapRead, NULL, ROW_BYTES * HEIGHT),
    };
    wgpuCommandEncoderCopyTextureToBuffer(encoder, &picture, &pixels, &(WGPUExtent3D){WIDTH, HEIGHT, 1});
    gpu_submit(gpu, encoder);

    png_image png = {.version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGBA};
    if (!png_image_write_to_file(&png, path, 0, gpu_read(gpu, pixels.buffer), ROW_BYTES, NULL)) {
        die("Cannot write %s: %s", path, png.message);
    }
    wgpuBufferRelease(pixels.buffer);
    wgpuTextureRelease(picture.texture);
}

int main(int argc, char **argv) {
    if (argc > 2) die("Usage: %s [PICTURE.png]", argv[0]);
    const char *path = argc == 2 ? argv[1] : "knot.png";
    Gpu gpu = gpu_open(create_instance(), NULL);
    Scene scene;
    create_mesh(&gpu, &scene);
    create_pipelines(&gpu, &scene);
    render_to_file(&gpu, &scene, path);
    printf("Wrote %s\n", path);

    wgpuRenderPipelineRelease(scene.ground);
    wgpuRenderPipelineRelease(scene.knot);
    wgpuRenderPipelineRelease(scene.caster);
    wgpuBufferRelease(scene.indices);
    wgpuBufferRelease(scene.vertices);
    gpu_close(&gpu);
    return 0;
}
