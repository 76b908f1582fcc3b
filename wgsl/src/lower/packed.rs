//! Variables whose layout a backend cannot declare, which are read by byte offset instead. A uniform buffer becomes an
//! array of `vec4<u32>`, and immediate data that holds an array, as lenient mode allows, a structure of words.

use std::num::NonZeroU32;

use naga::{BinaryOperator as Op, Expression, Handle};

use super::Lowering;
use super::builder::{Builder, Expr};
use super::place::{Link, Place};
use crate::Span;
use crate::diagnostic::{Result, give_up};
use crate::ir::GlobalId;
use crate::types::{Pointer, Scalar, Space, Traits, Type};

const ROW_BYTES: u32 = 16;
const MOST_IMMEDIATE_BYTES: u32 = 256;

impl Lowering<'_> {
    pub(super) fn is_packed(&self, id: GlobalId) -> bool {
        let memory = self.program.module.globals[id as usize].memory;
        match memory.space {
            Space::Uniform => !self.table().has(memory.store, Traits::PORTABLE_UNIFORM),
            Space::Immediate => !self.table().has(memory.store, Traits::NO_ARRAY),
            _ => false,
        }
    }

    pub(super) fn packed_type(&mut self, memory: Pointer) -> Result<Handle<naga::Type>> {
        let bytes = self.table().layout(memory.store).size;
        if memory.space == Space::Immediate {
            if bytes > MOST_IMMEDIATE_BYTES {
                give_up!(Span::default(), "the immediate data is larger than {MOST_IMMEDIATE_BYTES} bytes");
            }
            let ty = self.ty(Type::U32)?;
            let member = |offset| naga::StructMember { name: None, ty, binding: None, offset };
            let members = (0..bytes).step_by(4).map(member).collect();
            return Ok(self.add_type(None, naga::TypeInner::Struct { members, span: bytes.next_multiple_of(4) }));
        }
        let rows = NonZeroU32::new(bytes.div_ceil(ROW_BYTES)).unwrap_or(NonZeroU32::MIN);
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

/// A pointer to a packed variable.
#[derive(Clone, Copy)]
enum Packed {
    Rows(Expr),
    Words { block: Expr, count: u32 },
}

impl Builder<'_, '_> {
    pub fn load_packed(&mut self, id: GlobalId, place: &Place) -> Result<Expr> {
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
        let pointer = self.pointer(&Place::new(place.base, place.ty))?;
        let packed = match self.lowering.program.module.globals[id as usize].memory.space {
            Space::Immediate => Packed::Words { block: pointer, count: table.layout(place.ty).size.div_ceil(4) },
            _ => Packed::Rows(pointer),
        };
        self.unpack(packed, offset, ty)
    }

    fn unpack(&mut self, packed: Packed, offset: Offset, ty: Type) -> Result<Expr> {
        let table = self.lowering.table();
        let count = table.count(ty);
        self.lowering.budget.check_expressions(count.unwrap_or(0) as usize, Span::default())?;
        if let Some(count) = count {
            let part = |index| {
                let fixed = offset.fixed + table.offset(ty, index);
                self.unpack(packed, Offset { fixed, ..offset }, table.part(ty, index))
            };
            let parts = (0..count).map(part).collect::<Result<_>>()?;
            return self.compose(ty, parts);
        }
        let word = match packed {
            Packed::Rows(rows) => self.word_in_rows(rows, offset),
            Packed::Words { block, count } => self.word_in_block(block, count, offset),
        };
        match ty {
            Type::U32 => Ok(word),
            Type::Scalar(Scalar::F16) => {
                let (halves, half) = (self.bitcast(word, Type::Vector(2, Scalar::F16))?, self.digit(offset, 1, 1));
                Ok(self.follow(halves, half))
            }
            _ => self.bitcast(word, ty),
        }
    }

    fn word_in_rows(&mut self, rows: Expr, offset: Offset) -> Expr {
        let (row, column) = (self.digit(offset, 4, u32::MAX), self.digit(offset, 2, 3));
        let row = self.follow(rows, row);
        let pointer = self.follow(row, column);
        self.read(pointer)
    }

    /// A structure takes no computed index, so that one selects among the words from the fixed offset on.
    fn word_in_block(&mut self, block: Expr, count: u32, offset: Offset) -> Expr {
        let member = |builder: &mut Self, index| {
            let pointer = builder.part(block, index);
            builder.read(pointer)
        };
        let first = member(self, offset.fixed / 4);
        let Link::Index(wanted) = self.digit(offset, 2, u32::MAX) else { return first };
        (offset.fixed / 4 + 1..count).fold(first, |reject, index| {
            let (accept, index) = (member(self, index), self.word(index));
            let condition = self.binary(Op::Equal, wanted, index);
            self.emit(Expression::Select { condition, accept, reject })
        })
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
