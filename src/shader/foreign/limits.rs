//! The limits that SPIR-V and GLSL share.

use daybreak_wgsl::limits::{LOWERED_EXPRESSIONS, VARIABLE_BYTES};
use naga::AddressSpace;

pub type Verdict = Result<(), String>;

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

/// Drivers crash on variables that they have no room for.
pub fn variables(module: &naga::Module) -> Verdict {
    let functions = module.functions.iter().map(|(_, function)| function);
    let functions = functions.chain(module.entry_points.iter().map(|entry| &entry.function));
    let locals = functions.flat_map(|function| function.local_variables.iter().map(|(_, local)| local.ty));
    let private = module.global_variables.iter().filter(|(_, global)| global.space == AddressSpace::Private);
    let types = locals.chain(private.map(|(_, global)| global.ty));
    match types.map(|ty| u64::from(module.types[ty].inner.size(module.to_ctx()))).sum::<u64>() {
        ..=VARIABLE_BYTES => Ok(()),
        _ => Err(format!("the function and private variables take more than {VARIABLE_BYTES} bytes")),
    }
}

/// naga takes an array's stride on trust, and a driver must not see elements that overlap or are misaligned.
pub fn strides(module: &naga::Module) -> Verdict {
    let mut layouts = naga::proc::Layouter::default();
    layouts.update(module.to_ctx()).map_err(|error| error.to_string())?;
    module.types.iter().try_for_each(|(_, ty)| {
        let naga::TypeInner::Array { base, stride, .. } = ty.inner else { return Ok(()) };
        let naga::proc::TypeLayout { size, alignment } = layouts[base];
        if stride >= size && alignment.is_aligned(stride) {
            Ok(())
        } else {
            Err(format!("an array's stride is {stride}, but its elements have size {size} and alignment {alignment}"))
        }
    })
}
