//! Quiz templates and cloze notes.

use super::*;

#[test]
fn a_quiz_template_gives_the_right_option() {
    let spare_rows = "3,,,,,\n".repeat(20);
    for file in [
        format!(
            "\"Blooket\nImport Template\",,,,,\nQuestion #,Question Text,Answer 1,\"Answer 2\n(Optional)\",\
             Time Limit (sec),Correct Answer(s)\n1,koira,cat,dog,20,2\n2,kissa,cat,dog,20,1\n{spare_rows}"
        ),
        "Question Text;Question Type;Option 1;Option 2;Correct Answer\n\
         Text of the question (required);Its type;Text;Text;A number\n\
         koira;Multiple Choice;cat;dog;B\nkissa;Fill-in-the-Blank;cat;;"
            .into(),
        "Correct answer,Answer 2,Answer 1,Question\n2.0,dog,cat,koira\n1.0,dog,cat,kissa".into(),
    ] {
        let reading = reading(&file);
        assert_eq!(shown(&reading), PETS, "{file}");
        assert!(reading.notes.contains(&Note::WrongOptions));
        assert_eq!(reading.bad_lines, [], "{file}");
        assert!(reading.outline.unsure().is_none(), "{file}");
    }
}

#[test]
fn several_right_options_are_alternatives_and_none_is_a_bad_line() {
    let reading = reading(concat!(
        "Question - max 120 characters,Answer 1,Answer 2,Answer 3,Correct answer(s)\n",
        "iso,big,small,large,\"1,3\"\nLempiväri?,red,blue,,\nkoira,cat,dog,,3\n1+1,2,1,3,1",
    ));
    assert_eq!(shown(&reading), ["iso → big / large", "1+1 → 2"]);
    assert_eq!(bad_line_numbers(&reading), [3, 4]);
}

#[test]
fn each_gap_of_a_cloze_note_is_a_card() {
    for (note, expected) in [
        (
            "A {{c2::cow}} says moo, loudly",
            &["A ___ says moo, loudly → cow"][..],
        ),
        (
            "Hän {{c1::meni::mennä}} pois",
            &["Hän ___ pois (mennä) → meni"],
        ),
        (
            "{{c1::Cats}} chase {{c2::mice}}",
            &["___ chase mice → Cats", "Cats chase ___ → mice"],
        ),
        (
            "A {{c1::big {{c2::dog}}}} barks",
            &["A ___ barks → big dog", "A big ___ barks → dog"],
        ),
        ("{{c1::owl}}\tAn {{c1::owl}} hoots", &["An ___ hoots → owl"]),
    ] {
        assert_eq!(cards(note), expected);
        assert_eq!(cards(format!("#html:true\n{note}\textra")), expected);
    }
}

#[test]
fn gaps_of_one_number_are_all_required() {
    let reading = reading("Sie {{c1::steht}} früh {{c1::auf}}");
    assert_eq!(shown(&reading), ["Sie ___ früh ___ → steht, auf"]);
    assert_eq!(reading.deck.cards[0].commas, Commas::Required);
}
