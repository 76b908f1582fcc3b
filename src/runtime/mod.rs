//! What a device does behind the API: recording, submitting, uploading, deleting, reporting, and completing futures.
//!
//! Locks are taken in this order: a buffer's map state or a surface's state; the queue; the hold on reclaiming; any
//! other, each of which is held alone. No lock is held while a callback runs.

mod arguments;
mod commands;
mod compilers;
mod context;
mod copiers;
mod emit;
mod error_scopes;
mod events;
mod exit;
mod gpu;
mod placeholder;
mod queue;
mod recording;
mod shared;
mod spares;
mod staging;
mod trace;
mod uploads;

pub use arguments::*;
pub use commands::*;
pub use compilers::*;
pub use context::*;
pub use error_scopes::*;
pub use events::*;
pub use exit::unless_exiting;
pub use gpu::*;
pub use queue::*;
pub use recording::*;
pub use shared::*;
pub use spares::*;
pub use staging::Staged;
pub use trace::{on_this_track, span};
