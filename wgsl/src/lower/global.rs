//! Types, constants and global variables, each added to the module when first used.

use std::num::NonZeroU32;

use half::f16;
use naga::{AddressSpace, ArraySize, Expression, Handle, ImageClass, Literal, ScalarKind, TypeInner, VectorSize};

use super::Lowering;
use super::builder::NOWHERE;
use crate::Span;
use crate::diagnostic::Result;
use crate::eval::Value;
use crate::ir::GlobalId;
use crate::types::{Scalar, Space, Texture, Type};

const LARGEST_MATRIX_BYTES: u32 = 64;

pub fn vector_size(width: u8) -> VectorSize {
    match width {
        2 => VectorSize::Bi,
        3 => VectorSize::Tri,
        _ => VectorSize::Quad,
    }
}

pub fn literal(value: &Value, scalar: Scalar) -> Literal {
    match scalar {
        Scalar::Bool => Literal::Bool(value.bool()),
        Scalar::AbstractInt | Scalar::I32 => Literal::I32(value.int() as i32),
        Scalar::U32 => Literal::U32(value.int() as u32),
        Scalar::AbstractFloat | Scalar::F32 => Literal::F32(value.float() as f32),
        Scalar::F16 => Literal::F16(f16::from_f64(value.float())),
    }
}

impl Lowering<'_> {
    pub(super) fn add_type(&mut self, name: Option<String>, inner: TypeInner) -> Handle<naga::Type> {
        self.module.types.insert(naga::Type { name, inner }, NOWHERE)
    }

    pub(super) fn ty(&mut self, ty: Type) -> Result<Handle<naga::Type>> {
        if let Some(&known) = self.types.get(&ty) {
            return Ok(known);
        }
        let table = self.table();
        let inner = match ty {
            Type::Scalar(scalar) => TypeInner::Scalar(scalar.to_naga()),
            Type::Vector(width, scalar) => TypeInner::Vector { size: vector_size(width), scalar: scalar.to_naga() },
            Type::Matrix(columns, rows, scalar) => {
                TypeInner::Matrix { columns: vector_size(columns), rows: vector_size(rows), scalar: scalar.to_naga() }
            }
            Type::Atomic(scalar) => TypeInner::Atomic(scalar.to_naga()),
            Type::Array(_) => {
                let size = self.count(ty)?.and_then(NonZeroU32::new).map_or(ArraySize::Dynamic, ArraySize::Constant);
                TypeInner::Array { base: self.ty(table.part(ty, 0))?, size, stride: table.offset(ty, 1) }
            }
            Type::Struct(id) => {
                let program = self.program;
                self.structure(ty, table.structure(id).members.iter().map(|member| program.text(member.name)))?
            }
            Type::Pair(pair, width, scalar) => self.structure(ty, pair.members(width, scalar).iter().map(|m| m.0))?,
            Type::Texture(Texture { dimension, arrayed, class }) => {
                // The variable of an external texture is its first plane.
                let plain = ImageClass::Sampled { kind: ScalarKind::Float, multi: false };
                TypeInner::Image {
                    dim: dimension,
                    arrayed,
                    class: if class == ImageClass::External { plain } else { class },
                }
            }
            Type::Sampler { comparison } => TypeInner::Sampler { comparison },
            Type::Void | Type::Pointer(_) => unreachable!("no value has the type {ty:?}"),
        };
        let name = match ty {
            Type::Struct(id) => Some(table.structure(id).name.to_string()),
            Type::Pair(pair, ..) => Some(format!("{pair:?}Result")),
            _ => None,
        };
        let handle = self.add_type(name, inner);
        self.types.insert(ty, handle);
        Ok(handle)
    }

    fn structure<'n>(&mut self, ty: Type, names: impl Iterator<Item = &'n str>) -> Result<TypeInner> {
        let table = self.table();
        let member = |(index, name): (u32, &str)| {
            let (name, offset) = (Some(name.to_owned()), table.offset(ty, index));
            Ok(naga::StructMember { name, ty: self.ty(table.part(ty, index))?, binding: None, offset })
        };
        Ok(TypeInner::Struct {
            members: (0..).zip(names).map(member).collect::<Result<_>>()?,
            span: table.layout(ty).size,
        })
    }

    fn global_expression(&mut self, value: &Value, ty: Type) -> Result<Handle<Expression>> {
        let expression = match (value, ty) {
            (_, Type::Scalar(scalar)) => Expression::Literal(literal(value, scalar)),
            (Value::Zero, _) => Expression::ZeroValue(self.ty(ty)?),
            _ => {
                self.budget.check_expressions(value.lanes().len(), Span::default())?;
                let part = |(index, part)| self.global_expression(part, self.table().part(ty, index));
                let components = (0..).zip(value.lanes()).map(part).collect::<Result<_>>()?;
                Expression::Compose { ty: self.ty(ty)?, components }
            }
        };
        self.budget.expressions += 1;
        Ok(self.module.global_expressions.append(expression, NOWHERE))
    }

    /// A constant for a [`Value::List`].
    pub(super) fn composite(&mut self, value: &Value, ty: Type) -> Result<Handle<naga::Constant>> {
        let key = (value.lanes().as_ptr().addr(), ty);
        if let Some(&(_, known)) = self.constants.get(&key) {
            return Ok(known);
        }
        // A constant without a name is written out wherever it is used.
        let is_table = matches!(ty, Type::Array(_)) || self.table().layout(ty).size > LARGEST_MATRIX_BYTES;
        let name = is_table.then(|| "table".to_owned());
        let constant = naga::Constant { name, ty: self.ty(ty)?, init: self.global_expression(value, ty)? };
        let handle = self.module.constants.append(constant, NOWHERE);
        self.constants.insert(key, (value.clone(), handle));
        Ok(handle)
    }

    pub(super) fn global(&mut self, id: GlobalId) -> Result<Handle<naga::GlobalVariable>> {
        if let Some(&known) = self.globals.get(&id) {
            return Ok(known);
        }
        let global = &self.program.module.globals[id as usize];
        let store = global.memory.store;
        let space = match global.memory.space {
            Space::Function | Space::Private => AddressSpace::Private,
            Space::Workgroup => AddressSpace::WorkGroup,
            Space::Uniform => AddressSpace::Uniform,
            Space::Storage => AddressSpace::Storage { access: global.memory.access.to_naga() },
            Space::Immediate => AddressSpace::Immediate,
            Space::Handle => AddressSpace::Handle,
        };
        let ty = if self.is_packed(id) { self.packed_type(global.memory)? } else { self.ty(store)? };
        let value = global.initializer.map(|code| self.evaluate(code)).transpose()?;
        let init = value.map(|value| self.global_expression(&value, store)).transpose()?;
        let handle = self.add_global(self.program.text(global.name), space, ty);
        let variable = &mut self.module.global_variables[handle];
        (variable.binding, variable.init) = (global.binding, init);
        self.globals.insert(id, handle);
        Ok(handle)
    }

    pub(super) fn add_global(
        &mut self,
        name: &str,
        space: AddressSpace,
        ty: Handle<naga::Type>,
    ) -> Handle<naga::GlobalVariable> {
        let (name, memory_decorations) = (Some(name.to_owned()), naga::MemoryDecorations::empty());
        let variable = naga::GlobalVariable { name, space, binding: None, ty, init: None, memory_decorations };
        self.module.global_variables.append(variable, NOWHERE)
    }
}
