//! The names that every module starts with.

use naga::{ImageClass, ImageDimension};

use super::term::Meaning;
use crate::builtin::Operation;
use crate::types::{Access, Scalar, Space, Texture, Type, texel_format};
use crate::{Extensions, builtin};

/// A name that takes template arguments.
#[derive(Clone, Copy)]
pub enum Generator {
    Vector(u8),
    Matrix(u8, u8),
    Array,
    Atomic,
    Pointer,
    Sampled { dimension: ImageDimension, arrayed: bool, multi: bool },
    Storage { dimension: ImageDimension, arrayed: bool },
    Bitcast,
}

pub fn find(name: &str) -> Option<Meaning> {
    Some(match name {
        "bool" => Meaning::Type(Type::BOOL),
        "i32" => Meaning::Type(Type::I32),
        "u32" => Meaning::Type(Type::U32),
        "f32" => Meaning::Type(Type::F32),
        "f16" => Meaning::Type(Type::Scalar(Scalar::F16)),
        "sampler" => Meaning::Type(Type::Sampler { comparison: false }),
        "sampler_comparison" => Meaning::Type(Type::Sampler { comparison: true }),
        "array" => Meaning::Generator(Generator::Array),
        "atomic" => Meaning::Generator(Generator::Atomic),
        "ptr" => Meaning::Generator(Generator::Pointer),
        "bitcast" => Meaning::Generator(Generator::Bitcast),
        "function" => Meaning::Space(Space::Function),
        "private" => Meaning::Space(Space::Private),
        "workgroup" => Meaning::Space(Space::Workgroup),
        "uniform" => Meaning::Space(Space::Uniform),
        "storage" => Meaning::Space(Space::Storage),
        "immediate" => Meaning::Space(Space::Immediate),
        "read" => Meaning::Access(Access::Read),
        "write" => Meaning::Access(Access::Write),
        "read_write" => Meaning::Access(Access::ReadWrite),
        _ => numeric(name)
            .or_else(|| texture(name.strip_prefix("texture_")?))
            .or_else(|| builtin::function(name).map(Meaning::Builtin))
            .or_else(|| texel_format(name).map(Meaning::Format))?,
    })
}

/// The extension without which a name is not available.
pub fn extension(meaning: &Meaning) -> Option<Extensions> {
    match meaning {
        Meaning::Type(Type::Scalar(Scalar::F16) | Type::Vector(_, Scalar::F16) | Type::Matrix(.., Scalar::F16)) => {
            Some(Extensions::F16)
        }
        Meaning::Builtin(builtin) if matches!(builtin.operation, Operation::Subgroup(_)) => Some(Extensions::SUBGROUPS),
        _ => None,
    }
}

/// `vec3`, `mat4x4` and their kin, with or without a letter for the scalar type.
fn numeric(name: &str) -> Option<Meaning> {
    let (generator, suffix) = match *name.as_bytes() {
        [b'v', b'e', b'c', n @ b'2'..=b'4', ref suffix @ ..] => (Generator::Vector(n - b'0'), suffix),
        [b'm', b'a', b't', c @ b'2'..=b'4', b'x', r @ b'2'..=b'4', ref suffix @ ..] => {
            (Generator::Matrix(c - b'0', r - b'0'), suffix)
        }
        _ => return None,
    };
    let scalar = match suffix {
        b"" => return Some(Meaning::Generator(generator)),
        b"i" => Scalar::I32,
        b"u" => Scalar::U32,
        b"f" => Scalar::F32,
        b"h" => Scalar::F16,
        _ => return None,
    };
    generator.of(scalar).map(Meaning::Type)
}

fn texture(name: &str) -> Option<Meaning> {
    use ImageDimension::*;
    let (name, arrayed) = name.strip_suffix("_array").map_or((name, false), |name| (name, true));
    let (kind, shape) = name.rsplit_once('_').unwrap_or(("sampled", name));
    let fixed = |dimension, class| Meaning::Type(Type::Texture(Texture { dimension, arrayed, class }));
    let dimension = match (shape, arrayed) {
        ("1d", false) => D1,
        ("2d", _) => D2,
        ("3d", false) => D3,
        ("cube", _) => Cube,
        _ if name == "external" && !arrayed => return Some(fixed(D2, ImageClass::External)),
        _ => return None,
    };
    Some(match (kind, dimension, arrayed) {
        _ if name == shape => Meaning::Generator(Generator::Sampled { dimension, arrayed, multi: false }),
        ("multisampled", D2, false) => Meaning::Generator(Generator::Sampled { dimension, arrayed, multi: true }),
        ("storage", D1 | D2 | D3, _) => Meaning::Generator(Generator::Storage { dimension, arrayed }),
        ("depth", D2 | Cube, _) => fixed(dimension, ImageClass::Depth { multi: false }),
        ("depth_multisampled", D2, false) => fixed(dimension, ImageClass::Depth { multi: true }),
        _ => return None,
    })
}

impl Generator {
    /// The type that it makes from one scalar type, if it takes that one.
    pub fn of(self, scalar: Scalar) -> Option<Type> {
        match (self, scalar) {
            (Self::Vector(width), _) => Some(Type::Vector(width, scalar)),
            (Self::Matrix(columns, rows), _) if scalar.is_float() => Some(Type::Matrix(columns, rows, scalar)),
            (Self::Atomic, Scalar::I32 | Scalar::U32) => Some(Type::Atomic(scalar)),
            (Self::Sampled { dimension, arrayed, multi }, Scalar::I32 | Scalar::U32 | Scalar::F32) => {
                let class = ImageClass::Sampled { kind: scalar.to_naga().kind, multi };
                Some(Type::Texture(Texture { dimension, arrayed, class }))
            }
            _ => None,
        }
    }
}
