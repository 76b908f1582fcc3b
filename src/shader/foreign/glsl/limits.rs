//! Bounds on GLSL that must hold before naga parses it: it recurses as deeply as the text nests, and writes out each
//! structure and constant in full wherever it is named.

use std::borrow::Cow;
use std::iter::Peekable;

use rustc_hash::FxHashMap;

use super::tokens::{Token, is_word};
use super::{Refusal, refuse};
use crate::shader::foreign::extent::Extent;

/// Of brackets, and of the operators and branches of the statements that are open.
const DEPTH: usize = 2048;

/// A bound from above.
pub fn nesting<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Result<(), Refusal> {
    // The depth inside each open bracket, and whether a statement has just ended, which an `else` would undo.
    let (mut bases, mut depth, mut ended) = (vec![0], 0, false);
    for token in tokens {
        if std::mem::take(&mut ended) && token.text != "else" {
            depth = bases[bases.len() - 1];
        }
        match &*token.text {
            "(" | "[" | "{" => {
                depth += 1;
                bases.push(depth);
            }
            "}" if bases.len() > 1 => (depth, ended) = (bases.pop().unwrap_or(1) - 1, true),
            // What is inside still counts, since the operators that follow may enclose it.
            ")" | "]" if bases.len() > 1 => _ = bases.pop(),
            ";" | "," => ended = true,
            "if" | "for" | "while" | "do" => depth += 1,
            text => depth += usize::from(!text.ends_with(is_word) && text.len() == 1),
        }
        if depth > DEPTH {
            return refuse(&token, format!("brackets, operators and branches nest more than {DEPTH} deep"));
        }
    }
    Ok(())
}

/// The nesting is within its bound.
pub fn composites<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Result<(), Refusal> {
    let mut reader = Reader { tokens: tokens.peekable(), named: FxHashMap::default(), total: Extent::default() };
    while let Some(token) = reader.tokens.next() {
        // A constant inside a function is only a variable.
        if token.text == "const" { reader.constants() } else { reader.part(token).map(drop) }?;
    }
    Ok(())
}

struct Reader<'a, I: Iterator<Item = Token<'a>>> {
    tokens: Peekable<I>,
    named: FxHashMap<Cow<'a, str>, Extent>,
    /// Of all mentions so far.
    total: Extent,
}

impl<'a, I: Iterator<Item = Token<'a>>> Reader<'a, I> {
    /// The next token, unless it closes a bracket or is one of `ends`.
    fn next_before(&mut self, ends: &[&str]) -> Option<Token<'a>> {
        self.tokens.next_if(|token| ![")", "]", "}"].iter().chain(ends).any(|end| token.text == *end))
    }

    fn skip(&mut self, text: &str) -> bool {
        self.tokens.next_if(|token| token.text == text).is_some()
    }

    fn until(&mut self, ends: &[&str]) -> Result<Extent, Refusal> {
        let mut sum = Extent::default();
        while let Some(token) = self.next_before(ends) {
            sum = sum.beside(self.part(token)?);
        }
        Ok(sum)
    }

    fn part(&mut self, token: Token<'a>) -> Result<Extent, Refusal> {
        match &*token.text {
            "(" | "[" | "{" => self.until(&[]).inspect(|_| _ = self.tokens.next()),
            "struct" => self.structure(),
            text => match self.named.get(text) {
                Some(&extent) => self.count(&token, extent),
                None if text.starts_with(is_word) => Ok(Extent::ONE),
                None => Ok(Extent::default()),
            },
        }
    }

    fn count(&mut self, token: &Token, extent: Extent) -> Result<Extent, Refusal> {
        self.total = self.total.beside(extent);
        self.total.check().map(|()| extent).or_else(|reason| refuse(token, reason))
    }

    /// Scopes are not followed, so a name stands for the most that it has meant.
    fn name(&mut self, name: Token<'a>, contents: Extent) -> Result<Extent, Refusal> {
        let extent = self.count(&name, contents.enclosed())?;
        Ok(*self.named.entry(name.text).and_modify(|known| *known = known.or(extent)).or_insert(extent))
    }

    fn structure(&mut self) -> Result<Extent, Refusal> {
        let Some(name) = self.next_before(&["{"]).filter(|_| self.skip("{")) else { return Ok(Extent::default()) };
        let mut members = Extent::default();
        loop {
            let first = self.until(&[",", ";"])?;
            members = members.beside(first);
            while self.skip(",") {
                members = members.beside(first).beside(self.until(&[",", ";"])?);
            }
            if !self.skip(";") {
                self.tokens.next();
                return self.name(name, members);
            }
        }
    }

    /// A scalar is folded to one value. A vector or matrix stays small, but may still wrap another.
    fn constants(&mut self) -> Result<(), Refusal> {
        let (mut scalar, mut large, mut latest) = (false, false, None);
        while let Some(token) = self.next_before(&[";"]) {
            if token.text == "=" {
                match (self.until(&[",", ";"])?, latest.take()) {
                    (value, Some(name)) if large => _ = self.name(name, value)?,
                    (value, Some(name)) if !scalar => _ = self.name(name, Extent { parts: 0, ..value })?,
                    _ => {}
                }
            } else {
                scalar |= matches!(&*token.text, "bool" | "int" | "uint" | "float" | "double");
                latest = Some(token.clone()).filter(|token| token.text.starts_with(is_word)).or(latest);
                large |= (token.text == "[") | (self.part(token)?.depth > 0);
            }
        }
        Ok(())
    }
}
