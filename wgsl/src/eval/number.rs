//! Arithmetic and conversion of scalars.

use half::f16;
use naga::{BinaryOperator as Op, UnaryOperator};

use super::{Result, Value};
use crate::types::Scalar;

/// Rounds to a floating-point type. A constant must be finite.
pub fn round(scalar: Scalar, value: f64) -> Result<f64> {
    let rounded = match scalar {
        Scalar::F32 => (value as f32).into(),
        Scalar::F16 => f16::from_f64(value).to_f64(),
        _ => value,
    };
    match (rounded.is_finite(), value.is_finite()) {
        (true, _) => Ok(rounded),
        (false, true) => Err(format!("{value:e} cannot be represented as {scalar}")),
        (false, false) => Err(format!("this constant is not a finite {scalar}")),
    }
}

/// Rounds to `f16`, for the functions that reject even what would round down to the largest one.
pub fn quantize(value: f64) -> Result<f64> {
    if value.abs() > f16::MAX.into() {
        return Err(format!("{value:e} cannot be represented as f16"));
    }
    round(Scalar::F16, value)
}

/// `value` times two to the `power`.
pub fn scale(value: f64, power: i64) -> f64 {
    // In thirds, as the whole factor may be out of range when the product is not.
    let power = power.clamp(-3000, 3000);
    let factor = |power: i64| f64::from_bits(((power + 1023) as u64) << 52);
    value * factor(power / 3) * factor(power / 3) * factor(power - 2 * (power / 3))
}

pub fn frexp(value: f64) -> (f64, i64) {
    if value == 0.0 {
        return (value, 0);
    }
    let bias = if value.is_subnormal() { 64 } else { 0 };
    let exponent = (scale(value, bias).to_bits() >> 52 & 0x7ff) as i64 - 1022 - bias;
    (scale(value, -exponent), exponent)
}

/// Keeps the bits that a concrete integer has room for.
pub fn wrap(scalar: Scalar, value: i64) -> i64 {
    match scalar {
        Scalar::I32 => (value as i32).into(),
        Scalar::U32 => (value as u32).into(),
        _ => value,
    }
}

/// The result of integer arithmetic: concrete types wrap, and the abstract one must not.
fn integer(scalar: Scalar, exact: i128) -> Result<Value> {
    if scalar.is_abstract() && i64::try_from(exact).is_err() {
        return Err(format!("{exact} cannot be represented as {scalar}"));
    }
    Ok(Value::Int(wrap(scalar, exact as i64)))
}

pub fn convert(value: &Value, from: Scalar, to: Scalar) -> Result<Value> {
    let range = to.range();
    Ok(match *value {
        _ if to == Scalar::Bool => Value::Bool(value.bool()),
        _ if to.is_float() => Value::Float(round(to, value.float())?),
        Value::Int(value) if from.is_abstract() && !range.contains(&value) => {
            return Err(format!("{value} cannot be represented as {to}"));
        }
        Value::Float(value) => {
            // The largest result is one that the source type can hold too.
            let unused_bits = if from == Scalar::F32 { *range.end() >> 24 } else { 0 };
            Value::Int((value as i64).clamp(*range.start(), *range.end() - unused_bits))
        }
        _ => Value::Int(wrap(to, value.int())),
    })
}

pub fn unary(operator: UnaryOperator, scalar: Scalar, operand: &Value) -> Result<Value> {
    Ok(match (operator, operand) {
        (UnaryOperator::Negate, &Value::Float(value)) => Value::Float(-value),
        (UnaryOperator::Negate, _) => Value::Int(wrap(scalar, operand.int().wrapping_neg())),
        (UnaryOperator::LogicalNot, _) => Value::Bool(!operand.bool()),
        (UnaryOperator::BitwiseNot, _) => Value::Int(wrap(scalar, !operand.int())),
    })
}

pub fn binary(operator: Op, scalar: Scalar, left: &Value, right: &Value) -> Result<Value> {
    let less = |a: &Value, b: &Value| if scalar.is_float() { a.float() < b.float() } else { a.int() < b.int() };
    Ok(Value::Bool(match operator {
        Op::Equal => left == right,
        Op::NotEqual => left != right,
        Op::Less => less(left, right),
        Op::LessEqual => !less(right, left),
        Op::Greater => less(right, left),
        Op::GreaterEqual => !less(left, right),
        Op::And | Op::LogicalAnd if scalar == Scalar::Bool => left.bool() && right.bool(),
        _ if scalar == Scalar::Bool => left.bool() || right.bool(),
        _ if scalar.is_integer() => return integer_binary(operator, scalar, left.int(), right.int()),
        _ => return round(scalar, float_binary(operator, left.float(), right.float())).map(Value::Float),
    }))
}

fn float_binary(operator: Op, a: f64, b: f64) -> f64 {
    match operator {
        Op::Add => a + b,
        Op::Subtract => a - b,
        Op::Multiply => a * b,
        Op::Divide => a / b,
        _ => a % b,
    }
}

/// A zero divisor and too long a shift have been ruled out.
fn integer_binary(operator: Op, scalar: Scalar, left: i64, right: i64) -> Result<Value> {
    let (a, b) = (i128::from(left), i128::from(right));
    let fits = |exact: i128| i64::try_from(exact).is_ok_and(|exact| scalar.range().contains(&exact));
    let exact = match operator {
        Op::Add => a + b,
        Op::Subtract => a - b,
        Op::Multiply => a * b,
        Op::Divide | Op::Modulo if !fits(a / b) => return Err(format!("dividing {a} by {b} overflows {scalar}")),
        Op::Divide => a / b,
        Op::Modulo => a % b,
        Op::And => a & b,
        Op::InclusiveOr => a | b,
        Op::ExclusiveOr => a ^ b,
        Op::ShiftLeft if !fits(a << b.min(64)) => return Err(format!("{a} << {b} overflows {scalar}")),
        Op::ShiftLeft => a << b.min(64),
        _ => a >> b.min(64),
    };
    integer(scalar, exact)
}
