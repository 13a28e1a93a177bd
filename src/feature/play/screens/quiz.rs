//! The quiz for one player, and the questions that races and live rounds share with it.

use crate::card::{Card, DeckRef, Paper, QuizOptions, Side, language_code};
use crate::feature::learn::{Review, learn_button};
use crate::feature::play::saving::{Save, save_outcome};
use crate::feature::play::{Frame, PlayAgain, View};
use crate::game::quiz::{Race, Solo, solo};
use crate::game::{Act, GameOptions, Rules, Setup, Suspended, count};
use crate::model::{Caller, Lang, Refusal, Time, UserId};
use crate::render::question::{
    self, Question, QuestionAct, card_row, numbered, skip_button, with_answer_media,
};
use crate::render::text::{dotted, lines, name, short_side, small};
use crate::render::wording::t;
use crate::render::{Button, Form, Screen, Tone};
use crate::session::{Aside, Placement, Scene, Update};

/// About what a phone shows at once.
const MISSES_LISTED: usize = 15;

pub fn introduction(paper: &Paper, frame: &Frame<'_>) -> String {
    let lang = frame.lang();
    let deck = &paper.deck;
    // A clue in the reader's own language needs no word on what to answer in.
    let is_own =
        |name: &String| language_code(name).is_some_and(|code| lang.code().starts_with(code));
    let is_plain = (deck.deck.languages.as_ref())
        .is_some_and(|sides| is_own(&sides.prompt) && is_own(&sides.answer));
    let language = deck.language().filter(|_| !is_plain);
    question::introduction(lang, &deck.name, paper.length(), language)
}

pub fn ask(
    paper: &Paper,
    question: usize,
    footnote: String,
    others: impl IntoIterator<Item = Button>,
    frame: &Frame<'_>,
) -> Screen {
    let space = frame.settings.space();
    frame.services.media.prepare(space, paper, question);
    let title = numbered(&frame.title(), question, paper.length());
    let control = |act| frame.control(game_act(act));
    Question::on(paper, question, frame.lang()).screen(title, footnote, control, others)
}

fn game_act(act: QuestionAct) -> Act {
    match act {
        QuestionAct::OpenForm => Act::OpenForm,
        QuestionAct::Text => Act::Text(0),
        QuestionAct::Skip => Act::Skip,
        QuestionAct::Choose(place) => Act::Choose(place),
        QuestionAct::Listen => Act::Listen,
    }
}

pub fn answer_form(paper: &Paper, question: usize, frame: &Frame<'_>) -> Form {
    let control = frame.control(Act::Text(0));
    question::form(frame.reader, paper.card(question), control)
}

pub fn listen(paper: &Paper, question: usize, caller: &Caller, frame: &Frame<'_>) -> Aside {
    let clip = frame.services.media.listen(caller, paper, question);
    Aside::or_refusal(caller.lang, clip)
}

/// Puts `news` over a question. Once the game has moved on, only the news and the prompt stay.
pub(super) fn asked(update: Update, news: String, paper: &Paper, question: usize) -> Update {
    let remnant = lines([news.clone(), in_brief(paper, question)]);
    update.leaving(remnant).under(news)
}

pub(super) fn in_brief(paper: &Paper, question: usize) -> String {
    let number = format!("{}/{}", question + 1, paper.length());
    small(&dotted([number, short_side(&paper.card(question).prompt)]))
}

/// A built-in deck lists every answer that players might give, of which one is enough to show.
pub(super) fn revealed(paper: &Paper, position: usize) -> Card {
    let deck = &paper.deck;
    let mut card = deck.cards()[position].clone();
    if deck.is_built_in() && !deck.reversed {
        card.answer =
            Side::from_stored(deck.key.main_answer(position)).with_media(card.answer.media());
    }
    card
}

pub(super) fn with_media_of(mut update: Update, paper: &Paper, answered: usize) -> Update {
    update.screen = with_answer_media(update.screen, paper.card(answered));
    update
}

impl View for Solo {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        solo_screen(self, introduction(&self.paper, frame), frame)
    }

    fn scene(&self, event: solo::Event, frame: &Frame<'_>) -> Scene {
        Scene::from(match event {
            solo::Event::Answered { question, verdict } => {
                let card = revealed(&self.paper, self.paper.position(question));
                let news = question::verdict(frame.lang(), &card, verdict);
                with_media_of(solo_screen(self, news, frame), &self.paper, question)
            }
            solo::Event::Stopped(why) => solo_screen(self, frame.stop_reason(why), frame),
        })
    }

    fn form(&self, user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        if user != self.player.id {
            return Err(Refusal::SomeoneElsesGame(self.player.clone()));
        }
        Ok(answer_form(&self.paper, self.answered, frame))
    }

    fn listen(&self, caller: &Caller, frame: &Frame<'_>) -> Result<Aside, Refusal> {
        Ok(listen(&self.paper, self.answered, caller, frame))
    }

    fn race(&self, caller: &Caller) -> Result<Race, Refusal> {
        if caller.player.id != self.player.id && !caller.moderator {
            return Err(Refusal::OnlyStarter(self.player.clone()));
        }
        Ok(Race::new(self.player.id, self.paper.clone()))
    }

    fn save(&self, frame: &Frame<'_>, at: Time) -> Save {
        if !self.missed.is_empty() {
            let missed = self.missed_positions().into_iter().map(count).collect();
            let retry = DeckRef::Missed(frame.settings.id);
            let library = &frame.services.library;
            library.keep(retry, self.paper.deck.clone(), Some(missed));
        }
        save_outcome(self, frame, at)
    }

    fn suspend(&self) -> Option<Suspended> {
        Some(Suspended::Quiz(self.suspended()))
    }
}

fn solo_screen(quiz: &Solo, news: String, frame: &Frame<'_>) -> Update {
    if quiz.is_over() {
        return Placement::Turn.of(solo_result(quiz, frame)).under(news);
    }
    let lang = frame.lang();
    let owner = (frame.has_company()).then(|| t!(lang, "quiz-owner", name = name(&quiz.player)));
    let race = (frame.has_company() && quiz.answered == 0)
        .then(|| Button::plain(t!(lang, "button-race"), frame.control(Act::Race)));
    let skip = skip_button(lang, frame.control(Act::Skip));
    let others = [skip, frame.give_up_button()].into_iter().chain(race);
    let footnote = small(&owner.unwrap_or_default());
    let screen = ask(&quiz.paper, quiz.answered, footnote, others, frame);
    asked(Placement::Turn.of(screen), news, &quiz.paper, quiz.answered)
}

fn solo_result(quiz: &Solo, frame: &Frame<'_>) -> Screen {
    let lang = frame.lang();
    let right = quiz.right();
    let score = t!(lang, "quiz-over", right = right, total = quiz.answered);
    let score = format!("### {score}");
    let tone = if right == quiz.paper.length() {
        Tone::Good
    } else {
        Tone::Neutral
    };
    let Setup::Quiz(_, mode, options) = frame.settings.setup else {
        return frame.screen(tone, score);
    };
    let learn = learn(&quiz.paper, frame);
    if quiz.missed.is_empty() {
        return frame.screen(tone, score).with_buttons(learn);
    }
    let missed = lines([t!(lang, "quiz-missed"), missed_cards(quiz, lang)]);
    let options = QuizOptions {
        count: None,
        ..options
    };
    let retry = Setup::Quiz(DeckRef::Missed(frame.settings.id), mode, options);
    let retry = PlayAgain(retry, GameOptions::default());
    let retry = Button::plain(t!(lang, "button-retry-missed"), retry);
    // The cards of a file that was only played are among the due ones, once they are missed.
    let learn = learn.unwrap_or_else(|| Button::main(t!(lang, "button-learn"), Review(None)));
    let body = lines([score, missed]);
    frame.screen(tone, body).with_buttons([learn, retry])
}

/// `None` for a deck that is neither saved nor built in.
pub(super) fn learn(paper: &Paper, frame: &Frame<'_>) -> Option<Button> {
    let deck = &paper.deck;
    let listen = paper.questions.listen;
    deck.is_lasting()
        .then(|| learn_button(frame.lang(), deck.reference(), deck.reversed, listen))
}

fn missed_cards(quiz: &Solo, lang: Lang) -> String {
    let cards = quiz.missed_positions().into_iter().take(MISSES_LISTED);
    let rows = cards.map(|card| card_row(&revealed(&quiz.paper, card)));
    let unlisted = quiz.missed.len().saturating_sub(MISSES_LISTED);
    lines(rows.chain((unlisted > 0).then(|| t!(lang, "and-more", count = unlisted))))
}
