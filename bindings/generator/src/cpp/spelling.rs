//! C++ names and types, and the expressions that carry values between the two languages.

use heck::ToUpperCamelCase;

use crate::api::*;
use crate::text;

/// C's advice on what to free would mislead where destructors do it, so such comments are left out.
pub fn comment(docs: &Docs) -> String {
    let gives_advice = docs.iter().any(|line| line.contains("FreeMembers") || line.contains("must release"));
    if gives_advice { String::new() } else { text::comment(docs) }
}

pub fn cpp_name(c: &str) -> &str {
    c.strip_prefix("WGPU").unwrap_or(c)
}

pub fn constant_name(c: &str) -> String {
    format!("k{}", c.trim_start_matches("WGPU_").to_upper_camel_case())
}

/// A name cannot start with a digit, so `2D` is `e2D`.
pub fn member_name(member: &Member) -> String {
    let prefix = if member.name.starts_with(|first: char| first.is_ascii_digit()) { "e" } else { "" };
    format!("{prefix}{}", member.name)
}

pub fn c_type(ty: &Type) -> String {
    with_pointer(&ty.name, ty.pointer)
}

pub fn cpp_type(ty: &Type) -> String {
    with_pointer(cpp_name(&ty.name), ty.pointer)
}

fn with_pointer(name: &str, pointer: Option<Pointer>) -> String {
    match pointer {
        None => name.to_owned(),
        Some(Pointer::Const) => format!("const {name}*"),
        Some(Pointer::Mut) => format!("{name}*"),
        Some(Pointer::ConstToConst) => format!("const {name}* const*"),
    }
}

pub fn to_c(api: &Api, ty: &Type, value: &str) -> String {
    match ty.name.as_str() {
        name if is_built_in(name) => value.to_owned(),
        _ if ty.pointer.is_some() => format!("reinterpret_cast<{}>({value})", c_type(ty)),
        name if api.is_handle(name) => format!("{value}.Get()"),
        name if api.find_enum_or_flags(name).is_some() => format!("static_cast<{name}>({value})"),
        _ => value.to_owned(),
    }
}

/// A handle's reference passes to the result.
pub fn to_cpp(api: &Api, ty: &Type, value: &str) -> String {
    let cpp = cpp_type(ty);
    match ty.name.as_str() {
        name if is_built_in(name) => value.to_owned(),
        _ if ty.pointer.is_some() => format!("reinterpret_cast<{cpp}>({value})"),
        "WGPUFuture" => format!("Future{{{value}.id}}"),
        name if api.is_handle(name) => format!("{cpp}::Acquire({value})"),
        _ => format!("static_cast<{cpp}>({value})"),
    }
}

/// `void` or a scalar of C itself, which both languages spell alike.
fn is_built_in(name: &str) -> bool {
    !name.starts_with("WGPU")
}
