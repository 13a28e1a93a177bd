//! `/quiz`, on an attached file or a saved deck.

use crate::support::Stage;
use crate::{DECK, add_deck};

#[tokio::test]
async fn an_attached_file_is_played_by_chat_command_and_form() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");

    ada.uploads("words.txt", format!("{DECK}kuu:moon:month\n"));
    ada.runs("/quiz file:words.txt").await;
    ada.sees("Invalid line 4: kuu:moon:month").await;
    ada.sees("omena").await;
    ada.says("Apple");
    ada.sees("Good, that's right!").await;
    ada.runs("/guess text:widow").await;
    ada.sees("Wrong, the right answer is window.").await;
    ada.fills_in("Answer", "bridge").await;
    ada.sees("Quiz over: you got 2/3.").await;
    ada.presses("Retry missed").await;
    ada.sees("ikkuna").await;
}

#[tokio::test]
async fn a_saved_deck_is_played_by_buttons_in_the_starters_language() {
    let stage = Stage::online().await;
    add_deck(&mut stage.teacher("Tara")).await;
    let mut aino = stage.member("Aino");
    stage
        .discord
        .change(|world| world.user(aino.id).locale = "fi");

    aino.runs("/quiz deck:week choices:true count:2").await;
    aino.sees("omena").await;
    aino.presses("apple").await;
    aino.sees("Hyvä, vastasit oikein!").await;
    aino.presses("bridge").await;
    aino.sees("Koe päättyy, sait oikein 1/2.").await;
}

#[tokio::test]
async fn private_practice_shows_the_channel_nothing_and_feeds_review() {
    let stage = Stage::online().await;
    add_deck(&mut stage.teacher("Tara")).await;
    let (mut ada, ben) = (stage.member("Ada"), stage.member("Ben"));

    ada.runs("/quiz deck:week1 mode:private count:1").await;
    ada.fills_in("Answer", "orange").await;
    ada.sees_privately("you got 0/1").await;
    ada.runs("/review").await;
    ada.sees_privately("omena").await;
    assert_eq!(ben.view(), "");
}

#[tokio::test]
async fn without_the_message_content_intent_forms_still_work() {
    let mut stage = Stage::offline();
    stage
        .discord
        .change(|world| world.gateway.denies_message_content = true);
    stage.start().await;
    let mut ada = stage.member("Ada");

    ada.uploads("words.txt", DECK);
    ada.runs("/quiz file:words.txt count:1").await;
    ada.sees("omena").await;
    ada.says("this reaches the bot blank");
    ada.fills_in("Answer", "apple").await;
    ada.sees("you got 1/1").await;
}
