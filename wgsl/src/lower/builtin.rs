//! Operators and built-in functions whose results are computed when the shader runs.

use naga::{
    AtomicFunction, BinaryOperator as Op, CollectiveOperation, Expression, GatherMode, MathFunction, PredeclaredType,
    Statement, SubgroupOperation, SwizzleComponent,
};
use smallvec::SmallVec;

use super::builder::{Builder, Expr, Slot};
use super::expression::Argument;
use super::global::vector_size;
use crate::builtin::{Atomic, Operation, Subgroup};
use crate::diagnostic::Result;
use crate::eval::Value;
use crate::types::{Pair, Scalar, Type};

impl Builder<'_, '_> {
    fn values(&mut self, arguments: &[Argument]) -> Result<SmallVec<[Expr; 4]>> {
        arguments.iter().map(|argument| self.value(&argument.slot)).collect()
    }

    /// Returns the result, which has type `ty`, if there is one.
    pub fn operation(&mut self, operation: Operation, arguments: &[Argument], ty: Type) -> Result<Option<Expr>> {
        match operation {
            Operation::Texture(function) => self.texture(function, arguments),
            Operation::Atomic(atomic) => self.atomic(atomic, arguments, ty),
            Operation::Subgroup(function) => self.subgroup(function, arguments, ty).map(Some),
            Operation::Barrier(kind) => {
                self.push(Statement::ControlBarrier(kind));
                Ok(None)
            }
            Operation::Convert => {
                let scalar = self.lowering.table().leaf(ty).unwrap_or(Scalar::Bool);
                self.converted(&arguments[0], scalar).map(Some)
            }
            Operation::Binary(operator) => self.binary_operator(operator, arguments, ty).map(Some),
            _ => self.computation(operation, arguments, ty).map(Some),
        }
    }

    fn computation(&mut self, operation: Operation, arguments: &[Argument], ty: Type) -> Result<Expr> {
        use SwizzleComponent::{W, X, Y, Z};
        let values = self.values(arguments)?;
        let expr = values[0];
        Ok(match (operation, ty) {
            (Operation::Construct, Type::Vector(..)) if values.len() == 1 => self.splat(expr, ty),
            (Operation::Construct, _) => self.compose(ty, values.into_vec())?,
            (Operation::Bitcast, _) => self.bitcast(expr, ty)?,
            (Operation::Swizzle(pattern), Type::Vector(width, _)) => {
                let pattern = pattern.map(|index| [X, Y, Z, W][usize::from(index)]);
                self.emit(Expression::Swizzle { size: vector_size(width), vector: expr, pattern })
            }
            (Operation::Unary(op), _) => self.emit(Expression::Unary { op, expr }),
            (Operation::Math(function), Type::Pair(pair, width, scalar)) => {
                self.split(function, &arguments[0], pair, width, scalar)?
            }
            (Operation::Math(MathFunction::SmoothStep), _) => self.smoothstep(values[0], values[1], values[2], ty)?,
            (Operation::Math(function), _) => self.math(function, &values),
            (Operation::Relational(_), _) if arguments[0].ty == Type::BOOL => expr,
            (Operation::Relational(fun), _) => self.emit(Expression::Relational { fun, argument: expr }),
            (Operation::Select, _) => {
                self.emit(Expression::Select { condition: values[2], accept: values[1], reject: expr })
            }
            (Operation::ArrayLength, _) => self.emit(Expression::ArrayLength(expr)),
            (Operation::Derivative(axis, ctrl), _) => self.emit(Expression::Derivative { axis, ctrl, expr }),
            (Operation::WorkgroupUniformLoad, _) => {
                let ty = self.lowering.ty(ty)?;
                let result = self.leaf(Expression::WorkGroupUniformLoadResult { ty });
                self.push(Statement::WorkGroupUniformLoad { pointer: expr, result });
                result
            }
            _ => unreachable!("{operation:?} is handled by a caller"),
        })
    }

    fn splat(&mut self, value: Expr, ty: Type) -> Expr {
        let Type::Vector(width, _) = ty else { return value };
        self.emit(Expression::Splat { size: vector_size(width), value })
    }

    fn binary_operator(&mut self, operator: Op, arguments: &[Argument], ty: Type) -> Result<Expr> {
        let mut values = self.values(arguments)?;
        for (value, argument) in values.iter_mut().zip(arguments) {
            if matches!(argument.ty, Type::Scalar(_)) && operator != Op::Multiply {
                *value = self.splat(*value, ty);
            }
        }
        // WGSL takes a shift amount modulo the width, where SPIR-V leaves the result undefined.
        if matches!(operator, Op::ShiftLeft | Op::ShiftRight) && arguments[1].slot.known().is_none() {
            let mask = self.filled(Value::Int(31), arguments[1].ty)?;
            values[1] = self.binary(Op::And, values[1], mask);
        }
        Ok(self.binary(operator, values[0], values[1]))
    }

    /// Written out, because the backends' own versions are undefined for descending edges.
    fn smoothstep(&mut self, low: Expr, high: Expr, x: Expr, ty: Type) -> Result<Expr> {
        let (travelled, whole) = (self.binary(Op::Subtract, x, low), self.binary(Op::Subtract, high, low));
        let ratio = self.binary(Op::Divide, travelled, whole);
        let t = self.math(MathFunction::Saturate, &[ratio]);
        let (three, twice) = (self.filled(Value::Float(3.0), ty)?, self.binary(Op::Add, t, t));
        let (squared, rest) = (self.binary(Op::Multiply, t, t), self.binary(Op::Subtract, three, twice));
        Ok(self.binary(Op::Multiply, squared, rest))
    }

    /// `frexp` or `modf`.
    fn split(
        &mut self,
        function: MathFunction,
        argument: &Argument,
        pair: Pair,
        width: u8,
        scalar: Scalar,
    ) -> Result<Expr> {
        // naga gives `frexp` of f16 a 16-bit exponent. Both functions are exact, so f32 gives the same answers.
        let (size, wide) = ((width > 1).then(|| vector_size(width)), naga::Scalar::F32);
        self.lowering.module.generate_predeclared_type(match pair {
            Pair::Frexp => PredeclaredType::FrexpResult { size, scalar: wide },
            _ => PredeclaredType::ModfResult { size, scalar: wide },
        });
        let value = self.converted(argument, Scalar::F32)?;
        let result = self.math(function, &[value]);
        let member = |(index, (_, ty)): (u32, (_, Type))| {
            let part = self.part(result, index);
            match ty.width_and_scalar() {
                Some((_, Scalar::F16)) => self.emit(Expression::As { expr: part, target: naga::Scalar::F16 }),
                _ => part,
            }
        };
        let members = (0..).zip(pair.members(width, scalar)).map(member).collect();
        self.compose(Type::Pair(pair, width, scalar), members)
    }

    fn atomic(&mut self, atomic: Atomic, arguments: &[Argument], ty: Type) -> Result<Option<Expr>> {
        let values = self.values(arguments)?;
        let (pointer, value) = (values[0], values[values.len() - 1]);
        let fun = match (atomic, &arguments[0].slot) {
            (Atomic::Store, Slot::Place(place)) => return self.store(place, value).map(|()| None),
            (Atomic::Load | Atomic::Store, _) => return Ok(Some(self.read(pointer))),
            (Atomic::CompareExchange, _) => AtomicFunction::Exchange { compare: Some(values[1]) },
            (Atomic::Modify(function), _) => function,
        };
        if self.lowering.discarded.is_none() {
            return self.modify(pointer, fun, value, ty).map(Some);
        }
        let kept = self.variable(None, ty, None)?;
        self.unless_discarded(|builder| builder.modify(pointer, fun, value, ty).map(|old| builder.write(kept, old)))?;
        Ok(Some(self.read(kept)))
    }

    fn modify(&mut self, pointer: Expr, fun: AtomicFunction, value: Expr, ty: Type) -> Result<Expr> {
        let (result_type, comparison) = match ty {
            Type::Pair(.., scalar) => {
                let special = PredeclaredType::AtomicCompareExchangeWeakResult(scalar.to_naga());
                (self.lowering.module.generate_predeclared_type(special), true)
            }
            _ => (self.lowering.ty(ty)?, false),
        };
        let result = self.leaf(Expression::AtomicResult { ty: result_type, comparison });
        self.push(Statement::Atomic { pointer, fun, value, result: Some(result) });
        if !comparison {
            return Ok(result);
        }
        let members = vec![self.part(result, 0), self.part(result, 1)];
        self.compose(ty, members)
    }

    fn subgroup(&mut self, function: Subgroup, arguments: &[Argument], ty: Type) -> Result<Expr> {
        let Some(first) = arguments.first() else { return self.elect() };
        let argument = self.value(&first.slot)?;
        if function == Subgroup::Ballot {
            let result = self.leaf(Expression::SubgroupBallotResult);
            self.push(Statement::SubgroupBallot { result, predicate: Some(argument) });
            return Ok(result);
        }
        let lane = arguments.get(1).map_or(Ok(argument), |lane| self.converted(lane, Scalar::U32))?;
        let ty = self.lowering.ty(ty)?;
        let result = self.leaf(Expression::SubgroupOperationResult { ty });
        let gather = |mode| Statement::SubgroupGather { mode, argument, result };
        self.push(match function {
            Subgroup::Collective(op, collective_op) => {
                Statement::SubgroupCollectiveOperation { op, collective_op, argument, result }
            }
            Subgroup::Broadcast => gather(GatherMode::Broadcast(lane)),
            Subgroup::Shuffle => gather(GatherMode::Shuffle(lane)),
            Subgroup::ShuffleDown => gather(GatherMode::ShuffleDown(lane)),
            Subgroup::ShuffleUp => gather(GatherMode::ShuffleUp(lane)),
            Subgroup::ShuffleXor => gather(GatherMode::ShuffleXor(lane)),
            Subgroup::QuadBroadcast => gather(GatherMode::QuadBroadcast(lane)),
            Subgroup::QuadSwap(direction) => gather(GatherMode::QuadSwap(direction)),
            Subgroup::BroadcastFirst | Subgroup::Ballot | Subgroup::Elect => gather(GatherMode::BroadcastFirst),
        });
        Ok(result)
    }

    /// naga has no such instruction. The lowest active invocation is the one with no others before it.
    fn elect(&mut self) -> Result<Expr> {
        let count = Subgroup::Collective(SubgroupOperation::Add, CollectiveOperation::ExclusiveScan);
        let one = Argument { slot: Slot::Known(Value::Int(1), Type::U32), ty: Type::U32 };
        let (before, none) = (self.subgroup(count, &[one], Type::U32)?, self.word(0));
        Ok(self.binary(Op::Equal, before, none))
    }
}
