//! Handles. One is the pointer inside an `Arc`, and each opaque C type names its Rust type here, once, so that the
//! compiler checks every cast.

use std::ptr::NonNull;
use std::sync::Arc;

use crate::model::{Ref, Result, invalid};
use crate::{abi, api, command, object};

pub trait Opaque {
    type Object;
}

macro_rules! opaque {
    ($($opaque:ident => $object:ty,)*) => {$(
        impl Opaque for abi::$opaque {
            type Object = $object;
        }
    )*};
}

opaque! {
    AdapterImpl => api::Adapter,
    BindGroupImpl => object::BindGroup,
    BindGroupLayoutImpl => object::BindGroupLayout,
    BufferImpl => object::Buffer,
    CommandBufferImpl => command::CommandBuffer,
    CommandEncoderImpl => command::CommandEncoder,
    ComputePassEncoderImpl => command::ComputePassEncoder,
    ComputePipelineImpl => object::ComputePipeline,
    DeviceImpl => api::Device,
    InstanceImpl => api::Instance,
    PipelineLayoutImpl => object::PipelineLayout,
    QuerySetImpl => object::QuerySet,
    QueueImpl => api::Queue,
    RenderBundleEncoderImpl => command::RenderBundleEncoder,
    RenderBundleImpl => command::RenderBundle,
    RenderPassEncoderImpl => command::RenderPassEncoder,
    RenderPipelineImpl => object::RenderPipeline,
    SamplerImpl => object::Sampler,
    ShaderModuleImpl => object::ShaderModule,
    SurfaceImpl => api::Surface,
    TextureImpl => object::Texture,
    TextureViewImpl => object::TextureView,
}

/// Gives the caller one reference.
pub fn give<H: Opaque>(object: impl Into<Arc<H::Object>>) -> *mut H {
    Arc::into_raw(object.into()).cast_mut().cast()
}

#[inline(always)]
pub unsafe fn optional<'a, H: Opaque>(handle: *mut H) -> Option<Ref<'a, H::Object>> {
    NonNull::new(handle).map(|pointer| Ref::from_raw(pointer.cast()))
}

#[inline(always)]
pub unsafe fn required<'a, H: Opaque>(handle: *mut H, name: &'static str) -> Result<Ref<'a, H::Object>> {
    optional(handle).ok_or_else(|| null(name))
}

#[cold]
pub fn null(name: &str) -> crate::model::Error {
    invalid!("argument/null", "{name} is null.")
}

#[inline]
pub unsafe fn add_ref<H: Opaque>(handle: *mut H) {
    if !handle.is_null() {
        Arc::increment_strong_count(handle.cast::<H::Object>());
    }
}

#[inline]
pub unsafe fn release<H: Opaque>(handle: *mut H) {
    if !handle.is_null() {
        super::guard::free_standing("a release", || {
            Arc::decrement_strong_count(handle.cast::<H::Object>());
            Ok(())
        })
    }
}
