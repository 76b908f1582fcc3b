//! Runs of nodes. Override-expressions are evaluated, and the rest becomes instructions.

use naga::{BinaryOperator, Block, Expression, Statement};
use smallvec::SmallVec;

use super::budget;
use super::builder::{Builder, Expr, Slot};
use super::place::{Base, Link, Place};
use crate::builtin::Operation;
use crate::diagnostic::{Result, error};
use crate::eval;
use crate::ir::{Code, Node, NodeId, Op, Phase};
use crate::types::{Scalar, Type};

/// The text writers recurse into an expression and nest its parentheses, so a deeper one is cut with a temporary.
const DEEPEST: u8 = 32;

/// An operand of an operation.
pub struct Argument {
    pub slot: Slot,
    pub ty: Type,
}

/// The right operand of a `&&` or `||` whose left one is computed, while it is being lowered.
struct Branch {
    outer: Block,
    operator: BinaryOperator,
    left: Expr,
    result: Expr,
}

impl Builder<'_, '_> {
    fn slot(&mut self, node: NodeId) -> &mut Slot {
        &mut self.slots[(node - self.first) as usize]
    }

    /// The reference that a node gave. It is copied, since a compound assignment uses it twice.
    pub fn place(&mut self, node: NodeId) -> Place {
        let Slot::Place(place) = self.slot(node) else { unreachable!("the checker allows only a reference here") };
        place.clone()
    }

    pub fn code(&mut self, code: Code) -> Result<Slot> {
        let module = &self.lowering.program.module;
        self.lowering.budget.check_expressions(0, module.node(code.start).span)?;
        self.slots.clear();
        self.first = code.start;
        let (mut branches, mut depths) = (Vec::new(), vec![0; (code.end - code.start) as usize]);
        while let Some(node) = module.nodes[code.start as usize..code.end as usize].get(self.slots.len()) {
            let slot = match node.op {
                Op::Constant(ref value) => Slot::Known(value.clone(), node.ty),
                Op::Override(id) => Slot::Known(self.lowering.override_value(id)?, node.ty),
                Op::Global(id) => Slot::Place(Place::new(Base::Global(id), node.ty)),
                Op::Local(id) => self.locals[id as usize].clone(),
                Op::Load(place) => {
                    budget::check_value(module.types.layout(node.ty).size, node.span)?;
                    let place = self.place(place);
                    Slot::Computed(self.load(&place)?)
                }
                Op::Apply(operation, operands, _) => {
                    let operands = module.operands(operands);
                    let slot = self.apply(node, operation, operands)?;
                    let depth =
                        operands.iter().fold(0, |depth, &id| u8::max(depths[(id - code.start) as usize], depth));
                    depths[self.slots.len()] = (depth + 1) % DEEPEST;
                    if depth + 1 == DEEPEST {
                        self.name(&slot, "part");
                    }
                    slot
                }
                Op::Call(callee, operands) => {
                    let slots: Vec<_> =
                        module.operands(operands).iter().map(|&id| std::mem::take(self.slot(id))).collect();
                    self.call(callee, &slots)?
                }
                Op::Guard { operator, left, join } => match std::mem::take(self.slot(left)) {
                    Slot::Computed(left) => {
                        let result = self.variable(None, Type::BOOL, None)?;
                        self.write(result, left);
                        branches.push(Some(Branch {
                            outer: std::mem::take(&mut self.function.body),
                            operator,
                            left,
                            result,
                        }));
                        Slot::Nothing
                    }
                    left if left.known().is_some_and(|left| left.bool() == (operator == BinaryOperator::LogicalOr)) => {
                        self.slots.resize((join - code.start) as usize, Slot::Nothing);
                        left
                    }
                    _ => {
                        branches.push(None);
                        Slot::Nothing
                    }
                },
                Op::Join(right) => {
                    let right = std::mem::take(self.slot(right));
                    match branches.pop().flatten() {
                        Some(branch) => Slot::Computed(self.join(branch, &right)?),
                        None => right,
                    }
                }
            };
            self.slots.push(slot);
        }
        Ok(self.slots.pop().unwrap_or_default())
    }

    fn join(&mut self, branch: Branch, right: &Slot) -> Result<Expr> {
        let right = self.value(right)?;
        self.write(branch.result, right);
        let (mut accept, mut reject) = (std::mem::replace(&mut self.function.body, branch.outer), Block::new());
        if branch.operator == BinaryOperator::LogicalOr {
            std::mem::swap(&mut accept, &mut reject);
        }
        self.push(Statement::If { condition: branch.left, accept, reject });
        Ok(self.read(branch.result))
    }

    fn apply(&mut self, node: &Node, operation: Operation, operands: &[NodeId]) -> Result<Slot> {
        let (module, failed) = (&self.lowering.program.module, |message| error!(node.span, "{message}"));
        let argument = |&id: &NodeId| Argument { slot: std::mem::take(self.slot(id)), ty: module.node(id).ty };
        let mut arguments: SmallVec<[_; 4]> = operands.iter().map(argument).collect();
        if operands.iter().any(|&id| module.node(id).phase == Phase::Override) {
            let operands: Vec<_> =
                arguments.iter().map(|a| eval::Operand { ty: a.ty, value: a.slot.known() }).collect();
            eval::constrain(&module.types, operation, &operands).map_err(failed)?;
            if node.phase == Phase::Override {
                let value = eval::evaluate(&module.types, operation, &operands, node.ty).map_err(failed)?;
                return Ok(Slot::Known(value, node.ty));
            }
        }
        if operation.is_const() && arguments.iter().all(|argument| argument.slot.known().is_some()) {
            arguments[0].slot = self.hide(std::mem::take(&mut arguments[0].slot))?;
        }
        let link = match (operation, &arguments[..]) {
            (Operation::Part(index), _) => Link::Part(index),
            (Operation::Index, [base, index]) => match index.slot.known() {
                Some(index) => {
                    eval::check_index(index.int(), self.lowering.count(base.ty)?).map_err(failed)?;
                    Link::Part(index.int() as u32)
                }
                None => Link::Index(self.converted(index, Scalar::U32)?),
            },
            _ => return Ok(self.operation(operation, &arguments, node.ty)?.map_or(Slot::Nothing, Slot::Computed)),
        };
        Ok(match std::mem::take(&mut arguments[0].slot) {
            Slot::Place(mut place) => {
                place.path.push(link);
                Slot::Place(place)
            }
            base => Slot::Computed(self.value(&base).map(|base| self.follow(base, link))?),
        })
    }

    /// The value of an argument, with its components converted to `scalar` as a constructor would.
    pub fn converted(&mut self, argument: &Argument, scalar: Scalar) -> Result<Expr> {
        let table = self.lowering.table();
        if let (Some(value), Some((width, _))) = (argument.slot.known(), argument.ty.width_and_scalar())
            && let Ok(value) = eval::convert(table, value, argument.ty, Type::of_width(width, scalar))
        {
            return self.constant(&value, Type::of_width(width, scalar));
        }
        let expr = self.value(&argument.slot)?;
        let unchanged = table.leaf(argument.ty) == Some(scalar);
        Ok(if unchanged { expr } else { self.emit(Expression::As { expr, target: scalar.to_naga() }) })
    }
}
