//! Bind groups. All that recording needs to know about one is worked out here, once.

use std::any::Any;
use std::sync::Arc;

use smallvec::SmallVec;
use thin_vec::ThinVec;
use wgt::{BufferUses, TextureUses};

use super::{BindGroupLayout, Buffer, ExternalTexture, Invalid, Sampler, TextureView, object, parameter_buffer};
use crate::abi::{BufferBindingType, StorageTextureAccess};
use crate::backend::{Raw, RawResource, family};
use crate::model::{
    Aspects, BindingType, DynamicBinding, Frame, GroupEntries, Identity, Kept, Kind, LayoutEntry, PARAMETERS, Ref,
    Resource, Result, SECOND_PLANE, WritableBinding, WritableRegion,
};
use crate::runtime::{Context, GroupKey, GroupLayout};
use crate::track::{self, Access, BufferUse, HasBuffer, HasTexture, Slot, State, TextureUse};
use crate::validate::{self, Checked};

pub type Entries<'a> = GroupEntries<Ref<'a, Buffer>, Ref<'a, Sampler>, Ref<'a, TextureView>, Ref<'a, ExternalTexture>>;

/// In the order that setting a group and drawing with it read the fields.
#[repr(C)]
pub struct BindGroup {
    pub slot: Slot,
    /// Interned, so that compatibility is a pointer comparison.
    pub layout: Option<Kept<GroupLayout>>,
    pub buffers: SmallVec<[BufferUse; 1]>,
    pub textures: ThinVec<TextureUse>,
    pub dynamic: ThinVec<DynamicBinding>,
    /// The bound size of each buffer whose layout has no `minBindingSize`.
    pub late_sizes: SmallVec<[u64; 2]>,
    pub id: Identity,
    /// Absent too if a resource was already destroyed, which is an error only at submit.
    pub raw: Option<Raw<family::BindGroup>>,

    pub writable: Vec<WritableBinding>,
    key: GroupKey,
    /// The layout and the resources, to which the fields above point.
    owners: SmallVec<[Arc<dyn Any + Send + Sync>; 3]>,
    context: Arc<Context>,
}

object!(BindGroup);

impl BindGroup {
    pub fn create(context: &Arc<Context>, label: &str, layout: &BindGroupLayout, entries: Entries) -> Result<Self> {
        let entries = validate::bind_group::create(&context.info, layout, entries)?;
        Self::build(context, label, layout.shared.as_ref().expect("a valid layout is interned"), &entries)
    }

    /// Whether this group suits every pipeline that `other` suits.
    #[inline(always)]
    pub fn can_replace(&self, other: &Self) -> bool {
        self.layout == other.layout && self.late_sizes.iter().zip(&other.late_sizes).all(|(this, other)| this >= other)
    }

    fn empty(context: &Arc<Context>, id: Identity) -> Self {
        Self {
            slot: context.gpu.slots.take(State::empty()),
            layout: None,
            id,
            buffers: SmallVec::new(),
            textures: ThinVec::new(),
            dynamic: ThinVec::new(),
            raw: None,
            late_sizes: SmallVec::new(),
            writable: Vec::new(),
            key: GroupKey::default(),
            owners: SmallVec::new(),
            context: Arc::clone(context),
        }
    }

    fn build(
        context: &Arc<Context>,
        label: &str,
        layout: &Arc<GroupLayout>,
        entries: &Checked<Entries>,
    ) -> Result<Self> {
        let mut group = Self::empty(context, context.info.identity(Kind::BindGroup, label));
        group.layout = Some(group.own(Ref::new(layout)));
        let _hold = context.gpu.hold();
        let mut externals = Vec::new();
        // A resource that is already destroyed has no hal object, and is left out.
        let mut resources = SmallVec::<[_; 8]>::new();
        for (slot, entry) in layout.shape.entries.iter().zip(entries.iter()) {
            // SAFETY: the hold lasts until the hal object is made.
            let resource = unsafe {
                match &entry.resource {
                    Resource::Buffer { buffer, offset, size } => {
                        group.add_buffer(slot, *buffer, *offset, buffer.size_from(*offset, *size))
                    }
                    Resource::Sampler(sampler) => {
                        group.own(*sampler);
                        sampler.get().raw.as_deref().map(Resource::Sampler)
                    }
                    Resource::View(view) => {
                        if slot.kind == BindingType::ExternalTexture {
                            let parameters = Frame::whole(view.size).parameters([view.size; 2]);
                            let id = context.info.identity(Kind::ExternalTexture, "");
                            externals.push((slot, view.get(), parameter_buffer(context, id, parameters)?));
                        }
                        group.add_view(slot, view.get())
                    }
                    Resource::External(texture) => {
                        let planes = texture.get().planes();
                        externals.push((slot, &planes.views[1], Arc::clone(&planes.parameters)));
                        group.add_view(slot, &planes.views[0])
                    }
                }
            };
            if let Some(resource) = resource {
                resources.push((slot.binding, resource));
            }
        }
        for &(slot, plane, _) in &externals {
            // SAFETY: as above.
            resources.extend(unsafe { group.add_view(slot, plane) }.map(|plane| (slot.binding + SECOND_PLANE, plane)));
        }
        for (slot, _, parameters) in &externals {
            resources.push((slot.binding + PARAMETERS, group.add_parameters(parameters)));
        }
        if resources.len() == entries.len() + 2 * externals.len() {
            group.key = GroupKey::new(&layout.raw, &resources);
            group.raw = Some(match context.gpu.spares.groups.take(&group.key, 0) {
                Some((raw, _)) => raw,
                // SAFETY: the entries are checked and in order, and the group owns the layout.
                None => unsafe { context.gpu.device.create_bind_group(label, &layout.raw, &resources) }?,
            });
        }
        Ok(group)
    }

    fn add_parameters<'a>(&mut self, parameters: &'a Arc<track::Buffer>) -> RawResource<'a> {
        let kept = self.own(Ref::new(parameters));
        self.buffers.push(BufferUse::new(kept, BufferUses::UNIFORM));
        // SAFETY: the parameters of an external texture are never reclaimed.
        Resource::Buffer { buffer: &**unsafe { parameters.raw.get() }, offset: 0, size: Some(parameters.info.size) }
    }

    fn own<T: Send + Sync + 'static>(&mut self, object: Ref<T>) -> Kept<T> {
        self.owners.push(object.to_arc());
        // SAFETY: the pointer is used only through this group.
        unsafe { Kept::new(object.get()) }
    }

    fn add_writable(&mut self, slot: &LayoutEntry, index: u32, region: WritableRegion) {
        if slot.kind.is_writable() {
            self.writable.push(WritableBinding {
                binding: slot.binding,
                visibility: slot.visibility,
                resource_key: index as usize,
                region,
            });
        }
    }

    /// Returns the hal resource, unless the buffer is destroyed.
    ///
    /// # Safety
    /// The caller has the hold on reclaiming for as long as it uses the result.
    unsafe fn add_buffer<'a>(
        &mut self,
        slot: &LayoutEntry,
        buffer: Ref<'a, Buffer>,
        offset: u64,
        size: u64,
    ) -> Option<RawResource<'a>> {
        let BindingType::Buffer { kind, dynamic, .. } = slot.kind else { unreachable!("the entry is checked") };
        let uses = match kind {
            BufferBindingType::Uniform => BufferUses::UNIFORM,
            BufferBindingType::Storage => BufferUses::STORAGE_READ_WRITE,
            _ => BufferUses::STORAGE_READ_ONLY,
        };
        let (memory, kept) = (buffer.get().buffer(), self.own(buffer).map(Buffer::buffer));
        self.buffers.push(BufferUse::new(kept, uses));
        self.add_writable(
            slot,
            memory.slot.index,
            WritableRegion::Buffer { offset, size, dynamic: dynamic.then_some(self.dynamic.len()) },
        );
        if dynamic {
            let (_, alignment) = validate::bind_group::offset_alignment(&self.context.info.limits, kind);
            self.dynamic.push(DynamicBinding {
                binding: slot.binding,
                alignment,
                max_offset: buffer.size - offset - size,
            });
        }
        if slot.kind.is_late_sized() {
            self.late_sizes.push(size);
        }
        let intact = !memory.slot.state().contains(State::DESTROYED);
        // SAFETY: the buffer was just seen intact, under the hold.
        intact.then(|| Resource::Buffer { buffer: &**unsafe { memory.raw.get() }, offset, size: Some(size) })
    }

    /// As [`Self::add_buffer`].
    unsafe fn add_view<'a>(&mut self, slot: &LayoutEntry, view: &'a TextureView) -> Option<RawResource<'a>> {
        let (texture, shape) = (self.own(Ref::new(view.texture())).map(HasTexture::texture), &view.shape);
        let uses = match slot.kind {
            BindingType::StorageTexture { access: StorageTextureAccess::ReadOnly, .. } => {
                TextureUses::STORAGE_READ_ONLY
            }
            BindingType::StorageTexture { access: StorageTextureAccess::ReadWrite, .. } => {
                TextureUses::STORAGE_READ_WRITE
            }
            BindingType::StorageTexture { .. } => TextureUses::STORAGE_WRITE_ONLY,
            _ => texture.sampled,
        };
        let aspect = match shape.aspects {
            Aspects::DEPTH => TextureUses::DEPTH_SAMPLED,
            Aspects::STENCIL => TextureUses::STENCIL_SAMPLED,
            _ => TextureUses::empty(),
        };
        self.textures.push(TextureUse::new(texture, shape.range, Access::read(uses | aspect, shape.aspects)));
        self.add_writable(slot, texture.slot.index, WritableRegion::Texture(shape.range));
        // The view of a destroyed texture may be gone, so not even a reference is made to it.
        let raw = view.raw.as_ref().filter(|_| !texture.slot.state().contains(State::DESTROYED))?;
        Some(Resource::View((raw, uses)))
    }
}

impl Drop for BindGroup {
    fn drop(&mut self) {
        if let Some((raw, layout)) = self.raw.take().zip(self.layout) {
            self.context.gpu.spares.groups.put(std::mem::take(&mut self.key), 0, (raw, Arc::clone(&layout.raw)));
        }
    }
}

impl Invalid for BindGroup {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        Self::empty(context, Identity::invalid(Kind::BindGroup, label))
    }
}
