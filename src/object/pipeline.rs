//! Compute and render pipelines.

use std::sync::Arc;

use super::{BindGroupLayout, Invalid, Object, PipelineLayout, ShaderModule};
use crate::backend::{Destroy, family};
use crate::model::{
    BindingNeeds, ComputePipelineDescriptor, DrawNeeds, Identity, Kind, Labelled, RenderPipelineDescriptor, Result,
    contained,
};
use crate::runtime::{Callback, Context, FutureId, NativePipeline, on_this_track, unless_exiting};
use crate::track::{Slot, State};
use crate::validate::{self, stage::Layout};

pub type ComputePipeline = Pipeline<Compute>;
pub type RenderPipeline = Pipeline<Render>;

/// What differs between the two kinds of pipeline.
pub trait PipelineKind: Sized + 'static {
    const KIND: Kind;
    type Family: Destroy;
    type Descriptor: Send;
    type Needs: Send + Sync;

    /// Validates and compiles. Needs a large stack.
    fn build(context: &Arc<Context>, label: &str, desc: Self::Descriptor) -> Result<Built<Self>>;
}

pub struct Pipeline<K: PipelineKind> {
    pub slot: Slot,
    pub id: Identity,
    built: Option<Built<K>>,
    context: Arc<Context>,
}

pub struct Built<K: PipelineKind> {
    pub native: Arc<NativePipeline<K::Family>>,
    pub layout: Arc<PipelineLayout>,
    pub bindings: BindingNeeds,
    pub needs: K::Needs,
}

pub enum Compute {}

impl PipelineKind for Compute {
    const KIND: Kind = Kind::ComputePipeline;
    type Family = family::ComputePipeline;
    type Descriptor = ComputePipelineDescriptor<Arc<PipelineLayout>, Arc<ShaderModule>>;
    /// The most workgroups in one dispatch, if the shader sets a limit.
    type Needs = Option<u32>;

    fn build(context: &Arc<Context>, label: &str, desc: Self::Descriptor) -> Result<Built<Self>> {
        let checked = validate::compute_pipeline::create(&context.info, desc)?.into_inner();
        let layout = layout(context, checked.layout)?;
        let native = context.gpu.shared.compute_pipeline(label, layout.parts(), &checked.stage)?;
        Ok(Built { native, layout, bindings: checked.bindings, needs: checked.max_workgroups })
    }
}

pub enum Render {}

impl PipelineKind for Render {
    const KIND: Kind = Kind::RenderPipeline;
    type Family = family::RenderPipeline;
    type Descriptor = RenderPipelineDescriptor<Arc<PipelineLayout>, Arc<ShaderModule>>;
    type Needs = DrawNeeds;

    fn build(context: &Arc<Context>, label: &str, desc: Self::Descriptor) -> Result<Built<Self>> {
        let mut checked = validate::render_pipeline::create(&context.info, desc)?.into_inner();
        let layout = layout(context, checked.layout)?;
        let stages @ (_, fragment) = (&*checked.vertex, checked.fragment.as_deref());
        checked.draws.depth_range_offset =
            fragment.and_then(|stage| context.gpu.device.depth_range_offset(stage, &layout.shape));
        let native = context.gpu.shared.render_pipeline(label, layout.parts(), stages, &checked.state)?;
        Ok(Built { native, layout, bindings: checked.bindings, needs: checked.draws })
    }
}

fn layout(context: &Arc<Context>, layout: Layout<Arc<PipelineLayout>>) -> Result<Arc<PipelineLayout>> {
    match layout {
        Layout::Given(layout) => Ok(layout),
        Layout::Derived(shape) => PipelineLayout::build(context, "", shape).map(Arc::new),
    }
}

impl<K: PipelineKind> Pipeline<K>
where
    Self: Send + Sync,
{
    pub fn create(context: &Arc<Context>, label: &str, desc: K::Descriptor) -> Result<Self> {
        crate::shader::on_large_stack(on_this_track(|| Self::compile(context, label, desc)))
    }

    /// Errors go to the callback alone, never to the device. On a lost device the pipeline is invalid, but no failure.
    pub fn create_async(
        context: &Arc<Context>,
        call: &'static str,
        label: String,
        desc: Result<K::Descriptor>,
        callback: Callback<Result<Self>>,
    ) -> FutureId {
        let (owner, name) = (Arc::clone(context), label.clone());
        let promise = context.events.promise(callback.through(move |compiled: Result<Self>| match compiled {
            Err(_) if owner.is_lost() => Ok(Self::invalid(&owner, &name)),
            compiled => compiled.map_err(|error| error.within(Labelled(call, &name))),
        }));
        let (future, owner) = (promise.id, Arc::clone(context));
        context.events.compilers.spawn(&context.jobs, move || {
            let compiled =
                owner.alive().and(desc).and_then(|desc| unless_exiting(|| Self::compile(&owner, &label, desc)));
            promise.fulfil(compiled.inspect_err(|error| owner.report_loss(error)));
        });
        future
    }

    fn compile(context: &Arc<Context>, label: &str, desc: K::Descriptor) -> Result<Self> {
        // A compiler that panics has touched nothing shared, so the device can live on.
        let built = contained(|| K::build(context, label, desc))?;
        Ok(Self::new(context, context.info.identity(K::KIND, label), Some(built)))
    }

    pub fn bind_group_layout(&self, index: u32) -> Result<BindGroupLayout> {
        validate::usable(&self.context.info, &self.id)?;
        BindGroupLayout::build(
            &self.context,
            "",
            validate::layout::of_pipeline_group(&self.context.info, &self.built().layout, index)?,
        )
    }
}

impl<K: PipelineKind> Pipeline<K> {
    fn new(context: &Arc<Context>, id: Identity, built: Option<Built<K>>) -> Self {
        Self { slot: context.gpu.slots.take(State::empty()), id, built, context: Arc::clone(context) }
    }

    /// The pipeline has been validated.
    #[inline]
    pub fn built(&self) -> &Built<K> {
        self.built.as_ref().expect("a valid pipeline is built")
    }
}

impl<K: PipelineKind> Invalid for Pipeline<K> {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        Self::new(context, Identity::invalid(K::KIND, label), None)
    }
}

impl<K: PipelineKind> Object for Pipeline<K>
where
    Self: Send + Sync,
{
    fn id(&self) -> &Identity {
        &self.id
    }

    fn context(&self) -> &Arc<Context> {
        &self.context
    }
}
