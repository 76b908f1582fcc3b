//! What pipeline validation needs to know about a module, in the terms of the API.

use daybreak_wgsl::reflect::{self, Override, ResourceKind, Varyings};
use daybreak_wgsl::{Scalar, Texture};
use naga::{ImageClass, ImageDimension, ScalarKind, StorageAccess, StorageFormat};

use crate::abi::{
    BufferBindingType, SamplerBindingType, ShaderStage, StorageTextureAccess, TextureFormat, TextureSampleType,
    TextureViewDimension,
};
use crate::model::{BindingType, Numeric, Result, invalid};

pub struct Interface {
    pub overrides: Vec<Override>,
    pub entry_points: Vec<EntryPoint>,
}

pub struct EntryPoint {
    pub name: String,
    pub stage: ShaderStage,
    /// The resources that are statically used.
    pub resources: Vec<ShaderResource>,
    /// A texture and the sampler that it is used with, as positions in `resources`.
    pub sampled_pairs: Vec<(usize, usize)>,
    pub inputs: Varyings,
    pub outputs: Varyings,
    pub immediate_size: u32,
    /// One bit for each word of immediate data that is not padding.
    pub immediate_words: u64,
}

pub struct ShaderResource {
    pub name: String,
    pub group: u32,
    pub binding: u32,
    /// The entry that a derived layout would have: a float texture is `Float` only if it is used with a sampler.
    pub kind: BindingType,
}

impl From<Scalar> for Numeric {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::U32 | Scalar::Bool => Self::Uint,
            _ if scalar.is_float() => Self::Float,
            _ => Self::Sint,
        }
    }
}

impl Interface {
    pub(super) fn new(overrides: Vec<Override>, entry_points: Vec<reflect::EntryPoint>) -> Result<Self> {
        Ok(Self { overrides, entry_points: entry_points.into_iter().map(entry_point).collect::<Result<_>>()? })
    }
}

fn entry_point(entry: reflect::EntryPoint) -> Result<EntryPoint> {
    let reflect::EntryPoint { name, sampled_pairs, inputs, outputs, immediate_size, immediate_words, .. } = entry;
    let stage = match entry.stage {
        naga::ShaderStage::Vertex => ShaderStage::VERTEX,
        naga::ShaderStage::Fragment => ShaderStage::FRAGMENT,
        naga::ShaderStage::Compute => ShaderStage::COMPUTE,
        other => return Err(invalid!("shader/unsupported", "WebGPU has no {other:?} stage.")),
    };
    let resource = |(position, reflect::Resource { name, group, binding, kind })| {
        let sampled = sampled_pairs.iter().any(|&(texture, _)| texture == position);
        let kind = binding_type(kind, sampled).ok_or_else(|| unbindable(&name))?;
        Ok(ShaderResource { name, group, binding, kind })
    };
    let resources = entry.resources.into_iter().enumerate().map(resource).collect::<Result<_>>()?;
    Ok(EntryPoint { name, stage, resources, sampled_pairs, inputs, outputs, immediate_size, immediate_words })
}

pub(super) fn unbindable(name: &str) -> crate::model::Error {
    invalid!("shader/unsupported", "WebGPU cannot bind the type of {name:?}.")
}

fn binding_type(kind: ResourceKind, sampled: bool) -> Option<BindingType> {
    let buffer = |kind, min_size: u32| BindingType::Buffer { kind, dynamic: false, min_size: min_size.into() };
    Some(match kind {
        ResourceKind::Uniform { min_size } => buffer(BufferBindingType::Uniform, min_size),
        ResourceKind::Storage { writable: true, min_size } => buffer(BufferBindingType::Storage, min_size),
        ResourceKind::Storage { writable: false, min_size } => buffer(BufferBindingType::ReadOnlyStorage, min_size),
        ResourceKind::Sampler { comparison: true } => BindingType::Sampler(SamplerBindingType::Comparison),
        ResourceKind::Sampler { comparison: false } => BindingType::Sampler(SamplerBindingType::Filtering),
        ResourceKind::Texture(Texture { dimension, arrayed, class }) => {
            image_type(view_dimension(dimension, arrayed)?, class, sampled)?
        }
    })
}

fn view_dimension(dimension: ImageDimension, arrayed: bool) -> Option<TextureViewDimension> {
    Some(match (dimension, arrayed) {
        (ImageDimension::D1, false) => TextureViewDimension::D1,
        (ImageDimension::D2, false) => TextureViewDimension::D2,
        (ImageDimension::D2, true) => TextureViewDimension::D2Array,
        (ImageDimension::D3, false) => TextureViewDimension::D3,
        (ImageDimension::Cube, false) => TextureViewDimension::Cube,
        (ImageDimension::Cube, true) => TextureViewDimension::CubeArray,
        _ => return None,
    })
}

fn image_type(dimension: TextureViewDimension, class: ImageClass, sampled: bool) -> Option<BindingType> {
    let texture = |sample_type, multisampled| BindingType::Texture { sample_type, dimension, multisampled };
    Some(match class {
        ImageClass::Sampled { kind: ScalarKind::Sint, multi } => texture(TextureSampleType::Sint, multi),
        ImageClass::Sampled { kind: ScalarKind::Uint, multi } => texture(TextureSampleType::Uint, multi),
        ImageClass::Sampled { multi, .. } if sampled => texture(TextureSampleType::Float, multi),
        ImageClass::Sampled { multi, .. } => texture(TextureSampleType::UnfilterableFloat, multi),
        ImageClass::Depth { multi } => texture(TextureSampleType::Depth, multi),
        ImageClass::External => BindingType::ExternalTexture,
        ImageClass::Storage { format, access } => {
            let access = match (access.contains(StorageAccess::LOAD), access.contains(StorageAccess::STORE)) {
                (true, true) => StorageTextureAccess::ReadWrite,
                (true, false) => StorageTextureAccess::ReadOnly,
                (false, _) => StorageTextureAccess::WriteOnly,
            };
            BindingType::StorageTexture { access, format: storage_format(format)?, dimension }
        }
    })
}

#[rustfmt::skip]
fn storage_format(format: StorageFormat) -> Option<TextureFormat> {
    use {StorageFormat as S, TextureFormat::*};
    Some(match format {
        S::R8Unorm => R8Unorm, S::R8Snorm => R8Snorm, S::R8Uint => R8Uint, S::R8Sint => R8Sint,
        S::Rg8Unorm => RG8Unorm, S::Rg8Snorm => RG8Snorm, S::Rg8Uint => RG8Uint, S::Rg8Sint => RG8Sint,
        S::Rgba8Unorm => RGBA8Unorm, S::Rgba8Snorm => RGBA8Snorm, S::Rgba8Uint => RGBA8Uint, S::Rgba8Sint => RGBA8Sint,
        S::R16Unorm => R16Unorm, S::R16Snorm => R16Snorm, S::R16Uint => R16Uint, S::R16Sint => R16Sint,
        S::Rg16Unorm => RG16Unorm, S::Rg16Snorm => RG16Snorm, S::Rg16Uint => RG16Uint, S::Rg16Sint => RG16Sint,
        S::Rgba16Unorm => RGBA16Unorm, S::Rgba16Snorm => RGBA16Snorm, S::Rgba16Uint => RGBA16Uint,
        S::Rgba16Sint => RGBA16Sint, S::R16Float => R16Float, S::Rg16Float => RG16Float, S::Rgba16Float => RGBA16Float,
        S::R32Uint => R32Uint, S::R32Sint => R32Sint, S::R32Float => R32Float,
        S::Rg32Uint => RG32Uint, S::Rg32Sint => RG32Sint, S::Rg32Float => RG32Float,
        S::Rgba32Uint => RGBA32Uint, S::Rgba32Sint => RGBA32Sint, S::Rgba32Float => RGBA32Float,
        S::Bgra8Unorm => BGRA8Unorm, S::Rgb10a2Uint => RGB10A2Uint, S::Rgb10a2Unorm => RGB10A2Unorm,
        S::Rg11b10Ufloat => RG11B10Ufloat,
        S::R64Uint => return None,
    })
}
