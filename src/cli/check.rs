//! `wordhall check`: cards to standard output, and all else to standard error.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::Result;
use crate::card::marking::Doubt;
use crate::card::{Card, LoadedDeck};
use crate::import::{ReadOptions, explain};
use crate::model::Lang;
use crate::render::doubt;
use crate::render::text::{dotted, one_line};
use crate::render::wording::t;
use crate::terminal::read_deck_file;
use crate::worker;

pub async fn run(path: &Path, options: ReadOptions, lang: Lang) -> Result<()> {
    let name = path.display().to_string();
    let bytes = read_deck_file(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    let file = bytes.into();
    let reading = worker::read_cards(&file, options).await;
    let reading = reading.map_err(|error| explain::error(lang, &name, &error))?;
    let reading = worker::add_media(&file, reading, |_, _| {}).await;

    let outline = &reading.outline;
    let hint = outline.tables.iter().any(|table| table.is_unsure);
    let separator = (outline.separator.as_ref()).map(|by| explain::separator(lang, by));
    let findings = explain::warnings(lang, &reading)
        .chain(hint.then(|| t!(lang, "reader-columns-flag")))
        .chain(separator.map(|by| t!(lang, "columns-menu-separator", now = by)))
        .chain(explain::notes(lang, &reading))
        .chain(explain::bad_lines(lang, &reading));
    let findings = Vec::from_iter(findings);
    let deck = LoadedDeck::new(name, reading.deck);
    let doubts = deck
        .doubts
        .iter()
        .map(|&(cause, position)| doubt_line(lang, &deck, cause, position));
    let count = t!(lang, "cards", count = deck.cards().len());
    let findings = findings.into_iter().chain(doubts).chain([count]);
    print(io::stderr(), findings.map(|finding| one_line(&finding)))?;

    if deck.cards().is_empty() {
        return Err(t!(lang, "no-cards", file = deck.name.clone()).into());
    }
    let row = |card: &Card| {
        let sides = [&card.prompt, &card.answer];
        sides.map(|side| one_line(&side.to_string())).join("\t")
    };
    Ok(print(io::stdout(), deck.cards().iter().map(row))?)
}

fn doubt_line(lang: Lang, deck: &LoadedDeck, cause: Doubt, position: usize) -> String {
    let Card { prompt, answer, .. } = &deck.cards()[position];
    let card = format!("{}: {prompt} → {answer}", doubt::cause(lang, cause));
    let examples = deck.examples(position);
    dotted([card].into_iter().chain(doubt::verdicts(lang, &examples)))
}

/// A reader that has seen enough, such as `head`, is no error.
fn print(stream: impl Write, mut lines: impl Iterator<Item = String>) -> io::Result<()> {
    let mut stream = BufWriter::new(stream);
    match lines
        .try_for_each(|line| writeln!(stream, "{line}"))
        .and_then(|()| stream.flush())
    {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}
