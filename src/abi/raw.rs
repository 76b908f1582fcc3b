//! Enums as C hands them over.

use std::fmt;
use std::marker::PhantomData;

/// An enum of the C API.
pub trait Enum: Copy {
    /// The name of the type in C, for messages.
    const NAME: &'static str;

    fn from_u32(bits: u32) -> Option<Self>;

    fn to_u32(self) -> u32;
}

/// An `E` that C supplied. It may hold any integer, which would be undefined behaviour in a Rust enum.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Raw<E>(u32, PhantomData<E>);

impl<E: Enum> Raw<E> {
    /// The variant with this value, if there is one.
    #[inline]
    pub fn get(self) -> Option<E> {
        E::from_u32(self.0)
    }

    #[inline]
    pub fn bits(self) -> u32 {
        self.0
    }
}

impl<E: Enum> From<E> for Raw<E> {
    #[inline]
    fn from(value: E) -> Self {
        Self(value.to_u32(), PhantomData)
    }
}

/// Zero, as in C, even where no variant has that value.
impl<E> Default for Raw<E> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<E: Enum + fmt::Debug> fmt::Debug for Raw<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.get() {
            Some(value) => value.fmt(f),
            None => write!(f, "{}({:#x})", E::NAME, self.0),
        }
    }
}
