//! Writes the C++ headers. What does not depend on the API's items is in the templates beside this file.

mod callbacks;
mod functions;
mod spelling;
mod structs;

use crate::api::*;
use crate::text::{fill, indent};
use spelling::{comment, cpp_name, member_name};

/// wgpu-native's programs have no C++ wrapper to be compatible with.
const ORIGINS: &[Origin] = &[Origin::Standard, Origin::Dawn, Origin::Daybreak];

/// The types that `parts/values.h` declares.
const WRITTEN_BY_HAND: &[&str] = &["WGPUOptionalBool", "WGPUStringView", CHAINED_STRUCT];

pub fn wrapper(api: &Api) -> String {
    let constants = api.constants.iter().filter(|item| is_generated(api, &item.variable.name));
    let constants = constants.filter(|item| item.variable.ty.name != "WGPUBool").map(constant);
    let handles = Vec::from_iter(api.handles.iter().filter(|item| is_generated(api, &item.name)));
    let structs = structs::in_order(api);
    let forward = (handles.iter().map(|item| format!("class {};", cpp_name(&item.name))))
        .chain(structs.iter().map(|item| format!("struct {};", cpp_name(&item.name))));
    let sections = [
        ("@flag_operators@", include_str!("parts/flag_operators.h").to_owned()),
        ("@values@", include_str!("parts/values.h").to_owned()),
        ("@object_base@", include_str!("parts/object_base.h").to_owned()),
        ("@callback_base@", include_str!("parts/callback_base.h").to_owned()),
        ("@constants@", Vec::from_iter(constants).join("\n")),
        ("@enums@", paragraphs(generated(api, &api.enums).map(|item| enumeration(api, item, "uint32_t")))),
        ("@flags@", paragraphs(generated(api, &api.flags).map(|item| flags(api, item)))),
        ("@forward_declarations@", Vec::from_iter(forward).join("\n")),
        ("@classes@", paragraphs(handles.iter().map(|item| functions::class(api, item)))),
        ("@callbacks@", paragraphs(callbacks::all(api))),
        ("@structs@", paragraphs(structs.iter().map(|item| structs::define(api, item)))),
        ("@functions@", paragraphs(functions::definitions(api))),
    ];
    fill(include_str!("webgpu_cpp.h"), &sections)
}

pub fn print(api: &Api) -> String {
    let enums = generated(api, &api.enums).map(|item| names(api, item, false));
    let flags = generated(api, &api.flags).map(|item| names(api, item, true));
    fill(include_str!("webgpu_cpp_print.h"), &[("@names@", paragraphs(enums.chain(flags)))])
}

fn is_generated(api: &Api, name: &str) -> bool {
    api.is_from(name, ORIGINS) && !WRITTEN_BY_HAND.contains(&name)
}

fn generated<'a>(api: &'a Api, enums: &'a [Enum]) -> impl Iterator<Item = &'a Enum> {
    enums.iter().filter(|item| is_generated(api, &item.name))
}

fn paragraphs(texts: impl Iterator<Item = String>) -> String {
    Vec::from_iter(texts).join("\n\n")
}

fn constant(Constant { variable, .. }: &Constant) -> String {
    let Variable { name, docs, ty } = variable;
    format!("{}inline constexpr {} {} = {name};", comment(docs), ty.name, spelling::constant_name(name))
}

fn enumeration(api: &Api, item: &Enum, integer: &str) -> String {
    let line =
        |member: &Member| format!("{}{} = {},\n", comment(&member.docs), member_name(member), item.symbol(member));
    let members: String = api.members_from(item, ORIGINS).map(line).collect();
    format!("{}enum class {} : {integer} {{\n{}}};", comment(&item.docs), cpp_name(&item.name), indent(&members))
}

fn flags(api: &Api, item: &Enum) -> String {
    let name = cpp_name(&item.name);
    let declaration = enumeration(api, item, "uint64_t");
    format!("{declaration}\ntemplate <> struct detail::FlagsOf<{name}> {{ using Type = {name}; }};")
}

fn names(api: &Api, item: &Enum, is_flags: bool) -> String {
    let name = cpp_name(&item.name);
    let line = |member: &Member| format!("        {{{}, \"{}\"}},\n", item.symbol(member), member_name(member));
    let members: String = api.members_from(item, ORIGINS).map(line).collect();
    format!(
        "template <>
struct Names<{name}> {{
    static constexpr const char* kType = \"{name}\";
    static constexpr bool kIsFlags = {is_flags};
    static constexpr Name kMembers[] = {{\n{members}    }};
}};"
    )
}
