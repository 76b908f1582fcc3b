//! The types, values and defaults of the C API.
//!
//! This module and `ffi::exports` are the source of the C headers, doc comments included: after a change, run
//! `cargo run -p daybreak-generator`. Names are the C names without their prefix, and `Default` gives the values of a
//! struct's `WGPU_*_INIT` macro.

// The API is declared whole, whether or not the library reads every part of it.
#![allow(dead_code, unused_imports)]

mod dawn;
mod daybreak;
mod macros;
mod native;
mod raw;
mod standard;

pub use dawn::*;
pub use daybreak::*;
pub use native::*;
pub use raw::{Enum, Raw};
pub use standard::*;

/// Marks a pointer or a handle that may be null. The header spells it `WGPU_NULLABLE`.
pub type Nullable<T> = T;

/// A struct that starts with a [`ChainedStruct`], and so can be linked into the chain of another.
pub trait Extension {
    /// The tag that identifies this struct in a chain.
    const S_TYPE: SType;
}
