//! Dawn's functions that fail on purpose, for bindings that make checks of their own, and for tests.

use crate::ffi::prelude::*;
use crate::model::{Error, ErrorKind};

/// The program's text is quoted, so that it cannot forge a line of the log.
unsafe fn injected(kind: ErrorKind, message: abi::StringView) -> Error {
    Error::new(kind, "program/injected", format_args!("{:?}", read::text(message)))
}

/// Raises an error of type `Validation`, `OutOfMemory` or `Internal` on the device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceInjectError(
    device: abi::Device,
    r#type: Raw<abi::ErrorType>,
    message: abi::StringView,
) {
    act(device, "wgpuDeviceInjectError", |_| Err(injected(read::error_kind(r#type)?, message)))
}

/// Loses the device, with this reason and message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceForceLoss(
    device: abi::Device,
    r#type: Raw<abi::DeviceLostReason>,
    message: abi::StringView,
) {
    act(device, "wgpuDeviceForceLoss", |device| {
        device.context().lose(read::value(r#type)?, read::text(message).into_owned());
        Ok(())
    })
}

/// Makes the encoder invalid, with this message as its error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderInjectValidationError(
    command_encoder: abi::CommandEncoder,
    message: abi::StringView,
) {
    encode(command_encoder, "wgpuCommandEncoderInjectValidationError", |_, _| {
        Err(injected(ErrorKind::Validation, message))
    })
}

/// Creates an invalid buffer without raising an error. It can be mapped at creation; if that fails, this returns null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateErrorBuffer(
    device: abi::Device,
    descriptor: *const abi::BufferDescriptor,
) -> abi::Buffer {
    let call = "wgpuDeviceCreateErrorBuffer";
    act(device, call, |device| {
        let buffer = object::Buffer::invalid(device.context(), &read::label(descriptor), read::buffer(descriptor).0);
        Ok(requests::give_buffer(buffer, call, descriptor))
    })
}

/// Creates an invalid compute pipeline without raising an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateErrorComputePipeline(
    device: abi::Device,
    label: abi::StringView,
) -> abi::ComputePipeline {
    act(device, "wgpuDeviceCreateErrorComputePipeline", |device| {
        Ok(give(object::ComputePipeline::invalid(device.context(), &read::text(label))))
    })
}

/// Creates an invalid external texture without raising an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateErrorExternalTexture(device: abi::Device) -> abi::ExternalTexture {
    act(device, "wgpuDeviceCreateErrorExternalTexture", |device| {
        Ok(give(object::ExternalTexture::invalid(device.context(), "")))
    })
}

/// Creates an invalid render pipeline without raising an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateErrorRenderPipeline(
    device: abi::Device,
    label: abi::StringView,
) -> abi::RenderPipeline {
    act(device, "wgpuDeviceCreateErrorRenderPipeline", |device| {
        Ok(give(object::RenderPipeline::invalid(device.context(), &read::text(label))))
    })
}

/// Creates an invalid shader module whose compilation info has this message, and raises it as a validation error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateErrorShaderModule(
    device: abi::Device,
    descriptor: *const abi::ShaderModuleDescriptor,
    error_message: abi::StringView,
) -> abi::ShaderModule {
    let call = "wgpuDeviceCreateErrorShaderModule";
    requests::create_module(device, call, descriptor, |device, label, _| {
        device.context().report(injected(ErrorKind::Validation, error_message).within(call));
        Ok(object::ShaderModule::failed(device.context(), label, Some(read::text(error_message).into_owned())))
    })
}

/// Creates an invalid texture without raising an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateErrorTexture(
    device: abi::Device,
    descriptor: *const abi::TextureDescriptor,
) -> abi::Texture {
    act(device, "wgpuDeviceCreateErrorTexture", |device| {
        Ok(give(object::Texture::invalid(device.context(), &read::label(descriptor), read::texture(descriptor).0)))
    })
}

/// Creates an invalid view without raising an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureCreateErrorView(
    texture: abi::Texture,
    descriptor: Nullable<*const abi::TextureViewDescriptor>,
) -> abi::TextureView {
    act(texture, "wgpuTextureCreateErrorView", |texture| {
        Ok(give(object::TextureView::invalid(texture.context(), &read::label(descriptor))))
    })
}
