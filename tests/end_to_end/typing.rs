//! `/type`. Where a player takes their time, Discord's clock is moved on and nobody waits.

use std::time::Duration;

use crate::support::discord::Screen;
use crate::support::{Person, Stage};

/// Every prompt is this word, or a row of it.
const WORD: &str = "mitten";

#[tokio::test]
async fn survival_ends_in_red_at_the_first_mistake() {
    let stage = Stage::with_word(WORD).await;
    let mut ada = stage.member("Ada");

    ada.runs("/type").await;
    ada.presses("Normal").await;
    ada.presses("Start").await;
    for typed in ["mitten", "MITTEN", "kitten"] {
        ada.sees(WORD).await;
        ada.says(typed);
    }
    let [.., red, green, blue] = ada.sees("Score: 2").await.colour.to_be_bytes();
    assert!(red > green && red > blue);
}

#[tokio::test]
async fn survival_goes_by_discords_timestamps() {
    let stage = Stage::with_word(WORD).await;
    let mut ada = stage.member("Ada");

    start_survival(&mut ada).await;
    ada.takes(Duration::from_secs(4));
    ada.says(WORD);
    ada.sees("Score: 0").await;
}

#[tokio::test]
async fn survival_ends_by_itself_when_nothing_is_typed() {
    let stage = Stage::with_word(WORD).await;
    let mut ada = stage.member("Ada");

    ada.runs("/type difficulty:normal seconds:2").await;
    ada.presses("Start").await;
    ada.sees("Score: 0").await;
}

#[tokio::test]
async fn a_copied_prompt_is_called_pasted() {
    let stage = Stage::with_word(WORD).await;
    let mut ada = stage.member("Ada");

    let prompt = start_survival(&mut ada).await;
    ada.says(&prompt.markdown);
    ada.sees("pasted").await;
}

#[tokio::test]
async fn a_sprint_counts_down_and_gives_words_per_minute() {
    let stage = Stage::with_word(WORD).await;
    let mut ada = stage.member("Ada");

    ada.runs("/type difficulty:normal mode:sprint").await;
    ada.presses("Start").await;
    let prompt = ada.sees(WORD).await;
    assert!(prompt.markdown.contains(":R>"), "no countdown in {prompt}");
    ada.says(&passage(&prompt));
    ada.sees(WORD).await;
    ada.takes(Duration::from_secs(60));
    ada.says("too late");
    // Five words of six letters and a space, at five characters a standard word.
    ada.sees("7 WPM").await;
}

#[tokio::test]
async fn a_race_is_won_by_the_first_to_finish() {
    let stage = Stage::with_word(WORD).await;
    let (mut ada, mut ben) = (stage.member("Ada"), stage.member("Ben"));

    ada.runs("/type difficulty:normal mode:race").await;
    ben.presses("Join").await;
    ada.presses("Start").await;
    let passage = passage(&ada.sees(WORD).await);
    for racer in [&mut ben, &mut ada] {
        racer.takes(Duration::from_secs(15));
        racer.says(&passage);
    }
    ada.finds("Play again").await;

    ada.runs("/leaderboard game:wpm").await;
    let board = ada.sees("Ben").await;
    assert!(
        board.has_line(&["1", "Ben"]) && board.has_line(&["2", "Ada"]),
        "{board}"
    );
}

#[tokio::test]
async fn slow_mode_points_to_dms_where_it_works() {
    let stage = Stage::with_word(WORD).await;
    let mut ada = stage.member("Ada");
    stage
        .discord
        .change(|world| world.channel(ada.channel).slow_mode_seconds = 10);

    ada.runs("/type difficulty:normal").await;
    ada.sees_privately("DM").await;
    let mut ada = ada.in_dm();
    start_survival(&mut ada).await;
    ada.says("kitten");
    ada.sees("Score: 0").await;
}

async fn start_survival(player: &mut Person) -> Screen {
    player.runs("/type difficulty:normal").await;
    player.presses("Start").await;
    player.sees(WORD).await
}

fn passage(prompt: &Screen) -> String {
    vec![WORD; prompt.text().matches(WORD).count()].join(" ")
}
