//! Statements.

use naga::BinaryOperator;

use super::Parser;
use crate::diagnostic::{Result, bail};
use crate::limits;
use crate::syntax::ast::{Case, Loop, Statement, StatementKind};
use crate::syntax::token::{Keyword, Kind};

impl Parser<'_> {
    pub(super) fn open_brace(&mut self) -> Result<()> {
        if self.brace_depth == limits::BRACE_DEPTH {
            bail!(self.span(), "braces are nested more than {} deep", limits::BRACE_DEPTH);
        }
        self.brace_depth += 1;
        self.scopes.open();
        self.expect(Kind::OpenBrace)
    }

    pub(super) fn close_brace(&mut self) -> Result<()> {
        self.brace_depth -= 1;
        self.scopes.close();
        self.expect(Kind::CloseBrace)
    }

    fn block(&mut self) -> Result<Vec<Statement>> {
        let filters = self.filters;
        self.statement_filters()?;
        self.open_brace()?;
        let statements = self.statements()?;
        self.close_brace()?;
        self.filters = filters;
        Ok(statements)
    }

    /// Parses up to whatever may end a block.
    pub(super) fn statements(&mut self) -> Result<Vec<Statement>> {
        let mut statements = Vec::new();
        loop {
            match (self.peek(), self.peek_second()) {
                (Kind::CloseBrace | Kind::End | Kind::Keyword(Keyword::Continuing), _)
                | (Kind::Keyword(Keyword::Break), Kind::Keyword(Keyword::If)) => return Ok(statements),
                (Kind::Semicolon, _) => self.at += 1,
                _ => statements.push(self.statement()?),
            }
        }
    }

    fn statement(&mut self) -> Result<Statement> {
        let (filters, attributed) = (self.filters, self.peek() == Kind::At);
        self.statement_filters()?;
        let span = self.span();
        let parse = match self.peek() {
            Kind::OpenBrace => |parser: &mut Self| parser.block().map(StatementKind::Block),
            Kind::Keyword(Keyword::If) => Self::if_statement,
            Kind::Keyword(Keyword::Switch) => Self::switch_statement,
            Kind::Keyword(Keyword::Loop) => Self::loop_statement,
            Kind::Keyword(Keyword::For) => Self::for_statement,
            Kind::Keyword(Keyword::While) => Self::while_statement,
            _ if attributed => return Err(self.unexpected("a block, `if`, `switch` or a loop after an attribute")),
            _ => Self::terminated_statement,
        };
        let kind = parse(self)?;
        self.filters = filters;
        Ok(Statement { kind, span })
    }

    fn terminated_statement(&mut self) -> Result<StatementKind> {
        let kind = if self.eat_keyword(Keyword::Return) {
            StatementKind::Return(if self.peek() == Kind::Semicolon { None } else { Some(self.expression()?) })
        } else if self.eat_keyword(Keyword::Break) {
            StatementKind::Break
        } else if self.eat_keyword(Keyword::Continue) {
            StatementKind::Continue
        } else if self.eat_keyword(Keyword::Discard) {
            StatementKind::Discard
        } else if self.eat_keyword(Keyword::ConstAssert) {
            StatementKind::Assert(self.expression()?)
        } else {
            self.declaration_or_action()?
        };
        self.expect(Kind::Semicolon)?;
        Ok(kind)
    }

    fn declaration_or_action(&mut self) -> Result<StatementKind> {
        let (keyword, kind): (_, fn(_) -> _) = match self.peek() {
            Kind::Keyword(keyword @ Keyword::Var) => (keyword, StatementKind::Var),
            Kind::Keyword(keyword @ Keyword::Let) => (keyword, StatementKind::Let),
            Kind::Keyword(keyword @ Keyword::Const) => (keyword, StatementKind::Const),
            _ => return self.action(),
        };
        self.advance();
        let variable = self.variable(keyword)?;
        self.scopes.declare(variable.name, self.text(variable.name.span))?;
        Ok(kind(variable))
    }

    /// A call or an assignment of any kind.
    fn action(&mut self) -> Result<StatementKind> {
        match (self.peek(), self.peek_second()) {
            (Kind::Underscore, _) => {
                self.advance();
                self.expect(Kind::Assign)?;
                return self.expression().map(StatementKind::Phony);
            }
            (Kind::Identifier, Kind::OpenParen | Kind::OpenTemplate) => return self.call().map(StatementKind::Call),
            (Kind::Identifier | Kind::OpenParen | Kind::Operator(_), _) => {}
            _ => return Err(self.unexpected("a statement")),
        }
        let target = self.target()?;
        if self.eat(Kind::Increment) {
            return Ok(StatementKind::Increment(target, BinaryOperator::Add));
        }
        if self.eat(Kind::Decrement) {
            return Ok(StatementKind::Increment(target, BinaryOperator::Subtract));
        }
        let operator = match self.peek() {
            Kind::Assign => None,
            Kind::Update(operator) => Some(operator),
            _ => return Err(self.unexpected("an assignment")),
        };
        self.advance();
        Ok(StatementKind::Assign(target, operator, self.expression()?))
    }

    fn if_statement(&mut self) -> Result<StatementKind> {
        let mut clauses = Vec::with_capacity(1);
        while self.eat_keyword(Keyword::If) {
            clauses.push((self.expression()?, self.block()?));
            if !self.eat_keyword(Keyword::Else) {
                return Ok(StatementKind::If(clauses, Vec::new()));
            }
        }
        Ok(StatementKind::If(clauses, self.block()?))
    }

    fn switch_statement(&mut self) -> Result<StatementKind> {
        self.advance();
        let selector = self.expression()?;
        self.statement_filters()?;
        self.open_brace()?;
        let mut cases = Vec::new();
        while self.peek() != Kind::CloseBrace {
            let mut selectors = Vec::new();
            let span = self.span();
            if self.eat_keyword(Keyword::Default) {
                selectors.push((None, span));
            } else if self.eat_keyword(Keyword::Case) {
                loop {
                    let span = self.span();
                    let value = if self.eat_keyword(Keyword::Default) { None } else { Some(self.expression()?) };
                    selectors.push((value, self.span_from(span)));
                    if !self.eat(Kind::Comma) || matches!(self.peek(), Kind::Colon | Kind::OpenBrace | Kind::At) {
                        break;
                    }
                }
            } else {
                return Err(self.unexpected("`case` or `default`"));
            }
            self.eat(Kind::Colon);
            cases.push(Case { selectors, body: self.block()? });
        }
        self.close_brace()?;
        Ok(StatementKind::Switch(selector, cases))
    }

    fn loop_statement(&mut self) -> Result<StatementKind> {
        self.advance();
        self.statement_filters()?;
        self.open_brace()?;
        let mut parts = Box::<Loop>::default();
        parts.body = self.statements()?;
        if self.eat_keyword(Keyword::Continuing) {
            self.statement_filters()?;
            self.open_brace()?;
            parts.continuing = self.statements()?;
            if self.eat_keyword(Keyword::Break) {
                self.advance();
                parts.break_if = Some(self.expression()?);
                self.expect(Kind::Semicolon)?;
            }
            self.close_brace()?;
        }
        self.close_brace()?;
        Ok(StatementKind::Loop(parts))
    }

    fn for_statement(&mut self) -> Result<StatementKind> {
        self.scopes.open();
        let mut parts = self.for_header()?;
        parts.body = self.block()?;
        self.scopes.close();
        Ok(StatementKind::Loop(parts))
    }

    fn for_header(&mut self) -> Result<Box<Loop>> {
        self.advance();
        self.expect(Kind::OpenParen)?;
        let mut parts = Box::<Loop>::default();
        if self.peek() != Kind::Semicolon {
            parts.initializer = Some(Statement { span: self.span(), kind: self.declaration_or_action()? });
        }
        self.expect(Kind::Semicolon)?;
        if self.peek() != Kind::Semicolon {
            parts.condition = Some(self.expression()?);
        }
        self.expect(Kind::Semicolon)?;
        if self.peek() != Kind::CloseParen {
            parts.update = Some(Statement { span: self.span(), kind: self.action()? });
        }
        self.expect(Kind::CloseParen)?;
        Ok(parts)
    }

    fn while_statement(&mut self) -> Result<StatementKind> {
        self.advance();
        let mut parts = Box::<Loop>::default();
        parts.condition = Some(self.expression()?);
        parts.body = self.block()?;
        Ok(StatementKind::Loop(parts))
    }
}
