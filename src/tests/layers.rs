//! No module imports upward or in a circle.

use std::collections::BTreeSet;
use std::path::Path;

use super::source;

/// The rows of the first table in `ARCHITECTURE.md`, from the top.
fn layers() -> Vec<Vec<&'static str>> {
    let rows = include_str!("../../ARCHITECTURE.md")
        .lines()
        .skip_while(|line| !line.starts_with("| `"));
    let cells = rows.map_while(|row| row.split('|').nth(1));
    cells
        .map(|cell| cell.split('`').skip(1).step_by(2).collect())
        .collect()
}

fn part(path: &Path, depth: usize) -> String {
    let name = path.iter().nth(depth).unwrap_or_default();
    name.to_string_lossy().trim_end_matches(".rs").to_owned()
}

/// The modules that `code` names after `prefix`, alone or in braces.
fn named_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).flat_map(|rest| {
        let list = match rest.strip_prefix('{') {
            Some(braced) => braced.split('}').next().unwrap(),
            None => rest.split(',').next().unwrap(),
        };
        let name = |path: &'a str| {
            path.trim()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
        };
        list.split(',')
            .filter_map(name)
            .filter(|name| !name.is_empty())
    })
}

#[test]
fn modules_import_only_from_below() {
    let layers = layers();
    let depth = |module: &str| {
        let found = layers.iter().position(|row| row.contains(&module));
        found.unwrap_or_else(|| panic!("ARCHITECTURE.md does not list {module}"))
    };
    let mut upward = BTreeSet::new();
    for (path, code) in source::files("")
        .into_iter()
        .filter(|(path, _)| !path.ends_with("main.rs"))
    {
        let own = part(&path, 0);
        for used in named_after(&code, "crate::").filter(|&used| used != own) {
            if depth(used) <= depth(&own) {
                upward.insert(format!("{} uses {used}", path.display()));
            }
        }
    }
    assert_eq!(upward, BTreeSet::new());
}

#[test]
fn features_import_each_other_in_no_circle() {
    assert_no_circle_within("feature");
}

#[test]
fn a_teachers_screens_import_each_other_in_no_circle() {
    assert_no_circle_within("feature/class/marks");
}

fn assert_no_circle_within(folder: &str) {
    let depth = folder.split('/').count();
    let prefix = format!("crate::{}::", folder.replace('/', "::"));
    let mut imports = BTreeSet::new();
    for (path, code) in source::files(folder) {
        let below = path.iter().nth(depth + 1);
        let is_top = below.is_none_or(|name| name == "mod.rs");
        let siblings = named_after(&code, "super::").filter(|_| is_top);
        for used in named_after(&code, &prefix).chain(siblings) {
            imports.insert((part(&path, depth), used.to_owned()));
        }
    }
    imports.retain(|(from, to)| from != to);
    // Whatever is left once the modules that import nothing are taken away, over and over.
    while let Some(leaf) = imports
        .iter()
        .find(|(_, to)| imports.iter().all(|(from, _)| from != to))
    {
        imports.remove(&leaf.clone());
    }
    assert_eq!(imports, BTreeSet::new());
}

#[test]
fn serenity_and_sqlx_each_stay_in_their_module() {
    for (path, code) in source::files("") {
        let is_package_reader =
            path.to_string_lossy().starts_with("import/anki") || path.starts_with("import/package");
        assert!(
            !code.contains("serenity::")
                || path.starts_with("discord")
                || path.ends_with("logging.rs"),
            "{path:?}"
        );
        assert!(
            !code.contains("sqlx::") || path.starts_with("store") || is_package_reader,
            "{path:?}"
        );
    }
}
