//! The functions of `WGPUInstance`, and those that need no object.

use crate::ffi::prelude::*;

/// Creates an instance, which the caller must release. Returns null if the descriptor asks for what cannot be had.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCreateInstance(descriptor: Nullable<*const abi::InstanceDescriptor>) -> abi::Instance {
    free_standing("wgpuCreateInstance", || {
        api::start_log();
        api::Instance::new(read::instance(descriptor)?).map(give)
    })
}

/// Lists the features that an instance can have. Free the list with `wgpuSupportedInstanceFeaturesFreeMembers`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuGetInstanceFeatures(features: *mut abi::SupportedInstanceFeatures) {
    free_standing("wgpuGetInstanceFeatures", || {
        let out = write::target(features)?;
        (out.feature_count, out.features) = write::list(api::INSTANCE_FEATURES.iter().copied());
        Ok(())
    })
}

/// Writes the highest limits that an instance can have. Fails if the chain of `limits` is invalid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuGetInstanceLimits(limits: *mut abi::InstanceLimits) -> abi::Status {
    free_standing("wgpuGetInstanceLimits", || {
        let out = write::target(limits)?;
        read::no_chain(out.next_in_chain)?;
        out.timed_wait_any_max_count = api::MAX_TIMED_WAIT_COUNT;
        Ok(abi::Status::Success)
    })
}

/// Tells whether an instance can be created with `feature`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuHasInstanceFeature(feature: Raw<abi::InstanceFeatureName>) -> abi::Bool {
    feature.get().is_some_and(|feature| api::INSTANCE_FEATURES.contains(&feature)).into()
}

/// Finds a function of this API by its full name. Returns null if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuGetProcAddress(proc_name: abi::StringView) -> abi::Proc {
    free_standing("wgpuGetProcAddress", || Ok(crate::ffi::proc_table::lookup(read::text(proc_name).as_bytes())))
}

/// Wraps a window or a layer in a surface, which the caller must release. The window must outlive it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceCreateSurface(
    instance: abi::Instance,
    descriptor: *const abi::SurfaceDescriptor,
) -> abi::Surface {
    let call = "wgpuInstanceCreateSurface";
    query(instance, call, |instance| {
        let source = read::surface(descriptor).inspect_err(|error| log(call, error.clone()));
        Ok(give(api::Surface::new(&instance.0, &read::label(descriptor), source)))
    })
}

/// Lists the WGSL language features on offer. Free the list with `wgpuSupportedWGSLLanguageFeaturesFreeMembers`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceGetWGSLLanguageFeatures(
    instance: abi::Instance,
    features: *mut abi::SupportedWGSLLanguageFeatures,
) {
    query(instance, "wgpuInstanceGetWGSLLanguageFeatures", |_| {
        let out = write::target(features)?;
        (out.feature_count, out.features) = write::list(crate::shader::LANGUAGE_FEATURES.iter().copied());
        Ok(())
    })
}

/// Tells whether shaders can use a WGSL language feature.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceHasWGSLLanguageFeature(
    instance: abi::Instance,
    feature: Raw<abi::WGSLLanguageFeatureName>,
) -> abi::Bool {
    query(instance, "wgpuInstanceHasWGSLLanguageFeature", |_| {
        Ok(feature.get().is_some_and(|feature| crate::shader::LANGUAGE_FEATURES.contains(&feature)).into())
    })
}

/// Runs the callbacks that are ready and whose mode allows it. It does not wait for the GPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceProcessEvents(instance: abi::Instance) {
    query(instance, "wgpuInstanceProcessEvents", |instance| {
        instance.0.events.process();
        Ok(())
    })
}

/// Picks the adapter that best fits `options` and passes it to the callback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceRequestAdapter(
    instance: abi::Instance,
    options: Nullable<*const abi::RequestAdapterOptions>,
    callback_info: abi::RequestAdapterCallbackInfo,
) -> abi::Future {
    query(instance, "wgpuInstanceRequestAdapter", |instance| requests::adapter(&instance, options, callback_info))
}

/// Waits until one of the futures is complete or the time is up, and runs the callbacks of those that are. A timeout of
/// 0 only polls; any other needs the `TimedWaitAny` feature.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceWaitAny(
    instance: abi::Instance,
    future_count: usize,
    futures: Nullable<*mut abi::FutureWaitInfo>,
    timeout_ns: u64,
) -> abi::WaitStatus {
    query(instance, "wgpuInstanceWaitAny", |instance| requests::wait_any(&instance, future_count, futures, timeout_ns))
}

/// Takes one more reference to the instance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceAddRef(instance: abi::Instance) {
    add_ref(instance)
}

/// Gives up one reference to the instance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuInstanceRelease(instance: abi::Instance) {
    release(instance)
}

/// Frees the array that the library wrote into a `WGPUSupportedInstanceFeatures`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSupportedInstanceFeaturesFreeMembers(
    supported_instance_features: abi::SupportedInstanceFeatures,
) {
    write::free_list(supported_instance_features.features, supported_instance_features.feature_count)
}

/// Frees the array that the library wrote into a `WGPUSupportedWGSLLanguageFeatures`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSupportedWGSLLanguageFeaturesFreeMembers(
    supported_wgsl_language_features: abi::SupportedWGSLLanguageFeatures,
) {
    write::free_list(supported_wgsl_language_features.features, supported_wgsl_language_features.feature_count)
}
