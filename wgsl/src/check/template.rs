//! Types made from template arguments, and the rules on what each address space can hold.

use naga::ImageClass;
use smallvec::SmallVec;

use super::Checker;
use super::predeclared::Generator;
use super::term::{Meaning, Operand, Source};
use crate::diagnostic::{Result, bail, error};
use crate::ir::{Op, Phase};
use crate::types::{Access, Array, Count, Pointer, Space, Texture, Traits, Type};
use crate::{Span, limits};

impl Checker<'_> {
    pub(super) fn template(&mut self, count: u32, span: Span) -> Result<Meaning> {
        let arguments: SmallVec<[_; 3]> = self.stack.drain(self.stack.len() - count as usize..).collect();
        let head = self.pop();
        let name = self.text(head.span);
        let Meaning::Generator(generator) = head.meaning else { bail!(span, "`{name}` takes no template arguments") };
        let ty = match (generator, &arguments[..]) {
            (Generator::Bitcast, [target]) => return self.as_type(target).map(Meaning::Bitcast),
            (Generator::Array, [element]) => self.array_type(self.as_type(element)?, Count::Runtime, span)?,
            (Generator::Array, [element, count]) => {
                let (element, count) = (self.as_type(element)?, self.array_count(count)?);
                self.array_type(element, count, span)?
            }
            (Generator::Pointer, [space, store, access @ ..]) if access.len() <= 1 => {
                let (space, access) = self.space_and_access(space, access.first())?;
                let pointer = Pointer { space, access, store: self.as_type(store)? };
                self.check_memory(pointer, store.span)?;
                self.module.types.add_pointer(pointer)
            }
            (Generator::Storage { dimension, arrayed }, [format, access]) => {
                let Meaning::Format(format) = format.meaning else {
                    return Err(self.mismatch(format, "a texel format"));
                };
                let class = ImageClass::Storage { format, access: self.as_access(access)?.to_naga() };
                Type::Texture(Texture { dimension, arrayed, class })
            }
            (Generator::Vector(_) | Generator::Matrix(..) | Generator::Atomic | Generator::Sampled { .. }, [part]) => {
                let ty = self.as_type(part)?;
                let made = if let Type::Scalar(scalar) = ty { generator.of(scalar) } else { None };
                made.ok_or_else(|| error!(part.span, "`{name}` cannot be made of {}", self.show(ty)))?
            }
            _ => bail!(span, "`{name}` does not take {count} template arguments"),
        };
        Ok(Meaning::Type(ty))
    }

    fn array_count(&mut self, operand: &Operand) -> Result<Count> {
        let Meaning::Value(term) = &operand.meaning else { return Err(self.mismatch(operand, "an element count")) };
        let mut term = term.clone();
        if !matches!(term.ty, Type::Scalar(scalar) if scalar.is_integer()) {
            bail!(term.span, "an element count must be i32 or u32, not {}", self.show(term.ty));
        }
        self.concretize(&mut term)?;
        self.known_by(&term, Phase::Override)?;
        // A count decides a type, so it is evaluated even behind a short circuit.
        if let Some(error) = self.suppressed.take_if(|error| term.span.contains(error.span)) {
            return Err(error);
        }
        Ok(match &term.source {
            Source::Constant(count) if count.int() > 0 => Count::Fixed(count.int() as u32),
            Source::Constant(count) => bail!(term.span, "an element count must be positive, not {}", count.int()),
            &Source::Node(node, _) => match self.module.node(node).op {
                Op::Override(id) => Count::Override(id),
                _ => Count::Computed(self.code(&term)),
            },
        })
    }

    pub(super) fn array_type(&mut self, element: Type, count: Count, span: Span) -> Result<Type> {
        if !self.module.types.has(element, Traits::FIXED_SIZE) {
            bail!(span, "an array cannot have elements of type {}", self.show(element));
        }
        let ty = self.module.types.add_array(Array { element, count });
        let layout = self.module.types.layout(ty);
        check_extent(layout.size.into(), layout.depth, span)?;
        Ok(ty)
    }

    pub(super) fn space_and_access(&self, space: &Operand, access: Option<&Operand>) -> Result<(Space, Access)> {
        let Meaning::Space(space) = space.meaning else { return Err(self.mismatch(space, "an address space")) };
        let Some(operand) = access else { return Ok((space, space.default_access())) };
        match self.as_access(operand)? {
            _ if space != Space::Storage => bail!(operand.span, "only `storage` takes an access mode"),
            Access::Write => bail!(operand.span, "`storage` must be `read` or `read_write`"),
            access => Ok((space, access)),
        }
    }

    /// Checks that a variable could be declared with this address space, access mode and type.
    pub(super) fn check_memory(&mut self, memory: Pointer, span: Span) -> Result<()> {
        let Pointer { space, access, store } = memory;
        let needed = match (space, access) {
            (Space::Function | Space::Private, _) => Traits::CONSTRUCTIBLE,
            (Space::Workgroup, _) => Traits::PLAIN | Traits::NO_RUNTIME_ARRAY,
            (Space::Uniform, _) => Traits::CONSTRUCTIBLE | Traits::HOST_SHAREABLE,
            (Space::Immediate, _) => Traits::CONSTRUCTIBLE | Traits::HOST_SHAREABLE | Traits::NO_ARRAY,
            (Space::Storage, Access::Read) => Traits::HOST_SHAREABLE | Traits::NO_OVERRIDE_ARRAY | Traits::NO_ATOMIC,
            (Space::Storage, _) => Traits::HOST_SHAREABLE | Traits::NO_OVERRIDE_ARRAY,
            (Space::Handle, _) => Traits::empty(),
        };
        let traits = self.module.types.layout(store).traits;
        let missing = needed - traits;
        let reason = match () {
            () if missing.is_empty() => return Ok(()),
            () if !traits.contains(Traits::PLAIN) => "it is not plain data",
            () if missing.contains(Traits::HOST_SHAREABLE) => "it is not host-shareable",
            () if missing.contains(Traits::NO_ATOMIC) => "atomics need `workgroup`, or `storage` with `read_write`",
            () if missing.contains(Traits::NO_RUNTIME_ARRAY) => "only `storage` can hold a runtime-sized array",
            () if missing.contains(Traits::NO_OVERRIDE_ARRAY) => "only `workgroup` can hold an override-sized array",
            () => "it is or contains an array",
        };
        let error = error!(span, "{} cannot be in the `{space}` address space: {reason}", self.show(store));
        if missing == Traits::NO_ARRAY { self.warnings.tolerate(error) } else { Err(error) }
    }
}

/// Checks a new composite type against the limits.
pub fn check_extent(size: u64, depth: u32, span: Span) -> Result<()> {
    if size > limits::TYPE_BYTES {
        bail!(span, "this type is larger than {} bytes", limits::TYPE_BYTES);
    }
    if depth > limits::TYPE_DEPTH {
        bail!(span, "types are nested more than {} deep", limits::TYPE_DEPTH);
    }
    Ok(())
}
