//! Crowds and long, hostile text. The room checks every screen against Discord's limits.

use super::stage::{HERE, Stage, person};
use crate::model::Player;

fn crowd() -> Vec<Player> {
    (0..150)
        .map(|n| person(&format!("{n:03}{}", &"*_@🙂`שׁ".repeat(5))))
        .collect()
}

async fn with_long_cards() -> Stage {
    let mut stage = Stage::new("banana").await;
    let side = |n: usize, filler: &str| format!("x{n:02}{}", filler.repeat(397));
    let cards: String = (0..30)
        .map(|n| format!("{}:{}\n", side(n, "*"), side(n, "_")))
        .collect();
    let bad_lines: String = (0..12).map(|n| format!("{}:b:c\n", side(n, "~"))).collect();
    stage.attach("long.txt", cards + &bad_lines);
    let name = "*".repeat(60);
    stage
        .play(&format!(
            "
        Teacher: /deck add file:long.txt
        >> 30 cards
        Teacher: /deck add file:long.txt name:{name}
    "
        ))
        .await;
    stage
}

#[tokio::test]
async fn the_longest_cards_fit_every_screen() {
    let mut stage = with_long_cards().await;
    let skips = "Ann presses Skip\n".repeat(30);
    stage
        .play(&format!(
            "
        Teacher: /deck show deck:long
        >> Deck · 1/2
        Ann: /quiz file:long.txt choices:true
        > x00***
        > Invalid line 31
        {skips}
        > you got 0/30
        Ann: /review
        Ann fills Answer: no
        Teacher: /class assign deck:long choices:true
        Ann presses Start
        {skips}
        >> you got 0/30
    "
        ))
        .await;
    assert_eq!(stage.attached_text(".txt").lines().count(), 30);
}

#[tokio::test]
async fn a_crowd_with_hostile_names_fits_every_screen() {
    let mut stage = with_long_cards().await;
    let answer = format!("x00{}", "_".repeat(397));

    stage.play("Ann: /quiz deck:long mode:race count:1").await;
    crowd()
        .iter()
        .for_each(|player| stage.chat(player, HERE, &answer));
    stage
        .play(
            "
        wait 4s
        > 🥇 000*_@🙂`
        > more
        Ann: /leaderboard game:quiz
        > *_@🙂`
        Ann: /leaderboard
    ",
        )
        .await;

    stage.play("Ann: /type difficulty:easy mode:race").await;
    for player in crowd() {
        stage.click(&player, "Join").await;
    }
    stage.play("Ann presses Start\nwait 30s").await;
    crowd()
        .iter()
        .for_each(|player| stage.chat(player, HERE, &("plum ".repeat(14) + "plun")));
    stage.play("wait 90s\n> personal best\n> more").await;

    stage
        .play("Teacher: /class live deck:long count:6\nTeacher presses Start")
        .await;
    for question in 0..6 {
        let wrong = |(n, player)| {
            stage.command(
                &player,
                &format!("/guess text:y{}{}", n % 4, "`".repeat(390)),
            )
        };
        for sent in crowd()
            .into_iter()
            .enumerate()
            .map(wrong)
            .collect::<Vec<_>>()
        {
            sent.await.unwrap();
        }
        stage
            .play(&"Teacher presses Next\n".repeat(if question < 5 { 2 } else { 1 }))
            .await;
    }
    stage
        .play("> round is over\nTeacher: /class report\n>> 150 of 150\n>> Hardest words")
        .await;
    assert_eq!(stage.attached_text(".csv").lines().count(), 151);
}

#[tokio::test]
async fn the_longest_marks_fit_above_the_longest_questions() {
    let mut stage = Stage::new("unused").await;
    let card = |n: usize| {
        let prompt = if n < 4 { 398 } else { 40 };
        format!("x{n}{}:y{n}{}\n", "*".repeat(prompt), "_".repeat(398))
    };
    stage.attach("mixed.txt", (1..=8).map(card).collect::<String>());
    let typed = vec!["z".repeat(400); 5].join("|");
    stage
        .spend(
            "
        Teacher: /deck add file:mixed.txt
        Ann: /study deck:mixed
        Ann presses Learn",
        )
        .await;
    while stage.offers("Next") {
        stage.spend("Ann presses Next").await;
    }
    stage
        .spend(&format!(
            "
        Ann fills Answer: {typed}
        >> ❌ x
        >> 3. x"
        ))
        .await;
}
