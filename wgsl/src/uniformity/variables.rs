//! The vertex that holds each variable's current value, through branches and merges.
//!
//! Changes go into a log, so that a merge costs only as much as what changed and not as much as all variables.

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{ENTRY, Graph, Vertex};
use crate::ir::LocalId;

pub struct Variables {
    current: Vec<Vertex>,
    /// Each change, with the value that it replaced.
    log: Vec<(LocalId, Vertex)>,
}

/// A point that control reaches along several paths.
pub struct Merge {
    /// The length of the log when the paths parted, and when the last one arrived.
    start: usize,
    seen: usize,
    reached: bool,
    /// The merged value of each variable that has changed, and what the last path brought to it.
    values: FxHashMap<LocalId, (Vertex, Option<Vertex>)>,
}

impl Variables {
    pub fn new(count: usize) -> Self {
        Self { current: vec![ENTRY; count], log: Vec::new() }
    }

    pub fn get(&self, variable: LocalId) -> Vertex {
        self.current[variable as usize]
    }

    /// Gives a variable its first value, which no path from elsewhere can see.
    pub fn declare(&mut self, variable: LocalId, value: Vertex) {
        self.current[variable as usize] = value;
    }

    pub fn set(&mut self, variable: LocalId, value: Vertex) {
        let old = std::mem::replace(&mut self.current[variable as usize], value);
        if old != value {
            self.log.push((variable, old));
        }
    }

    pub fn mark(&self) -> usize {
        self.log.len()
    }

    /// Gives every variable the value that it had at `mark`.
    pub fn restore(&mut self, mark: usize) {
        let mut restored = FxHashSet::default();
        for at in mark..self.log.len() {
            let (variable, old) = self.log[at];
            if restored.insert(variable) {
                self.set(variable, old);
            }
        }
    }

    pub fn merge(&self) -> Merge {
        Merge { start: self.mark(), seen: self.mark(), reached: false, values: FxHashMap::default() }
    }

    /// Adds the current path to those that reach `merge`.
    pub fn arrive(&self, merge: &mut Merge, graph: &mut Graph) {
        for &(variable, old) in &self.log[merge.seen..] {
            // A variable that changes for the first time had its old value on all earlier paths.
            let earlier = merge.reached.then_some(old);
            let (merged, last) =
                merge.values.entry(variable).or_insert_with(|| (graph.add(earlier.as_slice()), earlier));
            if last.replace(self.get(variable)) != *last {
                graph.connect(*merged, self.get(variable));
            }
        }
        (merge.seen, merge.reached) = (self.mark(), true);
    }

    /// Goes on from `merge`. `open` are the merges that paths may have left for since it started.
    pub fn resume<'a>(&mut self, merge: Merge, open: impl Iterator<Item = &'a Merge>) {
        self.restore(merge.start);
        merge.values.into_iter().for_each(|(variable, (value, _))| self.set(variable, value));
        // Past the last point that anything refers to, only each variable's first change matters.
        let (mut tail, mut changed) =
            (self.log.split_off(open.map(|other| other.seen).fold(merge.start, usize::max)), FxHashSet::default());
        tail.retain(|&(variable, _)| changed.insert(variable));
        self.log.append(&mut tail);
    }
}
