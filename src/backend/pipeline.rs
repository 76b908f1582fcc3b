//! The making of layouts, bind groups and pipelines.

use std::borrow::Cow;
use std::convert::Infallible;
use std::num::NonZeroU64;
use std::sync::Arc;

use hal::Device as _;
use smallvec::SmallVec;

use super::{Backend, Device, Raw, convert, family, with_backend};
use crate::model::{Checks, Error, ErrorKind, GroupShape, LayoutShape, RenderState, Resource, Result};
use crate::shader::Stage;

/// The hal object behind one bind group entry. A buffer's size is given, and a view comes with the use it is bound for.
pub type RawResource<'a> = Resource<
    &'a Raw<family::Buffer>,
    &'a Raw<family::Sampler>,
    (&'a Raw<family::TextureView>, wgt::TextureUses),
    Infallible,
>;

impl Device {
    pub fn create_group_layout(self: &Arc<Self>, shape: &GroupShape) -> Result<Raw<family::BindGroupLayout>> {
        let entries: Vec<_> = shape.native_entries().map(|entry| convert::layout_entry(&entry)).collect();
        let desc = hal::BindGroupLayoutDescriptor {
            label: None,
            flags: hal::BindGroupLayoutFlags::empty(),
            entries: &entries,
        };
        // SAFETY: the entries are checked, and sorted by binding.
        with_backend!(self.backend(), |A| Ok(Raw::new::<A>(self, unsafe {
            self.raw::<A>().create_bind_group_layout(&desc)
        }?)))
    }

    /// The group layouts must outlive the result.
    pub fn create_pipeline_layout<'a>(
        self: &Arc<Self>,
        groups: impl Iterator<Item = Option<&'a Raw<family::BindGroupLayout>>>,
        immediate_size: u32,
    ) -> Result<Raw<family::PipelineLayout>> {
        let immediate_size = immediate_size + self.adapter.workarounds.reserved_immediates;
        with_backend!(self.backend(), |A| {
            let groups: SmallVec<[_; 8]> = groups.map(|group| group.map(|group| A::get(group))).collect();
            // DX12 has no built-in first vertex, first instance or workgroup count; the other backends ignore the flags.
            let flags = hal::PipelineLayoutFlags::all();
            let desc =
                hal::PipelineLayoutDescriptor { label: None, flags, bind_group_layouts: &groups, immediate_size };
            // SAFETY: the descriptor is checked.
            Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_pipeline_layout(&desc) }?))
        })
    }

    /// # Safety
    /// The entries have been checked against the layout and are in its order. The layout outlives the result.
    pub unsafe fn create_bind_group(
        self: &Arc<Self>,
        label: &str,
        layout: &Raw<family::BindGroupLayout>,
        resources: &[(u32, RawResource)],
    ) -> Result<Raw<family::BindGroup>> {
        // SAFETY: as promised by the caller.
        with_backend!(self.backend(), |A| unsafe { self.bind_group::<A>(label, layout, resources) })
    }

    unsafe fn bind_group<A: Backend>(
        self: &Arc<Self>,
        label: &str,
        layout: &Raw<family::BindGroupLayout>,
        resources: &[(u32, RawResource)],
    ) -> Result<Raw<family::BindGroup>> {
        fn add<T>(list: &mut SmallVec<[T; 8]>, item: T) -> u32 {
            list.push(item);
            list.len() as u32 - 1
        }
        let (mut buffers, mut samplers, mut textures, mut entries) = Default::default();
        for &(binding, resource) in resources {
            let resource_index = match resource {
                Resource::Buffer { buffer, offset, size } => {
                    let size = size.and_then(NonZeroU64::new).expect("a checked binding has a size");
                    add(&mut buffers, hal::BufferBinding::new_unchecked(A::get(buffer), offset, size))
                }
                Resource::Sampler(sampler) => add(&mut samplers, A::get(sampler)),
                Resource::View((view, usage)) => add(&mut textures, hal::TextureBinding { view: A::get(view), usage }),
            };
            add(&mut entries, hal::BindGroupEntry { binding, resource_index, count: 1 });
        }
        let desc = hal::BindGroupDescriptor {
            label: self.label(label),
            layout: A::get(layout),
            buffers: &buffers,
            samplers: &samplers,
            textures: &textures,
            entries: &entries,
            acceleration_structures: &[],
            external_textures: &[],
        };
        // SAFETY: as promised by the caller.
        Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_bind_group(&desc) }?))
    }

    /// The stage has been checked against the layout. Needs a large stack.
    pub fn create_compute_pipeline(
        self: &Arc<Self>,
        label: &str,
        (layout, shape): (&Raw<family::PipelineLayout>, &LayoutShape),
        stage: Stage,
    ) -> Result<Raw<family::ComputePipeline>> {
        with_backend!(self.backend(), |A| {
            let stage = self.load::<A>(stage, shape)?;
            let desc = hal::ComputePipelineDescriptor {
                label: self.label(label),
                layout: A::get(layout),
                stage: stage.to_hal::<A>(),
                cache: None,
            };
            // SAFETY: the descriptor is checked.
            Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_compute_pipeline(&desc) }?))
        })
    }

    /// Makes a fragment stage clamp the depth that it writes, where the backend would not. If so, returns the offset in
    /// the immediate data at which it wants the viewport's depth range.
    #[cfg_attr(target_vendor = "apple", expect(unused_variables))]
    pub fn clamp_depth(&self, fragment: &mut Stage, layout: &LayoutShape) -> Result<Option<u32>> {
        #[cfg(not(target_vendor = "apple"))]
        if self.backend() == super::BackendKind::Vulkan {
            let applied =
                super::vulkan::depth_clamp::apply(fragment, layout.immediate_size).map_err(compiler_failure)?;
            return Ok(applied.then_some(layout.immediate_size));
        }
        Ok(None)
    }

    /// The stages have been checked against the layout and the state. Needs a large stack.
    pub fn create_render_pipeline(
        self: &Arc<Self>,
        label: &str,
        (layout, shape): (&Raw<family::PipelineLayout>, &LayoutShape),
        vertex: Stage,
        fragment: Option<Stage>,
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
        with_backend!(self.backend(), |A| {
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
                cache: None,
            };
            // SAFETY: the descriptor is checked.
            Ok(Raw::new::<A>(self, unsafe { self.raw::<A>().create_render_pipeline(&desc) }?))
        })
    }

    #[cfg_attr(target_vendor = "apple", expect(unused_variables))]
    fn load<A: Backend>(self: &Arc<Self>, stage: Stage, layout: &LayoutShape) -> Result<LoadedStage> {
        let checks = stage.checks;
        let runtime_checks = wgt::ShaderRuntimeChecks {
            bounds_checks: checks.contains(Checks::BOUNDS),
            force_loop_bounding: checks.contains(Checks::FINITE_LOOPS),
            int_div_checks: checks.contains(Checks::INTEGER_DIVISION),
            ..wgt::ShaderRuntimeChecks::checked()
        };
        let load = |input, entry_point| {
            let desc = hal::ShaderModuleDescriptor { label: None, runtime_checks };
            // SAFETY: naga has validated the module.
            match unsafe { self.raw::<A>().create_shader_module(&desc, input) } {
                Ok(raw) => Ok(LoadedStage {
                    module: Raw::new::<A>(self, raw),
                    entry_point,
                    checks,
                    constants: Default::default(),
                }),
                Err(hal::ShaderError::Device(error)) => Err(error.into()),
                Err(error) => Err(compiler_failure(error)),
            }
        };
        #[cfg(not(target_vendor = "apple"))]
        if let Some(writer) = &self.spirv {
            let words = writer.write(&stage, layout).map_err(compiler_failure)?;
            return load(hal::ShaderInput::SpirV(&words), stage.entry_point);
        }
        let shader = hal::NagaShader { module: Cow::Owned(stage.ir), info: stage.info, debug_source: None };
        load(hal::ShaderInput::Naga(shader), stage.entry_point)
    }
}

struct LoadedStage {
    module: Raw<family::ShaderModule>,
    entry_point: String,
    checks: Checks,
    /// Empty: overrides are already applied.
    constants: naga::back::PipelineConstants,
}

impl LoadedStage {
    fn to_hal<A: Backend>(&self) -> hal::ProgrammableStage<'_, A::ShaderModule> {
        hal::ProgrammableStage {
            module: A::get(&self.module),
            entry_point: &self.entry_point,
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

fn compiler_failure(error: impl std::fmt::Display) -> Error {
    Error::new(
        ErrorKind::Internal,
        "pipeline/compiler",
        format_args!("the backend could not compile a valid pipeline: {error}"),
    )
}
