//! Samplers.

use std::sync::Arc;

use super::{Invalid, object};
use crate::abi::CompareFunction;
use crate::backend::{Raw, family};
use crate::model::{Identity, Kind, Result, SamplerDescriptor, SamplerInfo};
use crate::runtime::Context;
use crate::validate::{self, Checked};

pub struct Sampler {
    info: SamplerInfo,
    pub(super) raw: Option<Arc<Raw<family::Sampler>>>,
    context: Arc<Context>,
}

object!(Sampler, SamplerInfo, info);

impl Sampler {
    pub fn create(context: &Arc<Context>, label: &str, desc: SamplerDescriptor) -> Result<Self> {
        Self::build(context, label, validate::sampler::create(desc)?)
    }

    fn build(context: &Arc<Context>, label: &str, desc: Checked<SamplerDescriptor>) -> Result<Self> {
        let info = SamplerInfo {
            id: context.info.identity(Kind::Sampler, label),
            filtering: desc.linear_filters().contains(&true),
            comparison: desc.compare != CompareFunction::Undefined,
        };
        Ok(Self { info, raw: Some(context.gpu.shared.sampler(label, &desc)?), context: Arc::clone(context) })
    }
}

impl Invalid for Sampler {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        let info = SamplerInfo { id: Identity::invalid(Kind::Sampler, label), filtering: false, comparison: false };
        Self { info, raw: None, context: Arc::clone(context) }
    }
}
