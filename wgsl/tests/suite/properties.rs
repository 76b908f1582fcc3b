//! Properties of generated programs. The seeds are fixed, so a failure repeats.

use daybreak_wgsl::compile;
use fastrand::Rng;

use crate::{NO_CONSTANTS, OPTIONS, SHADERS, accept, spirv, write_everywhere};

/// Words, single marks and blanks, which give back the text when joined.
fn pieces(source: &str) -> Vec<&str> {
    let is_word = |c: u8| c.is_ascii_alphanumeric() || c == b'_';
    source.as_bytes().chunk_by(|&a, &b| is_word(a) && is_word(b)).map(|piece| str::from_utf8(piece).unwrap()).collect()
}

#[test]
fn a_damaged_shader_is_rejected_in_place_or_lowers() {
    let (mut accepted, mut rejected) = (0, 0);
    for seed in 0..3000 {
        let mut rng = Rng::with_seed(seed);
        let mut pieces = pieces(SHADERS[rng.usize(..SHADERS.len())]);
        let solid: Vec<_> = (0..pieces.len()).filter(|&at| !pieces[at].trim().is_empty()).collect();
        let [target, donor] = [(); 2].map(|()| solid[rng.usize(..solid.len())]);
        pieces[target] = rng.choice([pieces[donor], pieces[donor], "", "0", "é"]).unwrap();
        let source = pieces.concat();
        let (program, diagnostics) = compile(&source, &OPTIONS);
        for finding in &diagnostics {
            assert!(source.get(finding.span.range()).is_some(), "seed {seed}");
            assert!(finding.render("test", &source).contains("-->"), "seed {seed}");
        }
        let Some(program) = program else {
            rejected += 1;
            continue;
        };
        accepted += 1;
        for entry in program.entry_points() {
            match program.lower(&entry.name, NO_CONSTANTS) {
                Ok(stage) => write_everywhere(&stage),
                Err(error) => assert!(!error.span.range().is_empty(), "seed {seed}: {}", error.message),
            }
        }
    }
    assert!(accepted > 50 && rejected > 1000, "{accepted} accepted, {rejected} rejected");
}

#[test]
fn blankspace_and_comments_change_nothing() {
    let blanks = [" ", "\t", "\r\n", "\r", "\u{85}", "\u{200e}", "\u{2028}", " /* 注 /**/ */", " // é\r\n"];
    let words = |source: &str| {
        let program = accept(source);
        let lower =
            |entry: daybreak_wgsl::reflect::EntryPoint| spirv(&program.lower(&entry.name, NO_CONSTANTS).unwrap());
        program.entry_points().into_iter().map(lower).collect::<Vec<_>>()
    };
    for (source, seed) in SHADERS.into_iter().cycle().zip(0..10) {
        let mut rng = Rng::with_seed(seed);
        let vary = |piece: &'static str| if piece.trim().is_empty() { rng.choice(blanks).unwrap() } else { piece };
        assert_eq!(words(&pieces(source).into_iter().map(vary).collect::<String>()), words(source), "seed {seed}");
    }
}

/// An expression over `u32` names, and its value unless it has none.
fn arithmetic(rng: &mut Rng, names: &[(&str, u32)], depth: u32) -> (String, Option<u32>) {
    if depth == 0 {
        let (name, value) = names[rng.usize(..names.len())];
        return (name.to_owned(), Some(value));
    }
    type Evaluate = fn(u32, u32) -> Option<u32>;
    let forms: [(&str, Evaluate); 11] = [
        ("(# + #)", |a, b| Some(a.wrapping_add(b))),
        ("(# - #)", |a, b| Some(a.wrapping_sub(b))),
        ("(# * #)", |a, b| Some(a.wrapping_mul(b))),
        ("(# / #)", u32::checked_div),
        ("(# % #)", u32::checked_rem),
        ("(# ^ ~#)", |a, b| Some(a ^ !b)),
        ("(# >> (# & 31))", |a, b| Some(a >> (b & 31))),
        ("(# << (# % 34))", |a, b| a.checked_shl(b % 34).filter(|shifted| shifted >> (b % 34) == a)),
        ("u32(max(i32(#), i32(#)))", |a, b| Some((a as i32).max(b as i32) as u32)),
        ("dot(vec2(#, 3), vec2(2, countOneBits(#)))", |a, b| Some(a.wrapping_mul(2).wrapping_add(3 * b.count_ones()))),
        ("u32(# < #)", |a, b| Some((a < b).into())),
    ];
    let (form, evaluate) = forms[rng.usize(..forms.len())];
    let [(a, left), (b, right)] = [(); 2].map(|()| {
        let depth = rng.u32(..depth);
        arithmetic(rng, names, depth)
    });
    (form.replacen('#', &a, 1).replacen('#', &b, 1), left.zip(right).and_then(|(left, right)| evaluate(left, right)))
}

#[test]
fn constants_and_overrides_agree_with_rust() {
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let names = [("p", rng.u32(..)), ("q", rng.u32(..40)), ("r", rng.u32(..3))];
        let (expression, expected) = arithmetic(&mut rng, &names, 5);
        let size = |keyword: &str| {
            let declarations = names.map(|(name, value)| format!("{keyword} {name} = {value}u;")).concat();
            let source = format!(
                "{declarations} {keyword} v = {expression};
                @compute @workgroup_size((v >> 16) + 1, (v & 0xffff) + 1) fn main() {{}}"
            );
            let [high, low, _] = compile(&source, &OPTIONS).0?.lower("main", NO_CONSTANTS).ok()?.workgroup_size;
            Some((high - 1) << 16 | (low - 1))
        };
        assert_eq!((size("const"), size("override")), (expected, expected), "seed {seed}: {expression}");
    }
}
