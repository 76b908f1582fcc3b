// Compute shaders that keep the GPU busy, so that the time until done is that of the compiled code.
#include "driver.h"

#include <stdlib.h>

enum { TILE = 16, VALUES_PER_WORKGROUP = 256 * 32 };

static WGPUComputePipeline pipeline;
static WGPUBindGroup group;
static WGPUExtent3D workgroups;
static WGPUBuffer parameters, output;
static uint32_t side, sum;

uint32_t kernel_runs(void) {
    return adapter_in_use.is_cpu ? 1 : 20;
}

static void prepare(const char *shader, uint32_t count, const WGPUBuffer *buffers) {
    operations = kernel_runs();
    pipeline = create_compute_pipeline(create_module(shader), NULL);
    WGPUBindGroupEntry *entries = allocate(count, sizeof *entries);
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = (WGPUBindGroupEntry){.binding = i, .buffer = buffers[i], .size = WGPU_WHOLE_SIZE};
    }
    group = create_group(wgpu.ComputePipelineGetBindGroupLayout(pipeline, 0), count, entries);
    free(entries);
}

static void frame(uint32_t number) {
    (void)number;
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    dispatch(encoder, pipeline, group, workgroups, operations);
    finish_and_submit(encoder);
}

// Small whole numbers, whose products add up exactly in any order.
static uint32_t element(uint32_t matrix, uint32_t row, uint32_t column) {
    return noise(matrix, row * side + column) % 8;
}

static WGPUBuffer create_matrix(uint32_t matrix) {
    float *elements = allocate(side * side, sizeof *elements);
    for (uint32_t i = 0; i < side * side; i++) elements[i] = (float)element(matrix, i / side, i % side);
    WGPUBuffer buffer = create_buffer(WGPUBufferUsage_Storage, elements, side * side * sizeof *elements);
    free(elements);
    return buffer;
}

static void prepare_product(uint32_t size) {
    if (size % TILE) fail("the size must be a multiple of %d", TILE);
    side = size;
    workgroups = (WGPUExtent3D){side / TILE, side / TILE, 1};
    parameters = create_empty_buffer(WGPUBufferUsage_Uniform, 2 * sizeof(uint32_t));
    output = create_empty_buffer(WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, side * side * sizeof(float));
    WGPUBuffer buffers[] = {parameters, create_matrix(0), create_matrix(1), output};
    prepare("matrix_product", LENGTH(buffers), buffers);
}

static void write_parameters(uint32_t number) {
    uint32_t values[] = {side, number};
    wgpu.QueueWriteBuffer(queue, parameters, 0, values, sizeof values);
    submit(0, NULL);
    wait_until_done();
}

// Freivalds' test, which covers every element without redoing the product: (a × b) × w must equal a × (b × w).
static void check_product(uint32_t number) {
    const float *product = read_buffer(output, side * side * sizeof(float));
    uint32_t *b_w = allocate(side, sizeof *b_w);
    for (uint32_t row = 0; row < side; row++) {
        for (uint32_t i = 0; i < side; i++) b_w[row] += element(1, row, i) * noise(2, i);
    }
    for (uint32_t row = 0; row < side; row++) {
        uint32_t actual = 0, expected = 0;
        for (uint32_t i = 0; i < side; i++) {
            actual += ((uint32_t)product[row * side + i] - number) * noise(2, i);
            expected += element(0, row, i) * b_w[i];
        }
        check_word("the weighted sum of row", row, actual, expected);
    }
    free(b_w);
}

static void prepare_reduction(uint32_t count) {
    create_payload(1, count * sizeof sum);
    sum = 0;
    for (uint32_t i = 0; i < count; i++) sum += ((const uint32_t *)payload.data)[i];
    workgroups = (WGPUExtent3D){(count + VALUES_PER_WORKGROUP - 1) / VALUES_PER_WORKGROUP, 1, 1};
    output = create_empty_buffer(WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, sizeof sum);
    WGPUBuffer buffers[] = {create_buffer(WGPUBufferUsage_Storage, payload.data, payload.size), output};
    prepare("reduction", LENGTH(buffers), buffers);
}

static void check_reduction(uint32_t number) {
    const uint32_t *total = read_buffer(output, sizeof sum);
    check_word("the total after frame", number, *total, sum * operations * number);
}

EXPORT const Case case_matrix_product = {prepare_product, frame, check_product, .before = write_parameters};
EXPORT const Case case_reduction = {prepare_reduction, frame, .check = check_reduction};
