//! Programmable stages: choosing the entry point, overrides, and matching shaders to a layout or deriving one.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Checked, finite, layout, usable};
use crate::abi::{SamplerBindingType, ShaderStage, StorageTextureAccess, TextureSampleType};
use crate::model::{
    BindingNeeds, BindingType, DeviceInfo, Facts, GroupShape, Identity, LayoutEntry, LayoutShape, PipelineLayoutInfo,
    Result, StageDescriptor, ensure, flag_names, invalid,
};
use crate::shader::{self, EntryPoint, Scalar, ShaderResource};

pub struct ModuleInfo {
    pub id: Identity,
    pub compilation: Arc<shader::Compilation>,
}

/// An entry point with acceptable values for its overrides.
pub(super) struct Selected<'a> {
    id: &'a Identity,
    module: &'a shader::Module,
    pub entry: &'a EntryPoint,
    constants: &'a [(String, f64)],
}

impl Selected<'_> {
    pub fn specialize(&self) -> Result<Arc<shader::Stage>> {
        self.module.specialize(self.entry, self.constants).map_err(|error| self.blame(error))
    }

    fn blame(&self, error: crate::model::Error) -> crate::model::Error {
        error.within(format_args!("entry point {:?} of {}", self.entry.name, self.id))
    }
}

pub(super) fn select<'a>(
    device: &DeviceInfo,
    stage: ShaderStage,
    desc: &'a StageDescriptor<impl Facts<ModuleInfo>>,
) -> Result<Selected<'a>> {
    let ModuleInfo { id, compilation } = desc.module.facts();
    usable(device, id)?;
    let module = compilation.result.as_ref().map_err(Clone::clone)?;
    let mut candidates = module.interface.entry_points.iter().filter(|entry| entry.stage == stage);
    let entry = match &desc.entry_point {
        Some(name) => candidates.find(|entry| entry.name == *name).ok_or_else(|| {
            invalid!("pipeline/entry-point", "{id} has no {} entry point named {name:?}.", flag_names(stage))
        })?,
        None => {
            let (count, stage) = (candidates.clone().count(), flag_names(stage));
            candidates.next().filter(|_| count == 1).ok_or_else(|| {
                invalid!(
                    "pipeline/default-entry-point",
                    "entryPoint is null, but {id} has {count} {stage} entry points, not one."
                )
            })?
        }
    };
    let mut seen = rustc_hash::FxHashSet::default();
    for (key, value) in &desc.constants {
        let constant = module.interface.overrides.iter().find(|constant| constant.key == *key);
        let constant =
            constant.ok_or_else(|| invalid!("pipeline/constant-key", "{id} has no override identified by {key:?}."))?;
        ensure!(seen.insert(key), "pipeline/duplicate-constant", "the constant {key:?} is given twice.");
        finite(&format!("the constant {key:?}"), *value)?;
        let scalar = constant.scalar;
        ensure!(
            fits(scalar, *value),
            "pipeline/constant-range",
            "the constant {key:?} is {value}, which does not fit in {scalar:?}."
        );
    }
    Ok(Selected { id, module, entry, constants: &desc.constants })
}

fn fits(scalar: Scalar, value: f64) -> bool {
    match scalar {
        Scalar::Bool | Scalar::AbstractInt | Scalar::AbstractFloat => true,
        Scalar::I32 => (i32::MIN.into()..=i32::MAX.into()).contains(&value.trunc()),
        Scalar::U32 => (0.0..=u32::MAX.into()).contains(&value.trunc()),
        // Anything below this rounds to a finite half.
        Scalar::F16 => value.abs() < 65520.0,
        Scalar::F32 => (value as f32).is_finite(),
    }
}

/// A pipeline's layout: the caller's, or one that the constructor must build.
pub enum Layout<L> {
    Given(L),
    Derived(Checked<LayoutShape>),
}

impl<L: Facts<PipelineLayoutInfo>> Layout<L> {
    pub fn shape(&self) -> &LayoutShape {
        match self {
            Self::Given(layout) => &layout.facts().shape,
            Self::Derived(shape) => shape,
        }
    }
}

pub(super) fn bind<L: Facts<PipelineLayoutInfo>>(
    device: &DeviceInfo,
    given: Option<L>,
    stages: &[&Selected],
) -> Result<(Layout<L>, BindingNeeds)> {
    let layout = match given {
        Some(layout) => usable(device, &layout.facts().id).map(|()| Layout::Given(layout))?,
        None => Layout::Derived(derive(device, stages).map_err(|error| error.within("the automatic layout"))?),
    };
    for stage in stages {
        match_layout(stage.entry, layout.shape()).map_err(|error| stage.blame(error))?;
    }
    let needs = needs(layout.shape(), stages);
    Ok((layout, needs))
}

/// Render stages ahead of their pipeline, and the layout that it would have if these are all its stages.
pub struct Foreseen<L> {
    pub layout: Layout<L>,
    pub stages: Vec<Arc<shader::Stage>>,
}

/// Needs a large stack.
pub fn foresee<L: Facts<PipelineLayoutInfo>, M: Facts<ModuleInfo>>(
    device: &DeviceInfo,
    layout: Option<L>,
    stages: &[(ShaderStage, StageDescriptor<M>)],
) -> Result<Checked<Foreseen<L>>> {
    let selected: Vec<_> = stages.iter().map(|(stage, desc)| select(device, *stage, desc)).collect::<Result<_>>()?;
    let (layout, _) = bind(device, layout, &Vec::from_iter(&selected))?;
    Ok(Checked(Foreseen { layout, stages: selected.iter().map(Selected::specialize).collect::<Result<_>>()? }))
}

fn derive(device: &DeviceInfo, stages: &[&Selected]) -> Result<Checked<LayoutShape>> {
    static NEXT_PIPELINE: AtomicU64 = AtomicU64::new(0);
    let exclusive_to = Some(NEXT_PIPELINE.fetch_add(1, Ordering::Relaxed));
    let mut groups: Vec<Vec<LayoutEntry>> = Vec::new();
    for entry in stages.iter().map(|stage| stage.entry) {
        for ShaderResource { name, group, binding, kind } in &entry.resources {
            let limit = device.limits.max_bind_groups;
            ensure!(
                *group < limit,
                "layout/group-limit",
                "{name:?} is in group {group}, which is not below maxBindGroups ({limit})."
            );
            groups.resize(groups.len().max(*group as usize + 1), Vec::new());
            let entries = &mut groups[*group as usize];
            let Some(earlier) = entries.iter_mut().find(|earlier| earlier.binding == *binding) else {
                entries.push(LayoutEntry { binding: *binding, visibility: entry.stage, kind: *kind });
                continue;
            };
            earlier.visibility |= entry.stage;
            earlier.kind = merge(earlier.kind, *kind).ok_or_else(|| {
                let (first, second) = (earlier.kind.describe(), kind.describe());
                invalid!(
                    "layout/stage-conflict",
                    "group {group} binding {binding} is {first} in one stage and {second} in the other."
                )
            })?;
        }
    }
    let groups = groups.into_iter().map(|entries| {
        let shape = layout::group(device, GroupShape { entries, exclusive_to })?.into_inner();
        Ok((!shape.entries.is_empty()).then(|| Arc::new(shape)))
    });
    let immediate_size = stages.iter().map(|stage| stage.entry.immediate_size.next_multiple_of(4)).max().unwrap_or(0);
    layout::pipeline_shape(device, LayoutShape { groups: groups.collect::<Result<_>>()?, immediate_size })
}

/// The one entry that serves two stages' uses of a binding, if there is one.
fn merge(a: BindingType, b: BindingType) -> Option<BindingType> {
    let widen = |mut kind: BindingType, other: BindingType| {
        match (&mut kind, other) {
            (BindingType::Buffer { min_size, .. }, BindingType::Buffer { min_size: other, .. }) => {
                *min_size = other.max(*min_size)
            }
            (
                BindingType::Texture { sample_type: sample_type @ TextureSampleType::UnfilterableFloat, .. },
                BindingType::Texture { sample_type: TextureSampleType::Float, .. },
            ) => *sample_type = TextureSampleType::Float,
            _ => {}
        }
        kind
    };
    Some(widen(a, b)).filter(|&merged| merged == widen(b, a))
}

fn match_layout(entry: &EntryPoint, layout: &LayoutShape) -> Result {
    let mut kinds = Vec::with_capacity(entry.resources.len());
    for ShaderResource { name, group, binding, kind } in &entry.resources {
        let place = format_args!("{name:?} at group {group} binding {binding}");
        let slot = layout
            .entry(*group, *binding)
            .ok_or_else(|| invalid!("pipeline/missing-binding", "{place} is not in the layout."))?;
        ensure!(
            slot.visibility.contains(entry.stage),
            "pipeline/visibility",
            "{place} is visible to {}, but not to {}.",
            flag_names(slot.visibility),
            flag_names(entry.stage)
        );
        ensure!(
            serves(slot.kind, *kind),
            "pipeline/binding-type",
            "{place} is {}, but the layout has {}.",
            kind.describe(),
            slot.kind.describe()
        );
        if let (BindingType::Buffer { min_size: given @ 1.., .. }, BindingType::Buffer { min_size: needed, .. }) =
            (slot.kind, *kind)
        {
            ensure!(
                given >= needed,
                "pipeline/min-binding-size",
                "{place} needs {needed} bytes, but the layout's minBindingSize is {given}."
            );
        }
        kinds.push(slot.kind);
    }
    for &(texture, sampler) in &entry.sampled_pairs {
        let unfilterable = match kinds[texture] {
            BindingType::Texture { sample_type, .. } => sample_type != TextureSampleType::Float,
            _ => false,
        };
        ensure!(
            !(unfilterable && kinds[sampler] == BindingType::Sampler(SamplerBindingType::Filtering)),
            "pipeline/filtering",
            "{:?} is {} in the layout, so it cannot be used with the Filtering sampler {:?}.",
            entry.resources[texture].name,
            kinds[texture].describe(),
            entry.resources[sampler].name
        );
    }
    let (needed, given) = (entry.immediate_size, layout.immediate_size);
    ensure!(
        needed <= given,
        "pipeline/immediate-size",
        "the shader has {needed} bytes of immediate data, but the layout's immediateSize is {given}."
    );
    Ok(())
}

/// Whether a layout entry can stand behind a shader's variable.
fn serves(slot: BindingType, variable: BindingType) -> bool {
    use BindingType::*;
    use TextureSampleType::{Float, UnfilterableFloat};
    match (slot, variable) {
        (Buffer { kind: slot, .. }, Buffer { kind: variable, .. }) => slot == variable,
        (Sampler(SamplerBindingType::NonFiltering), Sampler(SamplerBindingType::Filtering)) => true,
        (
            Texture { sample_type: Float | UnfilterableFloat, dimension, multisampled },
            Texture { sample_type: sample_type @ (Float | UnfilterableFloat), .. },
        ) => variable == Texture { sample_type, dimension, multisampled },
        (
            StorageTexture { access: StorageTextureAccess::ReadWrite, format, dimension },
            StorageTexture { access: access @ StorageTextureAccess::WriteOnly, .. },
        ) => variable == StorageTexture { access, format, dimension },
        _ => slot == variable,
    }
}

fn needs(layout: &LayoutShape, stages: &[&Selected]) -> BindingNeeds {
    let size = |group: usize, binding: u32| {
        let resources = stages.iter().flat_map(|stage| &stage.entry.resources);
        let sizes = resources.filter(|resource| (resource.group as usize, resource.binding) == (group, binding));
        sizes.map(|resource| if let BindingType::Buffer { min_size, .. } = resource.kind { min_size } else { 0 }).max()
    };
    let late_sizes = layout.groups.iter().enumerate().map(|(index, group)| {
        let late = group.iter().flat_map(|group| &group.entries).filter(|entry| entry.kind.is_late_sized());
        late.map(|entry| size(index, entry.binding).unwrap_or(0)).collect()
    });
    BindingNeeds {
        late_sizes: late_sizes.collect(),
        immediate_words: stages.iter().fold(0, |words, stage| words | stage.entry.immediate_words),
    }
}
