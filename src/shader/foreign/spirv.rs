//! SPIR-V. naga's parser recurses as deeply as its input nests, so that is measured first.

use naga::front::spv::{Frontend, Options};
use rustc_hash::{FxHashMap, FxHashSet};

use super::extent::Extent;
use super::{Verdict, causes};

/// SPIR-V's own limit on nested control flow.
const DEPTH: usize = 1023;

pub fn parse(words: &[u32]) -> Result<naga::Module, String> {
    nesting(words).and_then(|()| composites(words))?;
    let options = Options { adjust_coordinate_space: false, ..Default::default() };
    let module = Frontend::new(words.iter().copied(), &options).parse().map_err(|error| causes(&error))?;
    if module.entry_points.is_empty() { Err("the SPIR-V module has no entry point".to_owned()) } else { Ok(module) }
}

/// The opcode and the operands of each instruction.
fn instructions(words: &[u32]) -> impl Iterator<Item = (u32, &[u32])> {
    const HEADER: usize = 5;
    let mut rest = words.get(HEADER..).unwrap_or_default();
    std::iter::from_fn(move || {
        let instruction = rest.split_off(..(*rest.first()? as usize >> 16).clamp(1, rest.len()))?;
        Some((instruction[0] & 0xffff, &instruction[1..]))
    })
}

fn nesting(words: &[u32]) -> Verdict {
    const LOOP_MERGE: u32 = 246;
    const SELECTION_MERGE: u32 = 247;
    const LABEL: u32 = 248;
    let mut open = FxHashSet::default();
    for instruction in instructions(words) {
        match instruction {
            (LOOP_MERGE | SELECTION_MERGE, [merge, ..]) => _ = open.insert(merge),
            (LABEL, [label]) => _ = open.remove(label),
            _ => {}
        }
        if open.len() > DEPTH {
            return Err(format!("control flow nests more than {DEPTH} deep"));
        }
    }
    Ok(())
}

fn composites(words: &[u32]) -> Verdict {
    const TYPE_ARRAY: u32 = 28;
    const TYPE_RUNTIME_ARRAY: u32 = 29;
    const TYPE_STRUCT: u32 = 30;
    const CONSTANT_COMPOSITE: u32 = 44;
    const SPEC_CONSTANT_COMPOSITE: u32 = 51;
    let mut extents = FxHashMap::default();
    for instruction in instructions(words) {
        let ((TYPE_ARRAY | TYPE_RUNTIME_ARRAY | TYPE_STRUCT, [id, members @ ..])
        | (CONSTANT_COMPOSITE | SPEC_CONSTANT_COMPOSITE, [_, id, members @ ..])) = instruction
        else {
            continue;
        };
        let members = members.iter().map(|member| extents.get(member).copied().unwrap_or(Extent::ONE));
        let extent = members.fold(Extent::default(), Extent::beside).enclosed();
        extent.check()?;
        extents.insert(id, extent);
    }
    Ok(())
}
