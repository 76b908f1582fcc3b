//! Writes Vulkan's shaders. hal would, but naga's output has faults that must be mended before a driver sees it.

use std::sync::Arc;

use ash::vk::{self, TaggedStructure};
use naga::back::spv::{self, Capability};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};

use super::depth_clamp;
use crate::backend::{Cache, pipeline::compiler_failure};
use crate::model::{Checks, Digest, Interner, LayoutShape, Result};
use crate::shader::{ENTRY_POINT, Stage};

pub struct Writer {
    options: spv::Options<'static>,
    written: Interner<Vec<u32>, 256>,
}

/// The feature struct of this type in a chain.
fn find<'a, T: TaggedStructure>(info: &vk::DeviceCreateInfo<'a>) -> Option<&'a T> {
    // SAFETY: every link of a Vulkan chain starts with the base structure, and its tag tells its type.
    unsafe {
        let mut links =
            std::iter::successors(info.p_next.cast::<vk::BaseInStructure>().as_ref(), |link| link.p_next.as_ref());
        links.find(|link| link.s_type == T::STRUCTURE_TYPE).map(|link| &*std::ptr::from_ref(link).cast())
    }
}

/// One instruction lists all the elements of an array, and its length has 16 bits. naga would panic.
fn fits_instructions(module: &naga::Module) -> Result {
    const MAX_ELEMENTS: usize = 65_532;
    let functions = module.functions.iter().map(|(_, function)| function).chain([&module.entry_points[0].function]);
    let arenas = functions.map(|function| &function.expressions).chain([&module.global_expressions]);
    arenas.flat_map(naga::Arena::iter).try_for_each(|(_, expression)| match expression {
        naga::Expression::Compose { components, .. } if components.len() > MAX_ELEMENTS => Err(compiler_failure(
            format_args!("an array lists {} elements, and SPIR-V allows {MAX_ELEMENTS}.", components.len()),
        )),
        _ => Ok(()),
    })
}

impl Writer {
    /// For a device that hal opens on this adapter with these features.
    pub fn new(adapter: &hal::vulkan::Adapter, features: wgt::Features) -> Self {
        // hal does not say what it enables, but it does show the request that it would make.
        let mut request = adapter.physical_device_features(&adapter.required_device_extensions(features), features);
        let request = request.add_to_device_create(Default::default());
        macro_rules! enabled {
            ($features:ident.$field:ident) => {
                find::<vk::$features>(&request).is_some_and(|features| features.$field == vk::TRUE)
            };
        }
        let unless = |robust| if robust { BoundsCheckPolicy::Unchecked } else { BoundsCheckPolicy::Restrict };

        use Capability::*;
        let mut capabilities =
            vec![Shader, Matrix, Sampled1D, Image1D, ImageQuery, DerivativeControl, SampledCubeArray];
        capabilities.extend([SampleRateShading, StorageImageExtendedFormats, StorageImageWriteWithoutFormat]);
        // The front ends have checked these against the device's features.
        capabilities.extend([
            Float16,
            ClipDistance,
            Geometry,
            GroupNonUniform,
            GroupNonUniformVote,
            GroupNonUniformQuad,
        ]);
        capabilities.extend([
            GroupNonUniformArithmetic,
            GroupNonUniformBallot,
            GroupNonUniformShuffle,
            GroupNonUniformShuffleRelative,
        ]);
        // naga has slower code for where these are missing.
        if enabled!(PhysicalDeviceShaderIntegerDotProductFeatures.shader_integer_dot_product) {
            capabilities.extend([DotProduct, DotProductInput4x8BitPacked]);
        }
        if enabled!(PhysicalDeviceShaderFloat16Int8Features.shader_int8) {
            capabilities.push(Int8);
        }
        let api_version = adapter
            .physical_device_capabilities()
            .properties()
            .api_version
            .min(adapter.shared_instance().instance_api_version());
        let options = spv::Options {
            lang_version: [(1, 0), (1, 3), (1, 5), (1, 6)][vk::api_version_minor(api_version).min(3) as usize],
            flags: spv::WriterFlags::FORCE_POINT_SIZE,
            capabilities: Some(capabilities.into_iter().collect()),
            bounds_check_policies: BoundsCheckPolicies {
                index: BoundsCheckPolicy::Restrict,
                buffer: unless(enabled!(PhysicalDeviceRobustness2FeaturesEXT.robust_buffer_access2)),
                image_load: unless(
                    enabled!(PhysicalDeviceRobustness2FeaturesEXT.robust_image_access2)
                        || enabled!(PhysicalDeviceImageRobustnessFeatures.robust_image_access),
                ),
                binding_array: BoundsCheckPolicy::Restrict,
            },
            zero_initialize_workgroup_memory: match enabled!(
                PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures.shader_zero_initialize_workgroup_memory
            ) {
                true => spv::ZeroInitializeWorkgroupMemoryMode::Native,
                false => spv::ZeroInitializeWorkgroupMemoryMode::Polyfill,
            },
            use_storage_input_output_16: enabled!(PhysicalDevice16BitStorageFeatures.storage_input_output16),
            fake_missing_bindings: false,
            ..Default::default()
        };
        Self { options, written: Default::default() }
    }

    /// Each distinct stage is written once for each layout.
    pub fn words(&self, stage: &Stage, layout: &LayoutShape, cache: Option<&Cache>) -> Result<Arc<Vec<u32>>> {
        let key = Digest::of((stage.digest, layout.digest(), self.options.lang_version));
        self.written.get(key, || {
            if let Some(bytes) = cache.and_then(|cache| cache.load(key)) {
                return Ok(bytemuck::pod_collect_to_vec(&bytes));
            }
            fits_instructions(&stage.ir)?;
            let stage = depth_clamp::apply(stage, layout.immediate_size).map_err(compiler_failure)?;
            let words = self.write(&stage, layout).map_err(compiler_failure)?;
            cache.inspect(|cache| cache.store(key, bytemuck::cast_slice(&words)));
            Ok(words)
        })
    }

    fn write(&self, stage: &Stage, layout: &LayoutShape) -> std::result::Result<Vec<u32>, spv::Error> {
        let mut options = self.options.clone();
        options.force_loop_bounding = stage.checks.contains(Checks::FINITE_LOOPS);
        options.emit_int_div_checks = stage.checks.contains(Checks::INTEGER_DIVISION);
        if !stage.checks.contains(Checks::BOUNDS) {
            options.bounds_check_policies = BoundsCheckPolicies::default();
        }
        if !stage.checks.contains(Checks::ZEROED_WORKGROUP_MEMORY) {
            options.zero_initialize_workgroup_memory = spv::ZeroInitializeWorkgroupMemoryMode::None;
        }
        // hal numbers a group's bindings from 0, in order.
        for (group, shape) in (0..).zip(&layout.groups) {
            for (binding, entry) in (0..).zip(shape.iter().flat_map(|shape| shape.native_entries())) {
                let target = spv::BindingInfo {
                    descriptor_set: group,
                    binding,
                    binding_array_size: None,
                    external_texture: false,
                };
                options.binding_map.insert(naga::ResourceBinding { group, binding: entry.binding }, target);
            }
        }
        let selected =
            spv::PipelineOptions { shader_stage: stage.ir.entry_points[0].stage, entry_point: ENTRY_POINT.into() };
        spv::write_vec(&stage.ir, &stage.info, &options, Some(&selected)).map(|words| daybreak_wgsl::mend_spirv(&words))
    }
}
