//! Making every loop finite. A driver's compiler may assume that loops end, and drop the bounds checks around one that
//! does not. So a loop gets a 64-bit count of its turns, unless it can be shown to end, which leaves it free to unroll.

use naga::BinaryOperator::{Add, Divide, Equal, Greater, GreaterEqual, Less, LessEqual, ShiftRight, Subtract};
use naga::{BinaryOperator, Block, Expression, Literal, Statement};

use super::builder::{Builder, Expr, NOWHERE};
use crate::diagnostic::Result;
use crate::types::Type;

/// How much the function had before a loop.
#[derive(Clone, Copy)]
pub struct Start {
    expressions: usize,
    writes: usize,
}

/// `variable operator operand`, evaluated inside the loop.
struct Operation {
    variable: Expr,
    operator: BinaryOperator,
    operand: Option<Literal>,
}

fn effects(block: &Block) -> impl DoubleEndedIterator<Item = &Statement> {
    block.iter().filter(|statement| !matches!(statement, Statement::Emit(_)))
}

/// The value, and the least and the greatest of its type.
fn integer(literal: Literal) -> Option<[i64; 3]> {
    match literal {
        Literal::I32(value) => Some([value, i32::MIN, i32::MAX].map(i64::from)),
        Literal::U32(value) => Some([value, 0, u32::MAX].map(i64::from)),
        _ => None,
    }
}

impl Builder<'_, '_> {
    pub(super) fn start_loop(&self) -> Start {
        Start { expressions: self.function.expressions.len(), writes: self.written.len() }
    }

    /// The body of the loop, with a count if it needs one. This comes just before the loop's statement.
    pub(super) fn bound(&mut self, start: Start, body: Block, continuing: &Block) -> Result<Block> {
        if self.lowering.program.endless_loops || self.ends(start, &body, continuing) == Some(true) {
            return Ok(body);
        }
        let (low, high) = (self.variable(None, Type::U32, None)?, self.variable(None, Type::U32, None)?);
        let (zero, one, last) = (self.word(0), self.word(1), self.word(u32::MAX));
        self.write(low, zero);
        self.write(high, zero);
        self.nested(|this| {
            let advance = |this: &mut Self, pointer, step| {
                let before = this.read(pointer);
                let after = this.binary(Add, before, step);
                this.write(pointer, after);
                after
            };
            let low = advance(this, low, one);
            let wrapped = this.binary(Equal, low, zero);
            let carry = this.emit(Expression::As { expr: wrapped, target: naga::Scalar::U32 });
            let high = advance(this, high, carry);
            let condition = this.binary(Equal, high, last);
            let mut accept = Block::new();
            accept.push(Statement::Break, NOWHERE);
            this.push(Statement::If { condition, accept, reject: Block::new() });
            this.function.body.extend_block(body);
            Ok(())
        })
    }

    /// Whether the loop tests a variable first, and its one write to that variable is a step towards the bound.
    fn ends(&self, start: Start, body: &Block, continuing: &Block) -> Option<bool> {
        let (Statement::If { condition, reject, .. }, Statement::Store { pointer, value }) =
            (effects(body).next()?, effects(continuing).next_back()?)
        else {
            return None;
        };
        let (test, step) = (self.on_variable(start, *condition)?, self.on_variable(start, *value)?);
        let writes = self.written[start.writes..].iter().filter(|&written| written == pointer).count();
        if !matches!(reject[..], [Statement::Break]) || [test.variable, step.variable] != [*pointer; 2] || writes != 1 {
            return None;
        }
        let ([amount, ..], bound) = (integer(step.operand?)?, test.operand.and_then(integer));
        Some(match (test.operator, step.operator, bound) {
            // Whatever the bound is, the variable has not reached the end of its range.
            (Less, Add, _) | (Greater, Subtract, _) if amount == 1 => true,
            (Less | LessEqual, Add, Some([bound, _, most])) => amount > 0 && bound + amount <= most,
            (Greater | GreaterEqual, Subtract, Some([bound, least, _])) => amount > 0 && bound - amount >= least,
            (Greater, ShiftRight, Some([bound, ..])) => (1..32).contains(&amount) && bound >= 0,
            (Greater, Divide, Some([bound, ..])) => amount > 1 && bound >= 0,
            _ => false,
        })
    }

    fn on_variable(&self, start: Start, expression: Expr) -> Option<Operation> {
        let expressions = &self.function.expressions;
        let Expression::Binary { op: operator, left, right } = expressions[expression] else { return None };
        let Expression::Load { pointer: variable } = expressions[left] else { return None };
        let operand = if let Expression::Literal(literal) = expressions[right] { Some(literal) } else { None };
        (left.index() >= start.expressions && matches!(expressions[variable], Expression::LocalVariable(_)))
            .then_some(Operation { variable, operator, operand })
    }
}
