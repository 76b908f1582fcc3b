//! What pipeline validation needs to know about a module, whichever language it came from.

use bitflags::bitflags;

use crate::abi::ShaderStage;
use crate::model::{BindingType, Numeric};

pub struct Interface {
    pub overrides: Vec<Override>,
    pub entry_points: Vec<EntryPoint>,
}

pub struct Override {
    /// The decimal `@id` if there is one, or else the name.
    pub key: String,
    pub scalar: Scalar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Bool,
    I32,
    U32,
    F16,
    F32,
}

impl Scalar {
    pub fn numeric(self) -> Numeric {
        match self {
            Self::I32 => Numeric::Sint,
            Self::U32 | Self::Bool => Numeric::Uint,
            Self::F16 | Self::F32 => Numeric::Float,
        }
    }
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

#[derive(Default)]
pub struct Varyings {
    pub user: Vec<Varying>,
    pub builtins: Builtins,
    pub clip_distances: u32,
}

pub struct Varying {
    pub location: u32,
    pub blend_src: Option<u32>,
    pub scalar: Scalar,
    pub components: u8,
    /// With defaults filled in.
    pub interpolation: (naga::Interpolation, naga::Sampling),
}

bitflags! {
    /// The built-in values that pipeline validation cares about.
    #[derive(Clone, Copy, Default)]
    pub struct Builtins: u8 {
        const FRAG_DEPTH = 1 << 0;
        const SAMPLE_MASK = 1 << 1;
        const SAMPLE_INDEX = 1 << 2;
        const FRONT_FACING = 1 << 3;
        const PRIMITIVE_INDEX = 1 << 4;
        const SUBGROUP_INVOCATION_ID = 1 << 5;
        const SUBGROUP_SIZE = 1 << 6;
    }
}
