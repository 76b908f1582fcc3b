//! The life of an encoder, which all four kinds share: open, locked by a pass, ended; valid, or holding its first error.

use std::cell::UnsafeCell;
use std::sync::Arc;

use super::Output;
use crate::model::{Error, Identity, Kind, Labelled, Ref, Result, invalid};
use crate::object::Object;
use crate::runtime::Context;

/// What an encoder holds while it is open and valid.
pub trait Open: Send + 'static {
    const KIND: Kind;

    fn output(&mut self) -> &mut Output;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Open,
    Locked,
    Ended,
}

struct Status<S> {
    /// Present only while commands are taken, so that taking one costs a single test.
    open: Option<S>,
    phase: Phase,
    error: Option<Error>,
    /// Of a pass: the encoder that it locks.
    parent: Option<Arc<Encoder<Output>>>,
}

pub struct Encoder<S> {
    status: UnsafeCell<Status<S>>,
    context: Arc<Context>,
    id: Identity,
}

// SAFETY: the header lets only one thread at a time use an encoder and its pass, and the methods here are unsafe for it.
unsafe impl<S: Send> Sync for Encoder<S> {}

impl<S: Open> Object for Encoder<S> {
    fn id(&self) -> &Identity {
        &self.id
    }

    fn context(&self) -> &Arc<Context> {
        &self.context
    }
}

/// # Safety
/// Each unsafe method needs that no other thread is using this encoder, its parent or its pass.
impl<S: Open> Encoder<S> {
    pub(super) fn new(
        context: &Arc<Context>,
        label: &str,
        state: Result<S>,
        parent: Option<Arc<Encoder<Output>>>,
    ) -> Self {
        let (open, error) = match state {
            Ok(state) => (Some(state), None),
            Err(error) => (None, Some(error)),
        };
        let status = UnsafeCell::new(Status { open, phase: Phase::Open, error, parent });
        Self { status, context: Arc::clone(context), id: context.info.identity(S::KIND, label) }
    }

    #[expect(clippy::mut_from_ref, reason = "the caller is the only user")]
    #[inline(always)]
    unsafe fn status(&self) -> &mut Status<S> {
        // SAFETY: one thread is here, and no borrow lasts across a callback.
        unsafe { &mut *self.status.get() }
    }

    /// Runs one command. An error makes the encoder invalid, and is reported when it finishes.
    #[inline(always)]
    pub unsafe fn encode(&self, call: &'static str, command: impl FnOnce(&mut S, &Context) -> Result) {
        // SAFETY: as promised by the caller.
        unsafe {
            match self.status().open.as_mut().map(|state| command(state, &self.context)) {
                Some(Ok(())) => {}
                Some(Err(error)) => self.fail(error.within(call)),
                None => self.refuse(call),
            }
        }
    }

    #[cold]
    #[inline(never)]
    unsafe fn fail(&self, mut error: Error) {
        // SAFETY: as promised by the caller.
        let status = unsafe { self.status() };
        if let Some(mut state) = status.open.take() {
            error = state.output().add_groups(error);
        }
        status.error.get_or_insert(error);
    }

    #[cold]
    #[inline(never)]
    unsafe fn refuse(&self, call: &'static str) {
        // SAFETY: as promised by the caller.
        unsafe {
            match self.status().phase {
                Phase::Open => {}
                Phase::Locked => self.fail(self.locked().within(call)),
                Phase::Ended => self.context.report(self.ended().within(call)),
            }
        }
    }

    fn locked(&self) -> Error {
        invalid!("encoder/locked", "{} has a pass that has not ended.", self.id)
    }

    fn ended(&self) -> Error {
        invalid!("encoder/ended", "{} has already ended.", self.id)
    }

    /// Ends the encoder, and gives what it recorded or its first error.
    pub(super) unsafe fn close(&self) -> Result<S> {
        // SAFETY: as promised by the caller.
        let status = unsafe { self.status() };
        let closed = match (std::mem::replace(&mut status.phase, Phase::Ended), status.open.take()) {
            (Phase::Ended, _) => return Err(self.ended()),
            (_, Some(mut state)) => match state.output().close() {
                Ok(()) => Ok(state),
                Err(error) => Err(state.output().add_groups(error)),
            },
            (_, None) => Err(status.error.take().unwrap_or_else(|| self.locked())),
        };
        closed.map_err(|error| error.within(&self.id))
    }

    /// Ends a pass and unlocks its encoder, which takes on any error. Only misuse of this call is returned.
    pub(super) unsafe fn end_pass(&self, call: &'static str, end: impl FnOnce(S) -> Result<Output>) -> Result {
        // SAFETY: as promised by the caller.
        unsafe {
            let parent = self.status().parent.take().filter(|parent| parent.status().phase == Phase::Locked);
            let Some(parent) = parent else {
                return Err(match self.status().phase {
                    Phase::Ended => self.ended(),
                    _ => invalid!("encoder/pass-not-current", "{} is not the open pass of a command encoder.", self.id),
                });
            };
            let output = self.close().and_then(|state| end(state).map_err(|error| error.within(call).within(&self.id)));
            let status = parent.status();
            status.phase = Phase::Open;
            match output {
                Ok(output) => status.open = status.error.is_none().then_some(output),
                Err(error) => parent.fail(error),
            }
        }
        Ok(())
    }
}

impl Encoder<Output> {
    /// Locks the encoder and lends its output to a new pass.
    ///
    /// # Safety
    /// No other thread is using the encoder.
    pub(super) unsafe fn begin_pass<S: Open>(
        this: Ref<Self>,
        call: &'static str,
        label: &str,
        begin: impl FnOnce(Output, &Context) -> Result<S>,
    ) -> Encoder<S> {
        // SAFETY: as promised by the caller.
        let status = unsafe { this.status() };
        if status.phase != Phase::Open {
            let pass = Encoder::new(&this.context, label, Err(this.locked()), None);
            // SAFETY: as above. This comes last, since the error's callback may release the encoder.
            unsafe { this.refuse(call) };
            return pass;
        }
        status.phase = Phase::Locked;
        // An encoder that is already invalid keeps its own error, so the pass's is never seen.
        let output = status.open.take().ok_or_else(|| this.locked());
        let state = output
            .and_then(|output| begin(output.lend(), &this.context))
            .map_err(|error| error.within(Labelled(call, label)));
        Encoder::new(&this.context, label, state, Some(this.to_arc()))
    }
}
