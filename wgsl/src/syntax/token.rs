//! The vocabulary of the language.

use naga::BinaryOperator;

use super::ast::Symbol;
use crate::Span;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// The spelling of a word.
    pub symbol: Symbol,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Identifier,
    Reserved,
    Keyword(Keyword),
    Number,
    Bool(bool),
    Operator(BinaryOperator),
    /// A compound assignment, such as `+=`.
    Update(BinaryOperator),
    Assign,
    Increment,
    Decrement,
    Bang,
    Tilde,
    Arrow,
    At,
    Colon,
    Comma,
    Dot,
    Semicolon,
    Underscore,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    OpenTemplate,
    CloseTemplate,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Alias,
    Break,
    Case,
    Const,
    ConstAssert,
    Continue,
    Continuing,
    Default,
    Diagnostic,
    Discard,
    Else,
    Enable,
    Fn,
    For,
    If,
    Let,
    Loop,
    Override,
    Requires,
    Return,
    Struct,
    Switch,
    Var,
    While,
}

impl Kind {
    pub fn is_word(self) -> bool {
        matches!(self, Self::Identifier | Self::Reserved | Self::Keyword(_))
    }

    /// How a message asks for this token.
    pub fn description(self) -> &'static str {
        match self {
            Self::Assign => "`=`",
            Self::Colon => "`:`",
            Self::Comma => "`,`",
            Self::Semicolon => "`;`",
            Self::OpenParen => "`(`",
            Self::CloseParen => "`)`",
            Self::CloseBracket => "`]`",
            Self::OpenBrace => "`{`",
            Self::CloseBrace => "`}`",
            Self::CloseTemplate => "`>`",
            _ => "another token",
        }
    }

    #[rustfmt::skip]
    pub fn of_word(word: &str) -> Self {
        Self::Keyword(match word {
            "alias" => Keyword::Alias,
            "break" => Keyword::Break,
            "case" => Keyword::Case,
            "const" => Keyword::Const,
            "const_assert" => Keyword::ConstAssert,
            "continue" => Keyword::Continue,
            "continuing" => Keyword::Continuing,
            "default" => Keyword::Default,
            "diagnostic" => Keyword::Diagnostic,
            "discard" => Keyword::Discard,
            "else" => Keyword::Else,
            "enable" => Keyword::Enable,
            "fn" => Keyword::Fn,
            "for" => Keyword::For,
            "if" => Keyword::If,
            "let" => Keyword::Let,
            "loop" => Keyword::Loop,
            "override" => Keyword::Override,
            "requires" => Keyword::Requires,
            "return" => Keyword::Return,
            "struct" => Keyword::Struct,
            "switch" => Keyword::Switch,
            "var" => Keyword::Var,
            "while" => Keyword::While,
            "true" => return Self::Bool(true),
            "false" => return Self::Bool(false),
            "_" => return Self::Underscore,
            "NULL" | "Self" | "abstract" | "active" | "alignas" | "alignof" | "as" | "asm" | "asm_fragment" | "async"
            | "attribute" | "auto" | "await" | "become" | "cast" | "catch" | "class" | "co_await" | "co_return"
            | "co_yield" | "coherent" | "column_major" | "common" | "compile" | "compile_fragment" | "concept"
            | "const_cast" | "consteval" | "constexpr" | "constinit" | "crate" | "debugger" | "decltype" | "delete"
            | "demote" | "demote_to_helper" | "do" | "dynamic_cast" | "enum" | "explicit" | "export" | "extends"
            | "extern" | "external" | "fallthrough" | "filter" | "final" | "finally" | "friend" | "from" | "fxgroup"
            | "get" | "goto" | "groupshared" | "highp" | "impl" | "implements" | "import" | "inline" | "instanceof"
            | "interface" | "layout" | "lowp" | "macro" | "macro_rules" | "match" | "mediump" | "meta" | "mod"
            | "module" | "move" | "mut" | "mutable" | "namespace" | "new" | "nil" | "noexcept" | "noinline"
            | "nointerpolation" | "non_coherent" | "noncoherent" | "noperspective" | "null" | "nullptr" | "of"
            | "operator" | "package" | "packoffset" | "partition" | "pass" | "patch" | "pixelfragment" | "precise"
            | "precision" | "premerge" | "priv" | "protected" | "pub" | "public" | "readonly" | "ref" | "regardless"
            | "register" | "reinterpret_cast" | "require" | "resource" | "restrict" | "self" | "set" | "shared"
            | "sizeof" | "smooth" | "snorm" | "static" | "static_assert" | "static_cast" | "std" | "subroutine"
            | "super" | "target" | "template" | "this" | "thread_local" | "throw" | "trait" | "try" | "type"
            | "typedef" | "typeid" | "typename" | "typeof" | "union" | "unless" | "unorm" | "unsafe" | "unsized"
            | "use" | "using" | "varying" | "virtual" | "volatile" | "wgsl" | "where" | "with" | "writeonly" | "yield"
            => return Self::Reserved,
            _ => return Self::Identifier,
        })
    }
}
