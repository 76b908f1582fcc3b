//! Plain data: safe descriptors, the format table, limits, features, and the immutable facts about each object.
//!
//! Descriptors reach this layer with every trivial default filled in, so an `Undefined` enum value that remains is
//! one that the specification treats as "absent". Those that name objects are generic over the handle type, which
//! lets validation read the facts while construction keeps the objects.

mod binding;
mod buffer;
mod checks;
mod copy;
mod error;
mod external_texture;
mod features;
mod format;
mod identity;
mod interner;
mod limits;
mod names;
mod pass;
mod pipeline;
mod prefetch;
mod reference;
mod sampler;
mod texture;
mod vertex;

pub use binding::*;
pub use buffer::*;
pub use checks::*;
pub use copy::*;
pub use error::*;
pub use external_texture::*;
pub use features::*;
pub use format::*;
pub use identity::*;
pub use interner::*;
pub use limits::*;
pub use names::*;
pub use pass::*;
pub use pipeline::*;
pub use prefetch::*;
pub use reference::*;
pub use sampler::*;
pub use texture::*;
pub use vertex::*;
