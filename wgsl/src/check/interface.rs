//! Entry points: their inputs and outputs, and what each stage may use.

use naga::{BuiltIn, Interpolation, Sampling, ShaderStage, StorageAccess};
use rustc_hash::FxHashMap;

use super::Checker;
use crate::diagnostic::{Result, bail, error};
use crate::ir::{Code, Entry, Io, LocalId, Phase, Varying};
use crate::syntax::ast::{Attribute, AttributeKind, Expression, Name};
use crate::types::{Access, Count, Scalar, Space, Type};
use crate::{Extensions, Span};

const POSITION: Io = Io::Builtin(BuiltIn::Position { invariant: false });
const INVARIANT_POSITION: Io = Io::Builtin(BuiltIn::Position { invariant: true });

struct BuiltinValue {
    name: &'static str,
    io: Io,
    ty: Type,
    input_of: &'static [ShaderStage],
    output_of: &'static [ShaderStage],
    extension: Extensions,
}

#[rustfmt::skip]
const BUILTIN_VALUES: &[BuiltinValue] = {
    use BuiltIn::*;
    use ShaderStage::{Compute as C, Fragment as F, Vertex as V};
    type Stages = &'static [ShaderStage];
    const fn row(
        name: &'static str, io: Io, ty: Type, input_of: Stages, output_of: Stages, extension: Extensions,
    ) -> BuiltinValue {
        BuiltinValue { name, io, ty, input_of, output_of, extension }
    }
    let (none, subgroups, id) = (Extensions::empty(), Extensions::SUBGROUPS, Type::Vector(3, Scalar::U32));
    &[
        row("position", POSITION, Type::Vector(4, Scalar::F32), &[F], &[V], none),
        row("vertex_index", Io::Builtin(VertexIndex), Type::U32, &[V], &[], none),
        row("instance_index", Io::Builtin(InstanceIndex), Type::U32, &[V], &[], none),
        row("clip_distances", Io::Builtin(ClipDistances), Type::F32, &[], &[V], Extensions::CLIP_DISTANCES),
        row("front_facing", Io::Builtin(FrontFacing), Type::BOOL, &[F], &[], none),
        row("frag_depth", Io::Builtin(FragDepth), Type::F32, &[], &[F], none),
        row("primitive_index", Io::Builtin(PrimitiveIndex), Type::U32, &[F], &[], Extensions::PRIMITIVE_INDEX),
        row("sample_index", Io::Builtin(SampleIndex), Type::U32, &[F], &[], none),
        row("sample_mask", Io::Builtin(SampleMask), Type::U32, &[F], &[F], none),
        row("local_invocation_id", Io::Builtin(LocalInvocationId), id, &[C], &[], none),
        row("local_invocation_index", Io::Builtin(LocalInvocationIndex), Type::U32, &[C], &[], none),
        row("global_invocation_id", Io::Builtin(GlobalInvocationId), id, &[C], &[], none),
        row("global_invocation_index", Io::GlobalInvocationIndex, Type::U32, &[C], &[], none),
        row("workgroup_id", Io::Builtin(WorkGroupId), id, &[C], &[], none),
        row("workgroup_index", Io::WorkgroupIndex, Type::U32, &[C], &[], none),
        row("num_workgroups", Io::Builtin(NumWorkGroups), id, &[C], &[], none),
        row("subgroup_invocation_id", Io::Builtin(SubgroupInvocationId), Type::U32, &[C, F], &[], subgroups),
        row("subgroup_size", Io::Builtin(SubgroupSize), Type::U32, &[C, F], &[], subgroups),
        row("subgroup_id", Io::Builtin(SubgroupId), Type::U32, &[C], &[], subgroups),
        row("num_subgroups", Io::Builtin(NumSubgroups), Type::U32, &[C], &[], subgroups),
    ]
};

fn builtin_value(io: Io) -> Option<&'static BuiltinValue> {
    BUILTIN_VALUES.iter().find(|value| value.io == if io == INVARIANT_POSITION { POSITION } else { io })
}

fn stage_name(stage: ShaderStage) -> &'static str {
    match stage {
        ShaderStage::Vertex => "vertex",
        ShaderStage::Fragment => "fragment",
        _ => "compute",
    }
}

/// The attributes of one member, parameter or result, each with where it is.
#[derive(Default)]
pub struct IoAttributes {
    builtin: Option<(&'static BuiltinValue, Span)>,
    location: Option<u32>,
    blend_src: Option<(u32, Span)>,
    interpolation: Option<((Interpolation, Sampling), Span)>,
    invariant: Option<Span>,
}

impl Checker<'_> {
    pub(super) fn io_attribute(&mut self, attribute: &Attribute, io: &mut IoAttributes, place: &str) -> Result<()> {
        let span = attribute.span;
        match attribute.kind {
            AttributeKind::Builtin(Name { span, .. }) => {
                let name = self.text(span);
                let value = BUILTIN_VALUES.iter().find(|value| value.name == name);
                let value = value.ok_or_else(|| error!(span, "unknown built-in value `{name}`"))?;
                self.require(value.extension, span)?;
                io.builtin = Some((value, span));
            }
            AttributeKind::Location(value) => io.location = Some(self.integer_argument(value, 0, u32::MAX)?),
            AttributeKind::BlendSrc(value) => {
                self.require(Extensions::DUAL_SOURCE_BLENDING, span)?;
                io.blend_src = Some((self.integer_argument(value, 0, 1)?, span));
            }
            AttributeKind::Interpolate(kind, sampling) => {
                io.interpolation = Some((self.interpolation(kind, sampling)?, span))
            }
            AttributeKind::Invariant => io.invariant = Some(span),
            _ => return self.misplaced(attribute, place),
        }
        Ok(())
    }

    fn interpolation(&self, kind: Name, sampling: Option<Name>) -> Result<(Interpolation, Sampling)> {
        let interpolation = match self.text(kind.span) {
            "perspective" => Interpolation::Perspective,
            "linear" => Interpolation::Linear,
            "flat" => Interpolation::Flat,
            other => bail!(kind.span, "unknown interpolation `{other}`; expected `perspective`, `linear` or `flat`"),
        };
        let span = sampling.unwrap_or(kind).span;
        let sampling = match (interpolation == Interpolation::Flat, sampling.map(|name| self.text(name.span))) {
            (true, None | Some("first")) => Sampling::First,
            (true, Some("either")) => Sampling::Either,
            (true, _) => bail!(span, "flat interpolation takes `first` or `either`"),
            (false, None | Some("center")) => Sampling::Center,
            (false, Some("centroid")) => Sampling::Centroid,
            (false, Some("sample")) => Sampling::Sample,
            (false, _) => bail!(span, "this interpolation takes `center`, `centroid` or `sample`"),
        };
        Ok((interpolation, sampling))
    }

    /// Checks that the attributes agree with one another and with the type.
    pub(super) fn io(&self, attributes: IoAttributes, ty: Type, span: Span) -> Result<Option<Io>> {
        let IoAttributes { builtin, location, blend_src, interpolation, invariant } = attributes;
        if let Some(span) = invariant.filter(|_| builtin.is_none_or(|(value, _)| value.io != POSITION)) {
            bail!(span, "`@invariant` needs `@builtin(position)`");
        }
        if let Some(span) = blend_src.map(|a| a.1).or(interpolation.map(|a| a.1)).filter(|_| location.is_none()) {
            bail!(span, "`{}` needs `@location`", self.text(span));
        }
        match (builtin, location) {
            (None, None) => Ok(None),
            (Some((_, span)), Some(_)) => bail!(span, "a built-in value cannot have a location"),
            (Some((value, span)), None) if value.extension == Extensions::CLIP_DISTANCES => {
                let array = if let Type::Array(id) = ty { Some(self.module.types.array(id)) } else { None };
                if !array.is_some_and(|array| array.element == value.ty && matches!(array.count, Count::Fixed(..=8))) {
                    bail!(span, "`clip_distances` must be an array of at most 8 f32, not {}", self.show(ty));
                }
                Ok(Some(value.io))
            }
            (Some((value, span)), None) if value.ty != ty => {
                bail!(span, "`{}` must be {}, not {}", value.name, self.show(value.ty), self.show(ty))
            }
            (Some((value, _)), None) => Ok(Some(if invariant.is_some() { INVARIANT_POSITION } else { value.io })),
            (None, Some(_)) if ty.width_and_scalar().is_none_or(|(_, scalar)| scalar == Scalar::Bool) => {
                bail!(span, "a location must hold a number or a vector of numbers, not {}", self.show(ty))
            }
            (None, Some(location)) => {
                let interpolation = interpolation.map_or((Interpolation::Perspective, Sampling::Center), |a| a.0);
                Ok(Some(Io::Location { location, blend_src: blend_src.map(|a| a.0), interpolation }))
            }
        }
    }

    /// Checks the locations of one structure, or of all the inputs of an entry point.
    pub(super) fn check_locations(&self, all: impl Iterator<Item = (Io, Type, Span)>) -> Result<()> {
        let (mut seen, mut dual) = (FxHashMap::default(), None);
        for (io, ty, span) in all {
            let Io::Location { location, blend_src, .. } = io else { continue };
            dual = dual.or(blend_src.map(|_| span));
            if let Some((_, first)) = seen.insert((location, blend_src), (ty, span)) {
                return Err(error!(span, "location {location} is used twice").note(first, "also used here"));
            }
        }
        let source = |index| seen.get(&(0, Some(index))).map(|&(ty, _)| ty);
        match dual {
            Some(span) if seen.len() != 2 || source(0).is_none() || source(0) != source(1) => {
                bail!(span, "`@blend_src` 0 and 1 must be the only two locations, both at 0 and of one type")
            }
            _ => Ok(()),
        }
    }

    /// Adds a parameter, or else the result, to an entry point.
    pub(super) fn add_varyings(
        &mut self,
        entry: &mut Entry,
        parameter: Option<LocalId>,
        io: Option<Io>,
        ty: Type,
        span: Span,
    ) -> Result<()> {
        let parts = match (io, ty) {
            (None, Type::Struct(id)) => self
                .module
                .types
                .structure(id)
                .members
                .iter()
                .map(|member| (member.io, member.ty, member.name))
                .collect(),
            (Some(Io::Location { blend_src: Some(_), .. }), _) => bail!(span, "only a member can have `@blend_src`"),
            _ => vec![(io, ty, span)],
        };
        let (stage, is_input) = (entry.stage, parameter.is_some());
        let side = || format!("an {} of a {} shader", if is_input { "input" } else { "output" }, stage_name(stage));
        let between_stages = (stage == ShaderStage::Fragment) == is_input;
        for (io, ty, name) in parts {
            let mut io = io.ok_or_else(|| error!(name, "{} needs `@location` or `@builtin`", side()))?;
            if let Some(value) = builtin_value(io)
                && !(if is_input { value.input_of } else { value.output_of }).contains(&stage)
            {
                bail!(name, "`{}` cannot be {}", value.name, side());
            }
            if let Io::Location { blend_src, interpolation, .. } = &mut io {
                if stage == ShaderStage::Compute {
                    bail!(name, "{} cannot have a location", side());
                }
                if blend_src.is_some() && (is_input || between_stages) {
                    bail!(name, "{} cannot have `@blend_src`", side());
                }
                let is_integer = self.module.types.leaf(ty).is_some_and(Scalar::is_integer);
                if is_integer && interpolation.0 != Interpolation::Flat {
                    *interpolation = (Interpolation::Flat, Sampling::First);
                    if between_stages {
                        self.warnings.tolerate(error!(
                            name,
                            "an integer that is {} needs `@interpolate(flat)`",
                            side()
                        ))?;
                    }
                }
            }
            let list = if is_input { &mut entry.inputs } else { &mut entry.outputs };
            list.push(Varying { name, parameter: parameter.unwrap_or(0), ty, io });
        }
        Ok(())
    }

    pub(super) fn check_varyings(&self, entry: &Entry, name: Span) -> Result<()> {
        self.check_locations(entry.inputs.iter().map(|input| (input.io, input.ty, input.name)))?;
        for list in [&entry.inputs, &entry.outputs] {
            let mut seen = Vec::new();
            for (value, span) in list.iter().filter_map(|varying| Some((builtin_value(varying.io)?, varying.name))) {
                if let Some(&(_, first)) = seen.iter().find(|&&(other, _)| other == value.io) {
                    return Err(error!(span, "`{}` is used twice", value.name).note(first, "also used here"));
                }
                seen.push((value.io, span));
            }
        }
        let has_position = entry.outputs.iter().any(|output| matches!(output.io, POSITION | INVARIANT_POSITION));
        if entry.stage == ShaderStage::Vertex && !has_position {
            bail!(name, "a vertex shader must return `@builtin(position)`");
        }
        Ok(())
    }

    pub(super) fn workgroup_size(&mut self, sizes: &[Expression]) -> Result<Vec<Code>> {
        let (mut common, mut terms) = (Scalar::AbstractInt, Vec::new());
        for &size in sizes {
            let term = self.value(size)?;
            self.known_by(&term, Phase::Override)?;
            let scalar = if let Type::Scalar(scalar) = term.ty { common.common(scalar) } else { None };
            let Some(scalar) = scalar.filter(|scalar| scalar.is_integer()) else {
                bail!(term.span, "workgroup sizes must be all i32 or all u32, but this is {}", self.show(term.ty));
            };
            if term.value().is_some_and(|size| size.int() < 1) {
                bail!(term.span, "a workgroup size must be at least 1");
            }
            common = scalar;
            terms.push((self.code_start, term));
        }
        let code = |(start, mut term)| {
            self.coerce(&mut term, Type::Scalar(common.concrete()))?;
            self.code_start = if term.value().is_some() { self.next_node() } else { start };
            Ok(self.code(&term))
        };
        terms.into_iter().map(code).collect()
    }

    /// Checks what the entry point just walked uses against its stage.
    pub(super) fn check_stage(&self, stage: ShaderStage, name: Span) -> Result<()> {
        let effects = &self.effects;
        let forbidden = |span: Span| {
            let error = error!(span, "`{}` cannot be used in a {} shader", self.text(span), stage_name(stage));
            Err(error.note(name, "reached from this entry point"))
        };
        let uses = [
            (effects.derivative.or(effects.discard), stage == ShaderStage::Fragment),
            (effects.barrier, stage == ShaderStage::Compute),
            (effects.subgroup, stage != ShaderStage::Vertex),
        ];
        if let Some(span) = uses.into_iter().find_map(|(span, allowed)| span.filter(|_| !allowed)) {
            return forbidden(span);
        }
        let mut slots = FxHashMap::default();
        for global in effects.globals.ones().map(|id| &self.module.globals[id]) {
            let writable = match global.memory.store {
                Type::Texture(texture) => texture.allows(StorageAccess::STORE),
                _ => global.memory.space == Space::Storage && global.memory.access != Access::Read,
            };
            let shared = global.memory.space == Space::Workgroup;
            let read_only = stage == ShaderStage::Vertex && !self.allowed.contains(Extensions::VERTEX_WRITES);
            if writable && read_only || shared && stage != ShaderStage::Compute {
                return forbidden(global.name);
            }
            if (global.binding.is_some() || global.memory.space == Space::Immediate)
                && let Some(first) = slots.insert(global.binding, global.name)
            {
                let what =
                    if global.binding.is_some() { "at the same group and binding" } else { "for immediate data" };
                let error = error!(global.name, "`{}` uses two variables {what}", self.text(name));
                return Err(error.note(first, "the other one"));
            }
        }
        Ok(())
    }
}
