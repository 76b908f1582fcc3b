//! The bind groups and immediate data that are set, for both kinds of pass and for bundles.
//!
//! Setting something only notes it. A draw or dispatch then checks and records what has changed, and is a single test
//! if nothing has. The commonest change, a group in place of one like it, is checked and recorded at once.

use arrayvec::ArrayVec;

use crate::model::{BindingNeeds, DeviceInfo, Kept, Limits, MAX_BIND_GROUPS, MAX_IMMEDIATE_WORDS, Ref, Result};
use crate::object::{BindGroup, PipelineLayout};
use crate::runtime::{Command, Commands, Recording};
use crate::validate::{self, set_bindings};

const MAX_DYNAMIC_OFFSETS: usize = (Limits::BEST.max_dynamic_uniform_buffers_per_pipeline_layout
    + Limits::BEST.max_dynamic_storage_buffers_per_pipeline_layout) as usize;

/// In the masks of changes, this follows the one bit for each group.
const IMMEDIATES: u32 = 1 << MAX_BIND_GROUPS;
const EVERYTHING: u32 = u32::MAX;

#[derive(Default)]
struct Bound {
    group: Option<Kept<BindGroup>>,
    offsets: ArrayVec<u32, MAX_DYNAMIC_OFFSETS>,
}

impl Bound {
    #[inline(always)]
    fn record(&self, index: usize, commands: &mut Commands) {
        let Self { group: Some(group), offsets } = self else { return };
        offsets.iter().for_each(|&offset| commands.words.push(offset));
        commands.list.push(Command::SetBindGroup {
            index: index as u32,
            offsets: offsets.len() as u32,
            group: group.map(|group| &group.raw),
        });
    }
}

pub(super) struct Bindings {
    /// What has changed since it was checked against the pipeline, and since it was recorded.
    unchecked: u32,
    unrecorded: u32,
    /// The groups that are recorded, and that nothing but the pipeline's layout and sizes has to be checked against.
    replaceable: u32,
    pipeline: Option<(Kept<PipelineLayout>, Kept<BindingNeeds>)>,
    slots: [Bound; MAX_BIND_GROUPS],
    immediates_set: u64,
    immediates: [u32; MAX_IMMEDIATE_WORDS],
}

impl Default for Bindings {
    fn default() -> Self {
        let (slots, immediates) = (Default::default(), [0; MAX_IMMEDIATE_WORDS]);
        Self {
            unchecked: EVERYTHING,
            unrecorded: EVERYTHING,
            replaceable: 0,
            pipeline: None,
            slots,
            immediates_set: 0,
            immediates,
        }
    }
}

#[inline(always)]
fn indices(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize % MAX_BIND_GROUPS)?;
        mask &= mask - 1;
        Some(index)
    })
}

impl Bindings {
    pub fn set_pipeline(&mut self, layout: Kept<PipelineLayout>, needs: Kept<BindingNeeds>) {
        (self.unchecked, self.replaceable) = (EVERYTHING, 0);
        if self.pipeline.replace((layout, needs)).is_none_or(|(before, _)| before != layout) {
            self.forget_recorded();
        }
    }

    /// For when the backend has lost its bindings.
    pub fn forget_recorded(&mut self) {
        (self.unrecorded, self.replaceable) = (EVERYTHING, 0);
    }

    /// Returns the group if the open scope has not named it before.
    #[inline(always)]
    pub fn set_group(
        &mut self,
        device: &DeviceInfo,
        recording: &mut Recording,
        index: u32,
        group: Option<Ref<BindGroup>>,
        offsets: &[u32],
    ) -> Result<Option<Kept<BindGroup>>> {
        set_bindings::group_index(device, index)?;
        let (index, mut first_named) = (index as usize % MAX_BIND_GROUPS, None);
        let (slot, mut replaces) = (&mut self.slots[index], self.replaceable & 1 << index != 0);
        match group {
            None => {
                set_bindings::dynamic_offsets(&[], offsets)?;
                (slot.group, replaces) = (None, false);
            }
            Some(group) if slot.group.is_some_and(|bound| bound.is(&group)) => {
                if slot.offsets.iter().eq(offsets) {
                    return Ok(None);
                }
                set_bindings::dynamic_offsets(&group.dynamic, offsets)?;
            }
            Some(group) => {
                validate::usable(device, &group.id)?;
                set_bindings::dynamic_offsets(&group.dynamic, offsets)?;
                let (kept, first) = recording.tracker.keep(group, group.slot.index);
                replaces &= slot.group.is_some_and(|before| group.can_replace(&before));
                (slot.group, first_named) = (Some(kept), first.then_some(kept));
            }
        }
        slot.offsets.clear();
        offsets.iter().for_each(|&offset| slot.offsets.push(offset));
        if replaces {
            slot.record(index, &mut recording.commands);
        } else {
            self.unchecked |= 1 << index;
            self.unrecorded |= 1 << index;
            self.replaceable &= !(1 << index);
        }
        Ok(first_named)
    }

    pub fn set_immediates(&mut self, device: &DeviceInfo, offset: u32, data: &[u8]) -> Result {
        set_bindings::immediates(device, offset, data.len())?;
        if !data.is_empty() {
            bytemuck::cast_slice_mut(&mut self.immediates)[offset as usize..][..data.len()].copy_from_slice(data);
            self.immediates_set |= u64::MAX >> (MAX_IMMEDIATE_WORDS - data.len() / 4) << (offset / 4);
            self.unchecked |= IMMEDIATES;
            self.unrecorded |= IMMEDIATES;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn has_changed(&self) -> bool {
        self.unchecked != 0
    }

    /// Checks what has changed against the pipeline.
    #[inline]
    pub fn check(&mut self) -> Result {
        let (layout, needs) = self.pipeline.ok_or_else(set_bindings::no_pipeline)?;
        for index in indices(self.unchecked & layout.group_mask) {
            let (Some(expected), group) = (&layout.groups[index], self.slots[index].group) else { continue };
            let Some(group) = group.filter(|group| group.layout.is_some_and(|layout| layout.is(expected))) else {
                let given = group.as_ref().and_then(|group| Some((&group.id, &*group.layout.as_ref()?.shape)));
                return Err(set_bindings::group_mismatch(index, &expected.shape, given));
            };
            if !needs.late_sizes[index].is_empty() {
                set_bindings::late_sizes(&group.id, &expected.shape, &group.late_sizes, &needs.late_sizes[index])?;
            }
        }
        if self.unchecked & IMMEDIATES != 0 {
            set_bindings::immediates_set(self.immediates_set, needs.immediate_words)?;
        }
        if layout.may_alias {
            self.check_aliasing(layout.group_mask)?;
        }
        self.unchecked = 0;
        Ok(())
    }

    #[inline(never)]
    fn check_aliasing(&self, mask: u32) -> Result {
        set_bindings::no_aliasing(indices(mask).flat_map(|index| {
            let Bound { group, offsets } = &self.slots[index];
            group.iter().flat_map(|group| &group.writable).map(move |binding| (index, binding, offsets.as_slice()))
        }))
    }

    /// The groups that the pipeline uses, once they are checked.
    pub fn used_groups(&self) -> impl Iterator<Item = Kept<BindGroup>> {
        indices(self.pipeline.map_or(0, |(layout, _)| layout.group_mask)).filter_map(|index| self.slots[index].group)
    }

    /// Kept out of line, so that a draw with nothing to do stays small.
    #[inline(never)]
    pub fn check_and_record(&mut self, recording: &mut Recording) -> Result {
        self.check().map(|()| self.record(recording))
    }

    /// Records what has changed, once it is checked.
    #[inline]
    pub fn record(&mut self, recording: &mut Recording) {
        let Some((layout, _)) = self.pipeline else { return };
        let commands = &mut recording.commands;
        for index in indices(self.unrecorded & layout.group_mask) {
            self.slots[index].record(index, commands);
        }
        let words = layout.shape.immediate_size / 4;
        if self.unrecorded & IMMEDIATES != 0 && words > 0 {
            commands.words.extend_from_slice(&self.immediates[..words as usize]);
            commands.list.push(Command::SetImmediates { words });
        }
        (self.unrecorded, self.replaceable) = (0, if layout.may_alias { 0 } else { layout.group_mask });
    }
}
