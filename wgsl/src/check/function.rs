//! Function declarations.

use super::Checker;
use super::interface::IoAttributes;
use super::statement::Enclosing;
use super::term::Meaning;
use crate::diagnostic::{Result, bail};
use crate::eval::Value;
use crate::ir::{self, Behavior, Block, Local, LocalId, Root};
use crate::syntax::ast::{Attribute, AttributeKind, Function};
use crate::types::{Pointer, Traits, Type};
use crate::{Span, limits};

/// What is known about the function being checked.
#[derive(Default)]
pub struct State {
    pub parameters: u32,
    pub result: Option<Type>,
    /// These three have an entry for each local.
    pub locals: Vec<Local>,
    pub bindings: Vec<Binding>,
    /// The `continue` that jumps over a declaration, once the `continuing` block has begun.
    pub skipped: Vec<Option<Span>>,
    pub writes: Vec<LocalId>,
    pub enclosing: Vec<Enclosing>,
    /// Whether the result of the last call has to be used.
    pub must_use: bool,
}

#[derive(Clone)]
pub enum Binding {
    Const(Value),
    /// A `let` or a parameter, with its root if it is a pointer or a handle.
    Value(Option<Root>),
    Variable(Pointer),
}

impl State {
    pub fn is_continuing(&self) -> bool {
        self.enclosing.iter().any(|enclosing| matches!(enclosing, Enclosing::Continuing))
    }

    /// The parser numbers locals in the same order.
    pub fn declare(&mut self, name: Span, ty: Type, binding: Binding) -> LocalId {
        self.locals.push(Local { name, ty });
        self.bindings.push(binding);
        self.skipped.push(None);
        self.locals.len() as LocalId - 1
    }
}

impl Checker<'_> {
    pub(super) fn function(&mut self, function: &Function, name: Span, attributes: &[Attribute]) -> Result<Meaning> {
        if function.parameters.len() > limits::PARAMETERS {
            bail!(name, "a function can have at most {} parameters", limits::PARAMETERS);
        }
        self.function.parameters = function.parameters.len() as u32;
        for (id, parameter) in (0..).zip(&function.parameters) {
            let (ty, span) = self.type_of(parameter.ty)?;
            let has_root = ty.is_handle() || matches!(ty, Type::Pointer(_));
            if !has_root && !self.module.types.has(ty, Traits::CONSTRUCTIBLE) {
                bail!(span, "a parameter cannot have type {}", self.show(ty));
            }
            self.function.declare(parameter.name.span, ty, Binding::Value(has_root.then_some(Root::Local(id))));
        }
        let result = function.result.map(|ty| self.type_of(ty)).transpose()?;
        if let Some((ty, span)) = result.filter(|&(ty, _)| !self.module.types.has(ty, Traits::CONSTRUCTIBLE)) {
            bail!(span, "a function cannot return {}", self.show(ty));
        }
        self.function.result = result.map(|(ty, _)| ty);

        let (mut stage, mut workgroup_size, mut must_use) = (None, None, false);
        for attribute in attributes {
            match &attribute.kind {
                AttributeKind::Stage(kind) => stage = Some(*kind),
                AttributeKind::WorkgroupSize(sizes) => workgroup_size = Some((attribute, &sizes[..])),
                AttributeKind::MustUse if result.is_some() => must_use = true,
                AttributeKind::MustUse => return self.misplaced(attribute, "a function that returns nothing"),
                _ => return self.misplaced(attribute, "a function"),
            }
        }
        let workgroup_size = match (stage == Some(naga::ShaderStage::Compute), workgroup_size) {
            (true, Some((_, sizes))) => self.workgroup_size(sizes)?,
            (true, None) => bail!(name, "a compute shader needs `@workgroup_size`"),
            (false, Some((attribute, _))) => return self.misplaced(attribute, "anything but a compute shader"),
            (false, None) => Vec::new(),
        };
        let mut entry = stage.map(|stage| ir::Entry { stage, workgroup_size, inputs: Vec::new(), outputs: Vec::new() });
        self.interface(function, result, entry.as_mut(), name)?;

        let mut body = Block { statements: Vec::with_capacity(function.body.len()), behavior: Behavior::NEXT };
        self.statements(&function.body, &mut body)?;
        if result.is_some() && body.behavior.contains(Behavior::NEXT) {
            bail!(name, "`{}` can reach its end without returning a value", self.text(name));
        }
        if self.effects.sampled.len() > limits::SAMPLED_PAIRS {
            bail!(name, "a function can use at most {} pairs of a texture and a sampler", limits::SAMPLED_PAIRS);
        }
        if let Some(entry) = &entry {
            self.check_stage(entry.stage, name)?;
            self.note_entry_point(entry, name)?;
        }
        Ok(self.finish_function(name, function.span, must_use, body, entry))
    }

    /// Adds the varyings to an entry point. Other functions must have none.
    fn interface(
        &mut self,
        function: &Function,
        result: Option<(Type, Span)>,
        entry: Option<&mut ir::Entry>,
        name: Span,
    ) -> Result<()> {
        let Some(entry) = entry else {
            let mut attributes =
                function.parameters.iter().flat_map(|p| &p.attributes).chain(&function.result_attributes);
            return attributes
                .next()
                .map_or(Ok(()), |first| self.misplaced(first, "a function that is not an entry point"));
        };
        let mut declared = |checker: &mut Self, attributes: &[Attribute], ty, span, parameter: Option<LocalId>| {
            let mut io = IoAttributes::default();
            attributes
                .iter()
                .try_for_each(|attribute| checker.io_attribute(attribute, &mut io, "a parameter or result"))?;
            let io = checker.io(io, ty, span)?;
            checker.add_varyings(entry, parameter, io, ty, span)
        };
        for (id, parameter) in (0..).zip(&function.parameters) {
            let ty = self.function.locals[id as usize].ty;
            declared(self, &parameter.attributes, ty, parameter.name.span, Some(id))?;
        }
        if let Some((ty, span)) = result {
            declared(self, &function.result_attributes, ty, span, None)?;
        }
        self.check_varyings(entry, name)
    }

    fn finish_function(
        &mut self,
        name: Span,
        span: Span,
        must_use: bool,
        body: Block,
        entry: Option<ir::Entry>,
    ) -> Meaning {
        let state = &mut self.function;
        state.bindings.clear();
        state.skipped.clear();
        self.module.functions.push(ir::Function {
            name,
            span,
            locals: state.locals.drain(..).collect(),
            parameters: std::mem::take(&mut state.parameters),
            result: state.result.unwrap_or(Type::Void),
            must_use,
            body,
            writes: std::mem::take(&mut state.writes),
            effects: std::mem::take(&mut self.effects),
            entry: entry.map(Box::new),
        });
        Meaning::Function(self.module.functions.len() as u32 - 1)
    }
}
