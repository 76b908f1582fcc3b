//! A WGSL front end that lowers to naga IR.
//!
//! [`compile`] parses and checks a module, and does no more. [`Program::lower`] then makes IR for one entry point at a
//! time, once the values of its overrides are known.
//!
//! ```
//! let source = "override size = 8u; @compute @workgroup_size(size) fn main() {}";
//! let (program, diagnostics) = daybreak_wgsl::compile(source, &Default::default());
//! assert!(diagnostics.is_empty());
//! let stage = program.unwrap().lower("main", &[("size", 64.0)]).unwrap();
//! assert_eq!(stage.workgroup_size, [64, 1, 1]);
//! ```
#![forbid(unsafe_code)]

mod builtin;
mod check;
mod diagnostic;
mod eval;
pub mod external;
mod ir;
pub mod limits;
mod lower;
mod mend;
mod options;
pub mod reflect;
mod source_map;
mod syntax;
mod types;
mod uniformity;

pub use diagnostic::{Diagnostic, Note, Severity, Span};
pub use lower::Lowered;
pub use mend::mend_spirv;
pub use options::{Extensions, LANGUAGE_FEATURES, Options};
pub use source_map::{Origin, SourceMap};
pub use types::{Scalar, Texture};

use diagnostic::{Result, Warnings, bail};

/// A module without errors.
#[derive(Debug)]
pub struct Program {
    source: Box<str>,
    module: ir::Module,
    endless_loops: bool,
}

/// Checks `source`. There is a program unless the last diagnostic is an error; only the first error is reported.
pub fn compile(source: &str, options: &Options) -> (Option<Program>, Vec<Diagnostic>) {
    let mut warnings = Warnings { list: Vec::new(), lenient: options.lenient };
    match analyze(source, options.extensions, &mut warnings) {
        Ok(module) => {
            (Some(Program { source: source.into(), module, endless_loops: options.endless_loops }), warnings.list)
        }
        Err(error) => {
            warnings.list.push(*error);
            (None, warnings.list)
        }
    }
}

fn analyze(source: &str, allowed: Extensions, warnings: &mut Warnings) -> Result<ir::Module> {
    if source.len() > limits::SOURCE_BYTES {
        bail!(Span::default(), "the source is longer than {} bytes", limits::SOURCE_BYTES);
    }
    let syntax = syntax::parse(source, allowed, warnings)?;
    let module = check::check(source, &syntax, allowed, warnings)?;
    uniformity::analyze(source, &module, warnings)?;
    Ok(module)
}

impl Program {
    /// The text that the spans of diagnostics refer to.
    pub fn source(&self) -> &str {
        &self.source
    }

    fn text(&self, span: Span) -> &str {
        &self.source[span.range()]
    }
}
