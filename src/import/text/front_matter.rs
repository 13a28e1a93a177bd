//! The settings that site generators and note apps put between two rules at the top of Markdown.

/// Cards between two rules look the same, so front matter must have one of these keys.
const USUAL_KEYS: &str = "title layout tags date author draft aliases description created updated \
    permalink slug id categories";

/// The text with blank lines in place of its front matter, if it has any and goes on after it.
pub fn without(text: &str) -> Option<String> {
    let (matter, rest) = text.strip_prefix("---\n")?.split_once("\n---\n")?;
    let settings = matter.lines().filter_map(|line| line.split_once(':'));
    let mut keys = settings.map(|(key, _)| key.to_lowercase());
    let is_usual = |key: String| USUAL_KEYS.split(' ').any(|usual| usual == key);
    let is_matter = keys.any(is_usual) && !rest.trim().is_empty();
    is_matter.then(|| "\n".repeat(matter.split('\n').count() + 2) + rest)
}
