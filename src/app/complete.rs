//! Autocomplete for the `deck` and `test` options.

use super::App;
use super::library::Use;
use crate::model::{Caller, Refusal, catalog, deck_key};
use crate::render::Suggestion;

const MAX_SUGGESTIONS: usize = 25;

#[derive(Debug)]
pub struct Completion {
    /// The top-level command.
    pub command: String,
    pub option: String,
    pub typed: String,
}

impl App {
    pub(super) async fn suggest(
        &self,
        caller: &Caller,
        completion: &Completion,
    ) -> Result<Vec<Suggestion>, Refusal> {
        let mut suggestions = if completion.option == "test" {
            self.classes.suggestions(caller).await?
        } else {
            let is_teacher = catalog::is_for_teachers(&completion.command);
            let decks = self
                .offered_decks(caller, if is_teacher { Use::Manage } else { Use::Play })
                .await?;
            // Discord sends the label in place of the value when a command is recalled.
            let suggestion = |name: String| Suggestion {
                label: name.clone(),
                value: name,
            };
            decks.into_iter().map(suggestion).collect()
        };
        let typed = deck_key(&completion.typed);
        let position = |suggestion: &Suggestion| deck_key(&suggestion.label).find(&typed);
        suggestions.retain(|suggestion| position(suggestion).is_some());
        suggestions.sort_by_cached_key(position);
        suggestions.truncate(MAX_SUGGESTIONS);
        Ok(suggestions)
    }
}
