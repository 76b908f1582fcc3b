//! The size of types and constants, which is measured before naga parses them.

use daybreak_wgsl::limits::LOWERED_EXPRESSIONS;

use super::Verdict;

/// SPIR-V's own limit on nested structures.
const COMPOSITE_DEPTH: u32 = 255;

/// A type or a constant as naga and drivers walk it: with every member written out. A few lines can double that
/// many times over.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub parts: usize,
    pub depth: u32,
}

impl Extent {
    pub const ONE: Self = Self { parts: 1, depth: 0 };

    pub fn beside(self, other: Self) -> Self {
        Self { parts: self.parts.saturating_add(other.parts), ..self.or(other) }
    }

    pub fn or(self, other: Self) -> Self {
        Self { parts: self.parts.max(other.parts), depth: self.depth.max(other.depth) }
    }

    pub fn enclosed(self) -> Self {
        Self { depth: self.depth + 1, ..self.beside(Self::ONE) }
    }

    pub fn check(self) -> Verdict {
        if self.depth > COMPOSITE_DEPTH {
            Err(format!("types or constants nest more than {COMPOSITE_DEPTH} deep"))
        } else if self.parts > LOWERED_EXPRESSIONS {
            Err(format!("types and constants have more than {LOWERED_EXPRESSIONS} parts when written out"))
        } else {
            Ok(())
        }
    }
}
