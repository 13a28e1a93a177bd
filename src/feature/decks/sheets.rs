//! "One deck a sheet".

use super::controls::SplitSheets;
use super::importing::Import;
use super::saving::{no_room, save_decks, whose};
use super::{Call, State, preview};
use crate::card::Deck;
use crate::command::{Handler, Show};
use crate::feature::confirm::Question;
use crate::model::{Lang, MAX_NAME, Refusal, name_key};
use crate::render::text::{clip, label, length, lines, tidy_name};
use crate::render::wording::{refusal, t};
use crate::render::{Body, Button, Input, Screen, Tone};
use crate::store::decks::{NewDeck, Replacing, Saved};

impl Handler<State> for SplitSheets {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let (mut import, whole) = Import::saved(call, self.0).await?;
        let is_hidden = whole.loaded.hidden;
        let reading = import.read(call).await?.ok_or_else(|| import.refusal())?;
        let decks: Vec<NewDeck> = (reading.sheets.into_iter())
            .map(|sheet| NewDeck {
                name: sheet_name(lang, &whole.loaded.name, &sheet.name),
                hidden: is_hidden.then_some(true),
                deck: Deck {
                    languages: import.languages.clone().or(sheet.deck.languages),
                    cards: sheet.deck.cards,
                },
                media: Vec::new(),
            })
            .collect();
        let mut names: Vec<String> = decks.iter().map(|new| name_key(&new.name)).collect();
        names.sort();
        if decks.is_empty() || names.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(refusal!(lang, "deck-sheets-alike"));
        }
        let heading = |new: &NewDeck| preview::heading(lang, &new.name, is_hidden, &new.deck);
        let rows = Vec::from_iter(decks.iter().map(|new| format!("• {}", heading(new))));
        let body = |text| Body::new(lang).text(text).list(rows).finish();
        let replacing = Replacing {
            namesakes: matches!(call.input, Input::Agreed(_)),
            deck: Some(self.0),
        };
        match save_decks(call, decks, replacing).await? {
            Saved::Done => {
                let title = t!(lang, "deck-sheets-saved");
                Ok(Screen::new(Tone::Good, title, body(String::new())).into())
            }
            Saved::NoRoom(limit) => Err(no_room(call, limit)),
            Saved::NameTaken(name) => {
                let authors = whose(call, names.iter().map(String::as_str)).await?;
                let taken = t!(lang, "deck-sheets-taken", deck = label(&name));
                let body = body(lines([taken, authors]));
                let yes = Button::danger(t!(lang, "button-replace"), self);
                let question = Question::new(t!(lang, "deck-replace"), body, yes);
                question.unless_agreed(call).ok_or(Refusal::Stale)
            }
        }
    }
}

/// The workbook's name gives way to the sheet's, which is what tells the decks apart.
fn sheet_name(lang: Lang, workbook: &str, sheet: &str) -> String {
    let room = usize::from(MAX_NAME).saturating_sub(length(sheet) + 1);
    tidy_name(lang, &format!("{} {sheet}", clip(workbook, room)))
}
