//! Uniform buffers whose layout a backend cannot declare. They become arrays of `vec4<u32>`, read by byte offset.

use std::num::NonZeroU32;

use naga::{BinaryOperator as Op, Expression, Handle};

use super::Lowering;
use super::builder::{Builder, Expr};
use super::place::{Link, Place};
use crate::diagnostic::{Result, give_up};
use crate::ir::GlobalId;
use crate::types::{Scalar, Space, Traits, Type};
use crate::{Span, limits};

const ROW_BYTES: u32 = 16;

impl Lowering<'_> {
    pub(super) fn is_packed(&self, id: GlobalId) -> bool {
        let memory = self.program.module.globals[id as usize].memory;
        memory.space == Space::Uniform && !self.table().has(memory.store, Traits::PORTABLE_UNIFORM)
    }

    pub(super) fn packed_type(&mut self, ty: Type) -> Result<Handle<naga::Type>> {
        let rows = NonZeroU32::new(self.table().layout(ty).size.div_ceil(ROW_BYTES)).unwrap_or(NonZeroU32::MIN);
        let (base, size) = (self.ty(Type::Vector(4, Scalar::U32))?, naga::ArraySize::Constant(rows));
        Ok(self.add_type(None, naga::TypeInner::Array { base, size, stride: ROW_BYTES }))
    }
}

/// A byte offset: a fixed part, and perhaps a computed one.
#[derive(Clone, Copy)]
struct Offset {
    fixed: u32,
    computed: Option<Expr>,
}

impl Builder<'_, '_> {
    pub fn load_packed(&mut self, place: &Place) -> Result<Expr> {
        let table = self.lowering.table();
        let (mut ty, mut offset) = (place.ty, Offset { fixed: 0, computed: None });
        for &link in &place.path {
            match self.within(ty, link) {
                Link::Part(index) => offset.fixed += table.offset(ty, index),
                Link::Index(index) => {
                    let stride = self.word(table.offset(ty, 1));
                    let bytes = self.binary(Op::Multiply, index, stride);
                    offset.computed = Some(offset.computed.map_or(bytes, |before| self.binary(Op::Add, before, bytes)));
                }
            }
            ty = table.part(ty, link.representative());
        }
        let rows = self.pointer(&Place::new(place.base, place.ty))?;
        self.unpack(rows, offset, ty)
    }

    fn unpack(&mut self, rows: Expr, offset: Offset, ty: Type) -> Result<Expr> {
        let table = self.lowering.table();
        if let Some(count) = table.count(ty) {
            if self.lowering.expressions > limits::LOWERED_EXPRESSIONS {
                give_up!(Span::default(), "a uniform buffer is too large to load whole");
            }
            let part = |index| {
                let fixed = offset.fixed + table.offset(ty, index);
                self.unpack(rows, Offset { fixed, ..offset }, table.part(ty, index))
            };
            let parts = (0..count).map(part).collect::<Result<_>>()?;
            return self.compose(ty, parts);
        }
        let (row, column) = (self.digit(offset, 4, u32::MAX), self.digit(offset, 2, 3));
        let row = self.follow(rows, row);
        let pointer = self.follow(row, column);
        let word = self.read(pointer);
        match ty {
            Type::U32 => Ok(word),
            Type::Scalar(Scalar::F16) => {
                let (halves, half) = (self.bitcast(word, Type::Vector(2, Scalar::F16))?, self.digit(offset, 1, 1));
                Ok(self.follow(halves, half))
            }
            _ => self.bitcast(word, ty),
        }
    }

    /// The index `offset >> shift & mask`.
    fn digit(&mut self, offset: Offset, shift: u32, mask: u32) -> Link {
        let Some(computed) = offset.computed else { return Link::Part(offset.fixed >> shift & mask) };
        let steps = [(Op::Add, offset.fixed), (Op::ShiftRight, shift), (Op::And, mask)];
        Link::Index(steps.into_iter().fold(computed, |value, (operator, operand)| {
            let operand = self.word(operand);
            self.binary(operator, value, operand)
        }))
    }

    pub fn bitcast(&mut self, expr: Expr, ty: Type) -> Result<Expr> {
        let ty = self.lowering.ty(ty)?;
        Ok(self.emit(Expression::Bitcast { expr, ty }))
    }
}
