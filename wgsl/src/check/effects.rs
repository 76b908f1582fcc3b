//! Records what a function reads, writes and samples, and rejects calls whose pointers alias.

use super::Checker;
use super::term::Term;
use crate::builtin::Operation;
use crate::diagnostic::{Result, bail, error};
use crate::ir::{Entry, FunctionId, Root, Roots};
use crate::types::Type;
use crate::{Span, limits};

impl Roots {
    fn insert(&mut self, root: Root, parameters: u32) {
        match root {
            Root::Global(id) => self.globals.grow_and_insert(id as usize),
            Root::Local(id) if id < parameters => self.parameters.grow_and_insert(id as usize),
            Root::Local(_) => {}
        }
    }
}

impl Checker<'_> {
    pub(super) fn note_read(&mut self, root: Root) {
        self.effects.reads.insert(root, self.function.parameters);
    }

    pub(super) fn note_write(&mut self, root: Root) {
        self.effects.writes.insert(root, self.function.parameters);
        if let Root::Local(id) = root {
            self.function.writes.push(id);
        }
    }

    pub(super) fn note_builtin(&mut self, operation: Operation, terms: &[Term], writes: bool, name: Span) {
        match (operation, terms.first().and_then(|term| term.root)) {
            (Operation::Atomic(_), Some(root)) if writes => self.note_write(root),
            (Operation::Atomic(_) | Operation::WorkgroupUniformLoad, Some(root)) => self.note_read(root),
            (Operation::Texture(_), _) => {
                let mut handles = terms.iter().filter_map(|term| term.root);
                self.effects.sampled.extend(handles.next().zip(handles.next()));
            }
            _ => {}
        }
        let first_use = match operation {
            Operation::Subgroup(_) => &mut self.effects.subgroup,
            _ if operation.takes_derivatives() => &mut self.effects.derivative,
            _ if operation.synchronizes() => &mut self.effects.barrier,
            _ => return,
        };
        first_use.get_or_insert(name);
    }

    pub(super) fn note_call(&mut self, id: FunctionId, arguments: &[Term], span: Span) -> Result<()> {
        self.check_aliases(id, arguments)?;
        self.inherit(self.module.functions[id as usize].effects.sampled.len(), span)?;
        for (index, root, _) in pointers(arguments) {
            let callee = &self.module.functions[id as usize].effects;
            let (read, written) = (callee.reads.parameters.contains(index), callee.writes.parameters.contains(index));
            if read {
                self.note_read(root);
            }
            if written {
                self.note_write(root);
            }
        }

        let (own, callee) = (&mut self.effects, &self.module.functions[id as usize].effects);
        let actual = |root| match root {
            Root::Local(parameter) => arguments[parameter as usize].root,
            global => Some(global),
        };
        own.sampled
            .extend(callee.sampled.iter().filter_map(|&(texture, sampler)| actual(texture).zip(actual(sampler))));
        own.callees.push(id);
        own.globals.union_with(&callee.globals);
        own.overrides.union_with(&callee.overrides);
        own.reads.globals.union_with(&callee.reads.globals);
        own.writes.globals.union_with(&callee.writes.globals);
        own.derivative = own.derivative.or(callee.derivative);
        own.discard = own.discard.or(callee.discard);
        own.discards_while_continuing |=
            callee.discards_while_continuing || callee.discard.is_some() && self.function.is_continuing();
        own.barrier = own.barrier.or(callee.barrier);
        own.subgroup = own.subgroup.or(callee.subgroup);
        Ok(())
    }

    /// Counts what reflection will list for the entry point just walked.
    pub(super) fn note_entry_point(&mut self, entry: &Entry, name: Span) -> Result<()> {
        // The names of variables are listed too, so a long one counts as several.
        const NAME_BYTES: usize = 64;
        let names = self.effects.globals.ones().map(|id| self.module.globals[id].name.range().len());
        let variables: usize = names.map(|length| length.div_ceil(NAME_BYTES)).sum();
        let (overrides, pairs) = (self.effects.overrides.count_ones(..), self.effects.sampled.len());
        self.inherit(variables + overrides + pairs + entry.inputs.len() + entry.outputs.len(), name)
    }

    fn inherit(&mut self, count: usize, span: Span) -> Result<()> {
        self.inherited += count;
        if self.inherited > limits::INHERITED {
            let what = "variables, overrides, varyings and sampled pairs";
            bail!(span, "the module's calls and entry points use more than {} {what} in all", limits::INHERITED);
        }
        Ok(())
    }

    fn check_aliases(&self, id: FunctionId, arguments: &[Term]) -> Result<()> {
        let callee = &self.module.functions[id as usize];
        let (reads, writes, name) = (&callee.effects.reads, &callee.effects.writes, self.text(callee.name));
        let access = |index: usize| (reads.parameters.contains(index), writes.parameters.contains(index));
        let conflict = |a: (bool, bool), b: (bool, bool)| a.1 && (b.0 || b.1) || b.1 && a.0;
        for (index, root, span) in pointers(arguments) {
            let mut earlier = pointers(&arguments[..index]);
            if let Some((.., other)) = earlier.find(|other| other.1 == root && conflict(access(index), access(other.0)))
            {
                let error =
                    error!(span, "this pointer aliases another argument, and `{name}` writes through one of them");
                return Err(error.note(other, "the other argument"));
            }
            if let Root::Global(id) = root
                && conflict(access(index), (reads.globals.contains(id as usize), writes.globals.contains(id as usize)))
            {
                let variable = self.module.globals[id as usize].name;
                let error =
                    error!(span, "this pointer aliases a variable that `{name}` also uses, and one use is a write");
                return Err(error.note(variable, "the variable"));
            }
        }
        Ok(())
    }
}

fn pointers(arguments: &[Term]) -> impl Iterator<Item = (usize, Root, Span)> {
    let pointers = arguments.iter().enumerate().filter(|(_, term)| matches!(term.ty, Type::Pointer(_)));
    pointers.filter_map(|(index, term)| Some((index, term.root?, term.span)))
}
