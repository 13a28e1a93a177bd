//! Prompts that list several meanings, as those of a reversed deck do.

use super::{AnswerKey, Marking, card};

fn key(lines: &str) -> AnswerKey {
    let pairs = lines.lines().map(|line| line.split_once(':').unwrap());
    let cards = Vec::from_iter(pairs.map(|(prompt, answer)| card(prompt, answer)));
    AnswerKey::new(&cards, None)
}

#[test]
fn a_card_answers_any_prompt_that_is_among_its_meanings() {
    for (asked, other, is_right) in [
        ("big", "big/large", true),
        ("big", "large; big", true),
        ("big", "large, big", true),
        ("big/large", "large/huge/big", true),
        ("to run", "(to) run/jog", true),
        ("big/large", "big", false),
        ("big", "big deal", false),
        ("he", "he/she goes", false),
        ("go", "go (past)", false),
        ("you (plural)", "you (singular)", false),
        ("read [riːd]; study", "read [rɛd]; study", false),
        ("sie", "Sie/du", false),
        ("", "", false),
    ] {
        let key = key(&format!("{asked}:iso\n{other}:kookas"));
        let verdict = key.mark(0, "kookas", Marking::Standard);
        assert_eq!(verdict.is_right(), is_right, "{other} for {asked}");
    }
}

#[test]
fn no_card_that_could_be_right_is_a_wrong_choice() {
    let key = key("big:iso\nbig/large:kookas\ntall:kookas\nsmall:pieni");
    assert!(key.overlap(0, 1) && key.overlap(1, 0) && key.overlap(0, 2));
    assert!(!key.overlap(0, 3));
}
