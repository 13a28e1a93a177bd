command-class-roster = Näytä oppilaslista, lisää roolin jäsenet tai kutsu oppilaat
command-class-student = Katso oppilaan tulokset, aseta nimi tai erityisjärjestelyt tai lisää opettaja
option-class-roster-role = Lisää luokkaan kaikki, joilla on tämä rooli
option-class-student-name = Raporteissa käytettävä nimi. Oppilas ei voi muuttaa sitä.
option-class-student-number = Raporteissa käytettävä oppilasnumero
option-class-student-time = Oppilaan koeaika prosentteina, esimerkiksi 150
option-class-student-marking = Miten oppilaan vastaukset tarkistetaan tästä lähtien kaikissa kokeissa
option-class-student-remove = Poista oppilas listalta
roster-title = Oppilaslista
roster-size = { $count ->
    [0] Listalla ei ole vielä ketään.
    [one] **1 oppilas**
   *[other] **{ $count } oppilasta**
}
roster-tip = Kuka tahansa kanavan näkevä voi liittyä aloittamalla kokeen. **Kutsu** kysyy oikeat nimet, ja **Lukitse** estää uudet liittymiset.
roster-by-role = Kokeen voivat aloittaa vain tässä luetellut ja ne, joilla on { $role }. **Kutsu** kysyy oikeat nimet.
roster-enrolled = { $count ->
    [0] Roolissa ei ole uusia oppilaita.
    [one] Lisäsin 1 oppilaan.
   *[other] Lisäsin { $count } oppilasta.
}
roster-empty-role = Kenelläkään ihmisellä ei ole tuota roolia, joten en lisännyt ketään.
roster-large-role = Roolissa on { $count } jäsentä, ja lisään kerralla enintään { $most }. Valitse luokan oma rooli.
roster-pick = Avaa oppilaan sivu
roster-pick-from = Lisää oppilaita: { $name } …
button-invite = Kutsu
roster-join-title = Liity luokkaan
roster-invitation = Paina **Liity** ja kirjoita oikea nimesi, jotta tuloksesi kirjataan oikealle oppilaalle. Vain opettajat näkevät nimen.
roster-your-name = Etu- ja sukunimesi
roster-joined = Olet oppilaslistalla nimellä **{ $name }**. Kokeesi näet komennolla `/homework`.
roster-name-is-set = Olet oppilaslistalla nimellä **{ $name }**. Vain opettaja voi enää muuttaa nimen.
roster-name-taken = Listalla on jo **{ $name }**. Jos se on sinunkin nimesi, pyydä opettajaa asettamaan se.
roster-you-teach = Opetat tätä luokkaa, joten et voi liittyä siihen oppilaana. Opettaja voi muuttaa sen komennolla `/class student`.
roster-empty-name = Nimessä ei ole kirjaimia. Kirjoita etu- ja sukunimi.
student-title = Oppilas
student-saved = ✅ Tallennettu.
student-time = koeaika { $percent } %
student-marking = { $marking ->
    [lenient] salliva tarkistus
    [strict] tiukka tarkistus
   *[standard] tavallinen tarkistus
}
student-no-marks = Ei vielä arvosanaa.
student-overall = Yhteensä **{ $own } %** · luokan keskiarvo { $class } %
student-grade = arvosana **{ $grade }**
student-marks = **Tulokset**
student-former-marks = **Tulokset aiemmissa luokissa**
student-mark = `#{ $number }` { $test } · **{ $score }** ({ $own } %)
student-class = luokka { $percent } %
student-unfinished = kesken
student-missing = **Ei tulosta**
student-still-open = voi vielä tehdä
student-weakest = **Vaikeimmat sanat**
student-wrote = vastasi ”{ $typed }”
student-misses = väärin { $count } kertaa
student-picture = Prosentit kokeittain
student-class-average = Luokan keskiarvo
button-clear-accommodations = Poista erityisjärjestelyt
student-ask-remove = Poistetaanko **{ $name }** oppilaslistalta? Hänen tuloksensa poistuvat raporteista. Ne, nimi ja erityisjärjestelyt palaavat, jos hän tulee takaisin.
student-removed = **{ $name }** on poistettu oppilaslistalta. Tulokset säilyvät ja palaavat raportteihin, jos oppilas liittyy uudelleen.
student-remove-alone = `remove` poistaa oppilaan listalta, joten sen kanssa ei voi antaa nimeä, numeroa eikä erityisjärjestelyjä. Valitse jompikumpi.
student-teaches = { $name } on tämän luokan opettaja, ei oppilas. Hänen sivullaan komennossa `/class student` on **Tee oppilaaksi**.
student-last-teacher = Luokalle ei jäisi opettajaa. Tee ensin jostakusta muusta opettaja.
student-unlisted = { $name } ei ole tämän luokan listalla. Voit lisätä hänet komennolla `/class student`, kun annat myös nimen (`name`).
student-gone = Oppilas ei ole enää listalla, joten mikään ei muuttunut.
roster-locked = 🔒 Lukittu: vain tässä luetellut voivat aloittaa kokeen.
roster-teachers = **Opettajat**
roster-file = Tässä tiedostossa on koko lista.
roster-without-role = { $count ->
        [one] 1 oppilaalla
       *[other] { $count } oppilaalla
    } listalla ei ole tuota roolia.
roster-take-off-ask = Poistetaanko nämä oppilaat listalta? Heidän tuloksensa ja tietonsa säilyvät siltä varalta, että he palaavat.
roster-taken-off = Listalta poistettiin { $count ->
        [one] 1 oppilas
       *[other] { $count } oppilasta
    }.
roster-remove-whom = Kuka poistetaan oppilaslistalta?
button-take-off = Poista heidät
button-lock = Lukitse
button-unlock = Avaa lukitus
button-remove-student = Poista oppilas
button-new-year = Uusi lukuvuosi
button-archive = Arkistoi
button-make-student = Tee oppilaaksi
button-make-teacher = Tee opettajaksi
button-all-my-classes = Kaikissa luokissani
new-year-ask = Arkistoidaanko tämä lukuvuosi ({ $students ->
        [one] 1 oppilas
       *[other] { $students } oppilasta
    }, { $tests ->
        [one] 1 koe
       *[other] { $tests } koetta
    })? Avoimet kokeet suljetaan, tuloksia ei voi enää muuttaa, ja saat arvosanakirjan. Opettajat, pakat ja asteikko säilyvät.
new-year-done = Lukuvuosi on arkistoitu, ja luokka alkaa ilman oppilaita ja kokeita. Vanha arvosanakirja löytyy komennolla `/class list`.
new-year-unreleased = **{ $test }** on julkaisematta tai kesken, joten lukuvuosi ei voi vielä päättyä. Julkaise tai poista se ensin.
new-year-empty = Tällä lukuvuodella ei ole oppilaita eikä kokeita, joten arkistoitavaa ei ole.
student-erased = { $count ->
        [one] 1 tulos
       *[other] { $count } tulosta
    } poistettu
student-is-teacher = **{ $name }** opettaa tätä luokkaa. Oppilaana hän saisi takaisin aiemmat tuloksensa.
student-is-unlisted = **{ $name }** ei ole oppilaslistalla.
student-ask-teacher = Tehdäänkö käyttäjästä **{ $name }** tämän luokan opettaja? Hän näkee kaikki luokan tulokset ja kokeet sekä piilotetut pakkasi. Hänen omat tuloksensa säilyvät.
