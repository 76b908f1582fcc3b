//! Query sets.

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// What the queries of a set measure.
    pub enum QueryType {
        Occlusion = 1,
        Timestamp = 2,
        /// The counters that a `WGPUQuerySetDescriptorExtras` lists.
        PipelineStatistics = 0x0003_0000,
    }
}

structs! {
    /// Options for `wgpuDeviceCreateQuerySet`.
    pub struct QuerySetDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub r#type: Raw<QueryType>,
        pub count: u32,
    }

    /// The queries that receive the times at which a pass starts and ends. At least one index must be defined.
    pub struct PassTimestampWrites {
        pub next_in_chain: *mut ChainedStruct,
        pub query_set: QuerySet,
        pub beginning_of_pass_write_index: u32 = QUERY_SET_INDEX_UNDEFINED,
        pub end_of_pass_write_index: u32 = QUERY_SET_INDEX_UNDEFINED,
    }
}
