//! Where an encoder's commands go, and its debug groups.

use std::ops::Range;

use crate::model::{Error, Labelled, Result, ensure};
use crate::runtime::{Command, Context, Recording};

/// A command encoder lends this to its open pass.
pub struct Output {
    pub(super) recording: Box<Recording>,
    /// The names of the open debug groups, in the recording's text.
    groups: Vec<Range<usize>>,
    /// How many of them belong to the encoder that lent this.
    outer_groups: usize,
}

impl Output {
    pub(super) fn new(context: &Context) -> Self {
        Self { recording: context.gpu.begin(), groups: Vec::new(), outer_groups: 0 }
    }

    /// A bundle keeps its recording, so it gets a new one and not a recycled one with room for a whole frame.
    pub(super) fn for_bundle(context: &Context) -> Self {
        Self { recording: context.gpu.start(Box::default()), groups: Vec::new(), outer_groups: 0 }
    }

    pub(super) fn lend(mut self) -> Self {
        self.outer_groups = self.groups.len();
        self
    }

    /// Ends the part of the innermost encoder.
    pub(super) fn close(&mut self) -> Result {
        let open = self.groups.len() - std::mem::take(&mut self.outer_groups);
        ensure!(open == 0, "debug-group/unbalanced", "{open} debug groups are still open.");
        Ok(())
    }

    pub fn push_debug_group(&mut self, context: &Context, name: &str) -> Result {
        let name = self.recording.commands.add_text(name);
        self.groups.push(name.clone());
        self.annotate(context, Command::PushDebugGroup(name))
    }

    pub fn pop_debug_group(&mut self, context: &Context) -> Result {
        ensure!(self.groups.len() > self.outer_groups, "debug-group/none-open", "there is no debug group to pop.");
        self.groups.pop();
        self.annotate(context, Command::PopDebugGroup)
    }

    pub fn insert_debug_marker(&mut self, context: &Context, name: &str) -> Result {
        let name = self.label(context, name);
        self.annotate(context, Command::InsertDebugMarker(name))
    }

    /// Text that only the native API or the trace would show.
    pub(super) fn label(&mut self, context: &Context, label: &str) -> Range<usize> {
        self.recording.commands.add_text(if context.gpu.shows_labels { label } else { "" })
    }

    fn annotate(&mut self, context: &Context, command: Command) -> Result {
        if context.gpu.device.wants_labels() {
            self.recording.push(command);
        }
        Ok(())
    }

    pub(super) fn add_groups(&self, error: Error) -> Error {
        let names = self.groups.iter().rev().map(|name| &self.recording.commands.text[name.clone()]);
        names.fold(error, |error, name| error.within(Labelled("the debug group", name)))
    }
}
