//! Errors and warnings, and how they are shown.

use std::ops::Range;

use codespan_reporting::files::{Files, SimpleFile};
use codespan_reporting::{diagnostic as report, term};

/// A range of bytes in the source text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Info,
    Warning,
    Error,
}

/// A second place in the source that explains a [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub message: String,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub span: Span,
    pub notes: Vec<Note>,
    /// The stage is valid, but is more than lowering can do.
    pub internal: bool,
}

/// Boxed, so that results stay small on the path without errors.
pub(crate) type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// Builds an error from a span and a format string.
macro_rules! error {
    ($span:expr, $($message:tt)+) => {
        $crate::Diagnostic::error($span, format_args!($($message)+))
    };
}

/// Returns an error from a span and a format string.
macro_rules! bail {
    ($($argument:tt)+) => {
        return Err($crate::diagnostic::error!($($argument)+))
    };
}

/// Like [`bail`], for a valid stage that cannot be lowered.
macro_rules! give_up {
    ($($argument:tt)+) => {
        return Err(Box::new($crate::Diagnostic { internal: true, ..*$crate::diagnostic::error!($($argument)+) }))
    };
}

pub(crate) use {bail, error, give_up};

impl Diagnostic {
    #[cold]
    #[inline(never)]
    pub(crate) fn error(span: Span, message: std::fmt::Arguments) -> Box<Self> {
        Box::new(Self {
            severity: Severity::Error,
            message: message.to_string(),
            span,
            notes: Vec::new(),
            internal: false,
        })
    }

    pub(crate) fn declared_twice(name: &str, span: Span, first: Span) -> Box<Self> {
        error!(span, "`{name}` is declared twice").note(first, "first declared here")
    }

    pub(crate) fn note(mut self: Box<Self>, span: Span, message: impl Into<String>) -> Box<Self> {
        self.notes.push(Note { message: message.into(), span });
        self
    }

    /// Shows the message with the lines of `source` that it points to, under the file name `name`.
    pub fn render(&self, name: &str, source: &str) -> String {
        self.emit(&SimpleFile::new(name, source), &self.report(()))
    }

    pub(crate) fn report<F: Copy>(&self, file: F) -> report::Diagnostic<F> {
        let severity = match self.severity {
            Severity::Info => report::Severity::Note,
            Severity::Warning => report::Severity::Warning,
            Severity::Error => report::Severity::Error,
        };
        let notes = self.notes.iter().map(|n| report::Label::secondary(file, n.span.range()).with_message(&n.message));
        report::Diagnostic::new(severity)
            .with_message(&self.message)
            .with_label(report::Label::primary(file, self.span.range()))
            .with_labels_iter(notes)
    }

    pub(crate) fn emit<'f, F: Files<'f>>(&self, files: &'f F, report: &report::Diagnostic<F::FileId>) -> String {
        let config = term::Config { chars: term::Chars::ascii(), ..Default::default() };
        match term::emit_into_string(&config, files, report) {
            Ok(text) => text.trim_end().to_owned(),
            Err(_) => self.message.clone(),
        }
    }
}

/// Collects the findings that do not stop compilation.
pub(crate) struct Warnings {
    pub list: Vec<Diagnostic>,
    pub lenient: bool,
}

impl Warnings {
    /// More than this would bury the first ones, and each costs a pass over the source to show.
    const MOST: usize = 100;

    pub fn report(&mut self, severity: Severity, finding: Diagnostic) {
        if self.list.len() < Self::MOST {
            self.list.push(Diagnostic { severity, ..finding });
        }
    }

    /// Raises an error that lenient mode turns into a warning.
    pub fn tolerate(&mut self, error: Box<Diagnostic>) -> Result<()> {
        if !self.lenient {
            return Err(error);
        }
        self.report(Severity::Warning, *error);
        Ok(())
    }
}
