//! A command buffer from its first command until the GPU is done with it. Recordings are recycled, so that in a steady
//! state recording allocates nothing.

mod copies;
mod queries;

use std::sync::Arc;

use wgt::BufferUses;

pub use self::queries::Queries;
use self::queries::query_runs;
use super::emit::Native;
use super::{Command, Commands, Gpu, RenderPass, Step};
use crate::model::{Kept, Result};
use crate::track::{Buffer, FixupMark, Tracker};

#[derive(Default)]
pub struct Recording {
    // Goes first, as it refers to what the tracker keeps alive.
    pub(super) native: Option<Native>,
    pub commands: Commands,
    pub(super) steps: Vec<Step>,
    pub tracker: Tracker,
    /// The fixups that already have a command.
    fixed: FixupMark,
    /// Queries whose results are not yet in their set's buffer.
    queries: Vec<(Kept<Queries>, u32)>,
    /// Whether there is enough to emit that it should not be left to the submitting thread.
    pub has_bundles: bool,
}

impl Recording {
    pub(super) fn clear(&mut self) {
        self.native.take_if(|native| !native.reset());
        self.commands.clear();
        self.steps.clear();
        self.tracker.clear();
        self.queries.clear();
        (self.fixed, self.has_bundles) = Default::default();
    }

    #[inline(always)]
    pub fn push(&mut self, command: Command) {
        self.commands.list.push(command);
    }

    /// Returns the step's position.
    pub fn step(&mut self, step: Step) -> usize {
        self.push(Command::Step);
        self.steps.push(step);
        self.steps.len() - 1
    }

    pub fn step_mut(&mut self, position: usize) -> &mut Step {
        &mut self.steps[position]
    }

    /// Whether the fixups that have no command yet include zeroing, which cannot be done inside a pass.
    pub fn must_zero(&self) -> bool {
        self.tracker.fixups.mark().zeroings != self.fixed.zeroings
    }

    /// Runs the fixups that tracking has found since the last time.
    #[inline]
    pub fn fix(&mut self) {
        let mark = self.tracker.fixups.mark();
        if std::mem::replace(&mut self.fixed, mark) != mark {
            self.push(Command::Fix(mark));
        }
    }

    /// Ends the usage scope of the command that comes next.
    pub fn close_scope(&mut self) {
        self.tracker.close_scope();
        self.fix();
    }

    /// Checks the arguments that have been listed since the last time. This cannot be done inside a pass.
    pub fn check(&mut self) {
        self.step(Step::Check(self.commands.checks.len()));
    }

    /// Ends the render pass that began at step `begin`, and moves ahead of it what it turned out to need.
    pub fn end_render_pass(&mut self, begin: usize, queries: &mut [(Kept<Queries>, u32)]) {
        self.push(Command::EndRenderPass);
        self.tracker.close_scope();
        self.fixed = self.tracker.fixups.mark();
        self.queries.extend_from_slice(queries);
        let Step::BeginRenderPass(pass) = &mut self.steps[begin] else { unreachable!("a render pass began there") };
        let RenderPass { fixups, checks, resets, .. } = &mut **pass;
        (*fixups, *checks) = (self.fixed, self.commands.checks.len());
        resets.extend(query_runs(queries).map(|(set, range)| (set.map(|set| &set.raw), range)));
    }

    fn temporary(&mut self, gpu: &Gpu, size: u64) -> Result<Kept<Buffer>> {
        let uses = BufferUses::COPY_SRC | BufferUses::COPY_DST | BufferUses::QUERY_RESOLVE;
        Ok(self.tracker.keep_owned(Arc::new(Buffer::internal(&gpu.device, &gpu.slots, "temporary", size, uses)?)))
    }
}
