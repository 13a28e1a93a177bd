//! The daily word. The stage opens at 08:00 UTC.

use std::collections::HashSet;

use sqlx::{Connection, SqliteConnection};

use super::stage::{HERE, Stage};
use super::transcript::play;

fn solves(player: &str) -> String {
    solves_in(player, 1)
}

/// With `guesses - 1` misses first.
fn solves_in(player: &str, guesses: usize) -> String {
    let miss = |letter| format!("{player} fills Guess: {letter}\n");
    let misses: String = ["X", "Z"]
        .into_iter()
        .cycle()
        .take(guesses - 1)
        .map(miss)
        .collect();
    format!("{player}: /daily\n{misses}{player} fills Guess: keyboard\n")
}

async fn database(stage: &Stage) -> SqliteConnection {
    let url = format!("sqlite://{}", stage.database().display());
    SqliteConnection::connect(&url).await.unwrap()
}

#[tokio::test]
async fn a_go_is_private_keeps_its_lines_and_outlives_a_restart() {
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
        restart
        Ann: /daily
        >> _ e _ _ _ _ _ _
        >> k _ _ _ _ _ _ _
        >> Missed: z
        >> 3 guesses so far
        Ann fills Guess: keyhole
        >> Missed: z · keyhole
        Ann fills Guess: keyboard
        >> in 5 guesses. That was really good
        ! 1-day
        >> Your rank today: 2 of 2
        Ann submits: q
        >> in 5 guesses
        Ann presses Share
        > Ann found the word in 5 guesses
        > 🟨🟨⬜🟥🟩
        > +16 points
        ! keyboard
        Ann presses Share
        >> shared this result already
        ! 🟩
        Ann: /daily
        ! [Guess]
        ! [Share]
        Cat presses Play
        >> 8 letters
        Cat: /leaderboard game:daily
        > 🥇 Bob · 1 guess
        ! 🔥 1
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
            >> your streak ends
            ! keyboard
            Bob presses Keep playing
            >> [Guess]
            Bob presses Give up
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
        > Solved 2 words.
        > The streak is 2 days
        {bob}
        ! -day streak
        wait 24h
        Ann: /stats
        > The streak is 0 days, with a record of 2
        {ann}
        ! -day streak",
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
            .play("down 24h\nAnn: /daily\nAnn presses Give up\nAnn presses Give up")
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
async fn a_short_word_is_passed_over_for_a_longer_one() {
    let days = "down 24h\nAnn: /daily\n>> 5 letters\n".repeat(6);
    play("ox\ncat\nplum\notter\nzebra", &days).await;
}

#[tokio::test]
async fn the_morning_post_counts_those_who_tried_and_the_servers_streak() {
    let ann = solves("Ann");
    let bob = solves("Bob");
    play(
        "keyboard",
        &format!(
            "
        Teacher: /admin settings daily:10
        {ann}
        down 24h
        {bob}
        Cat: /daily
        Cat picks Z
        down 24h
        > 2 tried, and 1 found it
        > 2 days running
        Cat: /daily
        Cat picks Z
        down 24h
        > 1 tried, and nobody found it
        ! running"
        ),
    )
    .await;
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
        >> Missed: a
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
        > Yesterday's word was keyboard.
        > 1 tried, and 1 found it
        ! days running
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
        > Yesterday
        ! tried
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

/// The stage opens on a Friday.
#[tokio::test]
async fn points_add_up_over_a_week_and_a_season() {
    play(
        "keyboard",
        &format!(
            "
            Teacher: /admin settings daily:10
            {ann}{bob}{cat}
            Dan: /daily
            Dan presses Give up
            Dan presses Give up
            down 24h
            ! Last week
            {ann}
            Ann: /leaderboard game:daily period:week
            > 🥇 Ann · 36 points
            > 🥈 Bob · 20 points
            > 🥉 Cat · 1 point
            ! Dan
            Ann picks Today
            > 🥇 Ann · 3 guesses · 🔥 2
            ! Bob
            down 48h
            > Last week's winners
            > 🥇 Ann · 36 points
            down 96h
            ! Last week
            Ann: /leaderboard game:daily
            > No ranked results
            Ann picks Last 7 days
            > 🥇 Ann · 18 points
            ! Bob
            Teacher: /admin season
            Teacher presses Start season
            > 🥇 Ann · 36 points
            wait 1s
            {bob}
            Ann: /leaderboard game:daily period:season
            > 🥇 Bob · 20 points
            ! Ann",
            ann = solves_in("Ann", 3),
            bob = solves("Bob"),
            cat = solves_in("Cat", 22),
        ),
    )
    .await;
}

#[tokio::test]
async fn a_share_is_used_up_only_by_a_post_and_is_not_for_the_barred() {
    let mut stage = play("keyboard", &(solves("Ann") + &solves("Bob"))).await;
    stage.room.state().outages = 1;
    stage
        .play(
            "
            Ann presses Share
            -
            Ann presses Share
            > Ann found the word
            Teacher: /admin bar user:Bob
            Bob presses Share
            >> can't share this
            ! Bob found
            Bob: /daily
            ! [Share]",
        )
        .await;
}

#[tokio::test]
async fn erasure_leaves_a_bar_for_good_and_a_go_until_midnight() {
    let erased = "
        Teacher: /admin bar user:Ann
        Ann: /daily
        Ann picks K
        Ann: /mydata delete
        >> any bar from leaderboards
        >> until midnight
        Ann presses Delete
        Ann: /daily
        >> You had your go today
        Ann picks E
        >> You had your go today
        Teacher: /admin settings timezone:America/New_York
        ! Ann
        down 20h
        Ann: /daily
        >> You had your go today
        down 2h";
    let mut stage = play("keyboard", erased).await;
    let begun = sqlx::query_scalar::<_, u32>("SELECT count(*) FROM daily_begun");
    assert_eq!(
        begun.fetch_one(&mut database(&stage).await).await.unwrap(),
        0
    );
    let after = ">> unranked\nTeacher: /admin unbar user:Ann\nAnn: /daily\n>> first to find it";
    stage.play(&(solves("Ann") + after)).await;
}

#[tokio::test]
async fn a_servers_deck_gives_the_word_unless_it_is_hidden_sealed_or_gone() {
    let mut stage = Stage::new("keyboard").await;
    stage.attach(
        "beasts.txt",
        "English\tFinnish\ndragon\tlohikäärme\nhalf\t1/2\n",
    );
    stage.attach("sums.txt", "one and one:2\n");
    stage
        .play(
            "
            Teacher: /deck add file:week1.txt hidden:true
            Teacher: /admin settings words:week1
            >> week1 is hidden
            Teacher: /deck add file:sums.txt
            Teacher: /admin settings words:sums
            >> No answer in sums
            Teacher: /deck add file:beasts.txt
            Teacher: /admin settings words:beasts
            >> Each new word comes from beasts
            restart
            Ann: /daily
            >> 10 letters · Finnish · From the deck beasts
            Teacher: /class exam deck:beasts
            Teacher: /admin settings
            >> the usual words stand in
            down 24h
            Ann: /daily
            >> 8 letters
            ! deck
            Teacher: /admin settings words:animals
            down 24h
            Ann: /daily
            >> From the deck animals
            Teacher: /admin settings
            Teacher presses Use the usual words
            down 24h
            Ann: /daily
            ! deck",
        )
        .await;
}

#[tokio::test]
async fn a_morning_post_that_was_not_recorded_still_appears_only_once() {
    let mut stage = play("keyboard", "Teacher: /admin settings daily:10").await;
    let mut db = database(&stage).await;
    let fault = "CREATE TRIGGER fault BEFORE UPDATE OF announced ON daily_word
                 BEGIN SELECT RAISE(ABORT, 'disk fault'); END";
    sqlx::query(fault).execute(&mut db).await.unwrap();
    stage.play("down 24h\n> Today's word").await;
    let first = stage.last_shown().screen.nonce.unwrap();
    sqlx::query("DROP TRIGGER fault")
        .execute(&mut db)
        .await
        .unwrap();
    stage.play("wait 61s\n-").await;
    let announced = sqlx::query_scalar("SELECT count(*) FROM daily_word WHERE announced");
    assert_eq!(announced.fetch_one(&mut db).await.ok(), Some(1));
    stage.play("wait 5m\n-\ndown 24h\n> Today's word").await;
    assert_ne!(stage.last_shown().screen.nonce, Some(first));
}
