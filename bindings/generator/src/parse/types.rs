//! Reads the Rust types that stand for C types.

use anyhow::{Result, bail, ensure};
use syn::{GenericArgument, PathArguments, ReturnType};

use crate::api::{Api, Pointer, Type};
use crate::names;

pub fn read(ty: &syn::Type) -> Result<Type> {
    Ok(unwrap(ty)?.0)
}

/// Reads the type of a value that C supplies.
pub fn read_input(api: &Api, ty: &syn::Type) -> Result<Type> {
    let (ty, is_raw) = unwrap(ty)?;
    ensure!(is_raw || api.find_enum(&ty.name).is_none(), "C can pass any integer as a {}: take it as `Raw`", ty.name);
    Ok(ty)
}

pub fn read_return(output: &ReturnType) -> Result<Type> {
    match output {
        ReturnType::Default => Ok(Type::named("void")),
        ReturnType::Type(_, ty) => read(ty),
    }
}

/// The `T` of `wrapper<T>`.
pub fn argument_of<'a>(wrapper: &str, ty: &'a syn::Type) -> Option<&'a syn::Type> {
    let segment = last_segment(ty).filter(|segment| segment.ident == wrapper)?;
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else { return None };
    let GenericArgument::Type(argument) = arguments.args.first()? else { return None };
    Some(argument)
}

/// Peels `Nullable<*const Raw<T>>`, in which each layer is optional, and tells whether `Raw` was there.
fn unwrap(ty: &syn::Type) -> Result<(Type, bool)> {
    let nullable = argument_of("Nullable", ty);
    let (pointer, ty) = match nullable.unwrap_or(ty) {
        syn::Type::Ptr(ty) if ty.mutability.is_some() => (Some(Pointer::Mut), &*ty.elem),
        syn::Type::Ptr(ty) => match &*ty.elem {
            syn::Type::Ptr(inner) if inner.mutability.is_none() => (Some(Pointer::ConstToConst), &*inner.elem),
            pointee => (Some(Pointer::Const), pointee),
        },
        ty => (None, ty),
    };
    let raw = argument_of("Raw", ty);
    let Some(segment) = last_segment(raw.unwrap_or(ty)).filter(|segment| segment.arguments.is_none()) else {
        bail!("a type must be a plain name, wrapped in no more than `Nullable<*const Raw<_>>`");
    };
    let name = names::type_name(&segment.ident.to_string());
    Ok((Type { name, pointer, nullable: nullable.is_some() }, raw.is_some()))
}

fn last_segment(ty: &syn::Type) -> Option<&syn::PathSegment> {
    let syn::Type::Path(ty) = ty else { return None };
    ty.path.segments.last()
}
