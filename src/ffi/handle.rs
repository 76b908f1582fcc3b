//! Handles. One is the pointer inside an `Arc`, and each opaque C type names its Rust type here, once, so that the
//! compiler checks every cast.

use std::ptr::NonNull;
use std::sync::Arc;

use super::census::{self, Counted};
use crate::model::{Ref, Result, invalid};
use crate::{abi, api, command, object};

pub trait Opaque {
    type Object;
    /// Where the references that the program holds are counted, if they are.
    const CENSUS: Option<Counted>;
}

macro_rules! opaque {
    ($($opaque:ident => $object:ty $(| $counted:ident)?,)*) => {$(
        impl Opaque for abi::$opaque {
            type Object = $object;
            const CENSUS: Option<Counted> = [$(Some(Counted::$counted),)? None][0];
        }
    )*};
}

opaque! {
    AdapterImpl => api::Adapter | Adapter,
    BindGroupImpl => object::BindGroup | BindGroup,
    BindGroupLayoutImpl => object::BindGroupLayout | BindGroupLayout,
    BufferImpl => object::Buffer | Buffer,
    CommandBufferImpl => command::CommandBuffer | CommandBuffer,
    CommandEncoderImpl => command::CommandEncoder,
    ComputePassEncoderImpl => command::ComputePassEncoder,
    ComputePipelineImpl => object::ComputePipeline | ComputePipeline,
    DeviceImpl => api::Device | Device,
    ExternalTextureImpl => object::ExternalTexture,
    InstanceImpl => api::Instance,
    PipelineLayoutImpl => object::PipelineLayout | PipelineLayout,
    QuerySetImpl => object::QuerySet | QuerySet,
    QueueImpl => api::Queue | Queue,
    RenderBundleEncoderImpl => command::RenderBundleEncoder,
    RenderBundleImpl => command::RenderBundle | RenderBundle,
    RenderPassEncoderImpl => command::RenderPassEncoder,
    RenderPipelineImpl => object::RenderPipeline | RenderPipeline,
    SamplerImpl => object::Sampler | Sampler,
    ShaderModuleImpl => object::ShaderModule | ShaderModule,
    SurfaceImpl => api::Surface | Surface,
    TextureImpl => object::Texture | Texture,
    TextureViewImpl => object::TextureView | TextureView,
}

/// Gives the caller one reference.
pub fn give<H: Opaque>(object: impl Into<Arc<H::Object>>) -> *mut H {
    let handle = Arc::into_raw(object.into()).cast_mut().cast();
    count(handle, 1);
    handle
}

#[inline]
fn count<H: Opaque>(handle: *mut H, change: isize) {
    H::CENSUS.into_iter().for_each(|kind| census::add(kind, handle.addr(), change));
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
        count(handle, 1);
        Arc::increment_strong_count(handle.cast::<H::Object>());
    }
}

#[inline]
pub unsafe fn release<H: Opaque>(handle: *mut H) {
    if !handle.is_null() {
        count(handle, -1);
        super::guard::free_standing("a release", || {
            Arc::decrement_strong_count(handle.cast::<H::Object>());
            Ok(())
        })
    }
}
