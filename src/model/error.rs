//! The one error type. It is a single pointer, and nothing is formatted until something fails.

use std::fmt::{self, Arguments, Display};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Validation,
    OutOfMemory,
    Internal,
    /// The device is gone. This kind is never reported: it loses the device, which then stays quiet.
    Lost,
}

#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    rule: &'static str,
    message: String,
    /// Where it happened, innermost first.
    trail: Vec<String>,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub fn new(kind: ErrorKind, rule: &'static str, message: Arguments) -> Self {
        Self(Box::new(Details { kind, rule, message: message.to_string(), trail: Vec::new() }))
    }

    #[cold]
    pub fn lost() -> Self {
        Self::new(ErrorKind::Lost, "device/lost", format_args!("the device is lost."))
    }

    /// A fault of the library's own, or of a compiler that it calls.
    #[cold]
    pub fn from_panic(kind: ErrorKind, panic: &(dyn std::any::Any + Send)) -> Self {
        let text = panic.downcast_ref::<&str>().copied().or_else(|| panic.downcast_ref::<String>().map(String::as_str));
        Self::new(kind, "internal/panic", format_args!("Daybreak has a bug: {}", text.unwrap_or("it panicked")))
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Adds an enclosing call, object or debug group to the trail.
    #[cold]
    #[inline(never)]
    pub fn within(mut self, place: impl Display) -> Self {
        self.0.trail.push(place.to_string());
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.0.rule, self.0.message)?;
        self.0.trail.iter().try_for_each(|place| write!(f, "\n  in {place}"))
    }
}

/// Turns a panic into an error, for work that leaves nothing shared half done.
#[inline(always)]
pub fn contained<R>(work: impl FnOnce() -> Result<R>) -> Result<R> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(Error::from_panic(ErrorKind::Internal, &*panic)))
}

/// A validation error with a rule id and a formatted message.
macro_rules! invalid {
    ($rule:expr, $($message:tt)+) => {
        $crate::model::Error::new($crate::model::ErrorKind::Validation, $rule, format_args!($($message)+))
    };
}

/// Returns a validation error unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $rule:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::model::invalid!($rule, $($message)+));
        }
    };
}

pub(crate) use {ensure, invalid};
