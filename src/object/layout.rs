//! Bind group layouts and pipeline layouts.

use std::sync::Arc;

use super::{Invalid, object};
use crate::backend::{Raw, family};
use crate::model::{
    GroupLayoutInfo, GroupShape, Identity, Kind, LayoutShape, MAX_BIND_GROUPS, PipelineLayoutDescriptor,
    PipelineLayoutInfo, Ref, Result,
};
use crate::runtime::{Context, GroupLayout, LayoutParts, NativeLayout};
use crate::validate::{self, Checked};

pub struct BindGroupLayout {
    info: GroupLayoutInfo,
    pub(super) shared: Option<Arc<GroupLayout>>,
    context: Arc<Context>,
}

object!(BindGroupLayout, GroupLayoutInfo, info);

impl BindGroupLayout {
    pub fn create(context: &Arc<Context>, label: &str, shape: GroupShape) -> Result<Self> {
        Self::build(context, label, validate::layout::group(&context.info, shape)?.map_into())
    }

    pub(super) fn build(context: &Arc<Context>, label: &str, shape: Checked<Arc<GroupShape>>) -> Result<Self> {
        let shared = context.gpu.shared.group_layout(shape.into_inner())?;
        let info = GroupLayoutInfo {
            id: context.info.identity(Kind::BindGroupLayout, label),
            shape: Arc::clone(&shared.shape),
        };
        Ok(Self { info, shared: Some(shared), context: Arc::clone(context) })
    }
}

impl Invalid for BindGroupLayout {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        let info = GroupLayoutInfo { id: Identity::invalid(Kind::BindGroupLayout, label), shape: Arc::default() };
        Self { info, shared: None, context: Arc::clone(context) }
    }
}

pub struct PipelineLayout {
    info: PipelineLayoutInfo,
    native: Option<Arc<NativeLayout>>,
    pub groups: [Option<Arc<GroupLayout>>; MAX_BIND_GROUPS],
    /// One bit for each group that must be set.
    pub group_mask: u32,
    /// Whether there are two writable bindings, which could overlap.
    pub may_alias: bool,
    context: Arc<Context>,
}

object!(PipelineLayout, PipelineLayoutInfo, info);

impl PipelineLayout {
    pub fn create(
        context: &Arc<Context>,
        label: &str,
        desc: &PipelineLayoutDescriptor<Ref<BindGroupLayout>>,
    ) -> Result<Self> {
        Self::build(context, label, validate::layout::pipeline(&context.info, desc)?)
    }

    pub(super) fn build(context: &Arc<Context>, label: &str, shape: Checked<LayoutShape>) -> Result<Self> {
        let (shape, mut groups, mut group_mask) = (shape.into_inner(), <[_; MAX_BIND_GROUPS]>::default(), 0);
        for (index, group) in shape.groups.iter().enumerate() {
            groups[index] = group.clone().map(|group| context.gpu.shared.group_layout(group)).transpose()?;
            group_mask |= u32::from(group.is_some()) << index;
        }
        Ok(Self {
            native: Some(context.gpu.shared.layout(&shape)?),
            groups,
            group_mask,
            may_alias: shape.entries().filter(|entry| entry.kind.is_writable()).count() > 1,
            info: PipelineLayoutInfo { id: context.info.identity(Kind::PipelineLayout, label), shape },
            context: Arc::clone(context),
        })
    }

    /// The layout has been validated.
    pub fn raw(&self) -> &Raw<family::PipelineLayout> {
        &self.parts().0.raw
    }

    pub(super) fn parts(&self) -> LayoutParts<'_> {
        (self.native.as_ref().expect("a valid layout has a hal object"), &self.shape)
    }
}

impl Invalid for PipelineLayout {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        let info = PipelineLayoutInfo { id: Identity::invalid(Kind::PipelineLayout, label), shape: Default::default() };
        Self {
            info,
            native: None,
            groups: Default::default(),
            group_mask: 0,
            may_alias: false,
            context: Arc::clone(context),
        }
    }
}
