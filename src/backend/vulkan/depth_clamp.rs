//! WebGPU clamps a shader's `frag_depth` to the viewport's depth range, as Metal and DX12 do by themselves. Vulkan does
//! so only when clipping is off, so here the shader does it, with the range in two words after the immediate data.

use std::borrow::Cow;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{
    AddressSpace, Binding, Block, BuiltIn, Expression, Function, Handle, Module, Span, Statement, StructMember, Type,
    TypeInner,
};

use crate::backend::DEPTH_RANGE_SIZE;
use crate::shader::Stage;

/// Where in a function's result the depth is: the whole of it, or one member.
#[derive(Clone, Copy)]
enum Place {
    Whole,
    Member { ty: Handle<Type>, index: u32, count: u32 },
}

fn find_depth(module: &Module) -> Option<Place> {
    let (result, depth) =
        (module.entry_points[0].function.result.as_ref()?, Some(Binding::BuiltIn(BuiltIn::FragDepth)));
    let TypeInner::Struct { members, .. } = &module.types[result.ty].inner else {
        return (result.binding == depth).then_some(Place::Whole);
    };
    let index = members.iter().position(|member| member.binding == depth)? as u32;
    Some(Place::Member { ty: result.ty, index, count: members.len() as u32 })
}

pub fn is_needed(stage: &Stage) -> bool {
    find_depth(&stage.ir).is_some()
}

/// The stage, clamping any depth that it writes to the range at `offset`.
pub fn apply(stage: &Stage, offset: u32) -> Result<Cow<'_, Stage>, Box<dyn std::error::Error>> {
    let Some(place) = find_depth(&stage.ir) else { return Ok(Cow::Borrowed(stage)) };
    let mut stage = stage.clone();
    let module = &mut stage.ir;

    // An entry point has one block of immediates. The shader's own becomes a private copy of the new one's start.
    let uses = stage.info.get_entry_point(0);
    let own = module
        .global_variables
        .iter_mut()
        .find(|(handle, variable)| variable.space == AddressSpace::Immediate && !uses[*handle].is_empty());
    let own = own.map(|(handle, variable)| {
        variable.space = AddressSpace::Private;
        (handle, variable.ty)
    });
    let float = module.types.insert(Type { name: None, inner: TypeInner::Scalar(naga::Scalar::F32) }, Span::UNDEFINED);
    let members = own.map(|(_, ty)| (ty, 0)).into_iter().chain([(float, offset), (float, offset + 4)]);
    let members: Vec<_> = members.map(|(ty, offset)| StructMember { name: None, ty, binding: None, offset }).collect();
    let inner = TypeInner::Struct { members, span: (offset + DEPTH_RANGE_SIZE).next_multiple_of(16) };
    let ty = module.types.insert(Type { name: None, inner }, Span::UNDEFINED);
    let block = naga::GlobalVariable {
        name: None,
        space: AddressSpace::Immediate,
        binding: None,
        ty,
        init: None,
        memory_decorations: naga::MemoryDecorations::empty(),
    };
    let block = module.global_variables.append(block, Span::UNDEFINED);

    let Function { expressions, body, .. } = &mut module.entry_points[0].function;
    let (block, mut prologue) = (expressions.append(Expression::GlobalVariable(block), Span::UNDEFINED), Block::new());
    let copy = own.map(|(own, _)| expressions.append(Expression::GlobalVariable(own), Span::UNDEFINED));
    let mut out = Writer { expressions, block: &mut prologue };
    if let Some(pointer) = copy {
        let value = out.load(block, 0);
        out.block.push(Statement::Store { pointer, value }, Span::UNDEFINED);
    }
    let range = [0, 1].map(|bound| out.load(block, u32::from(own.is_some()) + bound));
    *body = clamp_returns(std::mem::take(body), prologue, expressions, place, range);

    stage.info = Validator::new(ValidationFlags::empty(), Capabilities::all()).validate(module)?;
    Ok(Cow::Owned(stage))
}

struct Writer<'a> {
    expressions: &'a mut naga::Arena<Expression>,
    block: &'a mut Block,
}

impl Writer<'_> {
    fn emit(&mut self, expression: Expression) -> Handle<Expression> {
        let handle = self.expressions.append(expression, Span::UNDEFINED);
        self.block.push(Statement::Emit(naga::Range::new_from_bounds(handle, handle)), Span::UNDEFINED);
        handle
    }

    fn load(&mut self, base: Handle<Expression>, index: u32) -> Handle<Expression> {
        let pointer = self.emit(Expression::AccessIndex { base, index });
        self.emit(Expression::Load { pointer })
    }

    fn clamped(
        &mut self,
        result: Handle<Expression>,
        place: Place,
        range: [Handle<Expression>; 2],
    ) -> Handle<Expression> {
        let Place::Member { ty, index, count } = place else {
            return self.emit(Expression::Math {
                fun: naga::MathFunction::Clamp,
                arg: result,
                arg1: Some(range[0]),
                arg2: Some(range[1]),
                arg3: None,
            });
        };
        let mut components: Vec<_> =
            (0..count).map(|index| self.emit(Expression::AccessIndex { base: result, index })).collect();
        components[index as usize] = self.clamped(components[index as usize], Place::Whole, range);
        self.emit(Expression::Compose { ty, components })
    }
}

/// Appends `block` to `out`, with every return clamped.
fn clamp_returns(
    block: Block,
    mut out: Block,
    expressions: &mut naga::Arena<Expression>,
    place: Place,
    range: [Handle<Expression>; 2],
) -> Block {
    for (mut statement, span) in block.span_into_iter() {
        let nested = match &mut statement {
            Statement::Block(block) | Statement::Loop { body: block, .. } => vec![block],
            Statement::If { accept, reject, .. } => vec![accept, reject],
            Statement::Switch { cases, .. } => cases.iter_mut().map(|case| &mut case.body).collect(),
            Statement::Return { value: Some(value) } => {
                *value = Writer { expressions, block: &mut out }.clamped(*value, place, range);
                Vec::new()
            }
            _ => Vec::new(),
        };
        for block in nested {
            *block = clamp_returns(std::mem::take(block), Block::new(), expressions, place, range);
        }
        out.push(statement, span);
    }
    out
}
