//! The making of layouts and bind groups.

use std::convert::Infallible;
use std::num::NonZeroU64;
use std::sync::Arc;

use hal::Device as _;
use smallvec::SmallVec;

use super::{Backend, Device, Raw, convert, family, with_backend};
use crate::model::{GroupShape, Resource, Result};

/// The hal object behind one bind group entry. A buffer's size is given, and a view comes with the use it is bound for.
pub type RawResource<'a> = Resource<
    &'a Raw<family::Buffer>,
    &'a Raw<family::Sampler>,
    (&'a Raw<family::TextureView>, wgt::TextureUses),
    Infallible,
>;

impl Device {
    pub fn create_group_layout(self: &Arc<Self>, shape: &GroupShape) -> Result<Raw<family::BindGroupLayout>> {
        let entries: Vec<_> = shape.native_entries().map(|entry| convert::layout_entry(&entry)).collect();
        let desc = hal::BindGroupLayoutDescriptor {
            label: None,
            flags: hal::BindGroupLayoutFlags::empty(),
            entries: &entries,
        };
        // SAFETY: the entries are checked, and sorted by binding.
        with_backend!(self.backend(), |A| Ok(Raw::new::<A>(self, unsafe {
            self.raw::<A>().create_bind_group_layout(&desc)
        }?)))
    }

    /// The group layouts must outlive the result.
    pub fn create_pipeline_layout<'a>(
        self: &Arc<Self>,
        groups: impl Iterator<Item = Option<&'a Raw<family::BindGroupLayout>>>,
        immediate_size: u32,
    ) -> Result<Raw<family::PipelineLayout>> {
        let immediate_size = immediate_size + self.adapter.workarounds.reserved_immediates;
        with_backend!(self.backend(), |A| {
            let groups: SmallVec<[_; 8]> = groups.map(|group| group.map(|group| A::get(group))).collect();
            // DX12 has no built-in first vertex, first instance or workgroup count; the other backends ignore the flags.
            let flags = hal::PipelineLayoutFlags::all();
            let desc =
                hal::PipelineLayoutDescriptor { label: None, flags, bind_group_layouts: &groups, immediate_size };
            // SAFETY: the descriptor is checked.
            Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_pipeline_layout(&desc) }?))
        })
    }

    /// # Safety
    /// The entries have been checked against the layout and are in its order. The layout outlives the result.
    pub unsafe fn create_bind_group(
        self: &Arc<Self>,
        label: &str,
        layout: &Raw<family::BindGroupLayout>,
        resources: &[(u32, RawResource)],
    ) -> Result<Raw<family::BindGroup>> {
        // SAFETY: as promised by the caller.
        with_backend!(self.backend(), |A| unsafe { self.bind_group::<A>(label, layout, resources) })
    }

    unsafe fn bind_group<A: Backend>(
        self: &Arc<Self>,
        label: &str,
        layout: &Raw<family::BindGroupLayout>,
        resources: &[(u32, RawResource)],
    ) -> Result<Raw<family::BindGroup>> {
        fn add<T>(list: &mut SmallVec<[T; 8]>, item: T) -> u32 {
            list.push(item);
            list.len() as u32 - 1
        }
        let (mut buffers, mut samplers, mut textures, mut entries) = Default::default();
        for &(binding, resource) in resources {
            let resource_index = match resource {
                Resource::Buffer { buffer, offset, size } => {
                    let size = size.and_then(NonZeroU64::new).expect("a checked binding has a size");
                    add(&mut buffers, hal::BufferBinding::new_unchecked(A::get(buffer), offset, size))
                }
                Resource::Sampler(sampler) => add(&mut samplers, A::get(sampler)),
                Resource::View((view, usage)) => add(&mut textures, hal::TextureBinding { view: A::get(view), usage }),
            };
            add(&mut entries, hal::BindGroupEntry { binding, resource_index, count: 1 });
        }
        let desc = hal::BindGroupDescriptor {
            label: self.label(label),
            layout: A::get(layout),
            buffers: &buffers,
            samplers: &samplers,
            textures: &textures,
            entries: &entries,
            acceleration_structures: &[],
            external_textures: &[],
        };
        // SAFETY: as promised by the caller.
        Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_bind_group(&desc) }?))
    }
}
