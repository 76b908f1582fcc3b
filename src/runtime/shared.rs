//! The hal objects that equal layouts, samplers and pipelines share.

use std::sync::Arc;

use super::span;
use crate::backend::{Destroy, Device, Raw, family};
use crate::model::{Digest, GroupShape, Interner, LayoutShape, RenderState, Result, SamplerDescriptor};
use crate::shader::Stage;

/// How many of the newest pipelines of each kind outlive their handles, in case they are created again.
const KEPT_PIPELINES: usize = 64;

/// One for each distinct shape, so that compatibility is a pointer comparison.
pub struct GroupLayout {
    pub shape: Arc<GroupShape>,
    /// Automatic layouts that differ only in their pipeline share this too.
    pub raw: Arc<Raw<family::BindGroupLayout>>,
}

pub struct NativeLayout {
    pub raw: Raw<family::PipelineLayout>,
    digest: Digest,
    _groups: Vec<Option<Arc<Raw<family::BindGroupLayout>>>>,
}

pub struct NativePipeline<F: Destroy> {
    pub raw: Raw<F>,
    _layout: Arc<NativeLayout>,
}

/// A pipeline's layout, in both its forms.
pub type LayoutParts<'a> = (&'a Arc<NativeLayout>, &'a LayoutShape);

/// Its methods take what has been validated. Where labels reach the native API, they tell objects apart too.
pub struct Shared {
    groups: Interner<GroupLayout>,
    native_groups: Interner<Raw<family::BindGroupLayout>>,
    layouts: Interner<NativeLayout>,
    samplers: Interner<Raw<family::Sampler>>,
    compute: Interner<NativePipeline<family::ComputePipeline>, KEPT_PIPELINES>,
    render: Interner<NativePipeline<family::RenderPipeline>, KEPT_PIPELINES>,
    device: Arc<Device>,
}

impl Shared {
    pub(super) fn new(device: &Arc<Device>) -> Self {
        let (groups, native_groups, layouts, samplers, compute, render) = Default::default();
        Self { groups, native_groups, layouts, samplers, compute, render, device: Arc::clone(device) }
    }

    fn native_group(&self, shape: &GroupShape) -> Result<Arc<Raw<family::BindGroupLayout>>> {
        self.native_groups.get(Digest::of(&shape.entries), || self.device.create_group_layout(shape))
    }

    pub fn group_layout(&self, shape: Arc<GroupShape>) -> Result<Arc<GroupLayout>> {
        self.groups.get(Digest::of(&shape), || Ok(GroupLayout { raw: self.native_group(&shape)?, shape }))
    }

    pub fn layout(&self, shape: &LayoutShape) -> Result<Arc<NativeLayout>> {
        let digest = shape.digest();
        self.layouts.get(digest, || {
            let groups =
                shape.groups.iter().map(|group| group.as_ref().map(|group| self.native_group(group)).transpose());
            let groups: Vec<_> = groups.collect::<Result<_>>()?;
            let raw = self.device.create_pipeline_layout(groups.iter().map(Option::as_deref), shape.immediate_size)?;
            Ok(NativeLayout { raw, digest, _groups: groups })
        })
    }

    pub fn sampler(&self, label: &str, desc: &SamplerDescriptor) -> Result<Arc<Raw<family::Sampler>>> {
        self.samplers.get(Digest::of((self.device.label(label), desc)), || self.device.create_sampler(label, desc))
    }

    /// Needs a large stack.
    pub fn compute_pipeline(
        &self,
        label: &str,
        (layout, shape): LayoutParts,
        stage: &Stage,
    ) -> Result<Arc<NativePipeline<family::ComputePipeline>>> {
        let key = Digest::of((self.device.label(label), layout.digest, stage.digest));
        self.compute.get(key, || {
            let _span = span("compile compute pipeline", label);
            let raw = self.device.create_compute_pipeline((label, key), (&layout.raw, shape), stage)?;
            Ok(NativePipeline { raw, _layout: Arc::clone(layout) })
        })
    }

    /// Needs a large stack.
    pub fn render_pipeline(
        &self,
        label: &str,
        (layout, shape): LayoutParts,
        (vertex, fragment): (&Stage, Option<&Stage>),
        state: &RenderState,
    ) -> Result<Arc<NativePipeline<family::RenderPipeline>>> {
        let stages = (vertex.digest, fragment.map(|stage| stage.digest));
        let key = Digest::of((self.device.label(label), layout.digest, stages, state));
        self.render.get(key, || {
            let _span = span("compile render pipeline", label);
            let raw =
                self.device.create_render_pipeline((label, key), (&layout.raw, shape), vertex, fragment, state)?;
            Ok(NativePipeline { raw, _layout: Arc::clone(layout) })
        })
    }
}
