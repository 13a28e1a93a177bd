//! SQLite checks every statement in the store against the schema.

use proc_macro2::{TokenStream, TokenTree};
use sqlx::{AssertSqlSafe, Executor, SqlSafeStr};

use super::Store;
use crate::tests::source;
use crate::tests::stage::database_in;

const OPENINGS: [&str; 5] = ["SELECT ", "INSERT ", "UPDATE ", "DELETE ", "WITH "];

/// A macro's literals are only parts of statements, which the tests of their feature run.
fn collect_statements(tokens: TokenStream, statements: &mut Vec<String>) {
    let mut is_in_macro = false;
    for token in tokens {
        match &token {
            TokenTree::Group(group) if !is_in_macro => {
                collect_statements(group.stream(), statements)
            }
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                let text = text.trim_matches('"').trim();
                if OPENINGS.iter().any(|opening| text.starts_with(opening)) {
                    statements.push(text.to_owned());
                }
            }
            _ => {}
        }
        is_in_macro = matches!(&token, TokenTree::Punct(sign) if sign.as_char() == '!');
    }
}

#[tokio::test]
async fn every_statement_fits_the_schema() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&database_in(folder.path())).await.unwrap();
    let (mut checked, mut mistakes) = (0, Vec::new());
    for (path, code) in source::files("store") {
        let mut statements = Vec::new();
        collect_statements(code.parse().unwrap(), &mut statements);
        for statement in statements {
            let prepared = store
                .readers
                .prepare(AssertSqlSafe(statement.clone()).into_sql_str())
                .await;
            mistakes.extend(
                prepared
                    .err()
                    .map(|error| format!("{}: {error}: {statement}", path.display())),
            );
            checked += 1;
        }
    }
    assert_eq!(mistakes, [""; 0]);
    assert!(checked > 50, "only {checked} statements were found");
}
