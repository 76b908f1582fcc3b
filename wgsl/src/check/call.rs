//! Calls, and operators, which resolve in the same way.

use smallvec::SmallVec;

use super::Checker;
use super::term::{Meaning, Term};
use crate::builtin::{self, Atomic, Builtin, Operation, Signature};
use crate::diagnostic::{Result, bail, error};
use crate::ir::{FunctionId, Op, Phase};
use crate::syntax::ast::Filters;
use crate::types::Type;
use crate::{Diagnostic, Severity, Span};

impl Checker<'_> {
    pub(super) fn call(&mut self, count: u32, filters: Filters, span: Span) -> Result<Term> {
        let terms = &mut self.pop_values(count)?[..];
        let callee = self.pop();
        self.function.must_use = true;
        match callee.meaning {
            Meaning::Function(id) => self.call_function(id, terms, span),
            Meaning::Builtin(builtin) => self.call_builtin(builtin, callee.span, terms, filters, span),
            Meaning::Bitcast(ty) => self.bitcast(ty, terms, span),
            Meaning::Type(ty) => self.construct(ty, terms, span),
            Meaning::Generator(generator) => {
                let ty = self.infer(generator, callee.span, terms, span)?;
                self.construct(ty, terms, span)
            }
            _ => Err(self.mismatch(&callee, "a function or a type")),
        }
    }

    fn call_function(&mut self, id: FunctionId, terms: &mut [Term], span: Span) -> Result<Term> {
        let callee = &self.module.functions[id as usize];
        let (name, result) = (self.text(callee.name), callee.result);
        if callee.entry.is_some() {
            bail!(span, "`{name}` is an entry point, and cannot be called");
        }
        if terms.len() != callee.parameters as usize {
            let error = error!(span, "`{name}` takes {} arguments, not {}", callee.parameters, terms.len());
            return Err(error.note(callee.name, "declared here"));
        }
        self.function.must_use = callee.must_use;
        for (index, term) in terms.iter_mut().enumerate() {
            self.coerce(term, self.module.functions[id as usize].locals[index].ty)?;
        }
        self.note_call(id, terms, span)?;
        let operands = self.operands(terms);
        Ok(self.emit(Op::Call(id, operands), result, Phase::Runtime, span))
    }

    fn call_builtin(
        &mut self,
        builtin: Builtin,
        name: Span,
        terms: &mut [Term],
        filters: Filters,
        span: Span,
    ) -> Result<Term> {
        let operation = builtin.operation;
        let Some(result) = self.resolve(builtin, terms)? else {
            return Err(self.no_overload(self.text(name), terms, span));
        };
        let is_modification = matches!(operation, Operation::Atomic(atomic) if atomic != Atomic::Load);
        self.function.must_use = result != Type::Void && !matches!(operation, Operation::Atomic(_));
        self.note_builtin(operation, terms, is_modification, name);
        let severity = match operation {
            Operation::Subgroup(_) => filters.subgroup_uniformity,
            _ if operation.takes_derivatives() => filters.derivative_uniformity,
            _ => operation.synchronizes().then_some(Severity::Error),
        };
        self.apply(operation, terms, result, severity, span)
    }

    pub(super) fn operator(&mut self, builtin: Builtin, terms: &mut [Term], span: Span) -> Result<Term> {
        let Some(result) = self.resolve(builtin, terms)? else {
            bail!(span, "this operator cannot be applied to {}", self.list_types(terms, " and "));
        };
        self.apply(builtin.operation, terms, result, None, span)
    }

    /// Picks an overload, converts the arguments for it, and returns its result type.
    fn resolve(&mut self, builtin: Builtin, terms: &mut [Term]) -> Result<Option<Type>> {
        let types: SmallVec<[_; 4]> = terms.iter().map(|term| term.ty).collect();
        let constant = terms.iter().all(|term| term.value().is_some());
        let Some(Signature { parameters, result }) = builtin::resolve(&self.module.types, builtin, &types, constant)
        else {
            return Ok(None);
        };
        for (term, &ty) in terms.iter_mut().zip(&parameters) {
            self.coerce(term, ty)?;
        }
        Ok(Some(result))
    }

    fn list_types(&self, terms: &[Term], separator: &str) -> String {
        const MOST: usize = 16;
        let shown = terms.iter().take(MOST).map(|term| self.show(term.ty).to_string());
        shown.chain((terms.len() > MOST).then(|| "...".to_owned())).collect::<Vec<_>>().join(separator)
    }

    pub(super) fn no_overload(&self, name: &str, terms: &[Term], span: Span) -> Box<Diagnostic> {
        error!(span, "`{name}` has no overload for the arguments ({})", self.list_types(terms, ", "))
    }
}
