//! Lays out the C headers.

mod declarations;
mod values;

use std::collections::HashSet;

use anyhow::Result;

use crate::api::{Api, Enum, Origin, Signature, Type};
use crate::names;
use crate::text::fill;
pub use declarations::Cbindgen;

/// Programs written for Dawn expect its extensions in `webgpu.h`.
const WEBGPU_H: &[Origin] = &[Origin::Standard, Origin::Dawn];

pub fn webgpu(api: &Api, cbindgen: &Cbindgen) -> Result<String> {
    let header = Header { api, cbindgen, origins: WEBGPU_H }.fill(include_str!("webgpu.h"))?;
    let version = [
        ("@major@", env!("CARGO_PKG_VERSION_MAJOR")),
        ("@minor@", env!("CARGO_PKG_VERSION_MINOR")),
        ("@patch@", env!("CARGO_PKG_VERSION_PATCH")),
        ("@version@", env!("CARGO_PKG_VERSION")),
    ];
    Ok(fill(&header, &version))
}

pub fn wgpu(api: &Api, cbindgen: &Cbindgen) -> Result<String> {
    Header { api, cbindgen, origins: &[Origin::Native] }.fill(include_str!("wgpu.h"))
}

pub fn daybreak(api: &Api, cbindgen: &Cbindgen) -> Result<String> {
    Header { api, cbindgen, origins: &[Origin::Daybreak] }.fill(include_str!("daybreak.h"))
}

pub fn dawn_proc_table(api: &Api) -> String {
    let functions = api.functions.iter().map(|item| &item.signature.name).filter(|name| api.is_from(name, WEBGPU_H));
    let lines = |name: &String| {
        let (first, rest) = name.trim_start_matches("wgpu").split_at(1);
        (format!("    {} {}{rest};\n", names::proc_type(name), first.to_lowercase()), format!("    {name}, \\\n"))
    };
    let (fields, values): (String, String) = functions.map(lines).unzip();
    fill(include_str!("dawn_proc_table.h"), &[("@fields@", fields), ("@values@", values)])
}

/// The part of the API that one file declares.
struct Header<'a> {
    api: &'a Api,
    cbindgen: &'a Cbindgen,
    origins: &'a [Origin],
}

impl Header<'_> {
    fn fill(&self, template: &str) -> Result<String> {
        let Self { api, cbindgen, .. } = self;
        let constants =
            self.each(&api.constants, |item| &item.variable.name, |item| Ok(values::constant(api, item)))?;
        let sections = [
            ("Constants", constants),
            ("Scalars", self.each(&api.aliases, |item| &item.name, |item| cbindgen.alias(item))?),
            ("Objects", self.each(&api.handles, |item| &item.name, |item| cbindgen.handle(item))?),
            ("Values that extend the standard enums", self.added_members()?),
            ("Enums", self.each(&api.enums, |item| &item.name, |item| self.enumeration(item))?),
            ("Flags", self.each(&api.flags, |item| &item.name, |item| Ok(values::flags(item)))?),
            ("Structs and callbacks", Compounds::declare_all(self)?),
            ("Functions", self.functions()?),
        ];
        let filled = sections.iter().filter(|(_, text)| !text.is_empty());
        let text = Vec::from_iter(filled.map(|(title, text)| format!("// ---- {title} ----\n\n{text}"))).join("\n\n");
        Ok(fill(template, &[("@declarations@", text)]))
    }

    fn has(&self, name: &str) -> bool {
        self.api.is_from(name, self.origins)
    }

    /// Declares those of the items that belong to this file.
    fn each<T>(&self, items: &[T], name: fn(&T) -> &String, declare: impl Fn(&T) -> Result<String>) -> Result<String> {
        let ours = items.iter().filter(|item| self.has(name(item)));
        Ok(ours.map(declare).collect::<Result<Vec<_>>>()?.join("\n\n"))
    }

    fn enumeration(&self, item: &Enum) -> Result<String> {
        let members = Vec::from_iter(self.api.members_from(item, self.origins));
        self.cbindgen.enumeration(&item.name, &item.docs, &item.name, &members)
    }

    /// C cannot add a member to an enum of another header. wgpu-native declares a second enum; we use macros.
    fn added_members(&self) -> Result<String> {
        let mut declarations = Vec::new();
        for item in self.api.enums.iter().filter(|item| !self.has(&item.name)) {
            let members = Vec::from_iter(self.api.members_from(item, self.origins));
            if self.origins != [Origin::Native] {
                declarations.extend(members.iter().map(|member| values::added_member(item, member)));
            } else if !members.is_empty() {
                let (name, prefix) = names::native_enum(&item.name);
                let docs = vec![format!(" To be cast to `{}`.", item.name)];
                declarations.push(self.cbindgen.enumeration(&name, &docs, &prefix, &members)?);
            }
        }
        Ok(declarations.join("\n\n"))
    }

    fn functions(&self) -> Result<String> {
        let each = |declare: fn(&Cbindgen, &Signature) -> Result<String>| {
            self.each(&self.api.functions, |item| &item.signature.name, |item| declare(self.cbindgen, &item.signature))
        };
        let (procs, functions) = (each(Cbindgen::proc_type)?.replace("\n\n", "\n"), each(Cbindgen::function)?);
        if functions.is_empty() {
            return Ok(functions);
        }
        Ok(fill(include_str!("functions.h"), &[("@procs@", procs), ("@functions@", functions)]))
    }
}

/// Structs and callbacks. They refer to each other, and C needs each declared before its first use.
struct Compounds<'a> {
    api: &'a Api,
    cbindgen: &'a Cbindgen,
    /// Declared already, here or in another header.
    seen: HashSet<&'a str>,
    declarations: Vec<String>,
}

impl<'a> Compounds<'a> {
    fn declare_all(header: &Header<'a>) -> Result<String> {
        let Header { api, cbindgen, .. } = *header;
        let structs = api.structs.iter().map(|item| item.name.as_str());
        let mut names = structs.chain(api.callbacks.iter().map(|item| item.name.as_str()));
        let seen = names.clone().filter(|name| !header.has(name)).collect();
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
