//! What a pipeline needs to know about a program before lowering it.

use naga::{BuiltIn, Interpolation, Sampling, ShaderStage};

use crate::ir::{self, Io, Root};
use crate::types::{Access, Space, Type, Types};
use crate::{Program, Scalar, Texture};

#[derive(Clone, Debug, PartialEq)]
pub struct Override {
    /// What a pipeline calls it: the decimal `@id` if there is one, or else the name.
    pub key: String,
    pub scalar: Scalar,
    pub has_default: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EntryPoint {
    pub name: String,
    pub stage: ShaderStage,
    /// The resources that are statically used.
    pub resources: Vec<Resource>,
    /// A texture and a sampler that it is used with, as positions in `resources`.
    pub sampled_pairs: Vec<(usize, usize)>,
    pub inputs: Varyings,
    pub outputs: Varyings,
    /// The overrides that are statically used, as positions in [`Program::overrides`].
    pub overrides: Vec<usize>,
    pub immediate_size: u32,
    /// One bit for each of the first 64 words of immediate data that is not padding.
    pub immediate_words: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resource {
    pub name: String,
    pub group: u32,
    pub binding: u32,
    pub kind: ResourceKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ResourceKind {
    Uniform { min_size: u32 },
    Storage { writable: bool, min_size: u32 },
    Sampler { comparison: bool },
    Texture(Texture),
}

/// The inputs or the outputs of an entry point.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Varyings {
    pub user: Vec<Varying>,
    pub builtins: Vec<BuiltIn>,
    pub clip_distances: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Varying {
    pub location: u32,
    pub blend_src: Option<u32>,
    pub scalar: Scalar,
    pub components: u8,
    /// With defaults filled in.
    pub interpolation: (Interpolation, Sampling),
}

impl Program {
    pub fn overrides(&self) -> Vec<Override> {
        let reflect = |constant: &ir::Override| Override {
            key: self.override_key(constant),
            scalar: self.module.types.leaf(constant.ty).unwrap_or(Scalar::Bool),
            has_default: constant.initializer.is_some(),
        };
        self.module.overrides.iter().map(reflect).collect()
    }

    pub(crate) fn override_key(&self, constant: &ir::Override) -> String {
        constant.id.map_or_else(|| self.text(constant.name).to_owned(), |id| id.to_string())
    }

    /// The entry points, in the order of the source.
    pub fn entry_points(&self) -> Vec<EntryPoint> {
        self.module.entry_points().into_iter().map(|(function, entry)| self.entry_point(function, entry)).collect()
    }

    fn entry_point(&self, function: &ir::Function, entry: &ir::Entry) -> EntryPoint {
        let types = &self.module.types;
        let (mut resources, mut roots, mut immediate) = (Vec::new(), Vec::new(), None);
        for id in function.effects.globals.ones() {
            let ir::Global { name, memory, binding, .. } = self.module.globals[id];
            if memory.space == Space::Immediate {
                immediate = Some(memory.store);
            }
            let Some(naga::ResourceBinding { group, binding }) = binding else { continue };
            let min_size = types.layout(memory.store).size;
            let kind = match memory.store {
                Type::Texture(texture) => ResourceKind::Texture(texture),
                Type::Sampler { comparison } => ResourceKind::Sampler { comparison },
                _ if memory.space == Space::Uniform => ResourceKind::Uniform { min_size },
                _ => ResourceKind::Storage { writable: memory.access != Access::Read, min_size },
            };
            resources.push(Resource { name: self.text(name).to_owned(), group, binding, kind });
            roots.push(Root::Global(id as u32));
        }
        let position = |root| roots.binary_search(root).ok();
        let pairs =
            function.effects.sampled.iter().filter_map(|(texture, sampler)| position(texture).zip(position(sampler)));
        EntryPoint {
            name: self.text(function.name).to_owned(),
            stage: entry.stage,
            resources,
            sampled_pairs: pairs.collect(),
            inputs: varyings(types, &entry.inputs),
            outputs: varyings(types, &entry.outputs),
            overrides: function.effects.overrides.ones().collect(),
            immediate_size: immediate.map_or(0, |ty| types.layout(ty).size),
            immediate_words: immediate.map_or(0, |ty| occupied_words(types, ty, 0)),
        }
    }
}

fn varyings(types: &Types, list: &[ir::Varying]) -> Varyings {
    let mut varyings = Varyings::default();
    for &ir::Varying { ty, io, .. } in list {
        match (io, ty.width_and_scalar()) {
            (Io::Location { location, blend_src, interpolation }, Some((components, scalar))) => {
                varyings.user.push(Varying { location, blend_src, scalar, components, interpolation });
            }
            (Io::Builtin(BuiltIn::ClipDistances), _) => varyings.clip_distances = types.count(ty).unwrap_or(0),
            (Io::Builtin(builtin), _) => varyings.builtins.push(builtin),
            _ => {}
        }
    }
    varyings
}

fn occupied_words(types: &Types, ty: Type, offset: u32) -> u64 {
    let part = |index| occupied_words(types, types.part(ty, index), offset + types.offset(ty, index));
    match types.count(ty) {
        _ if offset / 4 >= u64::BITS => 0,
        // No part is smaller than two bytes, so later ones lie past the last word.
        Some(count) => (0..count.min(2 * u64::BITS)).fold(0, |words, index| words | part(index)),
        None => 1 << (offset / 4),
    }
}
