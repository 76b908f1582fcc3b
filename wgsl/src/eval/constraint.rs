//! Rules on operands that hold as soon as those operands are known, even if others are not.

use std::ops::RangeInclusive;

use naga::{BinaryOperator as Op, MathFunction as M};

use super::{Operand, Result, Value, number};
use crate::builtin::texture::{Call, Role};
use crate::builtin::{Operation, Subgroup};
use crate::types::{Scalar, Types};

pub fn check_index(index: i64, count: Option<u32>) -> Result<()> {
    match count {
        _ if index < 0 => Err(format!("the index {index} is negative")),
        Some(count) if index >= count.into() => Err(format!("the index {index} is out of bounds for {count} elements")),
        _ => Ok(()),
    }
}

/// Checks that every component of an operand lies in `range`, if the operand is known.
fn within(operand: Operand, what: &str, range: RangeInclusive<i64>) -> Result<()> {
    let mut lanes = operand.value.into_iter().flat_map(Value::lanes).map(Value::int);
    match lanes.find(|lane| !range.contains(lane)) {
        Some(lane) if lane > *range.end() => Err(format!("the {what} is {lane}, but can be at most {}", range.end())),
        Some(lane) => Err(format!("the {what} is {lane}, but must be at least {}", range.start())),
        None => Ok(()),
    }
}

fn constant_within(operand: Operand, what: &str, range: RangeInclusive<i64>) -> Result<()> {
    operand.value.ok_or_else(|| format!("the {what} must be a const-expression"))?;
    within(operand, what, range)
}

/// Fails with `message` if `operator` holds for any pair of components, if both operands are known.
fn never(a: Operand, operator: Op, b: Operand, scalar: Scalar, message: &str) -> Result<()> {
    let (Some(a), Some(b)) = (a.value, b.value) else { return Ok(()) };
    let holds = Value::zip(&[a, b], |x| number::binary(operator, scalar, x[0], x[1]))?;
    if holds.lanes().iter().any(Value::bool) { Err(message.to_owned()) } else { Ok(()) }
}

pub fn constrain(types: &Types, operation: Operation, operands: &[Operand]) -> Result<()> {
    let scalar = || types.leaf(operands[0].ty).unwrap_or(Scalar::Bool);
    match (operation, operands) {
        (Operation::Index, &[base, Operand { value: Some(index), .. }]) => {
            check_index(index.int(), types.count(base.ty))
        }
        (Operation::Binary(Op::Divide | Op::Modulo), &[_, divisor]) if scalar().is_integer() => {
            let zero = Operand { value: Some(&Value::Int(0)), ..divisor };
            never(divisor, Op::Equal, zero, scalar(), "integer division by zero")
        }
        (Operation::Binary(Op::ShiftLeft | Op::ShiftRight), &[_, amount]) if !scalar().is_abstract() => {
            within(amount, "shift amount", 0..=31)
        }
        (Operation::Math(M::Clamp), &[_, low, high]) => {
            never(low, Op::Greater, high, scalar(), "the low bound of `clamp` is above the high one")
        }
        (Operation::Math(M::SmoothStep), &[low, high, _]) => {
            never(low, Op::Equal, high, scalar(), "the edges of `smoothstep` are equal")
        }
        (Operation::Math(M::Ldexp), &[_, exponent]) => {
            let most = match scalar() {
                Scalar::F16 => 16,
                Scalar::F32 => 128,
                _ => 1024,
            };
            within(exponent, "exponent", i64::MIN..=most)
        }
        (Operation::Math(M::ExtractBits | M::InsertBits), &[.., offset, count]) => {
            let end = offset.value.zip(count.value).map(|(offset, count)| Value::Int(offset.int() + count.int()));
            within(Operand { value: end.as_ref(), ..count }, "sum of the offset and the count", 0..=32)
        }
        (Operation::Subgroup(Subgroup::Broadcast), &[_, id]) => constant_within(id, "invocation id", 0..=127),
        (Operation::Subgroup(Subgroup::QuadBroadcast), &[_, id]) => constant_within(id, "invocation id", 0..=3),
        (Operation::Subgroup(_), &[_, lane]) => within(lane, "second argument", 0..=127),
        (Operation::Texture(function), _) => {
            let Some(call) = Call::new(function, operands.iter().map(|operand| operand.ty)) else { return Ok(()) };
            [(Role::Component, "component", 0..=3), (Role::Offset, "offset", -8..=7)].into_iter().try_for_each(
                |(role, what, range)| {
                    call.position(role).map_or(Ok(()), |at| constant_within(operands[at], what, range))
                },
            )
        }
        _ => Ok(()),
    }
}
