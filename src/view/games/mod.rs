//! How each game looks, and what their screens have in common.

mod guess;
mod hangman;
pub mod invitation;
mod live;
pub mod menus;
mod quiz;
mod typing;

use super::text::{self, fitted, label, lines, name, small};
use super::wording::t;
use crate::game::secret::Secret;
use crate::game::{Placing, Rules, Stop};
use crate::model::catalog::MAX_ANSWER;
use crate::model::{
    Act, Button, Control, Difficulty, Field, Form, Lang, MessageId, Player, QuizMode, Refusal, Row,
    Screen, Setup, Terms, TypingMode, UserId,
};
use crate::wordlist::Blocklist;

pub trait View: Rules {
    /// The first screen.
    fn opening(&self, frame: &Frame<'_>) -> Update;

    /// What to show for the event that has just happened.
    fn scene(&self, event: Self::Event, frame: &Frame<'_>) -> Scene;

    /// The form behind the game's "Guess" or "Answer" button.
    fn form(&self, _user: UserId, _frame: &Frame<'_>) -> Result<Form, Refusal> {
        Err(Refusal::Stale)
    }
}

/// What a view needs besides the game itself.
pub struct Frame<'a> {
    pub terms: &'a Terms,
    pub blocklist: &'a Blocklist,
    pub step: u32,
    /// The language of whoever moved, for what only they will see.
    pub reader: Lang,
}

#[derive(Debug, Default)]
pub struct Scene {
    pub update: Option<Update>,
    /// For the mover alone. It is dropped when they moved by chat.
    pub aside: Option<Screen>,
}

/// A game's next screen, which makes any that is still unsent out of date.
#[derive(Clone, Debug)]
pub struct Update {
    /// Lines to stand above the body. They are carried over if this screen is overtaken.
    pub news: String,
    pub screen: Screen,
    pub placement: Placement,
}

/// From the least demanding to the most, so that two merge into the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Placement {
    /// In place of the game's last message, while that is still on screen.
    Board,
    /// A new message.
    Turn,
    /// A new message whose appearance starts the game's clock.
    Timed,
}

impl Placement {
    pub fn of(self, screen: Screen) -> Update {
        Update {
            news: String::new(),
            screen,
            placement: self,
        }
    }
}

impl Update {
    fn under(self, news: String) -> Self {
        Self { news, ..self }
    }

    /// Takes the place of an update that was never sent. In a flood, the oldest news gives way.
    pub fn supersede(mut self, unsent: Self) -> Self {
        const ROOM: usize = 1200;
        let mut earlier: Vec<String> = unsent.news.lines().rev().map(str::to_owned).collect();
        earlier.truncate(text::how_many_fit(
            &earlier,
            ROOM.saturating_sub(text::length(&self.news)),
        ));
        self.news = lines(earlier.into_iter().rev().chain([self.news]));
        self.placement = self.placement.max(unsent.placement);
        self
    }

    pub fn into_screen(mut self) -> Screen {
        if !self.news.is_empty() {
            // A heading brings its own margin.
            let join = if self.screen.body.starts_with(['#', '-']) {
                lines
            } else {
                text::paragraphs
            };
            self.screen.body = join([self.news, self.screen.body]);
        }
        self.screen
    }
}

impl From<Update> for Scene {
    fn from(update: Update) -> Self {
        Self {
            update: Some(update),
            aside: None,
        }
    }
}

impl Scene {
    fn aside(remark: String) -> Self {
        Self {
            update: None,
            aside: Some(Screen::remark(remark)),
        }
    }
}

impl Frame<'_> {
    fn lang(&self) -> Lang {
        self.terms.lang
    }

    fn control(&self, act: Act) -> Control {
        Control::Move {
            game: self.terms.id,
            step: self.step,
            act,
        }
    }

    fn title(&self) -> String {
        let difficulty = self
            .terms
            .setup
            .difficulty()
            .map(|level| difficulty(self.lang(), level));
        text::dotted(
            [game_name(self.lang(), &self.terms.setup)]
                .into_iter()
                .chain(difficulty),
        )
    }

    fn give_up_button(&self) -> Button {
        Button::plain(t!(self.lang(), "button-give-up"), self.control(Act::GiveUp))
    }

    fn guess_button(&self) -> Button {
        Button::main(t!(self.lang(), "button-guess"), self.control(Act::OpenForm))
    }

    fn start_button(&self) -> Button {
        Button::main(t!(self.lang(), "button-start"), self.control(Act::Start))
    }

    /// Asks for a letter or the word, under a reminder of the puzzle.
    fn guess_form(&self, puzzle: &str) -> Form {
        let field = Field {
            placeholder: Some(t!(self.reader, "form-letter-or-word")),
            ..Field::line(text::clip(puzzle, 45), MAX_ANSWER)
        };
        Form {
            title: t!(self.reader, "form-your-guess"),
            control: self.control(Act::Text(0)),
            fields: vec![field],
        }
    }

    /// A member's words, if they are fit to repeat in public.
    fn quote(&self, words: &str) -> String {
        if self.blocklist.catches(words) {
            return "•••".to_owned();
        }
        text::literal(words, 60)
    }

    fn stop_reason(&self, why: Stop) -> String {
        match why {
            Stop::By(_) => t!(self.lang(), "stop-asked"),
            Stop::Abandoned => t!(self.lang(), "stop-abandoned"),
            Stop::Interrupted => t!(self.lang(), "stop-interrupted"),
        }
    }

    fn deck_line(&self) -> String {
        let line = |deck: &String| small(&t!(self.lang(), "from-deck", deck = label(deck)));
        self.terms.deck.as_ref().map(line).unwrap_or_default()
    }

    fn standings<'a>(&self, placings: impl IntoIterator<Item = Placing<'a>>) -> String {
        let row = |placing: Placing<'_>| {
            let points = t!(self.lang(), "points", count = placing.points);
            format!("**{}.** {} · {points}", placing.rank, name(placing.player))
        };
        fitted(self.lang(), placings.into_iter().map(row), 1200)
    }
}

/// What is known, as a game's last screen goes out, about saving its result.
pub enum Saving {
    /// With those who set a personal best.
    Done(Vec<Player>),
    Delayed,
    Failed,
}

/// Adds what every last screen has.
pub fn conclude(screen: &mut Screen, terms: &Terms, saving: &Saving) {
    let lang = terms.lang;
    let note = match saving {
        Saving::Done(bests) => {
            let best = |player| t!(lang, "personal-best", name = name(player));
            fitted(lang, bests.iter().map(best), 400)
        }
        Saving::Delayed => small(&t!(lang, "saving-delayed")),
        Saving::Failed => t!(lang, "saving-failed"),
    };
    screen.body = text::paragraphs([std::mem::take(&mut screen.body), note]);

    let setup = match &terms.setup {
        Setup::Live(..) => return,
        Setup::Duel(setter) => Setup::Duel(shortened(setter)),
        setup => setup.clone(),
    };
    let again = Button::main(t!(lang, "button-play-again"), Control::Again(setup));
    match screen.rows.first_mut() {
        Some(Row::Buttons(buttons)) => buttons.insert(0, again),
        _ => screen.rows.push(Row::Buttons(vec![again])),
    }
}

/// The same player, with a name that fits in a button's id.
fn shortened(player: &Player) -> Player {
    Player {
        id: player.id,
        name: player.name[..player.name.floor_char_boundary(56)].to_owned(),
    }
}

/// Tells someone who wanted to start a game which one is in the way.
pub fn channel_busy(lang: Lang, terms: &Terms, board: Option<MessageId>) -> Screen {
    let guild = terms
        .place
        .guild
        .map_or("@me".to_owned(), |guild| guild.0.to_string());
    let message = board
        .map(|message| format!("/{}", message.0))
        .unwrap_or_default();
    let link = format!(
        "https://discord.com/channels/{guild}/{}{message}",
        terms.place.channel.0
    );
    let game = game_name(lang, &terms.setup);
    Screen::remark(t!(
        lang,
        "channel-busy",
        game = game,
        link = link,
        name = name(&terms.starter)
    ))
}

fn game_name(lang: Lang, setup: &Setup) -> String {
    match setup {
        Setup::Hangman(_) | Setup::Duel(_) => t!(lang, "name-hangman"),
        Setup::Guess(_) => t!(lang, "name-guess"),
        Setup::Typing(_, pace) => match pace.mode {
            TypingMode::Survival => t!(lang, "name-survival"),
            TypingMode::Sprint => t!(lang, "name-sprint"),
            TypingMode::Race => t!(lang, "name-typing-race"),
        },
        Setup::Quiz(_, QuizMode::Race, _) => t!(lang, "name-quiz-race"),
        Setup::Quiz(..) => t!(lang, "name-quiz"),
        Setup::Live(..) => t!(lang, "name-live"),
    }
}

pub(super) fn difficulty(lang: Lang, difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => t!(lang, "difficulty-easy"),
        Difficulty::Normal => t!(lang, "difficulty-normal"),
        Difficulty::Hard => t!(lang, "difficulty-hard"),
    }
}

/// The word as `_ e _ _`, with a wide gap between words.
fn blanks(secret: &Secret, guessed: &[String]) -> String {
    let cells: Vec<&str> = secret
        .cells(guessed)
        .map(|cell| cell.unwrap_or("_"))
        .collect();
    cells.join(" ")
}

/// [`blanks`] in code spans, where underscores are not markup. Each word has its own, so that a
/// narrow screen breaks between words.
fn mask(secret: &Secret, guessed: &[String]) -> String {
    format!("`{}`", blanks(secret, guessed).replace("   ", "`\u{2003}`"))
}
