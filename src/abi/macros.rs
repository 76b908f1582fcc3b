//! The forms in which the API is declared. The header generator parses the same forms, so the two change together.

/// Declares handles: pointers to types that C never sees inside.
macro_rules! handles {
    ($($(#[$attr:meta])* pub type $name:ident = *mut $opaque:ident;)*) => {$(
        #[repr(C)]
        pub struct $opaque {
            _opaque: [u8; 0],
        }

        $(#[$attr])*
        pub type $name = *mut $opaque;
    )*};
}

/// Declares 32-bit enums that implement [`Enum`](super::Enum).
macro_rules! enums {
    ($($(#[$attr:meta])* pub enum $name:ident { $($variants:tt)* })*) => {$(
        $(#[$attr])*
        #[repr(u32)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::FromRepr)]
        #[allow(clippy::upper_case_acronyms, clippy::enum_variant_names)]
        pub enum $name { $($variants)* }

        impl $crate::abi::Enum for $name {
            const NAME: &'static str = concat!("WGPU", stringify!($name));

            #[inline]
            fn from_u32(bits: u32) -> Option<Self> {
                Self::from_repr(bits)
            }

            #[inline]
            fn to_u32(self) -> u32 {
                self as u32
            }
        }
    )*};
}

/// Declares 64-bit flag sets. C can set any bit, so a value may hold bits that have no name.
macro_rules! flags {
    ($($(#[$attr:meta])* pub struct $name:ident { $($bits:tt)* })*) => {$(
        bitflags::bitflags! {
            $(#[$attr])*
            #[repr(transparent)]
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct $name: u64 { $($bits)* }
        }
    )*};
}

/// Declares C structs. A field defaults to the value after its `=`, or else to the default of its type.
macro_rules! structs {
    (@default) => { Default::default() };
    (@default $value:expr) => { $value };
    ($(
        $(#[$attr:meta])*
        pub struct $name:ident { $($(#[$field_attr:meta])* pub $field:ident: $type:ty $(= $value:expr)?,)* }
    )*) => {$(
        $(#[$attr])*
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub struct $name { $($(#[$field_attr])* pub $field: $type,)* }

        impl $name {
            /// What `{0}` gives in C, which often differs from the default.
            // SAFETY: the fields are numbers, raw pointers, optional callbacks and structs of those; zero suits all.
            pub const ZEROED: Self = unsafe { std::mem::zeroed() };
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $crate::abi::macros::structs!(@default $($value)?),)* }
            }
        }
    )*};
}

/// Declares C unions, which default to zeros.
macro_rules! unions {
    ($($(#[$attr:meta])* pub union $name:ident { $($fields:tt)* })*) => {$(
        $(#[$attr])*
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub union $name { $($fields)* }

        impl Default for $name {
            fn default() -> Self {
                // SAFETY: the members are C structs, and zero suits all of those.
                unsafe { std::mem::zeroed() }
            }
        }
    )*};
}

/// Declares structs that extend others. Each gets a first field, `chain`, tagged with the `SType` of the same name.
macro_rules! extensions {
    ($($(#[$attr:meta])* pub struct $name:ident { $($fields:tt)* })*) => {$(
        $crate::abi::macros::structs! {
            $(#[$attr])*
            pub struct $name {
                pub chain: ChainedStruct = ChainedStruct { next: std::ptr::null_mut(), s_type: SType::$name.into() },
                $($fields)*
            }
        }

        impl $crate::abi::Extension for $name {
            const S_TYPE: SType = SType::$name;
        }
    )*};
}

pub(super) use {enums, extensions, flags, handles, structs, unions};
