//! Flash cards: a round goes through a page until every card is known.

use serde::{Deserialize, Serialize};

use super::list::{self, ShowList};
use super::media::play;
use super::page::{CARDS_A_PAGE, Page, PageRef};
use crate::card::Card;
use crate::command::{Call, Handler, Show};
use crate::model::{Control, Refusal};
use crate::render::question::{heading, listen_button, wordless_prompt};
use crate::render::text::{dotted, lines, side, small};
use crate::render::wording::t;
use crate::render::{Button, Picture, Screen, Tone};
use crate::service::media::Sound;
use crate::store::review::Enrolled;

#[derive(Clone, Serialize, Deserialize)]
pub struct FlashCard {
    page: PageRef,
    round: Round,
    act: Act,
}

impl Control for FlashCard {
    const NAME: &str = "card";
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Act {
    Begin,
    Flip,
    KnewIt,
    Again,
    HearFront,
    HearBack,
}

/// Cards go by their places on the page.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Round {
    /// A bit for each card that is not known yet.
    left: u32,
    shown: u8,
}

const _: () = assert!(CARDS_A_PAGE <= u32::BITS as usize);

impl Round {
    fn of(places: impl Iterator<Item = usize>) -> Self {
        let left: u32 = places.map(|place| 1 << place).sum();
        Self {
            left,
            shown: left.trailing_zeros() as u8,
        }
    }

    fn without_shown(self) -> Self {
        Self {
            left: self.left & !(1 << self.shown),
            ..self
        }
    }

    /// On to the next card that is left, and from the last one round to the first.
    fn next(self) -> Self {
        let later = self.left & (u32::MAX << self.shown << 1);
        let shown = if later == 0 { self.left } else { later }.trailing_zeros() as u8;
        Self { shown, ..self }
    }
}

impl FlashCard {
    pub fn first(page: PageRef) -> Self {
        Self {
            page,
            round: Round::default(),
            act: Act::Begin,
        }
    }

    pub fn has_any(page: &Page<'_>) -> bool {
        places_with_a_front(page).next().is_some()
    }
}

/// A single word has a front only where it can be heard.
fn places_with_a_front(page: &Page<'_>) -> impl Iterator<Item = usize> {
    let has_front = |position: usize| {
        !page.deck.cards()[position].prompt.is_blank() || page.answer_sound(position).is_some()
    };
    let places = page.positions().enumerate();
    places.filter_map(move |(place, position)| has_front(position).then_some(place))
}

impl Handler for FlashCard {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let (page, round) = (&self.page.open(call).await?, self.round);
        let Some(shown) = Shown::on(page, round).filter(|_| !page.has_changed) else {
            return Ok(list::screen(page).into());
        };
        let screen = match self.act {
            Act::Begin => turn(page, Round::of(places_with_a_front(page)), String::new()),
            Act::Flip => shown.back(),
            Act::KnewIt => turn(page, round.without_shown().next(), String::new()),
            Act::Again => {
                let missed = page.deck.standalone(shown.position);
                let news = match call.store().add_to_review(&call.caller, missed).await? {
                    Enrolled::InReview => t!(call.lang(), "study-again"),
                    Enrolled::LeftOut => t!(call.lang(), "study-again-here"),
                };
                turn(page, round.next(), small(&news))
            }
            Act::HearFront => return play(call, shown.front_sound()).await,
            Act::HearBack => return play(call, shown.back_sound()).await,
        };
        Ok(screen.into())
    }
}

/// The front of the round's card, or the end of the round.
fn turn(page: &Page<'_>, round: Round, news: String) -> Screen {
    match Shown::on(page, round) {
        Some(shown) => shown.front(news),
        None => round_over(page),
    }
}

fn round_over(page: &Page<'_>) -> Screen {
    let (lang, cards, has_more) = (page.call.lang(), page.positions(), page.number < page.last);
    let body = if has_more {
        t!(
            lang,
            "study-round-over",
            first = cards.start + 1,
            last = cards.end,
            total = page.deck.cards().len()
        )
    } else {
        t!(lang, "study-deck-over")
    };
    let next = FlashCard::first(page.turned_to(page.number + 1));
    let next = has_more.then(|| Button::main(t!(lang, "button-next-cards"), next));
    let buttons = [next, page.quiz_button(), Some(list_button(page))];
    Screen::new(Tone::Good, t!(lang, "study-title"), body)
        .with_buttons(buttons.into_iter().flatten())
}

fn list_button(page: &Page<'_>) -> Button {
    Button::plain(
        t!(page.call.lang(), "button-list"),
        ShowList(page.reference()),
    )
}

/// The card that a round is at.
struct Shown<'a> {
    page: &'a Page<'a>,
    round: Round,
    position: usize,
    card: &'a Card,
}

impl<'a> Shown<'a> {
    /// `None` once no card is left.
    fn on(page: &'a Page<'a>, round: Round) -> Option<Self> {
        let position = page.positions().nth(round.shown.into())?;
        let card = &page.deck.cards()[position];
        Some(Self {
            page,
            round,
            position,
            card,
        })
    }

    fn front_sound(&self) -> Option<Sound> {
        if self.card.prompt.is_blank() {
            self.page.answer_sound(self.position)
        } else {
            self.page.prompt_sound(self.position)
        }
    }

    fn back_sound(&self) -> Option<Sound> {
        self.page
            .answer_sound(self.position)
            .or_else(|| self.front_sound())
    }

    fn front(&self, news: String) -> Screen {
        let (lang, prompt) = (self.page.call.lang(), &self.card.prompt);
        let asked = match prompt.stored() {
            "" => format!("### {}", wordless_prompt(lang, self.card)),
            _ => heading(prompt),
        };
        for sound in [self.front_sound(), self.back_sound()]
            .into_iter()
            .flatten()
        {
            self.page.call.services.media.prepare_sound(sound);
        }
        let body = lines([news, asked, small(&t!(lang, "study-think"))]);
        let flip = Button::main(t!(lang, "button-flip"), self.control(Act::Flip));
        let listen = self.front_sound().map(|_| Act::HearFront);
        self.screen(
            body,
            prompt.media().picture.map(Picture::Stored),
            [flip],
            listen,
        )
    }

    fn back(&self) -> Screen {
        let (lang, Card { prompt, answer, .. }) = (self.page.call.lang(), self.card);
        let asked = (!prompt.stored().is_empty()).then(|| side(prompt));
        let body = lines([asked.unwrap_or_default(), heading(answer)]);
        let picture = answer.media().picture.or(prompt.media().picture);
        let buttons = [
            Button::main(t!(lang, "button-knew-it"), self.control(Act::KnewIt)),
            Button::plain(t!(lang, "button-study-again"), self.control(Act::Again)),
        ];
        let listen = self.back_sound().map(|_| Act::HearBack);
        self.screen(body, picture.map(Picture::Stored), buttons, listen)
    }

    fn screen(
        &self,
        body: String,
        picture: Option<Picture>,
        buttons: impl IntoIterator<Item = Button>,
        listen: Option<Act>,
    ) -> Screen {
        let lang = self.page.call.lang();
        let left = t!(lang, "study-left", count = self.round.left.count_ones());
        let title = dotted([t!(lang, "study-title"), left]);
        let listen = listen.map(|act| listen_button(lang, self.control(act)));
        let screen = Screen {
            picture,
            ..Screen::new(Tone::Neutral, title, body)
        };
        screen.with_buttons(
            buttons
                .into_iter()
                .chain(listen)
                .chain([list_button(self.page)]),
        )
    }

    fn control(&self, act: Act) -> FlashCard {
        FlashCard {
            page: self.page.reference(),
            round: self.round,
            act,
        }
    }
}
