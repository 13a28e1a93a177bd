use super::stage::Stage;
use super::transcript::play;

#[tokio::test]
async fn only_the_latest_letter_shows_and_every_guess_counts() {
    play(
        "keyboard",
        r#"
        Ann: /guess
        > I am thinking of a secret word. Try to guess it.
        Ann: a
        > _ _ _ _ _ a _ _
        Ann: e
        > _ e _ _ _ _ _ _
        Ann: e
        Ann: hello
        -
        Bob: seaboard
        -
        Ann: seaboard
        > "seaboard" is the wrong guess.
        Bob: 7
        -
        Ann: 7
        > Ann: A guess is one letter
        Ann: Keyboard?
        > You've got it in 5 guesses. That was really good!
    "#,
    )
    .await;
}

#[tokio::test]
async fn every_rating_begins_and_ends_where_it_should() {
    let mut stage = Stage::new("keyboard").await;
    for (guesses, rating) in [
        (1, "1 guess. That was lucky!"),
        (2, "amazing"),
        (4, "amazing"),
        (5, "really good"),
        (9, "really good"),
        (10, "was ok"),
        (14, "was ok"),
        (15, "pretty bad"),
        (19, "pretty bad"),
        (20, "This is not your game!"),
    ] {
        let misses = "Ann: z\n".repeat(guesses - 1);
        stage
            .play(&format!("Ann: /guess\n{misses}Ann: keyboard\n> {rating}"))
            .await;
    }
}

#[tokio::test]
async fn giving_up_reveals_the_word() {
    play(
        "input",
        r#"
        Ann: /guess
        Ann fills Guess: i
        > i _ _ _ _
        Ann presses Give up
        > The word is "input".
        > You gave up after 1 guess. What happened?
    "#,
    )
    .await;
}

#[tokio::test]
async fn a_deck_gives_the_word_and_its_clue() {
    let mut stage = Stage::new("unused").await;
    stage.attach("mixed.txt", "puoli:1/2\njäätelö:(an) ice cream/gelato");
    stage
        .play(
            "
        Teacher: /deck add file:mixed.txt
        Ann: /guess deck:mixed
        > _ _ _   _ _ _ _ _
        > Hint: jäätelö
        Ann: ice cream
        > lucky
    ",
        )
        .await;
}
