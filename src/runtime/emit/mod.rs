//! Hands a recording to hal. Everything here is generic over the backend, so that each call is static.
//!
//! All the unsafe functions in this module share one contract: the commands are validated, tracking has put every
//! resource in the state that they need, and the resources are intact (see [`crate::track::Reclaimable`]).

mod fixups;
mod passes;
mod steps;
mod timer;

use std::sync::Arc;

use hal::CommandEncoder;
use smallvec::SmallVec;

pub(super) use self::timer::Timeline;
use self::timer::Timer;
use super::{Command, Commands, Gpu, Recording, Scratch, Step};
use crate::backend::{Any, Backend, Device, Finished, Raw, family, with_backend};
use crate::model::{Kept, Result};
use crate::track::{FixupMark, Fixups};

/// A hal encoder, and what has been recorded with it.
pub struct Native {
    /// In the order that they must run.
    buffers: SmallVec<[Finished; 2]>,
    encoder: Any<family::CommandEncoder>,
    scratch: Scratch,
    timer: Option<Timer>,
    /// Held from an early emit until submit.
    ticket: Option<Arc<()>>,
    reusable: bool,
    device: Arc<Device>,
}

impl Native {
    /// Frees the command buffers, which the GPU is done with, and tells whether the encoder is fit for reuse.
    pub(super) fn reset(&mut self) -> bool {
        self.scratch.reset();
        self.ticket = None;
        self.timer.iter_mut().for_each(|timer| timer.report(&self.device));
        if !self.buffers.is_empty() {
            // SAFETY: these are all of the encoder's command buffers, and none is in use.
            with_backend!(self.encoder.backend(), |A| unsafe {
                A::get_mut(&mut self.encoder).reset_all(self.buffers.drain(..).map(|buffer| A::take(buffer.raw)))
            });
        }
        self.reusable
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        self.reset();
    }
}

struct Emitter<'a, A: Backend> {
    gpu: &'a Gpu,
    encoder: &'a mut A::CommandEncoder,
    scratch: &'a mut Scratch,
    timer: Option<&'a mut Timer>,
    reusable: &'a mut bool,
    steps: std::slice::Iter<'a, Step>,
    fixups: &'a Fixups,
    fixed: FixupMark,
    /// Of the blend constant and the stencil reference.
    constants_are_zero: bool,
    /// The viewport's depth range, and where the current pipeline wants it.
    depth_range: [f32; 2],
    depth_range_place: Option<(Kept<Raw<family::PipelineLayout>>, u32)>,
}

impl<A: Backend> Emitter<'_, A> {
    /// Emits a recording's own commands.
    unsafe fn start(&mut self, commands: &Commands) -> Result {
        let has_queries = || commands.list.iter().any(|command| matches!(command, Command::BeginQuery(..)));
        // SAFETY: the module's contract; Vulkan, which alone has this workaround, sets pipelines outside passes too.
        unsafe {
            if self.gpu.device.adapter.workarounds.queries_need_a_pipeline && has_queries() {
                let placeholder = self.gpu.placeholder()?;
                self.encoder.set_render_pipeline(A::get(&placeholder.render));
                self.encoder.set_compute_pipeline(A::get(&placeholder.compute));
            }
            self.commands(commands)
        }
    }

    /// For the trace: a pass of this kind and label starts next, or else one has just ended.
    unsafe fn mark_time(&mut self, pass: Option<(&'static str, &str)>) {
        if let Some(timer) = &mut self.timer {
            // SAFETY: the module's contract.
            unsafe { timer.mark::<A>(self.encoder, pass) };
        }
    }
}

impl Recording {
    /// Emits the commands ahead of submit.
    pub(super) unsafe fn emit_early(&mut self, gpu: &Gpu, ticket: Arc<()>) -> Result {
        // SAFETY: the module's contract.
        unsafe { self.emit(gpu, &Fixups::default()) }?.ticket = Some(ticket);
        Ok(())
    }

    /// Emits `prologue` to run first, and the commands unless that has been done.
    pub(super) unsafe fn emit_for_submit(&mut self, gpu: &Gpu, prologue: &Fixups) -> Result {
        let native = match &mut self.native {
            Some(native) if !native.buffers.is_empty() && prologue.mark() == FixupMark::default() => native,
            // SAFETY: the module's contract.
            _ => unsafe { self.emit(gpu, prologue) }?,
        };
        native.ticket = None;
        native.timer.iter_mut().for_each(Timer::note_submission);
        Ok(())
    }

    pub(super) fn native_buffers(&self) -> impl Iterator<Item = &Finished> {
        self.native.iter().flat_map(|native| &native.buffers)
    }

    unsafe fn emit(&mut self, gpu: &Gpu, prologue: &Fixups) -> Result<&mut Native> {
        let native = match &mut self.native {
            Some(native) => native,
            empty => empty.insert(Native {
                buffers: SmallVec::new(),
                encoder: gpu.device.create_encoder()?,
                scratch: Scratch::default(),
                timer: gpu.timeline.as_ref().map(|timeline| Timer::new(gpu, timeline)).transpose()?,
                ticket: None,
                reusable: true,
                device: Arc::clone(&gpu.device),
            }),
        };
        let commands = native.buffers.is_empty().then_some(&self.commands);
        // SAFETY: the module's contract; encoding that has begun is either ended or discarded.
        with_backend!(gpu.device.backend(), |A| unsafe {
            let mut emitter = Emitter::<A> {
                gpu,
                encoder: A::get_mut(&mut native.encoder),
                scratch: &mut native.scratch,
                timer: native.timer.as_mut(),
                reusable: &mut native.reusable,
                steps: self.steps.iter(),
                fixups: &self.tracker.fixups,
                fixed: FixupMark::default(),
                constants_are_zero: false,
                depth_range: [0.0, 1.0],
                depth_range_place: None,
            };
            emitter.encoder.begin_encoding(None)?;
            let emitted = emitter.fixups(prologue, FixupMark::default(), prologue.mark());
            if let Err(error) = emitted.and_then(|()| commands.map_or(Ok(()), |commands| emitter.start(commands))) {
                emitter.encoder.discard_encoding();
                *emitter.reusable = false;
                return Err(error);
            }
            if let Some(timer) = emitter.timer.filter(|_| commands.is_some()) {
                timer.resolve::<A>(emitter.encoder);
            }
        });
        // SAFETY: the encoder is recording, and every pass has ended.
        let buffer = unsafe { Finished::end(&mut native.encoder) }.inspect_err(|_| native.reusable = false)?;
        native.buffers.insert(0, buffer);
        Ok(native)
    }
}
