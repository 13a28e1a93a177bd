use super::decks::ELSEWHERE;
use super::stage::{HERE, Stage};
use super::transcript::play;

fn round(player: &str, guesses: usize) -> String {
    let misses = format!("{player}: z\n").repeat(guesses - 1);
    format!("{player}: /guess\n{misses}{player}: keyboard\n")
}

#[tokio::test]
async fn equal_figures_share_a_rank_and_pages_turn() {
    let mut stage = Stage::new("keyboard").await;
    for (n, guesses) in [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
        .into_iter()
        .enumerate()
    {
        stage.play(&round(&format!("P{n}"), guesses)).await;
    }
    stage
        .play(
            "
        P11: /leaderboard game:guess
        > 🥇 P0 · 1.0
        > 🥇 P1 · 1.0
        > 🥉 P2 · 2.0
        ! P11
        > Your rank: 12 of 12
        ! [Previous]
        P11 presses Next
        > 12. P11 · 11.0 guesses 👈
        ! [Next]
        P11 presses Previous
        > 🥉 P2
    ",
        )
        .await;
}

#[tokio::test]
async fn the_guess_board_cannot_be_gamed() {
    play(
        "keyboard",
        &format!(
            "
        {ann}{ann}{bob}
        Ann: /guess
        Ann: z
        wait 6m
        Cat: /guess
        Dan: k
        Cat: keyboard
        Eve: /guess
        Eve: z
        Teacher: /stop
        Ann: /leaderboard game:guess
        > 🥇 Ann · 8.0 guesses
        > best 2 · 3 rounds
        > 🥈 Bob · 1.0 guesses
        > 1 round · provisional
        ! Cat
        ! Dan
        ! Eve",
            ann = round("Ann", 2),
            bob = round("Bob", 1),
        ),
    )
    .await;
}

#[tokio::test]
async fn repeating_a_deck_earns_nothing() {
    let run = |deck| format!("Ann: /quiz deck:{deck} count:2\nAnn: book\nAnn: bookshelf\n");
    play(
        "unused",
        &format!(
            "
        Teacher: /deck add file:week1.txt name:one
        Teacher: /deck add file:week1.txt name:two
        {}{}{}
        Bob: /quiz deck:one count:1 choices:true
        Bob presses book
        Ann: /leaderboard
        > 🥇 Ann · 4 right
        ! Bob
        Ann: /leaderboard deck:Two
        > 🥇 Ann · 2 right",
            run("one"),
            run("one"),
            run("two"),
        ),
    )
    .await;
}

#[tokio::test]
async fn a_board_keeps_to_its_period_difficulty_and_server() {
    let mut stage = play(
        "keyboard",
        &format!(
            "
        {}
        wait 200h
        Bob: /guess difficulty:easy
        Bob: plum
        Ann: /leaderboard game:guess period:week
        ! Ann
        Ann: /leaderboard game:guess period:month
        > Ann
        Ann: /leaderboard game:guess difficulty:normal
        ! Bob",
            round("Ann", 1),
        ),
    )
    .await;
    stage.place = ELSEWHERE;
    stage
        .play("Ann: /leaderboard\n! Ann\nAnn: /stats\n> no games here")
        .await;
    stage.place.guild = None;
    stage.play(&round("Cat", 1)).await;
    stage.place = HERE;
    stage.play("Ann: /leaderboard\n! Cat").await;
}

#[tokio::test]
async fn stats_give_totals_bests_and_a_picture() {
    let stage = play(
        "keyboard",
        &format!(
            "
        {}{}
        Ann: /hangman
        Ann: keyboard
        Bob: /stats user:Ann
        > Solved 1 of 1 word and earned 11 points.
        > Found 2 of 2 words. The quickest took 3 guesses.",
            round("Ann", 11),
            round("Ann", 3),
        ),
    )
    .await;
    let shown = stage.last_shown();
    let Some(crate::render::Picture::Drawn(png)) = &shown.screen.picture else {
        panic!("no picture");
    };
    assert!(image::load_from_memory(png).unwrap().width() > 0);
}

#[tokio::test]
async fn menus_change_the_game_and_the_period() {
    play(
        "keyboard",
        &format!(
            "
        {}
        wait 200h
        {}
        Bob: /leaderboard
        > 🥈 Bob · 2.0 guesses 👈
        ! Ann · 1.0 guesses 👈
        Bob picks Secret word
        > 🥈 Bob · 2.0 guesses 👈
        ! Your rank
        Bob picks Last 7 days
        > 🥇 Bob
        ! Ann
        Bob picks Hangman
        > No ranked results
        Bob picks All games
        > 🥇 Bob",
            round("Ann", 1),
            round("Bob", 2),
        ),
    )
    .await;
}

#[tokio::test]
async fn private_practice_is_in_study_and_never_in_stats() {
    play(
        "unused",
        "
        Ann: /quiz file:week1.txt mode:private count:1
        Ann presses Skip
        Ann: /stats
        ! Got
        Ann: /quiz file:week1.txt count:1
        Ann: book
        Bob: /stats user:Ann
        > Got 1 of 1 answer right in 1 quiz.
        Ann: /study
        >> Private quizzes here: 0 of 1 right.",
    )
    .await;
}

#[tokio::test]
async fn a_stopped_quiz_counts_what_was_answered_and_nothing_right_earns_no_medal() {
    play(
        "unused",
        "
        Teacher: /deck add file:week1.txt
        Bob: /quiz deck:week1 count:1
        Bob presses Skip
        ! Leaderboard
        Ann: /quiz deck:week1
        Ann: book
        Ann: /stop
        > you got 1/1
        ! #1 of 1
        Ann: /stats
        > Got 1 of 1 answer right
        ! perfect
        Ann: /leaderboard game:quiz
        > 🥇 Ann · 1 right
        ! Bob",
    )
    .await;
}

#[tokio::test]
async fn a_seasons_post_names_all_who_share_a_medal_and_nobody_without_points() {
    let win = |name| format!("{name}: /hangman\n{name}: keyboard\n");
    let wins = ["Ann", "Bob", "Cat", "Dan"].map(win).concat();
    play(
        "keyboard",
        &format!(
            "{wins}
        Eve: /hangman
        Eve: z
        Eve: /stop
        ! Leaderboard
        Eve: /leaderboard game:hangman
        ! Eve
        Fay: /hangman
        Fay: k
        Fay: /stop
        wait 1s
        Head: /admin season
        Head presses Start season
        > 🥇 Ann · 11 points
        > 🥇 Bob
        > 🥇 Cat
        > 🥇 Dan
        ! Fay"
        ),
    )
    .await;
}

#[tokio::test]
async fn one_game_makes_no_chart() {
    let games = format!(
        "{}Ann: /hangman\nAnn: keyboard\nAnn: /stats",
        round("Ann", 2)
    );
    let stage = play("keyboard", &games).await;
    assert!(stage.last_shown().screen.picture.is_none());
}
