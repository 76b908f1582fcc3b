//! Version 3 source maps, which lead from generated WGSL back to what it was generated from.

use codespan_reporting::diagnostic::Label;
use codespan_reporting::files::SimpleFiles;

use crate::{Diagnostic, Span};

pub struct SourceMap<'a>(oxc_sourcemap::SourceMap<'a>);

/// A place in an original source. Lines and columns start at 1, and columns count UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin<'a> {
    pub file: &'a str,
    pub line: u32,
    pub column: u32,
    /// The whole file, if the map carries it.
    pub text: Option<&'a str>,
}

impl std::fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

impl<'a> Origin<'a> {
    /// The text of the file, and the word or character at this place in it.
    fn excerpt(self) -> Option<(&'a str, std::ops::Range<usize>)> {
        let text = self.text?;
        let mut lines = text.split_inclusive('\n');
        let line_start: usize = lines.by_ref().take(self.line as usize - 1).map(str::len).sum();
        let (line, mut units) = (lines.next()?, 0);
        let (start, first) = line.char_indices().find(|(_, c)| {
            units += c.len_utf16();
            units >= self.column as usize
        })?;
        let word = line[start..].find(|c| !unicode_ident::is_xid_continue(c)).unwrap_or(line.len() - start);
        Some((text, line_start + start..line_start + start + word.max(first.len_utf8())))
    }
}

impl<'a> SourceMap<'a> {
    /// The error is a warning, since a bad map does not make a shader wrong.
    pub fn parse(json: &'a str) -> Result<Self, Diagnostic> {
        oxc_sourcemap::SourceMap::from_json_string(json).map(Self).map_err(|error| Diagnostic {
            severity: crate::Severity::Warning,
            message: format!("the source map is ignored: {error}"),
            span: Span::default(),
            notes: Vec::new(),
            internal: false,
        })
    }

    /// Where the text at `span` in the generated `source` came from.
    pub fn origin(&self, source: &str, span: Span) -> Option<Origin<'_>> {
        let before = source.get(..span.start as usize)?;
        let line = before.matches('\n').count() as u32;
        let column = before.rsplit('\n').next()?.encode_utf16().count() as u32;
        let earlier = self.0.get_tokens().filter(|token| token.get_dst_line() == line && token.get_dst_col() <= column);
        let token = earlier.max_by_key(|token| token.get_dst_col())?;
        let file = token.get_source_id()?;
        Some(Origin {
            file: self.0.get_source(file)?,
            line: token.get_src_line().saturating_add(1),
            column: token.get_src_col().saturating_add(1),
            text: self.0.get_source_content(file),
        })
    }

    /// Like [`Diagnostic::render`], but shows the original sources ahead of the generated one.
    pub fn render(&self, diagnostic: &Diagnostic, name: &str, source: &str) -> String {
        let (mut files, mut known) = (SimpleFiles::new(), Vec::new());
        let mut report = diagnostic.report(files.add(name, source));
        let mut labels = Vec::new();
        for label in std::mem::take(&mut report.labels) {
            let origin = self.origin(source, Span::new(label.range.start, label.range.end));
            let Some((origin, (text, range))) = origin.and_then(|origin| Some((origin, origin.excerpt()?))) else {
                report.notes.extend(origin.map(|origin| format!("generated from {origin}")));
                labels.push(label);
                continue;
            };
            if !known.contains(&origin.file) {
                known.push(origin.file);
                files.add(origin.file, text);
            }
            let file_id = 1 + known.iter().position(|&file| file == origin.file).unwrap_or(0);
            labels.push(Label::secondary(label.file_id, label.range.clone()));
            report.labels.push(Label { file_id, range, ..label });
        }
        report.labels.append(&mut labels);
        diagnostic.emit(&files, &report)
    }
}
