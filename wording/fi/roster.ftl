command-class-roster = Näytä oppilaslista, lisää roolin jäsenet tai kutsu oppilaat
command-class-student = Katso oppilaan tulokset tai aseta nimi, numero tai erityisjärjestelyt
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
roster-tip = Kutsu-painike pyytää oppilailta oikeat nimet. `/class roster role:` lisää koko roolin, ja myös kokeen aloittaminen lisää oppilaan listalle.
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
roster-name-is-set = Olet oppilaslistalla nimellä **{ $name }**. Opettaja on asettanut nimen, joten vain hän voi muuttaa sitä.
roster-you-teach = Olet käyttänyt täällä `/class`-komentoa, joten olet luokan opettaja etkä voi liittyä oppilaaksi.
roster-empty-name = Nimessä ei ole kirjaimia. Kirjoita etu- ja sukunimi.
student-title = Oppilas
student-saved = ✅ Tallennettu.
student-time = koeaika { $percent } %
student-marking = { $marking ->
    [lenient] salliva tarkistus
    [strict] tiukka tarkistus
   *[standard] tavallinen tarkistus
}
student-no-marks = Ei vielä tuloksia.
student-overall = Yhteensä **{ $own } %** · luokan keskiarvo { $class } %
student-grade = arvosana **{ $grade }**
student-marks = **Tulokset**
student-mark = `#{ $number }` { $test } · **{ $score }** ({ $own } %)
student-class = luokka { $percent } %
student-unfinished = kesken
student-missing = **Tekemättä**
student-still-open = voi vielä tehdä
student-weakest = **Vaikeimmat sanat**
student-wrote = vastasi ”{ $typed }”
student-misses = väärin { $count } kertaa
student-practice = **Harjoittelu**
student-practised = { $games ->
    [one] 1 peli
   *[other] { $games } peliä
} ja { $reviews ->
    [one] 1 kortin kertaus
   *[other] { $reviews } kortin kertausta
} luokan pakoilla, viimeksi { $when }.
student-not-practised = Ei pelejä eikä kertausta luokan pakoilla.
student-picture = Prosentit kokeittain
student-class-average = Luokan keskiarvo
button-clear-accommodations = Poista erityisjärjestelyt
student-ask-remove = Poistetaanko **{ $name }** oppilaslistalta? Oikea nimi, numero ja erityisjärjestelyt poistetaan, eivätkä tulokset enää näy raporteissa.
student-removed = **{ $name }** on poistettu oppilaslistalta. Tulokset säilyvät ja palaavat raportteihin, jos oppilas liittyy uudelleen.
student-remove-alone = `remove` poistaa oppilaan listalta, joten sen kanssa ei voi antaa nimeä, numeroa eikä erityisjärjestelyjä. Valitse jompikumpi.
student-teaches = { $name } on käyttänyt täällä `/class`-komentoa, joten hän on luokan opettaja eikä oppilas.
student-unlisted = { $name } ei ole tämän luokan listalla. Voit lisätä hänet komennolla `/class student`, kun annat myös nimen (`name`).
student-gone = Oppilas ei ole enää listalla, joten mikään ei muuttunut.
