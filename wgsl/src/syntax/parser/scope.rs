//! The names declared in the function being parsed.

use crate::diagnostic::Result;
use crate::syntax::ast::{LocalId, Name, Symbol};
use crate::{Diagnostic, Span};

#[derive(Clone, Copy)]
struct Binding {
    local: LocalId,
    depth: usize,
    span: Span,
}

pub struct Scopes {
    /// The innermost declaration of each symbol.
    visible: Vec<Option<Binding>>,
    /// What each declaration in an open scope replaced.
    hidden: Vec<(Symbol, Option<Binding>)>,
    /// Where each open scope starts in `hidden`.
    starts: Vec<usize>,
    next: LocalId,
}

impl Scopes {
    pub fn new(symbols: usize) -> Self {
        Self { visible: vec![None; symbols], hidden: Vec::new(), starts: Vec::new(), next: 0 }
    }

    pub fn open(&mut self) {
        if self.starts.is_empty() {
            self.next = 0;
        }
        self.starts.push(self.hidden.len());
    }

    pub fn close(&mut self) {
        let start = self.starts.pop().unwrap_or(0);
        for (symbol, binding) in self.hidden.drain(start..) {
            self.visible[symbol.0 as usize] = binding;
        }
    }

    pub fn declare(&mut self, name: Name, text: &str) -> Result<()> {
        let depth = self.starts.len();
        let binding = Binding { local: self.next, depth, span: name.span };
        let previous = self.visible[name.symbol.0 as usize].replace(binding);
        if let Some(previous) = previous.filter(|previous| previous.depth == depth) {
            return Err(Diagnostic::declared_twice(text, name.span, previous.span));
        }
        self.hidden.push((name.symbol, previous));
        self.next += 1;
        Ok(())
    }

    pub fn find(&self, symbol: Symbol) -> Option<LocalId> {
        self.visible[symbol.0 as usize].map(|binding| binding.local)
    }
}
