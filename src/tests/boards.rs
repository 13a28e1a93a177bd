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
        > 1. P0 · 1.0
        > 1. P1 · 1.0
        > 3. P2 · 2.0
        ! P11
        > Your rank: 12 of 12
        ! [Previous]
        P11 presses Next
        > 12. P11
        ! [Next]
        P11 presses Previous
        > 3. P2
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
        > 1. Ann · 8.0 guesses
        > best 2 · 3 rounds
        > 2. Bob · 1.0 guesses · provisional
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
        > 1. Ann · 4 right
        ! Bob
        Ann: /leaderboard deck:Two
        > 1. Ann · 2 right",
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
        > Solved 1 · 11 points
        > Won 2 · fewest guesses 3
        > 2–4 ×1 · 10–14 ×1",
            round("Ann", 11),
            round("Ann", 3),
        ),
    )
    .await;
    let shown = stage.last_shown();
    let (_, png) = shown.screen.attachments().next().unwrap();
    assert!(image::load_from_memory(png).unwrap().width() > 0);
}
