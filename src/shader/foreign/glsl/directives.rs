//! Preprocessing. naga would do it, but with no bound on time, memory or stack; it gets text that has no macros left.

use pp_rs::pp::Preprocessor;
use pp_rs::token::TokenValue;

use super::macros::Macros;
use super::tokens::{self, Token, Writer, is_word};
use super::{Refusal, limits, refuse};

/// An `#if` that has not ended.
struct Section<'a> {
    start: Token<'a>,
    /// Whether the current branch counts, and whether a later one still may.
    counts: bool,
    undecided: bool,
    after_else: bool,
}

#[derive(Default)]
struct Pass<'a> {
    macros: Macros<'a>,
    sections: Vec<Section<'a>>,
    /// Text that waits to be expanded, since a macro's arguments may span lines and conditions.
    pending: Vec<Token<'a>>,
    /// What `#line` adds to `__LINE__`. Messages keep to the real lines.
    renumbering: usize,
    output: Writer,
}

/// The lines have been joined, and keep their numbers.
pub fn preprocess(text: &str, defines: &[(String, String)]) -> Result<String, Refusal> {
    let mut pass = Pass::default();
    defines.iter().for_each(|(name, value)| pass.macros.predefine(name, tokens::split(value).collect()));
    let mut input = tokens::split(text).peekable();
    while let Some(token) = input.next() {
        if token.leads && token.text == "#" {
            let rest = std::iter::from_fn(|| input.next_if(|token| !token.leads));
            pass.directive(&std::iter::once(token).chain(rest).collect::<Vec<_>>())?;
        } else if pass.counts() {
            pass.pending.push(token);
        }
    }
    if let Some(Section { start, .. }) = pass.sections.last() {
        return refuse(start, format!("#{} has no #endif", start.text));
    }
    pass.flush().map(|()| pass.output.text)
}

impl<'a> Pass<'a> {
    fn counts(&self) -> bool {
        self.sections.last().is_none_or(|section| section.counts)
    }

    fn flush(&mut self) -> Result<(), Refusal> {
        let tokens = std::mem::take(&mut self.pending);
        self.expand(tokens).map(|tokens| tokens.iter().for_each(|token| self.output.write(token)))
    }

    fn expand(&mut self, tokens: Vec<Token<'a>>) -> Result<Vec<Token<'a>>, Refusal> {
        let mut tokens = self.macros.expand(tokens)?;
        for token in tokens.iter_mut().filter(|token| token.text == "__LINE__") {
            token.text = token.line.wrapping_add(self.renumbering).wrapping_add(1).to_string().into();
        }
        plain(&tokens).map(|()| tokens)
    }

    fn directive(&mut self, line: &[Token<'a>]) -> Result<(), Refusal> {
        let [_, keyword, rest @ ..] = line else { return Ok(()) };
        match (&*keyword.text, rest) {
            ("if" | "ifdef" | "ifndef", _) => {
                let section =
                    Section { start: keyword.clone(), counts: false, undecided: self.counts(), after_else: false };
                self.branch(section, keyword, rest)?;
            }
            ("elif" | "else" | "endif", _) => match self.sections.pop() {
                Some(_) if keyword.text == "endif" => {}
                Some(section) if !section.after_else => self.branch(section, keyword, rest)?,
                _ => return refuse(keyword, format!("#{} has no #if", keyword.text)),
            },
            _ if !self.counts() => {}
            ("define", [name, rest @ ..]) if name.text.starts_with(is_word) => {
                self.flush()?;
                self.macros.define(name, rest)?;
            }
            ("undef", [name]) => {
                self.flush()?;
                self.macros.remove(&name.text);
            }
            ("line", _) => {
                self.flush()?;
                // pp-rs numbers the directive's own line, where GLSL numbers the next.
                if let Some(TokenValue::Integer(next)) = evaluate(keyword, &self.expand(rest.to_vec())?, "__LINE__")? {
                    self.renumbering = (next.value as usize).wrapping_sub(keyword.line + 3);
                }
            }
            ("version" | "extension" | "pragma", _) => {
                self.flush().and(plain(rest))?;
                self.output.write_directive(line);
            }
            ("error", _) => return refuse(keyword, format!("#error {:?}", spell(rest))),
            _ => return refuse(keyword, format!("{:?} is not a directive", spell(line))),
        }
        Ok(())
    }

    fn branch(&mut self, mut section: Section<'a>, keyword: &Token, rest: &[Token<'a>]) -> Result<(), Refusal> {
        section.counts = section.undecided
            && match (&*keyword.text, rest) {
                ("else", []) => true,
                ("ifdef", [name]) => self.macros.has(&name.text),
                ("ifndef", [name]) => !self.macros.has(&name.text),
                ("if" | "elif", _) => self.holds(keyword, rest)?,
                _ => return refuse(keyword, format!("#{} cannot be followed by {:?}", keyword.text, spell(rest))),
            };
        section.undecided &= !section.counts;
        section.after_else = keyword.text == "else";
        self.sections.push(section);
        Ok(())
    }

    fn holds(&mut self, keyword: &Token, operands: &[Token<'a>]) -> Result<bool, Refusal> {
        let operands = self.expand(operands.to_vec())?;
        let (mut rest, mut condition) = (operands.as_slice(), Vec::new());
        while let [token, tail @ ..] = rest {
            let asked;
            (asked, rest) = match tail {
                _ if token.text != "defined" => (None, tail),
                [open, name, close, tail @ ..] if open.text == "(" && close.text == ")" => (Some(name), tail),
                [name, tail @ ..] if name.text.starts_with(is_word) => (Some(name), tail),
                _ => return refuse(token, "defined needs a name"),
            };
            let answer = asked.map(|name| if self.macros.has(&name.text) { "1" } else { "0" });
            condition.push(Token { text: answer.map_or_else(|| token.text.clone(), Into::into), ..token.clone() });
        }
        evaluate(keyword, &condition, "held\n#endif").map(|held| held.is_some())
    }
}

/// Leaves arithmetic to the preprocessor that naga uses: gives the first token that it makes of the directive with
/// these operands, followed by `text`.
fn evaluate(keyword: &Token, operands: &[Token], text: &str) -> Result<Option<TokenValue>, Refusal> {
    limits::nesting(operands.iter().cloned())?;
    let source = format!("#{} {}\n{text}", keyword.text.trim_start_matches("el"), spell(operands));
    match Preprocessor::new(&source).next().transpose() {
        Ok(token) => Ok(token.map(|token| token.value)),
        Err((error, _)) => refuse(keyword, format!("#{} cannot be worked out: {error:?}", keyword.text)),
    }
}

/// Refuses what would let naga find a directive, or the end of a line, where this pass found none.
fn plain(tokens: &[Token]) -> Result<(), Refusal> {
    tokens.iter().try_for_each(|token| match &token.text {
        text if text.contains("/*") => refuse(token, "a comment does not end"),
        text if text.contains(['#', '\\']) => refuse(token, format!("{text:?} does not belong here")),
        _ => Ok(()),
    })
}

fn spell(tokens: &[Token]) -> String {
    let text: String = tokens.iter().flat_map(|token| [if token.spaced { " " } else { "" }, &token.text]).collect();
    text.trim_start().to_owned()
}
