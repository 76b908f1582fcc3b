//! The classes of objects, their methods, and the free functions.

use super::callbacks::{CallbackInfo, TEMPLATE};
use super::is_generated;
use super::spelling::*;
use super::structs::free_function;
use crate::api::*;
use crate::text::indent;

/// Methods, their parameters, and the default of those. Any parameter that may be null defaults to `nullptr`.
const DEFAULTS: &[(&[&str], &[&str], &str)] = &[
    (&["GetMappedRange", "GetConstMappedRange"], &["size"], "kWholeMapSize"),
    (&["ClearBuffer", "SetIndexBuffer", "SetVertexBuffer"], &["size"], "kWholeSize"),
    (&["GetMappedRange", "GetConstMappedRange", "ClearBuffer", "SetIndexBuffer", "SetVertexBuffer"], &["offset"], "0"),
    (&["SetBindGroup"], &["dynamicOffsetCount"], "0"),
    (&["SetBindGroup"], &["dynamicOffsets"], "nullptr"),
    (&["DispatchWorkgroups"], &["workgroupCountY", "workgroupCountZ"], "1"),
    (&["Draw", "DrawIndexed"], &["instanceCount"], "1"),
    (&["Draw", "DrawIndexed"], &["firstVertex", "firstIndex", "baseVertex", "firstInstance"], "0"),
];

pub fn class(api: &Api, Handle { name: c, docs }: &Handle) -> String {
    let name = cpp_name(c);
    let methods = wrapped(api).filter(|function| function.owner == Some(name));
    let mut methods: String = methods.map(|method| method.declaration()).collect();
    if name == "Instance" {
        methods += "/// Waits for one future.\ninline WaitStatus WaitAny(Future future, uint64_t timeoutNS) const;\n";
    }
    format!(
        "{}class {name} : public ObjectBase<{name}, {c}> {{
  public:
    using ObjectBase::ObjectBase;

{}
  private:
    friend ObjectBase;
    static void WGPUAddRef({c} handle) {{ wgpu{name}AddRef(handle); }}
    static void WGPURelease({c} handle) {{ wgpu{name}Release(handle); }}
}};",
        comment(docs),
        indent(&methods)
    )
}

pub fn definitions(api: &Api) -> impl Iterator<Item = String> {
    wrapped(api).map(|function| function.definition())
}

/// Every function but those that constructors and destructors call.
fn wrapped(api: &Api) -> impl Iterator<Item = Wrapped<'_>> {
    let is_automatic = |name: &str| ["AddRef", "Release", "FreeMembers"].iter().any(|end| name.ends_with(end));
    let signatures = api.functions.iter().map(|function| &function.signature);
    let signatures = signatures.filter(move |c| is_generated(api, &c.name) && !is_automatic(&c.name));
    signatures.map(|c| Wrapped::new(api, c))
}

/// A C function, as a method or a free function of C++.
struct Wrapped<'a> {
    api: &'a Api,
    c: &'a Signature,
    /// The class of which it is a method.
    owner: Option<&'a str>,
    name: String,
    /// Those that the caller gives.
    params: &'a [Variable],
}

impl<'a> Wrapped<'a> {
    fn new(api: &'a Api, c: &'a Signature) -> Self {
        let name = c.name.trim_start_matches("wgpu");
        let first = c.params.first().map(|param| &param.ty).filter(|ty| api.is_handle(&ty.name));
        let owner = first.map(|ty| cpp_name(&ty.name)).filter(|owner| name.contains(owner));
        let name = name.replacen(owner.unwrap_or_default(), "", 1);
        Self { api, c, owner, name, params: &c.params[usize::from(owner.is_some())..] }
    }

    fn declaration(&self) -> String {
        format!("{}{} {}({}) const;\n", comment(&self.c.docs), self.head(), self.name, self.param_list(true))
    }

    fn definition(&self) -> String {
        let Self { api, c, name, .. } = self;
        let signature = match self.owner {
            Some(owner) => format!("{} {owner}::{name}({}) const", self.head(), self.param_list(false)),
            None => format!("{}{} {name}({})", comment(&c.docs), self.head(), self.param_list(true)),
        };
        let argument = |param: &Variable| match CallbackInfo::named(api, &param.ty.name) {
            Some(info) => info.value(),
            None => to_c(api, &param.ty, &param.name),
        };
        let arguments = self.owner.map(|_| "Get()".to_owned()).into_iter().chain(self.params.iter().map(argument));
        let call = format!("{}({})", c.name, Vec::from_iter(arguments).join(", "));
        let clearing: String = self.params.iter().map(|param| self.clearing(param)).collect();
        let body = format!("{clearing}return {};\n", to_cpp(api, &c.returns, &call));
        format!("{signature} {{\n{}}}", indent(&body))
    }

    /// What comes before the name.
    fn head(&self) -> String {
        let returns = cpp_type(&self.c.returns);
        let returns = if returns == "Status" { "ConvertibleStatus" } else { &returns };
        let takes_callback = self.params.iter().any(|param| CallbackInfo::named(self.api, &param.ty.name).is_some());
        if takes_callback { format!("{TEMPLATE}\n{returns}") } else { format!("inline {returns}") }
    }

    /// Goes from last to first, since C++ allows a default only where all that follow have one.
    fn param_list(&self, mut with_defaults: bool) -> String {
        let mut list = Vec::new();
        for param @ Variable { name, ty, .. } in self.params.iter().rev() {
            let default = self.default_of(param).filter(|_| with_defaults);
            with_defaults = default.is_some();
            let declaration = match CallbackInfo::named(self.api, &ty.name) {
                Some(info) => info.params(),
                None if self.api.is_object(ty) => format!("const {}& {name}", cpp_type(ty)),
                None => format!("{} {name}", cpp_type(ty)),
            };
            list.insert(0, declaration + &default.map(|value| format!(" = {value}")).unwrap_or_default());
        }
        list.join(", ")
    }

    fn default_of(&self, param: &Variable) -> Option<&'static str> {
        let listed = DEFAULTS
            .iter()
            .find(|(methods, params, _)| methods.contains(&&*self.name) && params.contains(&&*param.name));
        listed.map(|(.., value)| *value).or(param.ty.nullable.then_some("nullptr"))
    }

    /// C overwrites an output, so what an earlier call left there must be given up first.
    fn clearing(&self, Variable { name, ty, .. }: &Variable) -> String {
        let Some(output) = self.api.find_struct(&ty.name).filter(|_| ty.pointer == Some(Pointer::Mut)) else {
            return String::new();
        };
        if free_function(self.api, output).is_some() {
            return format!("if ({name}) {name}->FreeMembers();\n");
        }
        let objects = output.fields.iter().map(|field| &field.variable).filter(|field| self.api.is_object(&field.ty));
        objects.map(|field| format!("if ({name}) {name}->{} = nullptr;\n", field.name)).collect()
    }
}
