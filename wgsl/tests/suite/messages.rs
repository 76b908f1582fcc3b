//! How findings are reported.

use daybreak_wgsl::{Extensions, Options, Severity, SourceMap, compile};

use crate::{NO_CONSTANTS, OPTIONS, reject, write_everywhere};

#[test]
fn shows_the_line_with_a_caret() {
    let source = "const größe = 1;\r\nconst b = größe + nothing;\r\n";
    let expected = "\
error: `nothing` is not declared
  --> shader:2:19
  |
2 | const b = größe + nothing;
  |                   ^^^^^^^";
    assert_eq!(reject(source, "not declared").render("shader", source), expected);
}

#[test]
fn names_a_byte_order_mark() {
    assert_eq!(reject("\u{feff}const a = 1;", "byte-order mark").span.range(), 0..3);
}

#[test]
fn an_extension_needs_the_device() {
    let (program, diagnostics) =
        compile("enable f16;", &Options { extensions: Extensions::SUBGROUPS, lenient: true, ..OPTIONS });
    assert!(program.is_none() && diagnostics[0].message.contains("device does not have"));
}

#[test]
fn lenient_mode_warns_and_goes_on() {
    for body in [
        "_ = 1 | 7 % 4; const_assert (1 | (7 % 4)) == 3;",
        "let nan = vec2(bitcast<f32>(0x7fc00000u), 1);",
        "if x > 0 { _ = dpdx(x); }",
        "_ = subgroupAdd(x);",
        "} @fragment fn other(@location(0) id: u32) {",
        "} var<immediate> list: array<vec2f, 4>; @fragment fn other(@location(0) x: f32) { _ = list[u32(x)] + list[3];",
    ] {
        let source = format!("@fragment fn main(@location(0) x: f32) {{ {body} }}");
        assert!(compile(&source, &OPTIONS).0.is_none(), "{body}");
        let (program, diagnostics) = compile(&source, &Options { lenient: true, ..OPTIONS });
        assert_eq!(diagnostics.iter().map(|finding| finding.severity).collect::<Vec<_>>(), [Severity::Warning]);
        let program = program.unwrap();
        write_everywhere(&program.lower(&program.entry_points().pop().unwrap().name, NO_CONSTANTS).unwrap());
    }
}

const GENERATED: &str = "const a = 1;\nconst b = oops;";

#[test]
fn a_source_map_leads_to_the_original() {
    // Column 10 of the second line comes from column 4 of the third.
    let json = r#"{"version": 3, "sources": ["glow.fx"], "sourcesContent": ["a: 1\n\nb:  typo\n"], "names": [],
        "mappings": "AAAA;AAEA,UAAI"}"#;
    let (map, error) = (SourceMap::parse(json).unwrap(), reject(GENERATED, "not declared"));
    assert_eq!(map.origin(GENERATED, error.span).unwrap().to_string(), "glow.fx:3:5");
    let text = map.render(&error, "shader", GENERATED);
    assert!(text.contains("glow.fx:3:5\n  |\n3 | b:  typo\n  |     ^^^^\n"), "{text}");
    assert!(text.contains("const b = oops;"), "{text}");
}

#[test]
fn a_source_map_may_be_partial_or_bad() {
    let error = reject(GENERATED, "not declared");
    let map = |mappings| format!(r#"{{"version": 3, "sources": ["glow.fx"], "names": [], "mappings": "{mappings}"}}"#);
    let render = |json: &str| SourceMap::parse(json).unwrap().render(&error, "shader", GENERATED);
    assert!(render(&map("AAAA;AAEA")).ends_with("generated from glow.fx:3:1"));
    assert_eq!(render(&map("AAAA")), error.render("shader", GENERATED));
    for json in ["", "[]", &map("!"), &map("AEAA")] {
        assert_eq!(SourceMap::parse(json).err().map(|finding| finding.severity), Some(Severity::Warning), "{json}");
    }
}
