## Decks

button-cancel = Peruuta
button-remove = Poista
button-replace = Korvaa
button-swap-sides = Vaihda puolet

form-new-deck = Uusi pakka
form-cards = Kortit, yksi kullekin riville
form-cards-example =
    kirja:book
    iso:big/large
form-deck-name = Nimi

cancelled = Peruutettu. Mitään ei muutettu.
findings-attached = Koko luettelo on liitteenä.
no-cards = Tiedostossa { $file } ei ole kortteja. Kirjoita kullekin riville yksi `kysymys:vastaus` tai käytä kaksisarakkeista taulukkoa.

deck-title = Pakka
deck-default-name = Sanalista
deck-hidden = piilotettu
deck-format = Muoto: { $format }
deck-saved = Pakka tallennettu
deck-not-saved = Pakkaa ei tallennettu
deck-swapped = Puolet vaihdettu
deck-next = Pelaa sitä komennolla `/quiz deck:` tai tee siitä palvelimella sanakoe komennolla `/class assign`.
deck-next-hidden = Sitä ei käytetä peleissä. Tee siitä koe komennolla `/class assign`.
deck-replace = Korvataanko pakka?
deck-name-taken = Pakka nimeltä **{ $deck }** on jo olemassa. Korvaa se tällä tai lisää tämä uudelleen ja anna eri nimi valinnalla `name`.
deck-list = Pakat
deck-list-empty = Tänne ei ole vielä tallennettu pakkoja. Lisää pakka komennolla `/deck add`.
deck-list-built-in = Valmiit pakat: { $decks }
deck-remove = Poistetaanko pakka **{ $deck }** ja sen { $count ->
    [one] 1 kortti
   *[other] { $count } korttia
}? Aiemmat tulokset ja kokeet säilyvät ennallaan.
deck-removed = Pakka on poistettu.

## Tests

name-test = Sanakoe
name-exam = Koe

test-due = Määräaika { $moment } ({ $when })
test-rules = Paina **Aloita**. Vain sinä näet kysymyksesi. Sinulla on yksi yritys, mutta voit pitää tauon ja jatkaa myöhemmin.
test-marks-now = Näet heti, menikö vastaus oikein.
test-marks-later = Näet tuloksesi, kun opettaja julkaisee ne.
test-answer-saved = Vastauksesi on tallennettu.
test-retake = Tämä on uusi yritys. Se korvaa edellisen ensimmäisestä vastauksestasi alkaen.
test-handed-in = **Koe palautettu**, vastattu { $answered }/{ $total }. Paina uudelleen **Aloita**, kun opettaja on julkaissut tulokset.
test-withheld = **Palautettu.** Tulokset näkyvät vasta, kun saman pakan kokeen tulokset on julkaistu.
test-result = **Koe on ohi, sait oikein { $right }/{ $total }.**
test-unanswered = Vastaamatta: { $count }
test-row-wrong = ❌ { $prompt } → **{ $answer }**, ei ”{ $typed }”
test-row-skipped = ❌ { $prompt } → **{ $answer }**, ohitettu
test-now-closed = Koe **{ $test }** on suljettu.
test-release-tip = Tulokset pysyvät salassa, kunnes ne julkaistaan komennolla `/class release`.
test-released = Kokeen **{ $test }** tulokset on julkaistu. Paina **Aloita**, niin näet omasi.
test-accepted = **{ $answer }** hyväksytään nyt vastaukseksi kysymykseen **{ $prompt }**. { $count ->
    [one] 1 vastauksen arvostelu muuttui.
   *[other] { $count } vastauksen arvostelu muuttui.
}
test-allowed-time = { $name } voi jatkaa koetta **{ $test }** painamalla sen **Aloita**-painiketta.
test-allowed-retake = { $name } voi uusia kokeen **{ $test }** painamalla sen **Aloita**-painiketta. Aiempi yritys säilyy.

## Reports

report-title = Raportti
report-open = avoinna
report-closed = suljettu
report-sealed = tuloksia ei julkaistu
report-turnout = valmiina { $finished }/{ $started }
report-average = keskiarvo { $percent } %
report-erased = { $count ->
    [one] 1 oppilas on poistanut tuloksensa.
   *[other] { $count } oppilasta on poistanut tuloksensa.
}
report-unfinished = kesken, vastattu { $count }
report-retake = uusinta
report-files = Liitteissä ovat kaikki oppilaat ja kaikki vastaukset.
report-hardest = **Vaikeimmat sanat**
report-word = • { $prompt } → { $answer } · oikein { $right }/{ $total }
report-picture = Oppilaat pistemäärän mukaan

grades-title = Koetulokset
grades-summary = { $students ->
    [one] 1 oppilas
   *[other] { $students } oppilasta
}, { $tests ->
    [one] 1 koe
   *[other] { $tests } koetta
}. Tyhjä solu tarkoittaa poissaoloa, eikä se laske prosenttia.

sheet-scores = Pisteet
sheet-answers = Vastaukset
sheet-words = Sanat
column-student = Oppilas
column-id = Discord-ID
column-right = Oikein
column-out-of = Enimmäispisteet
column-percent = Prosentti
column-answered = Vastattu
column-attempt = Yritys
column-started = Aloitettu
column-finished = Palautettu
column-prompt = Kysymys
column-answer = Oikea vastaus
column-given = Oppilaan vastaus
column-time = Aika
column-mistakes = Väärät vastaukset
column-test = { $test } (enintään { $total })
