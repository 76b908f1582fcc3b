//! The numeric built-in functions. Each step is rounded to the type, so that overflow on the way is an error.

use naga::{BinaryOperator as Op, MathFunction as M};

use super::{Result, Value, bits, number, pair};
use crate::types::{Pair, Scalar};

/// Arithmetic on scalars and vectors of one type.
#[derive(Clone, Copy)]
struct Arithmetic(Scalar);

const ONE: &Value = &Value::Float(1.0);

impl Arithmetic {
    fn binary(self, operator: Op, a: &Value, b: &Value) -> Result<Value> {
        Value::zip(&[a, b], |x| number::binary(operator, self.0, x[0], x[1]))
    }

    fn add(self, a: &Value, b: &Value) -> Result<Value> {
        self.binary(Op::Add, a, b)
    }

    fn sub(self, a: &Value, b: &Value) -> Result<Value> {
        self.binary(Op::Subtract, a, b)
    }

    fn mul(self, a: &Value, b: &Value) -> Result<Value> {
        self.binary(Op::Multiply, a, b)
    }

    fn float(self, value: f64) -> Result<Value> {
        number::round(self.0, value).map(Value::Float)
    }

    fn dot(self, a: &Value, b: &Value) -> Result<Value> {
        let products = self.mul(a, b)?;
        products.lanes()[1..].iter().try_fold(products.lane(0).clone(), |sum, product| self.add(&sum, product))
    }

    fn length(self, vector: &Value) -> Result<Value> {
        match vector {
            Value::List(_) => self.float(self.dot(vector, vector)?.float().sqrt()),
            _ => self.float(vector.float().abs()),
        }
    }

    fn cross(self, a: &Value, b: &Value) -> Result<Value> {
        let term = |i: usize, j: usize| self.mul(a.lane(i % 3), b.lane(j % 3));
        (0..3).map(|i| self.sub(&term(i + 1, i + 2)?, &term(i + 2, i + 1)?)).collect()
    }

    /// Expands along the first column.
    fn determinant(self, columns: &[Value]) -> Result<Value> {
        let [first, rest @ ..] = columns else { return Ok(ONE.clone()) };
        first.lanes().iter().enumerate().try_fold(Value::Float(0.0), |sum, (row, entry)| {
            let without_row = |column: &Value| [&column.lanes()[..row], &column.lanes()[row + 1..]].concat();
            let minor: Vec<_> = rest.iter().map(|column| Value::from_iter(without_row(column))).collect();
            let term = self.mul(entry, &self.determinant(&minor)?)?;
            if row % 2 == 0 { self.add(&sum, &term) } else { self.sub(&sum, &term) }
        })
    }

    fn refract(self, incident: &Value, normal: &Value, ratio: &Value) -> Result<Value> {
        let cosine = self.dot(normal, incident)?;
        let sine_squared = self.sub(ONE, &self.mul(&cosine, &cosine)?)?;
        let k = self.sub(ONE, &self.mul(&self.mul(ratio, ratio)?, &sine_squared)?)?.float();
        if k < 0.0 {
            return Value::zip(&[incident], |_| Ok(Value::Float(0.0)));
        }
        let along_normal = self.add(&self.mul(ratio, &cosine)?, &self.float(k.sqrt())?)?;
        self.sub(&self.mul(ratio, incident)?, &self.mul(&along_normal, normal)?)
    }

    fn smoothstep(self, low: &Value, high: &Value, x: &Value) -> Result<Value> {
        let t = self.binary(Op::Divide, &self.sub(x, low)?, &self.sub(high, low)?)?.float().clamp(0.0, 1.0);
        self.float(t * t * (3.0 - 2.0 * t))
    }

    /// One component of a function of integers.
    fn integer_lane(self, function: M, x: &[&Value]) -> Result<Value> {
        let a = x[0].int();
        Ok(Value::Int(match function {
            M::Abs => number::wrap(self.0, a.wrapping_abs()),
            M::Sign => a.signum(),
            M::Min => a.min(x[1].int()),
            M::Max => a.max(x[1].int()),
            M::Clamp => a.max(x[1].int()).min(x[2].int()),
            _ => return Ok(bits::manipulate(function, self.0, x)),
        }))
    }

    /// One component of a function of floating-point numbers.
    fn float_lane(self, function: M, x: &[&Value]) -> Result<Value> {
        let (a, b) = (x[0].float(), x.get(1).map_or(0.0, |b| b.float()));
        self.float(match function {
            M::Abs => a.abs(),
            M::Acos => a.acos(),
            // The library's formula squares or doubles its argument, which overflows long before the result does.
            M::Acosh | M::Asinh if a > 1e100 => a.ln() + std::f64::consts::LN_2,
            M::Asinh if a < -1e100 => -(-a).ln() - std::f64::consts::LN_2,
            M::Acosh => a.acosh(),
            M::Asin => a.asin(),
            M::Asinh => a.asinh(),
            M::Atan => a.atan(),
            M::Atanh => a.atanh(),
            M::Atan2 => a.atan2(b),
            M::Ceil => a.ceil(),
            M::Clamp => a.max(b).min(x[2].float()),
            M::Cos => a.cos(),
            M::Cosh => a.cosh(),
            M::Degrees => a.to_degrees(),
            M::Exp => a.exp(),
            M::Exp2 => a.exp2(),
            M::Floor => a.floor(),
            M::Fma => return self.add(&self.mul(x[0], x[1])?, x[2]),
            M::Fract => a - a.floor(),
            M::InverseSqrt => a.sqrt().recip(),
            M::Ldexp => number::scale(a, x[1].int()),
            M::Log => a.ln(),
            M::Log2 => a.log2(),
            M::Max => a.max(b),
            M::Min => a.min(b),
            M::Mix => return self.add(&self.mul(x[0], &self.sub(ONE, x[2])?)?, &self.mul(x[1], x[2])?),
            M::Pow if a < 0.0 || a == 0.0 && b <= 0.0 => return Err(format!("pow({a}, {b}) is not defined")),
            M::Pow => a.powf(b),
            M::QuantizeToF16 => number::quantize(a)?,
            M::Radians => a.to_radians(),
            M::Round => a.round_ties_even(),
            M::Saturate => a.clamp(0.0, 1.0),
            M::Sign if a == 0.0 => 0.0,
            M::Sign => a.signum(),
            M::Sin => a.sin(),
            M::Sinh => a.sinh(),
            M::SmoothStep => return self.smoothstep(x[0], x[1], x[2]),
            M::Sqrt => a.sqrt(),
            M::Step => (a <= b).into(),
            M::Tan => a.tan(),
            M::Tanh => a.tanh(),
            M::Trunc => a.trunc(),
            _ => unreachable!("{function:?} does not work on components"),
        })
    }
}

fn transpose(matrix: &Value) -> Value {
    let row = |index| matrix.lanes().iter().map(|column| column.lane(index).clone()).collect::<Value>();
    (0..matrix.lane(0).lanes().len()).map(row).collect()
}

/// Multiplies a matrix with a vector or another matrix.
pub fn product(scalar: Scalar, left: &Value, right: &Value) -> Result<Value> {
    let is_matrix = |value: &Value| matches!(value.lane(0), Value::List(_));
    match (is_matrix(left), is_matrix(right)) {
        (true, true) => right.lanes().iter().map(|column| product(scalar, left, column)).collect(),
        (true, false) => product(scalar, right, &transpose(left)),
        _ => right.lanes().iter().map(|column| Arithmetic(scalar).dot(left, column)).collect(),
    }
}

/// `scalar` is that of the first operand.
pub fn evaluate(function: M, scalar: Scalar, x: &[&Value]) -> Result<Value> {
    let math = Arithmetic(scalar);
    let packed_dot =
        |unpack, scalar| Arithmetic(scalar).dot(&bits::unpack(unpack, x[0])?, &bits::unpack(unpack, x[1])?);
    match function {
        M::Cross => math.cross(x[0], x[1]),
        M::Determinant => math.determinant(x[0].lanes()),
        M::Distance => math.length(&math.sub(x[0], x[1])?),
        M::Dot => math.dot(x[0], x[1]),
        M::Dot4I8Packed => packed_dot(M::Unpack4xI8, Scalar::I32),
        M::Dot4U8Packed => packed_dot(M::Unpack4xU8, Scalar::U32),
        M::FaceForward if math.dot(x[1], x[2])?.float() < 0.0 => Ok(x[0].clone()),
        M::FaceForward => math.mul(x[0], &Value::Float(-1.0)),
        M::Frexp => pair(Pair::Frexp, x[0]),
        M::Length => math.length(x[0]),
        M::Modf => pair(Pair::Modf, x[0]),
        M::Normalize => math.binary(Op::Divide, x[0], &math.length(x[0])?),
        M::Reflect => math.sub(x[0], &math.mul(&math.mul(&Value::Float(2.0), &math.dot(x[1], x[0])?)?, x[1])?),
        M::Refract => math.refract(x[0], x[1], x[2]),
        M::Transpose => Ok(transpose(x[0])),
        M::Pack4x8snorm
        | M::Pack4x8unorm
        | M::Pack2x16snorm
        | M::Pack2x16unorm
        | M::Pack2x16float
        | M::Pack4xI8
        | M::Pack4xU8
        | M::Pack4xI8Clamp
        | M::Pack4xU8Clamp => bits::pack(function, x[0]),
        M::Unpack4x8snorm
        | M::Unpack4x8unorm
        | M::Unpack2x16snorm
        | M::Unpack2x16unorm
        | M::Unpack2x16float
        | M::Unpack4xI8
        | M::Unpack4xU8 => bits::unpack(function, x[0]),
        _ if scalar.is_integer() => Value::zip(x, |lanes| math.integer_lane(function, lanes)),
        _ => Value::zip(x, |lanes| math.float_lane(function, lanes)),
    }
}
