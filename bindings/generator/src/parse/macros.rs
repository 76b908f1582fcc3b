//! The grammar of the macros in `src/abi/macros.rs`, where it goes beyond that of Rust.

use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, Ident, Result, Token, Type, braced};

/// Any number of `T`, one after another.
pub struct Many<T>(pub Vec<T>);

/// `pub struct Name { members }`, or the same with `union`.
pub struct Block<T> {
    pub attrs: Vec<Attribute>,
    pub name: Ident,
    pub members: Vec<T>,
}

/// `const NAME = value;`
pub struct Bit {
    pub attrs: Vec<Attribute>,
    pub name: Ident,
    pub value: Expr,
}

/// `pub name: Type,` or `pub name: Type = default,`
pub struct FieldItem {
    pub attrs: Vec<Attribute>,
    pub name: Ident,
    pub ty: Type,
    pub default: Option<Expr>,
}

impl<T: Parse> Parse for Many<T> {
    fn parse(input: ParseStream) -> Result<Self> {
        let mut items = Vec::new();
        while !input.is_empty() {
            items.push(input.parse()?);
        }
        Ok(Self(items))
    }
}

impl<T: Parse> Parse for Block<T> {
    fn parse(input: ParseStream) -> Result<Self> {
        let attrs = input.call(Attribute::parse_outer)?;
        input.parse::<Token![pub]>()?;
        if input.parse::<Option<Token![union]>>()?.is_none() {
            input.parse::<Token![struct]>()?;
        }
        let name = input.parse()?;
        let body;
        braced!(body in input);
        Ok(Self { attrs, name, members: body.parse::<Many<T>>()?.0 })
    }
}

impl Parse for Bit {
    fn parse(input: ParseStream) -> Result<Self> {
        let attrs = input.call(Attribute::parse_outer)?;
        input.parse::<Token![const]>()?;
        let name = input.parse()?;
        input.parse::<Token![=]>()?;
        let value = input.parse()?;
        input.parse::<Token![;]>()?;
        Ok(Self { attrs, name, value })
    }
}

impl Parse for FieldItem {
    fn parse(input: ParseStream) -> Result<Self> {
        let attrs = input.call(Attribute::parse_outer)?;
        input.parse::<Token![pub]>()?;
        let name = input.parse()?;
        input.parse::<Token![:]>()?;
        let ty = input.parse()?;
        let default = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
        input.parse::<Token![,]>()?;
        Ok(Self { attrs, name, ty, default })
    }
}
