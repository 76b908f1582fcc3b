//! The texture functions.

use naga::{Expression, ImageClass, ImageQuery, MathFunction, SampleLevel, Statement, SwizzleComponent};

use super::builder::{Builder, Expr};
use super::expression::Argument;
use crate::builtin::texture::{Call, Function, Role};
use crate::diagnostic::Result;
use crate::eval::Value;
use crate::types::{Scalar, Type};

/// The values of a call's arguments.
struct Values {
    call: Call,
    values: Vec<Expr>,
}

impl Values {
    fn optional(&self, role: Role) -> Option<Expr> {
        self.call.position(role).map(|position| self.values[position])
    }

    fn required(&self, role: Role) -> Expr {
        self.optional(role).expect("the function has an argument in this role")
    }
}

impl Builder<'_, '_> {
    pub fn texture(&mut self, function: Function, arguments: &[Argument]) -> Result<Option<Expr>> {
        let call =
            Call::new(function, arguments.iter().map(|argument| argument.ty)).expect("the call has been checked");
        if call.texture.class == ImageClass::External {
            return self.external_texture(function, arguments).map(Some);
        }
        // The SPIR-V writer's bounds checks are valid only for signed coordinates.
        let value = |argument: &Argument| match argument.ty.width_and_scalar() {
            Some((_, Scalar::U32)) if function == Function::Load => self.converted(argument, Scalar::I32),
            _ => self.value(&argument.slot),
        };
        let values = Values { values: arguments.iter().map(value).collect::<Result<_>>()?, call };
        let (image, array_index) = (values.required(Role::Texture), values.optional(Role::Layer));
        let query = |query| Expression::ImageQuery { image, query };
        let expression = match function {
            Function::Dimensions => query(ImageQuery::Size { level: values.optional(Role::Level) }),
            Function::NumLayers => query(ImageQuery::NumLayers),
            Function::NumLevels => query(ImageQuery::NumLevels),
            Function::NumSamples => query(ImageQuery::NumSamples),
            Function::Load => {
                let level = values.optional(Role::Level);
                let (coordinate, sample) = (values.required(Role::Coordinates), values.optional(Role::SampleIndex));
                Expression::ImageLoad { image, coordinate, array_index, sample, level }
            }
            Function::Store => {
                let (coordinate, value) = (values.required(Role::Coordinates), values.required(Role::Texel));
                self.unless_discarded(|builder| {
                    builder.push(Statement::ImageStore { image, coordinate, array_index, value });
                    Ok(())
                })?;
                return Ok(None);
            }
            _ => self.sample(&values, arguments)?,
        };
        Ok(Some(self.emit(expression)))
    }

    fn sample(&mut self, values: &Values, arguments: &[Argument]) -> Result<Expression> {
        use SwizzleComponent::{W, X, Y, Z};
        let function = values.call.function;
        let level = match function {
            Function::Sample | Function::SampleCompare => SampleLevel::Auto,
            Function::SampleLevel => SampleLevel::Exact(values.required(Role::Level)),
            Function::SampleGrad => {
                SampleLevel::Gradient { x: values.required(Role::GradientX), y: values.required(Role::GradientY) }
            }
            Function::SampleBias => {
                let low = self.constant(&Value::Float(-16.0), Type::F32)?;
                let high = self.constant(&Value::Float(15.99), Type::F32)?;
                SampleLevel::Bias(self.math(MathFunction::Clamp, &[values.required(Role::Bias), low, high]))
            }
            _ => SampleLevel::Zero,
        };
        let component = values.call.position(Role::Component).and_then(|position| arguments[position].slot.known());
        let component = component.map_or(X, |index| [X, Y, Z, W][index.int() as usize]);
        Ok(Expression::ImageSample {
            image: values.required(Role::Texture),
            sampler: values.required(Role::Sampler),
            gather: matches!(function, Function::Gather | Function::GatherCompare).then_some(component),
            coordinate: values.required(Role::Coordinates),
            array_index: values.optional(Role::Layer),
            offset: values.optional(Role::Offset),
            level,
            depth_ref: values.optional(Role::Reference),
            clamp_to_edge: function == Function::SampleBaseClampToEdge,
        })
    }
}
