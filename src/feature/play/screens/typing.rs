//! The three typing games' messages.

use unicode_segmentation::UnicodeSegmentation;

use crate::feature::play::{Frame, View};
use crate::game::typing::race::{self, Finish, MIN_ACCURACY, Race};
use crate::game::typing::sprint::{self, Sprint};
use crate::game::typing::survival::{self, Survival};
use crate::game::typing::{MAX_WPM, PASTE_MARK, Typed};
use crate::game::{Act, Stop};
use crate::model::{Lang, Player};
use crate::render::text::{
    countdown, dotted, label, lines, literal, medal, name, paragraphs, small,
};
use crate::render::wording::t;
use crate::render::{Body, Button, Tone};
use crate::session::{Placement, Scene, Update};

/// Text to be typed, with the invisible mark inside each word.
fn prompt(text: &str) -> String {
    let marked = text.split(' ').map(|word| {
        let first = word.graphemes(true).next().map_or(0, str::len);
        format!("{}{PASTE_MARK}{}", &word[..first], &word[first..])
    });
    literal(&marked.collect::<Vec<_>>().join(" "), 1500)
}

fn ready(rules: String, player: &Player, frame: &Frame<'_>) -> Update {
    let start = t!(frame.lang(), "typing-ready", name = name(player));
    let body = lines([paragraphs([rules, start]), frame.notes()]);
    let screen = frame.screen(Tone::Waiting, body);
    Placement::Board.of(screen.with_buttons([frame.start_button()]))
}

fn called_off(why: Stop, frame: &Frame<'_>) -> Scene {
    let screen = frame.screen(Tone::Neutral, frame.stop_reason(why));
    Placement::Board.of(screen).into()
}

fn too_fast(lang: Lang, too_fast: bool) -> String {
    if too_fast {
        small(&t!(lang, "typing-too-fast", max = MAX_WPM))
    } else {
        String::new()
    }
}

fn mistakes(lang: Lang, typed: &Typed) -> String {
    let pasted = typed.pasted.then(|| t!(lang, "typing-pasted"));
    let words = literal(&typed.mistyped.join(", "), 500);
    let mistyped = (!typed.mistyped.is_empty()).then(|| t!(lang, "typing-mistyped", words = words));
    lines(pasted.into_iter().chain(mistyped))
}

fn speed(lang: Lang, wpm: u32, typed: &Typed) -> String {
    let accuracy = t!(lang, "typing-accuracy", accuracy = typed.accuracy());
    dotted([t!(lang, "typing-wpm", wpm = wpm), accuracy])
}

impl View for Survival {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let seconds = self.limit.as_secs();
        let rules = t!(frame.lang(), "survival-rules", seconds = seconds);
        ready(rules, &self.player, frame)
    }

    fn scene(&self, event: survival::Event, frame: &Frame<'_>) -> Scene {
        let lang = frame.lang();
        let cause = match event {
            survival::Event::Asked => {
                let is_from_deck = frame.settings.deck.is_some();
                let meaning = self.word.hint.as_deref().filter(|_| is_from_deck);
                let so_far = t!(lang, "survival-so-far", count = self.score);
                let footnote = small(&dotted(meaning.map(label).into_iter().chain([so_far])));
                let body = lines([format!("# {}", prompt(&self.word.text)), footnote]);
                return Placement::Timed
                    .of(frame.screen(Tone::Neutral, body))
                    .into();
            }
            survival::Event::Mistyped => t!(lang, "survival-mistyped"),
            survival::Event::Pasted => t!(lang, "typing-pasted"),
            survival::Event::TooSlow => t!(lang, "survival-too-slow"),
            survival::Event::Stopped(why) if !self.has_started() => return called_off(why, frame),
            survival::Event::Stopped(why) => frame.stop_reason(why),
        };
        let body = lines([
            format!("## {}", t!(lang, "survival-score", score = self.score)),
            cause,
            t!(lang, "survival-word-was", word = label(&self.word.text)),
            too_fast(lang, self.is_too_fast()),
        ]);
        Placement::Turn.of(frame.screen(Tone::Bad, body)).into()
    }
}

impl View for Sprint {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let seconds = self.length.as_secs();
        let rules = t!(frame.lang(), "sprint-rules", seconds = seconds);
        ready(rules, &self.player, frame)
    }

    fn scene(&self, event: sprint::Event, frame: &Frame<'_>) -> Scene {
        let lang = frame.lang();
        let cause = match event {
            sprint::Event::Asked { pasted, ends } => {
                let pasted = pasted.then(|| t!(lang, "typing-pasted"));
                let clock = t!(lang, "ends", when = countdown(ends));
                let body = lines([format!("### {}", prompt(&self.line)), clock]);
                let screen = frame.screen(Tone::Neutral, body);
                return Placement::Timed
                    .of(screen)
                    .under(pasted.unwrap_or_default())
                    .leaving(small(&label(&self.line)))
                    .into();
            }
            sprint::Event::TimeUp => t!(lang, "sprint-time-up"),
            sprint::Event::Stopped(why) if !self.has_started() => return called_off(why, frame),
            sprint::Event::Stopped(why) => frame.stop_reason(why),
        };
        let body = lines([
            format!("## {}", speed(lang, self.wpm(), &self.typed)),
            cause,
            mistakes(lang, &self.typed),
            too_fast(lang, self.wpm() > MAX_WPM),
        ]);
        Placement::Turn.of(frame.screen(Tone::Good, body)).into()
    }
}

impl View for Race {
    fn opening(&self, frame: &Frame<'_>) -> Update {
        let lang = frame.lang();
        let racers = self.racers.iter();
        let racers = racers.map(|(racer, _)| format!("• {}", name(racer)));
        let starter = name(&self.starter);
        let body = paragraphs([
            t!(lang, "race-rules", name = starter, accuracy = MIN_ACCURACY),
            lines([Body::one_of(2, lang).list(racers).finish(), frame.notes()]),
        ]);
        let join = Button::main(t!(lang, "button-join"), frame.control(Act::Join));
        let screen = frame.screen(Tone::Waiting, body);
        Placement::Board.of(screen.with_buttons([join, frame.start_button()]))
    }

    fn scene(&self, event: race::Event, frame: &Frame<'_>) -> Scene {
        let lang = frame.lang();
        Scene::from(match event {
            race::Event::Joined => self.opening(frame),
            race::Event::CountingDown => {
                // A timestamp would count on into the past for as long as the message stands.
                let screen = frame.screen(Tone::Waiting, t!(lang, "race-countdown"));
                Placement::Board.of(screen).leaving(small(&frame.title()))
            }
            race::Event::Off => passage(self, Placement::Timed, frame),
            race::Event::Finished => passage(self, Placement::Board, frame),
            race::Event::Ended(why) => {
                let cause = why.map(|why| frame.stop_reason(why)).unwrap_or_default();
                let body = paragraphs([cause, results(self, lang)]);
                Placement::Turn.of(frame.screen(Tone::Good, body))
            }
        })
    }
}

/// The text to type, over the speeds of those who have finished.
fn passage(race: &Race, placement: Placement, frame: &Frame<'_>) -> Update {
    let lang = frame.lang();
    let closes = race.closes().unwrap_or(frame.now + race.limit);
    let finished = race.finishers().into_iter().map(|(racer, finish)| {
        let speed = speed(lang, finish.wpm, &finish.typed);
        format!("🏁 {} · {speed}", name(racer))
    });
    let body = lines([
        format!("### {}", prompt(&race.passage)),
        t!(lang, "race-go"),
        t!(lang, "ends", when = countdown(closes)),
        Body::one_of(4, lang).list(finished).finish(),
    ]);
    let screen = frame.screen(Tone::Neutral, body);
    placement.of(screen).leaving(small(&frame.title()))
}

fn results(race: &Race, lang: Lang) -> String {
    let finishers = race.finishers();
    if finishers.is_empty() {
        return t!(lang, "race-nobody");
    }
    let finished = finishers
        .into_iter()
        .map(|(racer, finish)| result(lang, race.place(finish), racer, finish));
    let unfinished = race.racers.iter().filter(|(_, finish)| finish.is_none());
    let unfinished = unfinished.map(|(racer, _)| t!(lang, "race-unfinished", name = name(racer)));
    let rows = finished.chain(unfinished);
    Body::one_of(2, lang).list(rows).finish()
}

fn result(lang: Lang, place: Option<usize>, racer: &Player, finish: &Finish) -> String {
    let sign = place.map_or_else(|| "•".to_owned(), medal);
    let wpm = t!(lang, "typing-wpm", wpm = finish.wpm);
    let accuracy = t!(lang, "typing-accuracy", accuracy = finish.typed.accuracy());
    let unplaced = place.is_none().then(|| t!(lang, "race-unplaced"));
    let notes = dotted([accuracy, unplaced.unwrap_or_default()]);
    lines([
        format!("{sign} {} · {wpm}", name(racer)),
        small(&lines([notes, mistakes(lang, &finish.typed)])),
        too_fast(lang, finish.wpm > MAX_WPM),
    ])
}
