//! "Print": a test as a Word file, and its key as another.

use std::collections::HashMap;
use std::io::Cursor;

use docx_rs::{Docx, LineSpacing, Paragraph, Pic, Run, Tab, TabLeaderType, TabValueType};

use crate::card::{Paper, shuffled};
use crate::command::Show;
use crate::feature::class::naming::{kind, named};
use crate::feature::class::teacher::{ClassRef, Teach, Teacher};
use crate::media::{self, Prepared};
use crate::model::{Lang, MediaId, NONCHARACTERS, Refusal, TestId, control, limits};
use crate::offload;
use crate::render::question::{answer_in, wordless_prompt};
use crate::render::text::{dotted, file_name};
use crate::render::wording::{refusal, t};
use crate::render::{File, Input, Screen};
use crate::school::Test;

// Word counts type in half points, distances in twentieths of a point, and pictures in EMUs.
const TITLE_SIZE: usize = 36;
const TEXT_SIZE: usize = 24;
const LINE_END: usize = 8500;
const ROOM_TO_WRITE: u32 = 360;
const PICTURE_SIDE: u32 = 1_600_000;
/// After a longer prompt, the answer gets a line of its own.
const SHORT_PROMPT: usize = 30;
/// A document is built in memory, at about 16 KiB a question.
const MAX_QUESTIONS: u32 = 1000;

control! {
    name: "test-print";
    #[derive(Clone, Copy, Debug)]
    pub struct Print(pub TestId);
}

impl Teach for Print {
    fn class_ref(&self, _: &Input) -> ClassRef {
        ClassRef::Test(self.0)
    }

    async fn run(self, teacher: &Teacher<'_>) -> Result<Show, Refusal> {
        let lang = teacher.lang();
        let store = teacher.store();
        let test = teacher.test(self.0).await?;
        if test.out_of() > MAX_QUESTIONS {
            return Err(refusal!(lang, "print-too-long", most = MAX_QUESTIONS));
        }
        let dropped = store.dropped_cards(test.id).await?;
        let asked = (0..test.length).filter(|card| !dropped.contains(card));
        let seed = test.seed.cast_unsigned();
        let order: Vec<u32> = if test.shuffle {
            shuffled(asked, seed).collect()
        } else {
            asked.collect()
        };
        let questions = test.questions(order.into(), seed);
        let paper = Paper {
            deck: teacher.services.library.test_deck(&test).await?,
            questions,
        };
        let picture = |card: usize| paper.deck.cards()[card].prompt.media().picture;
        let ids = Vec::from_iter(paper.positions().filter_map(picture));
        let sizes = store.media_sizes(&ids).await?;
        let sizes = ids.iter().filter_map(|id| sizes.get(id));
        let weight: usize = sizes.map(|&size| size as usize).sum();
        if weight > limits::UPLOAD_BYTES * 9 / 10 {
            let limit = limits::UPLOAD_BYTES >> 20;
            return Err(refusal!(lang, "print-too-large", limit = limit));
        }
        let pictures = store.media_files(&ids).await?.into_iter();
        let pictures = pictures.map(|file| (file.id, file)).collect();
        let ready = t!(lang, "print-ready", test = named(lang, &test));
        let files = offload::run(move || documents(lang, &test, &paper, &pictures)).await?;
        Ok(Show::aside(Screen::untitled(ready).with_files(files)))
    }
}

fn text(text: &str) -> Run {
    // Stored cards and names may hold noncharacters, which XML forbids.
    let text = text.replace(NONCHARACTERS, "");
    Run::new().add_text(text).size(TEXT_SIZE)
}

fn title(title: &str) -> Paragraph {
    Paragraph::new().add_run(text(title).bold().size(TITLE_SIZE))
}

/// `start`, and then a line to write on.
fn ruled(start: &str) -> Paragraph {
    let end = Tab::new()
        .val(TabValueType::Right)
        .leader(TabLeaderType::Underscore)
        .pos(LINE_END);
    spaced(&format!("{start}  "))
        .add_tab(end)
        .add_run(Run::new().add_tab())
}

fn spaced(start: &str) -> Paragraph {
    Paragraph::new()
        .line_spacing(LineSpacing::new().before(ROOM_TO_WRITE))
        .add_run(text(start))
}

fn picture(file: &Prepared) -> Option<Paragraph> {
    let (width, height) = media::dimensions(&file.bytes)?;
    let scale = PICTURE_SIDE / width.max(height).max(1);
    let picture = Pic::new_with_dimensions(file.bytes.to_vec(), width, height)
        .size(width * scale, height * scale);
    let run = Run::new().add_image(picture);
    Some(Paragraph::new().keep_next(true).add_run(run))
}

/// The questions, and the key.
fn documents(
    lang: Lang,
    test: &Test,
    paper: &Paper,
    pictures: &HashMap<MediaId, Prepared>,
) -> Result<[File; 2], Refusal> {
    let language = answer_in(lang, test.deck.language.as_deref()).replace('\\', "");
    let task = test.listen.then(|| t!(lang, "dictation-task"));
    let about = dotted([
        kind(lang, test),
        t!(lang, "points", count = paper.length()),
        language,
        task.unwrap_or_default(),
    ]);
    let mut questions = vec![title(&test.name), Paragraph::new().add_run(text(&about))];
    questions.extend([t!(lang, "print-name"), t!(lang, "print-class")].map(|label| ruled(&label)));
    let key_title = t!(lang, "print-key", test = test.name.as_str());
    let mut key = vec![title(&key_title)];
    for (index, position) in paper.positions().enumerate() {
        let card = &paper.deck.cards()[position];
        let choices = paper.choices(index);
        let prompt = match card.prompt.stored() {
            "" => wordless_prompt(lang, card),
            _ => card.prompt.to_string(),
        };
        let asked = format!("{}. {prompt}", index + 1);
        let media = card.prompt.media();
        let picture = media.picture.and_then(|id| picture(pictures.get(&id)?));
        if picture.is_none() && choices.is_empty() && prompt.chars().count() <= SHORT_PROMPT {
            questions.push(ruled(&asked));
        } else {
            questions.extend([spaced(&asked).keep_next(true)].into_iter().chain(picture));
            let choice = |(letter, &card): (char, &usize)| {
                format!("☐ {letter}) {}", paper.deck.key.main_answer(card))
            };
            let offered = Vec::from_iter(('A'..).zip(&choices).map(choice)).join("     ");
            questions.push(if offered.is_empty() {
                ruled("")
            } else {
                Paragraph::new().add_run(text(&offered))
            });
        }
        let letter = ('A'..).zip(&choices).find(|&(_, &card)| card == position);
        let letter = letter.map_or(String::new(), |(letter, _)| format!("{letter}) "));
        key.push(
            Paragraph::new()
                .add_run(text(&format!("{asked} → ")))
                .add_run(text(&format!("{letter}{}", card.answer)).bold()),
        );
    }
    Ok([
        word_file(&test.name, questions)?,
        word_file(&key_title, key)?,
    ])
}

fn word_file(stem: &str, paragraphs: Vec<Paragraph>) -> Result<File, Refusal> {
    let mut file = Cursor::new(Vec::new());
    let document = paragraphs
        .into_iter()
        .fold(Docx::new(), Docx::add_paragraph);
    document.build().pack(&mut file).map_err(|error| {
        tracing::error!("cannot write a Word file: {error}");
        Refusal::Fault
    })?;
    Ok(File {
        name: file_name(stem, "docx"),
        bytes: file.into_inner(),
    })
}
