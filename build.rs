//! Compiles in the wording, so that a wrong message id or argument fails the build.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The language that has every message, and stands in where another has none.
const COMPLETE: &str = "en";

fn main() -> Result<()> {
    // `sqlx::migrate!` embeds the migrations, but cannot itself notice a new one.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=wording");

    let mut languages = Vec::new();
    for folder in entries(Path::new("wording"))? {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        languages.push((code.into_owned(), read_language(&folder)?));
    }
    languages.sort_by_key(|(code, _)| code != COMPLETE);
    let (codes, texts): (Vec<String>, Vec<String>) = languages.into_iter().unzip();

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("language_codes.rs"), format!("&{codes:?}"))?;
    fs::write(out.join("language_texts.rs"), format!("&{texts:?}"))?;
    fs::write(out.join("messages.rs"), message_types(&texts[0])?)?;
    Ok(())
}

/// Passes over hidden files, such as those that Finder leaves.
fn entries(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut paths = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.insert(entry.path());
        }
    }
    Ok(paths)
}

fn read_language(folder: &Path) -> Result<String> {
    let mut language = String::new();
    for file in entries(folder)? {
        let text = fs::read_to_string(&file)?;
        if let Err((_, errors)) = fluent_syntax::parser::parse(text.as_str()) {
            return Err(format!("{}: {errors:?}", file.display()).into());
        }
        writeln!(language, "{text}")?;
    }
    Ok(language)
}

/// A struct for each message with a field for each variable, and a macro that finds it by id.
fn message_types(text: &str) -> Result<String> {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, e)| format!("{e:?}"))?;
    let mut types = String::new();
    let mut arms = String::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        // Descriptions are found by their command's name, and a test checks them.
        if id.starts_with("command-") || id.starts_with("option-") {
            continue;
        }
        let mut names = BTreeSet::new();
        if let Some(pattern) = &message.value {
            collect_variables(pattern, &mut names);
        }
        let name: String = id
            .split('-')
            .map(|word| word[..1].to_uppercase() + &word[1..])
            .collect();
        let fields: Vec<String> = names
            .iter()
            .map(|name| format!("pub {name}: (),"))
            .collect();
        writeln!(types, "pub struct {name} {{ {} }}", fields.concat())?;
        writeln!(
            arms,
            "({id:?} $($field:ident)*) => {{ \
             let $crate::render::wording::messages::{name} {{ $($field: (),)* }} = \
             $crate::render::wording::messages::{name} {{ $($field: (),)* }}; }};"
        )?;
    }
    Ok(format!(
        "{types}macro_rules! check {{\n{arms}}}\npub(crate) use check;\n"
    ))
}

fn collect_variables<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(value)
        | Expression::Select {
            selector: value, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                collect_variables(&variant.value, names);
            }
        }
    }
}
