//! Starting a game: takes the channel at once, then gathers the words or cards.

use std::sync::Arc;

use super::App;
use super::library::{self, Use};
use crate::card::Card;
use crate::card::marking::main_answer;
use crate::front::{Reply, Response};
use crate::game::guess::Guessing;
use crate::game::hangman::Hangman;
use crate::game::live::Live;
use crate::game::quiz::{self, Material, Solo, weight_of};
use crate::game::secret::Secret;
use crate::game::typing::sprint::Sprint;
use crate::game::typing::survival::Survival;
use crate::game::typing::{self, Dealer};
use crate::import::ReadOptions;
use crate::model::{
    Asking, Caller, DeckRef, GameId, Keyword, Permission, Player, QuizMode, Refusal, Setup, Terms,
    TypingMode, Upload, Words,
};
use crate::session::{self, Intent, SeatKey, Table};
use crate::view;
use crate::view::decks::Findings;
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
    Live(Live),
}

impl App {
    pub(super) fn start(self: &Arc<Self>, caller: Caller, setup: Setup, reply: Reply) {
        if let Some((table, reply)) =
            self.take_seat(&caller, GameId(self.random_id()), setup, reply)
        {
            let app = Arc::clone(self);
            self.hall
                .spawn(async move { app.open(&caller, table, Findings::default(), reply).await });
        }
    }

    pub(super) fn start_again(self: &Arc<Self>, caller: Caller, setup: Setup, mut reply: Reply) {
        // A public result stays on screen.
        reply.source.take_if(|source| !source.private);
        self.start(caller, setup, reply);
    }

    pub(super) fn start_on_file(
        self: &Arc<Self>,
        caller: Caller,
        upload: Upload,
        mode: QuizMode,
        asking: Asking,
        reply: Reply,
    ) {
        let id = GameId(self.random_id());
        let setup = Setup::Quiz(DeckRef::Attached(id), mode, asking);
        let Some((table, reply)) = self.take_seat(&caller, id, setup, reply) else {
            return;
        };
        let app = Arc::clone(self);
        self.hall.spawn(async move {
            let reading = match app
                .read_upload(&upload, ReadOptions::default(), caller.lang)
                .await
            {
                Ok(reading) => reading,
                Err(refusal) => return reply.aside(view::refusal(caller.lang, &refusal)),
            };
            if reading.deck.cards.is_empty() {
                let screen = Arc::new(view::games::menus::empty_quiz(
                    caller.lang,
                    &upload.name,
                    &reading,
                ));
                let seen = if mode == QuizMode::Private {
                    Response::Private
                } else {
                    Response::Public
                };
                return reply.send(seen(screen));
            }
            let findings = Findings::of(caller.lang, &reading);
            let material = Material::new(upload.name, reading.deck, asking.reverse);
            let weight = weight_of(&material.cards);
            app.hall
                .materials
                .put(DeckRef::Attached(id), material, weight);
            app.open(&caller, table, findings, reply).await;
        });
    }

    /// From here on, moves wait in the seat's inbox. On `None`, the caller has been answered.
    fn take_seat(
        &self,
        caller: &Caller,
        id: GameId,
        setup: Setup,
        mut reply: Reply,
    ) -> Option<(Table, Reply)> {
        // A private message, such as the help, cannot turn into a public board.
        reply
            .source
            .take_if(|source| source.private != setup.is_private());
        let terms = Terms {
            id,
            place: caller.place,
            starter: caller.player.clone(),
            lang: caller.lang,
            setup,
            deck: None,
            test: None,
        };
        let mut lacking = caller.bot_lacks.clone();
        lacking.retain(|&permission| {
            permission != Permission::AttachFiles && !terms.setup.is_private()
        });
        let seat = if lacking.is_empty() {
            self.hall.seats.claim(SeatKey::of(&terms), id)
        } else {
            Err(Refusal::BotLacks(lacking))
        };
        match seat {
            Ok(Some(seat)) => {
                return Some((
                    Table::new(Arc::clone(&self.hall), terms, seat, caller.at),
                    reply,
                ));
            }
            Ok(None) => self
                .hall
                .seats
                .request(caller.clone(), Intent::Start, reply),
            Err(refusal) => reply.aside(view::refusal(caller.lang, &refusal)),
        }
        None
    }

    async fn open(&self, caller: &Caller, mut table: Table, findings: Findings, reply: Reply) {
        table.cleared().await;
        match self.prepare(caller, &mut table.terms).await {
            Ok(Game::Hangman(game)) => table.open(game, Some(reply), findings),
            Ok(Game::Duel(setter)) => session::invite(table, setter, reply),
            Ok(Game::Guess(game)) => table.open(game, Some(reply), findings),
            Ok(Game::Survival(game)) => table.open(game, Some(reply), findings),
            Ok(Game::Sprint(game)) => table.open(game, Some(reply), findings),
            Ok(Game::TypingRace(game)) => table.open(game, Some(reply), findings),
            Ok(Game::Quiz(game)) => table.open(game, Some(reply), findings),
            Ok(Game::QuizRace(game)) => table.open(game, Some(reply), findings),
            Ok(Game::Live(game)) => table.open(game, Some(reply), findings),
            Err(refusal) => reply.aside(view::refusal(caller.lang, &refusal)),
        }
    }

    /// Also completes `terms` with the deck that was found.
    async fn prepare(&self, caller: &Caller, terms: &mut Terms) -> Result<Game, Refusal> {
        let player = caller.player.clone();
        Ok(match &mut terms.setup {
            Setup::Duel(setter) => Game::Duel(setter.clone()),
            Setup::Hangman(words) => {
                let (secret, hint) = self.secret(caller, words, &mut terms.deck).await?;
                Game::Hangman(Hangman::new(secret, hint, player.id, None))
            }
            Setup::Guess(words) => {
                let (secret, hint) = self.secret(caller, words, &mut terms.deck).await?;
                Game::Guess(Guessing::new(
                    secret,
                    hint.filter(|_| terms.deck.is_some()),
                    player.id,
                ))
            }
            Setup::Typing(words, pace) => {
                self.hall.front.check_chat(caller.place).await?;
                let is_short =
                    |word: &Word| (1..=MAX_TYPING_WORD).contains(&word.text.chars().count());
                let (words, order) = self
                    .draw(caller, words, &mut terms.deck, is_short, TYPING_WORDS)
                    .await?;
                let dealer = Dealer::new(words, order);
                match pace.mode {
                    TypingMode::Survival => {
                        Game::Survival(Survival::new(player, dealer, pace.limit()))
                    }
                    TypingMode::Sprint => Game::Sprint(Sprint::new(player, dealer, pace.limit())),
                    TypingMode::Race => {
                        Game::TypingRace(typing::race::Race::new(player, dealer, pace.limit()))
                    }
                }
            }
            Setup::Quiz(deck, mode, asking) => {
                let (found, paper) = self.paper(caller, deck, Use::Play, *asking).await?;
                (*deck, terms.deck) = (found, Some(paper.material.name.clone()));
                match mode {
                    QuizMode::Solo | QuizMode::Private => Game::Quiz(Solo::new(player, paper)),
                    QuizMode::Race => Game::QuizRace(quiz::race::Race::new(paper)),
                }
            }
            Setup::Live(deck, seconds, asking) => {
                let (_, paper) = self.paper(caller, deck, Use::Teach, *asking).await?;
                let paper = paper.questions_first();
                terms.deck = Some(paper.material.name.clone());
                terms.test = Some(self.classes.open_live_round(caller, &paper).await?);
                Game::Live(Live::new(player, paper, *seconds))
            }
        })
    }

    async fn secret(
        &self,
        caller: &Caller,
        source: &mut Words,
        deck: &mut Option<String>,
    ) -> Result<(Secret, Option<String>), Refusal> {
        let (words, order) = self
            .draw(
                caller,
                source,
                deck,
                |word| Secret::new(&word.text).is_ok(),
                1,
            )
            .await?;
        let Word { text, hint } = &words[order[0]];
        let secret = Secret::new(text)?;
        // A card such as `taxi:taxi` would give itself away.
        let hint = hint.clone().filter(|hint| !secret.is(hint));
        Ok((secret, hint))
    }

    /// A list, and the indexes of at least one and at most `count` of its words.
    async fn draw(
        &self,
        caller: &Caller,
        source: &mut Words,
        deck_name: &mut Option<String>,
        suits: fn(&Word) -> bool,
        count: usize,
    ) -> Result<(Arc<[Word]>, Vec<usize>), Refusal> {
        let (name, words) = match source {
            Words::List(difficulty) => (
                difficulty.name().to_owned(),
                Arc::clone(self.words.words(*difficulty)),
            ),
            Words::Deck(wanted) => {
                let (id, found) = self.deck(caller, wanted, Use::Play).await?;
                (*wanted, *deck_name) = (
                    library::reference(id, &found.name),
                    Some(found.name.clone()),
                );
                (
                    found.name,
                    found.deck.cards.iter().map(word_of).filter(suits).collect(),
                )
            }
        };
        let order = self
            .recent
            .draw(caller.place.channel, &words, suits, count, &mut self.rng());
        if order.is_empty() {
            return Err(Refusal::NoSuitableCards(name));
        }
        Ok((words, order))
    }
}

fn word_of(card: &Card) -> Word {
    Word {
        text: main_answer(&card.answer, card.commas == crate::card::Commas::Synonyms),
        hint: Some(card.prompt.to_string()),
    }
}
