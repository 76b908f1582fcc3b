//! A device's error scopes. Each thread has a stack of its own.

use std::thread::ThreadId;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::model::{Error, ErrorKind};

struct Scope {
    /// `None` catches nothing.
    filter: Option<ErrorKind>,
    first: Option<Error>,
}

/// Empty stacks are removed, so threads that come and go leave nothing behind.
#[derive(Default)]
pub struct ErrorScopes(Mutex<FxHashMap<ThreadId, Vec<Scope>>>);

impl ErrorScopes {
    pub fn push(&self, filter: Option<ErrorKind>) {
        self.0.lock().entry(std::thread::current().id()).or_default().push(Scope { filter, first: None });
    }

    /// The first error that the innermost scope caught; `None` if there is no scope.
    pub fn pop(&self) -> Option<Option<Error>> {
        let (thread, mut stacks) = (std::thread::current().id(), self.0.lock());
        let stack = stacks.get_mut(&thread)?;
        let scope = stack.pop()?;
        if stack.is_empty() {
            stacks.remove(&thread);
        }
        Some(scope.first)
    }

    /// Gives the error back if no scope catches it.
    pub(super) fn capture(&self, error: Error) -> Option<Error> {
        let mut stacks = self.0.lock();
        let mut scopes = stacks.get_mut(&std::thread::current().id()).into_iter().flatten();
        let Some(scope) = scopes.rfind(|scope| scope.filter == Some(error.kind())) else { return Some(error) };
        scope.first.get_or_insert(error);
        None
    }
}
