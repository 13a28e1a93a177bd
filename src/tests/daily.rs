//! The daily word. The stage opens at 08:00 UTC.

use std::collections::HashSet;

use super::stage::{HERE, Stage};
use super::transcript::play;

fn solves(player: &str) -> String {
    format!("{player}: /daily\n{player} fills Guess: keyboard\n")
}

#[tokio::test]
async fn a_go_is_private_shows_only_the_latest_letter_and_outlives_a_restart() {
    play(
        "keyboard",
        "
        Ann: /daily
        >> _ _ _ _ _ _ _ _
        Ann picks E
        >> _ e _ _ _ _ _ _
        Bob: /daily
        Bob fills Guess: Keyboard!
        >> in 1 guess. That was lucky
        Ann fills Guess: k
        >> k _ _ _ _ _ _ _
        Ann submits: k
        >> 2 guesses so far
        Ann fills Guess: 7
        ! guesses so far
        Ann picks Z
        >> There is no z
        ! k _
        restart
        Ann: /daily
        >> 3 guesses so far
        Ann fills Guess: keyhole
        >> wrong guess
        Ann fills Guess: keyboard
        >> in 5 guesses. That was really good
        >> 1-day streak
        >> Your rank today: 2 of 2
        Ann submits: q
        >> in 5 guesses
        Ann presses Share
        > Ann found the word in 5 guesses
        > 🟨🟨⬜🟥🟩
        ! keyboard
        Ann: /daily
        ! [Guess]
        Cat presses Play
        >> 8 letters
        Cat: /leaderboard game:daily
        > 🥇 Bob · 1 guess · 🔥 1
        > 🥈 Ann · 5 guesses
        ! Cat",
    )
    .await;
}

#[tokio::test]
async fn a_streak_grows_by_the_day_and_a_gap_or_giving_up_ends_it() {
    play(
        "keyboard",
        &format!(
            "
        {ann}{bob}
        wait 24h
        {ann}
        >> 2-day streak
        Bob: /daily
        Bob presses Give up
        >> You gave up
        ! [Share]
        Bob: /daily
        ! [Guess]
        Bob: /leaderboard game:daily
        > Ann · 1 guess · 🔥 2
        ! Bob
        wait 24h
        Ann: /stats
        > Solved 2 words. The streak is 2 days
        {bob}
        >> 1-day streak
        wait 24h
        Ann: /stats
        > The streak is 0 days, with a record of 2
        {ann}
        >> 1-day streak",
            ann = solves("Ann"),
            bob = solves("Bob"),
        ),
    )
    .await;
}

#[tokio::test]
async fn the_day_turns_at_the_servers_midnight_and_never_back() {
    play(
        "keyboard",
        "
        Teacher: /admin settings timezone:Tokyo
        Ann: /daily
        >> January 15
        wait 6h59m
        Ann picks K
        >> k _
        wait 2m
        Ann picks E
        >> That day is over
        Ann: /daily
        >> January 16
        ! so far
        Teacher: /admin settings timezone:UTC
        Ann: /daily
        >> January 16",
    )
    .await;
}

#[tokio::test]
async fn no_word_returns_until_the_list_is_used_up() {
    let mut stage = Stage::new("plum\npear\n42\nlime").await;
    let mut words = Vec::new();
    for _ in 0..12 {
        stage
            .play("down 24h\nAnn: /daily\nAnn presses Give up")
            .await;
        let body = stage.last_shown().screen.body.clone();
        words.push(body.lines().next().unwrap().to_owned());
    }
    for lap in words.chunks(3) {
        assert_eq!(lap.iter().collect::<HashSet<_>>().len(), 3, "{words:?}");
    }
    assert!(words.windows(2).all(|days| days[0] != days[1]), "{words:?}");
}

#[tokio::test]
async fn the_word_is_in_the_servers_language_and_stays_for_the_day() {
    let mut stage = Stage::new("keyboard").await;
    let finnish = stage.folder.path().join("finnish");
    std::fs::create_dir(&finnish).unwrap();
    std::fs::write(finnish.join("normal.txt"), "pöytä").unwrap();
    stage
        .play(
            "
        restart
        Teacher: /admin settings language:finnish
        Ann: /daily
        Ann picks A
        >> There is no a
        Teacher: /admin settings language:german
        Ann picks Ä
        >> _ _ _ _ ä
        Teacher: /admin settings language:finnish
        Ann fills Guess: pöytä
        Ann presses Share
        > Ann ratkaisi sanan 3 arvauksella",
        )
        .await;
}

#[tokio::test]
async fn the_morning_post_comes_once_a_day_until_it_is_turned_off() {
    play(
        "keyboard",
        &format!(
            "
        Teacher: /admin settings daily:10
        > Each morning I will post
        {}
        wait 22h
        -
        wait 1h30m
        > Yesterday's word was keyboard. 1 player found it
        > 🥇 Ann · 1 guess
        > [Play]
        restart
        wait 1h
        -
        Teacher: /admin settings timezone:America/Sao_Paulo
        wait 3h
        -
        Teacher: /admin settings timezone:UTC
        down 25h
        > Nobody found it
        down 63h
        -
        wait 5h
        > Today's word has 8 letters
        ! Yesterday
        Teacher: /admin settings
        Teacher presses Turn off the daily post
        >> No morning post
        wait 48h
        -",
            solves("Ann"),
        ),
    )
    .await;
}

#[tokio::test]
async fn a_morning_post_waits_out_an_outage_and_survives_a_lost_channel() {
    let mut stage = play("keyboard", "Teacher: /admin settings daily:10").await;
    stage.room.state().outages = 1;
    stage.play("wait 24h\n> Today's word").await;
    stage.room.state().lost.insert(HERE.channel);
    stage.play("wait 24h\n-").await;
    stage.room.state().lost.clear();
    stage.play("wait 24h\n> Yesterday's word").await;
}
