//! What compiling a module has to say about it.

use std::ops::Range;

use crate::abi::CompilationMessageType;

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
    pub(super) fn new(source: &str, span: Range<usize>) -> Self {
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
