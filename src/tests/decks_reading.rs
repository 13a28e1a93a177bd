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
        Teacher presses Done
        Teacher presses Fix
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
async fn an_unsure_reading_asks_and_a_quiz_says_what_it_passed_over() {
    let file = "uida,v,swim\nkoira,n,dog";
    let mut stage = with_deck(file).await;
    stage.attach("classes.csv", file);
    stage
        .play(
            "
        >> Which columns make the cards?
        >> uida → v
        Ann: /quiz file:classes.csv
        > Columns passed over: 3. As a guess, 1 → 2 were read
        Teacher: /deck add file:classes.csv name:words
        >> Which columns make the cards?
        ",
        )
        .await;
    choose(&stage, "Answer", &["2"]).await;
    stage
        .play(
            "
        >> uida → swim
        Teacher presses Done
        >> 2 cards corrected
        Teacher presses Replace
        >> koira → dog
        ",
        )
        .await;
}

#[tokio::test]
async fn a_table_is_left_out_and_taken_in_again() {
    let file = "|a|b|c|\n|-|-|-|\n|x|y|z|\n\n|Word|Meaning|\n|-|-|\n|koira|dog|";
    let mut stage = with_deck(file).await;
    stage
        .play(
            "
        >> 2 cards are saved
        Teacher presses Leave out a, b, c
        >> 1 card is saved
        Teacher presses Take in a, b, c
        >> 2 cards are saved
        ",
        )
        .await;
}

#[tokio::test]
async fn tools_wait_behind_fix_unless_the_reading_calls_for_them() {
    let labels = |stage: &Stage| {
        let shown = stage.last_shown();
        Vec::from_iter(shown.screen.buttons().map(|button| button.label.clone())).join(", ")
    };
    let mut stage = with_deck("koira:dog\nkissa:cat").await;
    assert!(labels(&stage).ends_with("Hidden, Fix") && !labels(&stage).contains("First row"));
    stage.play("Teacher presses Fix").await;
    let all = "Columns, First row, Swap sides, Languages, Edit, Rename, Done";
    assert_eq!(labels(&stage), all);
    stage.attach("doubt.txt", "Africa:Afrikka\ndog:koira\ncat:kissa");
    stage.play("Teacher: /deck add file:doubt.txt").await;
    assert!(labels(&stage).ends_with("First row, Hidden, Fix"));
}

#[tokio::test]
async fn a_decks_cards_are_numbered_to_the_end() {
    let cards = String::from_iter((1..=1000).map(|n| format!("sana{n}:word{n}\n")));
    let mut stage = with_deck(&cards).await;
    stage
        .play(
            "
        Teacher: /deck show deck:words
        Teacher presses Next
        >> 21 sana21 → word21
        Teacher picks Page 50
        >> 1000 sana1000 → word1000
        Teacher: /deck show deck:finnish
        Teacher presses Next
        >> Deck · 2/
        ",
        )
        .await;
}

#[tokio::test]
async fn a_corrected_file_is_an_edit_whichever_way_round_the_deck_is() {
    let mut stage = with_deck("book:kirja\nhuose:talo\ntree:puu").await;
    stage.attach("again.txt", "book:kirja\nhouse:talo\ndog:koira");
    stage
        .play(
            "
        Teacher presses Fix
        Teacher presses Swap sides
        Teacher: /class assign deck:words
        Teacher: /deck add file:again.txt name:words
        >> 1 card corrected · 1 card added · 1 card removed
        >> sides were swapped
        Teacher presses Replace
        >> talo → house
        Teacher presses Update tests
        >> 1 card updated
        ",
        )
        .await;
}

#[tokio::test]
async fn what_a_pdf_leaves_in_a_name_is_dropped() {
    let mut stage = Stage::new("unused").await;
    let add = "Teacher: /deck add file:week1.txt name:ani\u{FFFE}mals\n>> animals · 3 cards";
    stage.play(add).await;
}

#[tokio::test]
async fn correcting_both_sides_of_a_card_is_confirmed() {
    let mut stage = with_deck("kisa:kat\ntalo:house").await;
    stage
        .play(
            "
        Teacher: /deck edit deck:words card:kisa
        Teacher submits: kissa | cat
        >> 1 card corrected
        >> kissa → cat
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
        >> asks before it replaces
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
        >> Set it under Fix
        Ann: /quiz deck:words
        Ann: swim
        > you got 0/1
        Teacher presses Fix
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

const UNNAMED_LANGUAGES: &str = "pestä:to wash\nkeittiö:the kitchen\nilman:without\n\
    ajatella:to think\nukkonen:the thunder\nkaikki:everything\nhuutaa:to shout\n\
    tytär:a daughter\npohjoinen:the north\njotakin:something\ntoinen:another\nnauraa:to laugh";

#[tokio::test]
async fn the_preview_names_recognised_languages_and_the_teacher_overrules_them() {
    let mut stage = with_deck(UNNAMED_LANGUAGES).await;
    stage
        .play(
            "
        >> Finnish → English
        Ann: /quiz deck:words count:1
        Ann: wash
        > you got 1/1
        Teacher presses Fix
        Teacher presses Languages
        ",
        )
        .await;
    choose(&stage, "Answer", &["not stated"]).await;
    stage.attach("words.txt", UNNAMED_LANGUAGES.replace("ilman", "vailla"));
    stage
        .play(
            "
        Teacher: /deck add file:words.txt
        Teacher presses Replace
        >> Finnish → not stated
        Ann: /quiz deck:words count:1
        Ann: wash
        > you got 0/1
        ",
        )
        .await;
}

#[tokio::test]
async fn the_preview_says_when_commas_list_forms() {
    let mut stage = with_deck("king:rex, regis").await;
    stage.play(">> Commas list forms").await;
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
