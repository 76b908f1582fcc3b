//! What an expression stands for, and how one kind of thing becomes another.

use super::Checker;
use super::predeclared::Generator;
use crate::builtin::{Builtin, Operation};
use crate::diagnostic::{Result, bail, error};
use crate::eval::{self, Value};
use crate::ir::{Code, FunctionId, GlobalId, Node, NodeId, Op, Operands, OverrideId, Phase, Root};
use crate::types::{Access, Pointer, Space, Type};
use crate::{Diagnostic, Severity, Span};

pub struct Operand {
    pub meaning: Meaning,
    pub span: Span,
}

#[derive(Clone)]
pub enum Meaning {
    Value(Term),
    Reference(Place),
    Type(Type),
    Generator(Generator),
    Function(FunctionId),
    Builtin(Builtin),
    Bitcast(Type),
    Space(Space),
    Access(Access),
    Format(naga::StorageFormat),
    /// Only in the table of names: each use of one of these makes a node.
    Global(GlobalId),
    Override(OverrideId),
    /// Only on the stack: the left operand of `&&` or `||`, whose [`Op::Guard`] is at this node.
    Guard(NodeId, Term),
}

/// A value, with the place in the source that gives it.
#[derive(Clone)]
pub struct Term {
    pub ty: Type,
    pub source: Source,
    /// Where a pointer or a handle comes from.
    pub root: Option<Root>,
    pub span: Span,
}

/// A constant gets a node only when something that is not constant uses it.
#[derive(Clone)]
pub enum Source {
    Constant(Value),
    Node(NodeId, Phase),
}

#[derive(Clone, Copy)]
pub struct Place {
    pub memory: Pointer,
    pub node: NodeId,
    pub root: Root,
    /// It is a component of a vector, which has no address.
    pub component: bool,
}

impl Term {
    pub fn constant(value: Value, ty: Type, span: Span) -> Self {
        Self { ty, source: Source::Constant(value), root: None, span }
    }

    pub fn value(&self) -> Option<&Value> {
        match &self.source {
            Source::Constant(value) => Some(value),
            Source::Node(..) => None,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.source {
            Source::Constant(_) => Phase::Const,
            Source::Node(_, phase) => phase,
        }
    }

    pub fn operand(&self) -> eval::Operand<'_> {
        eval::Operand { ty: self.ty, value: self.value() }
    }
}

impl Checker<'_> {
    pub(super) fn next_node(&self) -> NodeId {
        self.module.nodes.len() as NodeId
    }

    pub(super) fn push_node(&mut self, op: Op, ty: Type, phase: Phase, span: Span) -> NodeId {
        self.module.nodes.push(Node { op, ty, phase, span });
        self.next_node() - 1
    }

    pub(super) fn emit(&mut self, op: Op, ty: Type, phase: Phase, span: Span) -> Term {
        Term { ty, source: Source::Node(self.push_node(op, ty, phase, span), phase), root: None, span }
    }

    pub(super) fn node(&mut self, term: &Term) -> NodeId {
        match &term.source {
            Source::Constant(value) => self.push_node(Op::Constant(value.clone()), term.ty, Phase::Const, term.span),
            Source::Node(node, _) => *node,
        }
    }

    pub(super) fn operands(&mut self, terms: &[Term]) -> Operands {
        let start = self.module.operands.len() as u32;
        for term in terms {
            let node = self.node(term);
            self.module.operands.push(node);
        }
        Operands { start, end: self.module.operands.len() as u32 }
    }

    /// The nodes from the start of the current expression up to `result`.
    pub(super) fn code(&mut self, result: &Term) -> Code {
        Code { start: self.code_start, end: self.node(result) + 1 }
    }

    /// Reports a failed evaluation, unless a short circuit means that it never happens.
    pub(super) fn evaluated<T>(&mut self, outcome: eval::Result<T>, span: Span) -> Result<Option<T>> {
        match outcome {
            Ok(value) => return Ok(Some(value)),
            Err(message) if self.unevaluated == 0 => bail!(span, "{message}"),
            Err(message) => self.suppressed = Some(error!(span, "{message}")),
        }
        Ok(None)
    }

    /// Applies an operation to operands of the right types: now if they are constant, or else in a node.
    pub(super) fn apply(
        &mut self,
        operation: Operation,
        terms: &[Term],
        ty: Type,
        severity: Option<Severity>,
        span: Span,
    ) -> Result<Term> {
        let earliest = if operation.is_const() { Phase::Const } else { Phase::Runtime };
        let phase = terms.iter().map(Term::phase).fold(earliest, Phase::max);
        let operands: smallvec::SmallVec<[_; 4]> = terms.iter().map(Term::operand).collect();
        let allowed = eval::constrain(&self.module.types, operation, &operands);
        if phase == Phase::Const {
            let value = allowed.and_then(|()| eval::evaluate(&self.module.types, operation, &operands, ty));
            let value = self.evaluated(value, span)?.unwrap_or_else(|| Value::zero(ty));
            return Ok(Term::constant(value, ty, span));
        }
        self.evaluated(allowed, span)?;
        let operands = self.operands(terms);
        Ok(self.emit(Op::Apply(operation, operands, severity), ty, phase, span))
    }

    /// Applies an automatic conversion.
    pub(super) fn coerce(&mut self, term: &mut Term, to: Type) -> Result<()> {
        if term.ty == to {
            return Ok(());
        }
        let convertible = self.module.types.converts(term.ty, to);
        let Some(value) = term.value().filter(|_| convertible) else {
            bail!(term.span, "expected {}, found {}", self.show(to), self.show(term.ty));
        };
        let converted = self.convert(value, term.ty, to);
        let converted = self.evaluated(converted, term.span)?.unwrap_or_else(|| Value::zero(to));
        *term = Term::constant(converted, to, term.span);
        Ok(())
    }

    /// A large table may be used many times, and in other tables, so each array is converted only once.
    fn convert(&mut self, value: &Value, from: Type, to: Type) -> eval::Result<Value> {
        let (Type::Array(_), Value::List(elements)) = (to, value) else {
            return eval::convert(&self.module.types, value, from, to);
        };
        let key = (elements.as_ptr().addr(), to);
        if let Some((_, known)) = self.conversions.get(&key) {
            return known.clone();
        }
        let (from, to) = (self.module.types.part(from, 0), self.module.types.part(to, 0));
        let converted: eval::Result<Value> = elements.iter().map(|element| self.convert(element, from, to)).collect();
        self.conversions.insert(key, (value.clone(), converted.clone()));
        converted
    }

    pub(super) fn concretize(&mut self, term: &mut Term) -> Result<()> {
        let ty = self.module.types.concrete(term.ty);
        self.coerce(term, ty)
    }

    pub(super) fn mismatch(&self, operand: &Operand, wanted: &str) -> Box<Diagnostic> {
        let found = match &operand.meaning {
            Meaning::Value(Term { ty: Type::Void, .. }) => "a call that returns nothing".to_owned(),
            Meaning::Value(term) | Meaning::Guard(_, term) => format!("a value of type {}", self.show(term.ty)),
            Meaning::Reference(_) | Meaning::Global(_) => "a variable".to_owned(),
            Meaning::Override(_) => "an override".to_owned(),
            Meaning::Type(ty) => format!("the type {}", self.show(*ty)),
            Meaning::Generator(_) => format!("`{}` without its template arguments", self.text(operand.span)),
            Meaning::Function(_) | Meaning::Builtin(_) | Meaning::Bitcast(_) => "a function".to_owned(),
            Meaning::Space(_) => "an address space".to_owned(),
            Meaning::Access(_) => "an access mode".to_owned(),
            Meaning::Format(_) => "a texel format".to_owned(),
        };
        error!(operand.span, "expected {wanted}, found {found}")
    }

    pub(super) fn as_value(&self, operand: Operand) -> Result<Term> {
        match operand.meaning {
            Meaning::Value(term) if term.ty != Type::Void => Ok(term),
            _ => Err(self.mismatch(&operand, "a value")),
        }
    }

    pub(super) fn as_type(&self, operand: &Operand) -> Result<Type> {
        match operand.meaning {
            Meaning::Type(ty) => Ok(ty),
            _ => Err(self.mismatch(operand, "a type")),
        }
    }

    pub(super) fn as_access(&self, operand: &Operand) -> Result<Access> {
        match operand.meaning {
            Meaning::Access(access) => Ok(access),
            _ => Err(self.mismatch(operand, "an access mode")),
        }
    }
}
