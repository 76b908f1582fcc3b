//! An open hal device and its queue, and the making of resources.

use std::ops::Range;
use std::ptr::NonNull;
use std::sync::Arc;
use std::time::Duration;

use hal::{Adapter as _, Device as _, Queue as _};

use super::{Adapter, Any, Backend, BackendKind, Cache, CacheDescriptor, Raw, convert, family, with_backend};
use crate::abi::{CompareFunction, QueryType, TextureFormat};
use crate::model::{Features, QuerySetDescriptor, Result, SamplerDescriptor, TextureDescriptor, ViewShape};

/// DX12 sizes its descriptor heap by this limit, which the adapter reports as unbounded.
pub const MAX_NON_SAMPLER_BINDINGS: u32 = 1_000_000;

pub struct Device {
    // Fields drop in this order, which is the one hal needs.
    pub(super) queue: Any<family::Queue>,
    pub(super) raw: Any<family::Device>,
    pub adapter: Arc<Adapter>,
    pub(super) cache: Option<Cache>,
    #[cfg(not(target_vendor = "apple"))]
    pub(super) spirv: Option<super::vulkan::spirv::Writer>,
}

/// The address of a buffer's memory, which stays mapped for the buffer's life.
#[derive(Clone, Copy)]
pub struct HostMemory {
    pub start: NonNull<u8>,
    pub coherent: bool,
}

// SAFETY: it is an address; those who read or write through it synchronise by the buffer's map state.
unsafe impl Send for HostMemory {}
// SAFETY: as above.
unsafe impl Sync for HostMemory {}

impl Device {
    pub fn open(adapter: &Arc<Adapter>, features: Features, cache: Option<CacheDescriptor>) -> Result<Arc<Self>> {
        let features = adapter.native_features_for(features);
        // Small blocks keep an idle device small; they double as memory is asked for.
        let hints = wgt::MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..256 << 20 };
        let limits =
            wgt::Limits { max_non_sampler_bindings: MAX_NON_SAMPLER_BINDINGS, ..adapter.native.limits.clone() };
        with_backend!(adapter.backend(), |A| {
            // SAFETY: the features and limits are the adapter's own.
            let open = unsafe { A::get(&adapter.raw).open(features, &limits, &hints) }?;
            let wgt::AdapterInfo { name, vendor, device, driver, driver_info, backend, .. } = &adapter.info;
            let identity =
                (name, vendor, device, driver, driver_info, backend, open.device.pipeline_cache_validation_key());
            Ok(Arc::new(Self {
                cache: cache.map(|desc| Cache::new(desc, (identity, features))),
                queue: A::wrap(open.queue),
                raw: A::wrap(open.device),
                adapter: Arc::clone(adapter),
                #[cfg(not(target_vendor = "apple"))]
                spirv: match &adapter.raw {
                    Any::Vulkan(adapter) => Some(super::vulkan::spirv::Writer::new(adapter, features)),
                    _ => None,
                },
            }))
        })
    }

    pub fn backend(&self) -> BackendKind {
        self.raw.backend()
    }

    pub fn native_backend(&self) -> wgt::Backend {
        self.adapter.info.backend
    }

    pub fn raw<A: Backend>(&self) -> &A::Device {
        A::get(&self.raw)
    }

    /// Submitting and presenting need the lock of the runtime's queue.
    pub fn queue<A: Backend>(&self) -> &A::Queue {
        A::get(&self.queue)
    }

    pub fn alignments(&self) -> &hal::Alignments {
        &self.adapter.native.alignments
    }

    /// Whether labels and debug groups reach the native API.
    pub fn wants_labels(&self) -> bool {
        self.adapter.instance.labels
    }

    pub fn label<'a>(&self, label: &'a str) -> Option<&'a str> {
        Some(label).filter(|label| self.wants_labels() && !label.is_empty())
    }

    /// Nanoseconds in one tick of a timestamp.
    pub fn timestamp_period(&self) -> f32 {
        // SAFETY: a query with no preconditions.
        with_backend!(self.backend(), |A| unsafe { self.queue::<A>().get_timestamp_period() })
    }

    /// Asks an attached frame debugger to capture, and tells whether there is one.
    pub fn start_capture(&self) -> bool {
        // SAFETY: a debugger that is already capturing ignores the request.
        with_backend!(self.backend(), |A| unsafe { self.raw::<A>().start_graphics_debugger_capture() })
    }

    pub fn stop_capture(&self) {
        // SAFETY: a debugger that is not capturing ignores the request.
        with_backend!(self.backend(), |A| unsafe { self.raw::<A>().stop_graphics_debugger_capture() })
    }

    pub fn create_fence(self: &Arc<Self>) -> Result<Raw<family::Fence>> {
        // SAFETY: no preconditions.
        with_backend!(self.backend(), |A| Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_fence() }?)))
    }

    pub fn fence_value(&self, fence: &Raw<family::Fence>) -> Result<u64> {
        // SAFETY: the fence is this device's.
        with_backend!(self.backend(), |A| Ok(unsafe { self.raw::<A>().get_fence_value(A::get(fence)) }?))
    }

    /// # Safety
    /// `value` has been submitted.
    pub unsafe fn wait(&self, fence: &Raw<family::Fence>, value: u64, timeout: Option<Duration>) -> Result<bool> {
        // SAFETY: as promised by the caller.
        with_backend!(self.backend(), |A| Ok(unsafe { self.raw::<A>().wait(A::get(fence), value, timeout) }?))
    }

    /// The encoder must be dropped before the device.
    pub fn create_encoder(&self) -> Result<Any<family::CommandEncoder>> {
        with_backend!(self.backend(), |A| {
            let desc = hal::CommandEncoderDescriptor { label: None, queue: self.queue::<A>() };
            // SAFETY: the queue is this device's.
            Ok(A::wrap(unsafe { self.raw::<A>().create_command_encoder(&desc) }?))
        })
    }

    /// `size` is not 0 and within the adapter's limit. A mappable buffer comes with its address.
    pub fn create_buffer(
        self: &Arc<Self>,
        label: &str,
        size: u64,
        usage: wgt::BufferUses,
    ) -> Result<(Raw<family::Buffer>, Option<HostMemory>)> {
        let desc = hal::BufferDescriptor {
            label: self.label(label),
            size,
            usage,
            memory_flags: hal::MemoryFlags::PREFER_COHERENT,
        };
        with_backend!(self.backend(), |A| {
            // SAFETY: the descriptor is valid.
            let raw = Raw::<family::Buffer>::new::<A>(self, unsafe { self.raw::<A>().create_buffer(&desc) }?.0);
            let mappable = usage.intersects(wgt::BufferUses::MAP_READ | wgt::BufferUses::MAP_WRITE);
            // SAFETY: the buffer is mappable, and every backend lets it stay mapped while in use.
            let mapping = mappable.then(|| unsafe { self.raw::<A>().map_buffer(A::get(&raw), 0..size) }).transpose()?;
            Ok((raw, mapping.map(|mapping| HostMemory { start: mapping.ptr, coherent: mapping.is_coherent })))
        })
    }

    /// Makes the host's writes to non-coherent memory visible to the GPU.
    ///
    /// # Safety
    /// The buffer is mapped and contains the range.
    pub unsafe fn flush(&self, buffer: &Raw<family::Buffer>, range: Range<u64>) {
        // SAFETY: as promised by the caller.
        with_backend!(self.backend(), |A| unsafe {
            self.raw::<A>().flush_mapped_ranges(A::get(buffer), [range].into_iter())
        })
    }

    /// Makes the GPU's writes to non-coherent memory visible to the host.
    ///
    /// # Safety
    /// As for [`Self::flush`].
    pub unsafe fn invalidate(&self, buffer: &Raw<family::Buffer>, range: Range<u64>) {
        // SAFETY: as promised by the caller.
        with_backend!(self.backend(), |A| unsafe {
            self.raw::<A>().invalidate_mapped_ranges(A::get(buffer), [range].into_iter())
        })
    }

    /// `desc` is checked; `usage` is what it asks for, and whatever zeroing needs.
    pub fn create_texture(
        self: &Arc<Self>,
        label: &str,
        desc: &TextureDescriptor,
        usage: wgt::TextureUses,
    ) -> Result<Raw<family::Texture>> {
        let desc = hal::TextureDescriptor {
            label: self.label(label),
            size: convert::extent(desc.size),
            mip_level_count: desc.mip_level_count,
            sample_count: desc.sample_count,
            dimension: convert::texture_dimension(desc.dimension),
            format: convert::texture_format(desc.format),
            usage,
            memory_flags: hal::MemoryFlags::empty(),
            texture_binding_view_dimension: None,
            view_formats: convert::other_view_formats(desc),
        };
        #[cfg(not(target_vendor = "apple"))]
        if let (Any::Vulkan(adapter), Any::Vulkan(device)) = (&self.adapter.raw, &self.raw)
            && super::vulkan::cube_images::is_needed(&desc)
        {
            // SAFETY: the descriptor is valid.
            return Ok(Raw::new::<hal::api::Vulkan>(self, unsafe {
                super::vulkan::cube_images::create(adapter, device, &desc)
            }?));
        }
        // SAFETY: the descriptor is valid.
        with_backend!(self.backend(), |A| Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_texture(&desc) }?)))
    }

    /// # Safety
    /// The shape has been checked against the texture, which is this device's.
    pub unsafe fn create_view<A: Backend>(
        self: &Arc<Self>,
        texture: &A::Texture,
        texture_format: TextureFormat,
        shape: &ViewShape,
    ) -> Result<Raw<family::TextureView>> {
        // hal selects an aspect by the range alone, and keeps the texture's format.
        let shape = &ViewShape {
            format: if texture_format.info().is_color() { shape.format } else { texture_format },
            ..*shape
        };
        let desc = hal::TextureViewDescriptor {
            label: None,
            format: convert::texture_format(shape.format),
            dimension: convert::view_dimension(shape.dimension),
            usage: convert::view_uses(shape),
            range: convert::subresources(shape.range, shape.aspects),
            swizzle: convert::swizzle(shape),
        };
        // SAFETY: as promised by the caller.
        Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_texture_view(texture, &desc) }?))
    }

    pub fn create_sampler(self: &Arc<Self>, label: &str, desc: &SamplerDescriptor) -> Result<Raw<family::Sampler>> {
        let anisotropic = self.adapter.native.downlevel.flags.contains(wgt::DownlevelFlags::ANISOTROPIC_FILTERING);
        let desc = hal::SamplerDescriptor {
            label: self.label(label),
            address_modes: desc.address_modes.map(convert::address_mode),
            mag_filter: convert::filter(desc.mag_filter),
            min_filter: convert::filter(desc.min_filter),
            mipmap_filter: convert::mipmap_filter(desc.mipmap_filter),
            lod_clamp: desc.lod_min_clamp..desc.lod_max_clamp,
            compare: (desc.compare != CompareFunction::Undefined).then(|| convert::compare(desc.compare)),
            anisotropy_clamp: if anisotropic { desc.max_anisotropy.min(hal::MAX_ANISOTROPY.into()) } else { 1 },
            border_color: None,
        };
        // SAFETY: the descriptor is valid.
        with_backend!(self.backend(), |A| Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_sampler(&desc) }?)))
    }

    pub fn create_query_set(self: &Arc<Self>, label: &str, desc: &QuerySetDescriptor) -> Result<Raw<family::QuerySet>> {
        let ty = match desc.kind {
            QueryType::Occlusion => wgt::QueryType::Occlusion,
            QueryType::Timestamp => wgt::QueryType::Timestamp,
            // hal has one bit for each statistic, in the order of their values.
            QueryType::PipelineStatistics => {
                wgt::QueryType::PipelineStatistics(wgt::PipelineStatisticsTypes::from_bits_truncate(desc.statistics))
            }
        };
        let desc = wgt::QuerySetDescriptor { label: self.label(label), ty, count: desc.count.max(1) };
        // SAFETY: the descriptor is valid.
        with_backend!(self.backend(), |A| Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_query_set(&desc) }?)))
    }
}
