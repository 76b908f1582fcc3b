//! Each module of the library uses only those that `lib.rs` lists before it, and only some may use hal.

use std::fs;
use std::path::Path;

/// The first module that may name hal, or its types.
const FIRST_WITH_HAL: &str = "backend";

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The names that follow `crate::`, or that start a path in the braces after it.
fn modules_used(source: &str) -> Vec<&str> {
    let mut used = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let (mut depth, mut at_start) = (0, true);
        for (at, character) in rest.char_indices() {
            match character {
                '{' => depth += 1,
                '}' => depth -= 1,
                ',' if depth == 1 => at_start = true,
                _ if at_start && is_word(character) => {
                    used.extend(rest[at..].split(|character| !is_word(character)).next());
                    at_start = false;
                }
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
    }
    used
}

#[test]
fn both_forms_of_import_are_seen() {
    let source = "use crate::api::{A, B}; use crate::{abi::{self, C}, track}; crate::ffi::call(x, y)";
    assert_eq!(modules_used(source), ["api", "abi", "track", "ffi"]);
}

#[test]
fn imports_go_one_way() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = fs::read_to_string(source.join("lib.rs")).unwrap();
    let order: Vec<_> = root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let first_with_hal = order.iter().position(|&module| module == FIRST_WITH_HAL).unwrap();
    for (position, module) in order.iter().enumerate() {
        let files = walkdir::WalkDir::new(source.join(module)).into_iter().map(|entry| entry.unwrap().into_path());
        for path in files.filter(|path| path.is_file()) {
            let text = fs::read_to_string(&path).unwrap();
            let later = modules_used(&text).into_iter().find(|used| !order[..=position].contains(used));
            assert_eq!(later, None, "{} uses a module that comes after its own", path.display());
            let uses_hal = text.contains("hal::") || text.contains("wgt::");
            assert!(position >= first_with_hal || !uses_hal, "{} uses hal", path.display());
        }
    }
}
