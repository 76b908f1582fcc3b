//! Holds a stage to its [`limits`]. A short source can stand for a great deal: a table of tables, a function that is
//! copied for each of its callers' variables, a buffer that is loaded whole.

use crate::diagnostic::{Result, give_up};
use crate::{Span, limits};

/// What a stage has used so far.
#[derive(Default)]
pub struct Budget {
    pub expressions: usize,
    pub calls: usize,
    variable_bytes: u64,
    copied_bytes: usize,
}

impl Budget {
    /// Checks that there is room for `more` expressions.
    pub fn check_expressions(&self, more: usize, span: Span) -> Result<()> {
        if self.expressions + more > limits::LOWERED_EXPRESSIONS {
            give_up!(span, "the stage grows beyond {} expressions", limits::LOWERED_EXPRESSIONS);
        }
        Ok(())
    }

    pub fn check_calls(&self, globals: usize) -> Result<()> {
        let (calls, most) = (self.calls, limits::CALLS_TIMES_GLOBALS);
        if calls.saturating_mul(globals) > most {
            give_up!(Span::default(), "the stage's {calls} calls times its {globals} variables are more than {most}");
        }
        Ok(())
    }

    pub fn add_variable(&mut self, bytes: u32, name: Span) -> Result<()> {
        let most = limits::VARIABLE_BYTES;
        self.variable_bytes += u64::from(bytes);
        if self.variable_bytes > most {
            give_up!(name, "the stage's `function` and `private` variables take more than {most} bytes");
        }
        Ok(())
    }

    /// Counts another copy of the function whose text is `body`.
    pub fn add_copy(&mut self, body: Span, name: Span) -> Result<()> {
        let most = limits::COPIED_BYTES;
        self.copied_bytes += body.range().len();
        if self.copied_bytes > most {
            give_up!(name, "copying functions for what their arguments point to takes more than {most} bytes");
        }
        Ok(())
    }
}

/// A driver needs as much room for a value as for a variable.
pub fn check_value(bytes: u32, span: Span) -> Result<()> {
    if u64::from(bytes) > limits::VARIABLE_BYTES {
        give_up!(span, "a value can have at most {} bytes", limits::VARIABLE_BYTES);
    }
    Ok(())
}
