//! The function that a pipeline starts in. It takes and returns each varying by itself, and calls the one declared.

use naga::{
    BinaryOperator, Binding, BuiltIn, DerivativeAxis, DerivativeControl, Expression, MathFunction, Sampling,
    ShaderStage, Statement,
};
use rustc_hash::FxHashMap;

use super::Lowering;
use super::builder::{Builder, Expr, Slot};
use crate::diagnostic::Result;
use crate::eval::Value;
use crate::ir::{Entry, FunctionId, Io, Varying};
use crate::types::{Scalar, Type};

const ID: Type = Type::Vector(3, Scalar::U32);

fn binding(io: Io, interpolated: bool) -> Option<Binding> {
    match io {
        Io::Builtin(builtin) => Some(Binding::BuiltIn(builtin)),
        Io::Location { location, blend_src, interpolation } => {
            let (interpolation, sampling) = interpolated.then_some(interpolation).unzip();
            Some(Binding::Location { location, interpolation, sampling, blend_src, per_primitive: false })
        }
        Io::GlobalInvocationIndex | Io::WorkgroupIndex => None,
    }
}

struct Wrapper<'a, 'p> {
    builder: Builder<'a, 'p>,
    stage: ShaderStage,
    workgroup_size: [u32; 3],
    /// Whether the shader runs once for each sample.
    per_sample: bool,
    builtins: FxHashMap<BuiltIn, Expr>,
}

impl Lowering<'_> {
    pub(super) fn entry_function(
        &mut self,
        id: FunctionId,
        entry: &Entry,
        workgroup_size: [u32; 3],
    ) -> Result<naga::Function> {
        let function = &self.program.module.functions[id as usize];
        // naga's `Kill` ends an invocation, so it is put off until the end where the neighbours may still need this
        // one, and where SPIR-V does not allow it.
        let effects = &function.effects;
        let has_neighbours = effects.derivative.or(effects.subgroup).is_some();
        if effects.discard.is_some() && has_neighbours || effects.discards_while_continuing {
            let ty = self.ty(Type::BOOL)?;
            self.discarded = Some(self.add_global("discarded", naga::AddressSpace::Private, ty));
        }
        let builder = Builder::new(self, 0);
        let per_sample = entry.inputs.iter().any(|input| {
            matches!(
                input.io,
                Io::Builtin(BuiltIn::SampleIndex) | Io::Location { interpolation: (_, Sampling::Sample), .. }
            )
        });
        let mut wrapper =
            Wrapper { builder, stage: entry.stage, workgroup_size, per_sample, builtins: FxHashMap::default() };
        let mut arguments = Vec::new();
        for inputs in entry.inputs.chunk_by(|a, b| a.parameter == b.parameter) {
            let values = inputs.iter().map(|input| wrapper.input(input)).collect::<Result<Vec<_>>>()?;
            arguments.push(Slot::Computed(match function.locals[arguments.len()].ty {
                ty @ Type::Struct(_) => wrapper.builder.compose(ty, values)?,
                _ => values[0],
            }));
        }
        let result = wrapper.builder.call(id, &arguments)?;
        if let Some(flag) = wrapper.builder.discarded_flag() {
            let discarded = wrapper.builder.read(flag);
            wrapper.builder.when(discarded, |builder| {
                builder.push(Statement::Kill);
                Ok(())
            })?;
        }
        let value = match result {
            Slot::Computed(result) => Some(wrapper.output(result, function.result, &entry.outputs)?),
            _ => None,
        };
        wrapper.builder.push(Statement::Return { value });
        Ok(wrapper.builder.function)
    }
}

impl Wrapper<'_, '_> {
    fn input(&mut self, input: &Varying) -> Result<Expr> {
        let name = self.builder.lowering.program.text(input.name);
        match input.io {
            Io::Builtin(builtin @ BuiltIn::Position { .. }) if self.per_sample => {
                let position = self.builtin(builtin, name, input.ty)?;
                self.pixel_center(position, input.ty)
            }
            Io::Builtin(builtin) => self.builtin(builtin, name, input.ty),
            Io::GlobalInvocationIndex => self.linear_index(BuiltIn::GlobalInvocationId, self.workgroup_size),
            Io::WorkgroupIndex => self.linear_index(BuiltIn::WorkGroupId, [1; 3]),
            Io::Location { .. } => {
                let ty = self.builder.lowering.ty(input.ty)?;
                Ok(self.builder.argument(name, ty, binding(input.io, self.stage == ShaderStage::Fragment)))
            }
        }
    }

    fn builtin(&mut self, builtin: BuiltIn, name: &str, ty: Type) -> Result<Expr> {
        let ty = self.builder.lowering.ty(ty)?;
        let argument = || self.builder.argument(name, ty, Some(Binding::BuiltIn(builtin)));
        Ok(*self.builtins.entry(builtin).or_insert_with(argument))
    }

    /// Moves a position from a sample, where drivers put it, to the centre of its pixel.
    ///
    /// Depth is linear across the screen, so its derivatives say exactly how far. `w` stays as it is, because some
    /// drivers already give it at the centre.
    fn pixel_center(&mut self, position: Expr, ty: Type) -> Result<Expr> {
        let builder = &mut self.builder;
        let (half, within) = (builder.filled(Value::Float(0.5), ty)?, builder.math(MathFunction::Fract, &[position]));
        let offset = builder.binary(BinaryOperator::Subtract, half, within);
        let moved = (0..).zip([DerivativeAxis::X, DerivativeAxis::Y]).fold(position, |moved, (index, axis)| {
            let slope = builder.emit(Expression::Derivative { axis, ctrl: DerivativeControl::Fine, expr: position });
            let distance = builder.part(offset, index);
            let step = builder.binary(BinaryOperator::Multiply, slope, distance);
            builder.binary(BinaryOperator::Add, moved, step)
        });
        let components =
            (0..).zip([moved, moved, moved, position]).map(|(index, from)| builder.part(from, index)).collect();
        builder.compose(ty, components)
    }

    /// Numbers the points of a grid, which has `scale` of them in each workgroup, with x varying fastest.
    fn linear_index(&mut self, id: BuiltIn, scale: [u32; 3]) -> Result<Expr> {
        let (id, groups) = (self.builtin(id, "id", ID)?, self.builtin(BuiltIn::NumWorkGroups, "groups", ID)?);
        let builder = &mut self.builder;
        let scale = builder.constant(&scale.into_iter().map(|size| Value::Int(size.into())).collect(), ID)?;
        let extent = builder.binary(BinaryOperator::Multiply, groups, scale);
        let slowest = builder.part(id, 2);
        Ok([1, 0].into_iter().fold(slowest, |index, axis| {
            let (extent, position) = (builder.part(extent, axis), builder.part(id, axis));
            let start = builder.binary(BinaryOperator::Multiply, index, extent);
            builder.binary(BinaryOperator::Add, start, position)
        }))
    }

    fn output(&mut self, result: Expr, ty: Type, outputs: &[Varying]) -> Result<Expr> {
        let builder = &mut self.builder;
        let binding = |output: &Varying| binding(output.io, self.stage == ShaderStage::Vertex);
        let plain = builder.lowering.ty(ty)?;
        let naga::TypeInner::Struct { mut members, span } = builder.lowering.module.types[plain].inner.clone() else {
            builder.function.result = Some(naga::FunctionResult { ty: plain, binding: binding(&outputs[0]) });
            return Ok(result);
        };
        members.iter_mut().zip(outputs).for_each(|(member, output)| member.binding = binding(output));
        let ty = builder.lowering.add_type(Some("Output".to_owned()), naga::TypeInner::Struct { members, span });
        builder.function.result = Some(naga::FunctionResult { ty, binding: None });
        let components = (0..outputs.len() as u32).map(|index| builder.part(result, index)).collect();
        Ok(builder.emit(Expression::Compose { ty, components }))
    }
}
