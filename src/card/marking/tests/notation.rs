//! What commas, slashes and brackets mean on a card by itself.

use super::{Marking, Verdict, key};

#[track_caller]
fn assert_marks(table: &str) {
    super::assert_marks(Marking::Standard, Verdict::Right, table);
}

#[test]
fn any_synonyms_will_do_in_any_order() {
    assert_marks(
        "tidy, neat; orderly => neat | orderly, tidy | neat/tidy | neat tidy != messy | tidy, messy
         shut / closed => shut | closed, shut != shut, open
         漂亮，美丽、好看 => 美丽 | 好看，漂亮 != 美
         start, begin, commence => begin
         say, tell, state => tell
         talo, talous, taloudenhoito => talous
         hello, hi, hey => hi
         1. bank 2. shore => shore | bank != 2
         1.bank 2.shore => shore | bank != 2
         1)bank;2)shore => shore
         1.5 2.5 => 1.5 2.5 != 5
         1. about 2.5 m => != about | 5 m
         a) bank, b) shore c) coast => shore | bank | coast != b
         to sit, to stay, to set => to stay | to set, to sit
         there is/are => there is | there are != are | there
         was/were => was | were | was, were
         grey, gray => gray
         Dr., doctor => doctor
         Stop!, Halt! => halt
         thanks, thank you => thanks
         to rent/hire, lease => to rent | hire | to hire | to lease != rent | to
         to end/stop/halt/finish/finish => stop
         der Wagen/das Auto => das Auto != Auto | der Auto
         a medic/a nurse => a nurse | a medic != nurse
         die/perish => die | perish
         yes / I do => yes | I do
         me/I => I
         cat => != cat/dog | cat, dog | cat (dog) | dog cat | ?",
    );
}

#[test]
fn the_forms_of_a_word_are_all_required() {
    assert_marks(
        "fly, flew, flown => fly flew flown | fly,flew,flown | fly-flew-flown | fly > flew > flown != fly | flew, fly, flown
         put,put,put => put put put != put | put put
         get, got, got/gotten => get got gotten | get, got, got/gotten != get, got | gotten
         to ring/rang/rung => to ring, rang, rung != to rang | rung
         eat; ate; eaten => eat ate eaten != ate
         learn - learnt/learned - learnt => learn learned learnt != learn learnt
         wake up, woke up, woken up => wake up woke up woken up != wake up
         good, better, best => good better best != better
         trinken, trank, getrunken => trinken trank getrunken != trank
         sein, war, ist gewesen => sein, war, ist gewesen != war
         sova, sover, sov, sovit => sova sover sov sovit != sov",
    );
}

#[test]
fn a_sentence_is_one_answer() {
    assert_marks(
        "Good night, Mum! => good night mum != good night | mum
         Good day, Mrs Hill => != Mrs Hill
         no, thanks => no thanks != no | thanks
         well, I never => well I never != well
         ich hoffe, dass es schneit => ich hoffe dass es schneit != ich hoffe
         a small, furry animal that lives under the ground => != a small
         It is late; we must go. => it is late, we must go != it is late
         はい、どうぞ。 => はいどうぞ != はい
         May 1, 2027 => May 1 2027 != 2027",
    );
}

#[test]
fn an_ending_gives_a_second_form() {
    assert_marks(
        "Fahrer/in => Fahrer | Fahrerin | Fahrer/in != in
         Fahrer*in => Fahrerin
         guapo, a => guapa != a
         das Bild, er => das Bild != er
         Kollege(in) => Kollegin
         vecino/a => vecino | vecina != a | vecinoa
         alemán, -a => alemán | alemana != a | -a
         inglés/-esa => inglesa != esa
         stanco (-a) => stanca | stanco (-a) != a
         mignon/ne, joli/e => mignonne | jolie | joli/e != ne | e
         joyeux/se => joyeuse != se
         новый, -ая => новая
         el/la pintor/a => el pintor | la pintora != el pintora | la pintor | la
         un(e) voisin(e) => une voisine | un voisin != un voisine
         der Tisch, -e => der Tisch | der Tisch, -e | der Tisch, die Tische != der Tische | e
         der Baum, ¨-e => der Baum | der Baum, ¨-e != e
         non/ne pas => non | ne pas
         -ing, -ed => -ed",
    );
}

#[test]
fn no_word_is_invented() {
    assert_marks(
        "Kaufmann/-frau => Kaufmann | Kaufmann/-frau != Kaufmannfrau | frau
         Kaufmann(-frau) => Kaufmann != Kaufmannfrau
         Kaufmann (-leute) => Kaufmann != Kaufmannleute
         das Buch, ¨-er => das Buch | das Buch, ¨-er != das Buch, die Bucher | er
         der Sohn, -¨e => der Sohn != der Sohn, die Sohne
         der Sohn, -\u{308}e => der Sohn != der Sohn, die Sohne | -\u{308}e
         der Sohn (¨e) => der Sohn != der Sohn, die Sohne
         das Museum, -en => das Museum != das Museum, die Museumen
         die Tasse, -n => die Tasse, die Tassen
         blanc, -che => blanc != blancche | che
         actor/-triz => actor != actortriz
         jefe, -a => jefa != jefea",
    );
}

#[test]
fn a_contraction_stands_for_two_words() {
    assert_marks(
        "I'm/I am => I'm | I am | I'm/I am != I'm am | I
         she's/she is => she's | she is != she's is
         we are/we’re => we are | we're != we we're
         I don't/do not know => I don't know | I do not know != I don't not know | I don't
         it is/it's late => it is late | it's late != it is
         he's/he is/he has => he's | he has != he's is
         he's/she's tall => he's tall | she's tall != he's",
    );
}

#[test]
fn an_ending_or_a_second_form_is_no_answer_by_itself() {
    assert_marks(
        "longus, a, um => longus | longus a um != um | a | longus um
         longus/a/um => longus != a | um
         longus/-a/-um => longus != -um | um
         longus, -a, -um => longus != -um | um
         lindo/a/os/as => lindo | linda != os | as | lindoos
         lindo, a, os, as, guapo => linda | guapo != os | as
         Fahrer/in/nen => Fahrerin != nen
         -ssa/-ssä => -ssä
         der Preis, -e => der Preis, die Preise
         brevis, e => brevis != e
         lex, legis => lex | lex, legis != legis
         dux, ducis, m => dux | dux ducis | dux, ducis, m != ducis | m
         das Haus, die Häuser => das Haus | das Haus, die Häuser != die Häuser
         der Vogel, Pl. Vögel => der Vogel != Vögel
         child, children => child != children
         der Koch, die Köchin => die Köchin
         ami, amie => amie
         either, or => or",
    );
    super::assert_marks_in(
        Some("Latin"),
        Marking::Standard,
        Verdict::Right,
        "iter, itineris => iter | iter itineris != itineris
         monēre, moneō => monere != moneo
         pulcher, bellus => bellus
         et; atque => atque",
    );
}

#[test]
fn a_phrase_that_trails_off_is_one_answer() {
    assert_marks(
        "To my mind, we should… => to my mind we should != to my mind | we should
         D'abord, je vais ... (+ inf.) => d'abord je vais != d'abord
         viel ..., viele ... => viele
         to mock; to make fun of ... => to mock",
    );
}

#[test]
fn a_slash_between_words_shares_the_rest() {
    assert_marks(
        "a tall/high wall => a tall wall | a high wall | a tall/high wall != a tall | high wall
         very cold/chilly => very cold | very chilly != very
         le/la journaliste => la journaliste != le | journaliste
         he / she sings => he sings | she sings != he
         to be angry at/with => to be angry with != with
         in/at school => in school != in
         on/on top of => on
         we walk to school/work every day => we walk to work every day != we walk to school
         an/rufen => anrufen != an | rufen",
    );
}

#[test]
fn some_slashes_and_commas_are_only_text() {
    assert_marks(
        r"3/4 => 3/4 != 3 | 4 | 3 4
          km/h => km/h | km / h != km | h
          1,5 => 1,5 != 1 | 5 | 1.5
          and\/or => and/or != and | or
          ? => ? != !",
    );
}

#[test]
fn brackets_placeholders_and_labels_are_optional() {
    assert_marks(
        "(to) run [fast] => run | to run | run fast | (to) run [fast] != to | fast
         colo(u)r => color | colour | colo(u)r
         (l')hiver => hiver | l'hiver
         お休み（なさい） => お休み | お休みなさい
         go (up/down) => go | go down != down
         bat (animal, not sport) => bat != animal | not sport
         lend sb sth => lend | lend someone something | lend sb. sth. != sb
         rely on sb/sth => rely on | rely on something != sth | rely
         to wait for somebody => to wait for | to wait for sb
         something => != sth
         maison f => maison != f
         chat, m. => chat != m
         n. house => house
         bank; here: shore => shore != here
         avoir envie + de => avoir envie
         denken (an + Akk.) => denken an
         owl /aʊl/ => owl != aʊl
         lorry BE / truck AE => truck
         a + b => != a",
    );
}

#[test]
fn the_main_answer_is_the_barest_reading_of_the_first_synonym() {
    for (stored, main) in [
        ("(to) Send/post", "Send"),
        ("big, large", "big"),
        ("el/la pintor/a", "el pintor"),
        ("an/rufen", "anrufen"),
        ("rely on sb", "rely on"),
        ("fly,flew,flown", "fly, flew, flown"),
        ("No, thanks.", "No, thanks."),
        (r"and\/or", "and/or"),
        ("(none)", "none"),
    ] {
        assert_eq!(key(&[stored]).main_answer(0), main);
    }
}

#[test]
fn notation_stands_for_its_plain_readings_and_for_itself() {
    assert_eq!(
        super::super::readings("big/large"),
        ["big", "big/large", "large"]
    );
    assert_eq!(super::super::readings("1/2, or so"), ["1/2, or so"]);
}

#[test]
fn synonyms_that_only_look_like_forms_are_synonyms() {
    assert_marks(
        "hurricane, twister, tempest => tempest | twister
         lay, put, lie => put
         mother/mum/mom => mother
         hue, color, colour => hue
         tall, taller, tallest => tall taller tallest != taller
         bad, worse, worst => bad worse worst != bad
         do, did, done => do did done != did",
    );
}

#[test]
fn furigana_gives_two_ways_to_write_an_answer() {
    assert_marks("乗[の]り 場[ば] => 乗り場 | のりば | 乗り場（のりば） | 乗[の]り 場[ば] != のば");
    assert_eq!(key(&["読[よ]む"]).main_answer(0), "読む");
}
