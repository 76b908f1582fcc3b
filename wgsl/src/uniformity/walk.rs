//! Builds the graph of a function.

use naga::{BuiltIn, CollectiveOperation, ShaderStage, StorageAccess};

use super::Scope;
use super::graph::{
    Cause, ENTRY, Graph, NON_UNIFORM, Requirement, Summary, Vertex, parameter_contents, parameter_value,
};
use super::variables::{Merge, Variables};
use crate::builtin::{Operation, Subgroup, texture};
use crate::ir::{Behavior, Block, Case, Code, Function, Io, LocalId, Loop, Module, Node, NodeId, Op, Statement};
use crate::types::{Access, Space, Type};
use crate::{Severity, Span};

/// What is known about a node. For a reference, `vertex` is about the address and not the contents.
#[derive(Clone, Copy)]
struct Fact {
    vertex: Vertex,
    memory: Memory,
}

#[derive(Clone, Copy)]
enum Memory {
    /// A value, or memory that nothing writes to.
    Fixed,
    Mutable,
    Variable {
        id: LocalId,
        whole: bool,
    },
}

impl Memory {
    fn outside_function(access: Access) -> Self {
        if access == Access::Read { Self::Fixed } else { Self::Mutable }
    }
}

impl From<Vertex> for Fact {
    fn from(vertex: Vertex) -> Self {
        Self { vertex, memory: Memory::Fixed }
    }
}

struct Walk<'a> {
    module: &'a Module,
    function: &'a Function,
    summaries: &'a [Summary],
    scope: Scope,
    graph: Graph,
    variables: Variables,
    locals: Vec<Fact>,
    /// The control flow at the current point.
    flow: Vertex,
    /// The facts about the current run of nodes, which starts at `first`.
    facts: Vec<Fact>,
    first: NodeId,
    breaks: Vec<Merge>,
    continues: Vec<Merge>,
}

pub fn function(module: &Module, function: &Function, summaries: &[Summary], scope: Scope) -> Graph {
    let mut walk = Walk {
        module,
        function,
        summaries,
        scope,
        graph: Graph::new(function.parameters),
        variables: Variables::new(function.locals.len()),
        locals: vec![ENTRY.into(); function.locals.len()],
        flow: ENTRY,
        facts: Vec::new(),
        first: 0,
        breaks: Vec::new(),
        continues: Vec::new(),
    };
    walk.parameters();
    walk.block(&function.body);
    if function.body.behavior.contains(Behavior::NEXT) {
        walk.leave();
    }
    walk.graph
}

impl Walk<'_> {
    fn parameters(&mut self) {
        for id in 0..self.function.parameters {
            let memory = match self.module.types.pointer(self.function.locals[id as usize].ty) {
                Some(pointer) if pointer.space == Space::Function => {
                    self.variables.declare(id, parameter_contents(id));
                    if self.function.effects.writes.parameters.contains(id as usize) {
                        let output = self.graph.add(&[]);
                        self.graph.outputs.push((id, output));
                    }
                    Memory::Variable { id, whole: true }
                }
                Some(pointer) => Memory::outside_function(pointer.access),
                None => Memory::Fixed,
            };
            self.locals[id as usize] = Fact { vertex: parameter_value(id), memory };
        }
        let Some(entry) = &self.function.entry else { return };
        for input in &entry.inputs {
            let uniform = match input.io {
                Io::Builtin(BuiltIn::WorkGroupId | BuiltIn::NumWorkGroups | BuiltIn::NumSubgroups) => true,
                Io::WorkgroupIndex => true,
                Io::Builtin(BuiltIn::SubgroupSize) => {
                    entry.stage == ShaderStage::Compute || self.scope == Scope::Subgroup
                }
                Io::Builtin(BuiltIn::SubgroupId) => self.scope == Scope::Subgroup,
                _ => false,
            };
            if !uniform {
                self.locals[input.parameter as usize] =
                    self.graph.add_noted(Cause::Input, input.name, &[NON_UNIFORM]).into();
            }
        }
    }

    /// Records what the pointer parameters hold as the function returns.
    fn leave(&mut self) {
        for index in 0..self.graph.outputs.len() {
            let (parameter, output) = self.graph.outputs[index];
            self.graph.connect(output, self.variables.get(parameter));
        }
    }

    fn block(&mut self, block: &Block) {
        for statement in &block.statements {
            match statement {
                Statement::If(clauses, otherwise) => self.if_statement(clauses, otherwise),
                Statement::Switch(selector, cases) => self.switch_statement(*selector, cases),
                Statement::Loop(parts) => self.loop_statement(parts),
                _ => self.simple_statement(statement),
            }
        }
    }

    #[inline(never)]
    fn simple_statement(&mut self, statement: &Statement) {
        match *statement {
            Statement::Evaluate(code) => _ = self.code(code),
            Statement::Let(id, code) => self.locals[id as usize] = self.code(code),
            Statement::Var(id, code) => {
                let value = code.map_or(self.flow, |code| self.code(code).vertex);
                self.variables.declare(id, value);
                self.locals[id as usize].memory = Memory::Variable { id, whole: true };
            }
            Statement::Store(place, code) => {
                let value = self.code(code).vertex;
                if let Fact { vertex: address, memory: Memory::Variable { id, whole } } = self.fact(place) {
                    let kept = if whole { value } else { self.variables.get(id) };
                    let span = self.module.node(place).span;
                    let stored = self.graph.add_noted(Cause::Assignment, span, &[kept, address, value]);
                    self.variables.set(id, stored);
                }
            }
            Statement::Break => self.arrive(false),
            Statement::Continue => self.arrive(true),
            Statement::Return(value) => {
                if let Some(code) = value {
                    let value = self.code(code).vertex;
                    self.graph.connect(self.graph.result, value);
                }
                self.leave();
            }
            _ => {}
        }
    }

    /// Goes to the innermost target of `break`, or of `continue`.
    fn arrive(&mut self, continuing: bool) {
        if let Some(merge) = if continuing { self.continues.last_mut() } else { self.breaks.last_mut() } {
            self.variables.arrive(merge, &mut self.graph);
        }
    }

    fn resume(&mut self, continuing: bool) {
        if let Some(merge) = if continuing { self.continues.pop() } else { self.breaks.pop() } {
            self.variables.resume(merge, self.breaks.iter().chain(&self.continues));
        }
    }

    /// Makes control flow depend on a condition.
    fn branch(&mut self, condition: Code) {
        let value = self.code(condition).vertex;
        self.flow = self.graph.add_noted(Cause::Branch, self.module.node(condition.end - 1).span, &[value]);
    }

    fn if_statement(&mut self, clauses: &[(Code, Block)], otherwise: &Block) {
        let (mut merge, mut flows) = (self.variables.merge(), Vec::with_capacity(clauses.len()));
        for (condition, body) in clauses {
            let before = self.flow;
            self.branch(*condition);
            let (inside, mark) = (self.flow, self.variables.mark());
            self.block(body);
            if body.behavior.contains(Behavior::NEXT) {
                self.variables.arrive(&mut merge, &mut self.graph);
            }
            self.variables.restore(mark);
            flows.push((before, std::mem::replace(&mut self.flow, inside), body.behavior));
        }
        self.block(otherwise);
        if otherwise.behavior.contains(Behavior::NEXT) {
            self.variables.arrive(&mut merge, &mut self.graph);
        }
        self.variables.resume(merge, self.breaks.iter().chain(&self.continues));
        // Each `else if` nests in the one before. Invocations meet again after one that they can only fall out of.
        let mut behavior = otherwise.behavior;
        for (before, after, own) in flows.into_iter().rev() {
            behavior |= own;
            self.flow = if behavior == Behavior::NEXT { before } else { self.graph.both(after, self.flow) };
        }
    }

    fn switch_statement(&mut self, selector: Code, cases: &[Case]) {
        let before = self.flow;
        self.branch(selector);
        let (inside, after) = (self.flow, self.graph.add(&[]));
        self.breaks.push(self.variables.merge());
        for Case { body, .. } in cases {
            let mark = self.variables.mark();
            self.block(body);
            if body.behavior.contains(Behavior::NEXT) {
                self.arrive(false);
            }
            self.variables.restore(mark);
            self.graph.connect(after, std::mem::replace(&mut self.flow, inside));
        }
        self.resume(false);
        let escapes = cases.iter().any(|case| case.body.behavior.intersects(Behavior::CONTINUE | Behavior::RETURN));
        self.flow = if escapes { after } else { before };
    }

    fn loop_statement(&mut self, parts: &Loop) {
        let before = self.flow;
        let head = self.graph.add(&[before]);
        let carried = self.carried_variables(parts);
        self.flow = head;
        self.breaks.push(self.variables.merge());
        self.continues.push(self.variables.merge());
        self.block(&parts.body);
        if parts.body.behavior.contains(Behavior::NEXT) {
            self.arrive(true);
        }
        self.resume(true);
        if parts.repeats() {
            self.block(&parts.continuing);
            if let Some(condition) = parts.break_if {
                self.branch(condition);
                self.arrive(false);
            }
            self.graph.connect(head, self.flow);
            carried.into_iter().for_each(|(variable, value)| self.graph.connect(value, self.variables.get(variable)));
        }
        self.resume(false);
        if !parts.body.behavior.contains(Behavior::RETURN) {
            self.flow = before;
        }
    }

    /// Gives each variable that the loop writes to a vertex for its value at the start of an iteration.
    fn carried_variables(&mut self, parts: &Loop) -> Vec<(LocalId, Vertex)> {
        let mut written = self.function.writes[parts.writes.clone()].to_vec();
        written.sort_unstable();
        written.dedup();
        let carry = |variable| {
            let value = self.graph.add(&[self.variables.get(variable)]);
            self.variables.set(variable, value);
            (variable, value)
        };
        written.into_iter().map(carry).collect()
    }

    fn fact(&self, node: NodeId) -> Fact {
        self.facts[(node - self.first) as usize]
    }

    fn code(&mut self, code: Code) -> Fact {
        self.facts.clear();
        self.first = code.start;
        let mut outer_flows = Vec::new();
        for id in code.start..code.end {
            let node = self.module.node(id);
            let fact = match node.op {
                Op::Constant(_) | Op::Override(_) => self.flow.into(),
                Op::Global(id) => {
                    let access = self.module.globals[id as usize].memory.access;
                    Fact { vertex: self.flow, memory: Memory::outside_function(access) }
                }
                Op::Local(id) => {
                    let local = self.locals[id as usize];
                    Fact { vertex: self.graph.both(self.flow, local.vertex), ..local }
                }
                Op::Load(place) => self.contents(place, node.span).into(),
                Op::Apply(operation, operands, severity) => {
                    self.apply(node, operation, self.module.operands(operands), severity)
                }
                Op::Call(callee, operands) => {
                    self.call(&self.summaries[callee as usize], self.module.operands(operands), node.span)
                }
                Op::Guard { left, .. } => {
                    outer_flows.push(self.flow);
                    self.flow = self.graph.add_noted(Cause::Branch, node.span, &[self.fact(left).vertex]);
                    self.flow.into()
                }
                Op::Join(right) => {
                    self.flow = outer_flows.pop().unwrap_or(self.flow);
                    self.fact(right)
                }
            };
            self.facts.push(fact);
        }
        self.fact(code.end - 1)
    }

    /// The value that loading from `place` gives.
    fn contents(&mut self, place: NodeId, span: Span) -> Vertex {
        let Fact { vertex, memory } = self.fact(place);
        match memory {
            Memory::Fixed => vertex,
            Memory::Mutable => self.graph.add_noted(Cause::SharedMemory, span, &[NON_UNIFORM]),
            Memory::Variable { id, .. } => self.graph.both(vertex, self.variables.get(id)),
        }
    }

    fn apply(&mut self, node: &Node, operation: Operation, operands: &[NodeId], severity: Option<Severity>) -> Fact {
        let scope = if let Operation::Subgroup(_) = operation { Scope::Subgroup } else { Scope::Whole };
        if let Some(severity) = severity.filter(|_| scope == self.scope) {
            let requirement = Requirement { severity, origin: node.span, of_argument: false };
            self.graph.require(self.flow, requirement, node.span);
            if let Operation::WorkgroupUniformLoad
            | Operation::Subgroup(Subgroup::ShuffleUp | Subgroup::ShuffleDown | Subgroup::ShuffleXor) = operation
            {
                let argument = self.fact(operands[operands.len() - 1]).vertex;
                self.graph.require(argument, Requirement { of_argument: true, ..requirement }, node.span);
            }
        }
        let varies = match operation {
            Operation::Subgroup(
                Subgroup::Collective(_, CollectiveOperation::Reduce)
                | Subgroup::Ballot
                | Subgroup::Broadcast
                | Subgroup::BroadcastFirst,
            ) if self.scope == Scope::Subgroup => return self.flow.into(),
            Operation::Subgroup(_) | Operation::Atomic(_) => true,
            Operation::Texture(texture::Function::Load) => {
                matches!(self.module.node(operands[0]).ty, Type::Texture(t) if t.allows(StorageAccess::STORE))
            }
            _ => operation.takes_derivatives(),
        };
        if varies {
            return self.graph.add_noted(Cause::Result, node.span, &[NON_UNIFORM]).into();
        }
        let Some((&first, rest)) = operands.split_first() else { return self.flow.into() };
        let vertex =
            rest.iter().fold(self.fact(first).vertex, |all, &operand| self.graph.both(all, self.fact(operand).vertex));
        let memory = match (operation, self.fact(first).memory) {
            (Operation::Index | Operation::Part(_), Memory::Variable { id, .. }) => {
                Memory::Variable { id, whole: false }
            }
            (Operation::Index | Operation::Part(_), memory) => memory,
            _ => Memory::Fixed,
        };
        Fact { vertex, memory }
    }

    fn call(&mut self, callee: &Summary, arguments: &[NodeId], span: Span) -> Fact {
        // What each of the callee's input vertices is here.
        let mut inputs = smallvec::SmallVec::<[_; 16]>::from_slice(&[NON_UNIFORM, self.flow]);
        for &argument in arguments {
            inputs.extend([self.fact(argument).vertex, self.contents(argument, span)]);
        }
        for &(input, requirement) in &callee.requirements {
            self.graph.require(inputs[input as usize], requirement, span);
        }
        let depending_on = |graph: &mut Graph, cause, dependencies: &[Vertex]| {
            let vertex = graph.add_noted(cause, span, &[inputs[ENTRY as usize]]);
            dependencies.iter().for_each(|&input| graph.connect(vertex, inputs[input as usize]));
            vertex
        };
        for (parameter, dependencies) in &callee.outputs {
            if let Memory::Variable { id, whole } = self.fact(arguments[*parameter as usize]).memory {
                let stored = depending_on(&mut self.graph, Cause::Argument, dependencies);
                if !whole {
                    self.graph.connect(stored, inputs[parameter_contents(*parameter) as usize]);
                }
                self.variables.set(id, stored);
            }
        }
        depending_on(&mut self.graph, Cause::Result, &callee.result).into()
    }
}
