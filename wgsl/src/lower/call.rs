//! Calls, and the copies of a function that they ask for.

use naga::{Arena, Block, Expression, Handle, Statement};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Lowering;
use super::builder::{Builder, Expr, NOWHERE, Slot};
use super::place::{Base, Link, Place};
use crate::diagnostic::Result;
use crate::eval::Value;
use crate::ir::{FunctionId, GlobalId};
use crate::types::Type;

/// What is fixed about a pointer or a handle in one copy of a function. The rest of it is passed as arguments.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Shape {
    /// Without one, a pointer to the whole variable is passed.
    global: Option<GlobalId>,
    ty: Type,
    /// Members of structures. For anything else an index is passed.
    path: Vec<Option<u32>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Instance {
    function: FunctionId,
    parameters: Vec<Option<Shape>>,
}

/// The copies asked for so far. Their handles are provisional, because naga wants callees before their callers.
#[derive(Default)]
pub struct Instances {
    list: Vec<Instance>,
    handles: FxHashMap<Instance, Handle<naga::Function>>,
    provisional: Arena<naga::Function>,
}

impl Instances {
    fn request(&mut self, instance: Instance) -> Handle<naga::Function> {
        *self.handles.entry(instance).or_insert_with_key(|instance| {
            self.list.push(instance.clone());
            self.provisional.append(naga::Function::default(), NOWHERE)
        })
    }
}

impl Builder<'_, '_> {
    pub fn call(&mut self, id: FunctionId, slots: &[Slot]) -> Result<Slot> {
        let (mut arguments, mut parameters) = (Vec::new(), Vec::new());
        for slot in slots {
            parameters.push(match slot {
                Slot::Place(place) => Some(self.pass(place, &mut arguments)),
                _ => {
                    arguments.push(self.value(slot)?);
                    None
                }
            });
        }
        self.lowering.budget.calls += 1;
        let function = self.lowering.instances.request(Instance { function: id, parameters });
        let returns = self.lowering.program.module.functions[id as usize].result != Type::Void;
        let result = returns.then(|| self.leaf(Expression::CallResult(function)));
        self.push(Statement::Call { function, arguments, result });
        Ok(result.map_or(Slot::Nothing, Slot::Computed))
    }

    fn pass(&mut self, place: &Place, arguments: &mut Vec<Expr>) -> Shape {
        let (mut shape, mut ty) = (Shape { global: None, ty: place.ty, path: Vec::new() }, place.ty);
        match place.base {
            Base::Global(id) => shape.global = Some(id),
            Base::Function(pointer) => {
                arguments.push(pointer);
                self.written.push(pointer);
            }
        }
        for &link in &place.path {
            let member = matches!(ty, Type::Struct(_) | Type::Pair(..)).then_some(link.representative());
            match link {
                _ if member.is_some() => {}
                Link::Part(index) => arguments.push(self.word(index)),
                Link::Index(index) => arguments.push(index),
            }
            shape.path.push(member);
            ty = self.lowering.table().part(ty, link.representative());
        }
        shape
    }

    /// The other side of [`Self::pass`].
    fn receive(&mut self, name: &str, shape: &Shape) -> Result<Place> {
        let base = match shape.global {
            Some(id) => Base::Global(id),
            None => {
                let pointer =
                    naga::TypeInner::Pointer { base: self.lowering.ty(shape.ty)?, space: naga::AddressSpace::Function };
                let ty = self.lowering.add_type(None, pointer);
                Base::Function(self.argument(name, ty, None))
            }
        };
        let word = self.lowering.ty(Type::U32)?;
        let link =
            |member: &Option<u32>| member.map_or_else(|| Link::Index(self.argument("index", word, None)), Link::Part);
        Ok(Place { base, ty: shape.ty, path: shape.path.iter().map(link).collect() })
    }

    pub fn argument(&mut self, name: &str, ty: Handle<naga::Type>, binding: Option<naga::Binding>) -> Expr {
        self.function.arguments.push(naga::FunctionArgument { name: Some(name.to_owned()), ty, binding });
        self.leaf(Expression::FunctionArgument(self.function.arguments.len() as u32 - 1))
    }
}

impl Lowering<'_> {
    fn instance(&mut self, instance: &Instance) -> Result<naga::Function> {
        let program = self.program;
        let function = &program.module.functions[instance.function as usize];
        let mut builder = Builder::new(self, function.locals.len());
        builder.function.name = Some(program.text(function.name).to_owned());
        for (index, (local, shape)) in function.locals.iter().zip(&instance.parameters).enumerate() {
            let name = program.text(local.name);
            builder.locals[index] = match shape {
                Some(shape) => Slot::Place(builder.receive(name, shape)?),
                None => {
                    let ty = builder.lowering.ty(local.ty)?;
                    Slot::Computed(builder.argument(name, ty, None))
                }
            };
        }
        let result = Some(function.result).filter(|&ty| ty != Type::Void);
        if let Some(ty) = result {
            builder.function.result = Some(naga::FunctionResult { ty: builder.lowering.ty(ty)?, binding: None });
        }
        builder.block(function, &function.body)?;
        // Other languages want a last `return`, even where WGSL can tell that it is never reached.
        if !matches!(builder.function.body.last(), Some(Statement::Return { .. })) {
            let value = result.map(|ty| builder.constant(&Value::zero(ty), ty)).transpose()?;
            builder.push(Statement::Return { value });
        }
        Ok(builder.function)
    }

    /// Lowers every copy that has been asked for, and those that they ask for in turn.
    pub(super) fn lower_instances(&mut self) -> Result<()> {
        let (mut lowered, mut seen) = (Vec::new(), FxHashSet::default());
        while let Some(instance) = self.instances.list.get(lowered.len()).cloned() {
            if !seen.insert(instance.function) {
                let function = &self.program.module.functions[instance.function as usize];
                self.budget.add_copy(function.span, function.name)?;
            }
            lowered.push((instance.function, lowered.len(), self.instance(&instance)?));
        }
        lowered.sort_by_key(|&(function, ..)| function);
        let mut handles: Vec<_> = self.instances.provisional.iter().map(|(handle, _)| handle).collect();
        for (_, provisional, mut function) in lowered {
            relink(&mut function, &handles);
            handles[provisional] = self.module.functions.append(function, NOWHERE);
        }
        self.module.entry_points.iter_mut().for_each(|entry| relink(&mut entry.function, &handles));
        Ok(())
    }
}

/// Replaces provisional handles with final ones.
fn relink(function: &mut naga::Function, handles: &[Handle<naga::Function>]) {
    for (_, expression) in function.expressions.iter_mut() {
        if let Expression::CallResult(callee) = expression {
            *callee = handles[callee.index()];
        }
    }
    let mut blocks: Vec<&mut Block> = vec![&mut function.body];
    while let Some(block) = blocks.pop() {
        for statement in block.iter_mut() {
            match statement {
                Statement::Call { function, .. } => *function = handles[function.index()],
                Statement::If { accept, reject, .. } => blocks.extend([accept, reject]),
                Statement::Loop { body, continuing, .. } => blocks.extend([body, continuing]),
                Statement::Switch { cases, .. } => blocks.extend(cases.iter_mut().map(|case| &mut case.body)),
                _ => {}
            }
        }
    }
}
