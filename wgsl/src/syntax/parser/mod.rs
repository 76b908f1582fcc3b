//! A recursive-descent parser. It recurses only on brackets, whose depth is limited.

mod attribute;
mod declaration;
mod expression;
mod scope;
mod statement;

use super::ast::{Filters, Located, Module, Name};
use super::lexer::tokenize;
use super::token::{Keyword, Kind, Token};
use crate::diagnostic::{Result, Warnings, bail, error};
use crate::{Diagnostic, Extensions, Severity, Span};

/// Parses a module that may enable the extensions in `allowed`.
pub fn parse<'a>(source: &'a str, allowed: Extensions, warnings: &mut Warnings) -> Result<Module<'a>> {
    let (tokens, spellings) = tokenize(source)?;
    let mut parser = Parser {
        source,
        steps: Vec::with_capacity(tokens.len() / 2),
        scopes: scope::Scopes::new(spellings.len()),
        tokens,
        at: 0,
        filters: Filters { derivative_uniformity: Some(Severity::Error), subgroup_uniformity: Some(Severity::Error) },
        brace_depth: 0,
        expression_depth: 0,
        warnings,
    };
    let extensions = parser.directives(allowed)?;
    let declarations = parser.declarations()?;
    Ok(Module { extensions, spellings, steps: parser.steps, declarations })
}

struct Parser<'a> {
    source: &'a str,
    tokens: Vec<Token>,
    at: usize,
    steps: Vec<Located>,
    scopes: scope::Scopes,
    filters: Filters,
    brace_depth: u32,
    expression_depth: u32,
    warnings: &'a mut Warnings,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Kind {
        self.tokens[self.at].kind
    }

    fn peek_second(&self) -> Kind {
        self.tokens.get(self.at + 1).map_or(Kind::End, |token| token.kind)
    }

    fn span(&self) -> Span {
        self.tokens[self.at].span
    }

    /// From `start` to the end of the last token taken.
    fn span_from(&self, start: Span) -> Span {
        Span { start: start.start, end: self.tokens[self.at - 1].span.end }
    }

    fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    /// Takes the next token, which the caller knows is not the end.
    fn advance(&mut self) -> Token {
        self.at += 1;
        self.tokens[self.at - 1]
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.peek() == kind;
        self.at += usize::from(found);
        found
    }

    fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        self.eat(Kind::Keyword(keyword))
    }

    fn expect(&mut self, kind: Kind) -> Result<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.unexpected(kind.description())) }
    }

    fn unexpected(&self, wanted: &str) -> Box<Diagnostic> {
        let (span, text) = (self.span(), self.text(self.span()));
        match self.peek() {
            Kind::End => error!(span, "expected {wanted}, found the end of the source"),
            Kind::Reserved => error!(span, "expected {wanted}, found the reserved word `{text}`"),
            Kind::Keyword(_) => error!(span, "expected {wanted}, found the keyword `{text}`"),
            Kind::OpenTemplate => error!(span, "expected {wanted}, found a `<` that opens a template list"),
            _ => error!(span, "expected {wanted}, found `{text}`"),
        }
    }

    /// A name whose meaning comes from its context, and which may be spelled like a keyword.
    fn word(&mut self) -> Result<Name> {
        if !self.peek().is_word() {
            return Err(self.unexpected("a name"));
        }
        let Token { symbol, span, .. } = self.advance();
        Ok(Name { symbol, span })
    }

    fn identifier(&mut self) -> Result<Name> {
        if self.peek() != Kind::Identifier {
            return Err(self.unexpected("a name"));
        }
        let name = self.word()?;
        if self.text(name.span).starts_with("__") {
            bail!(name.span, "a name cannot start with two underscores");
        }
        Ok(name)
    }

    /// Parses items up to and including `close`, with commas between them and perhaps after the last.
    fn list(&mut self, close: Kind, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<u32> {
        let mut count = 0;
        while !self.eat(close) {
            item(self)?;
            count += 1;
            if !self.eat(Kind::Comma) {
                self.expect(close)?;
                break;
            }
        }
        Ok(count)
    }

    fn collect<T>(&mut self, close: Kind, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.list(close, |parser| item(parser).map(|item| items.push(item)))?;
        Ok(items)
    }
}
