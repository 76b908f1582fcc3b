//! The making of pipelines.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use hal::Device as _;

use super::{Backend, Device, Raw, convert, family, with_backend};
use crate::model::{Checks, Digest, Error, ErrorKind, LayoutShape, RenderState, Result};
use crate::shader::{ENTRY_POINT, Stage};

impl Device {
    /// Calls `create` with a driver's cache that holds the pipeline with this key, if any process has stored it.
    fn through_cache<A: Backend, T>(
        self: &Arc<Self>,
        key: Digest,
        create: impl FnOnce(Option<&A::PipelineCache>) -> Result<T>,
    ) -> Result<T> {
        let Some(cache) = &self.cache else { return create(None) };
        let stored = cache.load(key);
        let desc = hal::PipelineCacheDescriptor { label: None, data: stored.as_deref() };
        // SAFETY: the data came from this driver and device, and has passed its checksum.
        let Ok(native) = (unsafe { self.raw::<A>().create_pipeline_cache(&desc) }) else { return create(None) };
        let native = Raw::<family::PipelineCache>::new::<A>(self, native);
        let pipeline = create(Some(A::get(&native)))?;
        if stored.is_none() {
            // SAFETY: the cache is this device's.
            let data = unsafe { self.raw::<A>().pipeline_cache_get_data(A::get(&native)) };
            data.inspect(|data| cache.store(key, data));
        }
        Ok(pipeline)
    }

    /// The stage has been checked against the layout, and `key` covers both. Needs a large stack.
    pub fn create_compute_pipeline(
        self: &Arc<Self>,
        (label, key): (&str, Digest),
        (layout, shape): (&Raw<family::PipelineLayout>, &LayoutShape),
        stage: &Stage,
    ) -> Result<Raw<family::ComputePipeline>> {
        with_backend!(self.backend(), |A| self.through_cache::<A, _>(key, |cache| {
            let stage = self.load::<A>(stage, shape)?;
            let desc = hal::ComputePipelineDescriptor {
                label: self.label(label),
                layout: A::get(layout),
                stage: stage.to_hal::<A>(),
                cache,
            };
            // SAFETY: the descriptor is checked.
            Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_compute_pipeline(&desc) }?))
        }))
    }

    /// Where in the immediate data a fragment stage wants the viewport's depth range, if it must clamp its own depth.
    #[cfg_attr(target_vendor = "apple", expect(unused_variables))]
    pub fn depth_range_offset(&self, fragment: &Stage, layout: &LayoutShape) -> Option<u32> {
        #[cfg(not(target_vendor = "apple"))]
        if self.spirv.is_some() && super::vulkan::depth_clamp::is_needed(fragment) {
            return Some(layout.immediate_size);
        }
        None
    }

    /// Does as much for a stage as can be done without its pipeline. The work lasts for as long as the result is held.
    #[cfg_attr(target_vendor = "apple", expect(unused_variables))]
    pub fn prepare(&self, stage: Arc<Stage>, layout: &LayoutShape) -> Result<Box<dyn Any + Send>> {
        #[cfg(not(target_vendor = "apple"))]
        if let Some(writer) = &self.spirv {
            return Ok(Box::new((writer.words(&stage, layout, self.cache.as_ref())?, stage)));
        }
        Ok(Box::new(stage))
    }

    /// The stages have been checked against the layout and the state, and `key` covers them all. Needs a large stack.
    pub fn create_render_pipeline(
        self: &Arc<Self>,
        (label, key): (&str, Digest),
        (layout, shape): (&Raw<family::PipelineLayout>, &LayoutShape),
        vertex: &Stage,
        fragment: Option<&Stage>,
        state: &RenderState,
    ) -> Result<Raw<family::RenderPipeline>> {
        let attributes = state.buffers.iter().map(|buffer| buffer.iter().flat_map(|buffer| &buffer.attributes));
        let attributes: Vec<Vec<_>> =
            attributes.map(|attributes| attributes.map(convert::vertex_attribute).collect()).collect();
        let buffers = state.buffers.iter().zip(&attributes).map(|(buffer, attributes)| {
            let buffer = buffer.as_ref()?;
            Some(hal::VertexBufferLayout {
                array_stride: buffer.stride,
                step_mode: convert::step_mode(buffer.step_mode),
                attributes,
            })
        });
        let buffers: Vec<_> = buffers.collect();
        let targets: Vec<_> = state.targets.iter().map(|target| target.as_ref().map(convert::color_target)).collect();
        with_backend!(self.backend(), |A| self.through_cache::<A, _>(key, |cache| {
            let (vertex, fragment) =
                (self.load::<A>(vertex, shape)?, fragment.map(|stage| self.load::<A>(stage, shape)).transpose()?);
            let desc = hal::RenderPipelineDescriptor {
                label: self.label(label),
                layout: A::get(layout),
                vertex_processor: hal::VertexProcessor::Standard {
                    vertex_buffers: &buffers,
                    vertex_stage: vertex.to_hal::<A>(),
                },
                primitive: convert::primitive(&state.primitive),
                depth_stencil: state
                    .depth_stencil
                    .as_ref()
                    .map(|depth_stencil| convert::depth_stencil(depth_stencil, state.primitive.cull_mode)),
                multisample: wgt::MultisampleState {
                    count: state.sample_count,
                    mask: state.sample_mask.into(),
                    alpha_to_coverage_enabled: state.alpha_to_coverage,
                },
                fragment_stage: fragment.as_ref().map(LoadedStage::to_hal::<A>),
                color_targets: &targets,
                multiview_mask: None,
                cache,
            };
            // SAFETY: the descriptor is checked.
            Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_render_pipeline(&desc) }?))
        }))
    }

    #[cfg_attr(target_vendor = "apple", expect(unused_variables))]
    fn load<A: Backend>(self: &Arc<Self>, stage: &Stage, layout: &LayoutShape) -> Result<LoadedStage> {
        let checks = stage.checks;
        let runtime_checks = wgt::ShaderRuntimeChecks {
            bounds_checks: checks.contains(Checks::BOUNDS),
            force_loop_bounding: checks.contains(Checks::FINITE_LOOPS),
            int_div_checks: checks.contains(Checks::INTEGER_DIVISION),
            ..wgt::ShaderRuntimeChecks::checked()
        };
        let load = |input| {
            let desc = hal::ShaderModuleDescriptor { label: None, runtime_checks };
            // SAFETY: naga has validated the module.
            match unsafe { self.raw::<A>().create_shader_module(&desc, input) } {
                Ok(raw) => Ok(LoadedStage { module: Raw::new::<A>(self, raw), checks, constants: Default::default() }),
                Err(hal::ShaderError::Device(error)) => Err(error.into()),
                Err(error) => Err(compiler_failure(error)),
            }
        };
        #[cfg(not(target_vendor = "apple"))]
        if let Some(writer) = &self.spirv {
            let words = writer.words(stage, layout, self.cache.as_ref())?;
            return load(hal::ShaderInput::SpirV(&words));
        }
        let shader =
            hal::NagaShader { module: Cow::Owned(stage.ir.clone()), info: stage.info.clone(), debug_source: None };
        load(hal::ShaderInput::Naga(shader))
    }
}

struct LoadedStage {
    module: Raw<family::ShaderModule>,
    checks: Checks,
    /// Empty: overrides are already applied.
    constants: naga::back::PipelineConstants,
}

impl LoadedStage {
    fn to_hal<A: Backend>(&self) -> hal::ProgrammableStage<'_, A::ShaderModule> {
        hal::ProgrammableStage {
            module: A::get(&self.module),
            entry_point: ENTRY_POINT,
            constants: &self.constants,
            zero_initialize_workgroup_memory: self.checks.contains(Checks::ZEROED_WORKGROUP_MEMORY),
        }
    }
}

impl From<hal::PipelineError> for Error {
    fn from(error: hal::PipelineError) -> Self {
        match error {
            hal::PipelineError::Device(error @ (hal::DeviceError::Lost | hal::DeviceError::OutOfMemory)) => {
                error.into()
            }
            error => compiler_failure(error),
        }
    }
}

pub(super) fn compiler_failure(error: impl std::fmt::Display) -> Error {
    Error::new(
        ErrorKind::Internal,
        "pipeline/compiler",
        format_args!("the backend could not compile a valid pipeline: {error}"),
    )
}
