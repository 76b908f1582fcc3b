//! The C++ twins of C structs.

use heck::ToUpperCamelCase;

use super::callbacks::{CallbackInfo, TEMPLATE};
use super::is_generated;
use super::spelling::*;
use crate::api::*;
use crate::text::indent;

/// The extensions that the library fills in.
const OUTPUT_EXTENSIONS: &[&str] = &["WGPUAdapterPropertiesSubgroupMatrixConfigs", "WGPUCompatibilityModeLimits"];

/// The structs that have twins, each after those that it holds by value.
pub fn in_order(api: &Api) -> Vec<&Struct> {
    fn add<'a>(api: &'a Api, item: &'a Struct, order: &mut Vec<&'a Struct>) {
        let has_twin = is_generated(api, &item.name) && CallbackInfo::named(api, &item.name).is_none();
        if has_twin && order.iter().all(|other| other.name != item.name) {
            let held = item.fields.iter().map(|field| &field.variable.ty).filter(|ty| ty.pointer.is_none());
            held.filter_map(|ty| api.find_struct(&ty.name)).for_each(|inner| add(api, inner, order));
            order.push(item);
        }
    }
    let mut order = Vec::new();
    api.structs.iter().for_each(|item| add(api, item, &mut order));
    order
}

/// The function that frees what the library allocated for a struct.
pub fn free_function(api: &Api, item: &Struct) -> Option<String> {
    let name = format!("wgpu{}FreeMembers", cpp_name(&item.name));
    api.origins.contains_key(&name).then_some(name)
}

pub fn define(api: &Api, item: &Struct) -> String {
    let twin = Twin::new(api, item);
    let (name, c) = (twin.name, &item.name);
    let base = if item.s_type.is_some() { format!(" : {}", twin.base()) } else { String::new() };
    let conversion =
        format!("operator const {c}&() const noexcept {{ return *reinterpret_cast<const {c}*>(this); }}\n");
    let parts = [twin.constructors(), twin.ownership(), twin.setters(), conversion, twin.fields()];
    let body = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n");
    let check = format!("static_assert(detail::kSameLayout<{name}, {c}>);");
    format!("{}struct {name}{base} {{\n{}}};\n{check}", comment(&item.docs), indent(&body))
}

struct Twin<'a> {
    api: &'a Api,
    item: &'a Struct,
    name: &'a str,
    /// Whether the library fills it in.
    is_output: bool,
    /// Its fields, less the `chain` that its base stands for.
    fields: &'a [Field],
}

impl<'a> Twin<'a> {
    fn new(api: &'a Api, item: &'a Struct) -> Self {
        let mut params = api.functions.iter().flat_map(|function| &function.signature.params);
        let is_output = OUTPUT_EXTENSIONS.contains(&&*item.name)
            || params.any(|param| param.ty.name == item.name && param.ty.pointer == Some(Pointer::Mut));
        let fields = &item.fields[usize::from(item.s_type.is_some())..];
        Self { api, item, name: cpp_name(&item.name), is_output, fields }
    }

    fn callback(&self, field: &Field) -> Option<CallbackInfo<'a>> {
        CallbackInfo::named(self.api, &field.variable.ty.name)
    }

    fn fields(&self) -> String {
        let line = |(index, field): (usize, &Field)| {
            let follows_base = index == 0 && self.item.s_type.is_some();
            let alignment = format!("alignas(detail::kAfterChain<{}>) ", self.field_type(field));
            comment(&field.variable.docs) + if follows_base { &alignment } else { "" } + &self.field(field)
        };
        self.fields.iter().enumerate().map(line).collect()
    }

    fn field(&self, field: &Field) -> String {
        format!("{} {} = {};\n", self.field_type(field), field.variable.name, initializer(self.api, field))
    }

    fn field_type(&self, field: &Field) -> String {
        match &field.variable.ty {
            ty if ty.name == CHAINED_STRUCT => self.link_type(),
            ty if self.callback(field).is_some() => c_type(ty),
            ty => cpp_type(ty),
        }
    }

    /// The type of the links in its chain, from which an extension derives.
    fn base(&self) -> &'static str {
        if self.is_output { "ChainedStructOut" } else { "ChainedStruct" }
    }

    fn link_type(&self) -> String {
        format!("{}{}*", if self.is_output { "" } else { "const " }, self.base())
    }

    /// An extension or a struct with callbacks is not an aggregate, so it takes one, `Init`, in its constructor.
    fn constructors(&self) -> String {
        let (name, base) = (self.name, self.base());
        let plain = Vec::from_iter(self.fields.iter().filter(|field| self.callback(field).is_none()));
        let mut fields: String = plain.iter().map(|field| self.field(field)).collect();
        let mut moves =
            Vec::from_iter(plain.iter().map(|field| format!("{0}(std::move(init.{0}))", field.variable.name)));
        if let Some(s_type) = &self.item.s_type {
            fields.insert_str(0, &format!("{} nextInChain = nullptr;\n", self.link_type()));
            moves.insert(0, format!("{base}{{init.nextInChain, SType::{s_type}}}"));
        } else if plain.len() == self.fields.len() {
            return String::new();
        }
        let (fields, moves) = (indent(&fields), moves.join(", "));
        format!("struct Init {{\n{fields}}};\n\n{name}() : {name}(Init{{}}) {{}}\n{name}(Init&& init) : {moves} {{}}\n")
    }

    /// A struct that the library has filled owns what it points to.
    fn ownership(&self) -> String {
        let Some(free) = free_function(self.api, self.item) else { return String::new() };
        let (name, c) = (self.name, &self.item.name);
        let owned = self.fields.iter().filter(|field| field.variable.ty.name != CHAINED_STRUCT);
        let reset = |field: &Field| format!("    {} = {};\n", field.variable.name, initializer(self.api, field));
        let swap = |field: &Field| format!("    std::swap({0}, other.{0});\n", field.variable.name);
        let resets: String = owned.map(reset).collect();
        let swaps: String = self.fields.iter().map(swap).collect();
        format!(
            "{name}() = default;
{name}({name}&& other) noexcept {{ *this = std::move(other); }}
{name}& operator=({name}&& other) noexcept {{\n{swaps}    return *this;\n}}
~{name}() {{ FreeMembers(); }}

/// Frees what the library allocated, and leaves the defaults.
void FreeMembers() {{
    {c} copy;
    std::memcpy(&copy, static_cast<const void*>(this), sizeof copy);
    {free}(copy);\n{resets}}}\n"
        )
    }

    fn setters(&self) -> String {
        let setter = |field: &Field| {
            let info = self.callback(field)?;
            let (name, params, value) = (&field.variable.name, info.params(), info.value());
            let method = name.trim_end_matches("Info").to_upper_camel_case();
            let docs = if info.runs_once() {
                "/// If it captures more than two pointers, it is freed when it runs: use the struct exactly once.\n"
            } else {
                "/// The callback may capture no more than two pointers.\n"
            };
            Some(format!("{docs}{TEMPLATE}\nvoid Set{method}({params}) {{\n    {name} = {value};\n}}\n"))
        };
        self.fields.iter().filter_map(setter).collect()
    }
}

fn initializer(api: &Api, Field { variable, default }: &Field) -> String {
    let ty = &variable.ty.name;
    let scalar = match default {
        Initializer::Null => return "nullptr".to_owned(),
        Initializer::Nested => return "{}".to_owned(),
        Initializer::Zeroed => {
            let count = api.find_struct(ty).map_or(0, |inner| inner.fields.len());
            return format!("{{{}}}", vec!["{}"; count].join(", "));
        }
        Initializer::Scalar(scalar) => scalar,
    };
    let members = api.find_enum_or_flags(ty).map(|item| &item.members[..]);
    match (members, scalar.number, &scalar.symbol) {
        (Some(members), Number::Integer(number), _) => match members.iter().find(|member| member.value == number) {
            Some(member) => format!("{}::{}", cpp_name(ty), member_name(member)),
            None => "{}".to_owned(),
        },
        (_, Number::Integer(number), _) if ty == "WGPUBool" => (number != 0).to_string(),
        (_, _, Some(symbol)) if symbol.starts_with("WGPU_") => constant_name(symbol),
        (_, _, Some(symbol)) => symbol.clone(),
        (_, Number::Integer(number), None) => number.to_string(),
        (_, Number::Float(number), None) => number.to_string(),
    }
}
