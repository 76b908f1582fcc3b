//! WGSL, through our own front end.

use daybreak_wgsl::{Diagnostic, Extensions, Options, Program, Severity, SourceMap, Span};

use super::{Code, Compilation, Interface, Message, Parsed, Position, Settings, Stage};
use crate::abi::{CompilationMessageType, FeatureName, WGSLLanguageFeatureName};
use crate::model::{Checks, Digest, Error, ErrorKind, Result, invalid};

pub const LANGUAGE_FEATURES: &[WGSLLanguageFeatureName; daybreak_wgsl::LANGUAGE_FEATURES.len()] = {
    use WGSLLanguageFeatureName::*;
    &[
        ReadonlyAndReadwriteStorageTextures,
        Packed4x8IntegerDotProduct,
        UnrestrictedPointerParameters,
        PointerCompositeAccess,
        UniformBufferStandardLayout,
        SubgroupId,
        TextureAndSamplerLet,
        SubgroupUniformity,
        TextureFormatsTier1,
        LinearIndexing,
        ImmediateAddressSpace,
    ]
};

const EXTENSIONS: [(FeatureName, Extensions); 6] = [
    (FeatureName::ShaderF16, Extensions::F16),
    (FeatureName::Subgroups, Extensions::SUBGROUPS),
    (FeatureName::ClipDistances, Extensions::CLIP_DISTANCES),
    (FeatureName::DualSourceBlending, Extensions::DUAL_SOURCE_BLENDING),
    (FeatureName::PrimitiveIndex, Extensions::PRIMITIVE_INDEX),
    (FeatureName::VertexWritableStorage, Extensions::VERTEX_WRITES),
];

pub struct Wgsl {
    program: Program,
    /// Kept for the errors of pipeline creation.
    source_map: Option<Box<str>>,
}

pub fn compile(source: &str, settings: Settings) -> Parsed {
    let extensions =
        EXTENSIONS.iter().filter(|(feature, _)| settings.features.has(*feature)).map(|entry| entry.1).collect();
    let endless_loops = !settings.checks.contains(Checks::FINITE_LOOPS);
    let (program, diagnostics) =
        daybreak_wgsl::compile(source, &Options { extensions, lenient: settings.lenient, endless_loops });
    let (map, bad_map) = match settings.source_map.map(SourceMap::parse).transpose() {
        Ok(map) => (map, None),
        Err(warning) => (None, Some(warning)),
    };
    let reporter = Reporter { source, map };
    let mut result = program.map(|program| {
        let interface = Interface::new(program.overrides(), program.entry_points())?;
        Ok((interface, Code::Wgsl(Box::new(Wgsl { program, source_map: settings.source_map.map(Box::from) }))))
    });
    let (mut messages, mut notices) = (Vec::new(), Vec::new());
    for diagnostic in bad_map.iter().chain(&diagnostics) {
        reporter.add_messages(diagnostic, &mut messages);
        match diagnostic.severity {
            Severity::Error => result = Some(Err(invalid!("shader/wgsl", "{}", reporter.render(diagnostic)))),
            // wgpu-native says nothing of what it lets through, so its programs do not expect a log full of that.
            Severity::Warning if !settings.lenient => notices.push((log::Level::Warn, reporter.render(diagnostic))),
            Severity::Warning | Severity::Info => notices.push((log::Level::Info, reporter.render(diagnostic))),
        }
    }
    Compilation { result: result.expect("there is a program or an error"), messages, notices }
}

impl Wgsl {
    pub fn specialize(
        &self,
        entry_point: &str,
        constants: &[(String, f64)],
        checks: Checks,
        digest: Digest,
    ) -> Result<Stage> {
        let lowered = self.program.lower(entry_point, constants).map_err(|error| {
            let map = self.source_map.as_deref().and_then(|map| SourceMap::parse(map).ok());
            let text = Reporter { source: self.program.source(), map }.render(&error);
            if error.internal {
                Error::new(ErrorKind::Internal, "pipeline/compiler", format_args!("{text}"))
            } else {
                invalid!("pipeline/overrides", "{text}")
            }
        })?;
        let daybreak_wgsl::Lowered { module, info, workgroup_size, workgroup_bytes, indices_per_workgroup } = lowered;
        Ok(Stage { ir: module, info, checks, digest, workgroup_size, workgroup_bytes, indices_per_workgroup })
    }
}

struct Reporter<'a> {
    source: &'a str,
    map: Option<SourceMap<'a>>,
}

impl Reporter<'_> {
    fn render(&self, diagnostic: &Diagnostic) -> String {
        const NAME: &str = "shader";
        match &self.map {
            _ if diagnostic.span == Span::default() => diagnostic.message.clone(),
            Some(map) => map.render(diagnostic, NAME, self.source),
            None => diagnostic.render(NAME, self.source),
        }
    }

    /// Adds a message for the finding, and an `Info` for each of its notes.
    fn add_messages(&self, diagnostic: &Diagnostic, messages: &mut Vec<Message>) {
        let severity = match diagnostic.severity {
            Severity::Error => CompilationMessageType::Error,
            Severity::Warning => CompilationMessageType::Warning,
            Severity::Info => CompilationMessageType::Info,
        };
        messages.push(self.message(severity, &diagnostic.message, diagnostic.span));
        messages.extend(
            diagnostic.notes.iter().map(|note| self.message(CompilationMessageType::Info, &note.message, note.span)),
        );
    }

    /// The position stays in the WGSL, as the standard defines it, and the text starts with the original one.
    fn message(&self, severity: CompilationMessageType, text: &str, span: Span) -> Message {
        let span = Some(span).filter(|&span| span != Span::default());
        let origin = self.map.as_ref().zip(span).and_then(|(map, span)| map.origin(self.source, span));
        let text = origin.map_or_else(|| text.to_owned(), |origin| format!("{origin}: {text}"));
        Message { severity, text, position: span.map(|span| Position::new(self.source, span.range())) }
    }
}
