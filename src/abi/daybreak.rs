//! What `daybreak.h` declares. The generator sends there every name that starts with `Daybreak`.

use crate::abi::macros::extensions;
use crate::abi::*;

extensions! {
    /// Extends `WGPUShaderModuleDescriptor`, beside generated WGSL, so that messages point into what it was made from.
    pub struct DaybreakShaderSourceMap {
        /// A version 3 source map. One that cannot be read gives a warning in the compilation info.
        pub json: StringView,
    }
}
