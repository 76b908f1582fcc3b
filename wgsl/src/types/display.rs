//! Types as messages spell them.

use std::fmt::{self, Display, Formatter};

use naga::{ImageClass, ImageDimension, StorageAccess};

use super::{Access, Count, Scalar, Space, Texture, Type, Types};

/// WGSL spells these names as Rust does, but in lower case.
fn lower_case(f: &mut Formatter, name: impl fmt::Debug) -> fmt::Result {
    f.write_str(&format!("{name:?}").to_lowercase())
}

impl Display for Scalar {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::AbstractInt => f.write_str("abstract-int"),
            Self::AbstractFloat => f.write_str("abstract-float"),
            _ => lower_case(f, self),
        }
    }
}

impl Display for Space {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        lower_case(f, self)
    }
}

impl Display for Access {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if *self == Self::ReadWrite { f.write_str("read_write") } else { lower_case(f, self) }
    }
}

impl Display for Texture {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let dimension = match self.dimension {
            ImageDimension::D1 => "1d",
            ImageDimension::D2 => "2d",
            ImageDimension::D3 => "3d",
            ImageDimension::Cube => "cube",
        };
        let multisampled = if self.class.is_multisampled() { "multisampled_" } else { "" };
        let shape = format!("{multisampled}{dimension}{}", if self.arrayed { "_array" } else { "" });
        match self.class {
            ImageClass::Sampled { .. } => write!(f, "texture_{shape}<{}>", self.channel()),
            ImageClass::Depth { .. } => write!(f, "texture_depth_{shape}"),
            ImageClass::External => f.write_str("texture_external"),
            ImageClass::Storage { format, access } => {
                let access = match access {
                    StorageAccess::LOAD => Access::Read,
                    StorageAccess::STORE => Access::Write,
                    _ => Access::ReadWrite,
                };
                write!(f, "texture_storage_{shape}<")?;
                lower_case(f, format)?;
                write!(f, ", {access}>")
            }
        }
    }
}

impl Types {
    pub fn show(&self, ty: Type) -> impl Display {
        fmt::from_fn(move |f| self.write(f, ty))
    }

    fn write(&self, f: &mut Formatter, ty: Type) -> fmt::Result {
        match ty {
            Type::Void => f.write_str("no value"),
            Type::Scalar(scalar) => scalar.fmt(f),
            Type::Vector(width, scalar) => write!(f, "vec{width}<{scalar}>"),
            Type::Matrix(columns, rows, scalar) => write!(f, "mat{columns}x{rows}<{scalar}>"),
            Type::Atomic(scalar) => write!(f, "atomic<{scalar}>"),
            Type::Array(id) => {
                let element = self.show(self.array(id).element);
                match self.array(id).count {
                    Count::Fixed(count) => write!(f, "array<{element}, {count}>"),
                    Count::Runtime => write!(f, "array<{element}>"),
                    Count::Override(_) | Count::Computed(_) => write!(f, "array<{element}, an override>"),
                }
            }
            Type::Struct(id) => f.write_str(&self.structure(id).name),
            Type::Pair(pair, width, scalar) => {
                lower_case(f, pair)?;
                write!(f, "_result<{}>", self.show(Type::of_width(width, scalar)))
            }
            Type::Pointer(_) => self.pointer(ty).map_or(Ok(()), |pointer| {
                write!(f, "ptr<{}, {}, {}>", pointer.space, self.show(pointer.store), pointer.access)
            }),
            Type::Texture(texture) => texture.fmt(f),
            Type::Sampler { comparison } => f.write_str(if comparison { "sampler_comparison" } else { "sampler" }),
        }
    }
}
