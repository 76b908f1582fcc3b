//! The graph of one function, and the search of it.

use crate::diagnostic::error;
use crate::ir::LocalId;
use crate::{Diagnostic, Note, Severity, Span};

pub type Vertex = u32;

/// The first vertices are the function's inputs: these two, then two for each parameter.
pub const NON_UNIFORM: Vertex = 0;
pub const ENTRY: Vertex = 1;

pub fn parameter_value(parameter: LocalId) -> Vertex {
    2 + 2 * parameter
}

/// What a pointer parameter points to on entry.
pub fn parameter_contents(parameter: LocalId) -> Vertex {
    3 + 2 * parameter
}

/// Why a vertex is worth a note when it lies on the path of a finding.
#[derive(Clone, Copy)]
pub enum Cause {
    Branch,
    Assignment,
    Input,
    SharedMemory,
    Result,
    Argument,
}

/// A call that needs something to be uniform.
#[derive(Clone, Copy)]
pub struct Requirement {
    pub severity: Severity,
    /// The call to a built-in function that it stems from.
    pub origin: Span,
    /// Whether that call needs an argument to be uniform, and not its control flow.
    pub of_argument: bool,
}

/// A function as its callers see it, in terms of its input vertices.
#[derive(Default)]
pub struct Summary {
    pub requirements: Vec<(Vertex, Requirement)>,
    /// What the result depends on.
    pub result: Vec<Vertex>,
    /// What the memory behind each pointer parameter depends on afterwards.
    pub outputs: Vec<(LocalId, Vec<Vertex>)>,
}

const NONE: u32 = u32::MAX;

pub struct Graph {
    inputs: Vertex,
    /// The last edge from each vertex, and its note.
    vertices: Vec<(u32, Option<(Cause, Span)>)>,
    /// A target, and the edge before this one from the same vertex.
    edges: Vec<(Vertex, u32)>,
    /// Each with the call in this function that makes it.
    requirements: Vec<(Vertex, Requirement, Span)>,
    pub result: Vertex,
    pub outputs: Vec<(LocalId, Vertex)>,
}

impl Graph {
    pub fn new(parameters: u32) -> Self {
        let inputs = parameter_value(parameters);
        let vertices = vec![(NONE, None); inputs as usize + 1];
        Self { inputs, vertices, edges: Vec::new(), requirements: Vec::new(), result: inputs, outputs: Vec::new() }
    }

    pub fn add(&mut self, targets: &[Vertex]) -> Vertex {
        let vertex = self.vertices.len() as Vertex;
        self.vertices.push((NONE, None));
        targets.iter().for_each(|&target| self.connect(vertex, target));
        vertex
    }

    pub fn add_noted(&mut self, cause: Cause, span: Span, targets: &[Vertex]) -> Vertex {
        let vertex = self.add(targets);
        self.vertices[vertex as usize].1 = Some((cause, span));
        vertex
    }

    /// A vertex that is uniform if both are.
    pub fn both(&mut self, a: Vertex, b: Vertex) -> Vertex {
        if a == b { a } else { self.add(&[a, b]) }
    }

    pub fn connect(&mut self, from: Vertex, to: Vertex) {
        let previous = std::mem::replace(&mut self.vertices[from as usize].0, self.edges.len() as u32);
        self.edges.push((to, previous));
    }

    pub fn require(&mut self, vertex: Vertex, requirement: Requirement, call: Span) {
        self.requirements.push((vertex, requirement, call));
    }

    /// Returns the inputs that `start` reaches through vertices with no parent yet, and gives those one.
    fn search(&self, start: Vertex, parents: &mut [Vertex], queue: &mut Vec<Vertex>) -> Vec<Vertex> {
        queue.clear();
        if parents[start as usize] == NONE {
            parents[start as usize] = start;
            queue.push(start);
        }
        let mut at = 0;
        while let Some(&vertex) = queue.get(at) {
            let mut edge = self.vertices[vertex as usize].0;
            while let Some(&(target, previous)) = self.edges.get(edge as usize) {
                if parents[target as usize] == NONE {
                    parents[target as usize] = vertex;
                    queue.push(target);
                }
                edge = previous;
            }
            at += 1;
        }
        queue.iter().copied().filter(|&vertex| vertex < self.inputs).collect()
    }

    /// Returns the summary, and the gravest finding if there is one.
    pub fn solve(mut self, source: &str) -> (Summary, Option<Diagnostic>) {
        let (mut summary, mut finding) = (Summary::default(), None);
        let (mut parents, mut queue) = (vec![NONE; self.vertices.len()], Vec::new());
        self.requirements.sort_by_key(|(_, requirement, _)| std::cmp::Reverse(requirement.severity));
        for &(vertex, requirement, call) in &self.requirements {
            for input in self.search(vertex, &mut parents, &mut queue) {
                match input {
                    NON_UNIFORM => finding = Some(self.explain(requirement, call, &parents, source)),
                    _ => summary.requirements.push((input, requirement)),
                }
            }
        }
        let mut dependencies = |vertex| {
            parents.fill(NONE);
            self.search(vertex, &mut parents, &mut queue)
        };
        summary.result = dependencies(self.result);
        summary.outputs = self.outputs.iter().map(|&(parameter, vertex)| (parameter, dependencies(vertex))).collect();
        (summary, finding)
    }

    fn explain(&self, requirement: Requirement, call: Span, parents: &[Vertex], source: &str) -> Diagnostic {
        const MOST_NOTES: usize = 8;
        let Requirement { severity, origin, of_argument } = requirement;
        let name = source[origin.range()].split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let mut finding = match of_argument {
            true => error!(origin, "`{name}` needs an argument that is uniform"),
            false => error!(origin, "`{name}` must only be called from uniform control flow"),
        };
        if call != origin {
            finding = finding.note(call, "it is reached through this call");
        }
        let parent = |&vertex: &Vertex| Some(parents[vertex as usize]).filter(|&parent| parent != vertex);
        let path = std::iter::successors(Some(NON_UNIFORM), parent);
        let causes: Vec<_> = path.filter_map(|vertex| self.vertices[vertex as usize].1).take(MOST_NOTES).collect();
        finding.notes.extend(causes.into_iter().rev().map(|(cause, span)| {
            let message = match cause {
                Cause::Branch => "control flow depends on this value",
                Cause::Assignment => "a value that may be non-uniform is stored here",
                Cause::Input => "this input may differ between invocations",
                Cause::SharedMemory => "this reads mutable memory, which may differ between invocations",
                Cause::Result => "the result of this call may be non-uniform",
                Cause::Argument => "this call may leave a non-uniform value behind a pointer",
            };
            Note { message: message.to_owned(), span }
        }));
        Diagnostic { severity, ..*finding }
    }
}
