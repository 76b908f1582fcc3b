//! The functions of `WGPUDevice`.

use crate::ffi::prelude::*;

/// Creates a bind group, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateBindGroup(
    device: abi::Device,
    descriptor: *const abi::BindGroupDescriptor,
) -> abi::BindGroup {
    create(device, "wgpuDeviceCreateBindGroup", descriptor, |device, label, desc| {
        let (layout, mut views) = (required(desc.layout, "layout")?, Vec::new());
        object::BindGroup::create(device.context(), label, &layout, read::group_entries(desc, &mut views)?)
    })
}

/// Creates a bind group layout, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateBindGroupLayout(
    device: abi::Device,
    descriptor: *const abi::BindGroupLayoutDescriptor,
) -> abi::BindGroupLayout {
    create(device, "wgpuDeviceCreateBindGroupLayout", descriptor, |device, label, desc| {
        object::BindGroupLayout::create(device.context(), label, read::group_layout(desc)?)
    })
}

/// Creates a buffer of zeros, which the caller must release. Returns null if it cannot be mapped at creation as asked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateBuffer(
    device: abi::Device,
    descriptor: *const abi::BufferDescriptor,
) -> Nullable<abi::Buffer> {
    let call = "wgpuDeviceCreateBuffer";
    act_unheld(device, call, |device| requests::buffer(&device, call, descriptor))
}

/// Creates a command encoder, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateCommandEncoder(
    device: abi::Device,
    descriptor: Nullable<*const abi::CommandEncoderDescriptor>,
) -> abi::CommandEncoder {
    create(device, "wgpuDeviceCreateCommandEncoder", descriptor, |device, label, desc| {
        read::no_chain(desc.next_in_chain).map(|()| command::CommandEncoder::create(device.context(), label))
    })
}

/// Compiles a compute pipeline, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateComputePipeline(
    device: abi::Device,
    descriptor: *const abi::ComputePipelineDescriptor,
) -> abi::ComputePipeline {
    create(device, "wgpuDeviceCreateComputePipeline", descriptor, |device, label, desc| {
        object::ComputePipeline::create(device.context(), label, read::compute_pipeline(desc)?)
    })
}

/// Compiles a compute pipeline in the background. A failure goes to the callback, and not to the error scopes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateComputePipelineAsync(
    device: abi::Device,
    descriptor: *const abi::ComputePipelineDescriptor,
    callback_info: abi::CreateComputePipelineAsyncCallbackInfo,
) -> abi::Future {
    let call = "wgpuDeviceCreateComputePipelineAsync";
    act(device, call, |device| {
        let (callback, label) = (callbacks::compute_pipeline(callback_info)?, read::label(descriptor).into_owned());
        let desc = read::descriptor(descriptor).and_then(|desc| read::compute_pipeline(&desc));
        Ok(abi::Future { id: object::ComputePipeline::create_async(device.context(), call, label, desc, callback) })
    })
}

/// Creates a pipeline layout, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreatePipelineLayout(
    device: abi::Device,
    descriptor: *const abi::PipelineLayoutDescriptor,
) -> abi::PipelineLayout {
    create(device, "wgpuDeviceCreatePipelineLayout", descriptor, |device, label, desc| {
        object::PipelineLayout::create(device.context(), label, &read::pipeline_layout(desc)?)
    })
}

/// Creates a query set, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateQuerySet(
    device: abi::Device,
    descriptor: *const abi::QuerySetDescriptor,
) -> abi::QuerySet {
    let call = "wgpuDeviceCreateQuerySet";
    act(device, call, |device| {
        let (context, label, (desc, sound)) = (device.context(), read::label(descriptor), read::query_set(descriptor));
        let make = || sound.and_then(|()| object::QuerySet::create(context, &label, desc));
        Ok(give(made(context, call, &label, make, || object::QuerySet::invalid(context, &label, desc))))
    })
}

/// Creates a render bundle encoder, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateRenderBundleEncoder(
    device: abi::Device,
    descriptor: *const abi::RenderBundleEncoderDescriptor,
) -> abi::RenderBundleEncoder {
    create(device, "wgpuDeviceCreateRenderBundleEncoder", descriptor, |device, label, desc| {
        command::RenderBundleEncoder::create(device.context(), label, &read::bundle_encoder(desc)?)
    })
}

/// Compiles a render pipeline, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateRenderPipeline(
    device: abi::Device,
    descriptor: *const abi::RenderPipelineDescriptor,
) -> abi::RenderPipeline {
    create(device, "wgpuDeviceCreateRenderPipeline", descriptor, |device, label, desc| {
        object::RenderPipeline::create(device.context(), label, read::render_pipeline(desc)?)
    })
}

/// Compiles a render pipeline in the background. A failure goes to the callback, and not to the error scopes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateRenderPipelineAsync(
    device: abi::Device,
    descriptor: *const abi::RenderPipelineDescriptor,
    callback_info: abi::CreateRenderPipelineAsyncCallbackInfo,
) -> abi::Future {
    let call = "wgpuDeviceCreateRenderPipelineAsync";
    act(device, call, |device| {
        let (callback, label) = (callbacks::render_pipeline(callback_info)?, read::label(descriptor).into_owned());
        let desc = read::descriptor(descriptor).and_then(|desc| read::render_pipeline(&desc));
        Ok(abi::Future { id: object::RenderPipeline::create_async(device.context(), call, label, desc, callback) })
    })
}

/// Creates a sampler, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateSampler(
    device: abi::Device,
    descriptor: Nullable<*const abi::SamplerDescriptor>,
) -> abi::Sampler {
    create(device, "wgpuDeviceCreateSampler", descriptor, |device, label, desc| {
        object::Sampler::create(device.context(), label, read::sampler(desc)?)
    })
}

/// Parses and checks shader code, and returns a module that the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateShaderModule(
    device: abi::Device,
    descriptor: *const abi::ShaderModuleDescriptor,
) -> abi::ShaderModule {
    requests::shader_module(device, "wgpuDeviceCreateShaderModule", descriptor, Checks::empty())
}

/// Creates a texture of zeros, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceCreateTexture(
    device: abi::Device,
    descriptor: *const abi::TextureDescriptor,
) -> abi::Texture {
    let call = "wgpuDeviceCreateTexture";
    act_unheld(device, call, |device| {
        let (context, label, (desc, sound)) = (device.context(), read::label(descriptor), read::texture(descriptor));
        let make = || sound.and_then(|()| object::Texture::create(context, &label, desc.clone()));
        Ok(give(made(context, call, &label, make, || object::Texture::invalid(context, &label, desc.clone()))))
    })
}

/// Loses the device on purpose and unmaps its buffers. The handle still needs a release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceDestroy(device: abi::Device) {
    act(device, "wgpuDeviceDestroy", |device| {
        device.context().destroy();
        Ok(())
    })
}

/// Describes the device's adapter. Free the result with `wgpuAdapterInfoFreeMembers`. Fails if the chain of
/// `adapterInfo` is invalid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceGetAdapterInfo(
    device: abi::Device,
    adapter_info: *mut abi::AdapterInfo,
) -> abi::Status {
    query(device, "wgpuDeviceGetAdapterInfo", |device| {
        write::adapter_info(adapter_info, &device.context().gpu.device.adapter)
    })
}

/// Lists the features that the device has. Free the list with `wgpuSupportedFeaturesFreeMembers`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceGetFeatures(device: abi::Device, features: *mut abi::SupportedFeatures) {
    query(device, "wgpuDeviceGetFeatures", |device| write::features(features, device.context().info.features))
}

/// Writes the limits that the device enforces. Fails if the chain of `limits` is invalid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceGetLimits(device: abi::Device, limits: *mut abi::Limits) -> abi::Status {
    query(device, "wgpuDeviceGetLimits", |device| write::limits(limits, &device.context().info.limits))
}

/// Returns the future that completes when the device is lost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceGetLostFuture(device: abi::Device) -> abi::Future {
    query(device, "wgpuDeviceGetLostFuture", |device| Ok(abi::Future { id: device.context().lost_future }))
}

/// Returns a new reference to the device's queue, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceGetQueue(device: abi::Device) -> abi::Queue {
    query(device, "wgpuDeviceGetQueue", |device| Ok(give(Arc::clone(&device.queue))))
}

/// Tells whether the device has `feature`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceHasFeature(device: abi::Device, feature: Raw<abi::FeatureName>) -> abi::Bool {
    query(device, "wgpuDeviceHasFeature", |device| {
        Ok(feature.get().is_some_and(|feature| device.context().info.features.has(feature)).into())
    })
}

/// Closes the calling thread's innermost error scope, and passes what it captured to the callback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDevicePopErrorScope(
    device: abi::Device,
    callback_info: abi::PopErrorScopeCallbackInfo,
) -> abi::Future {
    query(device, "wgpuDevicePopErrorScope", |device| requests::pop_error_scope(&device, callback_info))
}

/// Opens a scope that captures the calling thread's errors of one class.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDevicePushErrorScope(device: abi::Device, filter: Raw<abi::ErrorFilter>) {
    act(device, "wgpuDevicePushErrorScope", |device| requests::push_error_scope(&device, filter))
}

/// Names the device in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceSetLabel(device: abi::Device, label: abi::StringView) {
    set_label(device, "wgpuDeviceSetLabel", label)
}

/// Takes one more reference to the device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceAddRef(device: abi::Device) {
    add_ref(device)
}

/// Gives up one reference to the device. Giving up the last one destroys it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuDeviceRelease(device: abi::Device) {
    release(device)
}
