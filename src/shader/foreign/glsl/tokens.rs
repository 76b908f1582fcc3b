//! GLSL text as tokens, and tokens as text again. Operators are split into single characters, which rejoin when written.

use std::borrow::Cow;

#[derive(Clone)]
pub struct Token<'a> {
    pub text: Cow<'a, str>,
    /// From 0, and in bytes.
    pub line: usize,
    pub column: usize,
    /// Whether something separates it from the token before.
    pub spaced: bool,
    /// Whether it is the first of its line. A comment does not end a line.
    pub leads: bool,
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Ends every line with `\n`, and joins those that end in a backslash. Blank lines keep the later ones in their place.
pub fn join_lines(text: &str) -> String {
    let (mut joined, mut owed) = (String::with_capacity(text.len()), 0);
    for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
        owed += 1;
        joined += line.strip_suffix('\\').unwrap_or(line);
        if !line.ends_with('\\') {
            joined.extend(std::iter::repeat_n('\n', std::mem::take(&mut owed)));
        }
    }
    joined
}

/// The lines have been joined. A comment that never ends is a token, for the parser to refuse.
pub fn split(source: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut at, mut line, mut line_start, mut leads) = (0, 0, 0, true);
    std::iter::from_fn(move || {
        for skipped in 0usize.. {
            let (start, rest) = (at, &source[at..]);
            let (length, is_token) = piece(rest)?;
            let text = &rest[..length];
            at += length;
            if is_token {
                let (column, leads) = (start - line_start, std::mem::take(&mut leads));
                return Some(Token { text: text.into(), line, column, spaced: skipped > 0, leads });
            }
            leads |= text == "\n";
            text.match_indices('\n').for_each(|(index, _)| (line, line_start) = (line + 1, start + index + 1));
        }
        None
    })
}

/// The tokens that are not in a directive.
pub fn code(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut in_directive = false;
    split(source).filter(move |token| {
        in_directive = if token.leads { token.text == "#" } else { in_directive };
        !in_directive
    })
}

/// The length of what the text starts with, and whether that is a token.
fn piece(text: &str) -> Option<(usize, bool)> {
    let first = text.chars().next()?;
    let is_number = text.strip_prefix('.').unwrap_or(text).starts_with(|first: char| first.is_ascii_digit());
    let end = |found: Option<usize>| found.unwrap_or(text.len());
    Some(match first {
        '/' if text.starts_with("//") => (end(text.find('\n')), false),
        '/' if text.starts_with("/*") => text[2..].find("*/").map_or((text.len(), true), |at| (at + 4, false)),
        '#' if text.starts_with("##") => (2, true),
        _ if is_number => (end(text.find(|character| !is_word(character) && character != '.')), true),
        _ if is_word(first) => (end(text.find(|character| !is_word(character))), true),
        _ => (first.len_utf8(), !first.is_whitespace()),
    })
}

/// Text in which each token has its own line and, unless a macro has grown before it, its own column.
#[derive(Default)]
pub struct Writer {
    pub text: String,
    line: usize,
    line_start: usize,
}

impl Writer {
    pub fn write(&mut self, token: &Token) {
        self.go_to(token.line);
        let gap = token.column.saturating_sub(self.text.len() - self.line_start);
        let is_first = self.text.len() == self.line_start;
        self.text.extend(std::iter::repeat_n(' ', if token.spaced { gap.max(usize::from(!is_first)) } else { 0 }));
        self.text += &token.text;
    }

    fn go_to(&mut self, line: usize) {
        while self.line < line {
            self.text.push('\n');
            (self.line, self.line_start) = (self.line + 1, self.text.len());
        }
    }

    /// Writes a directive, on a line of its own.
    pub fn write_directive(&mut self, tokens: &[Token]) {
        let line = tokens[0].line.max(self.line + usize::from(self.text.len() > self.line_start));
        tokens.iter().for_each(|token| self.write(&Token { line, ..token.clone() }));
        self.go_to(line + 1);
    }
}
