//! Evaluation of const-expressions at module creation, and of override-expressions at pipeline creation.

mod bits;
mod constraint;
mod math;
pub mod number;
mod value;

use naga::{BinaryOperator, RelationalFunction};

pub use constraint::{check_index, constrain};
pub use value::Value;

use crate::builtin::Operation;
use crate::types::{Pair, Scalar, Type, Types};

/// The error is a message, which the caller places in the source.
pub type Result<T> = std::result::Result<T, String>;

/// An operand's type, and its value if that is known yet.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub ty: Type,
    pub value: Option<&'a Value>,
}

/// Evaluates an operation that [`Operation::is_const`], on operands that are all known and pass [`constrain`].
pub fn evaluate(types: &Types, operation: Operation, operands: &[Operand], result: Type) -> Result<Value> {
    let values: smallvec::SmallVec<[&Value; 4]> = operands.iter().filter_map(|operand| operand.value).collect();
    let (first, ty) = (values[0], operands[0].ty);
    let scalar = types.leaf(ty).unwrap_or(Scalar::Bool);
    match operation {
        Operation::Construct => Ok(construct(&values, result)),
        Operation::Convert => convert(types, first, ty, result),
        Operation::Bitcast => bits::bitcast(first, scalar, types.leaf(result).unwrap_or(scalar)),
        Operation::Index => Ok(first.part(values[1].int() as u32, result)),
        Operation::Part(index) => Ok(first.part(index, result)),
        Operation::Swizzle(pattern) => {
            let width = types.count(result).unwrap_or(1) as usize;
            Ok(pattern[..width].iter().map(|&index| first.lane(index.into()).clone()).collect())
        }
        Operation::Unary(operator) => Value::zip(&values, |x| number::unary(operator, scalar, x[0])),
        Operation::Binary(operator) => match (operator, ty, operands[1].ty) {
            (BinaryOperator::Multiply, Type::Matrix(..), Type::Vector(..) | Type::Matrix(..))
            | (BinaryOperator::Multiply, Type::Vector(..), Type::Matrix(..)) => math::product(scalar, first, values[1]),
            _ => Value::zip(&values, |x| number::binary(operator, scalar, x[0], x[1])),
        },
        Operation::Math(function) => math::evaluate(function, scalar, &values),
        Operation::Relational(RelationalFunction::All) => Ok(Value::Bool(first.lanes().iter().all(Value::bool))),
        Operation::Relational(_) => Ok(Value::Bool(first.lanes().iter().any(Value::bool))),
        Operation::Select => Value::zip(&values, |x| Ok(x[usize::from(x[2].bool())].clone())),
        _ => unreachable!("{operation:?} has no value before the shader runs"),
    }
}

fn construct(parts: &[&Value], ty: Type) -> Value {
    match ty {
        Type::Vector(width, _) => {
            parts.iter().flat_map(|part| part.lanes()).cycle().take(width.into()).cloned().collect()
        }
        _ => parts.iter().copied().cloned().collect(),
    }
}

/// Converts between two types of the same shape.
pub fn convert(types: &Types, value: &Value, from: Type, to: Type) -> Result<Value> {
    match (value, from, to) {
        _ if from == to => Ok(value.clone()),
        (Value::Zero, ..) => Ok(Value::Zero),
        (_, Type::Scalar(from), Type::Scalar(to)) => number::convert(value, from, to),
        _ => (0..)
            .zip(value.lanes())
            .map(|(index, part)| convert(types, part, types.part(from, index), types.part(to, index)))
            .collect(),
    }
}

/// Makes the two members of a [`Pair`] from a function of one component.
fn pair(kind: Pair, value: &Value) -> Result<Value> {
    let split = |x: f64| match kind {
        Pair::Frexp => {
            let (fraction, exponent) = number::frexp(x);
            [Value::Float(fraction), Value::Int(exponent)]
        }
        _ => [Value::Float(x - x.trunc()), Value::Float(x.trunc())],
    };
    (0..2).map(|member| Value::zip(&[value], |x| Ok(split(x[0].float())[member].clone()))).collect()
}
