use std::collections::HashSet;

use super::stage::{Stage, person};
use super::transcript::play;
use crate::card::{DeckRef, MAX_CARDS, QuizOptions};
use crate::feature::play::PlayAgain;
use crate::game::{GameOptions, QuizMode, Setup};
use crate::model::{ControlId, Lang, limits};
use crate::render::{Input, Row};
use crate::wordlist::MAX_DECK_NAME_BYTES;

#[tokio::test]
async fn a_file_is_asked_in_order_and_missed_cards_can_be_retried() {
    play(
        "unused",
        "
        Ann: /quiz file:week1.txt
        > week1.txt · 3 cards
        > kirja
        Bob: book
        -
        Ann: <@2> one moment
        -
        Ann: Book
        > Good, that's right!
        Ann fills Answer: bookcase
        > Wrong, the right answer is bookshelf.
        Ann presses Skip
        > Quiz over: you got 1/3.
        > kirjahylly → bookshelf
        Ann presses Retry missed
        > 2 cards
        Ann: bookshelf
        Ann: cat
        > you got 2/2
        > unranked: it was a retry
        ! Retry missed
        Ann: /leaderboard game:quiz
        > No ranked results
    ",
    )
    .await;
}

#[tokio::test]
async fn bad_lines_are_reported_in_finnish_and_not_counted() {
    let mut stage = Stage::new("unused").await;
    stage.lang = Lang::from_locale("fi");
    stage.attach(
        "sanat.txt",
        "lumi:snow\nmaaliskuu:March:ylimaaraista\nauto:car",
    );
    stage
        .play(
            "
        Ann: /quiz file:sanat.txt
        > 2: maaliskuu:March:ylimaaraista
        Ann: snow
        > Hyvä, vastasit oikein!
        Ann: bus
        > Väärin, oikea vastaus on car.
        > Koe päättyy, sait oikein 1/2.
    ",
        )
        .await;
}

#[tokio::test]
async fn bad_lines_past_the_tenth_are_attached() {
    let mut stage = Stage::new("unused").await;
    let lines: String = (1..=12)
        .map(|n| format!("sana{n}:word\nyksi{n}:one\nbad{n}:a:b\n"))
        .collect();
    stage.attach("many.txt", lines);
    stage
        .play("Ann: /quiz file:many.txt\n> Invalid line 30: bad10:a:b\n! bad11")
        .await;
    assert!(
        stage
            .attached_text(".txt")
            .contains("Invalid line 36: bad12:a:b")
    );
    stage.play("Ann presses Skip").await;
    let first = stage.seen_by(&person("Ann"))[0].clone();
    assert!(first.text().contains("Invalid line 30"));
    assert_eq!((first.screen.files.len(), first.screen.rows.len()), (1, 0));
}

#[tokio::test]
async fn a_file_that_gives_no_quiz_leaves_the_channel_free() {
    let mut stage = Stage::new("unused").await;
    stage.attach("empty.txt", "");
    stage.attach("photo.png", *b"\x89PNG\r\n\x1a\n\0\0\0");
    stage
        .play(
            "
        Ann: /quiz file:empty.txt
        > you got 0/0
        Ann: /quiz file:photo.png
        >> photo.png
        Ann: /quiz file:missing.txt
        >> missing.txt
        Ann: /hangman
        > 6 lives
    ",
        )
        .await;
}

#[tokio::test]
async fn the_options_reverse_shorten_and_forgive() {
    play(
        "unused",
        "
        Ann: /quiz file:week1.txt reverse:true count:2 marking:lenient
        > book
        Ann: kirja
        Ann: kirjahyly
        > It is spelled kirjahylly
        > you got 2/2
    ",
    )
    .await;
}

#[tokio::test]
async fn private_quizzes_leave_the_channel_to_others() {
    play(
        "banana",
        "
        Cat: /hangman
        Ann: /quiz file:week1.txt mode:private choices:true
        >> [book]
        Bob: /quiz file:week1.txt mode:private
        Ann presses cat
        >> the right answer is book
        Bob fills Answer: book
        >> Good
        Ann: a
        > _ a _ a _ a
        Bob: /quiz file:week1.txt mode:private
        >> 1/3
    ",
    )
    .await;
}

#[tokio::test]
async fn the_menu_starts_the_deck_that_is_picked() {
    let mut stage = play(
        "unused",
        "Teacher: /deck add file:week1.txt\nAnn: /quiz count:2",
    )
    .await;
    let message = stage.last_shown();
    let Row::Menu(menu) = &message.screen.rows[0] else {
        panic!("no menu");
    };
    assert_eq!(
        [&menu.entries[0].label, &menu.entries[1].label],
        ["week1", "animals"]
    );
    stage.play("Ann picks week1\n> week1 · 2 cards").await;
    assert_eq!(stage.last_shown().id, message.id);
}

#[tokio::test]
async fn the_menu_describes_each_deck_and_puts_its_own_language_first() {
    let mut stage = play("unused", "Teacher: /deck add file:week1.txt name:music").await;
    for lang in Lang::all() {
        stage.lang = lang;
        stage.play("Ann: /quiz").await;
        let message = stage.last_shown();
        let Row::Menu(menu) = &message.screen.rows[0] else {
            panic!("no menu");
        };
        let lines = Vec::from_iter(
            menu.entries
                .iter()
                .map(|entry| format!("{}: {}", entry.label, entry.description.as_ref().unwrap())),
        );
        let described = lines.iter().filter(|line| line.contains(" · "));
        assert_eq!([lines.len(), described.count()], [24, 23], "{lang:?}");
        if lang.code() == "de" {
            let first = [
                "music: 3 Karten",
                "pictures-german: Emojis auf Deutsch benennen · 248 Karten",
                "german: Alltagswörter, Deutsch–Englisch · 426 Karten",
                "animals: Tiere, auf Englisch · 126 Karten",
            ];
            assert_eq!(lines[..4], first);
        }
    }
}

#[tokio::test]
async fn a_race_rewards_the_first_answer_and_hints_at_half_time() {
    play(
        "unused",
        "
        Ann: /quiz file:week1.txt mode:race count:2
        Dan: chair
        Ann: book
        Ann: book
        wait 1.9s
        Bob fills Answer: book
        >> Good
        wait 0.2s
        Cat: book
        > Ann was first.
        > Just behind: Bob
        > 🏆 Ann 1
        > Ends in
        > kirjahylly
        wait 9s
        -
        wait 3s
        > Hint: b _ _ _ _ _ _ _ _
        wait 10s
        > Nobody got that one
        > 🥇 Ann · 1 point
        > • Bob · 1× just behind
        ! Cat
        ! Dan
    ",
    )
    .await;
}

#[tokio::test]
async fn a_race_with_choices_gives_one_try_and_ends_when_ignored() {
    play(
        "unused",
        "
        Ann: /quiz file:week1.txt mode:race choices:true
        Ann presses cat
        >> That is not it
        Ann presses book
        >> answered already
        Ann: /stop
        Ann: /quiz deck:finnish mode:race
        wait 60s
        ! race is over
        wait 6s
        > Nobody is answering
    ",
    )
    .await;
}

#[tokio::test]
async fn a_button_of_an_earlier_question_does_nothing() {
    let mut stage = play("unused", "Ann: /quiz file:week1.txt").await;
    let ann = person("Ann");
    let (first, skip) = stage.button(&ann, "Skip");
    stage.play("Ann: book").await;
    let press = stage.press(&ann, &skip, Input::Nothing, Some(&first));
    press.await.unwrap();
    stage.play(">> came too late").await;
}

#[tokio::test]
async fn a_built_in_deck_gives_ten_shuffled_cards_unless_told_otherwise() {
    play(
        "unused",
        "
        Ann: /quiz deck:finnish mode:race
        > 10 cards
        ! koira
        Ann: /stop
        Ann: /quiz deck:finnish mode:race shuffle:false count:12
        > 12 cards
        > koira
        Ann: /stop
        Ann: /quiz
        Ann picks finnish
        > 10 cards
        ! koira
        Ann: /stop
        Ann: /quiz deck:finnish
        > 10 cards
        ! koira
        Ann: /stop
        Ann: /quiz deck:finnish cards:1-12
        > 12 cards
        > koira
    ",
    )
    .await;
}

#[tokio::test]
async fn a_channel_has_all_of_a_decks_cards_before_any_comes_again() {
    let mut stage = Stage::new("unused").await;
    stage.attach(
        "long.txt",
        String::from_iter((0..30).map(|n| format!("p{n}:a{n}\n"))),
    );
    stage.play("Teacher: /deck add file:long.txt").await;
    let mut asked = HashSet::new();
    for player in ["Ann", "Bob", "Cat"].repeat(10) {
        let quiz = "/quiz deck:long shuffle:true count:1";
        stage
            .play(&format!("Dan: {quiz} mode:private\n{player}: {quiz}"))
            .await;
        let body = stage.last_shown().screen.body.clone();
        asked.extend(
            body.lines()
                .filter(|line| line.starts_with('#'))
                .map(str::to_owned),
        );
        stage.play(&format!("{player}: /stop")).await;
    }
    assert_eq!(asked.len(), 30);
}

#[tokio::test]
async fn playing_again_goes_on_through_the_deck() {
    for shuffle in [false, true] {
        let mut stage = Stage::new("unused").await;
        let start = format!("Ann: /quiz file:week1.txt count:1 shuffle:{shuffle}");
        stage.play(&start).await;
        let mut asked = Vec::new();
        for _ in 0..4 {
            asked.push(stage.last_shown().text());
            stage.play("Ann presses Skip\nAnn presses Play again").await;
        }
        assert!(asked[0] != asked[1] && asked[1] != asked[2] && asked[0] != asked[2]);
        assert_eq!(asked[0], asked[3]);
        tokio::time::resume();
    }
}

#[tokio::test]
async fn following_the_first_answer_breaks_ties_and_counts_only_as_right() {
    play(
        "unused",
        "
        Teacher: /deck add file:week1.txt
        Ann: /quiz deck:week1 mode:race
        Ann: book
        Bob: book
        wait 4s
        Cat: bookshelf
        Bob: bookshelf
        wait 4s
        Dan: cat
        Bob: cat
        Cat: cat
        wait 4s
        > 🥇 Cat · 1 point · 1× just behind
        > 🥈 Ann · 1 point
        > 🥈 Dan · 1 point
        > • Bob · 3× just behind
        Bob: /stats
        > Got 3 of 3 answers right
        Bob: /leaderboard game:quiz
        ! Bob",
    )
    .await;
}

#[tokio::test]
async fn a_solo_quiz_names_its_player_and_becomes_a_race_until_its_first_answer() {
    play(
        "unused",
        "
        Ann: /quiz file:week1.txt count:2
        > Only Ann answers
        Bob presses Race
        >> Only Ann or a moderator
        Ann presses Race
        > Quiz race · 1/2
        Bob: book
        Ann: /stop
        > 🥇 Bob · 1 point
        Bob presses Play again
        > Quiz race
        Bob: /stop
        Ann: /quiz file:week1.txt
        Ann: book
        ! [Race]
        Bob: /quiz file:week1.txt mode:private
        ! [Race]
        ! Only Bob",
    )
    .await;
}

#[tokio::test]
async fn a_question_is_skipped_by_the_starter_or_by_most_of_the_players() {
    play(
        "unused",
        "
        Ann: /quiz file:week1.txt mode:race
        Ann presses Skip
        > kirja → book
        > Skipped
        Bob: shelf
        Cat: no idea
        Bob presses Skip
        > [Skip 1/2]
        Bob presses Skip 1/2
        > [Skip 1/2]
        Cat presses Skip 1/2
        > 3/3
        Bob: cat
        Ann presses Skip
        >> too late",
    )
    .await;
}

#[tokio::test]
async fn a_built_in_card_is_revealed_by_one_of_its_answers() {
    let stage = play(
        "unused",
        "Ann: /quiz deck:animals\nAnn: no\nAnn: /stop\n> Missed",
    )
    .await;
    let body = &stage.last_shown().screen.body;
    let answer = body
        .lines()
        .find_map(|line| line.split_once('→'))
        .unwrap()
        .1;
    assert!(!answer.contains(['(', ';', '/']), "{answer}");
}

#[tokio::test]
async fn only_a_reader_of_another_language_is_told_to_answer_a_clue_in_english() {
    play(
        "unused",
        "
        Ann: /quiz deck:animals
        ! answer in
        Ann: /stop
        Ann: /quiz deck:finnish
        > answer in English
        Ann: /stop
        locale de
        Ann: /quiz deck:animals
        > Englisch",
    )
    .await;
}

#[tokio::test]
async fn a_long_list_of_misses_is_cut_short_and_all_of_it_is_reviewed() {
    let mut stage = Stage::new("unused").await;
    stage.attach(
        "long.txt",
        (0..250).map(|n| format!("p{n}:a{n}\n")).collect::<String>(),
    );
    let misses = "Ann: no\n".repeat(250);
    stage
        .play(&format!(
            "Ann: /quiz file:long.txt\n{misses}> p14 → a14\n> and 235 more"
        ))
        .await;
    let review = stage.app.services().store.all_remembered(person("Ann").id);
    assert_eq!(review.await.unwrap().len(), 250);
}

#[test]
fn play_again_fits_in_an_id_with_the_longest_deck_name() {
    let most = MAX_CARDS as u16;
    let asking = QuizOptions {
        count: Some(most),
        ..QuizOptions::default()
    };
    let options = GameOptions {
        start: most,
        ..GameOptions::default()
    };
    let deck = DeckRef::Named("x".repeat(MAX_DECK_NAME_BYTES));
    let id = ControlId::from(PlayAgain(
        Setup::Quiz(deck, QuizMode::Race, asking),
        options,
    ));
    assert!(id.to_string().len() <= limits::CONTROL_ID);
}

#[tokio::test]
async fn listening_is_private_and_costs_no_mark() {
    let mut stage = Stage::new("unused").await;
    stage.attach("tone.ogg", include_bytes!("../media/tests/tone.ogg"));
    stage.attach("one.txt", "kirja:book");
    stage
        .play(
            "
        Teacher: /deck add file:one.txt
        Ann: /quiz deck:one listen:true
        >> SPEECH_EN
        Teacher: /deck attach deck:one card:kirja file:tone.ogg
        Ann: /quiz deck:one listen:true
        Ann presses Listen
        Ann presses Listen
    ",
        )
        .await;
    let clip = stage.last_shown();
    assert!(clip.only_for.is_some() && clip.screen.voice.is_some());
    stage
        .play("Ann: book\n> you got 1/1\n> unranked: it was a dictation")
        .await;
}
