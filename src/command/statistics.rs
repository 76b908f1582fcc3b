//! The pipeline statistics query of a pass, of either kind.

use crate::abi::QueryType;
use crate::model::{Kept, Ref, Result, invalid};
use crate::object::QuerySet;
use crate::runtime::{Command, Context, Queries, Recording};
use crate::validate;

/// The query that is active, if any.
#[derive(Default)]
pub(super) struct Statistics(Option<(Kept<Queries>, u32)>);

impl Statistics {
    /// Returns the set, whose query the caller must see reset before the command that is also returned.
    pub fn begin(
        &mut self,
        context: &Context,
        recording: &mut Recording,
        set: Ref<QuerySet>,
        index: u32,
    ) -> Result<(Kept<Queries>, Command)> {
        validate::query::write(&context.info, &set, QueryType::PipelineStatistics, index)?;
        self.none_active()?;
        let queries = QuerySet::keep(set, &mut recording.tracker);
        self.0 = Some((queries, index));
        Ok((queries, Command::BeginQuery(queries.map(|set| &set.raw), index)))
    }

    pub fn end(&mut self, recording: &mut Recording) -> Result {
        let (queries, index) = self
            .0
            .take()
            .ok_or_else(|| invalid!("statistics/not-active", "no pipeline statistics query is active."))?;
        recording.push(Command::EndQuery(queries.map(|set| &set.raw), index));
        Ok(())
    }

    pub fn none_active(&self) -> Result {
        let active =
            |(_, index)| Err(invalid!("statistics/active", "pipeline statistics query {index} has not ended."));
        self.0.map_or(Ok(()), active)
    }
}
