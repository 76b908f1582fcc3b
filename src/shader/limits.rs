//! Limits on SPIR-V and GLSL. naga's front ends recurse as deeply as their input nests, so that is measured first.

use daybreak_wgsl::limits::VARIABLE_BYTES;
use naga::AddressSpace;
use rustc_hash::FxHashSet;

type Verdict = Result<(), String>;

/// SPIR-V's own limit on nested control flow.
const SPIRV_DEPTH: usize = 1023;
/// Of brackets, and of the operators and branches of the statements that are open.
const GLSL_DEPTH: usize = 2048;

pub fn spirv_depth(words: &[u32]) -> Verdict {
    const HEADER: usize = 5;
    const LOOP_MERGE: u32 = 246;
    const SELECTION_MERGE: u32 = 247;
    const LABEL: u32 = 248;
    let (mut rest, mut open) = (words.get(HEADER..).unwrap_or_default(), FxHashSet::default());
    while let &[first, operand, ..] = rest {
        match first & 0xffff {
            LOOP_MERGE | SELECTION_MERGE => _ = open.insert(operand),
            LABEL => _ = open.remove(&operand),
            _ => {}
        }
        if open.len() > SPIRV_DEPTH {
            return Err(format!("control flow nests more than {SPIRV_DEPTH} deep"));
        }
        rest = rest.get((first as usize >> 16).max(1)..).unwrap_or_default();
    }
    Ok(())
}

/// A bound from above, before macros are expanded.
pub fn glsl_depth(mut text: &str) -> Verdict {
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    // The depth inside each open bracket, and whether a statement has just ended, which an `else` would undo.
    let (mut bases, mut depth, mut ended) = (vec![0], 0, false);
    while let Some(first) = text.chars().next() {
        let through = |end: &str| text[2..].find(end).map_or(text.len(), |at| 2 + at + end.len());
        let (length, is_token) = match first {
            '/' if text.starts_with("//") => (through("\n"), false),
            '/' if text.starts_with("/*") => (through("*/"), false),
            _ if is_word(first) => (text.find(|character| !is_word(character)).unwrap_or(text.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        let token;
        (token, text) = text.split_at(length);
        if is_token && std::mem::take(&mut ended) && token != "else" {
            depth = bases[bases.len() - 1];
        }
        match token {
            _ if !is_token => {}
            "(" | "[" | "{" => {
                depth += 1;
                bases.push(depth);
            }
            "}" if bases.len() > 1 => (depth, ended) = (bases.pop().unwrap_or(1) - 1, true),
            // What is inside still counts, since the operators that follow may enclose it.
            ")" | "]" if bases.len() > 1 => _ = bases.pop(),
            ";" | "," | "#" => ended = true,
            _ => depth += usize::from(!is_word(first) || matches!(token, "if" | "for" | "while" | "do")),
        }
        if depth > GLSL_DEPTH {
            return Err(format!("brackets, operators and branches nest more than {GLSL_DEPTH} deep"));
        }
    }
    Ok(())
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
