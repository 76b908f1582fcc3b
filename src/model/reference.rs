//! The two kinds of pointer to a reference-counted object that do not own it.

use std::marker::PhantomData;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::Arc;

/// A borrowed handle: the pointer that C holds, which can be turned into an owner without another indirection.
pub struct Ref<'a, T>(NonNull<T>, PhantomData<&'a Arc<T>>);

impl<'a, T> Ref<'a, T> {
    pub fn new(owner: &'a Arc<T>) -> Self {
        // SAFETY: an `Arc` never points at null, and `owner` keeps the object alive for `'a`.
        unsafe { Self::from_raw(NonNull::new_unchecked(Arc::as_ptr(owner).cast_mut())) }
    }

    /// # Safety
    /// `pointer` comes from an `Arc<T>` whose count stays above zero for `'a`.
    pub unsafe fn from_raw(pointer: NonNull<T>) -> Self {
        Self(pointer, PhantomData)
    }

    pub fn get(self) -> &'a T {
        // SAFETY: the object is alive for `'a`.
        unsafe { self.0.as_ref() }
    }

    pub fn address(self) -> usize {
        self.0.addr().get()
    }

    pub fn to_arc(self) -> Arc<T> {
        // SAFETY: the pointer comes from a live `Arc`, and the new owner gets a count of its own.
        unsafe {
            Arc::increment_strong_count(self.0.as_ptr());
            Arc::from_raw(self.0.as_ptr())
        }
    }
}

impl<T> Clone for Ref<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<'_, T> {}

impl<T> Deref for Ref<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.get()
    }
}

/// A handle to an object with facts of type `I`. Objects dereference to their facts, which is all that validation
/// asks of them.
pub trait Facts<I> {
    fn facts(&self) -> &I;
}

impl<I, T: Deref<Target = I> + 'static, H: Deref<Target = T>> Facts<I> for H {
    fn facts(&self) -> &I {
        self
    }
}

/// A pointer to something that the list holding it keeps alive by other means: once per recording or bind group,
/// not once per mention.
pub struct Kept<T>(NonNull<T>);

// SAFETY: a `Kept` is a shared reference in all but its lifetime.
unsafe impl<T: Sync> Send for Kept<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Kept<T> {}

impl<T> Kept<T> {
    /// # Safety
    /// `target` stays alive and in place for as long as any copy of the result is dereferenced.
    pub unsafe fn new(target: &T) -> Self {
        Self(NonNull::from(target))
    }

    pub fn is(self, other: &T) -> bool {
        std::ptr::eq(self.0.as_ptr(), other)
    }

    /// Points at a part of the same object.
    pub fn map<U>(self, part: impl FnOnce(&T) -> &U) -> Kept<U> {
        Kept(NonNull::from(part(&self)))
    }
}

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Kept<T> {}

impl<T> PartialEq for Kept<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: promised to `new`.
        unsafe { self.0.as_ref() }
    }
}
