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

/// The enum that holds wgpu-native's additions to a standard one, and the start of its members' names.
pub fn native_enum(standard: &str) -> (String, String) {
    let name = standard.replacen("WGPU", "WGPUNative", 1).replace("FeatureName", "Feature");
    let keeps_prefix = matches!(standard, "WGPUSType" | "WGPUSurfaceGetCurrentTextureStatus");
    (name.clone(), if keeps_prefix { standard.to_owned() } else { name })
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
    let word = |word: &str| match word {
        "DX12" | "GL" | "GPU" => word.to_owned(),
        _ => word.to_upper_camel_case(),
    };
    rust.split('_').map(word).collect()
}

/// The macro that initializes a struct, from the struct's C name.
pub fn init_macro(name: &str) -> String {
    let words = name.trim_start_matches("WGPU").replace("WebXR", "Webxr").replace("2D", "_2d").replace("3D", "_3d");
    format!("WGPU_{}_INIT", words.to_shouty_snake_case())
}

/// The type of a pointer to a function, from the function's name.
pub fn proc_type(name: &str) -> String {
    name.replacen("wgpu", "WGPUProc", 1)
}
