//! GLSL: our own preprocessor and limits, and then naga's parser.

mod directives;
mod limits;
mod macros;
mod tokens;

use naga::front::glsl::{Frontend, Options};

use self::tokens::Token;

/// Each shows a line of the source, and the first few are the ones that help.
const MAX_ERRORS: usize = 16;

/// Why a shader does not reach naga.
struct Refusal(String);

fn refuse<T>(at: &Token, reason: impl std::fmt::Display) -> Result<T, Refusal> {
    Err(Refusal(format!("line {}: {reason}", at.line + 1)))
}

pub fn parse(text: &str, stage: naga::ShaderStage, defines: &[(String, String)]) -> Result<naga::Module, String> {
    let text = prepare(text, defines).map_err(|Refusal(reason)| reason)?;
    Frontend::default().parse(&Options::from(stage), &text).map_err(|mut errors| {
        errors.errors.truncate(MAX_ERRORS);
        errors.emit_to_string(&text)
    })
}

fn prepare(text: &str, defines: &[(String, String)]) -> Result<String, Refusal> {
    let text = directives::preprocess(&tokens::join_lines(text.trim_start_matches('\u{feff}')), defines)?;
    limits::nesting(tokens::code(&text))?;
    limits::composites(tokens::code(&text))?;
    Ok(text)
}
