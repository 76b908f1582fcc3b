// The part of the fuzzer that knows how to use the API. Each step makes valid calls, and finds or creates whatever
// they need; the engine adds the mistakes. No handle is released in the middle of a step.
#pragma once

#include "engine.h"
#include "fixture.h"

// ---- cases.c ----

enum { STEPS = 200 };

// Runs the steps of this seed that are not left out, and releases everything.
void run_case(uint64_t seed, const bool left_out[STEPS]);

// The step's device, which is also in the harness's `device`, `queue` and `limits`.
extern Object *owner;
// An object of the step's device, but only as often as the case likes to share them.
Object *reuse(const Type *type, bool (*fits)(const Object *, const void *), const void *wish);
bool has_note(const Object *object, const void *note);

// ---- devices.c ----

// The case's main device is opened again whenever it has been lost.
void use_main_device(void), use_any_device(void);
// A standard feature, or one of wgpu.h.
bool has(uint32_t feature);
void step_open_device(void), step_ask(void), step_error_scope(void), step_surface(void);

// ---- futures.c ----

// One call's promise of one callback.
typedef struct Ticket Ticket;
Ticket *new_ticket(const char *what);
WGPUBufferMapCallbackInfo when_mapped(Ticket *ticket);
WGPUCompilationInfoCallbackInfo when_compiled(Ticket *ticket);
WGPUCreateComputePipelineAsyncCallbackInfo when_compute_pipeline(Ticket *ticket);
WGPUCreateRenderPipelineAsyncCallbackInfo when_render_pipeline(Ticket *ticket);
WGPUDeviceLostCallbackInfo when_lost(Ticket *ticket);
WGPUPopErrorScopeCallbackInfo when_popped(Ticket *ticket);
WGPUQueueWorkDoneCallbackInfo when_done(Ticket *ticket);
WGPURequestAdapterCallbackInfo when_adapter(Ticket *ticket);
WGPURequestDeviceCallbackInfo when_device(Ticket *ticket);
WGPUUncapturedErrorCallbackInfo when_uncaptured(void);
// A future of 0 means that the call was refused, and promises no callback.
void expect(Ticket *ticket, WGPUFuture future);
// For the lost callback, which is promised only if the request was accepted as it was written.
void expect_with(Ticket *lost, const Ticket *request);
// Waits, and returns the object that was delivered, if any.
void *await(Ticket *ticket);
void await_all(void);
// For after everything has been released.
void check_tickets(void);
void step_wait(void), step_work_done(void);

// ---- formats.c ----

WGPUTextureFormat any_color_format(void), any_storage_format(void), any_depth_format(void), any_format(void);
bool format_has(WGPUTextureFormat format, const char *part);
bool has_depth(WGPUTextureFormat format), has_stencil(WGPUTextureFormat format);
bool can_blend(WGPUTextureFormat format), can_multisample(WGPUTextureFormat format);
// "f32", "i32" or "u32", from the name of a texture or vertex format.
const char *scalar_of(const char *name);
WGPUTextureUsage usages_of(WGPUTextureFormat format);

// ---- resources.c ----

// What a texture must be. A width of 0 takes any size.
typedef struct {
    WGPUTextureFormat format;
    WGPUTextureViewDimension dimension;
    WGPUTextureUsage usage;
    uint32_t samples, width, height;
    WGPUTextureAspect aspect;
    // The view is of one mip level. This is wide so that there is no padding, and needs can be compared as bytes.
    uint64_t single;
} Need;

// The buffer is at least this large.
WGPUBuffer buffer_for(WGPUBufferUsage usage, uint64_t size);
// A multiple of the alignment at which this many bytes fit.
uint64_t offset_in(WGPUBuffer buffer, uint64_t size, uint32_t alignment);
WGPUTexture texture_for(Need need);
WGPUTextureView view_for(Need need);
WGPUSampler sampler_for(WGPUSamplerBindingType type);
#define STATISTICS ((WGPUQueryType)WGPUNativeQueryType_PipelineStatistics)
WGPUQuerySet query_set_for(WGPUQueryType type);
WGPUExternalTexture external_texture(void);
void step_create_resource(void), step_map(void);

// ---- bindings.c ----

enum { MAX_GROUPS = 4, BINDING_SIZE = 64, IMMEDIATE_SIZE = 16 };

// What a pipeline's shaders bind. It is the note of a pipeline.
typedef struct {
    size_t group_count;
    const WGPUBindGroupLayoutDescriptor *groups[MAX_GROUPS];
    bool immediates;
    // Null for a compute pipeline.
    const struct Targets *targets;
    const WGPURenderPipelineDescriptor *render;
} Plan;

bool is_writable(const WGPUBindGroupLayoutEntry *entry);
// Fills in the plan. Null stands for the automatic layout.
WGPUPipelineLayout layout_for(Plan *plan, WGPUShaderStage stages);
// The arguments of a SetBindGroup.
typedef struct {
    WGPUBindGroup group;
    size_t count;
    const uint32_t *offsets;
} Binding;
Binding binding_for(const Object *pipeline, uint32_t index);

// ---- wgsl.c ----

const char *compute_wgsl(const Plan *plan);
const char *render_wgsl(const Plan *plan, const WGPURenderPipelineDescriptor *descriptor);

// ---- pipelines.c ----

// The formats of a pass. A case has only a few, so that its passes, bundles and pipelines fit each other.
typedef struct Targets {
    size_t count;
    WGPUTextureFormat colors[3], depth;
    uint32_t samples;
    bool read_only;
} Targets;
void invent_targets(void);
const Targets *any_targets(void);

WGPUShaderModule module_from(WGPUChainedStruct *source);
WGPUShaderModule module_of(const char *wgsl);
Object *compute_pipeline(void);
Object *render_pipeline(const Targets *targets);

// ---- shaders.c ----

void step_mutate_wgsl(void), step_mutate_spirv(void), step_mutate_glsl(void);

// ---- encoders.c ----

// An encoder that has no open pass.
WGPUCommandEncoder encoder_for_commands(void);
void step_copy_buffer(void), step_copy_texture(void), step_query(void), step_submit(void);

// ---- passes.c ----

void end_pass(Object *pass);
void step_dispatch(void), step_draw(void), step_pass_state(void), step_bundle(void);
