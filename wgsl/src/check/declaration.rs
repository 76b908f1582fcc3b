//! Declarations at module scope, and the parts that those in functions share with them.

use super::interface::IoAttributes;
use super::template::check_extent;
use super::term::{Meaning, Term};
use super::{Checker, Definition};
use crate::diagnostic::{Result, bail, error};
use crate::ir::{self, Phase};
use crate::syntax::ast::{Attribute, AttributeKind, Declaration, DeclarationKind, Expression, Field, Variable};
use crate::types::{Access, Member, Pointer, Space, Traits, Type};
use crate::{Diagnostic, Span, limits};

impl Checker<'_> {
    pub(super) fn declaration(&mut self, declaration: &Declaration) -> Result<()> {
        let (attributes, span) =
            (&declaration.attributes[..], declaration.name.map(|name| name.span).unwrap_or_default());
        let meaning = match (&declaration.kind, attributes) {
            (DeclarationKind::Function(function), _) => self.function(function, span, attributes)?,
            (DeclarationKind::Var(variable), _) => self.global_variable(variable, attributes)?,
            (DeclarationKind::Override(variable), _) => self.override_declaration(variable, attributes)?,
            (_, [attribute, ..]) => return self.misplaced(attribute, "this declaration"),
            (DeclarationKind::Alias(ty), _) => Meaning::Type(self.type_of(*ty)?.0),
            (DeclarationKind::Assert(condition), _) => return self.assertion(*condition),
            (DeclarationKind::Const(variable), _) => Meaning::Value(self.constant(variable)?),
            (DeclarationKind::Struct(fields), _) => Meaning::Type(self.structure(fields, span)?),
        };
        if self.module.globals.len().max(self.module.overrides.len()) > limits::GLOBALS {
            bail!(span, "a module can have at most {} variables, and as many overrides", limits::GLOBALS);
        }
        let overrides = std::mem::take(&mut self.effects).overrides;
        if let Some(name) = declaration.name {
            self.names[name.symbol.0 as usize] = Some(Definition { meaning, overrides });
        }
        Ok(())
    }

    pub(super) fn assertion(&mut self, condition: Expression) -> Result<()> {
        let mut term = self.value(condition)?;
        self.coerce(&mut term, Type::BOOL)?;
        self.known_by(&term, Phase::Const)?;
        if term.value().is_some_and(|value| !value.bool()) {
            bail!(term.span, "the assertion failed");
        }
        Ok(())
    }

    /// Returns a declaration's type, and its initializer converted to that type and known by `phase`.
    pub(super) fn initialized(&mut self, variable: &Variable, phase: Phase) -> Result<(Type, Option<Term>)> {
        let declared = variable.ty.map(|ty| self.type_of(ty)).transpose()?.map(|(ty, _)| ty);
        let Some(initializer) = variable.initializer else {
            let span = variable.name.span;
            return Ok((declared.ok_or_else(|| error!(span, "`{}` needs a type or a value", self.text(span)))?, None));
        };
        let mut term = self.value(initializer)?;
        self.known_by(&term, phase)?;
        match declared {
            Some(ty) => self.coerce(&mut term, ty)?,
            None if phase == Phase::Const => {}
            None => self.concretize(&mut term)?,
        }
        Ok((term.ty, Some(term)))
    }

    pub(super) fn constant(&mut self, variable: &Variable) -> Result<Term> {
        Ok(self.initialized(variable, Phase::Const)?.1.expect("the parser requires a value"))
    }

    /// The template arguments of a `var`.
    pub(super) fn variable_space(&mut self, variable: &Variable) -> Result<Option<(Space, Access)>> {
        let Some(space) = variable.space else { return Ok(None) };
        let space = self.expression(space)?;
        let access = variable.access.map(|access| self.expression(access)).transpose()?;
        self.space_and_access(&space, access.as_ref()).map(Some)
    }

    /// The argument of an attribute that takes a constant from `least` to `most`.
    pub(super) fn integer_argument(&mut self, expression: Expression, least: u32, most: u32) -> Result<u32> {
        let term = self.value(expression)?;
        self.known_by(&term, Phase::Const)?;
        match (term.ty, term.value().map(|value| value.int())) {
            (Type::Scalar(scalar), Some(value)) if scalar.is_integer() => {
                let allowed = u32::try_from(value).ok().filter(|value| (least..=most).contains(value));
                allowed.ok_or_else(|| error!(term.span, "this is {value}, but must be from {least} to {most}"))
            }
            _ => bail!(term.span, "expected i32 or u32, found {}", self.show(term.ty)),
        }
    }

    fn global_variable(&mut self, variable: &Variable, attributes: &[Attribute]) -> Result<Meaning> {
        let name = variable.name.span;
        let (mut group, mut binding) = (None, None);
        for attribute in attributes {
            match attribute.kind {
                AttributeKind::Group(value) => group = Some(self.integer_argument(value, 0, u32::MAX)?),
                AttributeKind::Binding(value) => binding = Some(self.integer_argument(value, 0, u32::MAX)?),
                _ => return self.misplaced(attribute, "a variable"),
            }
        }
        let declared = self.variable_space(variable)?;
        let (store, initializer) = self.initialized(variable, Phase::Override)?;
        let (space, access) = match declared {
            None if store.is_handle() => (Space::Handle, Access::Read),
            None => bail!(name, "a variable at module scope needs an address space, as in `var<private>`"),
            Some((Space::Function, _)) => bail!(name, "the `function` address space is not allowed at module scope"),
            Some(declared) => declared,
        };
        let memory = Pointer { space, access, store };
        self.check_memory(memory, name)?;
        if let Some(initializer) = initializer.as_ref().filter(|_| space != Space::Private) {
            bail!(initializer.span, "a variable in the `{space}` address space cannot have an initializer");
        }
        let binding = match (matches!(space, Space::Uniform | Space::Storage | Space::Handle), group, binding) {
            (true, Some(group), Some(binding)) => Some(naga::ResourceBinding { group, binding }),
            (true, ..) => bail!(name, "a resource needs both `@group` and `@binding`"),
            (false, None, None) => None,
            (false, ..) => bail!(name, "a variable in the `{space}` address space takes no `@group` or `@binding`"),
        };
        let initializer = initializer.map(|term| self.code(&term));
        self.module.globals.push(ir::Global { name, memory, binding, initializer });
        Ok(Meaning::Global(self.module.globals.len() as u32 - 1))
    }

    fn override_declaration(&mut self, variable: &Variable, attributes: &[Attribute]) -> Result<Meaning> {
        let (name, mut id) = (variable.name.span, None);
        for attribute in attributes {
            let AttributeKind::Id(value) = attribute.kind else { return self.misplaced(attribute, "an override") };
            let value = self.integer_argument(value, 0, u16::MAX.into())? as u16;
            if let Some(first) = self.override_ids.insert(value, attribute.span) {
                return Err(error!(attribute.span, "the id {value} is used twice").note(first, "also used here"));
            }
            id = Some(value);
        }
        let (ty, initializer) = self.initialized(variable, Phase::Override)?;
        if !matches!(ty, Type::Scalar(_)) {
            bail!(name, "an override must be a scalar, not {}", self.show(ty));
        }
        let initializer = initializer.map(|term| self.code(&term));
        self.effects.overrides.grow_and_insert(self.module.overrides.len());
        self.module.overrides.push(ir::Override { name, id, ty, initializer });
        Ok(Meaning::Override(self.module.overrides.len() as u32 - 1))
    }

    fn structure(&mut self, fields: &[Field], name: Span) -> Result<Type> {
        if !(1..=limits::MEMBERS).contains(&fields.len()) {
            bail!(name, "a structure must have from 1 to {} members", limits::MEMBERS);
        }
        let (mut members, mut end, mut struct_align) = (Vec::with_capacity(fields.len()), 0u64, 1);
        for (index, field) in fields.iter().enumerate() {
            let (ty, span) = self.type_of(field.ty)?;
            let layout = self.module.types.layout(ty);
            let may_be_unsized = index == fields.len() - 1 && matches!(ty, Type::Array(_));
            let needed =
                if may_be_unsized { Traits::FIXED_SIZE - Traits::NO_RUNTIME_ARRAY } else { Traits::FIXED_SIZE };
            if !layout.traits.contains(needed) {
                bail!(span, "a member here must be plain data of a fixed size, which {} is not", self.show(ty));
            }
            let (mut size, mut align, mut io) = (layout.size, layout.align, IoAttributes::default());
            for attribute in &field.attributes {
                match attribute.kind {
                    AttributeKind::Size(_) if !layout.traits.contains(Traits::FIXED_SIZE) => {
                        return self.misplaced(attribute, "a runtime-sized array");
                    }
                    AttributeKind::Size(value) => size = self.integer_argument(value, size, u32::MAX)?,
                    AttributeKind::Align(value) => align = self.integer_argument(value, align, 1 << 30)?,
                    _ => self.io_attribute(attribute, &mut io, "a member")?,
                }
                if !align.is_power_of_two() {
                    bail!(attribute.span, "an alignment must be a power of two, not {align}");
                }
            }
            let offset = end.next_multiple_of(align.into());
            (end, struct_align) = (offset + u64::from(size), struct_align.max(align));
            check_extent(end.next_multiple_of(struct_align.into()), layout.depth + 1, name)?;
            members.push(Member { name: field.name.span, ty, offset: offset as u32, io: self.io(io, ty, span)? });
        }
        self.check_locations(members.iter().filter_map(|member| Some((member.io?, member.ty, member.name))))?;

        let size = (end as u32).next_multiple_of(struct_align);
        let ty = self.module.types.add_struct(self.text(name), members, size, struct_align);
        let Type::Struct(id) = ty else { unreachable!() };
        for (index, Field { name, .. }) in (0..).zip(fields) {
            if let Some(first) = self.members.insert((id, name.symbol), index) {
                let first = fields[first as usize].name.span;
                return Err(Diagnostic::declared_twice(self.text(name.span), name.span, first));
            }
        }
        Ok(ty)
    }
}
