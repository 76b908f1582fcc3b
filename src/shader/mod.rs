//! Shader source to naga IR: parsing, reflection, and one entry point at a time with its overrides applied.

mod interface;
mod reflect;

use std::ops::Range;

pub use interface::*;
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use crate::abi::{CompilationMessageType, FeatureName, WGSLLanguageFeatureName};
use crate::model::{Features, Result, invalid};

pub const LANGUAGE_FEATURES: &[WGSLLanguageFeatureName] = &[
    WGSLLanguageFeatureName::ReadonlyAndReadwriteStorageTextures,
    WGSLLanguageFeatureName::Packed4x8IntegerDotProduct,
    WGSLLanguageFeatureName::PointerCompositeAccess,
    WGSLLanguageFeatureName::ImmediateAddressSpace,
];

pub enum Source<'a> {
    Wgsl(&'a str),
    SpirV(&'a [u32]),
}

/// One entry of a module's compilation info.
#[derive(Clone)]
pub struct Message {
    pub severity: CompilationMessageType,
    pub text: String,
    pub position: Option<Position>,
}

/// A place in WGSL source. Lines and columns start at 1, and everything is counted in bytes.
#[derive(Clone)]
pub struct Position {
    pub line: usize,
    pub column: usize,
    pub span: Range<usize>,
}

impl Position {
    fn new(source: &str, span: Range<usize>) -> Self {
        let (mut line, mut line_start) = (1, 0);
        for (at, character) in source[..span.start].char_indices() {
            let ends_line = matches!(character, '\n' | '\x0b' | '\x0c' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
            if ends_line && !source[at..].starts_with("\r\n") {
                (line, line_start) = (line + 1, at + character.len_utf8());
            }
        }
        Self { line, column: span.start - line_start + 1, span }
    }
}

pub struct Compilation {
    pub result: Result<Module>,
    pub messages: Vec<Message>,
}

impl Compilation {
    fn failed(rule: &'static str, text: String, position: Option<Position>, rendered: &str) -> Self {
        let message = Message { severity: CompilationMessageType::Error, text, position };
        Self { result: Err(invalid!(rule, "{}", rendered.trim_end())), messages: vec![message] }
    }
}

/// A checked module.
pub struct Module {
    pub interface: Interface,
    ir: naga::Module,
    info: ModuleInfo,
}

/// One entry point, ready for a back end.
pub struct Stage {
    pub ir: naga::Module,
    pub info: ModuleInfo,
    pub entry_point: String,
    pub workgroup_size: [u32; 3],
    pub workgroup_bytes: u64,
}

/// Runs naga or a driver's compiler, both of which recurse as deeply as the shader nests, whatever the caller's stack.
pub fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
        thread.expect("a compile thread starts").join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

pub const STACK_SIZE: usize = 32 << 20;

pub fn compile(source: Source, features: Features) -> Compilation {
    let capabilities = capabilities(features);
    on_large_stack(|| match source {
        Source::Wgsl(text) => compile_wgsl(text, capabilities),
        Source::SpirV(words) => compile_spirv(words, capabilities),
    })
}

fn compile_wgsl(source: &str, capabilities: Capabilities) -> Compilation {
    let failed = |text: String, span: Option<naga::Span>, rendered: String| {
        let position = span.and_then(naga::Span::to_range).map(|span| Position::new(source, span));
        Compilation::failed("shader/wgsl", text, position, &rendered)
    };
    let options = naga::front::wgsl::Options { parse_doc_comments: false, capabilities };
    match naga::front::wgsl::Frontend::new_with_options(options).parse(source) {
        Err(error) => {
            let span = error.labels().next().map(|(span, _)| span);
            failed(error.message().to_owned(), span, error.emit_to_string(source))
        }
        Ok(ir) => Module::check(ir, capabilities).unwrap_or_else(|error| {
            failed(causes(&*error), error.spans().last().map(|(span, _)| *span), error.emit_to_string(source))
        }),
    }
}

fn compile_spirv(words: &[u32], capabilities: Capabilities) -> Compilation {
    let failed = |text: String| Compilation::failed("shader/spirv", text.clone(), None, &text);
    let options = naga::front::spv::Options { adjust_coordinate_space: false, ..Default::default() };
    // The parser trusts its input in places, and a malformed module is the caller's error, not a reason to lose the device.
    let parsed = std::panic::catch_unwind(|| naga::front::spv::Frontend::new(words.iter().copied(), &options).parse());
    match parsed {
        Ok(Ok(ir)) if ir.entry_points.is_empty() => failed("the SPIR-V module has no entry point".to_owned()),
 Ok(Ok(ir)) => Module::check(ir, capabilities).unwrap_or_else(|error| failed(causes(&*error))),
        Ok(Err(error)) => failed(causes(&error)),
        Err(_) => failed("the SPIR-V module is malformed".to_owned()),
    }
}

fn causes(error: &dyn std::error::Error) -> String {
    let chain: Vec<_> =
        std::iter::successors(Some(error), |error| (*error).source()).map(ToString::to_string).collect();
    chain.join(": ")
}

fn capabilities(features: Features) -> Capabilities {
    let always = Capabilities::default() | Capabilities::IMMEDIATES | Capabilities::STORAGE_TEXTURE_16BIT_NORM_FORMATS;
    [
        (FeatureName::ShaderF16, Capabilities::SHADER_FLOAT16),
        (FeatureName::Subgroups, Capabilities::SUBGROUP),
        (FeatureName::ClipDistances, Capabilities::CLIP_DISTANCES),
        (FeatureName::DualSourceBlending, Capabilities::DUAL_SOURCE_BLENDING),
        (FeatureName::PrimitiveIndex, Capabilities::PRIMITIVE_INDEX),
    ]
    .into_iter()
    .filter(|&(feature, _)| features.has(feature))
    .fold(always, |all, (_, capability)| all | capability)
}

impl Module {
    fn check(
        ir: naga::Module,
        capabilities: Capabilities,
    ) -> std::result::Result<Compilation, Box<naga::WithSpan<naga::valid::ValidationError>>> {
        let info = Validator::new(ValidationFlags::all(), capabilities).validate(&ir)?;
        let result = reflect::interface(&ir, &info).map(|interface| Self { interface, ir, info });
        Ok(Compilation { result, messages: Vec::new() })
    }

    /// Applies override values, whose keys and ranges have been checked, to one entry point. Needs a large stack.
    pub fn specialize(&self, entry_point: &EntryPoint, constants: &[(String, f64)]) -> Result<Stage> {
        let original = self.ir.entry_points.iter().find(|candidate| candidate.name == entry_point.name);
        let selected = original.map(|original| (original.stage, original.name.as_str()));
        let constants = constants.iter().cloned().collect();
        let (ir, info) = naga::back::pipeline_constants::process_overrides(&self.ir, &self.info, selected, &constants)
            .map_err(|error| invalid!("pipeline/overrides", "{}", causes(&error)))?;
        let index = ir.entry_points.iter().position(|candidate| candidate.name == entry_point.name).unwrap_or_default();
        Ok(Stage {
            entry_point: entry_point.name.clone(),
            workgroup_size: ir.entry_points[index].workgroup_size,
            workgroup_bytes: reflect::workgroup_bytes(&ir, info.get_entry_point(index)),
            ir: ir.into_owned(),
            info: info.into_owned(),
        })
    }
}
