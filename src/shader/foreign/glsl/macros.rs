//! Defining and expanding macros, within a budget.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::{Token, is_word};
use super::{Refusal, refuse};

/// Of all the text that is substituted, at every level.
const EXPANSION_BYTES: usize = 4 << 20;
/// Of calls within the arguments of calls.
const ARGUMENT_DEPTH: usize = 255;

struct Macro<'a> {
    /// The position of each by its name, if the macro is like a function.
    parameters: Option<FxHashMap<String, usize>>,
    body: Vec<Token<'a>>,
}

#[derive(Clone)]
enum Item<'a> {
    Open(Token<'a>),
    /// A macro's name that turned up in its own expansion, and so is never expanded.
    Sealed(Token<'a>),
    /// The end of the expansion of this macro.
    End(String),
}

impl<'a> Item<'a> {
    fn token(&mut self) -> Option<&mut Token<'a>> {
        if let Self::Open(token) | Self::Sealed(token) = self { Some(token) } else { None }
    }
}

#[derive(Default)]
pub struct Macros<'a> {
    defined: FxHashMap<String, Rc<Macro<'a>>>,
    expanding: FxHashSet<String>,
    spent: usize,
}

impl<'a> Macros<'a> {
    pub fn has(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    pub fn remove(&mut self, name: &str) {
        self.defined.remove(name);
    }

    pub fn predefine(&mut self, name: &str, body: Vec<Token<'a>>) {
        self.defined.insert(name.to_owned(), Rc::new(Macro { parameters: None, body }));
    }

    /// `rest` is what follows the name in a `#define`.
    pub fn define(&mut self, name: &Token, rest: &[Token<'a>]) -> Result<(), Refusal> {
        let new = match rest {
            [open, rest @ ..] if open.text == "(" && !open.spaced => {
                let close = rest.iter().position(|token| token.text == ")");
                let Some((parameters, close)) = close.and_then(|close| Some((parameters(&rest[..close])?, close)))
                else {
                    return refuse(open, "a macro's parameters must be distinct names, with commas between them");
                };
                Macro { parameters: Some(parameters), body: rest[close + 1..].to_vec() }
            }
            _ => Macro { parameters: None, body: rest.to_vec() },
        };
        let differs = |old: &Rc<Macro>| {
            old.parameters != new.parameters || old.body.iter().map(|a| &a.text).ne(new.body.iter().map(|b| &b.text))
        };
        if self.defined.get(&*name.text).is_some_and(differs) {
            return refuse(name, format!("the macro {} is already defined otherwise", name.text));
        }
        self.defined.insert(name.text.to_string(), Rc::new(new));
        Ok(())
    }

    pub fn expand(&mut self, tokens: Vec<Token<'a>>) -> Result<Vec<Token<'a>>, Refusal> {
        let expanded = self.scan(tokens.into_iter().map(Item::Open).collect(), 0)?;
        Ok(expanded.into_iter().filter_map(|mut item| item.token().cloned()).collect())
    }

    /// Each replacement goes back on the input, where it may take its arguments from what follows.
    fn scan(&mut self, mut input: Vec<Item<'a>>, depth: usize) -> Result<Vec<Item<'a>>, Refusal> {
        let mut output = Vec::<Item>::new();
        input.reverse();
        while let Some(item) = self.take(&mut input) {
            let found = if let Item::Open(name) = &item { self.defined.get(&*name.text).cloned() } else { None };
            let (Item::Open(name), Some(found)) = (&item, found.filter(|_| !awaits_name(&mut output))) else {
                output.push(item);
                continue;
            };
            let arguments = match &found.parameters {
                None => Vec::new(),
                Some(parameters) if self.opens_call(&mut input) => {
                    self.arguments(name, parameters.len(), &mut input)?
                }
                Some(_) => {
                    output.push(item);
                    continue;
                }
            };
            let replacement = self.replace(name, &found, arguments, depth)?;
            separate(input.iter_mut().rev());
            self.expanding.insert(name.text.to_string());
            input.push(Item::End(name.text.to_string()));
            input.extend(replacement.into_iter().rev());
        }
        Ok(output)
    }

    fn leave_ended(&mut self, input: &mut Vec<Item<'a>>) {
        while let Some(Item::End(name)) = input.pop_if(|item| item.token().is_none()) {
            self.expanding.remove(&name);
        }
    }

    fn take(&mut self, input: &mut Vec<Item<'a>>) -> Option<Item<'a>> {
        self.leave_ended(input);
        Some(match input.pop()? {
            Item::Open(token) if self.expanding.contains(&*token.text) => Item::Sealed(token),
            item => item,
        })
    }

    fn opens_call(&mut self, input: &mut Vec<Item<'a>>) -> bool {
        self.leave_ended(input);
        input.pop_if(|item| item.token().is_some_and(|token| token.text == "(")).is_some()
    }

    fn arguments(
        &mut self,
        name: &Token,
        count: usize,
        input: &mut Vec<Item<'a>>,
    ) -> Result<Vec<Vec<Item<'a>>>, Refusal> {
        let (mut arguments, mut current, mut open) = (Vec::new(), Vec::new(), 0usize);
        while let Some(mut item) = self.take(input) {
            let text = item.token().map_or("", |token| &token.text);
            self.spend(name, text.len())?;
            match (text, open) {
                (",", 0) => arguments.push(std::mem::take(&mut current)),
                (")", 0) => {
                    if count > 0 || !current.is_empty() || !arguments.is_empty() {
                        arguments.push(current);
                    }
                    return match arguments.len() {
                        given if given == count => Ok(arguments),
                        given => refuse(name, format!("the macro {} takes {count} arguments, not {given}", name.text)),
                    };
                }
                _ => {
                    open = open + usize::from(text == "(") - usize::from(text == ")");
                    current.push(item);
                }
            }
        }
        refuse(name, format!("the arguments of the macro {} do not end", name.text))
    }

    /// The body with the arguments in it, placed where the name was.
    fn replace(
        &mut self,
        name: &Token,
        found: &Macro<'a>,
        arguments: Vec<Vec<Item<'a>>>,
        depth: usize,
    ) -> Result<Vec<Item<'a>>, Refusal> {
        if depth > ARGUMENT_DEPTH {
            return refuse(name, format!("macro calls nest more than {ARGUMENT_DEPTH} deep"));
        }
        let (mut result, mut expanded) = (Vec::<Item>::new(), vec![None; arguments.len()]);
        let pastes = |index: usize| found.body.get(index).is_some_and(|token| token.text == "##");
        // Where the latest operand of `##` starts, and whether an argument has just ended.
        let (mut operand, mut after_argument) = (0, true);
        for (index, token) in found.body.iter().enumerate() {
            self.spend(name, 1)?;
            let (parameter, joins) =
                (found.parameters.as_ref().and_then(|all| all.get(&*token.text)), pastes(index.wrapping_sub(1)));
            let mut part = match parameter {
                _ if pastes(index) => continue,
                None => vec![Item::Open(token.clone())],
                Some(&at) if joins || pastes(index + 1) => arguments[at].clone(),
                Some(&at) => match &mut expanded[at] {
                    Some(items) => items,
                    none => none.insert(self.scan(arguments[at].clone(), depth + 1)?),
                }
                .clone(),
            };
            for token in part.iter_mut().filter_map(Item::token) {
                self.spend(name, token.text.len())?;
                (token.line, token.column) = (name.line, name.column);
            }
            if std::mem::replace(&mut after_argument, parameter.is_some()) || parameter.is_some() {
                separate(part.iter_mut());
            }
            if !joins {
                operand = result.len();
            } else if let (Some(left), Some(right)) = (result[operand..].last_mut(), part.first_mut()) {
                if let (Some(token), Some(right)) = (left.token(), right.token()) {
                    token.text.to_mut().push_str(&right.text);
                }
                part.remove(0);
            }
            result.append(&mut part);
        }
        Ok(result)
    }

    fn spend(&mut self, name: &Token, bytes: usize) -> Result<(), Refusal> {
        self.spent += bytes;
        if self.spent > EXPANSION_BYTES {
            return refuse(name, format!("macros expand to more than {EXPANSION_BYTES} bytes in all"));
        }
        Ok(())
    }
}

/// Whether what comes next is the operand of `defined`, which is not expanded.
fn awaits_name(output: &mut [Item]) -> bool {
    let mut before = output.iter_mut().rev().take(2).filter_map(Item::token);
    before.find(|token| token.text != "(").is_some_and(|token| token.text == "defined")
}

/// Keeps the first token from running into the one before it.
fn separate<'a: 'b, 'b>(mut items: impl Iterator<Item = &'b mut Item<'a>>) {
    if let Some(token) = items.find_map(Item::token) {
        token.spaced = true;
    }
}

fn parameters(list: &[Token]) -> Option<FxHashMap<String, usize>> {
    let mut names = FxHashMap::default();
    for part in list.split(|token| token.text == ",").filter(|_| !list.is_empty()) {
        let [name] = part else { return None };
        if !name.text.starts_with(is_word) || names.insert(name.text.to_string(), names.len()).is_some() {
            return None;
        }
    }
    Some(names)
}
