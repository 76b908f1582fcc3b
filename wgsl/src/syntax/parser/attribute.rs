//! Attributes, directives and diagnostic filters.

use std::mem::discriminant;

use naga::ShaderStage;
use rustc_hash::FxHashMap;

use super::Parser;
use crate::diagnostic::{Result, bail, error};
use crate::syntax::ast::{Attribute, AttributeKind, Expression, Name, Symbol};
use crate::syntax::token::{Keyword, Kind};
use crate::{Extensions, LANGUAGE_FEATURES, Severity, Span};

/// The filters given for one range of the source, by rule name.
type Rules = FxHashMap<(Symbol, Option<Symbol>), (Option<Severity>, Span)>;

impl Parser<'_> {
    /// Parses the directives, and returns the extensions that they enable.
    pub(super) fn directives(&mut self, allowed: Extensions) -> Result<Extensions> {
        let (mut enabled, mut rules) = (Extensions::empty(), Rules::default());
        loop {
            if self.eat_keyword(Keyword::Enable) {
                for Name { span, .. } in self.directive_names()? {
                    let name = self.text(span);
                    match Extensions::named(name) {
                        Some(extension) if allowed.contains(extension) => enabled |= extension,
                        Some(_) => bail!(span, "the extension `{name}` needs a feature that the device does not have"),
                        None => bail!(span, "unknown extension `{name}`"),
                    }
                }
            } else if self.eat_keyword(Keyword::Requires) {
                for Name { span, .. } in self.directive_names()? {
                    if !LANGUAGE_FEATURES.contains(&self.text(span)) {
                        bail!(span, "the language feature `{}` is not supported", self.text(span));
                    }
                }
            } else if self.eat_keyword(Keyword::Diagnostic) {
                self.filter(&mut rules, true)?;
                self.expect(Kind::Semicolon)?;
            } else {
                return Ok(enabled);
            }
        }
    }

    fn directive_names(&mut self) -> Result<Vec<Name>> {
        if self.peek() == Kind::Semicolon {
            return Err(self.unexpected("a name"));
        }
        self.collect(Kind::Semicolon, Self::word)
    }

    /// Parses `(severity, rule)`, and puts the filter in force. Only directives may repeat one another.
    fn filter(&mut self, rules: &mut Rules, is_directive: bool) -> Result<()> {
        self.expect(Kind::OpenParen)?;
        let word = self.word()?.span;
        let severity = match self.text(word) {
            "error" => Some(Severity::Error),
            "warning" => Some(Severity::Warning),
            "info" => Some(Severity::Info),
            "off" => None,
            other => bail!(word, "unknown severity `{other}`; expected `error`, `warning`, `info` or `off`"),
        };
        self.expect(Kind::Comma)?;
        let first = self.word()?;
        let second = if self.eat(Kind::Dot) { Some(self.word()?.symbol) } else { None };
        let span = self.span_from(first.span);
        self.eat(Kind::Comma);
        self.expect(Kind::CloseParen)?;
        if let Some((other, first)) = rules.insert((first.symbol, second), (severity, span))
            && (other != severity || !is_directive)
        {
            return Err(error!(span, "this rule already has a filter here").note(first, "first given here"));
        }
        match self.text(span) {
            "derivative_uniformity" => self.filters.derivative_uniformity = severity,
            "subgroup_uniformity" => self.filters.subgroup_uniformity = severity,
            // A dotted name belongs to some other implementation.
            _ if second.is_some() => {}
            other => self.warnings.report(Severity::Warning, *error!(span, "unknown diagnostic rule `{other}`")),
        }
        Ok(())
    }

    /// Parses attributes, and returns where the first `@diagnostic` is, too. The caller restores `self.filters`.
    pub(super) fn attributes_and_filters(&mut self) -> Result<(Vec<Attribute>, Option<Span>)> {
        let (mut attributes, mut rules, mut filter) = (Vec::<Attribute>::new(), Rules::default(), None);
        while self.peek() == Kind::At {
            let start = self.advance().span;
            let name = self.word()?.span;
            let span = self.span_from(start);
            if self.text(name) == "diagnostic" {
                filter = filter.or(Some(span));
                self.filter(&mut rules, false)?;
                continue;
            }
            let kind = self.attribute(name)?;
            if let Some(first) = attributes.iter().find(|other| discriminant(&other.kind) == discriminant(&kind)) {
                let error = error!(span, "`@{}` repeats or contradicts an earlier attribute", self.text(name));
                return Err(error.note(first.span, "given here"));
            }
            attributes.push(Attribute { kind, span });
        }
        Ok((attributes, filter))
    }

    /// Parses attributes at a place where `@diagnostic` is not allowed.
    pub(super) fn attributes(&mut self) -> Result<Vec<Attribute>> {
        match self.attributes_and_filters()? {
            (attributes, None) => Ok(attributes),
            (_, Some(span)) => bail!(span, "`@diagnostic` is not allowed here"),
        }
    }

    /// Parses attributes at a place where only `@diagnostic` is allowed.
    pub(super) fn statement_filters(&mut self) -> Result<()> {
        if self.peek() == Kind::At
            && let Some(attribute) = self.attributes_and_filters()?.0.first()
        {
            bail!(attribute.span, "only `@diagnostic` is allowed on a statement");
        }
        Ok(())
    }

    fn attribute(&mut self, name: Span) -> Result<AttributeKind> {
        Ok(match self.text(name) {
            "align" => AttributeKind::Align(self.argument(name)?),
            "binding" => AttributeKind::Binding(self.argument(name)?),
            "blend_src" => AttributeKind::BlendSrc(self.argument(name)?),
            "group" => AttributeKind::Group(self.argument(name)?),
            "id" => AttributeKind::Id(self.argument(name)?),
            "location" => AttributeKind::Location(self.argument(name)?),
            "size" => AttributeKind::Size(self.argument(name)?),
            "workgroup_size" => AttributeKind::WorkgroupSize(self.arguments(name, 3, Self::expression)?),
            "builtin" => AttributeKind::Builtin(self.arguments(name, 1, Self::word)?[0]),
            "interpolate" => {
                let words = self.arguments(name, 2, Self::word)?;
                AttributeKind::Interpolate(words[0], words.get(1).copied())
            }
            "invariant" => AttributeKind::Invariant,
            "must_use" => AttributeKind::MustUse,
            "vertex" => AttributeKind::Stage(ShaderStage::Vertex),
            "fragment" => AttributeKind::Stage(ShaderStage::Fragment),
            "compute" => AttributeKind::Stage(ShaderStage::Compute),
            "const" => bail!(name, "only built-in functions can be `@const`"),
            other => bail!(name, "unknown attribute `@{other}`"),
        })
    }

    fn argument(&mut self, name: Span) -> Result<Expression> {
        Ok(self.arguments(name, 1, Self::expression)?[0])
    }

    fn arguments<T>(&mut self, name: Span, most: usize, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect(Kind::OpenParen)?;
        let items = self.collect(Kind::CloseParen, item)?;
        match (items.len(), most) {
            (0 | 2.., 1) => bail!(self.span_from(name), "`@{}` takes one argument", self.text(name)),
            (count, _) if count == 0 || count > most => {
                bail!(self.span_from(name), "`@{}` takes 1 to {most} arguments", self.text(name))
            }
            _ => Ok(items),
        }
    }
}
