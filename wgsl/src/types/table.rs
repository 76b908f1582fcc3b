//! The composite types of a program, and every question about a type that may lead into them.

use rustc_hash::FxHashMap;

use super::{Access, Scalar, Space, Type};
use crate::ir::{Code, Io, OverrideId};

bitflags::bitflags! {
    /// What a type can be used for. A composite has a trait only if all its parts do.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u8 {
        /// Data, as opposed to a pointer or a handle.
        const PLAIN = 1;
        const CONCRETE = 2;
        const HOST_SHAREABLE = 4;
        /// No array whose size comes from a buffer.
        const NO_RUNTIME_ARRAY = 8;
        /// No array whose size comes from an override.
        const NO_OVERRIDE_ARRAY = 16;
        const NO_ARRAY = 32;
        const NO_ATOMIC = 64;
        /// Laid out as the uniform buffers of every backend can express.
        const PORTABLE_UNIFORM = 128;

        const FIXED_SIZE = Self::PLAIN.bits() | Self::NO_RUNTIME_ARRAY.bits() | Self::NO_OVERRIDE_ARRAY.bits();
        const CONSTRUCTIBLE = Self::FIXED_SIZE.bits() | Self::NO_ATOMIC.bits();
    }
}

/// An array whose count is not yet known is laid out as if it had one element.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: u32,
    pub align: u32,
    /// How deeply composites nest in it.
    pub depth: u32,
    pub traits: Traits,
}

impl Layout {
    /// The distance between elements of this layout in an array.
    pub fn stride(self) -> u32 {
        self.size.next_multiple_of(self.align)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Count {
    Fixed(u32),
    Runtime,
    Override(OverrideId),
    /// Any other override-expression. No two of these make the same type.
    Computed(Code),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Array {
    pub element: Type,
    pub count: Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub space: Space,
    pub access: Access,
    pub store: Type,
}

#[derive(Debug)]
pub struct Member {
    pub name: crate::Span,
    pub ty: Type,
    pub offset: u32,
    pub io: Option<Io>,
}

#[derive(Debug)]
pub struct Struct {
    pub name: Box<str>,
    pub members: Vec<Member>,
    pub layout: Layout,
}

#[derive(Debug, Default)]
pub struct Types {
    arrays: Vec<(Array, Layout)>,
    array_ids: FxHashMap<Array, u32>,
    pointers: Vec<Pointer>,
    pointer_ids: FxHashMap<Pointer, u32>,
    structs: Vec<Struct>,
}

impl Types {
    pub fn array(&self, id: u32) -> Array {
        self.arrays[id as usize].0
    }

    pub fn structure(&self, id: u32) -> &Struct {
        &self.structs[id as usize]
    }

    pub fn pointer(&self, ty: Type) -> Option<Pointer> {
        match ty {
            Type::Pointer(id) => Some(self.pointers[id as usize]),
            _ => None,
        }
    }

    /// The size saturates, so the caller checks it against the limit.
    pub fn add_array(&mut self, array: Array) -> Type {
        let element = self.layout(array.element);
        Type::Array(*self.array_ids.entry(array).or_insert_with(|| {
            let (count, lost) = match array.count {
                Count::Fixed(count) => (count, Traits::empty()),
                Count::Runtime => (1, Traits::NO_RUNTIME_ARRAY),
                Count::Override(_) | Count::Computed(_) => (1, Traits::NO_OVERRIDE_ARRAY),
            };
            let mut traits = element.traits - lost - Traits::NO_ARRAY;
            if !element.stride().is_multiple_of(16) {
                traits -= Traits::PORTABLE_UNIFORM;
            }
            let size = element.stride().saturating_mul(count);
            self.arrays.push((array, Layout { size, align: element.align, depth: element.depth + 1, traits }));
            self.arrays.len() as u32 - 1
        }))
    }

    pub fn add_pointer(&mut self, pointer: Pointer) -> Type {
        Type::Pointer(*self.pointer_ids.entry(pointer).or_insert_with(|| {
            self.pointers.push(pointer);
            self.pointers.len() as u32 - 1
        }))
    }

    pub fn add_struct(&mut self, name: &str, members: Vec<Member>, size: u32, align: u32) -> Type {
        let mut layout = Layout { size, align, depth: 0, traits: Traits::all() };
        // Portable uniform buffers give arrays and structures whole 16-byte rows.
        let mut free_from = 0;
        for member in &members {
            let part = self.layout(member.ty);
            layout.depth = layout.depth.max(part.depth + 1);
            layout.traits &= part.traits;
            let takes_rows = matches!(member.ty, Type::Array(_) | Type::Struct(_));
            if member.offset < free_from || takes_rows && !member.offset.is_multiple_of(16) {
                layout.traits -= Traits::PORTABLE_UNIFORM;
            }
            if takes_rows {
                free_from = member.offset + part.size.next_multiple_of(16);
            }
        }
        self.structs.push(Struct { name: name.into(), members, layout });
        Type::Struct(self.structs.len() as u32 - 1)
    }

    pub fn layout(&self, ty: Type) -> Layout {
        let vector = |width: u8, scalar: Scalar| {
            let mut traits = Traits::all();
            traits.set(Traits::CONCRETE, !scalar.is_abstract());
            traits.set(Traits::HOST_SHAREABLE, !scalar.is_abstract() && scalar != Scalar::Bool);
            let (size, align) = (u32::from(width), u32::from(width).next_power_of_two());
            Layout { size: size * scalar.size(), align: align * scalar.size(), depth: u32::from(width > 1), traits }
        };
        match ty {
            Type::Scalar(scalar) => vector(1, scalar),
            Type::Vector(width, scalar) => vector(width, scalar),
            Type::Matrix(columns, rows, scalar) => {
                let mut column = vector(rows, scalar);
                column.traits.set(Traits::PORTABLE_UNIFORM, scalar != Scalar::F16);
                Layout { size: column.stride() * u32::from(columns), depth: 2, ..column }
            }
            Type::Atomic(scalar) => Layout { traits: Traits::all() - Traits::NO_ATOMIC, ..vector(1, scalar) },
            Type::Array(id) => self.arrays[id as usize].1,
            Type::Struct(id) => self.structure(id).layout,
            Type::Pair(_, width, scalar) => {
                // Never shared with the host, so both members simply get the room of the larger kind.
                let Layout { align, depth, .. } = vector(width, Scalar::I32);
                let traits = vector(width, scalar).traits - Traits::HOST_SHAREABLE;
                Layout { size: 2 * align, align, depth: depth + 1, traits }
            }
            Type::Void | Type::Pointer(_) | Type::Texture(_) | Type::Sampler { .. } => {
                Layout { size: 0, align: 1, depth: 0, traits: Traits::CONCRETE }
            }
        }
    }

    pub fn has(&self, ty: Type, traits: Traits) -> bool {
        self.layout(ty).traits.contains(traits)
    }

    /// The number of components, columns, elements or members, if the type fixes it.
    pub fn count(&self, ty: Type) -> Option<u32> {
        match ty {
            Type::Vector(count, _) | Type::Matrix(count, ..) => Some(count.into()),
            Type::Array(id) => match self.array(id).count {
                Count::Fixed(count) => Some(count),
                _ => None,
            },
            Type::Struct(id) => Some(self.structure(id).members.len() as u32),
            Type::Pair(..) => Some(2),
            _ => None,
        }
    }

    /// The type of a component, column, element or member.
    pub fn part(&self, ty: Type, index: u32) -> Type {
        match ty {
            Type::Vector(_, scalar) => Type::Scalar(scalar),
            Type::Matrix(_, rows, scalar) => Type::Vector(rows, scalar),
            Type::Array(id) => self.array(id).element,
            Type::Struct(id) => self.structure(id).members[index as usize].ty,
            Type::Pair(pair, width, scalar) => pair.members(width, scalar)[index as usize].1,
            _ => Type::Void,
        }
    }

    /// Where [`Self::part`] starts, in bytes.
    pub fn offset(&self, ty: Type, index: u32) -> u32 {
        match ty {
            Type::Struct(id) => self.structure(id).members[index as usize].offset,
            Type::Pair(..) => index * self.layout(ty).align,
            _ => index * self.layout(self.part(ty, 0)).stride(),
        }
    }

    /// The scalar type that conversions of `ty` change.
    pub fn leaf(&self, ty: Type) -> Option<Scalar> {
        match ty {
            Type::Scalar(scalar) | Type::Vector(_, scalar) | Type::Matrix(.., scalar) | Type::Pair(.., scalar) => {
                Some(scalar)
            }
            Type::Array(id) => self.leaf(self.array(id).element),
            _ => None,
        }
    }

    /// `ty` with another [`Self::leaf`].
    pub fn with_leaf(&mut self, ty: Type, scalar: Scalar) -> Type {
        match ty {
            Type::Scalar(_) => Type::Scalar(scalar),
            Type::Vector(width, _) => Type::Vector(width, scalar),
            Type::Matrix(columns, rows, _) => Type::Matrix(columns, rows, scalar),
            Type::Pair(pair, width, _) => Type::Pair(pair, width, scalar),
            Type::Array(id) => {
                let Array { element, count } = self.array(id);
                let element = self.with_leaf(element, scalar);
                self.add_array(Array { element, count })
            }
            _ => ty,
        }
    }

    /// Whether a value of type `from` becomes one of type `to` without being asked.
    pub fn converts(&mut self, from: Type, to: Type) -> bool {
        from == to
            || matches!((self.leaf(from), self.leaf(to)), (Some(a), Some(b))
                if a.converts_to(b) && self.with_leaf(from, b) == to)
    }

    /// The type that both convert to.
    pub fn common(&mut self, a: Type, b: Type) -> Option<Type> {
        if self.converts(a, b) { Some(b) } else { self.converts(b, a).then_some(a) }
    }

    pub fn concrete(&mut self, ty: Type) -> Type {
        match self.leaf(ty) {
            Some(scalar) if scalar.is_abstract() => self.with_leaf(ty, scalar.concrete()),
            _ => ty,
        }
    }
}
