// Leaves out calls that are valid but would take the machine's memory or minutes of a driver's time, those that would
// hand a driver a window that does not exist, and those that would hide a failure or pass for one.
#include "engine.h"

enum { MAX_TEXELS = 1 << 18, MAX_WORK = 1 << 12, BEYOND_ANY_TEXTURE = 1 << 17 };

bool real_driver, compressed_mips;

static bool small_buffer(const DeviceCreateBufferArguments *call) {
    if (!call->device || !call->descriptor || call->descriptor->size <= DATA_SIZE) return true;
    WGPULimits limits = WGPU_LIMITS_INIT;
    wgpuDeviceGetLimits(call->device, &limits);
    return call->descriptor->size > limits.maxBufferSize;
}

static bool small_texture(const DeviceCreateTextureArguments *call) {
    if (!call->descriptor) return true;
    bool compressed = call->descriptor->format >= WGPUTextureFormat_BC1RGBAUnorm;
    if (compressed && call->descriptor->mipLevelCount > 1 && !compressed_mips) return false;
    WGPUExtent3D size = call->descriptor->size;
    if ((size.width | size.height | size.depthOrArrayLayers) >= BEYOND_ANY_TEXTURE) return true;
    return (uint64_t)size.width * size.height * size.depthOrArrayLayers <= MAX_TEXELS;
}

static bool little_work(const Function *function, const char *arguments) {
    static const char *const factors[] = {"vertexCount",     "indexCount",      "instanceCount",
                                          "workgroupCountX", "workgroupCountY", "workgroupCountZ"};
    double work = 1;
    for (size_t i = 0; i < COUNT(factors); i++) {
        const Field *field = field_named(function->arguments, factors[i]);
        uint64_t factor = field ? load(arguments + field->offset, field->type->size) : 1;
        work *= factor ? factor : 1;
    }
    return work <= MAX_WORK;
}

static bool is_indirect(WGPUBuffer buffer) { return buffer && wgpuBufferGetUsage(buffer) & WGPUBufferUsage_Indirect; }

// Indirect arguments stay small as long as texels and timestamps are kept out of their buffers.
static bool spoils_indirect_arguments(const Function *function, const void *arguments) {
    if (function == &functionCommandEncoderCopyBufferToBuffer) {
        const CommandEncoderCopyBufferToBufferArguments *call = arguments;
        return is_indirect(call->destination) && !is_indirect(call->source);
    }
    if (function == &functionCommandEncoderCopyTextureToBuffer) {
        const CommandEncoderCopyTextureToBufferArguments *call = arguments;
        return call->destination && is_indirect(call->destination->buffer);
    }
    return function == &functionCommandEncoderResolveQuerySet &&
           is_indirect(((const CommandEncoderResolveQuerySetArguments *)arguments)->destination);
}

// lavapipe takes time with the square of the length of a private array that is initialised: minutes for 100,000.
static bool short_arrays(const uint32_t *words, uint32_t count) {
    enum { TYPE_ARRAY = 28, CONSTANT = 43, SPEC_CONSTANT = 50, MAX_ELEMENTS = 2048 };
    for (uint32_t array = 0; real_driver && words && array + 3 < count; array++) {
        for (uint32_t at = 0; (words[array] & 0xffff) == TYPE_ARRAY && at < array; at++) {
            bool is_constant = (words[at] & 0xffff) == CONSTANT || (words[at] & 0xffff) == SPEC_CONSTANT;
            if (is_constant && words[at + 2] == words[array + 3] && words[at + 3] > MAX_ELEMENTS) return false;
        }
    }
    return true;
}

static bool quick_to_compile(const WGPUShaderModuleDescriptor *descriptor) {
    for (const WGPUChainedStruct *link = descriptor ? descriptor->nextInChain : NULL; link; link = link->next) {
        const WGPUShaderSourceSPIRV *source = (const void *)link;
        if (link->sType == WGPUSType_ShaderSourceSPIRV) return short_arrays(source->code, source->codeSize);
    }
    return true;
}

bool affordable(const Function *function, const void *arguments) {
    if (function == &functionDeviceCreateBuffer) return small_buffer(arguments);
    if (function == &functionDeviceCreateTexture) return small_texture(arguments);
    if (function == &functionDeviceCreateShaderModule) {
        return quick_to_compile(((const DeviceCreateShaderModuleArguments *)arguments)->descriptor);
    }
    if (function == &functionDeviceCreateShaderModuleSpirV) {
        const WGPUShaderModuleDescriptorSpirV *native =
            ((const DeviceCreateShaderModuleSpirVArguments *)arguments)->descriptor;
        return !native || short_arrays(native->source, native->sourceSize);
    }
    if (function == &functionInstanceWaitAny) return ((const InstanceWaitAnyArguments *)arguments)->timeoutNS < 1000000;
    if (function == &functionSetLogLevel) return false;
    if (function == &functionDeviceForceLoss) {
        return ((const DeviceForceLossArguments *)arguments)->type != WGPUDeviceLostReason_Unknown;
    }
    if (function == &functionInstanceCreateSurface) return !real_driver;
    if (function == &functionInstanceRequestAdapter) {
        // A run on the Null backend loads no driver.
        const WGPURequestAdapterOptions *options = ((const InstanceRequestAdapterArguments *)arguments)->options;
        return real_driver || !options || options->backendType != WGPUBackendType_Vulkan;
    }
    return !real_driver || (little_work(function, arguments) && !spoils_indirect_arguments(function, arguments));
}
