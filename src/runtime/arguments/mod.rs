//! Values that only the GPU can see: indirect arguments to check, and timestamps to convert.
//!
//! They are copied to a scratch buffer, where one dispatch deals with a whole pass's worth. The command then reads the
//! result there. A draw or dispatch that is out of bounds becomes an empty one.

mod scratch;

pub(super) use scratch::{Checker, Scratch};

use crate::model::{Kept, QUERY_SIZE};
use crate::track::Buffer;

/// A run of values of one kind, side by side in a buffer.
#[derive(Clone, Copy)]
pub struct Check {
    pub buffer: Kept<Buffer>,
    pub offset: u64,
    pub kind: CheckKind,
    /// From 1 to [`Self::MAX_COUNT`].
    pub count: u32,
    pub limit: Option<Limit>,
}

/// A word in a buffer that tells how many draws of a list are wanted. The others become empty.
#[derive(Clone, Copy)]
pub struct Limit {
    pub buffer: Kept<Buffer>,
    pub offset: u64,
    /// The draws of the list that come before this run.
    pub skipped: u32,
}

impl Check {
    /// The most draws that every driver takes in one call.
    pub const MAX_COUNT: u32 = 65535;

    pub fn one(buffer: Kept<Buffer>, offset: u64, kind: CheckKind) -> Self {
        Self { buffer, offset, kind, count: 1, limit: None }
    }

    /// Takes on a run that continues this one, and tells whether it does.
    pub fn absorb(&mut self, next: &Self) -> bool {
        let continues = (self.buffer, self.offset + self.input_size(), self.kind)
            == (next.buffer, next.offset, next.kind)
            && self.limit.or(next.limit).is_none()
            && self.count + next.count <= Self::MAX_COUNT;
        self.count += if continues { next.count } else { 0 };
        continues
    }

    fn input_size(&self) -> u64 {
        u64::from(self.count) * self.kind.size()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum CheckKind {
    Dispatch {
        per_dimension: u32,
        in_all: Option<u32>,
    },
    Draw {
        vertices: u32,
        instances: u32,
    },
    /// `base` is added to the first index once it has been checked.
    DrawIndexed {
        indices: u32,
        instances: u32,
        base: u32,
    },
    Timestamp {
        whole: u32,
        fraction: u32,
    },
}

impl CheckKind {
    pub fn timestamp(period: f32) -> Self {
        Self::Timestamp { whole: period as u32, fraction: (f64::from(period.fract()) * 2f64.powi(32)) as u32 }
    }

    /// The bytes that are read.
    pub fn size(self) -> u64 {
        match self {
            Self::Dispatch { .. } => 12,
            Self::Draw { .. } => 16,
            Self::DrawIndexed { .. } => 20,
            Self::Timestamp { .. } => QUERY_SIZE,
        }
    }

    fn output_size(self, builtins_size: u64) -> u64 {
        if let Self::Timestamp { .. } = self { QUERY_SIZE } else { builtins_size + self.size() }
    }

    /// The kind and parameters, as the shader takes them.
    fn encode(self) -> [u32; 4] {
        match self {
            Self::Dispatch { per_dimension, in_all } => [0, per_dimension, in_all.unwrap_or(0), 0],
            Self::Draw { vertices, instances } => [1, vertices, instances, 0],
            Self::DrawIndexed { indices, instances, base } => [2, indices, instances, base],
            Self::Timestamp { whole, fraction } => [3, whole, fraction, 0],
        }
    }
}
