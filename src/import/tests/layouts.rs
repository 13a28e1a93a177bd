//! Titles, headers and the choice of columns.

use super::*;

#[test]
fn the_two_sides_are_found_among_other_rows_and_columns() {
    for file in [
        "Pets,\n,\nWord,Translation\nkoira,dog\nkissa,cat",
        "Class,7B\nFinnish,English\nkoira,dog\nFinnish,English\nkissa,cat",
        "#,Word,IPA,meaning_en\n1,koira,koirɑ,dog\n2,kissa,kisːɑ,cat",
        "Answer;Question\ndog;koira\ncat;kissa",
        "Unit,Elukka,Beast,Notes\nA,koira,dog,\nB,kissa,cat,easy",
        "Unit 3 - Pets\nkoira - dog\nkissa - cat",
        "1,koira,dog\n2,kissa,cat",
        "1.0,koira,dog\n2.0,kissa,cat",
        "1,koira,dog\n2,kissa,cat\n3,,\n4,,",
        ",koira,,dog\n,kissa,,cat",
    ] {
        let reading = reading(file);
        assert_eq!(shown(&reading), PETS, "{file}");
        assert_eq!(reading.bad_lines, [], "{file}");
    }
}

#[test]
fn a_category_column_is_passed_over_with_a_warning() {
    let reading = reading("pets - koira - dog\npets - kissa - cat\npets - kala - fish");
    assert_eq!(shown(&reading)[..2], PETS);
    assert!(warnings(&reading)[0].contains("passed over: 1. As a guess, 2 → 3 were read"));
}

#[test]
fn a_failed_formula_is_a_bad_line_and_no_comment() {
    let reading = reading("koira,dog\n#N/A,cow\nkala,#REF!\nkissa,cat");
    assert_eq!(shown(&reading), PETS);
    assert_eq!(bad_line_numbers(&reading), [2, 3]);
}

#[test]
fn numbers_are_a_side_when_nothing_else_is() {
    assert_eq!(cards("1,yksi\n2,kaksi"), ["1 → yksi", "2 → kaksi"]);
}

#[test]
fn cards_about_words_and_languages_are_not_headers() {
    for first in [
        "englanti (kieli):English",
        "sana:word",
        "word order:English grammar",
    ] {
        assert_eq!(cards(format!("{first}\nkoira:dog")).len(), 2, "{first}");
    }
}

#[test]
fn languages_come_from_headers_that_agree() {
    let section = |header| format!("|{header}|\n|-|-|\n|a|b|\n");
    let languages = |file: String| reading(file).deck.languages;
    let expected = Languages {
        prompt: "Suomi".into(),
        answer: "English".into(),
    };
    assert_eq!(
        languages(section("Suomi|English").repeat(2)),
        Some(expected)
    );
    assert_eq!(
        languages(section("Suomi|English") + &section("English|Suomi")),
        None
    );
    assert_eq!(languages(section("Word|Translation")), None);
}

#[test]
fn chosen_columns_are_read_in_the_order_given() {
    for file in ["dog,x,koira\ncat,y,kissa", "dog:x:koira\ncat:y:kissa"] {
        let reading = with_columns(file, "3, 1").unwrap();
        assert_eq!(shown(&reading), PETS, "{file}");
        assert_eq!(reading.notes, [], "{file}");
    }
    let error = with_columns("koira,dog", "1,5").unwrap_err();
    assert_eq!(error, ReadError::NoSuchColumn { width: 2 });
}

#[test]
fn columns_are_one_number_or_two_sides_that_keep_apart() {
    for (text, prompt, answer) in [
        ("1", 0..0, 0..1),
        ("1,5", 0..1, 4..5),
        ("4,1-3", 3..4, 0..3),
    ] {
        let prompt = prompt.collect();
        let answer = answer.collect();
        assert_eq!(text.parse(), Ok(Columns { prompt, answer }));
    }
    for text in [
        "", "0,1", "2,2", "2,1-3", "1-3", "4,3-1", "1,2,3", "a,b", "-1,2",
    ] {
        assert!(text.parse::<Columns>().is_err(), "{text}");
    }
}

#[test]
fn joined_columns_are_forms_that_are_all_required() {
    let file = "learn;learnt, learned;learnt;oppia\ncan;could;-;voida";
    let reading = with_columns(file, "4,1-3").unwrap();
    assert_eq!(
        shown(&reading),
        [
            "oppia → learn, learnt/learned, learnt",
            "voida → can, could"
        ]
    );
    assert_eq!(reading.deck.cards[0].commas, Commas::Required);
}

#[test]
fn a_verb_table_asks_for_its_translation() {
    let file = "Infinitive,Past simple,Past participle,Translation\nsing,sang,sung,laulaa";
    assert_eq!(cards(file), ["sing → laulaa"]);
}

#[test]
fn a_third_column_makes_a_reading_unsure_unless_the_header_settles_it() {
    let is_unsure = |reading: Reading| reading.outline.unsure().is_some();
    for (file, expected) in [
        ("koira,dog\nkissa,cat\niso,big, large", false),
        ("Word,Translation,Elukka\nkoira,dog,x\nkissa,cat,y", false),
        ("Elukka,Beast,Notes\nkoira,dog,x\nkissa,cat,y", false),
        ("Word,Meaning,Word,Meaning\nkoira,dog,kala,fish", false),
        ("#html:true\nA {{c1::cow}} moos\tx\ty", false),
        ("koira,n,dog\nuida,v,swim", true),
        ("1,yksi,üksi\n2,kaksi,kaks", true),
        ("koira\tdog\nkissa\tcat\tpurrs", true),
        ("Finnish,English,Swedish\nkoira,dog,hund", true),
        ("Kana,Kanji,English\nいぬ,犬,dog\nねこ,猫,cat", true),
        (
            "yksi,kaksi,kolme,neljä,viisi\none,two,three,four,five",
            true,
        ),
        ("koira,dog,,kala,fish\nkissa,cat,,kana,hen", true),
        (
            "пёс,dog,Пёс лает.,It barks.\nкот,cat,Кот спит.,It sleeps.",
            true,
        ),
    ] {
        assert_eq!(is_unsure(reading(file)), expected, "{file}");
        assert!(!is_unsure(with_columns(file, "1,2").unwrap()), "{file}");
    }
}

#[test]
fn lists_side_by_side_are_read_one_after_another() {
    for file in [
        "Finnish,English,,Finnish,English\nkoira,dog,,kala,fish\nkissa,cat,,,",
        "Word;Meaning;Word;Meaning\nkoira;dog;kala;fish\nkissa;cat;;",
        "koira\tdog\t\tkala\tfish\nkissa\tcat",
        "Mammals,,,Others,\nkoira,dog,,kala,fish\nkissa,cat,,,",
        "1,koira,dog,3,kala,fish\n2,kissa,cat,4,,",
    ] {
        let reading = reading(file);
        assert_eq!(
            shown(&reading),
            ["koira → dog", "kissa → cat", "kala → fish"],
            "{file}"
        );
        assert_eq!(reading.bad_lines, [], "{file}");
        assert!(reading.notes.contains(&Note::SideBySide), "{file}");
    }
    assert_eq!(cards("пёс,dog,рыба,fish\nкот,cat,сова,owl").len(), 4);
}

#[test]
fn examples_and_verb_forms_are_not_a_second_list() {
    for file in [
        "Word,Meaning,,Example,Notes\nkoira,dog,,hau,easy\nkissa,cat,,miau,hard",
        "sing,sang,sung,laulaa\nswim,swam,swum,uida",
    ] {
        assert_eq!(cards(file).len(), 2, "{file}");
    }
}

#[test]
fn pronunciations_and_repeated_values_are_passed_over() {
    for (file, first) in [
        ("owl\t/aʊl/\tpöllö\nhen\t/hen/\tkana", "owl → pöllö"),
        ("owl\t[aʊl]\nhen\t[hen]", "owl → [aʊl]"),
        (
            "Finnish,English,koira,dog\nFinnish,English,kissa,cat\n\
             English,Finnish,owl,pöllö\nFinnish,English,kana,hen",
            "koira → dog",
        ),
    ] {
        let found = cards(file);
        assert_eq!((&*found[0], found.len()), (first, file.lines().count()));
    }
}

#[test]
fn a_row_with_only_unread_cells_is_no_bad_line_unless_it_may_be_a_card() {
    let reading =
        reading("koira,dog,TRUE,,\nkissa,cat,FALSE,,\nkala,fish,TRUE,,\n,,FALSE,,\n,,,kana,hen");
    assert_eq!(bad_line_numbers(&reading), [5]);
}

#[test]
fn a_table_of_pairs_is_a_list_but_labels_are_not_pairs() {
    let reading = reading("koira - dog\tkissa - cat\nkala - fish\tkana - hen");
    assert_eq!(shown(&reading)[..2], PETS);
    assert_eq!(reading.notes, [Note::PairsInCells]);
    assert_eq!(cards("Q: koira\tA: dog\nQ: kissa\tA: cat").len(), 2);
}

#[test]
fn leaving_out_a_quarter_of_the_rows_is_a_heavy_loss() {
    let loss = |good: usize| {
        let cards = String::from_iter((0..good).map(|n| format!("w{n}:x\n")));
        reading(cards + "w0:x\nw0:x\nbad\na:b:c").heavy_loss()
    };
    assert_eq!([12, 13].map(loss), [Some(4), None]);
}
