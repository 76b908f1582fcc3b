// A turning, textured cube in a window.
#include <math.h>

#include "common/app.h"

enum { TEXTURE_SIZE = 256 };

static const char *const SHADER = WGSL(
    struct Frame { seconds: f32, aspect: f32 }
    @group(0) @binding(0) var<uniform> frame: Frame;
    @group(0) @binding(1) var picture: texture_2d<f32>;
    @group(0) @binding(2) var smoothly: sampler;

    struct Corner {
        @builtin(position) clip: vec4f,
        @location(0) uv: vec2f,
        @location(1) light: f32,
    }

    fn spin(angle: f32) -> mat2x2f { return mat2x2f(cos(angle), sin(angle), -sin(angle), cos(angle)); }

    fn turn(point: vec3f) -> vec3f {
        let xz = spin(0.7 * frame.seconds) * point.xz;
        return vec3f(xz.x, spin(0.45 * frame.seconds) * vec2f(point.y, xz.y));
    }

    // Each instance is a face, drawn as a strip of four corners.
    @vertex fn corner(@builtin(vertex_index) i: u32, @builtin(instance_index) face: u32) -> Corner {
        var normal = vec3f();
        normal[face / 2] = 1 - 2 * f32(face % 2);
        let up = select(vec3f(0, 1, 0), vec3f(0, 0, 1), face / 2 == 1);
        let uv = vec2f(f32(i / 2), f32(i % 2));
        let point = turn(normal + (2 * uv.x - 1) * cross(up, normal) + (1 - 2 * uv.y) * up);
        let fit = min(vec2f(1 / frame.aspect, frame.aspect), vec2f(1));
        let light = 0.45 + 0.65 * max(dot(turn(normal), vec3f(-0.36, 0.48, 0.8)), 0);
        return Corner(vec4f(3 * fit * point.xy, 1, 6 - point.z), uv, light);
    }

    @fragment fn paint(corner: Corner) -> @location(0) vec4f {
        return vec4f(textureSample(picture, smoothly, corner.uv).rgb * corner.light, 1);
    }
);

// A sun coming up over a striped sea, in a pale frame.
static void paint_texel(float x, float y, uint8_t *texel) {
    float sun = fminf(fmaxf((0.22f - hypotf(x - 0.5f, y - 0.55f)) * TEXTURE_SIZE, 0), 1);
    float glint = fmaxf(0, 1 - 5 * fabsf(x - 0.5f)) * (0.5f + 0.5f * sinf(110 * y));
    float sky[] = {0.35f + y, 0.2f + 0.55f * y, 0.55f - 0.3f * y};
    float sea[] = {0.08f, 0.25f, 0.5f}, gold[] = {1, 0.87f, 0.45f};
    bool frame = fmaxf(fabsf(x - 0.5f), fabsf(y - 0.5f)) > 0.47f;
    for (int i = 0; i < 3; i++) {
        float base = y < 0.62f ? sky[i] : sea[i];
        float value = frame ? 0.92f : base + (gold[i] - base) * (y < 0.62f ? sun : glint);
        texel[i] = (uint8_t)(255 * value);
    }
    texel[3] = 255;
}

static WGPUTextureView create_picture(const Gpu *gpu) {
    static uint8_t texels[TEXTURE_SIZE][TEXTURE_SIZE][4];
    for (int y = 0; y < TEXTURE_SIZE; y++) {
        for (int x = 0; x < TEXTURE_SIZE; x++) {
            paint_texel((x + 0.5f) / TEXTURE_SIZE, (y + 0.5f) / TEXTURE_SIZE, texels[y][x]);
        }
    }
    WGPUTexelCopyTextureInfo picture = {
        .texture = gpu_texture(gpu, WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopyDst,
                               WGPUTextureFormat_RGBA8Unorm, TEXTURE_SIZE, TEXTURE_SIZE, 1),
    };
    WGPUTexelCopyBufferLayout layout = {.bytesPerRow = sizeof texels[0], .rowsPerImage = TEXTURE_SIZE};
    wgpuQueueWriteTexture(gpu->queue, &picture, texels, sizeof texels, &layout,
                          &(WGPUExtent3D){TEXTURE_SIZE, TEXTURE_SIZE, 1});
    return into_view(picture.texture);
}

static WGPUBindGroup create_group(const Gpu *gpu, WGPURenderPipeline pipeline, WGPUBuffer frame) {
    WGPUSamplerDescriptor smoothly = WGPU_SAMPLER_DESCRIPTOR_INIT;
    smoothly.magFilter = smoothly.minFilter = WGPUFilterMode_Linear;
    WGPUBindGroupEntry entries[] = {
        {.buffer = frame},
        {.textureView = create_picture(gpu)},
        {.sampler = wgpuDeviceCreateSampler(gpu->device, &smoothly)},
    };
    WGPUBindGroup group = gpu_group(gpu, wgpuRenderPipelineGetBindGroupLayout(pipeline, 0), COUNT(entries), entries);
    wgpuTextureViewRelease(entries[1].textureView);
    wgpuSamplerRelease(entries[2].sampler);
    return group;
}

int main(int argc, char **argv) {
    (void)argc;
    App app = app_open("Cube", argv, (Option[]){{0}});
    // A cube is convex, so culling hides its far faces and it needs no depth buffer.
    WGPURenderPipelineDescriptor descriptor = WGPU_RENDER_PIPELINE_DESCRIPTOR_INIT;
    descriptor.primitive.topology = WGPUPrimitiveTopology_TriangleStrip;
    descriptor.primitive.cullMode = WGPUCullMode_Back;
    WGPURenderPipeline pipeline = app_pipeline(&app, SHADER, descriptor);
    WGPUBuffer frame = gpu_buffer(&app.gpu, WGPUBufferUsage_Uniform, NULL, 8);
    WGPUBindGroup group = create_group(&app.gpu, pipeline, frame);

    while (app_next_frame(&app)) {
        wgpuQueueWriteBuffer(app.gpu.queue, frame, 0, (float[]){app.seconds, app.aspect}, 8);
        WGPURenderPassEncoder pass = app_begin_pass(&app);
        wgpuRenderPassEncoderSetPipeline(pass, pipeline);
        wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 0, NULL);
        wgpuRenderPassEncoderDraw(pass, 4, 6, 0, 0);
        app_submit(&app, pass);
        app_present(&app);
    }

    wgpuBindGroupRelease(group);
    wgpuBufferRelease(frame);
    wgpuRenderPipelineRelease(pipeline);
    app_close(&app);
    return 0;
}
