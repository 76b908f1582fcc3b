//! The declarations that cbindgen writes.
//!
//! cbindgen neither sees through the macros of `src/abi` nor knows the C names, so it is given each item restated as
//! plain Rust. It takes them one at a time, because the header puts its own text around and between them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use crate::api::*;
use crate::names;
use crate::text::comment;

/// cbindgen cannot mark a handle as nullable, so the mark passes through it as part of the type's name.
const NULLABLE_PREFIX: &str = "WGPU_NULLABLE_";

pub struct Cbindgen {
    config: cbindgen::Config,
    scratch: TempDir,
}

impl Cbindgen {
    pub fn new(config: &Path) -> Result<Self> {
        let config = cbindgen::Config::from_file(config).map_err(|message| anyhow!(message))?;
        Ok(Self { config, scratch: TempDir::new()? })
    }

    pub fn alias(&self, Variable { name, docs, ty }: &Variable) -> Result<String> {
        self.declare(name, docs, &format!("pub type {name} = {};", rust_type(ty)))
    }

    pub fn handle(&self, Handle { name, docs }: &Handle) -> Result<String> {
        let c = self.declare(name, docs, &format!("pub type {name} = *mut {name}Impl;"))?;
        with_attribute(&c.replace("typedef WGPU", "typedef struct WGPU"), "WGPU_OBJECT_ATTRIBUTE")
    }

    /// A true C enum, which `Force32` keeps at 32 bits wherever compilers shrink enums.
    pub fn enumeration(&self, name: &str, docs: &Docs, prefix: &str, members: &[&Member]) -> Result<String> {
        let line =
            |member: &&Member| format!("{}{prefix}_{} = {},\n", comment(&member.docs), member.name, member.value);
        let members: String = members.iter().map(line).collect();
        let rust = format!("#[repr(C)] pub enum {name} {{ {members} {name}_Force32 = {} }}", i32::MAX);
        with_attribute(&self.declare(name, docs, &rust)?, "WGPU_ENUM_ATTRIBUTE")
    }

    pub fn structure(&self, Struct { name, docs, fields, is_union, .. }: &Struct) -> Result<String> {
        let fields = rust_variables(fields.iter().map(|field| &field.variable));
        let keyword = if *is_union { "union" } else { "struct" };
        let rust = format!("#[repr(C)] pub {keyword} {name} {{ {fields} }}");
        with_attribute(&self.declare(name, docs, &rust)?, "WGPU_STRUCTURE_ATTRIBUTE")
    }

    pub fn callback(&self, item: &Signature) -> Result<String> {
        self.function_pointer(&item.name, &item.docs, item)
    }

    pub fn proc_type(&self, item: &Signature) -> Result<String> {
        self.function_pointer(&names::proc_type(&item.name), &Docs::new(), item)
    }

    pub fn function(&self, item: &Signature) -> Result<String> {
        let rust = format!("#[unsafe(no_mangle)] pub extern \"C\" fn {}{} {{}}", item.name, rust_signature(item));
        self.declare(&item.name, &item.docs, &rust)
    }

    fn function_pointer(&self, name: &str, docs: &Docs, item: &Signature) -> Result<String> {
        let rust = format!("pub type {name} = extern \"C\" fn{};", rust_signature(item));
        with_attribute(&self.declare(name, docs, &rust)?, "WGPU_FUNCTION_ATTRIBUTE")
    }

    fn declare(&self, name: &str, docs: &Docs, rust: &str) -> Result<String> {
        let source = self.scratch.path().join("item.rs");
        fs::write(&source, comment(docs) + rust)?;
        let builder = cbindgen::Builder::new().with_config(self.config.clone()).with_src(source).include_item(name);
        let mut c = Vec::new();
        builder.generate().with_context(|| format!("cbindgen cannot declare {name}"))?.write(&mut c);
        Ok(String::from_utf8(c)?.trim().replace(NULLABLE_PREFIX, "WGPU_NULLABLE "))
    }
}

fn with_attribute(declaration: &str, attribute: &str) -> Result<String> {
    let open = declaration.strip_suffix(';').with_context(|| format!("not a declaration: `{declaration}`"))?;
    Ok(format!("{open} {attribute};"))
}

fn rust_signature(item: &Signature) -> String {
    format!("({}) -> {}", rust_variables(&item.params), rust_type(&item.returns))
}

fn rust_variables<'a>(variables: impl IntoIterator<Item = &'a Variable>) -> String {
    let line = |item: &Variable| format!("{}r#{}: {},\n", comment(&item.docs), item.name, rust_type(&item.ty));
    variables.into_iter().map(line).collect()
}

/// cbindgen copies the names that it does not know, so C names serve, except for the one that Rust also has.
fn rust_type(ty: &Type) -> String {
    let pointer = match ty.pointer {
        None => "",
        Some(Pointer::Const) => "*const ",
        Some(Pointer::Mut) => "*mut ",
        Some(Pointer::ConstToConst) => "*const *const ",
    };
    match ty.name.as_str() {
        name if ty.nullable => format!("{pointer}{NULLABLE_PREFIX}{name}"),
        "char" => format!("{pointer}c_char"),
        name => format!("{pointer}{name}"),
    }
}
