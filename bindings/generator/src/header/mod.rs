//! Lays out `webgpu.h` and `daybreak.h`.

mod declarations;
mod values;

use std::collections::HashSet;

use anyhow::Result;

use crate::api::{Api, Docs, Type};
use crate::names::is_own;
pub use declarations::Cbindgen;

pub fn standard(api: &Api, c: &Cbindgen) -> Result<String> {
    let sections = [
        ("@constants@", section(&api.constants, |item| Ok(values::constant(api, item)))?),
        ("@aliases@", section(&api.aliases, |item| c.alias(item))?),
        ("@handles@", section(&api.handles, |item| c.handle(item))?),
        ("@enums@", section(&api.enums, |item| c.enumeration(item))?),
        ("@flags@", section(&api.flags, |item| Ok(values::flags(item)))?),
        ("@structs@", Compounds::declare_all(api, c, |name| !is_own(name))?),
        ("@procs@", section(&api.functions, |item| c.proc_type(&item.signature))?.replace("\n\n", "\n")),
        ("@functions@", section(&api.functions, |item| c.function(&item.signature))?),
    ];
    Ok(fill(include_str!("webgpu.h"), &sections))
}

pub fn own(api: &Api, c: &Cbindgen) -> Result<String> {
    let members = api.enums.iter().flat_map(|item| {
        item.members.iter().filter(|member| is_own(&member.name)).map(|member| values::added_member(item, member))
    });
    let sections =
        [("@members@", members.collect::<Vec<_>>().join("\n")), ("@structs@", Compounds::declare_all(api, c, is_own)?)];
    Ok(fill(include_str!("daybreak.h"), &sections))
}

/// The template, with each `@section@` filled in.
fn fill(template: &str, sections: &[(&str, String)]) -> String {
    sections.iter().fold(template.replace("\r\n", "\n"), |header, (marker, text)| header.replace(marker, text))
}

fn section<T>(items: &[T], declare: impl Fn(&T) -> Result<String>) -> Result<String> {
    Ok(items.iter().map(declare).collect::<Result<Vec<_>>>()?.join("\n\n"))
}

/// A doc comment, which C and Rust write alike.
fn comment(docs: &Docs) -> String {
    docs.iter().map(|line| format!("///{line}\n")).collect()
}

/// Structs and callbacks. They refer to each other, and C needs each declared before its first use.
struct Compounds<'a> {
    api: &'a Api,
    cbindgen: &'a Cbindgen,
    seen: HashSet<&'a str>,
    declarations: Vec<String>,
}

impl<'a> Compounds<'a> {
    fn declare_all(api: &'a Api, cbindgen: &'a Cbindgen, belongs: fn(&str) -> bool) -> Result<String> {
        let structs = api.structs.iter().map(|item| item.name.as_str());
        let mut names = structs.chain(api.callbacks.iter().map(|item| item.name.as_str()));
        let seen = names.clone().filter(|name| !belongs(name)).collect();
        let mut this = Self { api, cbindgen, seen, declarations: Vec::new() };
        names.try_for_each(|name| this.declare(name))?;
        Ok(this.declarations.join("\n\n"))
    }

    fn declare(&mut self, name: &'a str) -> Result<()> {
        if !self.seen.insert(name) {
            return Ok(());
        }
        if let Some(item) = self.api.find_struct(name) {
            self.declare_each(item.fields.iter().map(|field| &field.variable.ty))?;
            self.declarations.push(self.cbindgen.structure(item)?);
            self.declarations.extend(values::init_macro(self.api, item));
        } else if let Some(item) = self.api.find_callback(name) {
            self.declare_each(item.params.iter().map(|param| &param.ty).chain([&item.returns]))?;
            self.declarations.push(self.cbindgen.callback(item)?);
        }
        Ok(())
    }

    fn declare_each(&mut self, mut types: impl Iterator<Item = &'a Type>) -> Result<()> {
        types.try_for_each(|ty| self.declare(&ty.name))
    }
}
