//! Value constructors and `bitcast`.

use super::Checker;
use super::predeclared::Generator;
use super::term::{Source, Term};
use crate::builtin::Operation;
use crate::diagnostic::{Result, bail, error};
use crate::eval::Value;
use crate::ir::Phase;
use crate::types::{Count, Scalar, Traits, Type};
use crate::{Diagnostic, Span, limits};

impl Checker<'_> {
    /// Works out the type that `vec3(..)`, `mat2x2(..)` or `array(..)` makes.
    pub(super) fn infer(&mut self, generator: Generator, callee: Span, terms: &[Term], span: Span) -> Result<Type> {
        let types = &mut self.module.types;
        let ty = match generator {
            Generator::Array => {
                let mut elements = terms.iter().map(|term| term.ty);
                match elements.next().and_then(|first| elements.try_fold(first, |a, b| types.common(a, b))) {
                    Some(element) => Some(self.array_type(element, Count::Fixed(terms.len() as u32), span)?),
                    None => None,
                }
            }
            Generator::Vector(_) | Generator::Matrix(..) if !terms.is_empty() => {
                let common = terms.iter().map(|term| types.leaf(term.ty)).reduce(|a, b| a?.common(b?)).flatten();
                common.and_then(|scalar| {
                    generator.of(scalar).or_else(|| generator.of(scalar.common(Scalar::AbstractFloat)?))
                })
            }
            Generator::Vector(_) => generator.of(Scalar::AbstractInt),
            _ => bail!(callee, "`{}` needs template arguments", self.text(callee)),
        };
        ty.ok_or_else(|| self.no_overload(self.text(callee), terms, span))
    }

    pub(super) fn construct(&mut self, ty: Type, terms: &mut [Term], span: Span) -> Result<Term> {
        let layout = self.module.types.layout(ty);
        if !layout.traits.contains(Traits::CONSTRUCTIBLE) {
            bail!(span, "{} cannot be constructed", self.show(ty));
        }
        let same_shape = |from: Type| match (from, ty) {
            (Type::Matrix(c, r, _), Type::Matrix(columns, rows, _)) => (c, r) == (columns, rows),
            _ => from.width_and_scalar().zip(ty.width_and_scalar()).is_some_and(|(from, to)| from.0 == to.0),
        };
        match (ty, &*terms) {
            (_, []) => Ok(Term::constant(Value::zero(ty), ty, span)),
            (_, [term]) if term.ty == ty => Ok(Term { span, ..term.clone() }),
            (_, [term]) if same_shape(term.ty) => self.apply(Operation::Convert, terms, ty, None, span),
            (Type::Vector(width, scalar), _) => self.vector(width, scalar, terms, span),
            (Type::Matrix(columns, rows, scalar), _) if terms.len() == usize::from(columns * rows) => {
                let column = |entries: &mut [Term]| self.vector(rows, scalar, entries, span);
                let columns = terms.chunks_mut(rows.into()).map(column).collect::<Result<Vec<_>>>()?;
                self.apply(Operation::Construct, &columns, ty, None, span)
            }
            _ if self.module.types.count(ty) != Some(terms.len() as u32) => Err(self.no_constructor(ty, terms, span)),
            _ if layout.size > limits::CONSTRUCTED_BYTES => {
                bail!(span, "a constructed value can have at most {} bytes", limits::CONSTRUCTED_BYTES)
            }
            _ => {
                for (index, term) in (0..).zip(&mut *terms) {
                    self.coerce(term, self.module.types.part(ty, index))?;
                }
                self.apply(Operation::Construct, terms, ty, None, span)
            }
        }
    }

    fn vector(&mut self, width: u8, scalar: Scalar, terms: &mut [Term], span: Span) -> Result<Term> {
        let ty = Type::Vector(width, scalar);
        let width_of = |term: &Term| term.ty.width_and_scalar().map(|(width, _)| width);
        let total: Option<usize> = terms.iter().map(|term| width_of(term).map(usize::from)).sum();
        if total != Some(1) && total != Some(width.into()) {
            return Err(self.no_constructor(ty, terms, span));
        }
        for term in &mut *terms {
            self.coerce(term, Type::of_width(width_of(term).unwrap_or(1), scalar))?;
        }
        self.apply(Operation::Construct, terms, ty, None, span)
    }

    fn no_constructor(&self, ty: Type, terms: &[Term], span: Span) -> Box<Diagnostic> {
        self.no_overload(&self.show(ty).to_string(), terms, span)
    }

    pub(super) fn bitcast(&mut self, to: Type, terms: &mut [Term], span: Span) -> Result<Term> {
        let [term] = terms else { bail!(span, "`bitcast` takes one argument") };
        let exceeds_i32 =
            term.value().is_some_and(|value| value.lanes().iter().any(|lane| lane.int() > i32::MAX.into()));
        match (term.ty.width_and_scalar(), to.width_and_scalar()) {
            // An abstract integer that is too large for i32 can still become u32.
            (Some((width, Scalar::AbstractInt)), Some((_, Scalar::U32))) if exceeds_i32 => {
                self.coerce(term, Type::of_width(width, Scalar::U32))?;
            }
            _ => self.concretize(term)?,
        }
        let size = |ty: Type| {
            let (width, scalar) = ty.width_and_scalar().filter(|shape| shape.1 != Scalar::Bool)?;
            Some(u32::from(width) * scalar.size())
        };
        if size(to).is_none() || size(to) != size(term.ty) {
            bail!(span, "cannot bitcast {} to {}", self.show(term.ty), self.show(to));
        }
        if term.ty == to {
            return Ok(Term { span, ..term.clone() });
        }
        self.apply(Operation::Bitcast, terms, to, None, span).or_else(|error| {
            // The result is not finite. Where that is tolerated, it is computed when the shader runs.
            self.warnings.tolerate(error!(span, "{}", error.message))?;
            terms[0].source = Source::Node(self.node(&terms[0]), Phase::Runtime);
            self.apply(Operation::Bitcast, terms, to, None, span)
        })
    }
}
