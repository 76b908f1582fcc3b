// A fragment shader that keeps the GPU busy, and the same arithmetic on the CPU to check it by.
#include "driver.h"

#include <math.h>

enum { LIGHTS = 16, TILE = 64, CHANNELS = 3 };
static const double PI = 3.14159265;

typedef struct {
    float position[4], color[4];
} Light;

typedef struct {
    double x, y, z;
} Vector;

static uint32_t pixel_count;
static Light lights[LIGHTS];
static uint32_t texels[TILE * TILE];
static WGPURenderPipeline pipeline;
static WGPUBindGroup group;

static double channel_of(uint32_t packed, int channel) {
    return (packed >> 8 * channel & 255) / 255.0;
}

static void prepare(uint32_t count) {
    pixel_count = count;
    operations = kernel_runs();
    prepare_target(count);
    for (uint32_t i = 0; i < LENGTH(texels); i++) texels[i] = noise(0, i);
    for (uint32_t i = 0; i < LIGHTS; i++) {
        for (int c = 0; c < CHANNELS; c++) {
            lights[i].position[c] = (float)channel_of(noise(1, i), c) + (c == 2);
            lights[i].color[c] = (float)channel_of(noise(2, i), c) * 2;
        }
    }
    WGPUTexture texture = create_picture(texels, (WGPUExtent3D){TILE, TILE, 1});

    pipeline = create_render_pipeline(create_module("pbr"), NULL, NULL, NULL);
    WGPUBindGroupEntry entries[] = {
        {.binding = 0, .buffer = create_buffer(WGPUBufferUsage_Storage, lights, sizeof lights), .size = sizeof lights},
        {.binding = 1, .textureView = wgpu.TextureCreateView(texture, NULL)},
        {.binding = 2, .sampler = wgpu.DeviceCreateSampler(device, NULL)},
    };
    group = create_group(wgpu.RenderPipelineGetBindGroupLayout(pipeline, 0), LENGTH(entries), entries);
}

static void frame(uint32_t number) {
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    WGPURenderPassEncoder pass = begin_pass(encoder, number, true);
    wgpu.RenderPassEncoderSetPipeline(pass, pipeline);
    wgpu.RenderPassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpu.RenderPassEncoderDraw(pass, 3, operations, 0, 0);
    end_pass(pass);
    finish_and_submit(encoder);
}

static double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vector normalize(Vector v) {
    double length = sqrt(dot(v, v));
    return (Vector){v.x / length, v.y / length, v.z / length};
}

static double masking(double cosine, double alpha) {
    return cosine / (cosine + (1 - cosine) * alpha / 2);
}

static double reflected(Vector normal, Vector to_eye, Vector to_light, double albedo, double roughness) {
    Vector halfway = normalize((Vector){to_eye.x + to_light.x, to_eye.y + to_light.y, to_eye.z + to_light.z});
    double n_l = fmax(dot(normal, to_light), 0), n_v = fmax(dot(normal, to_eye), 0.001);
    double n_h = fmax(dot(normal, halfway), 0), alpha = roughness * roughness;
    double spread = n_h * n_h * (alpha * alpha - 1) + 1;
    double distribution = alpha * alpha / (PI * spread * spread);
    double base = 0.04 * 0.7 + albedo * 0.3;
    double fresnel = base + (1 - base) * pow(fmax(1 - dot(halfway, to_eye), 0.001), 5);
    double specular = distribution * masking(n_l, alpha) * masking(n_v, alpha) / (4 * n_l * n_v + 0.001);
    return ((1 - fresnel) * albedo / PI + fresnel * specular) * n_l;
}

static double shade(uint32_t column, uint32_t row, int channel) {
    uint32_t texel = texels[row * TILE + column];
    double u = (column + 0.5) / TILE, v = (row + 0.5) / TILE, color = 0;
    Vector normal = normalize((Vector){channel_of(texel, 0) - 0.5, channel_of(texel, 1) - 0.5, 2});
    Vector to_eye = normalize((Vector){0.5 - u, 0.5 - v, 2});
    for (const Light *light = lights; light < lights + LIGHTS; light++) {
        Vector offset = {light->position[0] - u, light->position[1] - v, light->position[2]};
        double albedo = channel_of(texel, channel), roughness = 0.4 + 0.6 * channel_of(texel, 3);
        double radiance = light->color[channel] / dot(offset, offset);
        color += radiance * reflected(normal, to_eye, normalize(offset), albedo, roughness);
    }
    return color / (color + 1);
}

// The picture repeats, so one tile is computed and every pixel compared with it.
static void check(uint32_t number) {
    (void)number;
    const uint32_t *pixels = read_target();
    for (int channel = 0; channel < CHANNELS; channel++) {
        double tile[TILE][TILE];
        for (uint32_t i = 0; i < TILE * TILE; i++) tile[i / TILE][i % TILE] = shade(i % TILE, i / TILE, channel);
        for (uint32_t i = 0; i < pixel_count; i++) {
            double actual = channel_of(pixels[i], channel), expected = tile[i / TARGET_WIDTH % TILE][i % TILE];
            if (fabs(actual - expected) > 2 / 255.0) fail("pixel %u has %.3f, not %.3f", i, actual, expected);
        }
    }
}

EXPORT const Case case_pbr = {prepare, frame, .check = check};
