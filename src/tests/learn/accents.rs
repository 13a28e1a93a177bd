//! "Forgive accents".

use crate::tests::stage::Stage;

async fn spanish() -> Stage {
    let mut stage = Stage::new("unused").await;
    stage.attach("words.txt", "lintu:pájaro\npuu:árbol\nkyllä:sí\njos:si\n");
    stage.play("Teacher: /deck add file:words.txt").await;
    stage
}

const BEGINS: &str = "Ann: /study deck:words\nAnn presses Learn\nAnn presses Next";

#[tokio::test]
async fn it_takes_the_miss_back_and_holds_until_it_is_switched_off() {
    let mut stage = spanish().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: pajaro|arbl|si|si
        >> 1/4 known
        Ann presses Forgive accents
        >> ✅ lintu → pájaro
        >> 2/4 known
        Ann: /mydata export
        + \"accents_forgiven_in\":[\"words\"]
        restart
        Ann: /review
        Ann fills Answer: arbol|si
        >> ✅ puu → árbol
        >> ❌ kyllä → sí
        ! [Forgive accents]
        Bob: /study deck:words
        Bob presses Learn
        Bob presses Next
        Bob fills Answer: pajaro|árbol|sí|si
        >> ❌ lintu
        Bob presses Forgive accents
        >> 4 of 4 right at the first try
        Ann: /study deck:words
        Ann presses Count accents
        ! [Count accents]
        Ann: /review
        Ann fills Answer: arbol|sí
        >> ❌ puu
        >> [Forgive accents]"
        ))
        .await;
}

#[tokio::test]
async fn it_is_not_offered_for_other_misses_and_never_holds_in_homework() {
    let mut stage = spanish().await;
    stage
        .spend(&format!(
            "
        {BEGINS}
        Ann fills Answer: pájarro|árbol|si|sí
        ! Forgive accents
        Ann presses Next
        Ann fills Answer: pajaro|sí|si
        Ann presses Forgive accents
        Teacher: /class assign deck:words mastery:true due:2d
        Ann presses Start
        Ann presses Next
        ! [Cards]
        Ann fills Answer: pajaro|árbol|sí|si
        >> ❌ lintu
        ! Forgive accents"
        ))
        .await;
}
