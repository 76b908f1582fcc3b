//! The syntax tree.
//!
//! Expressions are not trees but runs of [`Step`]s in postfix order, which work on a stack of operands. No later pass
//! needs to recurse into one, however long it is.

use std::ops::Range;

use naga::{BinaryOperator, UnaryOperator};

use crate::types::Scalar;
use crate::{Extensions, Severity, Span};

pub struct Module<'a> {
    pub extensions: Extensions,
    pub spellings: Vec<&'a str>,
    pub steps: Vec<Located>,
    pub declarations: Vec<Declaration>,
}

/// A distinct word of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Name {
    pub symbol: Symbol,
    pub span: Span,
}

/// A parameter or a declaration in a function, numbered in source order.
pub type LocalId = u32;

/// A run of [`Module::steps`] that leaves one operand.
#[derive(Clone, Copy, Debug)]
pub struct Expression {
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Located {
    pub step: Step,
    /// The whole expression that this step completes.
    pub span: Span,
    /// What follows works on a reference, so a reference must not be loaded here.
    pub keeps_reference: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Bool(bool),
    Int(i64, Scalar),
    Float(f64, Scalar),
    Local(LocalId),
    /// A name from module scope, or a predeclared one.
    Global(Symbol),
    /// Takes a name and this many template arguments.
    Template(u32),
    /// Takes a callee and this many arguments.
    Call(u32, Filters),
    Unary(UnaryOperator),
    AddressOf,
    Dereference,
    Binary(BinaryOperator),
    /// Stands between the operands of `&&` or `||`.
    Guard(BinaryOperator),
    Index,
    Member(Symbol),
}

/// The severity of each filterable rule at some point; `None` is off.
#[derive(Clone, Copy, Debug)]
pub struct Filters {
    pub derivative_uniformity: Option<Severity>,
    pub subgroup_uniformity: Option<Severity>,
}

/// Every attribute but `@diagnostic`, which the parser applies itself.
#[derive(Debug)]
pub struct Attribute {
    pub kind: AttributeKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum AttributeKind {
    Align(Expression),
    Binding(Expression),
    BlendSrc(Expression),
    Builtin(Name),
    Group(Expression),
    Id(Expression),
    Interpolate(Name, Option<Name>),
    Invariant,
    Location(Expression),
    MustUse,
    Size(Expression),
    Stage(naga::ShaderStage),
    WorkgroupSize(Vec<Expression>),
}

pub struct Declaration {
    pub kind: DeclarationKind,
    /// Absent from an assertion.
    pub name: Option<Name>,
    pub attributes: Vec<Attribute>,
    /// All of its steps, among which are the names that it depends on.
    pub steps: Range<usize>,
}

pub enum DeclarationKind {
    Alias(Expression),
    Assert(Expression),
    Const(Variable),
    Override(Variable),
    Var(Variable),
    Struct(Vec<Field>),
    Function(Function),
}

/// What follows `var`, `let`, `const` or `override`.
pub struct Variable {
    pub name: Name,
    pub space: Option<Expression>,
    pub access: Option<Expression>,
    pub ty: Option<Expression>,
    pub initializer: Option<Expression>,
}

/// A member of a structure, or a parameter.
pub struct Field {
    pub attributes: Vec<Attribute>,
    pub name: Name,
    pub ty: Expression,
}

pub struct Function {
    /// All that follows the name.
    pub span: Span,
    pub parameters: Vec<Field>,
    pub result: Option<Expression>,
    pub result_attributes: Vec<Attribute>,
    pub body: Vec<Statement>,
}

pub struct Statement {
    pub kind: StatementKind,
    /// Its first token.
    pub span: Span,
}

pub enum StatementKind {
    Assert(Expression),
    Const(Variable),
    Let(Variable),
    Var(Variable),
    Assign(Expression, Option<BinaryOperator>, Expression),
    Increment(Expression, BinaryOperator),
    Phony(Expression),
    Call(Expression),
    Block(Vec<Statement>),
    /// The `if` and each `else if`, then the `else`.
    If(Vec<(Expression, Vec<Statement>)>, Vec<Statement>),
    Switch(Expression, Vec<Case>),
    Loop(Box<Loop>),
    Break,
    Continue,
    Discard,
    Return(Option<Expression>),
}

pub struct Case {
    /// `None` is `default`.
    pub selectors: Vec<(Option<Expression>, Span)>,
    pub body: Vec<Statement>,
}

/// A `loop`, `for` or `while`.
#[derive(Default)]
pub struct Loop {
    pub initializer: Option<Statement>,
    pub condition: Option<Expression>,
    pub update: Option<Statement>,
    pub body: Vec<Statement>,
    pub continuing: Vec<Statement>,
    pub break_if: Option<Expression>,
}
