//! Splits the text into tokens, and in the same pass tells template lists from comparisons.

use naga::BinaryOperator as Op;
use rustc_hash::FxHashMap;

use super::ast::Symbol;
use super::number;
use super::token::{Kind, Token};
use crate::Span;
use crate::diagnostic::{Result, bail};

/// Returns the tokens, the last of which is [`Kind::End`], and the spelling of each symbol.
pub fn tokenize(source: &str) -> Result<(Vec<Token>, Vec<&str>)> {
    if let Some(at) = source.find('\0') {
        bail!(Span::new(at, at + 1), "the source contains a null character");
    }
    let expected_words = (source.len() / 16).min(1024);
    let mut lexer = Lexer {
        source,
        tokens: Vec::with_capacity(source.len() / 3 + 1),
        words: FxHashMap::with_capacity_and_hasher(expected_words, Default::default()),
        spellings: Vec::with_capacity(expected_words),
        candidates: Vec::new(),
        depth: 0,
    };
    lexer.run()?;
    Ok((lexer.tokens, lexer.spellings))
}

struct Lexer<'a> {
    source: &'a str,
    tokens: Vec<Token>,
    words: FxHashMap<&'a str, (Kind, Symbol)>,
    spellings: Vec<&'a str>,
    /// Each `<` that may yet open a template list: its token, and the bracket depth at which it stands.
    candidates: Vec<(usize, u32)>,
    depth: u32,
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

impl Lexer<'_> {
    fn run(&mut self) -> Result<()> {
        let bytes = self.source.as_bytes();
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            at = match (byte, self.byte(at + 1)) {
                (b' ' | b'\t'..=b'\r', _) => at + 1,
                (b'a'..=b'z' | b'A'..=b'Z' | b'_', _) => self.word(at),
                (b'0'..=b'9', _) | (b'.', b'0'..=b'9') => self.push(Kind::Number, at, number::length(&bytes[at..])),
                (b'/', b'/') => self.source[at..].find(is_line_break).map_or(bytes.len(), |length| at + length),
                (b'/', b'*') => self.block_comment(at)?,
                _ => match self.punctuation(at) {
                    Some((kind, length)) => self.push(kind, at, length),
                    None => self.unusual(at)?,
                },
            };
        }
        self.push(Kind::End, at, 0);
        Ok(())
    }

    fn byte(&self, at: usize) -> u8 {
        self.source.as_bytes().get(at).copied().unwrap_or(0)
    }

    fn push(&mut self, kind: Kind, at: usize, length: usize) -> usize {
        self.tokens.push(Token { kind, symbol: Symbol(0), span: Span::new(at, at + length) });
        at + length
    }

    fn word(&mut self, start: usize) -> usize {
        let mut end = start;
        while matches!(self.byte(end), b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_') {
            end += 1;
        }
        if !self.byte(end).is_ascii() {
            let rest = &self.source[end..];
            end += rest.find(|c| !unicode_ident::is_xid_continue(c)).unwrap_or(rest.len());
        }
        let word = &self.source[start..end];
        let (kind, symbol) = *self.words.entry(word).or_insert_with(|| {
            self.spellings.push(word);
            (Kind::of_word(word), Symbol(self.spellings.len() as u32 - 1))
        });
        self.tokens.push(Token { kind, symbol, span: Span::new(start, end) });
        end
    }

    fn block_comment(&self, start: usize) -> Result<usize> {
        let (mut at, mut depth) = (start + 2, 1);
        while depth > 0 {
            match self.source.as_bytes()[at..] {
                [] => bail!(Span::new(start, start + 2), "this comment is never closed"),
                [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
                [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
                _ => at += 1,
            }
        }
        Ok(at)
    }

    /// Handles a character outside ASCII, or one that starts no token.
    fn unusual(&mut self, at: usize) -> Result<usize> {
        let c = self.source[at..].chars().next().unwrap_or_default();
        let span = Span::new(at, at + c.len_utf8());
        match c {
            '\u{200e}' | '\u{200f}' => Ok(span.end as usize),
            _ if is_line_break(c) => Ok(span.end as usize),
            _ if unicode_ident::is_xid_start(c) => Ok(self.word(at)),
            '\u{feff}' => bail!(span, "WGSL does not allow a byte-order mark (U+FEFF); save the text without one"),
            _ => bail!(span, "unexpected character {c:?} (U+{:04X})", c as u32),
        }
    }

    fn punctuation(&mut self, at: usize) -> Option<(Kind, usize)> {
        let (first, second, third) = (self.byte(at), self.byte(at + 1), self.byte(at + 2));
        if first == b'>'
            && let Some((open, _)) = self.candidates.pop_if(|candidate| candidate.1 == self.depth)
        {
            self.tokens[open].kind = Kind::OpenTemplate;
            return Some((Kind::CloseTemplate, 1));
        }
        let operator = |op, next, length| match next {
            b'=' => (Kind::Update(op), length + 1),
            _ => (Kind::Operator(op), length),
        };
        let (kind, length) = match (first, second) {
            (b'(', _) => (Kind::OpenParen, 1),
            (b')', _) => (Kind::CloseParen, 1),
            (b'[', _) => (Kind::OpenBracket, 1),
            (b']', _) => (Kind::CloseBracket, 1),
            (b'{', _) => (Kind::OpenBrace, 1),
            (b'}', _) => (Kind::CloseBrace, 1),
            (b',', _) => (Kind::Comma, 1),
            (b'.', _) => (Kind::Dot, 1),
            (b';', _) => (Kind::Semicolon, 1),
            (b':', _) => (Kind::Colon, 1),
            (b'@', _) => (Kind::At, 1),
            (b'~', _) => (Kind::Tilde, 1),
            (b'=', b'=') => (Kind::Operator(Op::Equal), 2),
            (b'=', _) => (Kind::Assign, 1),
            (b'!', b'=') => (Kind::Operator(Op::NotEqual), 2),
            (b'!', _) => (Kind::Bang, 1),
            (b'<', b'<') => operator(Op::ShiftLeft, third, 2),
            (b'<', b'=') => (Kind::Operator(Op::LessEqual), 2),
            (b'<', _) => (Kind::Operator(Op::Less), 1),
            (b'>', b'>') => operator(Op::ShiftRight, third, 2),
            (b'>', b'=') => (Kind::Operator(Op::GreaterEqual), 2),
            (b'>', _) => (Kind::Operator(Op::Greater), 1),
            (b'&', b'&') => (Kind::Operator(Op::LogicalAnd), 2),
            (b'|', b'|') => (Kind::Operator(Op::LogicalOr), 2),
            (b'+', b'+') => (Kind::Increment, 2),
            (b'-', b'-') => (Kind::Decrement, 2),
            (b'-', b'>') => (Kind::Arrow, 2),
            (b'+', _) => operator(Op::Add, second, 1),
            (b'-', _) => operator(Op::Subtract, second, 1),
            (b'*', _) => operator(Op::Multiply, second, 1),
            (b'/', _) => operator(Op::Divide, second, 1),
            (b'%', _) => operator(Op::Modulo, second, 1),
            (b'&', _) => operator(Op::And, second, 1),
            (b'|', _) => operator(Op::InclusiveOr, second, 1),
            (b'^', _) => operator(Op::ExclusiveOr, second, 1),
            _ => return None,
        };
        self.track_templates(kind);
        Some((kind, length))
    }

    /// Notes a `<` that may open a template list, and forgets those that `kind` rules out.
    fn track_templates(&mut self, kind: Kind) {
        match kind {
            Kind::Operator(Op::Less) if self.tokens.last().is_some_and(|token| token.kind.is_word()) => {
                self.candidates.push((self.tokens.len(), self.depth));
            }
            Kind::OpenParen | Kind::OpenBracket => self.depth += 1,
            Kind::CloseParen | Kind::CloseBracket | Kind::Operator(Op::LogicalAnd | Op::LogicalOr) => {
                while self.candidates.pop_if(|candidate| candidate.1 >= self.depth).is_some() {}
                if !matches!(kind, Kind::Operator(_)) {
                    self.depth = self.depth.saturating_sub(1);
                }
            }
            Kind::Assign | Kind::Update(_) | Kind::Semicolon | Kind::Colon | Kind::OpenBrace => {
                self.candidates.clear();
                self.depth = 0;
            }
            _ => {}
        }
    }
}
