//! Dawn's functions, other than those that fail on purpose.

use crate::ffi::prelude::*;

/// Opens a device at once, which the caller must release. Returns null, and logs why, if that fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterCreateDevice(
    adapter: abi::Adapter,
    descriptor: Nullable<*const abi::DeviceDescriptor>,
) -> abi::Device {
    query(adapter, "wgpuAdapterCreateDevice", |adapter| {
        requests::open_device(adapter.to_arc(), descriptor, |device| device.map(give))
    })
}

/// Returns a new reference to the adapter's instance, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterGetInstance(adapter: abi::Adapter) -> abi::Instance {
    query(adapter, "wgpuAdapterGetInstance", |adapter| Ok(give(adapter.instance.handle())))
}

/// Returns a new reference to the device's adapter, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceGetAdapter(device: abi::Device) -> abi::Adapter {
    query(device, "wgpuDeviceGetAdapter", |device| Ok(give(Arc::clone(&device.adapter))))
}

/// Sends the device's warnings, such as those about shaders, to a callback in place of the log. Null undoes that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceSetLoggingCallback(device: abi::Device, callback_info: abi::LoggingCallbackInfo) {
    query(device, "wgpuDeviceSetLoggingCallback", |device| {
        read::no_chain(callback_info.next_in_chain)?;
        *device.context().on_log.lock() = callbacks::device_log(callback_info);
        Ok(())
    })
}

/// Submits pending writes, and runs the callbacks that are ready and whose mode allows it. It does not wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceTick(device: abi::Device) {
    act(device, "wgpuDeviceTick", |device| {
        device.context().poll(None);
        Ok(())
    })
}

/// Creates an external texture over one RGBA plane or two YUV planes, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateExternalTexture(
    device: abi::Device,
    external_texture_descriptor: *const abi::ExternalTextureDescriptor,
) -> abi::ExternalTexture {
    create(device, "wgpuDeviceCreateExternalTexture", external_texture_descriptor, |device, label, desc| {
        object::ExternalTexture::create(device.context(), label, read::external_texture(desc)?)
    })
}

/// Bars the external texture from later submissions. Its planes stay as they are, and the handle still needs a release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureDestroy(external_texture: abi::ExternalTexture) {
    act(external_texture, "wgpuExternalTextureDestroy", |texture| texture.destroy())
}

/// Bars the external texture from submissions until it is refreshed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureExpire(external_texture: abi::ExternalTexture) {
    act(external_texture, "wgpuExternalTextureExpire", |texture| texture.expire())
}

/// Makes an external texture that has expired usable again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureRefresh(external_texture: abi::ExternalTexture) {
    act(external_texture, "wgpuExternalTextureRefresh", |texture| texture.refresh())
}

/// Writes to a buffer at this point among the commands. `data` is copied before the call returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderWriteBuffer(
    command_encoder: abi::CommandEncoder,
    buffer: abi::Buffer,
    buffer_offset: u64,
    data: *const c_void,
    size: usize,
) {
    encode(command_encoder, "wgpuCommandEncoderWriteBuffer", |encoder, context| {
        encoder.write_buffer(context, required(buffer, "buffer")?, buffer_offset, read::bytes(data, size)?)
    })
}

/// Writes a timestamp between dispatches. It needs the feature for timestamps inside passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderWriteTimestamp(
    compute_pass_encoder: abi::ComputePassEncoder,
    query_set: abi::QuerySet,
    query_index: u32,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderWriteTimestamp", |pass, context| {
        pass.write_timestamp(context, required(query_set, "querySet")?, query_index)
    })
}

/// Writes a timestamp between draws, to a query that the pass writes only once. It needs the feature for timestamps
/// inside passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderWriteTimestamp(
    render_pass_encoder: abi::RenderPassEncoder,
    query_set: abi::QuerySet,
    query_index: u32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderWriteTimestamp", |pass, context| {
        pass.write_timestamp(context, required(query_set, "querySet")?, query_index)
    })
}
