//! Bind group layouts, bind groups and pipeline layouts.

pub use daybreak_wgsl::external::{PARAMETERS, SECOND_PLANE};
use smallvec::SmallVec;

use super::{Digest, Identity};
use crate::abi::{
    BufferBindingType, SamplerBindingType, ShaderStage, StorageTextureAccess, TextureFormat, TextureSampleType,
    TextureViewDimension,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BindingType {
    Buffer { kind: BufferBindingType, dynamic: bool, min_size: u64 },
    Sampler(SamplerBindingType),
    Texture { sample_type: TextureSampleType, dimension: TextureViewDimension, multisampled: bool },
    StorageTexture { access: StorageTextureAccess, format: TextureFormat, dimension: TextureViewDimension },
    ExternalTexture,
}

impl BindingType {
    pub fn is_writable(self) -> bool {
        match self {
            Self::Buffer { kind, .. } => kind == BufferBindingType::Storage,
            Self::StorageTexture { access, .. } => access != StorageTextureAccess::ReadOnly,
            _ => false,
        }
    }

    /// Whether this is a buffer whose size can only be checked once the pipeline is known.
    pub fn is_late_sized(self) -> bool {
        matches!(self, Self::Buffer { min_size: 0, .. })
    }

    pub fn describe(self) -> String {
        use super::dimension_name;
        match self {
            Self::Buffer { kind, .. } => format!("a {kind:?} buffer"),
            Self::Sampler(kind) => format!("a {kind:?} sampler"),
            Self::Texture { sample_type, dimension, multisampled } => {
                let samples = if multisampled { "multisampled " } else { "" };
                format!("a {samples}{} {sample_type:?} texture", dimension_name(dimension))
            }
            Self::StorageTexture { access, format, dimension } => {
                format!("a {access:?} {} {format:?} storage texture", dimension_name(dimension))
            }
            Self::ExternalTexture => "an external texture".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LayoutEntry {
    pub binding: u32,
    pub visibility: ShaderStage,
    pub kind: BindingType,
}

/// All that makes two bind group layouts interchangeable.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct GroupShape {
    /// Sorted by binding.
    pub entries: Vec<LayoutEntry>,
    /// Set when the layout was derived for one pipeline, and serves no other.
    pub exclusive_to: Option<u64>,
}

impl GroupShape {
    pub fn entry(&self, binding: u32) -> Option<&LayoutEntry> {
        self.entries.binary_search_by_key(&binding, |entry| entry.binding).ok().map(|position| &self.entries[position])
    }

    /// The entries that a backend sees, sorted by binding: each external texture brings a plane and a buffer more.
    pub fn native_entries(&self) -> impl Iterator<Item = LayoutEntry> {
        let parameters = BindingType::Buffer { kind: BufferBindingType::Uniform, dynamic: false, min_size: 0 };
        let added = [(SECOND_PLANE, BindingType::ExternalTexture), (PARAMETERS, parameters)].map(|(offset, kind)| {
            let external = self.entries.iter().filter(|entry| entry.kind == BindingType::ExternalTexture);
            external.map(move |entry| LayoutEntry { binding: entry.binding + offset, kind, ..*entry })
        });
        self.entries.iter().copied().chain(added.into_iter().flatten())
    }
}

pub struct GroupLayoutInfo {
    pub id: Identity,
    pub shape: std::sync::Arc<GroupShape>,
}

#[derive(Clone, Copy)]
pub enum Resource<B, S, V, X> {
    Buffer { buffer: B, offset: u64, size: Option<u64> },
    Sampler(S),
    View(V),
    External(X),
}

#[derive(Clone, Copy)]
pub struct GroupEntry<B, S, V, X> {
    pub binding: u32,
    pub resource: Resource<B, S, V, X>,
}

pub type GroupEntries<B, S, V, X> = SmallVec<[GroupEntry<B, S, V, X>; 4]>;

/// The bounds on one dynamic offset.
#[derive(Clone, Copy)]
pub struct DynamicBinding {
    pub binding: u32,
    pub alignment: u32,
    pub max_offset: u64,
}

/// A buffer range or texture subresources that a shader may write.
#[derive(Clone, Copy)]
pub struct WritableBinding {
    pub binding: u32,
    pub visibility: ShaderStage,
    /// Equal for bindings of the same resource.
    pub resource_key: usize,
    pub region: WritableRegion,
}

#[derive(Clone, Copy)]
pub enum WritableRegion {
    /// `dynamic` is the position of the binding's dynamic offset.
    Buffer {
        offset: u64,
        size: u64,
        dynamic: Option<usize>,
    },
    Texture(super::Subresources),
}

pub struct PipelineLayoutDescriptor<L> {
    pub groups: SmallVec<[Option<L>; 4]>,
    pub immediate_size: u32,
}

/// What shaders are checked against. Empty groups are `None`.
#[derive(Clone, Default)]
pub struct LayoutShape {
    pub groups: SmallVec<[Option<std::sync::Arc<GroupShape>>; 4]>,
    pub immediate_size: u32,
}

impl LayoutShape {
    pub fn entry(&self, group: u32, binding: u32) -> Option<&LayoutEntry> {
        self.groups.get(group as usize)?.as_ref()?.entry(binding)
    }

    /// Equal for layouts that a backend cannot tell apart.
    pub fn digest(&self) -> Digest {
        let groups: SmallVec<[_; 4]> = self.groups.iter().map(|group| Some(&group.as_ref()?.entries)).collect();
        Digest::of((groups, self.immediate_size))
    }

    pub fn entries(&self) -> impl Iterator<Item = &LayoutEntry> + Clone {
        self.groups.iter().flatten().flat_map(|group| &group.entries)
    }
}

pub struct PipelineLayoutInfo {
    pub id: Identity,
    pub shape: LayoutShape,
}
