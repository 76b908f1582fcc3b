//! Expressions, written out in postfix order.

use naga::{BinaryOperator as Op, UnaryOperator};
use smallvec::SmallVec;

use super::Parser;
use crate::diagnostic::{Result, bail, error};
use crate::syntax::ast::{Expression, Located, Step};
use crate::syntax::number;
use crate::syntax::token::Kind;
use crate::{Span, limits};

/// The precedence that C gives. WGSL agrees with it wherever it allows two operators to meet.
fn precedence(operator: Op) -> u8 {
    match operator {
        Op::LogicalOr => 0,
        Op::LogicalAnd => 1,
        Op::InclusiveOr => 2,
        Op::ExclusiveOr => 3,
        Op::And => 4,
        Op::Equal | Op::NotEqual => 5,
        Op::Less | Op::LessEqual | Op::Greater | Op::GreaterEqual => 6,
        Op::ShiftLeft | Op::ShiftRight => 7,
        Op::Add | Op::Subtract => 8,
        Op::Multiply | Op::Divide | Op::Modulo => 9,
    }
}

/// Whether an operand of `outer` may be an `inner` operation without parentheses.
fn may_nest(outer: Op, inner: Op) -> bool {
    match precedence(outer) {
        0 | 1 => inner == outer || precedence(inner) >= 5,
        2..=4 => inner == outer,
        5 | 6 => precedence(inner) >= 7,
        7 => false,
        _ => true,
    }
}

/// An operand: where it starts, and its outermost operator unless it is in parentheses.
#[derive(Clone, Copy)]
struct Operand {
    start: Span,
    operator: Option<(Op, Span)>,
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Expression> {
        self.record(Self::binary)
    }

    pub(super) fn type_specifier(&mut self) -> Result<Expression> {
        self.record(Self::elaborated_name)
    }

    /// The left side of an assignment.
    pub(super) fn target(&mut self) -> Result<Expression> {
        let target = self.record(Self::unary)?;
        self.keep_reference();
        Ok(target)
    }

    pub(super) fn call(&mut self) -> Result<Expression> {
        self.record(|parser| {
            let start = parser.span();
            parser.elaborated_name()?;
            parser.call_arguments(start)
        })
    }

    fn record(&mut self, parse: impl FnOnce(&mut Self) -> Result<()>) -> Result<Expression> {
        let start = self.steps.len() as u32;
        parse(self)?;
        Ok(Expression { start, end: self.steps.len() as u32 })
    }

    fn emit(&mut self, step: Step, start: Span) {
        self.steps.push(Located { step, span: self.span_from(start), keeps_reference: false });
    }

    fn keep_reference(&mut self) {
        if let Some(last) = self.steps.last_mut() {
            last.keeps_reference = true;
        }
    }

    fn binary(&mut self) -> Result<()> {
        if self.expression_depth == limits::EXPRESSION_DEPTH {
            bail!(self.span(), "expressions are nested more than {} deep", limits::EXPRESSION_DEPTH);
        }
        self.expression_depth += 1;
        // Left operands whose operators wait for a right one, by rising precedence.
        let mut waiting = SmallVec::<[(Operand, Op, Span); 2]>::new();
        loop {
            let mut right = Operand { start: self.span(), operator: None };
            self.unary()?;
            let next = match self.peek() {
                Kind::Operator(operator) => Some(operator),
                Kind::Decrement => Some(Op::Subtract),
                _ => None,
            };
            while let Some(&(left, operator, span)) = waiting.last()
                && next.is_none_or(|next| precedence(next) <= precedence(operator))
            {
                waiting.pop();
                right = self.reduce(left, operator, span, right)?;
            }
            let Some(next) = next else { break };
            if matches!(next, Op::LogicalAnd | Op::LogicalOr) {
                self.emit(Step::Guard(next), right.start);
            }
            waiting.push((right, next, self.take_operator()));
        }
        self.expression_depth -= 1;
        Ok(())
    }

    /// Takes an operator. Within an expression `--` is two of them, and the second stays.
    fn take_operator(&mut self) -> Span {
        let token = &mut self.tokens[self.at];
        if token.kind != Kind::Decrement {
            return self.advance().span;
        }
        token.kind = Kind::Operator(Op::Subtract);
        token.span.start += 1;
        Span { start: token.span.start - 1, end: token.span.start }
    }

    fn reduce(&mut self, left: Operand, operator: Op, span: Span, right: Operand) -> Result<Operand> {
        for (inner, inner_span) in [left.operator, right.operator].into_iter().flatten() {
            if !may_nest(operator, inner) {
                let (outer, inner) = (self.text(span), self.text(inner_span));
                let error = error!(span, "mixing `{inner}` and `{outer}` needs parentheses");
                self.warnings.tolerate(error.note(inner_span, "the other operator"))?;
            }
        }
        self.emit(Step::Binary(operator), left.start);
        Ok(Operand { start: left.start, operator: Some((operator, span)) })
    }

    fn unary(&mut self) -> Result<()> {
        let mut prefixes = SmallVec::<[(Step, Span); 1]>::new();
        loop {
            let step = match self.peek() {
                Kind::Operator(Op::Subtract) | Kind::Decrement => Step::Unary(UnaryOperator::Negate),
                Kind::Bang => Step::Unary(UnaryOperator::LogicalNot),
                Kind::Tilde => Step::Unary(UnaryOperator::BitwiseNot),
                Kind::Operator(Op::Multiply) => Step::Dereference,
                Kind::Operator(Op::And) => Step::AddressOf,
                _ => break,
            };
            prefixes.push((step, self.take_operator()));
        }
        let start = self.span();
        self.primary()?;
        self.accessors(start)?;
        while let Some((step, start)) = prefixes.pop() {
            if matches!(step, Step::AddressOf) {
                self.keep_reference();
            }
            self.emit(step, start);
        }
        Ok(())
    }

    fn accessors(&mut self, start: Span) -> Result<()> {
        while matches!(self.peek(), Kind::Dot | Kind::OpenBracket) {
            self.keep_reference();
            let step = if self.advance().kind == Kind::Dot {
                Step::Member(self.identifier()?.symbol)
            } else {
                self.binary()?;
                self.expect(Kind::CloseBracket)?;
                Step::Index
            };
            self.emit(step, start);
        }
        Ok(())
    }

    fn primary(&mut self) -> Result<()> {
        let start = self.span();
        let literal = match self.peek() {
            Kind::Identifier => {
                self.elaborated_name()?;
                return if self.peek() == Kind::OpenParen { self.call_arguments(start) } else { Ok(()) };
            }
            Kind::OpenParen => {
                self.advance();
                self.binary()?;
                return self.expect(Kind::CloseParen);
            }
            Kind::Number => number::parse(self.text(start), start)?,
            Kind::Bool(value) => Step::Bool(value),
            _ => return Err(self.unexpected("an expression")),
        };
        self.advance();
        self.emit(literal, start);
        Ok(())
    }

    /// A name, with its template list if it has one.
    fn elaborated_name(&mut self) -> Result<()> {
        let name = self.identifier()?;
        self.emit(self.scopes.find(name.symbol).map_or(Step::Global(name.symbol), Step::Local), name.span);
        if self.eat(Kind::OpenTemplate) {
            let count = self.list(Kind::CloseTemplate, Self::binary)?;
            self.emit(Step::Template(count), name.span);
        }
        Ok(())
    }

    fn call_arguments(&mut self, start: Span) -> Result<()> {
        self.expect(Kind::OpenParen)?;
        let count = self.list(Kind::CloseParen, Self::binary)?;
        self.emit(Step::Call(count, self.filters), start);
        Ok(())
    }
}
