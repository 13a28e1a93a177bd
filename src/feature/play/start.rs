//! Starting a game: takes the channel at once, then gathers the words or cards.

use std::sync::Arc;

use super::screens::menus;
use super::{Call, invitation, open};
use crate::card::{DeckRef, LoadedDeck, QuizOptions};
use crate::command;
use crate::front::{Audience, Reply};
use crate::game::guess::Guessing;
use crate::game::hangman::Hangman;
use crate::game::quiz::{self, Solo};
use crate::game::secret::Secret;
use crate::game::typing::{self, Dealer, sprint::Sprint, survival::Survival};
use crate::game::{GameOptions, GameSettings, QuizMode, Setup, TypingMode, Words};
use crate::import::{Findings, ReadOptions};
use crate::model::{GameId, Keyword, Permission, Player, Refusal, Upload};
use crate::offload;
use crate::render::text::label;
use crate::render::wording::refusal;
use crate::service::library::{self, Use};
use crate::session::{Action, NoSeat, Session};
use crate::wordlist::Word;

/// More than the longest sprint can use. A longer survival run starts them over.
const TYPING_WORDS: usize = 500;
const MAX_TYPING_WORD: usize = 40;

/// A game that is ready for its first move.
enum Game {
    Hangman(Hangman),
    Duel(Player),
    Guess(Guessing),
    Survival(Survival),
    Sprint(Sprint),
    TypingRace(typing::race::Race),
    Quiz(Solo),
    QuizRace(quiz::race::Race),
}

pub(super) fn start(call: Call, setup: Setup, options: GameOptions, reply: Reply) {
    let id = GameId(call.services.random());
    if let Some((mut session, reply)) = take_seat(&call, id, setup, reply) {
        session.settings.options = options;
        let tasks = call.services.tasks.clone();
        tasks.spawn(begin(call, session, Findings::default(), reply));
    }
}

pub(super) fn start_on_file(
    call: Call,
    upload: Upload,
    mode: QuizMode,
    options: QuizOptions,
    reply: Reply,
) {
    let id = GameId(call.services.random());
    let setup = Setup::Quiz(DeckRef::Attached(id), mode, options);
    let Some((session, reply)) = take_seat(&call, id, setup, reply) else {
        return;
    };
    call.services.tasks.clone().spawn(async move {
        let (lang, library) = (call.lang(), &call.services.library);
        let reading = match library
            .read_upload(lang, &upload, ReadOptions::default())
            .await
        {
            Ok(reading) => reading,
            Err(refusal) => return reply.refuse(lang, &refusal),
        };
        let (findings, reading) =
            offload::run(move || (Findings::of(lang, &reading), reading)).await;
        if reading.deck.cards.is_empty() {
            let screen = menus::empty_quiz(lang, &upload.name, findings);
            return reply.show(audience(&session.settings.setup), screen);
        }
        let deck = library::prepare(upload.name, reading.deck, options.reverse).await;
        library.keep(DeckRef::Attached(id), Arc::new(deck), None);
        begin(call, session, findings, reply).await;
    });
}

fn audience(setup: &Setup) -> Audience {
    if setup.is_private() {
        Audience::Private
    } else {
        Audience::Public
    }
}

/// From here on, moves wait in the seat's inbox. On `None`, the caller has been answered.
pub fn take_seat<S>(
    call: &command::Call<S>,
    id: GameId,
    setup: Setup,
    mut reply: Reply,
) -> Option<(Session, Reply)> {
    let (caller, sessions) = (&call.caller, &call.services.sessions);
    reply.announce(audience(&setup));
    // A private message, such as the help, cannot turn into a public board.
    reply
        .source
        .take_if(|source| source.private != setup.is_private());
    let mut lacking = caller.bot_lacks.clone();
    lacking.retain(|&permission| permission != Permission::AttachFiles && !setup.is_private());
    let settings = GameSettings::new(id, caller.place, caller.player.clone(), caller.lang, setup);
    if !lacking.is_empty() {
        reply.refuse(caller.lang, &Refusal::BotLacks(lacking));
    } else if call.services.tasks.is_overloaded() {
        reply.refuse(caller.lang, &Refusal::Overloaded);
    } else {
        match Session::new(sessions, settings, caller.at) {
            Ok(session) => return Some((session, reply)),
            Err(NoSeat::Taken) => sessions.request(caller.clone(), Action::Start, reply),
            Err(NoSeat::Stopping) => reply.refuse(caller.lang, &Refusal::Restarting),
        }
    }
    None
}

async fn begin(call: Call, mut session: Session, findings: Findings, reply: Reply) {
    session.cleared().await;
    let services = &call.services;
    match prepare(&call, &mut session.settings).await {
        Ok(Game::Hangman(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::Duel(setter)) => invitation::invite(call, session, setter, reply),
        Ok(Game::Guess(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::Survival(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::Sprint(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::TypingRace(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::Quiz(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::QuizRace(game)) => open(services, session, game, Some(reply), findings),
        Err(refusal) => reply.refuse(call.lang(), &refusal),
    }
}

/// Also completes `settings` with the deck that was found.
async fn prepare(call: &Call, settings: &mut GameSettings) -> Result<Game, Refusal> {
    let (caller, services) = (&call.caller, &call.services);
    if !settings.setup.is_private() {
        services.front.check_channel(caller).await?;
    }
    let player = caller.player.clone();
    Ok(match settings.setup.clone() {
        Setup::Duel(setter) => Game::Duel(setter),
        Setup::Hangman(words) => {
            let (secret, hint) = secret(call, words, settings).await?;
            Game::Hangman(Hangman::new(secret, hint, player.id, None))
        }
        Setup::Guess(words) => {
            let (secret, hint) = secret(call, words, settings).await?;
            let clue = hint.filter(|_| settings.deck.is_some());
            Game::Guess(Guessing::new(secret, clue, player.id))
        }
        Setup::Typing(words, pace) => {
            services.front.check_chat(caller.place).await?;
            let is_short = |word: &Word| (1..=MAX_TYPING_WORD).contains(&word.text.chars().count());
            let (words, order) = draw(call, words, settings, is_short, TYPING_WORDS).await?;
            let (dealer, limit) = (Dealer::new(words, order), pace.limit());
            match pace.mode {
                TypingMode::Survival => Game::Survival(Survival::new(player, dealer, limit)),
                TypingMode::Sprint => Game::Sprint(Sprint::new(player, dealer, limit)),
                TypingMode::Race => {
                    Game::TypingRace(typing::race::Race::new(player, dealer, limit))
                }
            }
        }
        Setup::Quiz(deck, mode, options) => {
            let paper = services
                .library
                .paper(caller, &deck, Use::Play, options, services.random())
                .await?;
            settings.play_on(&paper.deck);
            match mode {
                QuizMode::Solo | QuizMode::Private => Game::Quiz(Solo::new(player, paper)),
                QuizMode::Race => Game::QuizRace(quiz::race::Race::new(paper)),
            }
        }
        // Only `/class live` starts one.
        Setup::Live => return Err(Refusal::Stale),
    })
}

async fn secret(
    call: &Call,
    source: Words,
    settings: &mut GameSettings,
) -> Result<(Secret, Option<String>), Refusal> {
    let suits = |word: &Word| Secret::new(&word.text).is_ok();
    let (words, order) = draw(call, source, settings, suits, 1).await?;
    let Word { text, hint } = &words[order[0]];
    let secret = Secret::new(text)?;
    // A card such as `taxi:taxi` would give itself away.
    let hint = hint.clone().filter(|hint| !secret.is(hint));
    Ok((secret, hint))
}

/// A list, and the indexes of at least one and at most `count` of its words.
async fn draw(
    call: &Call,
    source: Words,
    settings: &mut GameSettings,
    suits: fn(&Word) -> bool,
    count: usize,
) -> Result<(Arc<[Word]>, Vec<usize>), Refusal> {
    let (caller, services) = (&call.caller, &call.services);
    let (name, words) = match source {
        Words::List(level) => (
            level.name().to_owned(),
            Arc::clone(services.words.words(level)),
        ),
        Words::Deck(wanted) => {
            let deck = services
                .library
                .deck(caller, &wanted, Use::Play, false)
                .await?;
            settings.play_on(&deck);
            (
                deck.name.clone(),
                offload::run(move || words_of(&deck).filter(suits).collect()).await,
            )
        }
    };
    let order = call.state.recent.draw(
        caller.place.channel,
        &words,
        suits,
        count,
        &mut services.rng(),
    );
    if order.is_empty() {
        return Err(refusal!(
            caller.lang,
            "no-suitable-cards",
            deck = label(&name)
        ));
    }
    Ok((words, order))
}

fn words_of(deck: &LoadedDeck) -> impl Iterator<Item = Word> {
    deck.cards()
        .iter()
        .enumerate()
        .map(|(position, card)| Word {
            text: deck.key.main_answer(position),
            hint: Some(card.prompt.to_string()).filter(|prompt| !prompt.is_empty()),
        })
}
