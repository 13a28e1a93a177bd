//! The private screens of `/help`, `/review` and `/mydata`.

use super::decks::{self, cancel_button};
use super::question::{self, Question, skip_button};
use crate::card::marking::Verdict;
use crate::card::{Card, Deck};
use crate::model::personal::{ReviewCard, ReviewQueue};
use crate::model::{Control, Difficulty, ErrandAct, Lang, Pace, QuestionAct, Setup, Words};
use crate::render::text::{countdown, dotted, lines, paragraphs};
use crate::render::wording::t;
use crate::render::{Button, File, Form, Screen, Tone};

pub fn help(lang: Lang) -> Screen {
    let easy = || Words::List(Difficulty::Easy);
    let pace = Pace {
        mode: Default::default(),
        seconds: None,
    };
    Screen::new(Tone::Neutral, t!(lang, "help-title"), t!(lang, "help")).with_buttons([
        Button::main(
            t!(lang, "name-hangman"),
            Control::Start(Setup::Hangman(easy())),
        ),
        Button::main(t!(lang, "name-guess"), Control::Start(Setup::Guess(easy()))),
        Button::main(
            t!(lang, "name-typing"),
            Control::Start(Setup::Typing(easy(), pace)),
        ),
    ])
}

fn review_control(card: &ReviewCard, act: QuestionAct) -> Control {
    Control::Errand(ErrandAct::Review {
        card: card.id,
        reviews: card.memory.reviews,
        act,
    })
}

/// The next card that is due, under the verdict on the last one.
pub fn review(lang: Lang, last: Option<(&Card, Verdict)>, queue: &ReviewQueue) -> Screen {
    let news = last
        .map(|(card, verdict)| question::verdict(lang, card, verdict))
        .unwrap_or_default();
    let title = t!(lang, "review-title");
    let next = match &queue.first {
        Some(next) if queue.due > 0 => next,
        Some(next) => {
            let done = t!(lang, "review-done", when = countdown(next.memory.due));
            return Screen::new(Tone::Good, title, paragraphs([news, done]));
        }
        None => {
            return Screen::new(
                Tone::Neutral,
                title,
                paragraphs([news, t!(lang, "review-empty")]),
            );
        }
    };
    let question = Question {
        lang,
        card: &next.card,
        choices: Vec::new(),
    };
    let title = dotted([title, t!(lang, "review-due", count = queue.due)]);
    let skip = skip_button(lang, review_control(next, QuestionAct::Skip));
    let mut screen = question.screen(
        title,
        String::new(),
        |act| review_control(next, act),
        [skip],
    );
    screen.body = lines([news, screen.body]);
    screen
}

pub fn review_form(lang: Lang, card: &ReviewCard) -> Form {
    question::form(lang, &card.card, review_control(card, QuestionAct::Text))
}

pub fn review_export(lang: Lang, cards: Vec<Card>) -> Screen {
    if cards.is_empty() {
        return Screen::remark(t!(lang, "review-empty"));
    }
    decks::exported(
        lang,
        &t!(lang, "review-title"),
        &Deck {
            cards,
            languages: None,
        },
    )
}

pub fn data_export(lang: Lang, file: File) -> Screen {
    Screen::remark(t!(lang, "mydata-exported")).with_files([file])
}

pub fn confirm_erase(lang: Lang) -> Screen {
    let delete = Button::danger(t!(lang, "button-delete"), ErrandAct::Erase.into());
    Screen::new(
        Tone::Waiting,
        t!(lang, "mydata-title"),
        t!(lang, "mydata-confirm"),
    )
    .with_buttons([delete, cancel_button(lang)])
}

pub fn erased(lang: Lang) -> Screen {
    Screen::remark(t!(lang, "mydata-erased"))
}
