//! Render bundles: a validated list of commands without redundant state, and the uses that it adds to a pass.

use std::sync::Arc;

use super::{Draws, Encoder, Open, Output};
use crate::model::{BundleDescriptor, Identity, Kind, Result, Targets};
use crate::object::{Invalid, Object, object};
use crate::runtime::{Context, Recording};
use crate::track::{BufferUse, Slot, State, TextureUse};
use crate::validate;

pub type RenderBundleEncoder = Encoder<Draws>;

impl Open for Draws {
    const KIND: Kind = Kind::RenderBundleEncoder;

    fn output(&mut self) -> &mut Output {
        &mut self.output
    }
}

impl RenderBundleEncoder {
    pub fn create(context: &Arc<Context>, label: &str, desc: &BundleDescriptor) -> Result<Self> {
        let targets = validate::pass::create_bundle_encoder(&context.info, desc)?;
        Ok(Self::new(context, label, Ok(Draws::new(Output::for_bundle(context), *targets)), None))
    }

    /// # Safety
    /// No other thread is using the encoder.
    pub unsafe fn finish(&self, label: &str) -> Result<RenderBundle> {
        // SAFETY: as promised by the caller.
        let (context, Draws { output: Output { mut recording, .. }, targets, count, .. }) =
            (self.context(), unsafe { self.close() }?);
        let (buffers, textures) = recording.tracker.scope();
        context.gpu.stop(&mut recording);
        let id = context.info.identity(Kind::RenderBundle, label);
        Ok(RenderBundle {
            id,
            targets,
            draw_count: count,
            buffers,
            textures,
            recording,
            ..RenderBundle::invalid(context, "")
        })
    }
}

pub struct RenderBundle {
    pub(super) slot: Slot,
    pub(super) id: Identity,
    pub(super) targets: Targets,
    pub(super) draw_count: u64,
    pub(super) buffers: Vec<BufferUse>,
    pub(super) textures: Vec<TextureUse>,
    pub(super) recording: Box<Recording>,
    context: Arc<Context>,
}

object!(RenderBundle);

impl Invalid for RenderBundle {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        Self {
            slot: context.gpu.slots.take(State::empty()),
            id: Identity::invalid(Kind::RenderBundle, label),
            targets: Targets::default(),
            draw_count: 0,
            buffers: Vec::new(),
            textures: Vec::new(),
            recording: Box::default(),
            context: Arc::clone(context),
        }
    }
}
