//! Shader source to naga IR: parsing, reflection, and one entry point at a time with its overrides applied.

mod foreign;
mod interface;
mod message;
mod wgsl;

use std::sync::Arc;

use naga::valid::ModuleInfo;

pub use daybreak_wgsl::Scalar;
pub use daybreak_wgsl::reflect::Varyings;
pub use interface::*;
pub use message::{Message, Position};
pub use wgsl::LANGUAGE_FEATURES;

use crate::abi::ShaderStage;
use crate::model::{Checks, Digest, Features, Interner, Result};

#[derive(Clone, Copy, Hash)]
pub enum Source<'a> {
    Wgsl(&'a str),
    SpirV(&'a [u32]),
    /// With the names and values of macros.
    Glsl(&'a str, ShaderStage, &'a [(String, String)]),
}

#[derive(Clone, Copy, Default, Hash)]
pub struct Settings<'a> {
    pub features: Features,
    pub checks: Checks,
    /// Whether the mistakes in WGSL that wgpu-native lets through are only warnings.
    pub lenient: bool,
    /// The JSON of a version 3 source map for WGSL.
    pub source_map: Option<&'a str>,
}

pub struct Compilation<M = Module> {
    pub result: Result<M>,
    pub messages: Vec<Message>,
    /// The findings that are not errors, written out for a log.
    pub notices: Vec<(log::Level, String)>,
}

/// What a front end gives.
type Parsed = Compilation<(Interface, Code)>;

/// A checked module.
pub struct Module {
    pub interface: Interface,
    code: Code,
    checks: Checks,
    digest: Digest,
    stages: Arc<Stages>,
}

enum Code {
    Wgsl(Box<wgsl::Wgsl>),
    Foreign(Box<foreign::Foreign>),
}

/// What the entry point of every stage is called, since drivers limit the names that they take.
pub const ENTRY_POINT: &str = "main";

/// One entry point, the only one in its module, ready for a back end.
#[derive(Clone)]
pub struct Stage {
    /// Of all that went into the stage.
    pub digest: Digest,
    pub ir: naga::Module,
    pub info: ModuleInfo,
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

/// One device's modules and stages, so that it checks and lowers each distinct one once.
#[derive(Default)]
pub struct Compiler {
    modules: Interner<Compilation>,
    stages: Arc<Stages>,
}

/// Pipelines that share a stage are mostly created one after the other.
type Stages = Interner<Stage, 16>;

impl Compiler {
    pub fn compile(&self, source: Source, settings: Settings) -> Result<Arc<Compilation>> {
        let digest = Digest::of((source, settings));
        self.modules.get(digest, || {
            let (parsed, mut checks) = (parse(source, settings), settings.checks);
            // Our own front end makes its loops finite itself.
            checks
                .set(Checks::FINITE_LOOPS, checks.contains(Checks::FINITE_LOOPS) && !matches!(source, Source::Wgsl(_)));
            let stages = Arc::clone(&self.stages);
            let result = parsed.result.map(|(interface, code)| Module { interface, code, checks, digest, stages });
            Ok(Compilation { result, messages: parsed.messages, notices: parsed.notices })
        })
    }
}

/// Compiles a shader of the library's own, which has one entry point, and runs `build` on a large stack.
pub fn with_own_stage<T: Send>(wgsl: &str, build: impl FnOnce(&Stage) -> Result<T> + Send) -> Result<T> {
    on_large_stack(|| {
        let compilation = Compiler::default().compile(Source::Wgsl(wgsl), Settings::default())?;
        let module = compilation.result.as_ref().map_err(Clone::clone)?;
        build(&*module.specialize(&module.interface.entry_points[0], &[])?)
    })
}

fn parse(source: Source, settings: Settings) -> Parsed {
    match source {
        Source::Wgsl(text) => wgsl::compile(text, settings),
        Source::SpirV(words) => on_large_stack(|| foreign::compile_spirv(words, settings)),
        Source::Glsl(text, stage, defines) => on_large_stack(|| foreign::compile_glsl(text, stage, defines, settings)),
    }
}

impl Module {
    /// Applies override values, whose keys and ranges have been checked, to one entry point. Needs a large stack.
    pub fn specialize(&self, entry_point: &EntryPoint, constants: &[(String, f64)]) -> Result<Arc<Stage>> {
        let (name, checks) = (entry_point.name.as_str(), self.checks);
        let mut values: Vec<_> = constants.iter().map(|(key, value)| (key, value.to_bits())).collect();
        values.sort_unstable();
        let digest = Digest::of((self.digest, name, entry_point.stage, values));
        self.stages.get(digest, || {
            let mut stage = match &self.code {
                Code::Wgsl(code) => code.specialize(name, constants, checks, digest),
                Code::Foreign(code) => code.specialize(entry_point, constants, checks, digest),
            }?;
            stage.ir.entry_points[0].name = ENTRY_POINT.to_owned();
            Ok(stage)
        })
    }
}
