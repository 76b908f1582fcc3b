//! Creating compute pipelines, and dispatching them.

use super::stage::{self, Layout, ModuleInfo};
use super::{Checked, at_most};
use crate::abi::ShaderStage;
use crate::model::{BindingNeeds, ComputePipelineDescriptor, DeviceInfo, Facts, PipelineLayoutInfo, Result};
use crate::shader;

pub struct ComputePipeline<L> {
    pub layout: Layout<L>,
    pub bindings: BindingNeeds,
    pub stage: shader::Stage,
}

/// Needs a large stack.
pub fn create<L: Facts<PipelineLayoutInfo>>(
    device: &DeviceInfo,
    desc: ComputePipelineDescriptor<L, impl Facts<ModuleInfo>>,
) -> Result<Checked<ComputePipeline<L>>> {
    let selected = stage::select(device, ShaderStage::COMPUTE, &desc.compute)?;
    let (layout, bindings) = stage::bind(device, desc.layout, &[&selected])?;
    let stage = selected.specialize()?;

    let (limits, [x, y, z]) = (&device.limits, stage.workgroup_size.map(u64::from));
    let rule = "compute-pipeline/workgroup-size";
    at_most("the workgroup's x size", x, "maxComputeWorkgroupSizeX", limits.max_compute_workgroup_size_x, rule)?;
    at_most("the workgroup's y size", y, "maxComputeWorkgroupSizeY", limits.max_compute_workgroup_size_y, rule)?;
    at_most("the workgroup's z size", z, "maxComputeWorkgroupSizeZ", limits.max_compute_workgroup_size_z, rule)?;
    at_most(
        "the number of invocations in a workgroup",
        x * y * z,
        "maxComputeInvocationsPerWorkgroup",
        limits.max_compute_invocations_per_workgroup,
        "compute-pipeline/invocations",
    )?;
    at_most(
        "the size of the workgroup variables",
        stage.workgroup_bytes,
        "maxComputeWorkgroupStorageSize",
        limits.max_compute_workgroup_storage_size,
        "compute-pipeline/workgroup-storage",
    )?;
    Ok(Checked(ComputePipeline { layout, bindings, stage }))
}

#[inline]
pub fn dispatch(device: &DeviceInfo, [x, y, z]: [u32; 3]) -> Result {
    at_most(
        "the largest workgroup count",
        x.max(y).max(z).into(),
        "maxComputeWorkgroupsPerDimension",
        device.limits.max_compute_workgroups_per_dimension,
        "dispatch/workgroup-count",
    )
}
