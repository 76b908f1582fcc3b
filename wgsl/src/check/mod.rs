//! Types every expression, evaluates the constant ones, and enforces every rule but uniformity.

mod access;
mod call;
mod construct;
mod declaration;
mod effects;
mod expression;
mod function;
mod interface;
mod order;
mod predeclared;
mod statement;
mod template;
mod term;

use rustc_hash::FxHashMap;

use self::term::{Meaning, Operand};
use crate::diagnostic::{Result, Warnings, bail, error};
use crate::eval::{self, Value};
use crate::syntax::ast::{self, Symbol};
use crate::types::Type;
use crate::{Diagnostic, Extensions, Span, ir};

/// `allowed` are the extensions that the module could have enabled.
pub fn check(source: &str, syntax: &ast::Module, allowed: Extensions, warnings: &mut Warnings) -> Result<ir::Module> {
    let order = order::sort(syntax)?;
    let mut checker = Checker {
        source,
        syntax,
        warnings,
        enabled: syntax.extensions,
        allowed,
        module: ir::Module::default(),
        names: syntax.spellings.iter().map(|_| None).collect(),
        members: FxHashMap::default(),
        override_ids: FxHashMap::default(),
        conversions: FxHashMap::default(),
        inherited: 0,
        stack: Vec::with_capacity(16),
        code_start: 0,
        unevaluated: 0,
        suppressed: None,
        effects: ir::Effects::default(),
        function: function::State::default(),
    };
    checker.module.nodes.reserve(syntax.steps.len());
    checker.module.operands.reserve(syntax.steps.len());
    for declaration in order {
        checker.declaration(declaration)?;
    }
    Ok(checker.module)
}

struct Checker<'a> {
    source: &'a str,
    syntax: &'a ast::Module<'a>,
    warnings: &'a mut Warnings,
    enabled: Extensions,
    allowed: Extensions,
    module: ir::Module,
    /// What each symbol means at module scope, once that is known.
    names: Vec<Option<Definition>>,
    /// The position of each member of each structure.
    members: FxHashMap<(u32, Symbol), u32>,
    override_ids: FxHashMap<u16, Span>,
    /// Abstract arrays, by address, and what they became. The original is kept so that the address stays its own.
    conversions: FxHashMap<(usize, Type), (Value, eval::Result<Value>)>,
    /// What has counted against [`crate::limits::INHERITED`].
    inherited: usize,

    /// The operands of the expression being checked, and its first node.
    stack: Vec<Operand>,
    code_start: ir::NodeId,
    /// How many enclosing `&&` and `||` skip the current operand, in which evaluation then raises no errors.
    unevaluated: u32,
    /// The last error that was not raised for that reason.
    suppressed: Option<Box<Diagnostic>>,

    /// Those of the declaration being checked.
    effects: ir::Effects,
    function: function::State,
}

struct Definition {
    meaning: Meaning,
    /// The overrides that a use of the name brings with it.
    overrides: fixedbitset::FixedBitSet,
}

impl<'a> Checker<'a> {
    fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    fn show(&self, ty: Type) -> impl std::fmt::Display {
        self.module.types.show(ty)
    }

    fn require(&mut self, extension: Extensions, span: Span) -> Result<()> {
        if self.enabled.contains(extension) {
            return Ok(());
        }
        let error = error!(span, "`{}` needs `enable {};`", self.text(span), extension.name());
        if !self.allowed.contains(extension) {
            return Err(error);
        }
        self.enabled |= extension;
        self.warnings.tolerate(error)
    }

    fn misplaced<T>(&self, attribute: &ast::Attribute, place: &str) -> Result<T> {
        bail!(attribute.span, "`{}` is not allowed on {place}", self.text(attribute.span))
    }
}
