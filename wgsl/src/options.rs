//! What a device lets a shader use.

bitflags::bitflags! {
    /// Extensions that an `enable` directive can turn on.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Extensions: u8 {
        const F16 = 1;
        const CLIP_DISTANCES = 2;
        const DUAL_SOURCE_BLENDING = 4;
        const SUBGROUPS = 8;
        const PRIMITIVE_INDEX = 16;
        /// Writable storage in vertex shaders, which needs no directive.
        const VERTEX_WRITES = 32;
    }
}

impl Extensions {
    const NAMES: [(&str, Self); 5] = [
        ("f16", Self::F16),
        ("clip_distances", Self::CLIP_DISTANCES),
        ("dual_source_blending", Self::DUAL_SOURCE_BLENDING),
        ("subgroups", Self::SUBGROUPS),
        ("primitive_index", Self::PRIMITIVE_INDEX),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }
}

/// The language features that are always available, as a `requires` directive spells them.
pub const LANGUAGE_FEATURES: [&str; 11] = [
    "readonly_and_readwrite_storage_textures",
    "packed_4x8_integer_dot_product",
    "unrestricted_pointer_parameters",
    "pointer_composite_access",
    "uniform_buffer_standard_layout",
    "subgroup_id",
    "texture_and_sampler_let",
    "subgroup_uniformity",
    "texture_formats_tier1",
    "linear_indexing",
    "immediate_address_space",
];

/// Settings for [`compile`](crate::compile).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// The extensions that the shader may enable.
    pub extensions: Extensions,
    /// Turns into warnings the mistakes that wgpu-native lets through: operators mixed without parentheses, integer
    /// varyings that are not flat, constants that `bitcast` makes infinite or NaN, a missing `enable` for an
    /// extension that is allowed, arrays in immediate data, and uniformity findings.
    pub lenient: bool,
    /// Leaves out the count that makes every loop finite, and so trusts that the shader's loops end.
    pub endless_loops: bool,
}
