//! Types. A [`Type`] is a small value; arrays, structures and pointers refer into a [`Types`] table.

mod display;
mod table;
mod texture;

use std::ops::RangeInclusive;

pub use table::{Array, Count, Member, Pointer, Traits, Types};
pub use texture::{Texture, texel_format};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    // In the order in which an abstract integer prefers to convert.
    AbstractInt,
    I32,
    U32,
    AbstractFloat,
    F32,
    F16,
    Bool,
}

impl Scalar {
    pub fn is_abstract(self) -> bool {
        matches!(self, Self::AbstractInt | Self::AbstractFloat)
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::AbstractInt | Self::I32 | Self::U32)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::AbstractFloat | Self::F32 | Self::F16)
    }

    /// Whether a value of this type becomes one of type `to` without being asked.
    pub fn converts_to(self, to: Self) -> bool {
        self == to || self == Self::AbstractInt && to != Self::Bool || self == Self::AbstractFloat && to.is_float()
    }

    /// The type that both convert to.
    pub fn common(self, other: Self) -> Option<Self> {
        if self.converts_to(other) { Some(other) } else { other.converts_to(self).then_some(self) }
    }

    pub fn concrete(self) -> Self {
        match self {
            Self::AbstractInt => Self::I32,
            Self::AbstractFloat => Self::F32,
            _ => self,
        }
    }

    pub fn size(self) -> u32 {
        if self == Self::F16 { 2 } else { 4 }
    }

    /// The values of an integer type.
    pub fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::I32 => i32::MIN.into()..=i32::MAX.into(),
            Self::U32 => 0..=u32::MAX.into(),
            _ => i64::MIN..=i64::MAX,
        }
    }

    /// The nearest concrete type in naga.
    pub fn to_naga(self) -> naga::Scalar {
        match self {
            Self::Bool => naga::Scalar::BOOL,
            Self::AbstractInt | Self::I32 => naga::Scalar::I32,
            Self::U32 => naga::Scalar::U32,
            Self::AbstractFloat | Self::F32 => naga::Scalar::F32,
            Self::F16 => naga::Scalar::F16,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// What a function without a result returns.
    Void,
    Scalar(Scalar),
    Vector(u8, Scalar),
    /// Columns, then rows.
    Matrix(u8, u8, Scalar),
    Atomic(Scalar),
    Array(u32),
    Struct(u32),
    /// A structure that a built-in function returns, with the width and scalar type of its first member.
    Pair(Pair, u8, Scalar),
    Pointer(u32),
    Texture(Texture),
    Sampler {
        comparison: bool,
    },
}

impl Type {
    pub const BOOL: Self = Self::Scalar(Scalar::Bool);
    pub const I32: Self = Self::Scalar(Scalar::I32);
    pub const U32: Self = Self::Scalar(Scalar::U32);
    pub const F32: Self = Self::Scalar(Scalar::F32);

    /// A vector, or a scalar if `width` is 1.
    pub const fn of_width(width: u8, scalar: Scalar) -> Self {
        if width == 1 { Self::Scalar(scalar) } else { Self::Vector(width, scalar) }
    }

    /// The inverse of [`Self::of_width`].
    pub fn width_and_scalar(self) -> Option<(u8, Scalar)> {
        match self {
            Self::Scalar(scalar) => Some((1, scalar)),
            Self::Vector(width, scalar) => Some((width, scalar)),
            _ => None,
        }
    }

    pub fn is_handle(self) -> bool {
        matches!(self, Self::Texture(_) | Self::Sampler { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pair {
    Frexp,
    Modf,
    Exchange,
}

impl Pair {
    pub fn members(self, width: u8, scalar: Scalar) -> [(&'static str, Type); 2] {
        let first = Type::of_width(width, scalar);
        match self {
            Self::Frexp => {
                let exponent = if scalar.is_abstract() { Scalar::AbstractInt } else { Scalar::I32 };
                [("fract", first), ("exp", Type::of_width(width, exponent))]
            }
            Self::Modf => [("fract", first), ("whole", first)],
            Self::Exchange => [("old_value", first), ("exchanged", Type::BOOL)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Function,
    Private,
    Workgroup,
    Uniform,
    Storage,
    Immediate,
    Handle,
}

impl Space {
    pub fn default_access(self) -> Access {
        match self {
            Self::Function | Self::Private | Self::Workgroup => Access::ReadWrite,
            _ => Access::Read,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Read,
    Write,
    ReadWrite,
}

impl Access {
    pub fn to_naga(self) -> naga::StorageAccess {
        match self {
            Self::Read => naga::StorageAccess::LOAD,
            Self::Write => naga::StorageAccess::STORE,
            Self::ReadWrite => naga::StorageAccess::LOAD | naga::StorageAccess::STORE,
        }
    }
}
