//! The description as JSON, for bindings that are not written in Rust.
//!
//! Constants and 64-bit defaults are decimal strings, since a JSON number may not hold them. A nested struct's default
//! is `"init"` for its own defaults or `"zero"`; the `chain` of an extension must also be given the struct's `sType`.

use serde_json::{Value, json};

use crate::api::*;

pub fn describe(api: &Api) -> Value {
    json!({
        "constants": object(&api.constants, |item| (&item.variable.name, decimal(item.value.number))),
        "enums": object(&api.enums, members),
        "flags": object(&api.flags, members),
        "handles": Value::from_iter(api.handles.iter().map(|item| item.name.as_str())),
        "callbacks": object(&api.callbacks, signature),
        "structs": object(&api.structs, |item| (&item.name, structure(api, item))),
        "functions": object(&api.functions, |item| signature(&item.signature)),
    })
}

fn object<T>(items: &[T], entry: impl Fn(&T) -> (&String, Value)) -> Value {
    items.iter().map(entry).collect()
}

fn members(item: &Enum) -> (&String, Value) {
    (&item.name, object(&item.members, |member| (&member.name, member.value.into())))
}

fn signature(item: &Signature) -> (&String, Value) {
    let params = Value::from_iter(item.params.iter().map(variable));
    (&item.name, json!({ "params": params, "returns": type_of(&item.returns) }))
}

fn structure(api: &Api, item: &Struct) -> Value {
    let fields = item.fields.iter().map(|field| {
        let mut value = variable(&field.variable);
        value["default"] = default(api, field);
        value
    });
    json!({ "sType": item.s_type, "union": item.is_union, "fields": Value::from_iter(fields) })
}

fn default(api: &Api, field: &Field) -> Value {
    let is_wide = matches!(api.underlying(&field.variable.ty.name), "uint64_t" | "int64_t" | "size_t");
    match &field.default {
        Initializer::Null => Value::Null,
        Initializer::Nested => "init".into(),
        Initializer::Zeroed => "zero".into(),
        Initializer::Scalar(scalar) => match scalar.number {
            Number::Integer(number) if !is_wide => number.into(),
            Number::Float(number) if number.is_finite() => number.into(),
            number => decimal(number),
        },
    }
}

fn decimal(number: Number) -> Value {
    match number {
        Number::Integer(number) => number.to_string().into(),
        Number::Float(number) => number.to_string().into(),
    }
}

fn variable(item: &Variable) -> Value {
    let mut value = type_of(&item.ty);
    value["name"] = item.name.as_str().into();
    value
}

fn type_of(ty: &Type) -> Value {
    let pointer = ty.pointer.map(|pointer| match pointer {
        Pointer::Const => "const",
        Pointer::Mut => "mut",
        Pointer::ConstToConst => "const const",
    });
    json!({ "type": ty.name, "pointer": pointer, "nullable": ty.nullable })
}
