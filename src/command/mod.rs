//! Encoders, passes and bundles: the calls that validate commands and add them to a recording.
//!
//! This is the hot path. An encoder belongs to one thread at a time, so nothing here takes a lock, and recordings are
//! recycled, so nothing allocates once their lists have grown.

mod attachments;
mod bindings;
mod bundle;
mod command_encoder;
mod compute_pass;
mod draws;
mod encoder;
mod output;
mod render_pass;
mod statistics;

pub use bundle::*;
pub use command_encoder::*;
pub use compute_pass::*;
pub use draws::*;
pub use encoder::*;
pub use output::*;
pub use render_pass::*;
