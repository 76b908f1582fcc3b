//! Statements.

use naga::{Statement as Lowered, SwitchCase};

use super::builder::{Builder, Expr, Slot};
use super::place::{Base, Place};
use crate::diagnostic::Result;
use crate::eval::Value;
use crate::ir::{Block, Case, Code, Function, LocalId, Loop, Node, Op, Statement};
use crate::types::Type;

/// Each `else if` nests one level deeper, and compilers limit the depth, so a chain is cut into runs this long.
const LONGEST_CHAIN: usize = 32;
/// Chains within chains add up, so from this depth on a run has only one clause. SPIR-V allows 1,023 levels in all.
const DEEPEST_CHAIN: usize = 256;

impl Builder<'_, '_> {
    pub fn block(&mut self, function: &Function, block: &Block) -> Result<()> {
        block.statements.iter().try_for_each(|statement| match statement {
            Statement::If(clauses, otherwise) => self.if_statement(function, clauses, otherwise),
            Statement::Switch(selector, cases) => self.switch_statement(function, *selector, cases),
            Statement::Loop(parts) => self.loop_statement(function, parts),
            _ => self.simple_statement(function, statement),
        })
    }

    fn computed(&mut self, code: Code) -> Result<Expr> {
        let slot = self.code(code)?;
        self.value(&slot)
    }

    #[inline(never)]
    fn simple_statement(&mut self, function: &Function, statement: &Statement) -> Result<()> {
        match *statement {
            Statement::Evaluate(code) => self.evaluate_and_drop(code)?,
            Statement::Let(id, code) => {
                let slot = self.code(code).and_then(|slot| self.hide(slot))?;
                self.name(&slot, self.lowering.program.text(function.locals[id as usize].name));
                self.locals[id as usize] = slot;
            }
            Statement::Var(id, initializer) => self.var_statement(function, id, initializer)?,
            Statement::Store(place, code) => {
                let value = self.computed(code)?;
                let place = self.place(place);
                self.store(&place, value)?;
            }
            Statement::Break => self.push(Lowered::Break),
            Statement::Continue => self.push(Lowered::Continue),
            Statement::Discard => match self.discarded_flag() {
                Some(flag) => {
                    let set = self.flag(true);
                    self.write(flag, set);
                }
                None => self.push(Lowered::Kill),
            },
            Statement::Return(value) => {
                let value = value.map(|code| self.computed(code)).transpose()?;
                self.push(Lowered::Return { value });
            }
            _ => unreachable!("statements that nest are handled by the caller"),
        }
        Ok(())
    }

    /// `_ = buffer;` is how a shader says that it uses a binding, which may be far too large to load.
    fn evaluate_and_drop(&mut self, code: Code) -> Result<()> {
        let last = self.lowering.program.module.node(code.end - 1);
        let Node { op: Op::Load(_), ty: Type::Array(_) | Type::Struct(_), .. } = last else {
            return self.code(code).map(drop);
        };
        // The variable is still declared, since its initializer may hold an error.
        if let Slot::Place(Place { base: Base::Global(id), .. }) = self.code(Code { end: code.end - 1, ..code })? {
            self.lowering.global(id)?;
        }
        Ok(())
    }

    fn var_statement(&mut self, function: &Function, id: LocalId, initializer: Option<Code>) -> Result<()> {
        let local = function.locals[id as usize];
        self.lowering.count_variable(local.ty, local.name)?;
        let value = match initializer {
            Some(code) => Some(self.computed(code)?),
            // naga zeroes a variable once, when the function starts.
            None if self.loop_depth > 0 => Some(self.constant(&Value::zero(local.ty), local.ty)?),
            None => None,
        };
        let pointer = self.variable(Some(self.lowering.program.text(local.name)), local.ty, None)?;
        if let Some(value) = value {
            self.write(pointer, value);
        }
        self.locals[id as usize] = Slot::Place(Place::new(Base::Function(pointer), local.ty));
        Ok(())
    }

    fn if_statement(&mut self, function: &Function, clauses: &[(Code, Block)], otherwise: &Block) -> Result<()> {
        let longest = if self.if_depth < DEEPEST_CHAIN { LONGEST_CHAIN } else { 1 };
        if clauses.len() <= longest {
            return self.chain(function, clauses, |builder| builder.block(function, otherwise));
        }
        let undecided = self.variable(None, Type::BOOL, None)?;
        let set = |builder: &mut Self, value| {
            let value = builder.flag(value);
            builder.write(undecided, value);
            Ok(())
        };
        set(self, true)?;
        for run in clauses.chunks(longest) {
            let condition = self.read(undecided);
            self.when(condition, |builder| {
                set(builder, false)?;
                builder.chain(function, run, |builder| set(builder, true))
            })?;
        }
        let condition = self.read(undecided);
        self.when(condition, |builder| builder.block(function, otherwise))
    }

    fn chain(
        &mut self,
        function: &Function,
        clauses: &[(Code, Block)],
        otherwise: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let mut open = Vec::new();
        for (condition, body) in clauses {
            self.if_depth += 1;
            let (condition, accept) =
                (self.computed(*condition)?, self.nested(|builder| builder.block(function, body))?);
            open.push((std::mem::take(&mut self.function.body), condition, accept));
        }
        otherwise(self)?;
        self.if_depth -= clauses.len();
        for (outer, condition, accept) in open.into_iter().rev() {
            let reject = std::mem::replace(&mut self.function.body, outer);
            self.push(Lowered::If { condition, accept, reject });
        }
        Ok(())
    }

    fn switch_statement(&mut self, function: &Function, selector: Code, cases: &[Case]) -> Result<()> {
        let (selector, mut lowered) = (self.computed(selector)?, Vec::new());
        for Case { selectors, body } in cases {
            let body = self.nested(|builder| builder.block(function, body))?;
            lowered.extend(selectors.iter().map(|&value| SwitchCase {
                value,
                body: naga::Block::new(),
                fall_through: true,
            }));
            if let Some(last) = lowered.last_mut() {
                (last.body, last.fall_through) = (body, false);
            }
        }
        self.push(Lowered::Switch { selector, cases: lowered });
        Ok(())
    }

    fn loop_statement(&mut self, function: &Function, parts: &Loop) -> Result<()> {
        self.loop_depth += 1;
        let start = self.start_loop();
        let (body, mut break_if) = (self.nested(|builder| builder.block(function, &parts.body))?, None);
        let continuing = self.nested(|builder| {
            if parts.repeats() {
                builder.block(function, &parts.continuing)?;
                break_if = parts.break_if.map(|condition| builder.computed(condition)).transpose()?;
            }
            Ok(())
        })?;
        self.loop_depth -= 1;
        let body = self.bound(start, body, &continuing)?;
        self.push(Lowered::Loop { body, continuing, break_if });
        Ok(())
    }
}
