//! Values known before the shader runs.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Result;
use crate::types::{Scalar, Type};

/// A value, which means something only together with its type.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i64),
    /// Already rounded to its type.
    Float(f64),
    /// The components, columns, elements or members.
    List(Arc<[Value]>),
    /// The zero value of an array or a structure, which may be too large to write out.
    Zero,
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(parts: I) -> Self {
        Self::List(parts.into_iter().collect::<SmallVec<[_; 4]>>().into_iter().collect())
    }
}

impl Value {
    pub fn zero(ty: Type) -> Self {
        let repeat = |count: u8, part| std::iter::repeat_n(Self::zero(part), count.into()).collect();
        match ty {
            Type::Scalar(Scalar::Bool) => Self::Bool(false),
            Type::Scalar(scalar) if scalar.is_integer() => Self::Int(0),
            Type::Scalar(_) => Self::Float(0.0),
            Type::Vector(width, scalar) => repeat(width, Type::Scalar(scalar)),
            Type::Matrix(columns, rows, scalar) => repeat(columns, Type::Vector(rows, scalar)),
            _ => Self::Zero,
        }
    }

    pub fn bool(&self) -> bool {
        self.float() != 0.0
    }

    pub fn int(&self) -> i64 {
        match *self {
            Self::Int(value) => value,
            _ => self.float() as i64,
        }
    }

    pub fn float(&self) -> f64 {
        match *self {
            Self::Bool(value) => value.into(),
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
            Self::List(_) | Self::Zero => 0.0,
        }
    }

    /// The parts of a list, or a scalar by itself.
    pub fn lanes(&self) -> &[Self] {
        match self {
            Self::List(parts) => parts,
            _ => std::slice::from_ref(self),
        }
    }

    /// One part of a list. A scalar stands for all of them.
    pub fn lane(&self, index: usize) -> &Self {
        match self {
            Self::List(parts) => &parts[index],
            _ => self,
        }
    }

    /// One part, which has type `ty`, of a composite.
    pub fn part(&self, index: u32, ty: Type) -> Self {
        match self {
            Self::List(parts) => parts[index as usize].clone(),
            _ => Self::zero(ty),
        }
    }

    /// Applies `function` to matching scalars of vectors or matrices.
    pub fn zip(operands: &[&Self], function: impl Fn(&[&Self]) -> Result<Self> + Copy) -> Result<Self> {
        let Some(list) = operands.iter().find(|operand| matches!(operand, Self::List(_))) else {
            return function(operands);
        };
        let lane = |index| operands.iter().map(|operand| operand.lane(index)).collect::<SmallVec<[_; 4]>>();
        (0..list.lanes().len()).map(|index| Self::zip(&lane(index), function)).collect()
    }
}
