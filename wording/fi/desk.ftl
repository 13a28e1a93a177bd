command-class-mark = Käy läpi kokeen väärät vastaukset ja anna niistä piste tai puolikas
command-class-accept = Hyväksy uusi vastaus ja korjaa kaikkien pisteet
option-answer = Hyväksyttävä vastaus, tai useita muodossa big/large
option-prompt = Kysymys sellaisena kuin se on kokeessa
option-class-mark-student = Tarkista vain tämän oppilaan vastaukset
desk-title = Tarkistus
desk-waiting = { $count ->
    [one] 1 vastaus tarkistamatta
   *[other] { $count } vastausta tarkistamatta
}
desk-only-for = vain oppilaalle { $name }
desk-given = ### ”{ $answer }”
desk-givers = { $count ->
    [0] Kukaan ei ole vielä vastannut näin
    [one] 1 oppilas vastasi näin
   *[other] { $count } oppilasta vastasi näin
}
desk-marked = päätöksesi: { $mark }
desk-class-marked = muulle luokalle: { $mark }
desk-right = oikein
desk-half = puoliksi oikein
desk-wrong = väärin
desk-is-dropped = Kysymys on jätetty pois, eikä se vaikuta kenenkään pisteisiin.
desk-empty = Tarkistettavia vääriä vastauksia ei ole.
desk-done = Kaikki väärät vastaukset on tarkistettu.
desk-ruled = Viimeisin päätös: ”{ $answer }” on { $mark } kysymyksessä { $prompt }.
desk-ruled-dropped = Viimeisin päätös: { $prompt } on jätetty pois.
desk-changed = { $count ->
    [0] Mikään arvostelu ei muuttunut.
    [one] 1 vastauksen arvostelu muuttui.
   *[other] { $count } vastauksen arvostelu muuttui.
}
desk-undone = Kumottu. { $count ->
    [0] Mikään arvostelu ei muuttunut.
    [one] 1 vastauksen arvostelu muuttui.
   *[other] { $count } vastauksen arvostelu muuttui.
}
desk-out-of = Kokeen enimmäispisteet ovat nyt { $total }.
desk-counts-again = Kumottu. Kysymys lasketaan taas mukaan.
desk-saved = Tallennettu pakan korttiin { $prompt }. Vastaus kelpaa peleissä ja tästä lähtien annettavissa kokeissa.
desk-button-right = Oikein
desk-button-half = Puolikas
desk-button-wrong = Väärin
desk-button-undo = Kumoa
desk-button-drop = Jätä kysymys pois
desk-button-save = Tallenna pakkaan
desk-pick-answer = Siirry vastaukseen
desk-pick-question = Siirry kysymykseen
desk-answer-gone = Vastaus ei ole enää väärien joukossa: sitä on muutettu, se on poistettu tai sen kysymys on korjattu tai jätetty pois. Avaa `/class mark` uudelleen.
desk-ruling-gone = Päätös on jo kumottu.
desk-last-question = Tämä on ainoa kysymys, joka vielä lasketaan. Koko kokeen saat pois komennolla `/class edit weight:0` tai `/class remove`.
desk-card-gone = Pakassa ei enää ole korttia { $prompt }, joten päätös koskee vain tätä koetta.
desk-card-full = Vastaus ”{ $answer }” ei enää mahdu korttiin. Lyhennä korttia komennolla `/deck edit`.
test-accepted = { $answers ->
    [one] **{ $answer }** hyväksytään nyt
   *[other] Kukin vaihtoehdoista **{ $answer }** hyväksytään nyt
} vastaukseksi kysymykseen **{ $prompt }**. { $count ->
    [0] Mikään arvostelu ei muuttunut.
    [one] 1 vastauksen arvostelu muuttui.
   *[other] { $count } vastauksen arvostelu muuttui.
}
accept-too-many = Tuo hyväksyisi kerralla yli { $most } vastausta. Anna vähemmän vaihtoehtoja tai käytä komentoa `/class mark`.
no-such-prompt = Kokeessa ei ole kysymystä ”{ $prompt }”. Valitse kysymys luettelosta, joka avautuu kirjoittaessasi.
empty-answer = Vastauksessa ei ole kirjaimia eikä numeroita, joten sitä ei voi hyväksyä.
option-class-mark-score = Oppilaalle: pisteet kuten 24,5, excused (vapautettu) tai none (peru)
desk-classes = { $count } luokkaa
score-entered = { $name }: **{ $score }** kokeessa { $test }, opettajan kirjaamana.
score-excused = { $name } on vapautettu kokeesta { $test }.
score-taken-back = Kokeessa { $test } lasketaan vain se, mitä { $name } on vastannut.
score-unreadable = En osaa lukea pistemäärää ”{ $given }”. Kirjoita kokonaiset tai puolikkaat pisteet, kuten `24,5`, tai `excused` tai `none`.
score-too-high = { $given } on enemmän kuin kokeen enimmäispisteet { $total }.
deck-tests-of-colleagues = { $count ->
        [one] 1 koe
       *[other] { $count } koetta
    } kollegojesi luokissa säilyttää vanhat korttinsa.
desk-accents = ### { $count ->
    [one] 1 vastaus eroaa
   *[other] { $count } vastausta eroaa
} vain tarkkeiltaan
desk-ruled-many = Viimeisin päätös: { $count } vastausta on { $mark }.
desk-button-singly = Yksi kerrallaan
desk-button-rest = Loput ovat väärin
update-lowers = Nämä oppilaat antoivat vastauksen, jonka kortti aiemmin hyväksyi. Saavatko he pitää pisteensä?
button-keep-marks = Säilytä pisteet
button-lower-marks = Päivitä kokeet silti
