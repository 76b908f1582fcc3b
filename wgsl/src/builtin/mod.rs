//! Operators and built-in functions: which exist, and which arguments they take.

mod overload;
mod table;
pub mod texture;

pub use overload::{Signature, resolve};
pub use table::{binary, function, unary};

/// An operator or a built-in function.
#[derive(Clone, Copy, Debug)]
pub struct Builtin {
    pub operation: Operation,
    overloads: &'static [overload::Overload],
}

/// Everything that computes a result from operands, other than a call to a declared function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    /// Builds a vector, matrix, array or structure from its parts, or a vector from one scalar.
    Construct,
    Convert,
    Bitcast,
    Index,
    /// A member of a structure or a component of a vector.
    Part(u32),
    Swizzle([u8; 4]),
    Unary(naga::UnaryOperator),
    Binary(naga::BinaryOperator),
    Math(naga::MathFunction),
    Relational(naga::RelationalFunction),
    Select,
    ArrayLength,
    Derivative(naga::DerivativeAxis, naga::DerivativeControl),
    Texture(texture::Function),
    Atomic(Atomic),
    Barrier(naga::Barrier),
    WorkgroupUniformLoad,
    Subgroup(Subgroup),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Atomic {
    Load,
    Store,
    CompareExchange,
    Modify(naga::AtomicFunction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subgroup {
    Collective(naga::SubgroupOperation, naga::CollectiveOperation),
    Ballot,
    Elect,
    BroadcastFirst,
    Broadcast,
    Shuffle,
    ShuffleDown,
    ShuffleUp,
    ShuffleXor,
    QuadBroadcast,
    QuadSwap(naga::Direction),
}

impl Operation {
    /// Whether it can be evaluated before the shader runs.
    pub fn is_const(self) -> bool {
        !matches!(
            self,
            Self::ArrayLength
                | Self::Derivative(..)
                | Self::Texture(_)
                | Self::Atomic(_)
                | Self::Barrier(_)
                | Self::WorkgroupUniformLoad
                | Self::Subgroup(_)
        )
    }

    pub fn takes_derivatives(self) -> bool {
        use texture::Function::{Sample, SampleBias, SampleCompare};
        matches!(self, Self::Derivative(..) | Self::Texture(Sample | SampleBias | SampleCompare))
    }

    pub fn synchronizes(self) -> bool {
        matches!(self, Self::Barrier(_) | Self::WorkgroupUniformLoad)
    }
}
