//! The texture functions. Their many overloads follow from a few rules, so they are derived and not listed.

use naga::{ImageClass, ImageDimension, StorageAccess};
use smallvec::SmallVec;

use super::overload::{Signature, fits};
use crate::types::{Scalar, Texture, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Dimensions,
    NumLayers,
    NumLevels,
    NumSamples,
    Load,
    Store,
    Gather,
    GatherCompare,
    Sample,
    SampleBaseClampToEdge,
    SampleBias,
    SampleCompare,
    SampleCompareLevel,
    SampleGrad,
    SampleLevel,
}

/// What an argument is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Component,
    Texture,
    Sampler,
    Coordinates,
    Layer,
    Level,
    SampleIndex,
    Bias,
    Reference,
    GradientX,
    GradientY,
    Offset,
    Texel,
}

/// A call to a texture function.
pub struct Call {
    pub function: Function,
    pub texture: Texture,
    roles: SmallVec<[Role; 8]>,
}

impl Function {
    fn samples(self) -> bool {
        use Function::*;
        !matches!(self, Dimensions | NumLayers | NumLevels | NumSamples | Load | Store)
    }

    fn compares(self) -> bool {
        matches!(self, Self::GatherCompare | Self::SampleCompare | Self::SampleCompareLevel)
    }

    fn accepts(self, texture: Texture) -> bool {
        use ImageDimension::*;
        let Texture { dimension, arrayed, class } = texture;
        let sampled = matches!(class, ImageClass::Sampled { multi: false, .. });
        let float = sampled && texture.channel() == Scalar::F32;
        let depth = class == ImageClass::Depth { multi: false };
        match self {
            Self::Dimensions => true,
            Self::NumLayers => arrayed,
            Self::NumLevels => sampled || depth,
            Self::NumSamples => class.is_multisampled(),
            Self::Load if matches!(class, ImageClass::Storage { .. }) => texture.allows(StorageAccess::LOAD),
            Self::Load => dimension != Cube,
            Self::Store => texture.allows(StorageAccess::STORE),
            Self::Gather => (sampled || depth) && matches!(dimension, D2 | Cube),
            Self::GatherCompare | Self::SampleCompare | Self::SampleCompareLevel => depth,
            Self::Sample | Self::SampleLevel => float || depth,
            Self::SampleBias | Self::SampleGrad => float && dimension != D1,
            Self::SampleBaseClampToEdge => class == ImageClass::External || float && dimension == D2 && !arrayed,
        }
    }
}

impl Call {
    /// Works out what each argument is for, if the function takes this texture and this many of them.
    pub fn new(function: Function, arguments: impl ExactSizeIterator<Item = Type>) -> Option<Self> {
        use Function::*;
        let count = arguments.len();
        let texture = arguments.into_iter().find_map(|ty| if let Type::Texture(t) = ty { Some(t) } else { None })?;
        let has_levels = NumLevels.accepts(texture);
        let has_offset = function.samples()
            && function != SampleBaseClampToEdge
            && matches!(texture.dimension, ImageDimension::D2 | ImageDimension::D3);
        let addresses = function.samples() || matches!(function, Load | Store);
        let required = [
            (Role::Component, function == Gather && !texture.class.is_depth()),
            (Role::Texture, true),
            (Role::Sampler, function.samples()),
            (Role::Coordinates, addresses),
            (Role::Layer, addresses && texture.arrayed),
            (Role::Level, function == SampleLevel || function == Load && has_levels),
            (Role::SampleIndex, function == Load && texture.class.is_multisampled()),
            (Role::Bias, function == SampleBias),
            (Role::Reference, function.compares()),
            (Role::GradientX, function == SampleGrad),
            (Role::GradientY, function == SampleGrad),
            (Role::Texel, function == Store),
        ];
        let mut roles: SmallVec<_> = required.iter().filter(|role| role.1).map(|role| role.0).collect();
        if count > roles.len() && has_offset {
            roles.push(Role::Offset);
        } else if count > roles.len() && function == Dimensions && has_levels {
            roles.push(Role::Level);
        }
        (function.accepts(texture) && roles.len() == count).then_some(Self { function, texture, roles })
    }

    pub fn position(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }

    fn parameter(&self, role: Role, argument: Type) -> Type {
        let Self { function, texture, .. } = *self;
        let integer = match argument.width_and_scalar() {
            Some((_, Scalar::U32)) => Scalar::U32,
            _ => Scalar::I32,
        };
        match role {
            Role::Texture => Type::Texture(texture),
            Role::Sampler => Type::Sampler { comparison: function.compares() },
            Role::Coordinates if !function.samples() => Type::of_width(texture.coordinates(), integer),
            Role::Coordinates | Role::GradientX | Role::GradientY => Type::of_width(texture.coordinates(), Scalar::F32),
            Role::Level if function == Function::SampleLevel && !texture.class.is_depth() => Type::F32,
            Role::Component | Role::Layer | Role::Level | Role::SampleIndex => Type::Scalar(integer),
            Role::Bias | Role::Reference => Type::F32,
            Role::Offset => Type::of_width(texture.coordinates(), Scalar::I32),
            Role::Texel => texture.texel(),
        }
    }

    fn result(&self) -> Type {
        match self.function {
            Function::Dimensions if self.texture.dimension == ImageDimension::Cube => Type::Vector(2, Scalar::U32),
            Function::Dimensions => Type::of_width(self.texture.coordinates(), Scalar::U32),
            Function::NumLayers | Function::NumLevels | Function::NumSamples => Type::U32,
            Function::Store => Type::Void,
            Function::Gather | Function::GatherCompare => Type::Vector(4, self.texture.channel()),
            _ => self.texture.texel(),
        }
    }
}

pub(super) fn resolve(function: Function, arguments: &[Type]) -> Option<Signature> {
    let call = Call::new(function, arguments.iter().copied())?;
    let parameter = |(&role, &argument)| Some(call.parameter(role, argument)).filter(|&ty| fits(argument, ty));
    let parameters = call.roles.iter().zip(arguments).map(parameter).collect::<Option<_>>()?;
    Some(Signature { parameters, result: call.result() })
}
