//! What the writers of C and C++ share.

use crate::api::Docs;

/// The template, with each `@marker@` replaced.
pub fn fill(template: &str, sections: &[(&str, impl AsRef<str>)]) -> String {
    let text =
        sections.iter().fold(template.to_owned(), |text, (marker, new)| text.replace(marker, new.as_ref().trim_end()));
    // Git may have checked the templates out with Windows line endings.
    text.replace("\r\n", "\n")
}

/// A doc comment, which C and Rust write alike.
pub fn comment(docs: &Docs) -> String {
    docs.iter().map(|line| format!("///{line}\n")).collect()
}

pub fn indent(text: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") }).collect()
}
