//! The quiz, alone and as a race.

use crate::card::marking::Verdict;
use crate::card::{DeckRef, Paper, QuizOptions};
use crate::feature::learn::{Review, learn_button};
use crate::feature::play::PlayAgain;
use crate::feature::play::saving::{Save, save_outcome};
use crate::feature::play::{Frame, View};
use crate::game::quiz::race::{self, QUESTION_TIME, Race};
use crate::game::quiz::{Solo, solo};
use crate::game::{Act, GameOptions, Rules, Setup, Suspended, count};
use crate::model::{Caller, Lang, Player, Refusal, Time, UserId};
use crate::render::question::{
    self, Question, QuestionAct, card_row, numbered, skip_button, with_answer_media,
};
use crate::render::text::{countdown, dotted, lines, literal, name, short_side, side, small};
use crate::render::wording::t;
use crate::render::{Button, Form, Screen, Tone};
use crate::session::{Aside, Placement, Scene, Update};

/// The leaders whose points stand under each question of a race.
const RUNNING_SCORES: usize = 5;
/// About what a phone shows at once.
const MISSES_LISTED: usize = 15;

pub fn introduction(paper: &Paper, frame: &Frame<'_>) -> String {
    question::introduction(
        frame.lang(),
        &paper.deck.name,
        paper.length(),
        paper.deck.language(),
    )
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
    Question::on(paper, question, frame.lang()).screen(
        title,
        footnote,
        |act| frame.control(game_act(act)),
        others,
    )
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
    question::form(
        frame.reader,
        paper.card(question),
        frame.control(Act::Text(0)),
    )
}

pub fn listen(paper: &Paper, question: usize, caller: &Caller, frame: &Frame<'_>) -> Aside {
    let clip = frame.services.media.listen(caller, paper, question);
    Aside::or_refusal(caller.lang, clip)
}

/// Puts `news` over a question. Once the game has moved on, only that and the prompt stay.
fn asked(update: Update, news: String, paper: &Paper, question: usize) -> Update {
    let prompt = short_side(&paper.card(question).prompt);
    let line = small(&dotted([
        format!("{}/{}", question + 1, paper.length()),
        prompt,
    ]));
    update.leaving(lines([news.clone(), line])).under(news)
}

fn with_media_of(mut update: Update, paper: &Paper, answered: usize) -> Update {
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
                let news = question::verdict(frame.lang(), self.paper.card(question), verdict);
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

    fn save(&self, frame: &Frame<'_>, at: Time) -> Save {
        if !self.missed.is_empty() {
            let missed = self.missed_positions().into_iter().map(count).collect();
            let retry = DeckRef::Missed(frame.settings.id);
            frame
                .services
                .library
                .keep(retry, self.paper.deck.clone(), Some(missed));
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
    let others = [
        skip_button(frame.lang(), frame.control(Act::Skip)),
        frame.give_up_button(),
    ];
    let screen = ask(&quiz.paper, quiz.answered, String::new(), others, frame);
    asked(Placement::Turn.of(screen), news, &quiz.paper, quiz.answered)
}

fn solo_result(quiz: &Solo, frame: &Frame<'_>) -> Screen {
    let lang = frame.lang();
    let (right, total) = (quiz.right(), quiz.answered);
    let score = format!(
        "### {}",
        t!(lang, "quiz-over", right = right, total = total)
    );
    let tone = if right == quiz.paper.length() {
        Tone::Good
    } else {
        Tone::Neutral
    };
    let Setup::Quiz(_, mode, options) = frame.settings.setup else {
        return Screen::new(tone, frame.title(), score);
    };
    let learn = learn(&quiz.paper, frame);
    if quiz.missed.is_empty() {
        return Screen::new(tone, frame.title(), score).with_buttons(learn);
    }
    let missed = lines([
        t!(lang, "quiz-missed"),
        missed_cards(quiz, lang),
        small(&t!(lang, "quiz-review-tip")),
    ]);
    let retry = Setup::Quiz(
        DeckRef::Missed(frame.settings.id),
        mode,
        QuizOptions {
            count: None,
            ..options
        },
    );
    let retry = Button::plain(
        t!(lang, "button-retry-missed"),
        PlayAgain(retry, GameOptions::default()),
    );
    // The cards of a file that was only played are among the due ones, once they are missed.
    let learn = learn.unwrap_or_else(|| Button::main(t!(lang, "button-learn"), Review(None)));
    Screen::new(tone, frame.title(), lines([score, missed])).with_buttons([learn, retry])
}

/// `None` for a deck that is neither saved nor built in.
fn learn(paper: &Paper, frame: &Frame<'_>) -> Option<Button> {
    let (deck, listen) = (&paper.deck, paper.questions.listen);
    (deck.built_in || deck.id().is_some())
        .then(|| learn_button(frame.lang(), deck.reference(), deck.reversed, listen))
}

fn missed_cards(quiz: &Solo, lang: Lang) -> String {
    let cards = quiz.missed_positions().into_iter().take(MISSES_LISTED);
    let rows = cards.map(|card| card_row(&quiz.paper.deck.cards()[card]));
    let unlisted = quiz.missed.len().saturating_sub(MISSES_LISTED);
    lines(rows.chain((unlisted > 0).then(|| t!(lang, "and-more", count = unlisted))))
}

impl View for Race {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let rules = t!(frame.lang(), "quiz-race-rules");
        race_screen(
            self,
            lines([introduction(&self.paper, frame), small(&rules)]),
            frame,
        )
    }

    fn scene(&self, event: race::Event, frame: &Frame<'_>) -> Scene {
        match event {
            race::Event::Tried { right: true } => {
                let card = self.paper.card(self.question);
                Scene::aside(question::verdict(frame.reader, card, Verdict::Right))
            }
            race::Event::Tried { right: false } => {
                Scene::aside(t!(frame.reader, "quiz-race-wrong"))
            }
            race::Event::Closed { question, scorers } => {
                let news = reveal(self, question, &scorers, frame);
                with_media_of(race_screen(self, news, frame), &self.paper, question).into()
            }
            race::Event::Stopped(why) => race_screen(self, frame.stop_reason(why), frame).into(),
        }
    }

    fn form(&self, _user: UserId, frame: &Frame<'_>) -> Result<Form, Refusal> {
        Ok(answer_form(&self.paper, self.question, frame))
    }

    fn listen(&self, caller: &Caller, frame: &Frame<'_>) -> Result<Aside, Refusal> {
        Ok(listen(&self.paper, self.question, caller, frame))
    }
}

fn reveal(race: &Race, question: usize, scorers: &[Player], frame: &Frame<'_>) -> String {
    let (lang, card) = (frame.lang(), race.paper.card(question));
    let answer = format!("**{}**", side(&card.answer));
    let answer = match short_side(&card.prompt) {
        _ if card.prompt.is_blank() => answer,
        prompt => format!("{prompt} → {answer}"),
    };
    let Some((first, others)) = scorers.split_first() else {
        return lines([t!(lang, "quiz-race-nobody"), answer]);
    };
    let others: Vec<&str> = others.iter().map(|scorer| scorer.name.as_str()).collect();
    let behind = (!others.is_empty()).then(|| {
        t!(
            lang,
            "quiz-race-behind",
            names = literal(&others.join(", "), 300)
        )
    });
    lines(
        [answer, t!(lang, "quiz-race-first", name = name(first))]
            .into_iter()
            .chain(behind),
    )
}

fn race_screen(race: &Race, news: String, frame: &Frame<'_>) -> Update {
    let lang = frame.lang();
    if !race.is_over() {
        let clock = t!(lang, "ends", when = countdown(frame.now + QUESTION_TIME));
        let status = lines([clock, running_scores(race)]);
        let screen = ask(&race.paper, race.question, status, [], frame);
        return asked(
            Placement::Timed.of(screen),
            news,
            &race.paper,
            race.question,
        );
    }
    let heading = if race.was_ignored() {
        t!(lang, "quiz-race-ignored")
    } else {
        t!(lang, "quiz-race-over")
    };
    let body = lines([format!("### {heading}"), frame.standings(&race.standings())]);
    let screen =
        Screen::new(Tone::Good, frame.title(), body).with_buttons(learn(&race.paper, frame));
    Placement::Turn.of(screen).under(news)
}

fn running_scores(race: &Race) -> String {
    let scorers = race
        .standings()
        .into_iter()
        .filter(|placing| placing.points > 0);
    let scores = scorers.map(|placing| format!("{} **{}**", name(placing.player), placing.points));
    match dotted(scores.take(RUNNING_SCORES)) {
        none if none.is_empty() => none,
        scores => format!("🏆 {scores}"),
    }
}
