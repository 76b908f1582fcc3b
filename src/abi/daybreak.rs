//! What `daybreak.h` declares: Daybreak's own extensions.
//!
//! The members that they add to standard enums stand with those enums, in the block `0x00DB_xxxx`.

use crate::abi::macros::{extensions, structs};
use crate::abi::*;

structs! {
    /// A pipeline that the program expects to create from a shader module.
    pub struct DaybreakCompilationHint {
        pub entry_point: StringView,
        /// Null stands for the automatic layout.
        pub layout: Nullable<PipelineLayout>,
    }
}

extensions! {
    /// Extends `WGPUShaderModuleDescriptor`, beside generated WGSL, so that messages point into what it was made from.
    pub struct DaybreakShaderSourceMap {
        /// A version 3 source map. One that cannot be read gives a warning in the compilation info.
        pub json: StringView,
    }

    /// Extends `WGPUBindGroupEntry` to bind a whole texture, as its default view.
    pub struct DaybreakTextureBindingEntry {
        pub texture: Texture,
    }

    /// Extends `WGPUShaderModuleDescriptor` with entry points whose compilation starts at once, in the background.
    pub struct DaybreakCompilationHints {
        pub hint_count: usize,
        pub hints: *const DaybreakCompilationHint,
    }
}
