//! Shader source to naga IR: parsing, reflection, and one entry point at a time with its overrides applied.

mod foreign;
mod interface;
mod message;
mod reflect;
mod wgsl;

pub use daybreak_wgsl::Scalar;
pub use daybreak_wgsl::reflect::Varyings;
pub use interface::*;
pub use message::{Message, Position};
use naga::valid::ModuleInfo;
pub use wgsl::LANGUAGE_FEATURES;

use crate::abi::ShaderStage;
use crate::model::{Checks, Features, Result};

pub enum Source<'a> {
    Wgsl(&'a str),
    SpirV(&'a [u32]),
    /// With the names and values of macros.
    Glsl(&'a str, ShaderStage, &'a [(String, String)]),
}

#[derive(Clone, Copy, Default)]
pub struct Settings<'a> {
    pub features: Features,
    pub checks: Checks,
    /// Whether the mistakes in WGSL that wgpu-native lets through are only warnings.
    pub lenient: bool,
    /// The JSON of a version 3 source map for WGSL.
    pub source_map: Option<&'a str>,
}

pub struct Compilation {
    pub result: Result<Module>,
    pub messages: Vec<Message>,
    /// The findings that are not errors, written out for a log.
    pub notices: Vec<(log::Level, String)>,
}

/// A checked module.
pub struct Module {
    pub interface: Interface,
    code: Code,
    checks: Checks,
}

enum Code {
    Wgsl(Box<wgsl::Wgsl>),
    Foreign(Box<foreign::Foreign>),
}

/// One entry point, ready for a back end.
pub struct Stage {
    pub ir: naga::Module,
    pub info: ModuleInfo,
    pub entry_point: String,
    /// Those that the back end is to add.
    pub checks: Checks,
    pub workgroup_size: [u32; 3],
    pub workgroup_bytes: u64,
    /// How many values of a linear index built-in one workgroup takes; 0 if the stage has none.
    pub indices_per_workgroup: u64,
}

/// Runs naga or a driver's compiler, both of which recurse as deeply as the shader nests, whatever the caller's stack.
pub fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
        thread.expect("a compile thread starts").join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

pub const STACK_SIZE: usize = 32 << 20;

pub fn compile(source: Source, settings: Settings) -> Compilation {
    match source {
        Source::Wgsl(text) => wgsl::compile(text, settings),
        Source::SpirV(words) => on_large_stack(|| foreign::compile_spirv(words, settings)),
        Source::Glsl(text, stage, defines) => on_large_stack(|| foreign::compile_glsl(text, stage, defines, settings)),
    }
}

impl Module {
    /// Applies override values, whose keys and ranges have been checked, to one entry point. Needs a large stack.
    pub fn specialize(&self, entry_point: &EntryPoint, constants: &[(String, f64)]) -> Result<Stage> {
        match &self.code {
            Code::Wgsl(code) => code.specialize(&entry_point.name, constants, self.checks),
            Code::Foreign(code) => code.specialize(&entry_point.name, constants, self.checks),
        }
    }
}
