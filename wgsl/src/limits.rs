//! Bounds on a program's size. They keep stack use fixed and time near-linear.

/// Bytes of source text.
pub const SOURCE_BYTES: usize = 1 << 30;
/// Braces open at once within a function.
pub const BRACE_DEPTH: u32 = 160;
/// Parentheses, brackets and template lists open at once within an expression.
pub const EXPRESSION_DEPTH: u32 = 160;
/// Composite types nested in one another.
pub const TYPE_DEPTH: u32 = 64;
/// Members of a structure.
pub const MEMBERS: usize = 16_383;
/// Parameters of a function.
pub const PARAMETERS: usize = 255;
/// Selectors of a `switch`.
pub const CASES: usize = 16_383;
/// Variables at module scope, and likewise overrides.
pub const GLOBALS: usize = 16_383;
/// Combinations of a texture and a sampler in a function and those that it calls. The best limits allow 1,024.
pub const SAMPLED_PAIRS: usize = 4095;
/// What declarations take over from others, added up over the module: the sampled pairs of each call, and the
/// variables, overrides, varyings and sampled pairs of each entry point. Each is a copy that costs the source nothing.
pub const INHERITED: usize = 1 << 20;
/// Bytes of a type. A pipeline can only use one that is smaller still.
pub const TYPE_BYTES: u64 = 1 << 31;
/// Bytes of an array or structure whose elements are written out.
pub const CONSTRUCTED_BYTES: u32 = 1 << 20;
/// Bytes of one stage's variables in the `function` and `private` address spaces, and likewise of one value.
pub const VARIABLE_BYTES: u64 = 1 << 24;
/// Expressions in one lowered stage, counting every specialised copy of a function.
pub const LOWERED_EXPRESSIONS: usize = 1 << 22;
/// Bytes of source text in the copies of functions that one stage needs, beyond the first of each.
pub const COPIED_BYTES: usize = 1 << 24;
/// The calls in one stage times its variables at module scope. naga goes through all of those at each call.
pub const CALLS_TIMES_GLOBALS: usize = 1 << 24;
