//! Settings, bars and seasons.

use super::stage::{HERE, Stage, person};
use super::transcript::play;
use crate::game::Leaderboard;
use crate::model::ChannelId;

/// Eleven points.
fn wins(player: &str) -> String {
    format!("{player}: /hangman\n{player}: keyboard\nwait 1s\n")
}

const NEW_SEASON: &str = "Teacher: /admin season\nTeacher presses Start season\n";

#[tokio::test]
async fn settings_are_kept_and_a_bad_one_changes_nothing() {
    let mut stage = Stage::new("keyboard").await;
    stage.room.state().lost.insert(ChannelId(99));
    stage
        .play(
            "
        Teacher: /admin settings
        >> English words
        >> The host's, where it is now 08:00
        ! Turn off
        Teacher: /admin settings language:finnish timezone:Mordor
        >> no time zone called \"Mordor\"
        Teacher: /admin settings language:finnish daily:99
        >> could not post
        Teacher: /admin settings timezone:new york
        >> English words
        Teacher: /admin settings language:finnish
        restart
        Teacher: /admin settings
        >> Finnish, for words and public messages
        >> America/New_York, where it is now 03:00
        Ann: /leaderboard
        > Tulostaulu
        Teacher: /admin settings language:spanish
        Ann: /leaderboard
        > Clasificación
            Teacher: /admin settings
            >> model-written wording. The rest is in English
            Teacher presses Unset the language
            ! The rest is in English
            Teacher presses Unset the time zone
            restart
            Teacher: /admin settings
            >> English words
            >> The host's
            ! [Unset",
        )
        .await;
}

#[tokio::test]
async fn a_barred_player_is_on_no_board_and_comes_back_whole() {
    play(
        "keyboard",
        &format!(
            "
        {bob}{bob}{ann}
        Teacher: /admin unbar user:Bob
        >> Bob is not barred
        Teacher: /admin bar user:Bob
        Teacher: /admin settings
        >> Bob
        {bob}
        Bob: /daily
        Bob fills Guess: keyboard
        >> unranked
        Bob: /leaderboard
        > 🥇 Ann
        ! Bob
        Teacher: /admin unbar user:Bob
        Ann: /leaderboard
        > 🥇 Bob · 33 points
        > 🥇 Bob · 1 guess",
            ann = wins("Ann"),
            bob = wins("Bob"),
        ),
    )
    .await;
}

#[tokio::test]
async fn a_season_posts_its_winners_and_can_be_looked_up() {
    play(
        "keyboard",
        &format!(
            "
        {ann}
        Teacher: /admin season name:Spring *27*
        >> Start Spring *27* now?
        Teacher: /admin season name:Autumn
        Teacher presses old Start season
        > 🥇 Ann · 11 points
        > Spring *27* starts now
        Teacher presses Start season
        >> nothing has changed
        {bob}
        Bob: /leaderboard game:hangman
        > Spring *27* (this season)
        > 🥇 Bob
        ! Ann
        Bob: /leaderboard game:hangman period:all
        > Ann
        {NEW_SEASON}
        > The winners of Spring *27*
        > Season 2 starts now
        ! Ann
        Bob: /leaderboard
        > No ranked results
        Bob picks Spring
        > 🥇 Bob
        Bob picks Before seasons
        > 🥇 Ann
        ! Bob
        Teacher: /admin season name:{long}
        >> too long",
            ann = wins("Ann"),
            bob = wins("Bob"),
            long = "季".repeat(30),
        ),
    )
    .await;
}

#[tokio::test]
async fn the_oldest_of_many_seasons_can_be_reached() {
    let mut stage = play("keyboard", &(wins("Ann") + &NEW_SEASON.repeat(30))).await;
    stage
        .play("Ann: /leaderboard\nAnn picks Season 10\nAnn picks Before seasons\n> 🥇 Ann")
        .await;
}

#[tokio::test]
async fn a_rank_follows_results_bars_and_seasons_at_once() {
    let mut stage = Stage::new("keyboard").await;
    for (transcript, name, wanted) in [
        (wins("Ann"), "Ann", Some((1, 1))),
        (wins("Bob"), "Bob", Some((1, 2))),
        (wins("Bob"), "Bob", Some((1, 2))),
        (String::new(), "Ann", Some((2, 2))),
        ("Teacher: /admin bar user:Bob".into(), "Bob", None),
        (String::new(), "Ann", Some((1, 1))),
        (NEW_SEASON.to_owned() + &wins("Cat"), "Cat", Some((1, 1))),
    ] {
        stage.play(&transcript).await;
        let users = [person(name).id];
        let now = stage.room.now();
        let ranks = &stage.app.services().ranks;
        let space = HERE.space(users[0]);
        let ranks = ranks.of(space, Leaderboard::Hangman, None, &users, now);
        let rank = ranks.await.unwrap()[0].map(|rank| (rank.rank, rank.players));
        assert_eq!(rank, wanted, "{name} after {transcript}");
    }
}
