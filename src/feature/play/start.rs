//! Starting a game: takes the channel at once, then gathers the words or cards.

use std::sync::Arc;

use super::screens::menus;
use super::{Call, invitation, open, questions, words};
use crate::card::{DeckRef, Identity, QuizOptions};
use crate::command;
use crate::front::{Audience, Reply};
use crate::game::guess::Guessing;
use crate::game::hangman::Hangman;
use crate::game::quiz::{self, Solo};
use crate::game::secret::Secret;
use crate::game::typing::{self, sprint::Sprint, survival::Survival};
use crate::game::{GameOptions, GameSettings, QuizMode, Setup, TypingMode};
use crate::import::explain::error_in_markdown;
use crate::import::{Findings, ReadOptions};
use crate::model::{GameId, Lang, Permission, Player, Refusal, Upload};
use crate::offload;
use crate::render::wording::{refusal, t};
use crate::render::{Input, Screen};
use crate::service::library;
use crate::session::{Gesture, NoSeat, Session};

/// A game that is ready for its first move.
enum Game {
    Hangman(Hangman),
    Duel(Player),
    Guess(Guessing),
    Survival(Survival),
    Sprint(Sprint),
    TypingRace(typing::race::Race),
    Quiz(Solo),
    QuizRace(quiz::Race),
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
        let lang = call.lang();
        let library = &call.services.library;
        let uploads = &call.services.uploads;
        let as_is = ReadOptions::default();
        let read = uploads.read_deck(&call.caller, &upload, as_is, &call.progress);
        let unreadable = |error| Refusal::Worded(error_in_markdown(lang, &upload.name, &error));
        let reading = match read.await.and_then(|read| read.map_err(unreadable)) {
            Ok(reading) => reading,
            Err(refusal) => return reply.refuse(lang, &refusal),
        };
        let shown_in = session.settings.lang;
        let (findings, reading) =
            offload::run(move || (Findings::of(shown_in, &reading), reading)).await;
        if reading.deck.cards.is_empty() {
            let screen = menus::empty_quiz(shown_in, &upload.name, findings);
            return reply.show(audience(&session.settings), screen);
        }
        if let Err(refusal) = call.services.media.lend(&call.caller, reading.media).await {
            return reply.refuse(lang, &refusal);
        }
        let identity = Identity {
            source: DeckRef::Attached(id),
            name: upload.name,
            reversed: options.reverse,
            ..Identity::default()
        };
        let deck = library::prepare(identity, reading.deck).await;
        library.keep(DeckRef::Attached(id), Arc::new(deck), None);
        begin(call, session, findings, reply).await;
    });
}

fn audience(settings: &GameSettings) -> Audience {
    if settings.is_ephemeral() {
        Audience::Private
    } else {
        Audience::Public
    }
}

/// A server that has chosen a language has its public messages in that.
pub(super) fn lang_for<S>(call: &command::Call<S>, audience: Audience) -> Lang {
    match audience {
        Audience::Private => call.lang(),
        _ => call.services.servers.public_lang(&call.caller),
    }
}

/// Claims the channel for a game, whose moves wait in its inbox from here on. `None` means
/// that the caller has been told why there is no seat.
pub fn take_seat<S>(
    call: &command::Call<S>,
    id: GameId,
    setup: Setup,
    mut reply: Reply,
) -> Option<(Session, Reply)> {
    let caller = &call.caller;
    let sessions = &call.services.sessions;
    let language = call.services.servers.language(caller.space());
    let mut settings = GameSettings {
        language,
        server_language: language,
        ..GameSettings::new(id, caller.place, caller.player.clone(), caller.lang, setup)
    };
    settings.lang = lang_for(call, audience(&settings));
    reply.announce(audience(&settings));
    let is_ephemeral = settings.is_ephemeral();
    // A private message, such as the help, cannot turn into a public board.
    reply
        .source
        .take_if(|source| source.private != is_ephemeral);
    let mut lacking = caller.bot_lacks.clone();
    lacking.retain(|&permission| permission != Permission::AttachFiles && !is_ephemeral);
    if !lacking.is_empty() {
        reply.refuse(caller.lang, &Refusal::BotLacks(lacking));
    } else if call.services.tasks.is_overloaded() {
        reply.refuse(caller.lang, &Refusal::Overloaded);
    } else {
        match Session::new(sessions, settings, caller.at) {
            Ok(session) => return Some((session, reply)),
            Err(NoSeat::Taken) => sessions.request(caller.clone(), Gesture::Start, reply),
            Err(NoSeat::Stopping) => reply.refuse(caller.lang, &Refusal::Restarting),
        }
    }
    None
}

async fn begin(call: Call, mut session: Session, findings: Findings, mut reply: Reply) {
    session.cleared().await;
    let services = &call.services;
    match prepare(&call, &mut session.settings).await {
        Ok(Game::Hangman(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::Duel(setter)) => invitation::invite(call, session, setter, reply),
        Ok(Game::Guess(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::Survival(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::Sprint(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::TypingRace(game)) => open(services, session, game, Some(reply), findings),
        Ok(Game::Quiz(game)) => {
            reply.note = teachers_note(&call, &session.settings).await;
            open(services, session, game, Some(reply), findings);
        }
        Ok(Game::QuizRace(game)) => open(services, session, game, Some(reply), findings),
        Err(refusal) => reply.refuse(call.lang(), &refusal),
    }
}

/// Under `/quiz`, for a teacher who may have meant the quiz for a class.
async fn teachers_note(call: &Call, quiz: &GameSettings) -> Option<Arc<Screen>> {
    let is_command = matches!(call.input, Input::Nothing) && !quiz.setup.is_private();
    let deck = quiz.cards.as_ref().filter(|_| is_command)?;
    let buttons = call.services.buttons_under_quiz(&call.caller, deck).await;
    let buttons = buttons.ok().filter(|buttons| !buttons.is_empty())?;
    let note = Screen::untitled(t!(call.lang(), "quiz-for-class"));
    Some(Arc::new(note.with_buttons(buttons)))
}

/// Also completes `settings` with the deck that was found.
async fn prepare(call: &Call, settings: &mut GameSettings) -> Result<Game, Refusal> {
    let caller = &call.caller;
    let services = &call.services;
    if !settings.setup.is_private() {
        services.front.check_channel(caller).await?;
    }
    let player = caller.player.clone();
    let solo = settings.options.solo;
    settings.language = settings.options.language.unwrap_or(settings.language);
    Ok(match settings.setup.clone() {
        Setup::Duel(setter) if solo && setter.id == player.id => {
            return Err(refusal!(caller.lang, "solo-setter"));
        }
        // "My turn" brings the word along.
        Setup::Duel(setter) if matches!(call.input, Input::Filled(_)) => {
            Game::Hangman(words::duel(call, settings, &setter, call.input.text())?)
        }
        Setup::Duel(setter) => Game::Duel(setter),
        Setup::Hangman(words) => {
            let word = words::secret(call, words, settings).await?;
            let mut game = Hangman::new(&word, settings.language, player.id)?;
            game.solo = solo;
            Game::Hangman(game)
        }
        Setup::Guess(words) => {
            let word = words::secret(call, words, settings).await?;
            let secret = Secret::new(&word.text)?.in_language(settings.language);
            let clue = word.hint.filter(|_| settings.deck.is_some());
            let mut game = Guessing::new(secret, clue, player.id);
            game.solo = solo;
            Game::Guess(game)
        }
        Setup::Typing(words, pace) => {
            services.front.check_chat(caller.place).await?;
            let dealer = words::dealer(call, words, settings).await?;
            let limit = pace.limit().unwrap_or_default();
            match pace.mode {
                TypingMode::Survival => Game::Survival(Survival::new(player, dealer, limit)),
                TypingMode::Sprint => Game::Sprint(Sprint::new(player, dealer, limit)),
                TypingMode::Race => {
                    Game::TypingRace(typing::race::Race::new(player, dealer, pace.limit()))
                }
            }
        }
        Setup::Quiz(deck, mode, options) => {
            let paper = questions::paper(call, &deck, options, settings).await?;
            match mode {
                QuizMode::Solo | QuizMode::Private => Game::Quiz(Solo::new(player, paper)),
                QuizMode::Race => Game::QuizRace(quiz::Race::new(player.id, paper)),
            }
        }
        // Only `/class live` starts a live round.
        Setup::Live => return Err(Refusal::Stale),
    })
}
