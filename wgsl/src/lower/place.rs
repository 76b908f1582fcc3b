//! References and pointers.
//!
//! A pointer is kept as a variable and a path into it, and becomes a naga expression only where memory is touched.

use naga::Expression;
use smallvec::SmallVec;

use super::builder::{Builder, Expr};
use crate::diagnostic::Result;
use crate::ir::GlobalId;
use crate::types::{Space, Type};

#[derive(Clone)]
pub struct Place {
    pub base: Base,
    /// The type of the whole variable.
    pub ty: Type,
    pub path: SmallVec<[Link; 4]>,
}

#[derive(Clone, Copy)]
pub enum Base {
    Global(GlobalId),
    /// A pointer to a variable in this function or in one that called it.
    Function(Expr),
}

#[derive(Clone, Copy)]
pub enum Link {
    Part(u32),
    /// Always a `u32`.
    Index(Expr),
}

impl Link {
    /// An index for which `Types::part` gives the type that this link leads to.
    pub fn representative(self) -> u32 {
        if let Self::Part(index) = self { index } else { 0 }
    }
}

impl Place {
    pub fn new(base: Base, ty: Type) -> Self {
        Self { base, ty, path: SmallVec::new() }
    }
}

impl Builder<'_, '_> {
    pub fn pointer(&mut self, place: &Place) -> Result<Expr> {
        let base = match place.base {
            Base::Function(pointer) => pointer,
            Base::Global(id) => {
                let global = self.lowering.global(id)?;
                self.leaf(Expression::GlobalVariable(global))
            }
        };
        // Drivers that bound buffer accesses do so only to a coarse granularity in uniform buffers.
        let (table, globals) = (self.lowering.table(), &self.lowering.program.module.globals);
        let is_uniform = matches!(place.base, Base::Global(id) if globals[id as usize].memory.space == Space::Uniform);
        let (mut pointer, mut ty) = (base, place.ty);
        for &link in &place.path {
            let link = if is_uniform { self.within(ty, link) } else { link };
            (pointer, ty) = (self.follow(pointer, link), table.part(ty, link.representative()));
        }
        Ok(pointer)
    }

    /// Clamps a computed index to a type with a fixed number of parts.
    pub fn within(&mut self, ty: Type, link: Link) -> Link {
        let (Link::Index(index), Some(count)) = (link, self.lowering.table().count(ty)) else { return link };
        let last = self.word(count - 1);
        Link::Index(self.math(naga::MathFunction::Min, &[index, last]))
    }

    pub fn follow(&mut self, base: Expr, link: Link) -> Expr {
        match link {
            Link::Part(index) => self.part(base, index),
            Link::Index(index) => self.emit(Expression::Access { base, index }),
        }
    }

    pub fn load(&mut self, place: &Place) -> Result<Expr> {
        match place.base {
            Base::Global(id) if self.lowering.is_packed(id) => self.load_packed(id, place),
            _ => self.pointer(place).map(|pointer| self.read(pointer)),
        }
    }

    pub fn store(&mut self, place: &Place, value: Expr) -> Result<()> {
        let store = |builder: &mut Self| builder.pointer(place).map(|pointer| builder.write(pointer, value));
        match place.base {
            Base::Global(id) if self.lowering.program.module.globals[id as usize].memory.space == Space::Storage => {
                self.unless_discarded(store)
            }
            _ => store(self),
        }
    }
}
