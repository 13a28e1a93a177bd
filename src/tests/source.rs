//! The product's own source, for tests of its shape.

use std::fs;
use std::path::{Path, PathBuf};

/// Each Rust file below `src/<folder>` that is not a test: its path below `src`, and its code.
pub fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut found, mut left) = (Vec::new(), vec![root.join(folder)]);
    while let Some(path) = left.pop() {
        if path
            .file_stem()
            .unwrap()
            .to_string_lossy()
            .ends_with("tests")
        {
            continue;
        }
        if path.is_dir() {
            left.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension() == Some("rs".as_ref()) {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            found.push((
                path.strip_prefix(&root).unwrap().to_owned(),
                code.to_owned(),
            ));
        }
    }
    found
}
