//! The functions of `WGPUSampler`.

use crate::ffi::prelude::*;

/// Names the sampler in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSamplerSetLabel(sampler: abi::Sampler, label: abi::StringView) {
    set_label(sampler, "wgpuSamplerSetLabel", label)
}

/// Takes one more reference to the sampler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSamplerAddRef(sampler: abi::Sampler) {
    add_ref(sampler)
}

/// Gives up one reference to the sampler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSamplerRelease(sampler: abi::Sampler) {
    release(sampler)
}
