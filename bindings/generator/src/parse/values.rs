//! Evaluates the few kinds of expression in which constants and defaults are written.

use anyhow::{Context, Result, bail};
use syn::{BinOp, Expr, ExprLit, Lit};

use crate::api::{Api, Enum, Initializer, Member, Number, Scalar, Type};
use crate::names;

/// A literal, or one shifted left by another.
pub fn integer(expression: &Expr) -> Result<u64> {
    match expression {
        Expr::Lit(ExprLit { lit: Lit::Int(literal), .. }) => Ok(literal.base10_parse()?),
        Expr::Binary(shift) if matches!(shift.op, BinOp::Shl(_)) => Ok(integer(&shift.left)? << integer(&shift.right)?),
        _ => bail!("the generator cannot evaluate this expression"),
    }
}

/// A number, a constant, a flag, or an enum member with or without `.into()`.
pub fn scalar(api: &Api, expression: &Expr) -> Result<Scalar> {
    let number = match expression {
        Expr::MethodCall(call) if call.method == "into" => return scalar(api, &call.receiver),
        Expr::Path(path) => {
            let segments: Vec<_> = path.path.segments.iter().map(|segment| segment.ident.to_string()).collect();
            let path = segments.join("::");
            return named(api, &path).with_context(|| format!("the generator does not know `{path}`"));
        }
        Expr::Lit(ExprLit { lit: Lit::Float(literal), .. }) => Number::Float(literal.base10_parse()?),
        _ => Number::Integer(integer(expression)?),
    };
    Ok(Scalar { number, symbol: None })
}

/// The default written beside a field.
pub fn initializer(api: &Api, expression: &Expr) -> Result<Initializer> {
    match expression {
        Expr::Path(path) if path.path.segments.last().is_some_and(|last| last.ident == "ZEROED") => {
            Ok(Initializer::Zeroed)
        }
        _ => scalar(api, expression).map(Initializer::Scalar),
    }
}

/// What `Default::default()` gives for a type.
pub fn default_of(api: &Api, ty: &Type) -> Initializer {
    let name = ty.name.as_str();
    if ty.pointer.is_some() || api.is_handle(name) || api.find_callback(name).is_some() {
        return Initializer::Null;
    }
    if api.find_struct(name).is_some() {
        return Initializer::Nested;
    }
    let number = if matches!(name, "float" | "double") { Number::Float(0.0) } else { Number::Integer(0) };
    let owner = api.find_enum_or_flags(name);
    let named_zero = owner.and_then(|owner| member(owner, |member| member.value == 0));
    Initializer::Scalar(named_zero.unwrap_or(Scalar { number, symbol: None }))
}

fn named(api: &Api, path: &str) -> Option<Scalar> {
    let symbol = |symbol: &str, number| Some(Scalar { number, symbol: Some(symbol.to_owned()) });
    match path.split_once("::") {
        Some(("u32", "MAX")) => symbol("UINT32_MAX", Number::Integer(u32::MAX.into())),
        Some(("u64", "MAX")) => symbol("UINT64_MAX", Number::Integer(u64::MAX)),
        Some(("usize", "MAX")) => symbol("SIZE_MAX", Number::Integer(u64::MAX)),
        Some(("f32", "NAN")) => symbol("NAN", Number::Float(f64::NAN)),
        Some((owner, name)) => {
            let owner = names::type_name(owner);
            match api.find_enum(&owner) {
                Some(owner) => member(owner, |member| member.name == names::enum_member(name)),
                None => member(api.find_flags(&owner)?, |member| member.name == names::flag_member(name)),
            }
        }
        None => {
            let name = names::constant(path);
            let constant = api.constants.iter().find(|constant| constant.variable.name == name)?;
            symbol(&name, constant.value.number)
        }
    }
}

fn member(owner: &Enum, is_wanted: impl Fn(&Member) -> bool) -> Option<Scalar> {
    let member = owner.members.iter().find(|member| is_wanted(member))?;
    Some(Scalar { number: Number::Integer(member.value), symbol: Some(owner.symbol(member)) })
}
