//! The product's own source, for tests of its shape.

use std::fs;
use std::path::{Path, PathBuf};

/// Each Rust file below `src/<folder>` that is built outside tests: its path below `src`, and its code.
pub fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    let mut left = vec![root.join(folder)];
    while let Some(path) = left.pop() {
        if is_for_tests(&path) {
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

/// Whether its parent module declares it under `cfg(test)`.
fn is_for_tests(path: &Path) -> bool {
    let name = path.file_stem().unwrap().display();
    let declaration = format!(r"#\[cfg\((all\()?test.*\n(#.*\n)?(pub )?mod {name};");
    let declaration = regex_lite::Regex::new(&declaration).unwrap();
    let parents = ["mod.rs", "main.rs"].map(|name| fs::read_to_string(path.with_file_name(name)));
    parents
        .iter()
        .flatten()
        .any(|code| declaration.is_match(code))
}
