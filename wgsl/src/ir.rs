//! A checked program: typed, with constants folded and every load and conversion spelled out.

use std::collections::BTreeSet;
use std::ops::Range;

use fixedbitset::FixedBitSet;
use naga::{BinaryOperator, Interpolation, ResourceBinding, Sampling, ShaderStage};

use crate::builtin::Operation;
use crate::eval::Value;
pub use crate::syntax::ast::LocalId;
use crate::types::{Pointer, Type, Types};
use crate::{Severity, Span};

pub type NodeId = u32;
pub type GlobalId = u32;
pub type OverrideId = u32;
pub type FunctionId = u32;

/// Each list has a declaration after everything that it uses.
#[derive(Debug, Default)]
pub struct Module {
    pub types: Types,
    pub nodes: Vec<Node>,
    /// The operands of all nodes.
    pub operands: Vec<NodeId>,
    pub globals: Vec<Global>,
    pub overrides: Vec<Override>,
    pub functions: Vec<Function>,
}

impl Module {
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn operands(&self, list: Operands) -> &[NodeId] {
        &self.operands[list.start as usize..list.end as usize]
    }

    /// The entry points, in the order of the source.
    pub fn entry_points(&self) -> Vec<(&Function, &Entry)> {
        let mut all: Vec<_> = self.functions.iter().filter_map(|f| Some((f, f.entry.as_deref()?))).collect();
        all.sort_by_key(|(function, _)| function.name.start);
        all
    }
}

/// A run of nodes in the order of evaluation. The last is the result, and operands lie within the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    pub start: NodeId,
    pub end: NodeId,
}

#[derive(Clone, Copy, Debug)]
pub struct Operands {
    pub start: u32,
    pub end: u32,
}

/// When a value becomes known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Const,
    Override,
    Runtime,
}

/// One step of evaluation. References and pointers are alike here, and have the type of what they refer to.
#[derive(Debug)]
pub struct Node {
    pub op: Op,
    pub ty: Type,
    pub phase: Phase,
    pub span: Span,
}

#[derive(Debug)]
pub enum Op {
    Constant(Value),
    Override(OverrideId),
    Global(GlobalId),
    Local(LocalId),
    Load(NodeId),
    /// With the severity of calling it in non-uniform control flow, if that matters.
    Apply(Operation, Operands, Option<Severity>),
    Call(FunctionId, Operands),
    /// Decides from `left` whether the nodes up to the [`Op::Join`] at `join` run.
    Guard {
        operator: BinaryOperator,
        left: NodeId,
        join: NodeId,
    },
    /// The result of `&&` or `||`, from its right operand.
    Join(NodeId),
}

#[derive(Debug)]
pub struct Global {
    pub name: Span,
    pub memory: Pointer,
    pub binding: Option<ResourceBinding>,
    pub initializer: Option<Code>,
}

#[derive(Debug)]
pub struct Override {
    pub name: Span,
    pub id: Option<u16>,
    pub ty: Type,
    pub initializer: Option<Code>,
}

#[derive(Debug)]
pub struct Function {
    pub name: Span,
    /// All that follows the name.
    pub span: Span,
    /// The parameters come first.
    pub locals: Vec<Local>,
    pub parameters: u32,
    pub result: Type,
    pub must_use: bool,
    pub body: Block,
    /// The root of each write to function-space memory, in order.
    pub writes: Vec<LocalId>,
    pub effects: Effects,
    pub entry: Option<Box<Entry>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Local {
    pub name: Span,
    pub ty: Type,
}

/// The variable or parameter that a reference, a pointer or a handle derives from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Root {
    Global(GlobalId),
    Local(LocalId),
}

/// What a declaration does and uses, by itself or through others.
#[derive(Debug, Default)]
pub struct Effects {
    pub globals: FixedBitSet,
    pub overrides: FixedBitSet,
    pub reads: Roots,
    pub writes: Roots,
    /// Each texture with a sampler that it is used with.
    pub sampled: BTreeSet<(Root, Root)>,
    pub callees: Vec<FunctionId>,
    /// Where it first does something that not every stage can.
    pub derivative: Option<Span>,
    pub discard: Option<Span>,
    pub barrier: Option<Span>,
    pub subgroup: Option<Span>,
    pub discards_while_continuing: bool,
}

#[derive(Debug, Default)]
pub struct Roots {
    pub globals: FixedBitSet,
    pub parameters: FixedBitSet,
}

#[derive(Debug)]
pub struct Entry {
    pub stage: ShaderStage,
    pub workgroup_size: Vec<Code>,
    pub inputs: Vec<Varying>,
    pub outputs: Vec<Varying>,
}

/// A parameter or result of an entry point, or a member of one.
#[derive(Debug)]
pub struct Varying {
    pub name: Span,
    /// The parameter that an input belongs to.
    pub parameter: LocalId,
    pub ty: Type,
    pub io: Io,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Io {
    Builtin(naga::BuiltIn),
    /// These two are computed from other built-in values.
    GlobalInvocationIndex,
    WorkgroupIndex,
    Location {
        location: u32,
        blend_src: Option<u32>,
        interpolation: (Interpolation, Sampling),
    },
}

bitflags::bitflags! {
    /// The ways in which control can leave a statement.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Behavior: u8 {
        const NEXT = 1;
        const BREAK = 2;
        const CONTINUE = 4;
        const RETURN = 8;
    }
}

/// Statements that cannot be reached are left out.
#[derive(Debug)]
pub struct Block {
    pub statements: Vec<Statement>,
    pub behavior: Behavior,
}

#[derive(Debug)]
pub enum Statement {
    Evaluate(Code),
    Let(LocalId, Code),
    Var(LocalId, Option<Code>),
    /// Stores the result of the code in one of its nodes.
    Store(NodeId, Code),
    /// The `if` and each `else if`, then the `else`.
    If(Vec<(Code, Block)>, Block),
    Switch(Code, Vec<Case>),
    Loop(Box<Loop>),
    Break,
    Continue,
    Discard,
    Return(Option<Code>),
}

#[derive(Debug)]
pub struct Case {
    pub selectors: Vec<naga::SwitchValue>,
    pub body: Block,
}

#[derive(Debug)]
pub struct Loop {
    pub body: Block,
    pub continuing: Block,
    pub break_if: Option<Code>,
    /// Its part of [`Function::writes`].
    pub writes: Range<usize>,
}

impl Loop {
    /// Whether control can reach the end of the body.
    pub fn repeats(&self) -> bool {
        self.body.behavior.intersects(Behavior::NEXT | Behavior::CONTINUE)
    }
}
