//! Buffers and query sets.

use super::Identity;
use crate::abi::{BufferUsage, QueryType};

#[derive(Clone, Copy, Default)]
pub struct BufferDescriptor {
    pub usage: BufferUsage,
    pub size: u64,
}

#[repr(C)]
pub struct BufferInfo {
    pub size: u64,
    pub usage: BufferUsage,
    pub id: Identity,
}

impl BufferInfo {
    /// An explicit size, or all that follows `offset`.
    #[inline]
    pub fn size_from(&self, offset: u64, size: Option<u64>) -> u64 {
        size.unwrap_or(self.size.saturating_sub(offset))
    }
}

#[derive(Clone, Copy)]
pub struct QuerySetDescriptor {
    pub kind: QueryType,
    pub count: u32,
    /// One bit for each `PipelineStatisticName` that the set counts.
    pub statistics: u8,
}

pub struct QuerySetInfo {
    pub id: Identity,
    pub kind: QueryType,
    pub count: u32,
    /// The bytes that one resolved query takes.
    pub stride: u64,
}

impl QuerySetInfo {
    pub fn new(id: Identity, QuerySetDescriptor { kind, count, statistics }: QuerySetDescriptor) -> Self {
        Self { id, kind, count, stride: u64::from(statistics.count_ones().max(1)) * QUERY_SIZE }
    }
}

/// The bytes of one value that a query gives.
pub const QUERY_SIZE: u64 = 8;
