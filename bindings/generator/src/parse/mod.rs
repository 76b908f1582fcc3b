//! Builds the description of the API from the Rust source.

mod macros;
mod types;
mod values;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use syn::{Attribute, Expr, Item, Lit, Meta, ext::IdentExt};

use crate::api::*;
use crate::names;
use macros::{Bit, Block, FieldItem, Many};

const SOURCES: [(&str, Origin); 4] = [
    ("src/abi/standard", Origin::Standard),
    ("src/abi/dawn", Origin::Dawn),
    ("src/abi/native", Origin::Native),
    ("src/abi/daybreak.rs", Origin::Daybreak),
];

/// Reads the API from the repository at `root`.
pub fn api(root: &Path) -> Result<Api> {
    let mut parser = Parser::default();
    for (path, origin) in SOURCES {
        each_item(&root.join(path), |_, item| parser.declaration(item))?;
        for name in Vec::from_iter(parser.api.names().cloned()) {
            parser.api.origins.entry(name).or_insert(origin);
        }
    }

    // Defaults and signatures refer to types in any file, so they are read once all types are known.
    let Parser { mut api, unread_fields } = parser;
    for (index, fields) in unread_fields.iter().enumerate() {
        for item in fields {
            let field = field(&api, item).with_context(|| format!("in {}.{}", api.structs[index].name, item.name))?;
            api.structs[index].fields.push(field);
        }
    }
    each_item(&root.join("src/ffi/exports"), |module, item| {
        if let Item::Fn(item) = item
            && item.sig.abi.is_some()
            && matches!(item.vis, syn::Visibility::Public(_))
        {
            let signature = function(&api, &item).with_context(|| format!("in {}", item.sig.ident))?;
            api.origins.insert(signature.name.clone(), function_origin(module, &signature.name));
            api.functions.push(Function { signature, module: module.to_owned() });
        }
        Ok(())
    })?;
    api.functions.sort_by(|a, b| a.signature.name.cmp(&b.signature.name));
    Ok(api)
}

fn function_origin(module: &str, name: &str) -> Origin {
    match module {
        _ if name.starts_with("wgpuDaybreak") => Origin::Daybreak,
        _ if module.starts_with("dawn") => Origin::Dawn,
        _ if module.starts_with("native") => Origin::Native,
        _ => Origin::Standard,
    }
}

/// Visits the top-level items of a Rust file, or of each in a folder, with the name of their module.
fn each_item(source: &Path, mut visit: impl FnMut(&str, Item) -> Result<()>) -> Result<()> {
    let mut paths = vec![source.to_owned()];
    if source.is_dir() {
        paths = fs::read_dir(source)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
    }
    paths.sort();
    for path in &paths {
        let Some(module) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".rs")) else { continue };
        let mut read = || -> Result<()> {
            syn::parse_file(&fs::read_to_string(path)?)?.items.into_iter().try_for_each(|item| visit(module, item))
        };
        read().with_context(|| format!("in {}", path.display()))?;
    }
    Ok(())
}

#[derive(Default)]
struct Parser {
    api: Api,
    /// Those of each of `api.structs`.
    unread_fields: Vec<Vec<FieldItem>>,
}

impl Parser {
    fn declaration(&mut self, item: Item) -> Result<()> {
        match item {
            Item::Const(item) => {
                let name = names::constant(&item.ident.to_string());
                let variable = Variable { name, docs: docs(&item.attrs), ty: types::read(&item.ty)? };
                let value = values::scalar(&self.api, &item.expr).with_context(|| format!("in {}", item.ident))?;
                self.api.constants.push(Constant { variable, value });
            }
            Item::Type(item) => {
                let (name, docs) = (type_name(&item.ident), docs(&item.attrs));
                match types::argument_of("Option", &item.ty) {
                    Some(syn::Type::BareFn(function)) => self.api.callbacks.push(callback(name, docs, function)?),
                    _ => self.api.aliases.push(Variable { name, docs, ty: types::read(&item.ty)? }),
                }
            }
            Item::Macro(item) => self.macro_call(&item.mac)?,
            _ => {}
        }
        Ok(())
    }

    fn macro_call(&mut self, call: &syn::Macro) -> Result<()> {
        match call.path.require_ident()?.to_string().as_str() {
            "handles" => {
                for item in call.parse_body::<Many<syn::ItemType>>()?.0 {
                    self.api.handles.push(Handle { name: type_name(&item.ident), docs: docs(&item.attrs) });
                }
            }
            "enums" => {
                for item in call.parse_body::<Many<syn::ItemEnum>>()?.0 {
                    self.api.enums.push(enumeration(&item).with_context(|| format!("in {}", item.ident))?);
                }
            }
            "flags" => {
                for item in call.parse_body::<Many<Block<Bit>>>()?.0 {
                    self.api.flags.push(flags(&item).with_context(|| format!("in {}", item.name))?);
                }
            }
            kind @ ("structs" | "extensions" | "unions") => {
                for item in call.parse_body::<Many<Block<FieldItem>>>()?.0 {
                    self.structure(item, kind);
                }
            }
            other => bail!("`{other}!` is not a macro that the generator can read"),
        }
        Ok(())
    }

    fn structure(&mut self, item: Block<FieldItem>, kind: &str) {
        let (is_extension, is_union) = (kind == "extensions", kind == "unions");
        let s_type = is_extension.then(|| item.name.to_string());
        let chain = is_extension.then(|| Field {
            variable: Variable { name: "chain".to_owned(), docs: Docs::new(), ty: Type::named(CHAINED_STRUCT) },
            default: Initializer::Nested,
        });
        let fields = Vec::from_iter(chain);
        self.api.structs.push(Struct {
            name: type_name(&item.name),
            docs: docs(&item.attrs),
            s_type,
            is_union,
            fields,
        });
        self.unread_fields.push(item.members);
    }
}

fn enumeration(item: &syn::ItemEnum) -> Result<Enum> {
    let members = item.variants.iter().map(|variant| {
        let (_, value) = variant.discriminant.as_ref().with_context(|| format!("{} has no value", variant.ident))?;
        let name = names::enum_member(&variant.ident.to_string());
        Ok(Member { name, docs: docs(&variant.attrs), value: values::integer(value)? })
    });
    Ok(Enum { name: type_name(&item.ident), docs: docs(&item.attrs), members: members.collect::<Result<_>>()? })
}

fn flags(item: &Block<Bit>) -> Result<Enum> {
    let mut members = Vec::new();
    for bit in &item.members {
        let name = names::flag_member(&bit.name.to_string());
        members.push(Member { name, docs: docs(&bit.attrs), value: values::integer(&bit.value)? });
    }
    // Rust spells this one `empty()`.
    if members.iter().all(|member| member.value != 0) {
        members.insert(0, Member { name: "None".to_owned(), docs: Docs::new(), value: 0 });
    }
    Ok(Enum { name: type_name(&item.name), docs: docs(&item.attrs), members })
}

fn field(api: &Api, item: &FieldItem) -> Result<Field> {
    let variable = variable(&item.name, &item.attrs, types::read_input(api, &item.ty)?);
    let default = match &item.default {
        Some(expression) => values::initializer(api, expression)?,
        None => values::default_of(api, &variable.ty),
    };
    Ok(Field { variable, default })
}

fn callback(name: String, docs: Docs, function: &syn::TypeBareFn) -> Result<Signature> {
    let params = function.inputs.iter().map(|input| {
        let (ident, _) = input.name.as_ref().with_context(|| format!("a parameter of {name} has no name"))?;
        Ok(variable(ident, &input.attrs, types::read(&input.ty)?))
    });
    Ok(Signature { params: params.collect::<Result<_>>()?, returns: types::read_return(&function.output)?, name, docs })
}

fn function(api: &Api, item: &syn::ItemFn) -> Result<Signature> {
    let params = item.sig.inputs.iter().map(|input| {
        if let syn::FnArg::Typed(input) = input
            && let syn::Pat::Ident(pattern) = &*input.pat
        {
            return Ok(variable(&pattern.ident, &input.attrs, types::read_input(api, &input.ty)?));
        }
        bail!("every parameter needs a name, for the header");
    });
    Ok(Signature {
        name: item.sig.ident.to_string(),
        docs: docs(&item.attrs),
        params: params.collect::<Result<_>>()?,
        returns: types::read_return(&item.sig.output)?,
    })
}

fn variable(ident: &syn::Ident, attrs: &[Attribute], ty: Type) -> Variable {
    Variable { name: names::variable(&ident.unraw().to_string()), docs: docs(attrs), ty }
}

fn type_name(ident: &syn::Ident) -> String {
    names::type_name(&ident.to_string())
}

fn docs(attrs: &[Attribute]) -> Docs {
    let line = |attr: &Attribute| match &attr.meta {
        Meta::NameValue(meta) if meta.path.is_ident("doc") => match &meta.value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
            _ => None,
        },
        _ => None,
    };
    attrs.iter().filter_map(line).collect()
}
