//! Reading a `texture_external`, by way of its planes and [`Parameters`].

use std::mem::offset_of;
use std::num::NonZeroU32;

use naga::BinaryOperator::{Add, Divide, Less, Multiply, NotEqual};
use naga::MathFunction::{Abs, Clamp, Dot, Pow, Sign};
use naga::{AddressSpace, Expression, Handle, ImageQuery, SampleLevel, SwizzleComponent, TypeInner, VectorSize};

use super::Lowering;
use super::builder::{Builder, Expr};
use super::expression::Argument;
use super::place::{Base, Place};
use crate::builtin::texture::Function;
use crate::diagnostic::Result;
use crate::eval::Value;
use crate::external::{PARAMETERS, Parameters, SECOND_PLANE};
use crate::ir::GlobalId;
use crate::types::{Scalar, Type};

/// The two planes and the parameters.
pub type Parts = [Handle<naga::GlobalVariable>; 3];

const VEC2: Type = Type::Vector(2, Scalar::F32);
const VEC3: Type = Type::Vector(3, Scalar::F32);
const VEC4: Type = Type::Vector(4, Scalar::F32);
/// The parameters are an array of `vec4f`.
const ROW: usize = 16;

impl Lowering<'_> {
    fn external_parts(&mut self, id: GlobalId) -> Result<Parts> {
        if let Some(&known) = self.externals.get(&id) {
            return Ok(known);
        }
        let first = self.global(id)?;
        let naga::GlobalVariable { ty: plane, binding, .. } = self.module.global_variables[first];
        let size = NonZeroU32::new((size_of::<Parameters>() / ROW) as u32).expect("there are parameters");
        let rows = TypeInner::Array { base: self.ty(VEC4)?, size: naga::ArraySize::Constant(size), stride: ROW as u32 };
        let rows = self.add_type(None, rows);
        let mut add = |name, space, ty, offset| {
            let handle = self.add_global(name, space, ty);
            self.module.global_variables[handle].binding =
                binding.map(|at| naga::ResourceBinding { binding: at.binding.wrapping_add(offset), ..at });
            handle
        };
        let parts = [
            first,
            add("second_plane", AddressSpace::Handle, plane, SECOND_PLANE),
            add("plane_parameters", AddressSpace::Uniform, rows, PARAMETERS),
        ];
        self.externals.insert(id, parts);
        Ok(parts)
    }
}

impl Builder<'_, '_> {
    pub(super) fn external_texture(&mut self, function: Function, arguments: &[Argument]) -> Result<Expr> {
        let super::builder::Slot::Place(Place { base: Base::Global(id), .. }) = arguments[0].slot else {
            unreachable!("a texture always leads to a variable")
        };
        let [first, second, table] =
            self.lowering.external_parts(id)?.map(|part| self.leaf(Expression::GlobalVariable(part)));
        let header = self.row(table, offset_of!(Parameters, size), 0);
        let size = self.pair(header, 0);
        let (sampler, position) = match function {
            Function::Dimensions => return Ok(self.emit(Expression::As { expr: size, target: naga::Scalar::U32 })),
            Function::Load => {
                let (texel, half) =
                    (self.converted(&arguments[1], Scalar::F32)?, self.filled(Value::Float(0.5), VEC2)?);
                let centre = self.binary(Add, texel, half);
                (None, self.binary(Divide, centre, size))
            }
            _ => {
                // The position goes into a wider vector, which naga cannot make from a constant one.
                let position = self.hide(arguments[2].slot.clone())?;
                (Some(self.value(&arguments[1].slot)?), self.value(&position)?)
            }
        };
        let (zero, one) = (self.float(0.0)?, self.float(1.0)?);
        let position = self.compose(VEC4, vec![position, zero, one])?;
        let position = self.transform(table, offset_of!(Parameters, transform), position, 2)?;

        let (color, texel) = (self.variable(None, VEC4, None)?, self.plane(table, 0, first, sampler, position)?);
        self.write(color, texel);
        let is_yuv = self.is_set(header, offset_of!(Parameters, is_yuv))?;
        self.when(is_yuv, |this| {
            let chroma = this.plane(table, 1, second, sampler, position)?;
            let parts = vec![this.part(texel, 0), this.pair(chroma, 0), one];
            let yuv = this.compose(VEC4, parts)?;
            let rgb = this.transform(table, offset_of!(Parameters, yuv_to_rgb), yuv, 3)?;
            this.compose(VEC4, vec![rgb, one]).map(|rgba| this.write(color, rgba))
        })?;
        let converts = self.is_set(header, offset_of!(Parameters, converts))?;
        self.when(converts, |this| {
            let source = this.read(color);
            this.convert_color(table, source).map(|converted| this.write(color, converted))
        })?;
        Ok(self.read(color))
    }

    /// Samples a plane, or without a sampler loads its nearest texel, never outside the crop rectangle.
    fn plane(&mut self, table: Expr, index: usize, image: Expr, sampler: Option<Expr>, at: Expr) -> Result<Expr> {
        let bounds = self.row(table, offset_of!(Parameters, bounds), index);
        let (low, high) = (self.pair(bounds, 0), self.pair(bounds, 1));
        let coordinate = self.math(Clamp, &[at, low, high]);
        let Some(sampler) = sampler else {
            let size = self.emit(Expression::ImageQuery { image, query: ImageQuery::Size { level: None } });
            let size = self.emit(Expression::As { expr: size, target: naga::Scalar::F32 });
            let texel = self.binary(Multiply, coordinate, size);
            let coordinate = self.emit(Expression::As { expr: texel, target: naga::Scalar::I32 });
            let level = Some(self.constant(&Value::Int(0), Type::I32)?);
            return Ok(self.emit(Expression::ImageLoad { image, coordinate, array_index: None, sample: None, level }));
        };
        Ok(self.emit(Expression::ImageSample {
            image,
            sampler,
            gather: None,
            coordinate,
            array_index: None,
            offset: None,
            level: SampleLevel::Zero,
            depth_ref: None,
            clamp_to_edge: false,
        }))
    }

    fn convert_color(&mut self, table: Expr, color: Expr) -> Result<Expr> {
        let [r, g, b, alpha] = [0, 1, 2, 3].map(|index| self.part(color, index));
        let (rgb, zero) = (self.compose(VEC3, vec![r, g, b])?, self.float(0.0)?);
        let linear = self.transfer(table, 0, rgb);
        let linear = self.compose(VEC4, vec![linear, zero])?;
        let linear = self.transform(table, offset_of!(Parameters, gamut), linear, 3)?;
        let rgb = self.transfer(table, 1, linear);
        self.compose(VEC4, vec![rgb, alpha])
    }

    /// Applies a transfer function, mirrored for negative values.
    fn transfer(&mut self, table: Expr, which: usize, rgb: Expr) -> Expr {
        let rows = [0, 1].map(|row| self.row(table, offset_of!(Parameters, transfer), 2 * which + row));
        let [g, a, b, c, d, e, f] = std::array::from_fn(|index| {
            let value = self.part(rows[index / 4], index as u32 % 4);
            self.emit(Expression::Splat { size: VectorSize::Tri, value })
        });
        let (x, sign) = (self.math(Abs, &[rgb]), self.math(Sign, &[rgb]));
        let [line, base] = [(c, f), (a, b)].map(|(slope, offset)| {
            let scaled = self.binary(Multiply, slope, x);
            self.binary(Add, scaled, offset)
        });
        let power = self.math(Pow, &[base, g]);
        let (condition, curve) = (self.binary(Less, x, d), self.binary(Add, power, e));
        let magnitude = self.emit(Expression::Select { condition, accept: line, reject: curve });
        self.binary(Multiply, sign, magnitude)
    }

    /// Multiplies by the matrix whose rows start at `offset`.
    fn transform(&mut self, table: Expr, offset: usize, vector: Expr, rows: u8) -> Result<Expr> {
        let products = (0..rows.into()).map(|index| {
            let row = self.row(table, offset, index);
            self.math(Dot, &[row, vector])
        });
        let products = products.collect();
        self.compose(Type::Vector(rows, Scalar::F32), products)
    }

    fn row(&mut self, table: Expr, offset: usize, index: usize) -> Expr {
        let pointer = self.part(table, (offset / ROW + index) as u32);
        self.read(pointer)
    }

    /// The first or the second half of a `vec4`.
    fn pair(&mut self, vector: Expr, half: usize) -> Expr {
        use SwizzleComponent::{W, X, Y, Z};
        self.emit(Expression::Swizzle { size: VectorSize::Bi, vector, pattern: [[X, Y, X, X], [Z, W, X, X]][half] })
    }

    fn is_set(&mut self, header: Expr, offset: usize) -> Result<Expr> {
        let (flag, zero) = (self.part(header, offset as u32 / 4), self.float(0.0)?);
        Ok(self.binary(NotEqual, flag, zero))
    }

    fn float(&mut self, value: f64) -> Result<Expr> {
        self.constant(&Value::Float(value), Type::F32)
    }
}
