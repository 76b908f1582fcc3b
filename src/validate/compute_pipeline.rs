//! Creating compute pipelines, and dispatching them.

use std::sync::Arc;

use super::stage::{self, Layout, ModuleInfo};
use super::{Checked, at_most};
use crate::abi::ShaderStage;
use crate::model::{BindingNeeds, ComputePipelineDescriptor, DeviceInfo, Facts, PipelineLayoutInfo, Result, ensure};
use crate::shader;

pub struct ComputePipeline<L> {
    pub layout: Layout<L>,
    pub bindings: BindingNeeds,
    pub stage: Arc<shader::Stage>,
    /// The most workgroups in one dispatch whose linear indices fit 32 bits, if the stage uses such an index.
    pub max_workgroups: Option<u32>,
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
    let max_workgroups = u64::from(u32::MAX).checked_div(stage.indices_per_workgroup).map(|most| most as u32);
    Ok(Checked(ComputePipeline { layout, bindings, stage, max_workgroups }))
}

#[inline]
pub fn dispatch(device: &DeviceInfo, max_workgroups: Option<u32>, [x, y, z]: [u32; 3]) -> Result {
    at_most(
        "the largest workgroup count",
        x.max(y).max(z).into(),
        "maxComputeWorkgroupsPerDimension",
        device.limits.max_compute_workgroups_per_dimension,
        "dispatch/workgroup-count",
    )?;
    if let Some(most) = max_workgroups {
        let total = u64::from(x) * u64::from(y) * u64::from(z);
        ensure!(
            total <= most.into(),
            "dispatch/linear-index",
            "{total} workgroups are dispatched, but past {most} the shader's workgroup_index or \
             global_invocation_index overflows."
        );
    }
    Ok(())
}
