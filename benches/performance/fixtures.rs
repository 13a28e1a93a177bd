//! Large decks, pictures and classes.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use sqlx::Connection;

use crate::support::{Person, Stage};

pub const MAX_CARDS: usize = 10_000;

fn letters(rng: &mut StdRng, length: usize) -> String {
    (0..length).map(|_| rng.random_range('a'..='z')).collect()
}

/// Each side has `length` random letters.
pub fn deck(cards: usize, length: usize) -> String {
    let rng = &mut StdRng::seed_from_u64(1);
    let card = |_| {
        format!(
            "p{}:a{}\n",
            letters(rng, length - 1),
            letters(rng, length - 1)
        )
    };
    (0..cards).map(card).collect()
}

/// The worst case for marking: one prompt, and 32 synonyms with optional parts on every card.
pub fn tangled_deck() -> String {
    let rng = &mut StdRng::seed_from_u64(1);
    let card = |_| {
        let synonyms: Vec<String> = (0..32)
            .map(|_| format!("(ä){}(b)(c)", letters(rng, 2)))
            .collect();
        format!("sana:to {}\n", synonyms.join("/"))
    };
    "#format:wordhall\n".to_owned() + &(0..MAX_CARDS).map(card).collect::<String>()
}

/// A JPEG with enough detail to weigh what a photo does once it is scaled down.
pub fn photo(width: u32, height: u32) -> Vec<u8> {
    let wave = |along: u32, period: u32| {
        (127.0 + 120.0 * (along as f32 * 200.0 / (period * width) as f32).sin()) as u8
    };
    let pixels = RgbImage::from_fn(width, height, |x, y| {
        [wave(x, 1), wave(y, 2), wave(x + y, 3)].into()
    });
    let mut file = Cursor::new(Vec::new());
    pixels
        .write_to(&mut file, ImageFormat::Jpeg)
        .expect("a JPEG should be written");
    file.into_inner()
}

/// Sets a test, which `students` have answered in full and half rightly.
pub async fn marked_test(stage: &Stage, teacher: &mut Person, students: u32, cards: usize) {
    teacher.uploads("marked.txt", deck(cards, 10));
    teacher.runs("/deck add file:marked.txt").await;
    teacher.sees_privately("cards").await;
    teacher.runs("/class assign deck:marked").await;
    teacher.sees("marked").await;
    answer_newest(stage, students).await;
}

/// Has a class answer the newest test in full, and half rightly.
pub async fn answer_newest(stage: &Stage, students: u32) {
    fill(stage, include_str!("class.sql"), students.into()).await;
}

/// Makes every card of every deck known and due, for someone whom the bot has met.
pub async fn fill_memory(stage: &Stage, student: &Person) {
    let statements = "
        INSERT OR IGNORE INTO course (player, source, deck, reversed) SELECT ?1, 'saved', id, 0 FROM deck;
        INSERT OR IGNORE INTO memory (course, card, needs, answers, answered, due, reviewed, days,
                                      stability, difficulty, reviews, lapses)
        SELECT course.id, card.id, 0, 1, 0, 0, 0, 3, 3.0, 5.0, 1, 0
        FROM course JOIN card USING (deck) WHERE player = ?1 AND NOT reversed";
    fill(stage, statements, student.id.0).await;
}

async fn fill(stage: &Stage, statements: &'static str, value: i64) {
    let mut database = stage.host.open_database().await;
    let filled = sqlx::query(statements)
        .bind(value)
        .execute(&mut database)
        .await;
    filled.expect("the rows should fit the schema");
    database.close().await.expect("the database should close");
}
