//! Numeric literals.

use super::ast::Step;
use crate::Span;
use crate::diagnostic::{Result, bail, error};
use crate::eval::number::{round, scale};
use crate::types::Scalar;

/// The parts of a literal, as lengths from its start.
struct Shape {
    hex: bool,
    float: bool,
    mantissa: usize,
    exponent: usize,
    suffix: Option<Scalar>,
}

fn shape(text: &[u8]) -> Shape {
    let byte = |at: usize| text.get(at).copied().unwrap_or(0);
    let hex = matches!(text, [b'0', b'x' | b'X', ..])
        && (byte(2).is_ascii_hexdigit() || byte(2) == b'.' && byte(3).is_ascii_hexdigit());
    let digits = |from: usize, hex: bool| {
        from + text[from..].iter().take_while(|c| if hex { c.is_ascii_hexdigit() } else { c.is_ascii_digit() }).count()
    };
    let whole = digits(if hex { 2 } else { 0 }, hex);
    let mantissa = if byte(whole) == b'.' { digits(whole + 1, hex) } else { whole };
    let power = mantissa + 1 + usize::from(matches!(byte(mantissa + 1), b'+' | b'-'));
    let marker = if hex { b'p' } else { b'e' };
    let has_exponent = byte(mantissa).to_ascii_lowercase() == marker && byte(power).is_ascii_digit();
    let exponent = if has_exponent { digits(power, false) } else { mantissa };
    let float = exponent != whole;
    let suffix = match byte(exponent) {
        b'i' if !float => Some(Scalar::I32),
        b'u' if !float => Some(Scalar::U32),
        b'f' if has_exponent || !hex => Some(Scalar::F32),
        b'h' if has_exponent || !hex => Some(Scalar::F16),
        _ => None,
    };
    Shape { hex, float, mantissa, exponent, suffix }
}

/// The length of the literal that `text` starts with.
pub fn length(text: &[u8]) -> usize {
    let shape = shape(text);
    shape.exponent + usize::from(shape.suffix.is_some())
}

pub fn parse(text: &str, span: Span) -> Result<Step> {
    let Shape { hex, float, mantissa, exponent, suffix } = shape(text.as_bytes());
    let scalar = suffix.unwrap_or(if float { Scalar::AbstractFloat } else { Scalar::AbstractInt });
    let unfit = || error!(span, "`{text}` cannot be represented as {scalar}");
    if !hex && !float && mantissa > 1 && text.starts_with('0') {
        bail!(span, "a whole number cannot start with 0");
    }
    if scalar.is_integer() {
        let value = if hex { i64::from_str_radix(&text[2..mantissa], 16) } else { text[..mantissa].parse() };
        let value = value.ok().filter(|value| scalar.range().contains(value));
        return value.map(|value| Step::Int(value, scalar)).ok_or_else(unfit);
    }
    let (value, exact) = match hex {
        true => hex_float(&text[2..mantissa], text.get(mantissa + 1..exponent).unwrap_or("0")),
        false => (text[..exponent].parse().map_err(|_| unfit())?, false),
    };
    let rounded = round(scalar, value).map_err(|_| unfit())?;
    if hex && suffix.is_some() && !(exact && rounded == value) {
        bail!(span, "`{text}` cannot be represented exactly as {scalar}");
    }
    Ok(Step::Float(rounded, scalar))
}

/// Returns the value, and whether every digit went into it.
fn hex_float(mantissa: &str, exponent: &str) -> (f64, bool) {
    let huge = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    let mut power = i64::from(exponent.parse().unwrap_or(huge));
    let (mut bits, mut exact, mut fraction) = (0u64, true, false);
    for c in mantissa.chars() {
        match c.to_digit(16) {
            None => fraction = true,
            Some(digit) if bits >> 60 == 0 => {
                bits = bits << 4 | u64::from(digit);
                power -= 4 * i64::from(fraction);
            }
            Some(digit) => {
                exact &= digit == 0;
                power += 4 * i64::from(!fraction);
            }
        }
    }
    let value = scale(bits as f64, power);
    (value, exact && bits as f64 as u64 == bits && (value != 0.0 || bits == 0))
}
