//! Puts each declaration at module scope after the ones that it uses.

use crate::Diagnostic;
use crate::diagnostic::{Result, error};
use crate::syntax::ast::{Declaration, Module, Step};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    New,
    Open,
    Done,
}

pub fn sort<'a>(module: &'a Module) -> Result<Vec<&'a Declaration>> {
    let declarations = &module.declarations;
    let mut declared = vec![None; module.spellings.len()];
    for (index, name) in declarations.iter().enumerate().filter_map(|(index, d)| Some((index, d.name?))) {
        if let Some((_, first)) = declared[name.symbol.0 as usize].replace((index, name.span)) {
            return Err(Diagnostic::declared_twice(module.spellings[name.symbol.0 as usize], name.span, first));
        }
    }

    let mut marks = vec![Mark::New; declarations.len()];
    let mut sorted = Vec::with_capacity(declarations.len());
    // A depth-first search with a stack of its own: each entry is a declaration and its steps still to be read.
    let mut path = Vec::new();
    for root in 0..declarations.len() {
        if marks[root] == Mark::New {
            marks[root] = Mark::Open;
            path.push((root, declarations[root].steps.clone()));
        }
        while let Some((current, steps)) = path.last_mut() {
            let unfinished = steps.find_map(|at| {
                let Step::Global(symbol) = module.steps[at].step else { return None };
                let (used, name) = declared[symbol.0 as usize]?;
                (marks[used] != Mark::Done).then_some((used, symbol, name, module.steps[at].span))
            });
            match unfinished {
                None => {
                    marks[*current] = Mark::Done;
                    sorted.push(&declarations[*current]);
                    path.pop();
                }
                Some((used, symbol, name, span)) if marks[used] == Mark::Open => {
                    let text = module.spellings[symbol.0 as usize];
                    return Err(error!(span, "`{text}` is defined in terms of itself").note(name, "declared here"));
                }
                Some((used, ..)) => {
                    marks[used] = Mark::Open;
                    path.push((used, declarations[used].steps.clone()));
                }
            }
        }
    }
    Ok(sorted)
}
