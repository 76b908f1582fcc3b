//! Daybreak: the standard `webgpu.h`, directly on wgpu-hal and naga.
//!
//! Each module imports only from those listed before it. `docs/architecture.md` explains the design.

#![warn(clippy::undocumented_unsafe_blocks)]

mod abi;

mod model;

mod shader;

mod validate;

mod backend;

mod track;

mod runtime;

mod object;

mod command;

mod api;

mod ffi;
