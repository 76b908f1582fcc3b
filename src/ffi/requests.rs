//! The calls that take more than a line or two to get from C's form to ours.

use std::sync::Arc;
use std::time::Duration;

use super::callbacks::{self, DeviceCell};
use super::guard::{act, create, holding, log, made, query};
use super::handle::{give, required};
use super::{read, write};
use crate::abi::{self, DeviceLostReason, Raw, RequestAdapterStatus, WaitStatus};
use crate::api::{Adapter, Device, Instance, Queue, Surface};
use crate::model::{Checks, ErrorKind, Labelled, Ref, Result, contained, invalid};
use crate::object::{Buffer, Invalid, Object, Pipeline, PipelineKind, ShaderModule};
use crate::shader::Source;

pub unsafe fn adapter(
    instance: &Instance,
    options: *const abi::RequestAdapterOptions,
    info: abi::RequestAdapterCallbackInfo,
) -> Result<abi::Future> {
    let options = read::adapter_options(options);
    let failure = if options.is_ok() { RequestAdapterStatus::Unavailable } else { RequestAdapterStatus::Error };
    let callback = callbacks::adapter(info, failure)?;
    let adapter = options.and_then(|options| contained(|| Adapter::request(instance, &options)));
    Ok(abi::Future { id: instance.0.events.ready(callback, adapter) })
}

pub unsafe fn device(
    adapter: Arc<Adapter>,
    descriptor: *const abi::DeviceDescriptor,
    info: abi::RequestDeviceCallbackInfo,
) -> Result<abi::Future> {
    let (callback, events) = (callbacks::device(info)?, Arc::clone(&adapter.instance.events));
    open_device(adapter, descriptor, |device| Ok(abi::Future { id: events.ready(callback, device) }))
}

/// Hands a new device, or the reason why there is none, to `deliver`.
pub unsafe fn open_device<T>(
    adapter: Arc<Adapter>,
    descriptor: *const abi::DeviceDescriptor,
    deliver: impl FnOnce(Result<Arc<Device>>) -> Result<T>,
) -> Result<T> {
    let (desc, cell, events) =
        (read::descriptor(descriptor)?, DeviceCell::default(), Arc::clone(&adapter.instance.events));
    let mut on_lost = None;
    let device = callbacks::device_lost(desc.device_lost_callback_info, cell.clone()).and_then(|callback| {
        on_lost = Some(callback);
        let on_error = callbacks::uncaptured_error(desc.uncaptured_error_callback_info, cell.clone());
        let device = Arc::new(contained(|| adapter.request_device(read::device(&desc)?, &mut on_lost, on_error))?);
        cell.0.get_or_init(|| Arc::downgrade(&device));
        Ok(device)
    });
    let failure = device.as_ref().err().map(ToString::to_string);
    let delivered = deliver(device);
    // The lost callback runs exactly once, even for a device that never was, so it can free its user data.
    if let (Some(on_lost), Some(message)) = (on_lost, failure) {
        events.ready(on_lost, (DeviceLostReason::FailedCreation, message));
    }
    delivered
}

pub unsafe fn wait_any(
    instance: &Instance,
    count: usize,
    futures: *mut abi::FutureWaitInfo,
    timeout_ns: u64,
) -> Result<WaitStatus> {
    let ids: smallvec::SmallVec<[_; 8]> =
        read::slice(futures, count, "futures")?.iter().map(|info| info.future.id).collect();
    let complete = instance.wait_any(&ids, Duration::from_nanos(timeout_ns))?;
    for (index, &complete) in complete.iter().enumerate() {
        (*futures.add(index)).completed = complete.into();
    }
    Ok(if complete.is_empty() || complete.contains(&true) { WaitStatus::Success } else { WaitStatus::TimedOut })
}

/// Failing to map at creation is a synchronous error, which returns null and comes before any error of the device's.
pub unsafe fn buffer(
    device: &Device,
    call: &'static str,
    descriptor: *const abi::BufferDescriptor,
) -> Result<abi::Buffer> {
    let (context, label, (desc, sound)) = (device.context(), read::label(descriptor), read::buffer(descriptor));
    let (buffer, error) = match context.alive().and(sound).and_then(|()| Buffer::create(context, &label, desc)) {
        Ok(buffer) => (buffer, None),
        Err(error) => (Buffer::invalid(context, &label, desc), Some(error)),
    };
    let handle = give_buffer(buffer, call, descriptor);
    if let Some(error) = error.filter(|_| !handle.is_null()) {
        context.report(error.within(Labelled(call, &label)));
    }
    Ok(handle)
}

/// Maps the buffer if its descriptor asks for that. Returns null if it cannot be.
pub unsafe fn give_buffer(
    mut buffer: Buffer,
    call: &'static str,
    descriptor: *const abi::BufferDescriptor,
) -> abi::Buffer {
    if descriptor.as_ref().is_some_and(|desc| desc.mapped_at_creation != 0)
        && let Err(error) = buffer.map_at_creation()
    {
        log(call, error);
        return std::ptr::null_mut();
    }
    give(buffer)
}

/// `trusted` are the checks that the module does without.
pub unsafe fn shader_module(
    device: abi::Device,
    call: &'static str,
    descriptor: *const abi::ShaderModuleDescriptor,
    trusted: Checks,
) -> abi::ShaderModule {
    let mut hints = Vec::new();
    let handle = create_module(device, call, descriptor, |device, label, desc| {
        let spirv =
            device.context().info.lenient || device.adapter.instance.has(abi::InstanceFeatureName::ShaderSourceSPIRV);
        let chain = read::shader_chain(desc)?;
        hints = read::hints(chain)?;
        read::shader_source(chain, spirv, |source, map| compile(&device, call, label, source, map, trusted))?
    });
    if !hints.is_empty() {
        query(handle, call, |module: Ref<ShaderModule>| {
            module.to_arc().follow_hints(hints);
            Ok(())
        })
    }
    handle
}

/// Unlike other objects, a module runs callbacks while it is made: for its warnings, and for its error.
pub unsafe fn create_module<'a, D: read::Descriptor>(
    device: abi::Device,
    call: &'static str,
    descriptor: *const D,
    make: impl FnOnce(Ref<'a, Device>, &str, &D) -> Result<ShaderModule>,
) -> abi::ShaderModule {
    holding(device, || create(device, call, descriptor, make))
}

pub fn compile(
    device: &Device,
    call: &'static str,
    label: &str,
    source: Source,
    map: Option<&str>,
    trusted: Checks,
) -> Result<ShaderModule> {
    let module = ShaderModule::compile(device.context(), label, source, map, trusted)?;
    if let Some(error) = module.error() {
        device.context().report(error.within(Labelled(call, label)));
    }
    Ok(module)
}

pub fn group_layout<K: PipelineKind>(pipeline: &Pipeline<K>, call: &'static str, index: u32) -> abi::BindGroupLayout
where
    Pipeline<K>: Send + Sync,
{
    let context = pipeline.context();
    give(made(context, call, "", || pipeline.bind_group_layout(index), || Invalid::invalid(context, "")))
}

pub unsafe fn submit(queue: &Queue, count: usize, commands: *const abi::CommandBuffer) -> Result<u64> {
    queue.submit(read::slice(commands, count, "commands")?.iter().map(|&buffer| required(buffer, "a command buffer")))
}

/// An encoder ends even if the descriptor of what it makes is unsound.
pub unsafe fn finish<T: Invalid>(
    encoder: &impl Object,
    call: &'static str,
    label: &str,
    chain: *mut abi::ChainedStruct,
    finish: impl FnOnce() -> Result<T>,
) -> T {
    let context = encoder.context();
    made(
        context,
        call,
        label,
        || finish().and_then(|made| read::no_chain(chain).map(|()| made)),
        || T::invalid(context, label),
    )
}

/// A scope with an unknown filter catches nothing, but is pushed, so that the matching pop still finds it.
pub fn push_error_scope(device: &Device, filter: Raw<abi::ErrorFilter>) -> Result {
    let filter = read::value(filter).map(|filter| match filter {
        abi::ErrorFilter::Validation => ErrorKind::Validation,
        abi::ErrorFilter::OutOfMemory => ErrorKind::OutOfMemory,
        abi::ErrorFilter::Internal => ErrorKind::Internal,
    });
    device.context().scopes.push(filter.as_ref().ok().copied());
    filter.map(drop)
}

pub unsafe fn pop_error_scope(device: &Device, info: abi::PopErrorScopeCallbackInfo) -> Result<abi::Future> {
    let (context, callback) = (device.context(), callbacks::error_scope(info)?);
    let caught =
        context.scopes.pop().ok_or_else(|| invalid!("error-scope/empty", "this thread has no error scope to pop."));
    Ok(abi::Future { id: context.events.ready(callback, if context.is_lost() { Ok(None) } else { caught }) })
}

pub unsafe fn configure(surface: &Surface, call: &'static str, pointer: *const abi::SurfaceConfiguration) -> Result {
    surface.unconfigure();
    let config = read::pointee(pointer, "config")?;
    required(config.device, "config.device")?;
    act(config.device, call, |device| {
        let present_mode = read::value_or(config.present_mode, abi::PresentMode::Fifo)?;
        surface.configure(&device, read::surface_texture(config)?, read::value(config.alpha_mode)?, present_mode)
    });
    Ok(())
}

pub unsafe fn current_texture(surface: &Surface, pointer: *mut abi::SurfaceTexture) -> Result {
    let out = write::target(pointer)?;
    (out.texture, out.status) = (std::ptr::null_mut(), abi::SurfaceGetCurrentTextureStatus::Error.into());
    // Its chain is not read, for the reason given at `read::no_chain`.
    let (status, texture) = surface.current_texture()?;
    (out.texture, out.status) = (texture.map_or(std::ptr::null_mut(), give), status.into());
    Ok(())
}
