// Runs one case in several kinds of encoder, and submits each. The statements record into `pass`.
#pragma once

#include "shorthand.h"
#include "verdict.h"

// One of the three is set.
typedef struct {
    WGPUComputePassEncoder compute;
    WGPURenderPassEncoder render;
    WGPURenderBundleEncoder bundle;
    WGPUCommandEncoder encoder;
} Pass;
extern Pass pass;

typedef enum { COMPUTE_PASS, RENDER_PASS, BUNDLE } PassKind;

#define IN_ANY_PASS(verdict, ...) IN_KINDS(COMPUTE_PASS, BUNDLE, verdict, __VA_ARGS__)
#define IN_DRAWING(verdict, ...) IN_KINDS(RENDER_PASS, BUNDLE, verdict, __VA_ARGS__)
#define IN_COMPUTE(verdict, ...) IN_KINDS(COMPUTE_PASS, COMPUTE_PASS, verdict, __VA_ARGS__)
#define IN_RENDER(verdict, ...) IN_KINDS(RENDER_PASS, RENDER_PASS, verdict, __VA_ARGS__)
#define IN_KINDS(first, last, verdict, ...)                      \
    for (PassKind kind = first; kind <= last; kind++)            \
    EXPECT(verdict, open_pass(kind); __VA_ARGS__; submit_pass())
// In a render pass made from this descriptor.
#define IN_PASS_OF(verdict, descriptor, ...) EXPECT(verdict, open_render_pass(descriptor); __VA_ARGS__; submit_pass())

// Those that draw have one RGBA8Unorm attachment of 4 x 4.
void open_pass(PassKind kind);
void open_render_pass(const WGPURenderPassDescriptor *descriptor);
void submit_pass(void);

// Calls the function of this name that belongs to the open kind of encoder.
#define DRAWING(Name, ...)                                                  \
    (pass.render ? wgpuRenderPassEncoder##Name(pass.render, __VA_ARGS__)    \
                 : wgpuRenderBundleEncoder##Name(pass.bundle, __VA_ARGS__))
#define ANY_PASS(Name, ...) \
    (pass.compute ? wgpuComputePassEncoder##Name(pass.compute, __VA_ARGS__) : DRAWING(Name, __VA_ARGS__))

void set_group(uint32_t index, WGPUBindGroup group);
#define SET_DYNAMIC(index, group, ...) ANY_PASS(SetBindGroup, index, group, ARRAY(uint32_t, __VA_ARGS__))
void execute(WGPURenderBundle bundle);

// The two pipelines of program_wgsl.
typedef struct {
    WGPUComputePipeline compute;
    WGPURenderPipeline render;
} Program;
Program make_program(WGPUPipelineLayout layout, const char *declarations, const char *body);
// One that touches nothing.
#define IDLE_PROGRAM(...) make_program(PIPELINE_LAYOUT(__VA_ARGS__), "", "")
void set_program(Program program);
// Draws or dispatches.
void launch(void);
// Sets the program and launches it.
void run(Program program);
