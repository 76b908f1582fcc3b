//! Values spelled the way a C user writes them.

use std::fmt::Debug;

use bitflags::Flags;

/// Flags as `CopySrc | CopyDst`.
pub fn flag_names<F: Flags<Bits = u64>>(flags: F) -> String {
    let pascal = |name: &str| name.split('_').map(|word| word[..1].to_owned() + &word[1..].to_lowercase()).collect();
    let mut names: Vec<String> = flags.iter_names().map(|(name, _)| pascal(name)).collect();
    let unknown = flags.bits() & !F::all().bits();
    if unknown != 0 {
        names.push(format!("{unknown:#x}"));
    }
    if names.is_empty() { "None".to_owned() } else { names.join(" | ") }
}

/// A texture or view dimension as `2DArray`; Rust variants cannot start with the digit.
pub fn dimension_name(dimension: impl Debug) -> String {
    let name = format!("{dimension:?}");
    match name.strip_prefix('D') {
        Some(rest) => format!("{}D{}", &rest[..1], &rest[1..]),
        None => name,
    }
}
