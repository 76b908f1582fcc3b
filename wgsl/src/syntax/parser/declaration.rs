//! Declarations at module scope.

use super::Parser;
use crate::diagnostic::{Result, bail};
use crate::syntax::ast::{Declaration, DeclarationKind, Field, Function, Name, Variable};
use crate::syntax::token::{Keyword, Kind};

impl Parser<'_> {
    pub(super) fn declarations(&mut self) -> Result<Vec<Declaration>> {
        let mut declarations = Vec::new();
        while self.peek() != Kind::End {
            if !self.eat(Kind::Semicolon) {
                declarations.push(self.declaration()?);
            }
        }
        Ok(declarations)
    }

    fn declaration(&mut self) -> Result<Declaration> {
        let (first_step, filters) = (self.steps.len(), self.filters);
        let (attributes, filter) = self.attributes_and_filters()?;
        let unexpected = self.at;
        let Kind::Keyword(keyword) = self.peek() else { return Err(self.unexpected("a declaration")) };
        let span = self.advance().span;
        if let Some(filter) = filter.filter(|_| keyword != Keyword::Fn) {
            bail!(filter, "`@diagnostic` is not allowed here");
        }
        let (name, kind) = match keyword {
            Keyword::Fn => (Some(self.identifier()?), DeclarationKind::Function(self.function()?)),
            Keyword::Struct => {
                let name = self.identifier()?;
                self.expect(Kind::OpenBrace)?;
                (Some(name), DeclarationKind::Struct(self.collect(Kind::CloseBrace, Self::field)?))
            }
            Keyword::Alias => {
                let name = self.identifier()?;
                self.expect(Kind::Assign)?;
                (Some(name), DeclarationKind::Alias(self.type_specifier()?))
            }
            Keyword::ConstAssert => (None, DeclarationKind::Assert(self.expression()?)),
            Keyword::Const => self.named_variable(keyword, DeclarationKind::Const)?,
            Keyword::Override => self.named_variable(keyword, DeclarationKind::Override)?,
            Keyword::Var => self.named_variable(keyword, DeclarationKind::Var)?,
            Keyword::Let => bail!(span, "`let` is not allowed at module scope; use `const`"),
            Keyword::Enable | Keyword::Requires | Keyword::Diagnostic => {
                bail!(span, "a directive must come before every declaration")
            }
            _ => {
                self.at = unexpected;
                return Err(self.unexpected("a declaration"));
            }
        };
        if !matches!(keyword, Keyword::Fn | Keyword::Struct) {
            self.expect(Kind::Semicolon)?;
        }
        self.filters = filters;
        Ok(Declaration { kind, name, attributes, steps: first_step..self.steps.len() })
    }

    fn named_variable(
        &mut self,
        keyword: Keyword,
        kind: fn(Variable) -> DeclarationKind,
    ) -> Result<(Option<Name>, DeclarationKind)> {
        self.variable(keyword).map(|variable| (Some(variable.name), kind(variable)))
    }

    /// Parses what follows `keyword`, which is `var`, `let`, `const` or `override`.
    pub(super) fn variable(&mut self, keyword: Keyword) -> Result<Variable> {
        let (mut space, mut access, start) = (None, None, self.span());
        if keyword == Keyword::Var && self.eat(Kind::OpenTemplate) {
            let count = self.list(Kind::CloseTemplate, |parser| {
                *(if space.is_none() { &mut space } else { &mut access }) = Some(parser.expression()?);
                Ok(())
            })?;
            if !(1..=2).contains(&count) {
                bail!(self.span_from(start), "`var` takes an address space and perhaps an access mode");
            }
        }
        let name = self.identifier()?;
        let ty = if self.eat(Kind::Colon) { Some(self.type_specifier()?) } else { None };
        let mut initializer = None;
        if matches!(keyword, Keyword::Let | Keyword::Const) || self.peek() == Kind::Assign {
            self.expect(Kind::Assign)?;
            initializer = Some(self.expression()?);
        }
        Ok(Variable { name, space, access, ty, initializer })
    }

    fn field(&mut self) -> Result<Field> {
        let attributes = self.attributes()?;
        let name = self.identifier()?;
        self.expect(Kind::Colon)?;
        Ok(Field { attributes, name, ty: self.type_specifier()? })
    }

    fn function(&mut self) -> Result<Function> {
        let start = self.span();
        self.expect(Kind::OpenParen)?;
        let parameters = self.collect(Kind::CloseParen, Self::field)?;
        let (result_attributes, result) = match self.eat(Kind::Arrow) {
            true => (self.attributes()?, Some(self.type_specifier()?)),
            false => (Vec::new(), None),
        };
        self.statement_filters()?;
        self.open_brace()?;
        for Field { name, .. } in &parameters {
            self.scopes.declare(*name, self.text(name.span))?;
        }
        let body = self.statements()?;
        self.close_brace()?;
        Ok(Function { span: self.span_from(start), parameters, result, result_attributes, body })
    }
}
