//! "Columns", "Languages", "Hidden" and "Check".

use super::decks_upkeep::with_deck;
use super::stage::{Stage, person};
use crate::model::Lang;
use crate::render::Input;

#[tokio::test]
async fn picked_columns_are_saved_at_once_even_after_a_swap() {
    let mut stage = with_deck("sing,sang,laulaa\nswim,swam,uida").await;
    stage
        .play(
            "
        Teacher presses Swap sides
        Teacher presses Columns
        >> sing ┃ sang ┃ laulaa
        >> sang → sing
        Teacher picks 3. laulaa
        >> laulaa → sing
        ",
        )
        .await;
    choose(&stage, "Answer", &["0", "1"]).await;
    stage
        .play(
            "
        Ann: /quiz deck:words
        Ann: sing sang
        Ann: swim
        > you got 1/2
        ",
        )
        .await;
}

#[tokio::test]
async fn a_refused_file_is_saved_once_a_separator_gives_cards() {
    let mut stage = with_deck("koira\ndog\nkissa\ncat").await;
    stage
        .play(
            "
        Teacher presses Columns
        >> no cards yet
        Teacher picks alternate lines
        >> koira → dog
        Teacher picks commas
        >> stays as it was
        Teacher presses Done
        >> words · 2 cards
        ",
        )
        .await;
}

#[tokio::test]
async fn picking_columns_never_replaces_another_deck_unasked() {
    let mut stage = with_deck("kirja:book").await;
    stage.attach("new.txt", "koira dog\nkissa cat");
    stage
        .play(
            "
        Teacher: /deck add file:new.txt name:words
        Teacher presses Columns
        Teacher picks a space
        >> asks before saving
        Teacher presses Done
        >> Replace it
        Teacher presses Replace
        >> words · 2 cards
        ",
        )
        .await;
}

#[tokio::test]
async fn a_refused_paste_can_be_edited_again() {
    let mut stage = Stage::new("unused").await;
    stage
        .play(
            r"
        Teacher: /deck add hidden:true
        Teacher submits: koira dog\nkissa cat | Pets
        Teacher presses Edit again
        ",
        )
        .await;
    let form = stage.room.state().form.clone().unwrap().2;
    assert_eq!(form.fields[0].initial, "koira dog\nkissa cat");
    stage
        .play("Teacher submits: koira:dog\n>> Pets · 1 card · hidden")
        .await;
}

#[tokio::test]
async fn a_reading_that_drops_much_says_so_first() {
    let stage = with_deck("a:b\nc:d\ne:f\na:b\na:b\nc:d\nc:d").await;
    let body = &stage.last_shown().screen.body;
    assert!(body.starts_with("⚠️ **4 of 7 rows were left out"), "{body}");
}

#[tokio::test]
async fn a_language_changes_the_marking_and_is_named_as_its_reader_would() {
    let mut stage = with_deck("uida:to swim").await;
    stage
        .play(
            "
        >> Set it in Languages
        Ann: /quiz deck:words
        Ann: swim
        > you got 0/1
        Teacher presses Languages
        ",
        )
        .await;
    choose(&stage, "Answer", &["English"]).await;
    stage
        .play(
            "
        Ann: /quiz deck:words
        > answer in English
        Ann: swim
        > you got 1/1
        Teacher: /deck export deck:words
        ",
        )
        .await;
    stage.attach("again.txt", stage.attached_text(".txt"));
    stage.lang = Lang::from_locale("fi");
    stage
        .play("Teacher: /deck add file:again.txt\n>> vastauskieli: englanti")
        .await;
}

#[tokio::test]
async fn a_deck_is_hidden_and_shown_again_and_a_merge_can_be_hidden() {
    let mut stage = with_deck("koira:dog").await;
    stage
        .play(
            "
        Teacher presses Hidden
        Ann: /quiz deck:words
        >> There is no deck
        Teacher presses Hidden
        >> no longer hidden
        Teacher: /deck add file:week1.txt
        Teacher: /deck merge name:term hidden:true
        Teacher picks words | week1
        >> term · 4 cards · hidden
        ",
        )
        .await;
}

#[tokio::test]
async fn doubtful_cards_are_mended_from_their_list() {
    let lines = "omena:äpple 4\niso:stor, väldig\nsiisti:ren, snygg\nottaa:ta, tar, tat\ntalo:hus";
    let mut stage = with_deck(lines).await;
    stage
        .play(
            "
        >> 2 cards may not be marked as you mean
        Teacher presses Check
        >> Accepts “äpple 4”
        >> Refuses “ta”, “tar”, “tat”
        ! hus
        Teacher picks omena
        Teacher fills Edit: omena | äpple (4)
        >> Accepts “äpple”
        Teacher presses Check
        Teacher picks ottaa
        Teacher presses Synonyms
        >> Accepts “ta”, “tar”, “tat”
        Teacher presses Done
        ! may not be marked
        ",
        )
        .await;
}

#[tokio::test]
async fn choices_show_one_plain_form() {
    let mut stage = with_deck("juna:(a) train / (a) locomotive\niso:big, large\nsuuri:large").await;
    stage
        .play("Ann: /quiz deck:words choices:true count:1")
        .await;
    assert_eq!(
        stage
            .last_shown()
            .screen
            .buttons()
            .filter(|b| ["big", "large"].contains(&&*b.label))
            .count(),
        1
    );
    stage.play("Ann presses train\n> you got 1/1").await;
}

/// The teacher uses a menu by its name, where another has the same entries.
async fn choose(stage: &Stage, name: &str, values: &[&str]) {
    let message = stage.last_shown();
    let menu = (message.screen.menus()).find(|menu| menu.placeholder.starts_with(name));
    let chosen = Input::Chosen(values.iter().map(|&value| value.to_owned()).collect());
    let press = stage.press(
        &person("Teacher"),
        &menu.unwrap().control,
        chosen,
        Some(&message),
    );
    press.await.unwrap();
}
