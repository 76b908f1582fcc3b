//! Appends expressions and statements to a naga function.

use naga::{BinaryOperator, Block, Expression, Handle, Literal, MathFunction, Statement};

use super::global::literal;
use super::place::Place;
use super::{Lowering, budget};
use crate::Span;
use crate::diagnostic::Result;
use crate::eval::Value;
use crate::ir::NodeId;
use crate::types::Type;

pub const NOWHERE: naga::Span = naga::Span::UNDEFINED;

pub type Expr = Handle<Expression>;

/// The result of a node, or the meaning of a local.
#[derive(Clone, Default)]
pub enum Slot {
    #[default]
    Nothing,
    Known(Value, Type),
    Computed(Expr),
    /// A reference, a pointer or a handle.
    Place(Place),
}

impl Slot {
    pub fn known(&self) -> Option<&Value> {
        if let Self::Known(value, _) = self { Some(value) } else { None }
    }
}

pub struct Builder<'a, 'p> {
    pub lowering: &'a mut Lowering<'p>,
    /// Its body is the block being built.
    pub function: naga::Function,
    pub locals: Vec<Slot>,
    /// The results of the current run of nodes, which starts at `first`.
    pub slots: Vec<Slot>,
    pub first: NodeId,
    pub loop_depth: u32,
    /// How many `if` and `else if` enclose the block being built.
    pub if_depth: usize,
    /// Each pointer that has been stored to, or passed to a function.
    pub written: Vec<Expr>,
}

impl<'a, 'p> Builder<'a, 'p> {
    pub fn new(lowering: &'a mut Lowering<'p>, locals: usize) -> Self {
        let (function, locals) = (naga::Function::default(), vec![Slot::Nothing; locals]);
        Self {
            lowering,
            function,
            locals,
            slots: Vec::new(),
            first: 0,
            loop_depth: 0,
            if_depth: 0,
            written: Vec::new(),
        }
    }

    pub fn push(&mut self, statement: Statement) {
        self.function.body.push(statement, NOWHERE);
    }

    /// Adds an expression that needs no `Emit`: a leaf, or the result of a statement.
    pub fn leaf(&mut self, expression: Expression) -> Expr {
        self.lowering.budget.expressions += 1;
        self.function.expressions.append(expression, NOWHERE)
    }

    pub fn emit(&mut self, expression: Expression) -> Expr {
        let handle = self.leaf(expression);
        if let Some(Statement::Emit(range)) = self.function.body.last_mut()
            && let Some((first, last)) = range.first_and_last()
            && last.index() + 1 == handle.index()
        {
            *range = naga::Range::new_from_bounds(first, handle);
        } else {
            self.push(Statement::Emit(naga::Range::new_from_bounds(handle, handle)));
        }
        handle
    }

    /// Builds a block inside the current one.
    pub fn nested(&mut self, build: impl FnOnce(&mut Self) -> Result<()>) -> Result<Block> {
        let outer = std::mem::take(&mut self.function.body);
        build(self)?;
        Ok(std::mem::replace(&mut self.function.body, outer))
    }

    pub fn when(&mut self, condition: Expr, build: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let accept = self.nested(build)?;
        self.push(Statement::If { condition, accept, reject: Block::new() });
        Ok(())
    }

    pub fn constant(&mut self, value: &Value, ty: Type) -> Result<Expr> {
        let expression = match (value, ty) {
            (_, Type::Scalar(scalar)) => Expression::Literal(literal(value, scalar)),
            (Value::Zero, _) => {
                budget::check_value(self.lowering.table().layout(ty).size, Span::default())?;
                Expression::ZeroValue(self.lowering.ty(ty)?)
            }
            _ => Expression::Constant(self.lowering.composite(value, ty)?),
        };
        Ok(self.leaf(expression))
    }

    /// A scalar, or a vector with `value` in every component.
    pub fn filled(&mut self, value: Value, ty: Type) -> Result<Expr> {
        match ty {
            Type::Vector(width, _) => self.constant(&std::iter::repeat_n(value, width.into()).collect(), ty),
            _ => self.constant(&value, ty),
        }
    }

    pub fn word(&mut self, value: u32) -> Expr {
        self.leaf(Expression::Literal(Literal::U32(value)))
    }

    pub fn flag(&mut self, value: bool) -> Expr {
        self.leaf(Expression::Literal(Literal::Bool(value)))
    }

    pub fn value(&mut self, slot: &Slot) -> Result<Expr> {
        match slot {
            Slot::Known(value, ty) => self.constant(value, *ty),
            Slot::Computed(expression) => Ok(*expression),
            Slot::Place(place) => self.pointer(place),
            Slot::Nothing => unreachable!("the checker lets nothing use a missing value"),
        }
    }

    /// Returns a pointer to a new variable, which is zero when the function starts unless it has an `init`.
    pub fn variable(&mut self, name: Option<&str>, ty: Type, init: Option<Expr>) -> Result<Expr> {
        let variable = naga::LocalVariable { name: name.map(str::to_owned), ty: self.lowering.ty(ty)?, init };
        let handle = self.function.local_variables.append(variable, NOWHERE);
        Ok(self.leaf(Expression::LocalVariable(handle)))
    }

    /// Turns a known value into a computed one.
    ///
    /// naga takes any operation on literals for a const-expression: its validator then rejects a division by zero
    /// that WGSL defines, and its SPIR-V writer puts the instruction in a constant. Drivers see through the variable.
    pub fn hide(&mut self, slot: Slot) -> Result<Slot> {
        let Slot::Known(value, ty) = slot else { return Ok(slot) };
        self.lowering.count_variable(ty, Span::default())?;
        let init = self.constant(&value, ty)?;
        let pointer = self.variable(None, ty, Some(init))?;
        Ok(Slot::Computed(self.read(pointer)))
    }

    /// Gives a computed value a temporary of its own in the output.
    pub fn name(&mut self, slot: &Slot, name: &str) {
        if let Slot::Computed(value) = *slot {
            self.function.named_expressions.entry(value).or_insert_with(|| name.to_owned());
        }
    }

    pub fn read(&mut self, pointer: Expr) -> Expr {
        self.emit(Expression::Load { pointer })
    }

    pub fn write(&mut self, pointer: Expr, value: Expr) {
        self.written.push(pointer);
        self.push(Statement::Store { pointer, value });
    }

    pub fn part(&mut self, base: Expr, index: u32) -> Expr {
        self.emit(Expression::AccessIndex { base, index })
    }

    pub fn binary(&mut self, op: BinaryOperator, left: Expr, right: Expr) -> Expr {
        self.emit(Expression::Binary { op, left, right })
    }

    pub fn math(&mut self, fun: MathFunction, arguments: &[Expr]) -> Expr {
        let [arg1, arg2, arg3] = [1, 2, 3].map(|index| arguments.get(index).copied());
        self.emit(Expression::Math { fun, arg: arguments[0], arg1, arg2, arg3 })
    }

    pub fn compose(&mut self, ty: Type, components: Vec<Expr>) -> Result<Expr> {
        let ty = self.lowering.ty(ty)?;
        Ok(self.emit(Expression::Compose { ty, components }))
    }

    /// Runs `build` unless the fragment has been discarded, as a helper invocation must have no side effects.
    pub fn unless_discarded(&mut self, build: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let Some(flag) = self.discarded_flag() else { return build(self) };
        let (condition, reject) = (self.read(flag), self.nested(build)?);
        self.push(Statement::If { condition, accept: Block::new(), reject });
        Ok(())
    }

    pub fn discarded_flag(&mut self) -> Option<Expr> {
        self.lowering.discarded.map(|flag| self.leaf(Expression::GlobalVariable(flag)))
    }
}
