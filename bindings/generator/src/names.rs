//! From Rust names to C names.

use heck::{ToShoutySnakeCase, ToUpperCamelCase};

pub fn type_name(rust: &str) -> String {
    let scalar = match rust {
        "c_void" => "void",
        "c_char" => "char",
        "u8" => "uint8_t",
        "u16" => "uint16_t",
        "u32" => "uint32_t",
        "u64" => "uint64_t",
        "i32" => "int32_t",
        "i64" => "int64_t",
        "usize" => "size_t",
        "f32" => "float",
        "f64" => "double",
        _ => return format!("WGPU{rust}"),
    };
    scalar.to_owned()
}

/// Whether a type or an enum member is one of Daybreak's own extensions.
pub fn is_own(name: &str) -> bool {
    name.trim_start_matches("WGPU").starts_with("Daybreak")
}

pub fn constant(rust: &str) -> String {
    format!("WGPU_{rust}")
}

/// A field or a parameter. The underscore that marks a parameter as unused is dropped.
pub fn variable(rust: &str) -> String {
    let mut words = rust.trim_start_matches('_').split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| match word {
        "id" | "ns" | "wgsl" | "1d" | "2d" | "3d" => name + &word.to_uppercase(),
        _ => name + &word.to_upper_camel_case(),
    })
}

/// A Rust name cannot start with a digit, so `2DArray` is written `D2Array`.
pub fn enum_member(rust: &str) -> String {
    match rust.as_bytes() {
        [b'D', b'3', b'D', ..] => rust.to_owned(),
        [b'D', b'1'..=b'3', ..] => format!("{}D{}", &rust[1..2], &rust[2..]),
        _ => rust.to_owned(),
    }
}

pub fn flag_member(rust: &str) -> String {
    rust.to_upper_camel_case()
}

/// The macro that initializes a struct, from the struct's C name.
pub fn init_macro(name: &str) -> String {
    let words = name.trim_start_matches("WGPU").replace("WebXR", "Webxr");
    let words = words.strip_suffix("3D").map_or(words.clone(), |stem| format!("{stem}_3d"));
    format!("WGPU_{}_INIT", words.to_shouty_snake_case())
}

/// The type of a pointer to a function, from the function's name.
pub fn proc_type(name: &str) -> String {
    name.replacen("wgpu", "WGPUProc", 1)
}
