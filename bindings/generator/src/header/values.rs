//! Constants, flags and `INIT` macros, which cbindgen cannot write in a form that suits both C and C++.

use crate::api::*;
use crate::names;
use crate::text::comment;

pub fn constant(api: &Api, Constant { variable, value }: &Constant) -> String {
    let text = scalar(api, &variable.ty, value);
    // A bare literal would be an `int`.
    let text = match api.underlying(&variable.ty.name) {
        "uint32_t" if value.symbol.is_none() => format!("UINT32_C({text})"),
        "uint64_t" if value.symbol.is_none() => format!("UINT64_C({text})"),
        _ => text,
    };
    format!("{}#define {} ({text})", comment(&variable.docs), variable.name)
}

pub fn added_member(item: &Enum, member: &Member) -> String {
    format!("{}#define {} (({}){:#010X})", comment(&member.docs), item.symbol(member), item.name, member.value)
}

/// Flags have 64 bits, which is more than a C enum is sure to hold.
pub fn flags(item: &Enum) -> String {
    let Enum { name, docs, members } = item;
    let member = |member: &Member| {
        format!("\n{}static const {name} {} = {:#x};", comment(&member.docs), item.symbol(member), member.value)
    };
    format!("{}typedef WGPUFlags {name};{}", comment(docs), members.iter().map(member).collect::<String>())
}

/// Every struct has one but `WGPUChainedStruct`, whose value depends on the struct that it heads.
pub fn init_macro(api: &Api, item: &Struct) -> Option<String> {
    let line = |field: &Field| format!("    /* {} */ {}, \\\n", field.variable.name, initializer(api, item, field));
    let fields = if item.is_union { &item.fields[..1] } else { &item.fields };
    (item.name != CHAINED_STRUCT).then(|| {
        let lines: String = fields.iter().map(line).collect();
        format!("#define {} _wgpu_MAKE_INIT_STRUCT({}, {{ \\\n{lines}}})", names::init_macro(&item.name), item.name)
    })
}

fn initializer(api: &Api, owner: &Struct, field: &Field) -> String {
    let ty = &field.variable.ty;
    match (&field.default, &owner.s_type) {
        (Initializer::Null, _) => "NULL".to_owned(),
        (Initializer::Scalar(value), _) => scalar(api, ty, value),
        (Initializer::Nested, Some(s_type)) if ty.name == CHAINED_STRUCT => {
            // wgpu-native's tags are members of another enum.
            let cast = if api.is_from(&owner.name, &[Origin::Native]) { "(WGPUSType)" } else { "" };
            format!("{{ NULL, {cast}WGPUSType_{s_type} }}")
        }
        (Initializer::Nested, _) => names::init_macro(&ty.name),
        (Initializer::Zeroed, _) => "_wgpu_STRUCT_ZERO_INIT".to_owned(),
    }
}

fn scalar(api: &Api, ty: &Type, value: &Scalar) -> String {
    match (&value.symbol, value.number) {
        (Some(symbol), _) => symbol.clone(),
        (None, Number::Integer(0)) if api.find_enum(&ty.name).is_some() => format!("_wgpu_ENUM_ZERO_INIT({})", ty.name),
        (None, Number::Integer(number)) => number.to_string(),
        (None, Number::Float(number)) if ty.name == "float" => format!("{number:?}f"),
        (None, Number::Float(number)) => format!("{number:?}"),
    }
}
