//! Finds the words that a game hides or asks to have typed.

use std::sync::Arc;

use super::Call;
use crate::card::{LoadedDeck, language_code};
use crate::game::hangman::Hangman;
use crate::game::secret::Secret;
use crate::game::typing::Dealer;
use crate::game::{GameSettings, Setup, WordSource, Words};
use crate::model::language::Language;
use crate::model::{Keyword, Player, Refusal};
use crate::offload;
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::service::library::Use;
use crate::wordlist::Word;

/// More than the longest sprint can use. A longer survival run starts them over.
const TYPING_WORDS: usize = 500;
const MAX_TYPING_WORD: usize = 40;

/// A word that can be hidden.
pub async fn secret(
    call: &Call,
    words: Words,
    settings: &mut GameSettings,
) -> Result<Word, Refusal> {
    let suits = |word: &Word| Secret::new(&word.text).is_ok();
    let (source, order) = draw(call, words, settings, suits, 1).await?;
    Ok(source.word(order[0]))
}

/// Hangman on what its setter sent: `word` or `word: hint`.
pub fn duel(
    call: &Call,
    settings: &GameSettings,
    setter: &Player,
    line: &str,
) -> Result<Hangman, Refusal> {
    check_fit(call, settings.language, line)?;
    let word = Word::from_line(line);
    let mut game = Hangman::new(&word, settings.language, settings.starter.id)?;
    game.setter = Some(setter.clone());
    game.solo = settings.options.solo;
    Ok(game)
}

/// Refuses a set word, or its hint, that the channel should not be shown.
pub fn check_fit(call: &Call, language: Language, line: &str) -> Result<(), Refusal> {
    if call.services.words.blocklist.catches_in(language, line) {
        return Err(Refusal::WordBlocked);
    }
    Ok(())
}

pub async fn dealer(
    call: &Call,
    words: Words,
    settings: &mut GameSettings,
) -> Result<Dealer, Refusal> {
    let suits = |word: &Word| (1..=MAX_TYPING_WORD).contains(&word.text.chars().count());
    let (source, order) = draw(call, words, settings, suits, TYPING_WORDS).await?;
    Ok(Dealer::new(source, order))
}

/// A list or a deck, and the places in it of at least one and at most `count` words.
async fn draw(
    call: &Call,
    words: Words,
    settings: &mut GameSettings,
    suits: fn(&Word) -> bool,
    count: usize,
) -> Result<(WordSource, Vec<u32>), Refusal> {
    let (name, source) = find(call, words, settings).await?;
    let state = Arc::clone(&call.state);
    let drawn_from = source.clone();
    let channel = settings.place.channel;
    let seed = call.services.random();
    let draw = move || {
        let words = drawn_from.shuffled(seed.cast_unsigned());
        let suitable = words.filter(|(_, word)| suits(word));
        state.recent.draw(channel, suitable, count)
    };
    let order = match source {
        WordSource::List(_) => draw(),
        // Every card may have to be tried.
        WordSource::Deck(_) => offload::run_urgent(draw).await,
    };
    if order.is_empty() {
        let deck = label(&name);
        return Err(refusal!(call.lang(), "no-suitable-cards", deck = deck));
    }
    Ok((source, order))
}

/// The words and what they are called. A deck and its language are noted in `settings`.
async fn find(
    call: &Call,
    words: Words,
    settings: &mut GameSettings,
) -> Result<(String, WordSource), Refusal> {
    let lists = &call.services.words;
    let library = &call.services.library;
    match words {
        Words::List(level) => {
            let list = match settings.setup {
                Setup::Typing(..) => lists.for_typing(settings.language, level),
                _ => lists.for_guessing(settings.language, level),
            };
            Ok((level.name().to_owned(), WordSource::List(Arc::clone(list))))
        }
        Words::Deck(wanted) => {
            let reversed = settings.options.reverse;
            let deck = library
                .deck(&call.caller, &wanted, Use::Play, reversed)
                .await?;
            settings.play_on(&deck);
            let language = settings.options.language.or_else(|| language_of(&deck));
            settings.language = language.unwrap_or(settings.language);
            Ok((deck.name.clone(), WordSource::Deck(deck)))
        }
    }
}

/// The language of a deck's answers, if its header names one that has built-in words.
pub fn language_of(deck: &LoadedDeck) -> Option<Language> {
    let code = language_code(deck.language()?)?;
    let mut languages = Language::ALL.iter().copied();
    languages.find(|language| language.code() == code)
}
