//! Lets anything callable stand for a `WGPU...CallbackInfo`.

use super::is_generated;
use super::spelling::*;
use crate::api::*;

/// The head of a function that takes a callback.
pub const TEMPLATE: &str = "template <typename F, typename... T>";

/// A `WGPU...CallbackInfo`.
pub struct CallbackInfo<'a>(&'a Struct);

impl<'a> CallbackInfo<'a> {
    pub fn named(api: &'a Api, name: &str) -> Option<Self> {
        api.find_struct(name).filter(|item| item.name.ends_with("CallbackInfo")).map(Self)
    }

    /// Only the callback of a future has a mode.
    pub fn runs_once(&self) -> bool {
        self.0.fields.iter().any(|field| field.variable.name == "mode")
    }

    /// The C++ parameters that stand for the struct.
    pub fn params(&self) -> String {
        format!("{}F callback, T... userdata", if self.runs_once() { "CallbackMode callbackMode, " } else { "" })
    }

    /// The struct, made from those parameters.
    pub fn value(&self) -> String {
        let (make, mode) = if self.runs_once() { ("Once", "callbackMode, ") } else { ("Repeating", "") };
        format!("detail::{make}<{}>({mode}std::move(callback), userdata...)", self.0.name)
    }
}

pub fn all(api: &Api) -> impl Iterator<Item = String> {
    let has_info = |item: &&Signature| CallbackInfo::named(api, &format!("{}Info", item.name)).is_some();
    api.callbacks.iter().filter(|item| is_generated(api, &item.name)).filter(has_info).map(|item| declare(api, item))
}

/// The C++ type of a callback, and the C function that calls it.
fn declare(api: &Api, Signature { name, docs, params, returns }: &Signature) -> String {
    let c_params = Vec::from_iter(params.iter().map(|param| format!("{} {}", c_type(&param.ty), param.name)));
    let passed = params.iter().filter(|param| !param.name.starts_with("userdata"));
    let (types, arguments): (Vec<_>, Vec<_>) = passed.map(|param| argument(api, param)).unzip();
    let (c_params, types, arguments) = (c_params.join(", "), types.join(", "), arguments.join(", "));
    let (docs, alias, returns) = (comment(docs), cpp_name(name), c_type(returns));
    format!(
        "{docs}template <typename... T>
using {alias} = typename detail::CallbackType<{returns}({types}), T...>::Type;

template <>
struct detail::Thunk<{name}Info> {{
    template <typename Storage>
    static {returns} Run({c_params}) {{
        return static_cast<{returns}>(Storage::Run({{userdata1, userdata2}}, {arguments}));
    }}
}};"
    )
}

/// The type that the C++ callback takes, and its value. A pointer to a handle is a borrowed object.
fn argument(api: &Api, Variable { name, ty, .. }: &Variable) -> (String, String) {
    if api.is_handle(&ty.name) && ty.pointer.is_some() {
        return (format!("const {}&", cpp_name(&ty.name)), format!("*{}", to_cpp(api, ty, name)));
    }
    (cpp_type(ty), to_cpp(api, ty, name))
}
