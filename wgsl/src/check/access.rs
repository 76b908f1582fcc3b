//! References, pointers, and access to the parts of composites.

use super::Checker;
use super::term::{Meaning, Operand, Place, Source, Term};
use crate::Span;
use crate::builtin::Operation;
use crate::diagnostic::{Result, bail, error};
use crate::ir::{Op, Phase};
use crate::syntax::ast::Symbol;
use crate::types::{Pointer, Traits, Type};

impl Place {
    /// The reference as the operand of a node.
    fn term(self, span: Span) -> Term {
        Term { ty: self.memory.store, source: Source::Node(self.node, Phase::Runtime), root: Some(self.root), span }
    }
}

impl Checker<'_> {
    pub(super) fn load(&mut self, place: Place, span: Span) -> Result<Term> {
        let ty = place.memory.store;
        if !self.module.types.has(ty, Traits::CONSTRUCTIBLE) {
            bail!(span, "{} cannot be loaded as a value", self.show(ty));
        }
        self.note_read(place.root);
        Ok(self.emit(Op::Load(place.node), ty, Phase::Runtime, span))
    }

    pub(super) fn address_of(&mut self, span: Span) -> Result<Term> {
        let operand = self.pop();
        let Meaning::Reference(place) = operand.meaning else {
            return Err(self.mismatch(&operand, "a variable that has an address, or a part of one"));
        };
        if place.component {
            bail!(span, "a component of a vector has no address");
        }
        Ok(Term { ty: self.module.types.add_pointer(place.memory), ..place.term(span) })
    }

    pub(super) fn dereference(&mut self) -> Result<Meaning> {
        let operand = self.pop();
        self.as_place(&operand).map(Meaning::Reference).ok_or_else(|| self.mismatch(&operand, "a pointer"))
    }

    /// The memory behind a reference or a pointer.
    fn as_place(&self, operand: &Operand) -> Option<Place> {
        match operand.meaning {
            Meaning::Reference(place) => Some(place),
            Meaning::Value(Term { ty, source: Source::Node(node, _), root: Some(root), .. }) => {
                Some(Place { memory: self.module.types.pointer(ty)?, node, root, component: false })
            }
            _ => None,
        }
    }

    /// Takes the operand that `.` or `[]` applies to.
    fn pop_base(&mut self) -> Result<(Term, Option<Place>)> {
        let operand = self.pop();
        match self.as_place(&operand) {
            Some(place) => Ok((place.term(operand.span), Some(place))),
            None => Ok((self.as_value(operand)?, None)),
        }
    }

    /// Takes a part of `terms[0]`, which is a reference if it has a `place`.
    fn part(&mut self, operation: Operation, terms: &[Term], place: Option<Place>, span: Span) -> Result<Meaning> {
        let index = if let Operation::Part(index) = operation { index } else { 0 };
        let store = self.module.types.part(terms[0].ty, index);
        let term = self.apply(operation, terms, store, None, span)?;
        let Some(place) = place else { return Ok(Meaning::Value(term)) };
        let (node, component) = (self.node(&term), matches!(terms[0].ty, Type::Vector(..)));
        Ok(Meaning::Reference(Place { memory: Pointer { store, ..place.memory }, node, component, ..place }))
    }

    pub(super) fn index(&mut self, span: Span) -> Result<Meaning> {
        let mut index = self.pop_value()?;
        let (mut base, place) = self.pop_base()?;
        if !matches!(base.ty, Type::Vector(..) | Type::Matrix(..) | Type::Array(_)) {
            bail!(base.span, "{} cannot be indexed", self.show(base.ty));
        }
        if !matches!(index.ty, Type::Scalar(scalar) if scalar.is_integer()) {
            bail!(index.span, "an index must be i32 or u32, not {}", self.show(index.ty));
        }
        self.concretize(&mut index)?;
        if index.phase() != Phase::Const {
            self.concretize(&mut base)?;
        }
        self.part(Operation::Index, &[base, index], place, span)
    }

    pub(super) fn member(&mut self, symbol: Symbol, span: Span) -> Result<Meaning> {
        let (base, place) = self.pop_base()?;
        let name = self.syntax.spellings[symbol.0 as usize];
        let index = match base.ty {
            Type::Struct(id) => self.members.get(&(id, symbol)).copied(),
            Type::Pair(pair, width, scalar) => {
                (0..).zip(pair.members(width, scalar)).find(|m| m.1.0 == name).map(|m| m.0)
            }
            Type::Vector(width, scalar) => match swizzle(name, width) {
                Some(pattern) if name.len() > 1 => {
                    let vector = match place {
                        Some(place) => self.load(place, base.span)?,
                        None => base,
                    };
                    let ty = Type::Vector(name.len() as u8, scalar);
                    return self.apply(Operation::Swizzle(pattern), &[vector], ty, None, span).map(Meaning::Value);
                }
                pattern => pattern.map(|pattern| pattern[0].into()),
            },
            _ => None,
        };
        let name_span = Span { start: span.end - name.len() as u32, ..span };
        let index = index.ok_or_else(|| error!(name_span, "{} has no member `{name}`", self.show(base.ty)))?;
        self.part(Operation::Part(index), &[base], place, span)
    }
}

fn swizzle(name: &str, width: u8) -> Option<[u8; 4]> {
    let letters = if name.starts_with(['x', 'y', 'z', 'w']) { b"xyzw" } else { b"rgba" };
    let mut pattern = [0; 4];
    for (at, letter) in name.bytes().enumerate() {
        *pattern.get_mut(at)? = letters[..width.into()].iter().position(|&other| other == letter)? as u8;
    }
    Some(pattern)
}
