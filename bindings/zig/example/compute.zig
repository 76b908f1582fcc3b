//! Counts primes on the GPU by trial division, and checks the count with a sieve.

const std = @import("std");
const c = @import("webgpu");

const limit = 200_000;
const workgroup_size = 64;
const shader =
    \\override limit: u32;
    \\override workgroup_size: u32;
    \\@group(0) @binding(0) var<storage, read_write> primes: atomic<u32>;
    \\
    \\@compute @workgroup_size(workgroup_size)
    \\fn main(@builtin(global_invocation_id) id: vec3u) {
    \\    let n = id.x;
    \\    if n < 2 || n >= limit { return; }
    \\    for (var divisor = 2u; divisor * divisor <= n; divisor++) {
    \\        if n % divisor == 0 { return; }
    \\    }
    \\    atomicAdd(&primes, 1);
    \\}
;

const Userdata = ?*anyopaque;

fn view(text: []const u8) c.WGPUStringView {
    return .{ .data = text.ptr, .length = text.len };
}

fn check(succeeded: bool, message: c.WGPUStringView) void {
    if (!succeeded) std.process.fatal("{s}", .{message.data[0..message.length]});
}

/// The callback of a request, which stores the handle that it is given in its first userdata.
fn Keeper(comptime Handle: type, comptime success: c_uint) type {
    return struct {
        fn keep(status: c_uint, handle: Handle, why: c.WGPUStringView, out: Userdata, _: Userdata) callconv(.c) void {
            check(status == success, why);
            @as(*Handle, @ptrCast(@alignCast(out))).* = handle;
        }
    };
}

fn onMap(status: c.WGPUMapAsyncStatus, message: c.WGPUStringView, _: Userdata, _: Userdata) callconv(.c) void {
    check(status == c.WGPUMapAsyncStatus_Success, message);
}

fn waitFor(instance: c.WGPUInstance, future: c.WGPUFuture) !void {
    var wait: c.WGPUFutureWaitInfo = .{ .future = future };
    if (c.wgpuInstanceWaitAny(instance, 1, &wait, std.math.maxInt(u64)) != c.WGPUWaitStatus_Success) return error.Wait;
}

fn openDevice(instance: c.WGPUInstance) !c.WGPUDevice {
    var adapter: c.WGPUAdapter = null;
    try waitFor(instance, c.wgpuInstanceRequestAdapter(instance, null, .{
        .mode = c.WGPUCallbackMode_WaitAnyOnly,
        .callback = Keeper(c.WGPUAdapter, c.WGPURequestAdapterStatus_Success).keep,
        .userdata1 = @ptrCast(&adapter),
    }));
    defer c.wgpuAdapterRelease(adapter);

    var device: c.WGPUDevice = null;
    try waitFor(instance, c.wgpuAdapterRequestDevice(adapter, null, .{
        .mode = c.WGPUCallbackMode_WaitAnyOnly,
        .callback = Keeper(c.WGPUDevice, c.WGPURequestDeviceStatus_Success).keep,
        .userdata1 = @ptrCast(&device),
    }));
    return device;
}

fn createPipeline(device: c.WGPUDevice) c.WGPUComputePipeline {
    var source = c.WGPU_SHADER_SOURCE_WGSL_INIT;
    source.code = view(shader);
    const module = c.wgpuDeviceCreateShaderModule(device, &.{ .nextInChain = &source.chain });
    defer c.wgpuShaderModuleRelease(module);

    const constants = [_]c.WGPUConstantEntry{
        .{ .key = view("limit"), .value = limit },
        .{ .key = view("workgroup_size"), .value = workgroup_size },
    };
    var descriptor = c.WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.compute.module = module;
    descriptor.compute.constantCount = constants.len;
    descriptor.compute.constants = &constants;
    return c.wgpuDeviceCreateComputePipeline(device, &descriptor);
}

/// Records the work that leaves the count in `readable`.
fn record(device: c.WGPUDevice, readable: c.WGPUBuffer) c.WGPUCommandBuffer {
    const pipeline = createPipeline(device);
    defer c.wgpuComputePipelineRelease(pipeline);
    const usage = c.WGPUBufferUsage_Storage | c.WGPUBufferUsage_CopySrc;
    const counter = c.wgpuDeviceCreateBuffer(device, &.{ .usage = usage, .size = 4 });
    defer c.wgpuBufferRelease(counter);
    const layout = c.wgpuComputePipelineGetBindGroupLayout(pipeline, 0);
    defer c.wgpuBindGroupLayoutRelease(layout);
    var entry = c.WGPU_BIND_GROUP_ENTRY_INIT;
    entry.buffer = counter;
    const group = c.wgpuDeviceCreateBindGroup(device, &.{ .layout = layout, .entryCount = 1, .entries = &entry });
    defer c.wgpuBindGroupRelease(group);

    const encoder = c.wgpuDeviceCreateCommandEncoder(device, null);
    defer c.wgpuCommandEncoderRelease(encoder);
    const pass = c.wgpuCommandEncoderBeginComputePass(encoder, null);
    defer c.wgpuComputePassEncoderRelease(pass);
    c.wgpuComputePassEncoderSetPipeline(pass, pipeline);
    c.wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, null);
    c.wgpuComputePassEncoderDispatchWorkgroups(pass, (limit + workgroup_size - 1) / workgroup_size, 1, 1);
    c.wgpuComputePassEncoderEnd(pass);
    c.wgpuCommandEncoderCopyBufferToBuffer(encoder, counter, 0, readable, 0, 4);
    return c.wgpuCommandEncoderFinish(encoder, null);
}

fn countOnGpu() !u32 {
    const blocking: c.WGPUInstanceFeatureName = c.WGPUInstanceFeatureName_TimedWaitAny;
    const instance = c.wgpuCreateInstance(&.{ .requiredFeatureCount = 1, .requiredFeatures = &blocking });
    if (instance == null) return error.NoInstance;
    defer c.wgpuInstanceRelease(instance);
    const device = try openDevice(instance);
    defer c.wgpuDeviceRelease(device);
    const queue = c.wgpuDeviceGetQueue(device);
    defer c.wgpuQueueRelease(queue);

    const usage = c.WGPUBufferUsage_MapRead | c.WGPUBufferUsage_CopyDst;
    const readable = c.wgpuDeviceCreateBuffer(device, &.{ .usage = usage, .size = 4 });
    defer c.wgpuBufferRelease(readable);
    const commands = record(device, readable);
    defer c.wgpuCommandBufferRelease(commands);
    c.wgpuQueueSubmit(queue, 1, &commands);

    const callback: c.WGPUBufferMapCallbackInfo = .{ .mode = c.WGPUCallbackMode_WaitAnyOnly, .callback = onMap };
    try waitFor(instance, c.wgpuBufferMapAsync(readable, c.WGPUMapMode_Read, 0, 4, callback));
    return @as(*const u32, @ptrCast(@alignCast(c.wgpuBufferGetConstMappedRange(readable, 0, 4)))).*;
}

fn countOnCpu() u32 {
    var composite: [limit]bool = @splat(false);
    var count: u32 = 0;
    for (2..limit) |n| {
        if (composite[n]) continue;
        count += 1;
        var multiple = 2 * n;
        while (multiple < limit) : (multiple += n) composite[multiple] = true;
    }
    return count;
}

pub fn main() !void {
    const count = try countOnGpu();
    const expected = countOnCpu();
    if (count != expected) std.process.fatal("The GPU counted {d} primes, but there are {d}.", .{ count, expected });
    std.debug.print("The GPU counted {d} primes below {d}, and the CPU agrees.\n", .{ count, limit });
}
