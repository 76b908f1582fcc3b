//! C values as safe ones, with enums checked, chains unpacked and trivial defaults filled in.

mod bindings;
mod external_texture;
mod passes;
mod pipelines;
mod resources;
mod setup;

use std::borrow::Cow;
use std::ffi::{CStr, c_void};

pub use bindings::*;
pub use external_texture::*;
pub use passes::*;
pub use pipelines::*;
pub use resources::*;
pub use setup::*;

use super::handle::null;
use crate::abi::{self, ChainedStruct, Enum, Extension, Raw, SType};
use crate::model::{ErrorKind, Result, ensure, invalid};

#[inline]
pub unsafe fn pointee<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    pointer.as_ref().ok_or_else(|| null(name))
}

#[inline(always)]
pub unsafe fn slice<'a, T>(pointer: *const T, count: usize, name: &'static str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    ensure!(!pointer.is_null(), "argument/null", "{} is null, but its count is {}.", { name }, { count });
    ensure!(
        count <= isize::MAX as usize / size_of::<T>(),
        "argument/count",
        "{} cannot have {} elements.",
        { name },
        { count }
    );
    Ok(std::slice::from_raw_parts(pointer, count))
}

#[inline]
pub unsafe fn bytes<'a>(data: *const c_void, size: usize) -> Result<&'a [u8]> {
    slice(data.cast(), size, "data")
}

/// `None` for the null string, which is not the empty one.
#[inline]
pub unsafe fn optional_text<'a>(view: abi::StringView) -> Option<Cow<'a, str>> {
    let bytes = match (view.data.is_null(), view.length) {
        (_, 0) => return Some(Cow::Borrowed("")),
        (true, _) => return None,
        (false, abi::STRLEN) => CStr::from_ptr(view.data).to_bytes(),
        (false, length) => slice(view.data.cast(), length, "a string").ok()?,
    };
    Some(String::from_utf8_lossy(bytes))
}

#[inline]
pub unsafe fn text<'a>(view: abi::StringView) -> Cow<'a, str> {
    optional_text(view).unwrap_or_default()
}

#[inline]
pub fn value<E: Enum>(raw: Raw<E>) -> Result<E> {
    raw.get().ok_or_else(|| invalid!("argument/enum", "{:#x} is not a value of {}.", raw.bits(), E::NAME))
}

/// For the enums whose `Undefined` is 0.
#[inline]
pub fn value_or<E: Enum>(raw: Raw<E>, default: E) -> Result<E> {
    if raw.bits() == 0 { Ok(default) } else { value(raw) }
}

pub unsafe fn values<E: Enum, C: FromIterator<E>>(
    pointer: *const Raw<E>,
    count: usize,
    name: &'static str,
) -> Result<C> {
    slice(pointer, count, name)?.iter().copied().map(value).collect()
}

pub fn error_kind(raw: Raw<abi::ErrorType>) -> Result<ErrorKind> {
    match value(raw)? {
        abi::ErrorType::Validation => Ok(ErrorKind::Validation),
        abi::ErrorType::OutOfMemory => Ok(ErrorKind::OutOfMemory),
        abi::ErrorType::Internal => Ok(ErrorKind::Internal),
        other => Err(invalid!("argument/enum", "{other:?} is not a type of error that can be raised.")),
    }
}

/// `None` for the sentinel, which is the largest value in every case.
#[inline(always)]
pub fn defined_u32(value: u32) -> Option<u32> {
    Some(value).filter(|&value| value != u32::MAX)
}

#[inline(always)]
pub fn defined_size(size: u64) -> Option<u64> {
    Some(size).filter(|&size| size != abi::WHOLE_SIZE)
}

pub fn defined_map_size(size: usize) -> Option<u64> {
    (size != abi::WHOLE_MAP_SIZE).then_some(size as u64)
}

/// A chain that is known to have only the expected structs, each at most once.
#[derive(Clone, Copy)]
pub struct Chain(*mut ChainedStruct);

#[inline]
pub unsafe fn chain(first: *mut ChainedStruct, expected: &[SType]) -> Result<Chain> {
    let (mut link, mut seen) = (first, 0u32);
    while let Some(&ChainedStruct { next, s_type }) = link.as_ref() {
        let position = expected.iter().position(|&expected| s_type.get() == Some(expected));
        let position = position.ok_or_else(|| {
            invalid!("chain/unexpected", "a chained struct has sType {s_type:?}, which does not belong there.")
        })?;
        ensure!(seen & 1 << position == 0, "chain/repeated", "a chain has sType {s_type:?} twice.");
        (link, seen) = (next, seen | 1 << position);
    }
    Ok(Chain(first))
}

/// This is not asked of surface textures, vertex buffer layouts, vertex attributes or constants. Nothing extends them
/// and Dawn never looks, so real programs leave their `nextInChain` uninitialised.
#[inline]
pub unsafe fn no_chain(first: *mut ChainedStruct) -> Result {
    chain(first, &[]).map(drop)
}

impl Chain {
    pub unsafe fn pointer<T: Extension>(self) -> *mut T {
        let mut link = self.0;
        while link.as_ref().is_some_and(|link| link.s_type.get() != Some(T::S_TYPE)) {
            link = (*link).next;
        }
        link.cast()
    }

    pub unsafe fn get<'a, T: Extension>(self) -> Option<&'a T> {
        self.pointer::<T>().as_ref()
    }
}

/// A struct that describes a new object.
pub trait Descriptor: Copy + Default {
    /// Whether a null pointer stands for the default.
    const OPTIONAL: bool;

    unsafe fn label<'a>(&self) -> Cow<'a, str>;
}

macro_rules! descriptors {
    ($($optional:literal: $($name:ident),*;)*) => {$($(
        impl Descriptor for abi::$name {
            const OPTIONAL: bool = $optional;

            unsafe fn label<'a>(&self) -> Cow<'a, str> {
                text(self.label)
            }
        }
    )*)*};
}

descriptors! {
    true: CommandBufferDescriptor, CommandEncoderDescriptor, ComputePassDescriptor, DeviceDescriptor,
        RenderBundleDescriptor, SamplerDescriptor, TextureViewDescriptor;
    false: BindGroupDescriptor, BindGroupLayoutDescriptor, BufferDescriptor, ComputePipelineDescriptor,
        ExternalTextureDescriptor, PipelineLayoutDescriptor, QuerySetDescriptor, RenderBundleEncoderDescriptor,
        RenderPassDescriptor, RenderPipelineDescriptor, ShaderModuleDescriptor, ShaderModuleDescriptorSpirV,
        SurfaceDescriptor, TextureDescriptor;
}

#[inline]
pub unsafe fn descriptor<D: Descriptor>(pointer: *const D) -> Result<D> {
    pointer.as_ref().copied().or_else(|| D::OPTIONAL.then(D::default)).ok_or_else(|| null("descriptor"))
}

/// The label of a descriptor that may be null or otherwise unsound.
#[inline]
pub unsafe fn label<'a>(pointer: *const impl Descriptor) -> Cow<'a, str> {
    pointer.as_ref().map(|desc| desc.label()).unwrap_or_default()
}
