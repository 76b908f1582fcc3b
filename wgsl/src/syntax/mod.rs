//! Text to syntax tree. Names in function scope are resolved here too, since they are declared before use.

pub mod ast;
mod lexer;
mod number;
mod parser;
mod token;

pub use parser::parse;
