//! Usage scopes, barriers and lazy zeroing.
//!
//! While commands are recorded, a [`Tracker`] follows each resource from its first use to its last, and lists the
//! barriers and zeroing that lie in between. It knows nothing of what came before, so encoders share no state. At
//! submit, [`Uses::settle`] joins each first use to the resource's state on the queue.
//!
//! Every object has a dense index ([`Slot`]), so finding it in a tracker is an array access. A buffer's whole state on
//! the queue is one word in a table with that index, so submitting never touches a buffer that needs nothing.

mod buffer;
mod entries;
mod fixups;
mod runs;
mod slots;
mod texture;
mod tracker;
mod uses;

pub use buffer::*;
pub use fixups::*;
pub use slots::*;
pub use texture::*;
pub use tracker::*;
pub use uses::*;
