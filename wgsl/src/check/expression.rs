//! Runs the steps of an expression over a stack of operands.

use naga::BinaryOperator;
use smallvec::SmallVec;

use super::function::Binding;
use super::term::{Meaning, Operand, Place, Term};
use super::{Checker, Definition, predeclared};
use crate::diagnostic::{Result, bail, error};
use crate::eval::Value;
use crate::ir::{Code, LocalId, Op, Phase, Root};
use crate::syntax::ast::{Expression, Located, Step, Symbol};
use crate::types::{Scalar, Type};
use crate::{Extensions, Span, builtin};

impl Checker<'_> {
    /// Checks an expression that starts a new run of nodes.
    pub(super) fn expression(&mut self, expression: Expression) -> Result<Operand> {
        self.code_start = self.next_node();
        self.subexpression(expression)
    }

    /// Checks an expression that goes on with the current run of nodes.
    pub(super) fn subexpression(&mut self, expression: Expression) -> Result<Operand> {
        for &Located { step, span, keeps_reference } in
            &self.syntax.steps[expression.start as usize..expression.end as usize]
        {
            let meaning = match self.step(step, span)? {
                Meaning::Reference(place) if !keeps_reference => Meaning::Value(self.load(place, span)?),
                meaning => meaning,
            };
            self.stack.push(Operand { meaning, span });
        }
        Ok(self.pop())
    }

    pub(super) fn value(&mut self, expression: Expression) -> Result<Term> {
        let operand = self.expression(expression)?;
        self.as_value(operand)
    }

    /// Checks an expression whose value must have type `ty`.
    pub(super) fn typed_code(&mut self, expression: Expression, ty: Type) -> Result<Code> {
        let mut term = self.value(expression)?;
        self.coerce(&mut term, ty)?;
        Ok(self.code(&term))
    }

    pub(super) fn type_of(&mut self, expression: Expression) -> Result<(Type, Span)> {
        let operand = self.expression(expression)?;
        Ok((self.as_type(&operand)?, operand.span))
    }

    /// Requires a value to be known by `phase`.
    pub(super) fn known_by(&self, term: &Term, phase: Phase) -> Result<()> {
        if term.phase() <= phase {
            return Ok(());
        }
        let kind = if phase == Phase::Const { "a const" } else { "an override" };
        let error = error!(term.span, "this must be {kind}-expression");
        let nodes = &self.module.nodes[self.code_start as usize..];
        Err(match nodes.iter().find(|node| node.phase > phase && term.span.contains(node.span)) {
            Some(cause) if cause.span != term.span => error.note(cause.span, "this is not known early enough"),
            _ => error,
        })
    }

    pub(super) fn pop(&mut self) -> Operand {
        self.stack.pop().expect("the parser puts operands before their step")
    }

    pub(super) fn pop_value(&mut self) -> Result<Term> {
        let operand = self.pop();
        self.as_value(operand)
    }

    pub(super) fn pop_values(&mut self, count: u32) -> Result<SmallVec<[Term; 4]>> {
        let mut terms = SmallVec::with_capacity(count as usize);
        for _ in 0..count {
            terms.push(self.pop_value()?);
        }
        terms.reverse();
        Ok(terms)
    }

    fn step(&mut self, step: Step, span: Span) -> Result<Meaning> {
        let term = match step {
            Step::Bool(value) => Term::constant(Value::Bool(value), Type::BOOL, span),
            Step::Int(value, scalar) => Term::constant(Value::Int(value), Type::Scalar(scalar), span),
            Step::Float(value, scalar) => {
                if scalar == Scalar::F16 {
                    self.require(Extensions::F16, span)?;
                }
                Term::constant(Value::Float(value), Type::Scalar(scalar), span)
            }
            Step::Local(id) => return self.local(id, span),
            Step::Global(symbol) => return self.global(symbol, span),
            Step::Template(count) => return self.template(count, span),
            Step::Call(count, filters) => self.call(count, filters, span)?,
            Step::Unary(operator) => {
                let mut operands = [self.pop_value()?];
                self.operator(builtin::unary(operator), &mut operands, span)?
            }
            Step::AddressOf => self.address_of(span)?,
            Step::Dereference => return self.dereference(),
            Step::Guard(operator) => return self.guard(operator),
            Step::Binary(operator) => {
                let right = self.pop_value()?;
                match self.pop() {
                    Operand { meaning: Meaning::Guard(guard, left), .. } => {
                        self.join(operator, guard, left, right, span)?
                    }
                    left => self.operator(builtin::binary(operator), &mut [self.as_value(left)?, right], span)?,
                }
            }
            Step::Index => return self.index(span),
            Step::Member(name) => return self.member(name, span),
        };
        Ok(Meaning::Value(term))
    }

    fn local(&mut self, id: LocalId, span: Span) -> Result<Meaning> {
        let index = id as usize;
        let (local, binding) = (self.function.locals[index], self.function.bindings[index].clone());
        if let Some(skipping) = self.function.skipped[index] {
            let error = error!(skipping, "this `continue` skips the declaration of `{}`", self.text(span));
            return Err(error.note(local.name, "declared here").note(span, "used here, in the `continuing` block"));
        }
        Ok(match binding {
            Binding::Const(value) => Meaning::Value(Term::constant(value, local.ty, span)),
            Binding::Value(root) => {
                let referent = self.module.types.pointer(local.ty).map_or(local.ty, |pointer| pointer.store);
                Meaning::Value(Term { ty: local.ty, root, ..self.emit(Op::Local(id), referent, Phase::Runtime, span) })
            }
            Binding::Variable(memory) => {
                let node = self.push_node(Op::Local(id), local.ty, Phase::Runtime, span);
                Meaning::Reference(Place { memory, node, root: Root::Local(id), component: false })
            }
        })
    }

    fn global(&mut self, symbol: Symbol, span: Span) -> Result<Meaning> {
        let index = symbol.0 as usize;
        let Some(definition) = &self.names[index] else {
            let name = self.syntax.spellings[index];
            let Some(meaning) = predeclared::find(name) else { bail!(span, "`{name}` is not declared") };
            if let Some(extension) = predeclared::extension(&meaning) {
                self.require(extension, span)?;
            }
            self.names[index] = Some(Definition { meaning: meaning.clone(), overrides: Default::default() });
            return Ok(meaning);
        };
        if !definition.overrides.is_empty() {
            self.effects.overrides.union_with(&definition.overrides);
        }
        Ok(match definition.meaning.clone() {
            Meaning::Value(term) => Meaning::Value(Term { span, ..term }),
            Meaning::Override(id) => {
                let ty = self.module.overrides[id as usize].ty;
                Meaning::Value(self.emit(Op::Override(id), ty, Phase::Override, span))
            }
            Meaning::Global(id) => {
                self.effects.globals.grow_and_insert(id as usize);
                let (memory, root) = (self.module.globals[id as usize].memory, Root::Global(id));
                let term = self.emit(Op::Global(id), memory.store, Phase::Runtime, span);
                match memory.store.is_handle() {
                    true => Meaning::Value(Term { root: Some(root), ..term }),
                    false => Meaning::Reference(Place { memory, node: self.node(&term), root, component: false }),
                }
            }
            meaning => meaning,
        })
    }

    fn guard(&mut self, operator: BinaryOperator) -> Result<Meaning> {
        let mut term = self.pop_value()?;
        self.coerce(&mut term, Type::BOOL)?;
        self.unevaluated += u32::from(short_circuits(operator, &term));
        let left = self.node(&term);
        let guard = self.push_node(Op::Guard { operator, left, join: 0 }, Type::Void, term.phase(), term.span);
        Ok(Meaning::Guard(guard, term))
    }

    fn join(&mut self, operator: BinaryOperator, guard: u32, left: Term, mut right: Term, span: Span) -> Result<Term> {
        self.coerce(&mut right, Type::BOOL)?;
        let skipped = short_circuits(operator, &left);
        self.unevaluated -= u32::from(skipped);
        let phase = left.phase().max(right.phase());
        if phase == Phase::Const {
            // Neither the guard nor its operand is needed after all.
            self.module.nodes.truncate(guard as usize - 1);
            return Ok(Term { span, ..if skipped { left } else { right } });
        }
        let right = self.node(&right);
        let end = self.next_node();
        if let Op::Guard { join, .. } = &mut self.module.nodes[guard as usize].op {
            *join = end;
        }
        Ok(self.emit(Op::Join(right), Type::BOOL, phase, span))
    }
}

fn short_circuits(operator: BinaryOperator, left: &Term) -> bool {
    left.value().is_some_and(|left| left.bool() == (operator == BinaryOperator::LogicalOr))
}
