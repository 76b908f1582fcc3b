//! Query sets and their uses.

use super::{Checked, aligned, at_most, enabled, usable, usable_as, within};
use crate::abi::{BufferUsage, FeatureName, QueryType};
use crate::model::{
    BufferInfo, DeviceInfo, Error, Facts, Identity, QuerySetDescriptor, QuerySetInfo, Result, TimestampWrites, ensure,
    invalid,
};

const MAX_QUERIES: u32 = 4096;

pub fn create(device: &DeviceInfo, desc: QuerySetDescriptor) -> Result<Checked<QuerySetDescriptor>> {
    if desc.kind == QueryType::Timestamp {
        enabled(device, FeatureName::TimestampQuery, "a Timestamp query set")?;
    }
    let counts = desc.kind == QueryType::PipelineStatistics;
    if counts {
        enabled(device, FeatureName::PipelineStatisticsQuery, "a PipelineStatistics query set")?;
    }
    ensure!(
        counts == (desc.statistics != 0),
        "query/statistics",
        "a {:?} query set has {} pipelineStatistics, but only PipelineStatistics takes any, and needs one.",
        desc.kind,
        desc.statistics.count_ones()
    );
    at_most("count", desc.count.into(), "a query set can hold", MAX_QUERIES, "query/count")?;
    Ok(Checked(desc))
}

pub fn of_kind(device: &DeviceInfo, set: &QuerySetInfo, kind: QueryType) -> Result {
    usable(device, &set.id)?;
    ensure!(set.kind == kind, "query/type", "{} has type {:?}, but {kind:?} is needed.", set.id, set.kind);
    Ok(())
}

/// A query that is written on its own, and not as part of a pass's descriptor.
pub fn write(device: &DeviceInfo, set: &QuerySetInfo, kind: QueryType, query: u32) -> Result {
    of_kind(device, set, kind)?;
    index(set, query)
}

pub fn timestamp_in_pass(device: &DeviceInfo, set: &QuerySetInfo, query: u32) -> Result {
    enabled(device, FeatureName::ChromiumExperimentalTimestampQueryInsidePasses, "a timestamp inside a pass")?;
    write(device, set, QueryType::Timestamp, query)
}

pub fn repeated(set: &Identity, query: u32) -> Error {
    invalid!("query/repeated", "the pass writes query {query} of {set} twice.")
}

pub fn index(set: &QuerySetInfo, index: u32) -> Result {
    ensure!(index < set.count, "query/index", "query {index} is outside {}, whose count is {}.", set.id, set.count);
    Ok(())
}

pub fn timestamp_writes(device: &DeviceInfo, writes: &TimestampWrites<impl Facts<QuerySetInfo>>) -> Result {
    let set = writes.query_set.facts();
    of_kind(device, set, QueryType::Timestamp)?;
    ensure!(
        writes.beginning != writes.end,
        "query/timestamp-indices",
        "beginningOfPassWriteIndex and endOfPassWriteIndex are both {}.",
        writes.end.map_or("undefined".to_owned(), |index| index.to_string())
    );
    [writes.beginning, writes.end].into_iter().flatten().try_for_each(|query| index(set, query))
}

pub fn resolve(
    device: &DeviceInfo,
    set: &QuerySetInfo,
    first: u32,
    count: u32,
    destination: &BufferInfo,
    offset: u64,
) -> Result {
    usable(device, &set.id)?;
    usable_as(device, destination, BufferUsage::QUERY_RESOLVE, "query/resolve-usage")?;
    index(set, first)?;
    ensure!(
        count <= set.count - first,
        "query/resolve-count",
        "{count} queries from {first} do not fit in {}, whose count is {}.",
        set.id,
        set.count
    );
    aligned("destinationOffset", offset, 256, "query/resolve-alignment")?;
    within(destination, offset, u64::from(count) * set.stride, "query/resolve-range")
}
