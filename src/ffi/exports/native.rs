//! wgpu-native's functions, other than those of encoders.

use crate::ffi::prelude::*;
use crate::shader::Source;

/// Returns the version of wgpu-native whose ABI this header has, a byte for each part: 29.0.1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuGetVersion() -> u32 {
    u32::from_be_bytes([29, 0, 1, 1])
}

/// Sends the process's log to a callback in place of standard error. Null undoes that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSetLogCallback(callback: abi::LogCallback, userdata: *mut c_void) {
    free_standing("wgpuSetLogCallback", || {
        api::set_log_handler(callbacks::process_log(callback, userdata));
        Ok(())
    })
}

/// Sets the least severe level that is logged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSetLogLevel(level: Raw<abi::LogLevel>) {
    free_standing("wgpuSetLogLevel", || {
        log::LevelFilter::iter().nth(read::value(level)? as usize).into_iter().for_each(api::set_log_level);
        Ok(())
    })
}

/// Counts the references that the program holds to each kind of object, of this instance or any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuGenerateReport(instance: abi::Instance, report: *mut abi::GlobalReport) {
    query(instance, "wgpuGenerateReport", |_| write::target(report).map(|out| *out = census::report()))
}

/// Returns the number of adapters. Unless `adapters` is null, it gets that many, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceEnumerateAdapters(
    instance: abi::Instance,
    options: Nullable<*const abi::InstanceEnumerateAdapterOptions>,
    adapters: *mut abi::Adapter,
) -> usize {
    query(instance, "wgpuInstanceEnumerateAdapters", |instance| {
        let options = options.as_ref().copied().unwrap_or_default();
        read::no_chain(options.next_in_chain.cast_mut())?;
        let found = api::Adapter::enumerate(&instance, options.backends)?;
        let count = found.len();
        if !adapters.is_null() {
            found.into_iter().enumerate().for_each(|(index, adapter)| adapters.add(index).write(give(adapter)));
        }
        Ok(count)
    })
}

/// Submits as `wgpuQueueSubmit` does, and returns the number by which `wgpuDevicePoll` can wait for that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueSubmitForIndex(
    queue: abi::Queue,
    command_count: usize,
    commands: *const abi::CommandBuffer,
) -> abi::SubmissionIndex {
    act(queue, "wgpuQueueSubmitForIndex", |queue| requests::submit(&queue, command_count, commands))
}

/// Returns the nanoseconds in one unit of a resolved timestamp, which is always 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueGetTimestampPeriod(queue: abi::Queue) -> f32 {
    query(queue, "wgpuQueueGetTimestampPeriod", |_| Ok(1.0))
}

/// Runs the callbacks that are ready and whose mode allows it, and tells whether the queue is idle. With `wait`, it
/// first waits for the given submission, or for all so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDevicePoll(
    device: abi::Device,
    wait: abi::Bool,
    submission_index: Nullable<*const abi::SubmissionIndex>,
) -> abi::Bool {
    act(device, "wgpuDevicePoll", |device| {
        let serial = (wait != 0).then(|| submission_index.as_ref().copied().unwrap_or(u64::MAX));
        Ok(device.context().poll(serial).into())
    })
}

/// Creates a shader module from SPIR-V, which the caller must release. The code is checked like any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateShaderModuleSpirV(
    device: abi::Device,
    descriptor: *const abi::ShaderModuleDescriptorSpirV,
) -> abi::ShaderModule {
    let call = "wgpuDeviceCreateShaderModuleSpirV";
    requests::create_module(device, call, descriptor, |device, label, desc| {
        let source = Source::SpirV(read::slice(desc.source, desc.source_size as usize, "source")?);
        requests::compile(&device, call, label, source, None, Checks::empty())
    })
}

/// Creates a shader module with only these run-time checks, which the caller must release. Without them, a shader
/// that indexes out of bounds or never ends has undefined behaviour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateShaderModuleTrusted(
    device: abi::Device,
    descriptor: *const abi::ShaderModuleDescriptor,
    runtime_checks: abi::ShaderRuntimeChecks,
) -> abi::ShaderModule {
    let mut trusted = Checks::empty();
    trusted.set(Checks::BOUNDS, !runtime_checks.contains(abi::ShaderRuntimeChecks::BOUNDS_CHECKS));
    trusted.set(Checks::FINITE_LOOPS, !runtime_checks.contains(abi::ShaderRuntimeChecks::FORCE_LOOP_BOUNDING));
    requests::shader_module(device, "wgpuDeviceCreateShaderModuleTrusted", descriptor, trusted)
}

/// Asks an attached frame debugger to start a capture, and tells whether there is one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceStartGraphicsDebuggerCapture(device: abi::Device) -> abi::Bool {
    query(device, "wgpuDeviceStartGraphicsDebuggerCapture", |device| {
        Ok(device.context().gpu.device.start_capture().into())
    })
}

/// Ends a frame debugger's capture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceStopGraphicsDebuggerCapture(device: abi::Device) {
    query(device, "wgpuDeviceStopGraphicsDebuggerCapture", |device| {
        device.context().gpu.device.stop_capture();
        Ok(())
    })
}

/// Lends the `MTLDevice`, or returns null on another backend.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceGetNativeMetalDevice(device: abi::Device) -> *mut c_void {
    query(device, "wgpuDeviceGetNativeMetalDevice", |device| Ok(device.context().gpu.device.metal_device()))
}

/// Lends the `MTLCommandQueue`, or returns null on another backend.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuQueueGetNativeMetalCommandQueue(queue: abi::Queue) -> *mut c_void {
    query(queue, "wgpuQueueGetNativeMetalCommandQueue", |queue| Ok(queue.context().gpu.device.metal_queue()))
}

/// Lends the `MTLTexture` until the texture is destroyed, or returns null on another backend and for a surface's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetNativeMetalTexture(texture: abi::Texture) -> *mut c_void {
    query(texture, "wgpuTextureGetNativeMetalTexture", |texture| Ok(texture.metal_texture()))
}
