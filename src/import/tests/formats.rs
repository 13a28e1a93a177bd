//! Text as people and programs write it.

use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::*;

#[test]
fn lists_give_the_same_cards_however_they_are_written() {
    for file in [
        "koira\t\t\tdog\nkissa\tcat",
        "koira    dog\nkissa  cat",
        "koira-dog\nkissa-cat",
        "koira - dog\nkissa – cat",
        "koira => dog\nkissa => cat",
        "koira = dog\nkissa => cat",
        "koira -> dog\nkissa → cat",
        "-koira: dog\n-kissa: cat",
        "1.koira - dog\n2.kissa - cat",
        "#separator:Comma,,\nkoira,dog,pets\nkissa,cat,pets",
        "#separator:Comma;\nkoira;dog\nkissa;cat",
        "koira,dog,fi::pets\nkissa,cat,fi::pets",
        "Pets\n\nkoira\ndog\n\n\nkissa\ncat\n",
        "koira::dog\nkissa::cat",
        "- koira (dog)\n- kissa（cat）",
        "1. koira - dog\n2. kissa - cat",
        "1)\tkoira = dog\n2)\tkissa = cat",
        "- **koira**: dog\n- **kissa**: `cat`",
        "sep=;\nkoira;dog\nkissa;cat\n;\n;",
        "#separator:space\n1. koira dog\n2. kissa cat",
        "```csv\n\"koira\",\"dog\"\n\"kissa\", \"cat\"\n```",
        "| koira | dog |\n| kissa | cat |",
        "<b>koira</b>&nbsp;\tdog<br>\nkissa[sound:k.mp3]\t[cat](https://example.org)",
    ] {
        let reading = reading(file);
        assert_eq!(shown(&reading), PETS, "{file}");
        assert_eq!(reading.bad_lines, [], "{file}");
    }
}

#[test]
fn brackets_hold_the_answers_unless_they_keep_repeating() {
    let file = "hyvää yötä (good night, bye)\n(se) on (it is)\nrauta (iron (metal))";
    let expected = [
        "hyvää yötä → good night, bye",
        "(se) on → it is",
        "rauta → iron (metal)",
    ];
    assert_eq!(cards(file), expected);
    for classes in [
        "owl (n)\nswim (v)\nhen (n)\nsing (v)",
        "owl ([aʊl])\nhen ([hen])",
    ] {
        assert_eq!(refusal(classes), ReadError::WordList);
    }
    let notes = reading("koira - dog (barks)\nkissa - cat (purrs)\nkala - fish (swims)");
    assert_eq!(shown(&notes)[0], "koira → dog (barks)");
    assert_eq!(notes.notes, []);
    let words = with_columns("koira (dog)\nkissa (cat)", "1").unwrap();
    assert_eq!(shown(&words)[0], " → koira (dog)");
}

#[test]
fn a_line_with_one_other_separator_is_a_card() {
    let list = |odd: &str| {
        reading(format!(
            "talo - house\n{odd}\npuu - tree\nkala - fish\nsuo - bog"
        ))
    };
    for odd in [
        "koira: dog",
        "koira\tdog",
        "koira => dog",
        "koira;dog",
        "koira –dog",
        "koira- dog",
    ] {
        let reading = list(odd);
        assert_eq!(shown(&reading)[1], PETS[0], "{odd}");
        assert_eq!(reading.notes, [Note::MixedSeparators(tidy(odd))], "{odd}");
    }
    for odd in [
        "Learn these, please",
        "Unit 2: Pets",
        "Animals:",
        "at 12:30",
        "a: b = c",
        "a:b:c",
        "ice-cream",
        "https://example.org",
    ] {
        assert_eq!(bad_line_numbers(&list(odd)), [2], "{odd}");
    }
}

#[test]
fn another_separator_above_the_list_makes_only_a_title() {
    let list = "\nkissa - cat\nkala - fish\npuu - tree";
    assert_eq!(cards(format!("Words: pets{list}"))[0], PETS[1]);
    assert_eq!(cards(format!("koira –dog{list}"))[..2], PETS);
}

#[test]
fn code_pages_are_guessed_with_a_note() {
    for (encoding, text) in [
        (WINDOWS_1252, "pöytä:table\nhyvää päivää:good day"),
        (WINDOWS_1250, "jabłko:apple\nwiśnia:cherry\nżółw:turtle"),
        (WINDOWS_1251, "собака:dog\nкошка:cat"),
        (SHIFT_JIS, "ありがとう:thanks\nこんにちは:hello"),
    ] {
        let guessed = reading(encoding.encode(text).0);
        assert_eq!(guessed.deck, reading(text).deck);
        assert_eq!(
            guessed.notes,
            [Note::GuessedEncoding(encoding.name().into())]
        );
    }
}

#[test]
fn lost_letters_spoil_only_their_own_line() {
    let reading = reading("sää:weather\ny\u{FFFD}:night\n???:dog");
    assert_eq!(shown(&reading), ["sää → weather"]);
    assert_eq!(bad_line_numbers(&reading), [2, 3]);
}

#[test]
fn quotes_hold_separators_and_line_breaks() {
    let reading =
        reading("iso,\"big,\nlarge\"\n\n# note\nsanoa,\"say, \"\"hi\"\"\"\nyksin\na, \"b, c\"");
    let expected = ["iso → big, large", "sanoa → say, \"hi\"", "a → b, c"];
    assert_eq!(shown(&reading), expected);
    assert_eq!(bad_line_numbers(&reading), [6]);
}

#[test]
fn a_stray_quote_is_text_and_swallows_nothing() {
    let file = "\"Hei\" hän sanoi\the said hi\n\"koira\tdog\nkissa\tcat";
    let expected = [
        "\"Hei\" hän sanoi → he said hi",
        "\"koira → dog",
        "kissa → cat",
    ];
    assert_eq!(cards(file), expected);
}

#[test]
fn an_unquoted_comma_makes_a_bad_line_and_not_half_an_answer() {
    let reading = reading("koira,dog\niso,big, large\nkissa,cat");
    assert_eq!(shown(&reading), PETS);
    assert_eq!(bad_line_numbers(&reading), [2]);
}

#[test]
fn punctuation_inside_the_sides_is_not_the_separator() {
    for (file, first) in [
        ("gå,går;walk,go\nse,ser;see", "gå,går → walk,go"),
        ("12:00,noon\n24:00,midnight", "12:00 → noon"),
        (
            "soy (inf: ser),I am\nes (inf: ser),is",
            "soy (inf: ser) → I am",
        ),
        ("5 - 2 = 3\n9 - 1 = 8", "5 - 2 → 3"),
        (
            "Question,Answer\nSay: koira,dog\nSay: kissa,cat",
            "Say: koira → dog",
        ),
    ] {
        assert_eq!(cards(file)[0], first);
    }
}

#[test]
fn a_second_separator_that_fits_is_noted_and_can_be_chosen() {
    let file = "Say: koira,dog\nSay: kissa,cat\nSay: lehmä,cow";
    assert_eq!(
        reading(file).notes,
        [Note::OtherSeparator(Separator::Comma)]
    );
    assert_eq!(
        cards(format!("#separator:comma\n{file}"))[0],
        "Say: koira → dog"
    );
}

#[test]
fn numbers_that_are_part_of_the_cards_stay() {
    assert_eq!(cards("1. - first\n2. - second")[0], "1. → first");
    assert_eq!(cards("3. Mai:May 3\n24. Juni:June 24")[0], "3. Mai → May 3");
}

#[test]
fn endings_keep_their_hyphens() {
    assert_eq!(cards("-ssa:in\n-sta:from"), ["-ssa → in", "-sta → from"]);
}

#[test]
fn commas_in_blocks_of_two_lines_are_no_separator() {
    let expected = ["iso → big, large", "pieni → small, little"];
    assert_eq!(cards("iso\nbig, large\n\npieni\nsmall, little"), expected);
    assert_eq!(cards("a:b\nc:d\n\ne:f\ng:h").len(), 4);
}

#[test]
fn words_that_begin_like_a_file_signature_are_text() {
    for prompt in ["BMW", "GIFT", "ID3", "MZ"] {
        assert_eq!(cards(format!("{prompt}:x")), [format!("{prompt} → x")]);
    }
}

#[test]
fn quizlet_may_put_every_card_on_one_line() {
    for file in [
        "a,b;c,d;e,f;",
        "a\tb;c\td;e\tf",
        "a;b,c;d,e;f",
        "a - b##c - d##e - f",
    ] {
        assert_eq!(cards(file), ["a → b", "c → d", "e → f"], "{file}");
    }
}

#[test]
fn anki_notes_lose_their_bookkeeping_and_html() {
    let reading = reading(concat!(
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n",
        "\"x#;1\"\tPets\t<div><b>koira</b><br>[sound:k.mp3]</div>\tdog&nbsp;<img src=d.jpg>\tfi\n",
        "y,2\tPets\tkissa\t\"cat\nExample: a black cat\"\tfi\n",
        "z:3\tPets\t{{c1::hevonen juoksee\thorse\tfi\n",
    ));
    assert_eq!(shown(&reading), PETS);
    assert_eq!(bad_line_numbers(&reading), [9]);
    assert_eq!(reading.notes, [Note::FirstLines]);
}

#[test]
fn commas_list_synonyms_in_kotoba_files_or_on_request() {
    let kotoba =
        reading("Question,Answers,Comment,Instructions,Render as\n犬,\"いぬ,けん\",dog,,Text");
    assert_eq!(kotoba.deck.cards[0].commas, Commas::Synonyms);
    for commas in [Commas::Inferred, Commas::Synonyms] {
        let options = ReadOptions {
            commas,
            ..ReadOptions::default()
        };
        assert_eq!(
            read(b"iso:big, large", options).unwrap().deck.cards[0].commas,
            commas
        );
    }
}

#[test]
fn every_markdown_table_is_read_and_the_prose_between_is_reported() {
    let reading = reading(concat!(
        "# Pets\n| Eläin | Name |\n|---|:-:|\n| koira | dog |\n\nSee also: birds\n\n",
        "| | |\n|-|-|\n| kissa | cat |\n| putki | \\| |\n",
    ));
    assert_eq!(shown(&reading), ["koira → dog", "kissa → cat", "putki → |"]);
    assert_eq!(bad_line_numbers(&reading), [6]);
    assert_eq!(reading.notes, [Note::Header("| Eläin | Name |".into())]);
}

#[test]
fn a_run_of_tabs_and_spaces_is_one_separator() {
    let two = "dog\t\tсобака\ncat   кошка\nguinea pig морская свинка\nhen \t курица\nowl\tсова";
    assert_eq!(
        cards(two)[1..3],
        ["cat → кошка", "guinea pig → морская свинка"]
    );
    assert_eq!(cards("koira\t\tdog\thau\nkissa\tcat\t\t\tmiau"), PETS);
}

#[test]
fn front_matter_is_not_cards_but_cards_between_rules_are() {
    let reading = reading("---\ntitle: Pets\nlevel: easy\n---\nkoira: dog\nkissa: cat\nkala");
    assert_eq!(shown(&reading), PETS);
    assert_eq!(bad_line_numbers(&reading), [7]);
    assert_eq!(cards("---\nkoira: dog\n---\nkissa: cat"), PETS);
}
