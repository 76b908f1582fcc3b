//! The description of the C API. Every name in it is a C name.

use std::collections::HashMap;

/// The lines of a doc comment.
pub type Docs = Vec<String>;

pub const CHAINED_STRUCT: &str = "WGPUChainedStruct";

/// Whose API an item belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Standard,
    Dawn,
    Native,
    Daybreak,
}

#[derive(Default)]
pub struct Api {
    /// The origin of every named item below.
    pub origins: HashMap<String, Origin>,
    pub constants: Vec<Constant>,
    /// Other names for scalars, such as `WGPUBool`.
    pub aliases: Vec<Variable>,
    pub handles: Vec<Handle>,
    pub enums: Vec<Enum>,
    pub flags: Vec<Enum>,
    pub callbacks: Vec<Signature>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
}

pub struct Constant {
    pub variable: Variable,
    pub value: Scalar,
}

pub struct Handle {
    pub name: String,
    pub docs: Docs,
}

/// An enum or a set of flags.
pub struct Enum {
    pub name: String,
    pub docs: Docs,
    pub members: Vec<Member>,
}

pub struct Member {
    /// The part after the underscore: `MapRead` for `WGPUBufferUsage_MapRead`.
    pub name: String,
    pub docs: Docs,
    pub value: u64,
}

pub struct Struct {
    pub name: String,
    pub docs: Docs,
    /// For an extension, the member of `WGPUSType` that its first field carries.
    pub s_type: Option<String>,
    pub is_union: bool,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub variable: Variable,
    pub default: Initializer,
}

pub struct Function {
    pub signature: Signature,
    /// The module of `ffi::exports` that defines it.
    pub module: String,
}

pub struct Signature {
    pub name: String,
    pub docs: Docs,
    pub params: Vec<Variable>,
    pub returns: Type,
}

/// Anything with a name and a type.
pub struct Variable {
    pub name: String,
    pub docs: Docs,
    pub ty: Type,
}

pub struct Type {
    /// `void`, a C scalar or a type of the API.
    pub name: String,
    pub pointer: Option<Pointer>,
    pub nullable: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Const,
    Mut,
    /// `const T *const *`
    ConstToConst,
}

/// What an `INIT` macro puts in a field.
pub enum Initializer {
    Null,
    Scalar(Scalar),
    /// The nested struct's own defaults.
    Nested,
    /// A nested struct of zeros.
    Zeroed,
}

pub struct Scalar {
    pub number: Number,
    /// The constant or enum member that stands for the number in C, if any.
    pub symbol: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Number {
    /// `size_t` is taken to have 64 bits. C is given the symbol, so the header suits any width.
    Integer(u64),
    Float(f64),
}

impl Api {
    pub fn find_enum(&self, name: &str) -> Option<&Enum> {
        self.enums.iter().find(|item| item.name == name)
    }

    pub fn find_flags(&self, name: &str) -> Option<&Enum> {
        self.flags.iter().find(|item| item.name == name)
    }

    pub fn find_enum_or_flags(&self, name: &str) -> Option<&Enum> {
        self.find_enum(name).or(self.find_flags(name))
    }

    pub fn find_struct(&self, name: &str) -> Option<&Struct> {
        self.structs.iter().find(|item| item.name == name)
    }

    pub fn find_callback(&self, name: &str) -> Option<&Signature> {
        self.callbacks.iter().find(|item| item.name == name)
    }

    /// The members of an enum that come from one of `origins`.
    pub fn members_from<'a>(&'a self, item: &'a Enum, origins: &'a [Origin]) -> impl Iterator<Item = &'a Member> {
        let owner = self.origins[&item.name];
        let origin = move |member: &Member| if owner == Origin::Standard { member.added_by() } else { owner };
        item.members.iter().filter(move |member| origins.contains(&origin(member)))
    }

    pub fn is_from(&self, name: &str, origins: &[Origin]) -> bool {
        self.origins.get(name).is_some_and(|origin| origins.contains(origin))
    }

    pub fn is_handle(&self, name: &str) -> bool {
        self.handles.iter().any(|item| item.name == name)
    }

    /// Whether a value of this type is an object, and not a pointer to one.
    pub fn is_object(&self, ty: &Type) -> bool {
        ty.pointer.is_none() && self.is_handle(&ty.name)
    }

    /// The name of every constant and type.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        (self.constants.iter().map(|item| &item.variable.name))
            .chain(self.aliases.iter().map(|item| &item.name))
            .chain(self.handles.iter().map(|item| &item.name))
            .chain(self.enums.iter().chain(&self.flags).map(|item| &item.name))
            .chain(self.callbacks.iter().map(|item| &item.name))
            .chain(self.structs.iter().map(|item| &item.name))
    }

    /// The C scalar behind an alias or a set of flags. Any other name stands for itself.
    pub fn underlying<'a>(&'a self, name: &'a str) -> &'a str {
        let name = if self.find_flags(name).is_some() { "WGPUFlags" } else { name };
        self.aliases.iter().find(|alias| alias.name == name).map_or(name, |alias| &alias.ty.name)
    }
}

impl Member {
    /// Who added this member to a standard enum, which the upper half of its value tells.
    pub fn added_by(&self) -> Origin {
        match self.value >> 16 {
            0x0003 => Origin::Native,
            0x0005 => Origin::Dawn,
            0x00DB => Origin::Daybreak,
            _ => Origin::Standard,
        }
    }
}

impl Enum {
    /// The full name of a member.
    pub fn symbol(&self, member: &Member) -> String {
        format!("{}_{}", self.name, member.name)
    }
}

impl Type {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), pointer: None, nullable: false }
    }
}
