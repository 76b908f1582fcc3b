//! Statements, and the ways in which control leaves them.

use naga::{BinaryOperator, SwitchValue};
use rustc_hash::FxHashMap;

use super::Checker;
use super::function::Binding;
use super::term::{Meaning, Place, Term};
use crate::diagnostic::{Result, bail, error};
use crate::eval::Value;
use crate::ir::{self, Behavior, Block, Code, Phase, Statement};
use crate::syntax::ast::{self, Expression, StatementKind, Variable};
use crate::types::{Access, Pointer, Scalar, Space, Traits, Type};
use crate::{Span, builtin, limits};

/// A statement that `break` or `continue` may refer to.
pub enum Enclosing {
    Switch,
    /// With its first `continue`, and the number of locals declared by then.
    Loop(Option<(Span, usize)>),
    Continuing,
}

impl Block {
    fn new() -> Self {
        Self { statements: Vec::new(), behavior: Behavior::NEXT }
    }

    fn push(&mut self, statement: Statement, behavior: Behavior) {
        if self.behavior.contains(Behavior::NEXT) {
            self.statements.push(statement);
            self.behavior = (self.behavior - Behavior::NEXT) | behavior;
        }
    }
}

impl Checker<'_> {
    /// Appends to `block`. Names are already resolved, so a nested block needs no block of its own.
    pub(super) fn statements(&mut self, statements: &[ast::Statement], block: &mut Block) -> Result<()> {
        for ast::Statement { kind, span } in statements {
            match kind {
                StatementKind::Block(statements) => self.statements(statements, block),
                StatementKind::If(clauses, otherwise) => self.if_statement(clauses, otherwise, block),
                StatementKind::Switch(selector, cases) => self.switch_statement(*selector, cases, *span, block),
                StatementKind::Loop(parts) => self.loop_statement(parts, *span, block),
                _ => self.simple_statement(kind, *span, block),
            }?;
        }
        Ok(())
    }

    fn block(&mut self, statements: &[ast::Statement]) -> Result<Block> {
        let mut block = Block { statements: Vec::with_capacity(statements.len()), behavior: Behavior::NEXT };
        self.statements(statements, &mut block)?;
        Ok(block)
    }

    // Kept out of line so that its locals are not part of every level of nesting.
    #[inline(never)]
    fn simple_statement(&mut self, kind: &StatementKind, span: Span, block: &mut Block) -> Result<()> {
        let statement = match *kind {
            StatementKind::Assert(condition) => return self.assertion(condition),
            StatementKind::Const(ref variable) => {
                let term = self.constant(variable)?;
                let value = term.value().cloned().unwrap_or(Value::Zero);
                self.function.declare(variable.name.span, term.ty, Binding::Const(value));
                return Ok(());
            }
            StatementKind::Let(ref variable) => self.let_statement(variable)?,
            StatementKind::Var(ref variable) => self.var_statement(variable)?,
            StatementKind::Assign(target, operator, value) => self.assignment(target, operator, value)?,
            StatementKind::Increment(target, operator) => self.increment(target, operator)?,
            StatementKind::Phony(value) => {
                let term = self.value(value)?;
                Statement::Evaluate(self.code(&term))
            }
            StatementKind::Call(call) => {
                let operand = self.expression(call)?;
                match operand.meaning {
                    Meaning::Value(term) if !self.function.must_use => Statement::Evaluate(self.code(&term)),
                    _ => bail!(operand.span, "the result of this call must be used; assign it to `_` to drop it"),
                }
            }
            StatementKind::Discard => {
                self.effects.discard.get_or_insert(span);
                self.effects.discards_while_continuing |= self.function.is_continuing();
                Statement::Discard
            }
            StatementKind::Break => match self.function.enclosing.last() {
                None => bail!(span, "`break` must be in a loop or a `switch`"),
                Some(Enclosing::Continuing) => bail!(span, "`break` cannot leave a `continuing` block; use `break if`"),
                Some(_) => Statement::Break,
            },
            StatementKind::Continue => self.continue_statement(span)?,
            StatementKind::Return(value) => self.return_statement(value, span)?,
            _ => unreachable!("statements that nest are handled by the caller"),
        };
        let behavior = match statement {
            Statement::Break => Behavior::BREAK,
            Statement::Continue => Behavior::CONTINUE,
            Statement::Return(_) => Behavior::RETURN,
            _ => Behavior::NEXT,
        };
        block.push(statement, behavior);
        Ok(())
    }

    fn let_statement(&mut self, variable: &Variable) -> Result<Statement> {
        let (ty, term) = self.initialized(variable, Phase::Runtime)?;
        let term = term.expect("the parser requires a value");
        let id = self.function.declare(variable.name.span, ty, Binding::Value(term.root));
        Ok(Statement::Let(id, self.code(&term)))
    }

    fn var_statement(&mut self, variable: &Variable) -> Result<Statement> {
        let name = variable.name.span;
        if self.variable_space(variable)?.is_some_and(|(space, _)| space != Space::Function) {
            bail!(name, "a variable in a function must be in the `function` address space");
        }
        let (store, term) = self.initialized(variable, Phase::Runtime)?;
        let memory = Pointer { space: Space::Function, access: Access::ReadWrite, store };
        self.check_memory(memory, name)?;
        let id = self.function.declare(name, store, Binding::Variable(memory));
        Ok(Statement::Var(id, term.map(|term| self.code(&term))))
    }

    fn target(&mut self, target: Expression) -> Result<(Place, Span)> {
        let operand = self.expression(target)?;
        let Meaning::Reference(place) = operand.meaning else {
            return Err(self.mismatch(&operand, "a variable or a part of one to assign to"));
        };
        if place.memory.access == Access::Read {
            bail!(operand.span, "this is read-only memory in the `{}` address space", place.memory.space);
        }
        if !self.module.types.has(place.memory.store, Traits::CONSTRUCTIBLE) {
            bail!(operand.span, "{} cannot be assigned to", self.show(place.memory.store));
        }
        self.note_write(place.root);
        Ok((place, operand.span))
    }

    fn assignment(
        &mut self,
        target: Expression,
        operator: Option<BinaryOperator>,
        value: Expression,
    ) -> Result<Statement> {
        let (place, span) = self.target(target)?;
        let old = operator.map(|_| self.load(place, span)).transpose()?;
        let operand = self.subexpression(value)?;
        let mut term = self.as_value(operand)?;
        if let Some((operator, old)) = operator.zip(old) {
            let span = Span { end: term.span.end, ..span };
            term = self.operator(builtin::binary(operator), &mut [old, term], span)?;
        }
        self.coerce(&mut term, place.memory.store)?;
        Ok(Statement::Store(place.node, self.code(&term)))
    }

    fn increment(&mut self, target: Expression, operator: BinaryOperator) -> Result<Statement> {
        let (place, span) = self.target(target)?;
        let ty = place.memory.store;
        if !matches!(ty, Type::I32 | Type::U32) {
            bail!(span, "`++` and `--` need i32 or u32, not {}", self.show(ty));
        }
        let mut operands = [self.load(place, span)?, Term::constant(Value::Int(1), ty, span)];
        let term = self.operator(builtin::binary(operator), &mut operands, span)?;
        Ok(Statement::Store(place.node, self.code(&term)))
    }

    fn continue_statement(&mut self, span: Span) -> Result<Statement> {
        let declared = self.function.locals.len();
        match self.function.enclosing.iter_mut().rfind(|enclosing| !matches!(enclosing, Enclosing::Switch)) {
            Some(Enclosing::Loop(first)) => first.get_or_insert((span, declared)),
            Some(_) => bail!(span, "`continue` cannot be in a `continuing` block"),
            None => bail!(span, "`continue` must be in a loop"),
        };
        Ok(Statement::Continue)
    }

    fn return_statement(&mut self, value: Option<Expression>, span: Span) -> Result<Statement> {
        if self.function.is_continuing() {
            bail!(span, "`return` cannot be in a `continuing` block");
        }
        match (value, self.function.result) {
            (Some(value), Some(ty)) => Ok(Statement::Return(Some(self.typed_code(value, ty)?))),
            (None, None) => Ok(Statement::Return(None)),
            (Some(_), None) => bail!(span, "this function does not return a value"),
            (None, Some(ty)) => bail!(span, "this function must return {}", self.show(ty)),
        }
    }

    fn if_statement(
        &mut self,
        clauses: &[(Expression, Vec<ast::Statement>)],
        otherwise: &[ast::Statement],
        block: &mut Block,
    ) -> Result<()> {
        let mut checked = Vec::with_capacity(clauses.len());
        for (condition, body) in clauses {
            checked.push((self.typed_code(*condition, Type::BOOL)?, self.block(body)?));
        }
        let otherwise = self.block(otherwise)?;
        let behavior = checked.iter().fold(otherwise.behavior, |all, (_, body)| all | body.behavior);
        block.push(Statement::If(checked, otherwise), behavior);
        Ok(())
    }

    fn switch_statement(
        &mut self,
        selector: Expression,
        cases: &[ast::Case],
        span: Span,
        block: &mut Block,
    ) -> Result<()> {
        let (selector, values) = self.selectors(selector, cases, span)?;
        let (mut checked, mut behavior, mut values) = (Vec::new(), Behavior::empty(), values.into_iter());
        self.function.enclosing.push(Enclosing::Switch);
        for case in cases {
            let body = self.block(&case.body)?;
            behavior |= body.behavior;
            checked.push(ir::Case { selectors: values.by_ref().take(case.selectors.len()).collect(), body });
        }
        self.function.enclosing.pop();
        if behavior.contains(Behavior::BREAK) {
            behavior = (behavior - Behavior::BREAK) | Behavior::NEXT;
        }
        block.push(Statement::Switch(selector, checked), behavior);
        Ok(())
    }

    /// Brings the selector of a `switch` and the values of all its cases to one type.
    #[inline(never)]
    fn selectors(&mut self, selector: Expression, cases: &[ast::Case], span: Span) -> Result<(Code, Vec<SwitchValue>)> {
        let mut terms = Vec::new();
        for &(value, span) in cases.iter().flat_map(|case| &case.selectors) {
            let term = value.map(|value| self.value(value)).transpose()?;
            term.iter().try_for_each(|term| self.known_by(term, Phase::Const))?;
            terms.push((term, span));
        }
        if terms.len() > limits::CASES {
            bail!(span, "a `switch` can have at most {} selectors", limits::CASES);
        }
        let mut selector = self.value(selector)?;
        let mut all = std::iter::once(&selector).chain(terms.iter().flat_map(|(term, _)| term));
        let ty = all.find(|term| term.ty != Type::Scalar(Scalar::AbstractInt)).map_or(Type::I32, |term| term.ty);
        if !matches!(ty, Type::I32 | Type::U32) {
            bail!(selector.span, "a `switch` works on i32 or u32, not {}", self.show(ty));
        }
        self.coerce(&mut selector, ty)?;
        let (mut values, mut seen) = (Vec::new(), FxHashMap::default());
        for (mut term, span) in terms {
            term.iter_mut().try_for_each(|term| self.coerce(term, ty))?;
            let value = match term.as_ref().and_then(Term::value) {
                None => SwitchValue::Default,
                Some(value) if ty == Type::I32 => SwitchValue::I32(value.int() as i32),
                Some(value) => SwitchValue::U32(value.int() as u32),
            };
            if let Some(first) = seen.insert(value, span) {
                return Err(error!(span, "this selector appears twice").note(first, "also here"));
            }
            values.push(value);
        }
        if !seen.contains_key(&SwitchValue::Default) {
            bail!(span, "a `switch` needs a `default`");
        }
        Ok((self.code(&selector), values))
    }

    fn loop_statement(&mut self, parts: &ast::Loop, span: Span, block: &mut Block) -> Result<()> {
        self.statements(parts.initializer.as_slice(), block)?;
        let mut checked = self.loop_header(parts)?;
        self.function.enclosing.push(Enclosing::Loop(None));
        self.statements(&parts.body, &mut checked.body)?;
        if let Some(Enclosing::Loop(Some((skipping, declared)))) = self.function.enclosing.pop() {
            self.function.skipped[declared..].fill(Some(skipping));
        }
        self.function.enclosing.push(Enclosing::Continuing);
        self.statements(&parts.continuing, &mut checked.continuing)?;
        self.function.enclosing.pop();
        self.finish_loop(checked, parts.break_if, span, block)
    }

    /// Starts a loop with the condition and the update of a `for` or a `while`.
    #[inline(never)]
    fn loop_header(&mut self, parts: &ast::Loop) -> Result<Box<ir::Loop>> {
        let (mut body, first_write) = (Block::new(), self.function.writes.len());
        if let Some(condition) = parts.condition {
            let exit = Block { statements: vec![Statement::Break], behavior: Behavior::BREAK };
            let clause = (self.typed_code(condition, Type::BOOL)?, Block::new());
            body.push(Statement::If(vec![clause], exit), Behavior::NEXT | Behavior::BREAK);
        }
        let continuing = self.block(parts.update.as_slice())?;
        Ok(Box::new(ir::Loop { body, continuing, break_if: None, writes: first_write..first_write }))
    }

    #[inline(never)]
    fn finish_loop(
        &mut self,
        mut checked: Box<ir::Loop>,
        break_if: Option<Expression>,
        span: Span,
        block: &mut Block,
    ) -> Result<()> {
        checked.break_if = break_if.map(|condition| self.typed_code(condition, Type::BOOL)).transpose()?;
        checked.writes.end = self.function.writes.len();
        let body = checked.body.behavior;
        let mut behavior = body & Behavior::RETURN;
        if body.contains(Behavior::BREAK) || checked.break_if.is_some() && checked.repeats() {
            behavior |= Behavior::NEXT;
        }
        if behavior.is_empty() {
            bail!(span, "this loop never ends");
        }
        block.push(Statement::Loop(checked), behavior);
        Ok(())
    }
}
