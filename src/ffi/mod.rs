//! The boundary with C: handles, strings, chains, callbacks, the panic guard, and the exported functions.
//!
//! Every unsafe function here has the same contract, which is the header's: a pointer is null or points to a live value
//! of its type, a count matches its array, and an encoder is used by one thread at a time. Nothing else is trusted:
//! null, out-of-range enums and unknown chained structs are all errors.

#![allow(non_snake_case, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

mod callbacks;
mod census;
mod exports;
mod guard;
mod handle;
mod proc_table;
mod read;
mod requests;
mod write;

/// What the files of exports need.
mod prelude {
    pub use std::ffi::c_void;
    pub use std::sync::Arc;

    pub(in crate::ffi) use super::guard::*;
    pub(in crate::ffi) use super::handle::*;
    pub(in crate::ffi) use super::{callbacks, census, read, requests, write};
    pub(crate) use crate::abi::{self, Nullable, Raw};
    pub use crate::command::Open;
    pub use crate::model::Checks;
    pub use crate::object::{Invalid, Object};
    pub(crate) use crate::{api, command, object};
}
