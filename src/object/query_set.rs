//! Query sets.

use std::sync::Arc;

use wgt::BufferUses;

use super::object;
use crate::abi::BufferUsage;
use crate::model::{BufferInfo, Identity, Kept, Kind, QuerySetDescriptor, QuerySetInfo, Ref, Result};
use crate::runtime::{Context, Queries};
use crate::track::{self, State, Tracker};
use crate::validate::{self, Checked};

pub struct QuerySet {
    info: QuerySetInfo,
    queries: Option<Queries>,
    context: Arc<Context>,
}

object!(QuerySet, QuerySetInfo, info);

impl QuerySet {
    pub fn create(context: &Arc<Context>, label: &str, desc: QuerySetDescriptor) -> Result<Self> {
        Self::build(context, label, validate::query::create(&context.info, desc)?)
    }

    fn build(context: &Arc<Context>, label: &str, desc: Checked<QuerySetDescriptor>) -> Result<Self> {
        let (gpu, id) = (&context.gpu, || context.info.identity(Kind::QuerySet, label));
        let info = QuerySetInfo::new(id(), *desc);
        // The buffer stands for the set at submit, so it goes by the set's name.
        let buffer = BufferInfo { size: u64::from(desc.count) * info.stride, usage: BufferUsage::empty(), id: id() };
        let uses = BufferUses::COPY_SRC | BufferUses::COPY_DST | BufferUses::QUERY_RESOLVE;
        let results = track::Buffer::with_uses(&gpu.device, &gpu.slots, buffer, label, uses)?;
        let queries = Queries { results, raw: gpu.device.create_query_set(label, &desc)?, stride: info.stride };
        Ok(Self { info, queries: Some(queries), context: Arc::clone(context) })
    }

    pub fn invalid(context: &Arc<Context>, label: &str, desc: QuerySetDescriptor) -> Self {
        let info = QuerySetInfo::new(Identity::invalid(Kind::QuerySet, label), desc);
        Self { info, queries: None, context: Arc::clone(context) }
    }

    /// A set holds at most 32 KiB, so its memory waits for its release.
    pub fn destroy(&self) -> Result {
        self.queries
            .as_ref()
            .map_or(Ok(()), |queries| self.context.lock_queue()?.withdraw(&queries.results.slot, State::DESTROYED))
    }

    /// Makes a valid set part of a recording.
    pub fn keep(this: Ref<Self>, tracker: &mut Tracker) -> Kept<Queries> {
        fn queries(set: &QuerySet) -> &Queries {
            set.queries.as_ref().expect("a valid query set has queries")
        }
        let kept = tracker.keep(this, queries(&this).results.slot.index).0.map(queries);
        tracker.name_buffer(kept.map(|queries| &queries.results));
        kept
    }
}
