//! Compiling ahead of the call that asks for it. The work goes through the same caches as that call, which then finds
//! it done or waits for it, so a hint that is wrong in any way has no other effect.

use std::any::Any;
use std::sync::Arc;

use super::{Compute, Object, PipelineKind, PipelineLayout, ShaderModule};
use crate::abi::ShaderStage;
use crate::model::{ComputePipelineDescriptor, Result, StageDescriptor};
use crate::runtime::unless_exiting;
use crate::validate;

pub struct Hint {
    pub entry_point: Option<String>,
    /// `None` stands for the automatic layout.
    pub layout: Option<Arc<PipelineLayout>>,
}

/// Entry points that are compiled together.
struct Job {
    stages: Vec<(ShaderStage, String)>,
    layout: Option<Arc<PipelineLayout>>,
}

impl ShaderModule {
    pub fn follow_hints(self: &Arc<Self>, hints: Vec<Hint>) {
        for job in self.plan(hints) {
            let (context, module) = (self.context(), Arc::downgrade(self));
            context.events.compilers.spawn(&context.jobs, move || {
                let Some(module) = module.upgrade().filter(|module| !module.context().is_lost()) else { return };
                let built = unless_exiting(|| job.run(&module));
                module.prepared.lock().extend(built.unwrap_or_default());
            });
        }
    }

    /// An automatic layout depends on both stages of a render pipeline, so each such fragment stage is paired with the
    /// last such vertex stage before it, or else the first after it.
    fn plan(&self, hints: Vec<Hint>) -> Vec<Job> {
        let entries = self.compilation.result.as_ref().map_or(&[][..], |module| &module.interface.entry_points);
        let jobs = hints.into_iter().filter_map(|Hint { entry_point, layout }| {
            let entry = entries.iter().find(|entry| entry_point.as_ref().is_none_or(|name| *name == entry.name))?;
            Some(Job { stages: vec![(entry.stage, entry.name.clone())], layout })
        });
        let mut jobs: Vec<_> = jobs.collect();
        let is_automatic = |job: &Job, stage| job.layout.is_none() && job.stages[0].0 == stage;
        let mut vertex =
            jobs.iter().find(|job| is_automatic(job, ShaderStage::VERTEX)).map(|job| job.stages[0].clone());
        for job in &mut jobs {
            if is_automatic(job, ShaderStage::VERTEX) {
                vertex = Some(job.stages[0].clone());
            } else if is_automatic(job, ShaderStage::FRAGMENT) {
                job.stages.extend(vertex.clone());
            }
        }
        jobs
    }
}

impl Job {
    /// A compute pipeline is built whole. A render pipeline also needs its state, so only its stages are.
    fn run(self, module: &Arc<ShaderModule>) -> Result<Vec<Box<dyn Any + Send>>> {
        let (context, Self { stages, layout }) = (module.context(), self);
        let describe =
            |name| StageDescriptor { module: Arc::clone(module), entry_point: Some(name), constants: Vec::new() };
        let mut stages: Vec<_> = stages.into_iter().map(|(stage, name)| (stage, describe(name))).collect();
        if let Some((_, compute)) = stages.pop_if(|(stage, _)| *stage == ShaderStage::COMPUTE) {
            return Ok(vec![Box::new(
                Compute::build(context, "", ComputePipelineDescriptor { layout, compute })?.native,
            )]);
        }
        let foreseen = validate::stage::foresee(&context.info, layout, &stages)?.into_inner();
        foreseen.stages.into_iter().map(|stage| context.gpu.device.prepare(stage, foreseen.layout.shape())).collect()
    }
}
