//! Overload resolution.

use smallvec::SmallVec;

use super::{Builtin, Operation, texture};
use crate::types::{Count, Pair, Scalar, Space, Traits, Type, Types};

#[derive(Clone, Copy, Debug)]
pub struct Scalars(u8);

impl Scalars {
    pub const fn of(scalars: &[Scalar]) -> Self {
        match scalars {
            [] => Self(0),
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub const fn with(self, scalar: Scalar) -> Self {
        Self(self.0 | 1 << scalar as u8)
    }

    fn contains(self, scalar: Scalar) -> bool {
        self.0 & 1 << scalar as u8 != 0
    }
}

/// A size that must be the same wherever an overload names it.
#[derive(Clone, Copy, Debug)]
pub enum Dimension {
    N,
    C,
    R,
}

/// A type in an overload, in terms of the scalar type `T`.
#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    T,
    /// `T` or `vecN<T>`.
    Any,
    /// The shape of [`Self::Any`] with another scalar type.
    Like(Scalar),
    Vector(Dimension),
    /// `vec3<T>`.
    Triple,
    Matrix(Dimension, Dimension),
    Exact(Type),
    /// `i32` or `u32`, whatever `T` is.
    Integer,
    PairOf(Pair),
    AtomicPointer,
    RuntimeArrayPointer,
    WorkgroupPointer,
    /// What a [`Self::WorkgroupPointer`] loads.
    Pointee,
}

#[derive(Debug)]
pub struct Overload {
    pub scalars: Scalars,
    pub parameters: &'static [Pattern],
    pub result: Pattern,
}

pub struct Signature {
    pub parameters: SmallVec<[Type; 4]>,
    pub result: Type,
}

/// Finds the signature for `arguments`. It can be abstract only if they are all `constant`.
pub fn resolve(types: &Types, builtin: Builtin, arguments: &[Type], constant: bool) -> Option<Signature> {
    if let Operation::Texture(function) = builtin.operation {
        return texture::resolve(function, arguments);
    }
    // Overloads of one function differ in shape, so the first that fits is the only one.
    let allow_abstract = constant && builtin.operation.is_const();
    builtin.overloads.iter().find_map(|overload| overload.instantiate(types, arguments, allow_abstract))
}

/// What the arguments so far say about an overload's unknowns.
struct Unknowns {
    scalar: Option<Scalar>,
    dimensions: [u8; 3],
    pointee: Type,
}

impl Unknowns {
    fn scalar(&mut self, scalar: Scalar) -> bool {
        self.scalar = self.scalar.map_or(Some(scalar), |known| known.common(scalar));
        self.scalar.is_some()
    }

    fn dimension(&mut self, dimension: Dimension, size: u8) -> bool {
        let known = std::mem::replace(&mut self.dimensions[dimension as usize], size);
        known == 0 || known == size
    }

    fn unify(&mut self, types: &Types, pattern: Pattern, ty: Type) -> bool {
        let shape = ty.width_and_scalar();
        match (pattern, ty) {
            (Pattern::T, Type::Scalar(scalar)) | (Pattern::Triple, Type::Vector(3, scalar)) => self.scalar(scalar),
            (Pattern::Any, _) => shape.is_some_and(|(n, s)| self.dimension(Dimension::N, n) && self.scalar(s)),
            (Pattern::Like(to), _) => shape.is_some_and(|(n, s)| self.dimension(Dimension::N, n) && s.converts_to(to)),
            (Pattern::Vector(n), Type::Vector(width, scalar)) => self.dimension(n, width) && self.scalar(scalar),
            (Pattern::Matrix(c, r), Type::Matrix(columns, rows, scalar)) => {
                self.dimension(c, columns) && self.dimension(r, rows) && self.scalar(scalar)
            }
            (Pattern::Exact(to), _) => fits(ty, to),
            (Pattern::Integer, Type::Scalar(scalar)) => scalar.is_integer(),
            _ => types.pointer(ty).is_some_and(|pointer| match (pattern, pointer.store) {
                (Pattern::AtomicPointer, Type::Atomic(scalar)) => self.scalar(scalar),
                (Pattern::RuntimeArrayPointer, Type::Array(id)) => types.array(id).count == Count::Runtime,
                (Pattern::WorkgroupPointer, store) => {
                    self.pointee = if let Type::Atomic(scalar) = store { Type::Scalar(scalar) } else { store };
                    pointer.space == Space::Workgroup && types.has(self.pointee, Traits::CONSTRUCTIBLE)
                }
                _ => false,
            }),
        }
    }

    fn substitute(&self, pattern: Pattern, scalar: Scalar, argument: Type) -> Type {
        let size = |dimension: Dimension| self.dimensions[dimension as usize].max(1);
        match pattern {
            Pattern::T => Type::Scalar(scalar),
            Pattern::Any => Type::of_width(size(Dimension::N), scalar),
            Pattern::Like(scalar) => Type::of_width(size(Dimension::N), scalar),
            Pattern::Vector(width) => Type::Vector(size(width), scalar),
            Pattern::Triple => Type::Vector(3, scalar),
            Pattern::Matrix(columns, rows) => Type::Matrix(size(columns), size(rows), scalar),
            Pattern::Exact(ty) => ty,
            Pattern::Integer if argument == Type::U32 => Type::U32,
            Pattern::Integer => Type::I32,
            Pattern::PairOf(pair) => Type::Pair(pair, size(Dimension::N), scalar),
            Pattern::AtomicPointer | Pattern::RuntimeArrayPointer | Pattern::WorkgroupPointer => argument,
            Pattern::Pointee => self.pointee,
        }
    }
}

/// Whether `from` is `to`, or a scalar or vector that converts to it.
pub(super) fn fits(from: Type, to: Type) -> bool {
    match (from.width_and_scalar(), to.width_and_scalar()) {
        (Some((n, from)), Some((m, to))) => n == m && from.converts_to(to),
        _ => from == to,
    }
}

impl Overload {
    fn instantiate(&self, types: &Types, arguments: &[Type], allow_abstract: bool) -> Option<Signature> {
        use Scalar::*;
        let mut unknowns = Unknowns { scalar: None, dimensions: [0; 3], pointee: Type::Void };
        let pairs = || self.parameters.iter().zip(arguments);
        if self.parameters.len() != arguments.len() || !pairs().all(|(&p, &ty)| unknowns.unify(types, p, ty)) {
            return None;
        }
        let allowed = |scalar: Scalar| self.scalars.contains(scalar) && (allow_abstract || !scalar.is_abstract());
        let scalar = match unknowns.scalar {
            None => Bool,
            Some(found) if allowed(found) => found,
            Some(found) => {
                [I32, U32, AbstractFloat, F32, F16].into_iter().find(|&to| found.converts_to(to) && allowed(to))?
            }
        };
        let parameters = pairs().map(|(&pattern, &ty)| unknowns.substitute(pattern, scalar, ty)).collect();
        Some(Signature { parameters, result: unknowns.substitute(self.result, scalar, Type::Void) })
    }
}
