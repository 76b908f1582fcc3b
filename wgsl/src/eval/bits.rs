//! The functions that work on bit patterns.

use half::f16;
use naga::MathFunction as M;

use super::number::{quantize, round, wrap};
use super::{Result, Value};
use crate::types::Scalar;

fn encode(value: &Value, scalar: Scalar) -> u32 {
    match scalar {
        Scalar::F32 => (value.float() as f32).to_bits(),
        Scalar::F16 => f16::from_f64(value.float()).to_bits().into(),
        _ => value.int() as u32,
    }
}

fn decode(bits: u32, scalar: Scalar) -> Result<Value> {
    match scalar {
        Scalar::F32 => round(scalar, f32::from_bits(bits).into()).map(Value::Float),
        Scalar::F16 => round(scalar, f16::from_bits(bits as u16).to_f64()).map(Value::Float),
        _ => Ok(Value::Int(wrap(scalar, bits.into()))),
    }
}

pub fn bitcast(value: &Value, from: Scalar, to: Scalar) -> Result<Value> {
    let (from_bits, to_bits) = (8 * from.size() as usize, 8 * to.size() as usize);
    let all = value.lanes().iter().rev().fold(0u128, |all, lane| all << from_bits | u128::from(encode(lane, from)));
    let lane = |index: usize| decode((all >> (index * to_bits)) as u32, to);
    match value.lanes().len() * from_bits / to_bits {
        1 => lane(0),
        count => (0..count).map(lane).collect(),
    }
}

/// Evaluates one component of a function that counts or moves bits.
pub fn manipulate(function: M, scalar: Scalar, operands: &[&Value]) -> Value {
    let word = |index: usize| operands[index].int() as u32;
    let mask = |count: u32| ((1u64 << count) - 1) as u32;
    let (x, signed) = (word(0), scalar == Scalar::I32);
    let bits = match function {
        M::CountLeadingZeros => x.leading_zeros(),
        M::CountTrailingZeros => x.trailing_zeros(),
        M::CountOneBits => x.count_ones(),
        M::ReverseBits => x.reverse_bits(),
        M::FirstLeadingBit => (if signed && x >> 31 == 1 { !x } else { x }).checked_ilog2().unwrap_or(u32::MAX),
        M::FirstTrailingBit if x == 0 => u32::MAX,
        M::FirstTrailingBit => x.trailing_zeros(),
        M::ExtractBits => {
            let (field, count) = (x.unbounded_shr(word(1)) & mask(word(2)), word(2));
            if signed && count > 0 && field >> (count - 1) == 1 { field | !mask(count) } else { field }
        }
        _ => {
            let field = mask(word(3)).unbounded_shl(word(2));
            x & !field | word(1).unbounded_shl(word(2)) & field
        }
    };
    Value::Int(wrap(scalar, bits.into()))
}

pub fn pack(function: M, vector: &Value) -> Result<Value> {
    let width = 32 / vector.lanes().len();
    let field = |lane: &Value| {
        let normalized = |low: f64, scale: f64| (0.5 + scale * lane.float().clamp(low, 1.0)).floor() as i64;
        Ok(match function {
            M::Pack4x8snorm => normalized(-1.0, 127.0),
            M::Pack4x8unorm => normalized(0.0, 255.0),
            M::Pack2x16snorm => normalized(-1.0, 32767.0),
            M::Pack2x16unorm => normalized(0.0, 65535.0),
            M::Pack2x16float => encode(&Value::Float(quantize(lane.float())?), Scalar::F16).into(),
            M::Pack4xI8Clamp => lane.int().clamp(-128, 127),
            M::Pack4xU8Clamp => lane.int().min(255),
            _ => lane.int(),
        })
    };
    let append = |word: i64, lane| field(lane).map(|field: i64| word << width | field & ((1 << width) - 1));
    vector.lanes().iter().rev().try_fold(0, append).map(Value::Int)
}

pub fn unpack(function: M, word: &Value) -> Result<Value> {
    let count = if matches!(function, M::Unpack2x16snorm | M::Unpack2x16unorm | M::Unpack2x16float) { 2 } else { 4 };
    let normalized = |field: f32, scale: f32| Value::Float((field / scale).max(-1.0).into());
    let lane = |index| {
        let bits = word.int() as u32 >> (index * 32 / count);
        Ok(match function {
            M::Unpack4x8snorm => normalized((bits as i8).into(), 127.0),
            M::Unpack4x8unorm => normalized((bits as u8).into(), 255.0),
            M::Unpack2x16snorm => normalized((bits as i16).into(), 32767.0),
            M::Unpack2x16unorm => normalized((bits as u16).into(), 65535.0),
            M::Unpack2x16float => decode(bits, Scalar::F16)?,
            M::Unpack4xI8 => Value::Int((bits as i8).into()),
            _ => Value::Int((bits as u8).into()),
        })
    };
    (0..count).map(lane).collect()
}
