//! Proves that barriers, derivatives and subgroup operations are reached by all the invocations that they involve.
//!
//! Each function becomes a [`graph`] whose vertices are values and points of control flow, with an edge to whatever
//! each depends on. Something that must be uniform may not have a path to something that is not. What a function asks
//! of its callers, and what its results depend on, is kept in a summary that calls use.

mod graph;
mod variables;
mod walk;

use crate::Severity;
use crate::diagnostic::{Result, Warnings};
use crate::ir::{Effects, Module};

/// The invocations that have to agree.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// A workgroup or a draw.
    Whole,
    Subgroup,
}

impl Scope {
    fn matters_to(self, effects: &Effects) -> bool {
        match self {
            Self::Whole => effects.barrier.is_some() || effects.derivative.is_some(),
            Self::Subgroup => effects.subgroup.is_some(),
        }
    }
}

pub fn analyze(source: &str, module: &Module, warnings: &mut Warnings) -> Result<()> {
    for scope in [Scope::Whole, Scope::Subgroup] {
        // Most functions have no requirements and are called by none that have, so they can be skipped.
        let mut needed: Vec<_> = module.functions.iter().map(|function| scope.matters_to(&function.effects)).collect();
        if !needed.contains(&true) {
            continue;
        }
        for (index, function) in module.functions.iter().enumerate().rev() {
            if needed[index] {
                function.effects.callees.iter().for_each(|&callee| needed[callee as usize] = true);
            }
        }
        let mut summaries = Vec::with_capacity(needed.len());
        for (function, needed) in module.functions.iter().zip(needed) {
            let (summary, finding) = match needed {
                true => walk::function(module, function, &summaries, scope).solve(source),
                false => Default::default(),
            };
            if let Some(finding) = finding {
                match finding.severity {
                    Severity::Error => warnings.tolerate(Box::new(finding))?,
                    severity => warnings.report(severity, finding),
                }
            }
            summaries.push(summary);
        }
    }
    Ok(())
}
