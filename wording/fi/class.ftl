command-class = Pidä kokeita tämän kanavan luokalle
command-class-assign = Anna koe, jonka oppilaat tekevät yksityisesti omaan tahtiinsa
command-class-exam = Pidä koe, jonka vastauksia voi muuttaa palautukseen asti
command-class-close = Sulje koe heti
command-class-release = Sulje koe ja julkaise tulokset oppilaille
command-class-allow = Anna yhdelle oppilaalle lisäaikaa tai uusi yritys
command-class-edit = Muuta kokeen nimeä, määräaikaa tai painoa, tai avaa se uudelleen
command-class-remove = Poista koe tuloksineen
command-homework = Avoimet kokeesi, määräajat ja tuloksesi
option-due = Määräaika: 45m, 3d, perjantai, huomenna 8:00, 14:45 tai 15.1.2027
option-opens = Milloin koe avautuu, esimerkiksi huomenna 8:00 (oletus: heti)
option-remind = Muistuta niitä, joilla koe on tekemättä, näin paljon ennen määräaikaa, esimerkiksi 1d
option-feedback = Näytä tulokset heti (now, oletus) tai vasta kun julkaiset ne (later)
option-retake = Anna uusi yritys
option-test = Koe (oletus: tämän kanavan uusin)
option-class-assign-name = Kokeen nimi (oletus: pakan nimi)
option-class-exam-name = Kokeen nimi (oletus: pakan nimi)
option-class-exam-minutes = Koeaika minuutteina kunkin oppilaan omasta aloituksesta
option-class-edit-name = Uusi nimi
option-class-edit-due = Uusi määräaika, joka myös avaa suljetun kokeen
option-class-edit-weight = Painokerroin arvioinnissa: 1 on tavallinen, 0 ei vaikuta arvosanaan
name-test = Sanakoe
name-exam = Koe

test-due = Määräaika { $moment } ({ $when })
test-opens = Avautuu { $moment } ({ $when })
test-state-open = Avoinna, ei määräaikaa
test-state-closed = Suljettu
test-state-unreleased = Suljettu, tuloksia ei ole julkaistu
test-minutes = { $minutes ->
    [one] Aikaa on **1 minuutti** siitä, kun painat Aloita.
   *[other] Aikaa on **{ $minutes } minuuttia** siitä, kun painat Aloita.
}
test-rules = Paina **Aloita**. Vain sinä näet kysymyksesi. Sinulla on yksi yritys, mutta voit pitää tauon ja jatkaa myöhemmin.
test-rules-paper = Paina **Aloita**. Vain sinä näet koepaperisi. Voit muuttaa vastauksiasi, kunnes palautat kokeen.
test-rules-dictation = Tämä on sanelu, joten laita äänet päälle.
test-marks-now = Näet heti, menikö vastaus oikein.
test-marks-later = Näet tuloksesi, kun opettaja julkaisee ne.
test-post-closed = **Tämä koe on suljettu.** Paina **Aloita**, niin näet tuloksesi.
test-post-unreleased = **Tämä koe on suljettu.** Kun opettaja on julkaissut tulokset, näet omasi painamalla **Aloita**.
test-opened = Koe **{ $test }** avautui { $moment }.
test-reminder-title = Muistutus
test-reminder = Et ole vielä tehnyt koetta **{ $test }** loppuun.

test-preview = Esikatselu
test-preview-note = 👁️ Esikatselu: olet tämän luokan opettaja, joten tätä yritystä ei lasketa mihinkään.
test-button-again = Esikatsele uudelleen
test-answer-saved = Vastauksesi on tallennettu.
test-skipped = Ohitettu.
test-skipped-answer = Ohitettu: oikea vastaus on **{ $answer }**.
test-half-right = ½ Puoli pistettä. Oikea vastaus on **{ $answer }**.
test-retake = Tämä on uusi yritys. Se korvaa edellisen ensimmäisestä vastauksestasi alkaen.
test-voice-failed = Voit jatkaa koetta myöhemmin samasta kohdasta tai pyytää opettajalta lisäaikaa.
test-handed-in = **Koe palautettu**, vastattu { $answered }/{ $total }.
test-marks-after-release = Paina uudelleen **Aloita**, kun opettaja on julkaissut tulokset.
test-marks-soon = Paina minuutin kuluttua uudelleen **Aloita**, niin näet tuloksesi.
test-absent = Tämä koe on osaltasi suljettu. Et vastannut mihinkään, joten et saa siitä tulosta. Jos tarvitset lisäaikaa, pyydä sitä opettajalta.
test-result = **Koe on ohi, sait oikein { $score }.**
test-unanswered = Vastaamatta: { $count }
test-row-wrong = **{ $answer }**, ei ”{ $typed }”
test-row-half = **{ $answer }**, puoli pistettä vastauksesta ”{ $typed }”
test-row-skipped = **{ $answer }**, ohitettu
test-row-blank = **{ $answer }**, jäi tyhjäksi
test-row-dropped = { $answer }, ei lasketa
paper-title = Koe · sivu { $page }/{ $pages }
paper-box = Kysymys { $number }
paper-ends = ⏱️ Päättyy { $moment } ({ $when })
paper-progress = vastattu { $answered }/{ $total }
paper-saved = Sivu { $page } on tallennettu.
paper-button-back = Takaisin
paper-button-hand-in = Palauta
paper-button-blank = Ensimmäinen tyhjä
paper-hand-in-ask = { $blank ->
    [0] **Olet vastannut kaikkiin kysymyksiin.**
    [one] **1 kysymys on tyhjänä.**
   *[other] **{ $blank } kysymystä on tyhjänä.**
} Palautetaanko koe? Sen jälkeen et voi enää muuttaa vastauksia.
homework-title = Läksyt
homework-to-do = ### Tehtävänä
homework-marks = ### Tuloksesi
homework-none = Sinulla ei ole avoimia kokeita.
homework-link = [siirry kokeeseen]({ $url })
homework-not-done = tekemättä
homework-withheld = tulos ei vielä näy
homework-newer = Uudemmat
homework-older = Vanhemmat

test-now-closed = Koe **{ $test }** on suljettu.
test-release-tip = Tulokset pysyvät salassa, kunnes julkaiset ne.
test-button-release = Julkaise tulokset
test-button-remind = Muistuta
test-released = Kokeen **{ $test }** tulokset on julkaistu. Paina **Aloita**, niin näet omasi.
test-released-held = Koe **{ $test }** on suljettu. **Aloita** näyttää tuloksesi, kun myös saman pakan koe kanavalla { $channel } on julkaistu.
test-held-by = Oppilaat eivät vielä näe näitä tuloksia. Koe **{ $test }** kanavalla { $channel } on samasta pakasta, ja tulokset odottavat sen julkaisua.
test-no-extra-time = Kenelläkään ei ollut lisäaikaa jäljellä.
test-extra-time-ended = Näiden oppilaiden lisäaika tai uusinta päättyi. Voit antaa sen takaisin komennolla `/class allow`.
test-allowed-time = { $name } voi jatkaa koetta **{ $test }** painamalla sen **Aloita**-painiketta.
test-allowed-retake = { $name } voi uusia kokeen **{ $test }** painamalla sen **Aloita**-painiketta. Aiempi yritys säilyy.
test-allowed-released = Tulokset on jo julkaistu, joten hän on voinut nähdä vastaukset.
test-changed = Koe **{ $test }** on päivitetty.
test-weight = Painokerroin { $weight }
test-ungraded = Painokerroin 0: ei vaikuta arvosanaan
test-reopened = Koe on taas auki niille, jotka eivät ole tehneet sitä loppuun.
test-reopened-released = Koe on taas auki niille, jotka eivät ole palauttaneet sitä. Tulokset on jo julkaistu, joten he ovat voineet nähdä vastaukset.
test-remove-ask = Poistetaanko koe **{ $test }** (annettu { $moment })? { $count ->
    [0] Kenelläkään ei ole siitä tulosta.
    [one] Yhden oppilaan tulos poistetaan pysyvästi.
   *[other] { $count } oppilaan tulokset poistetaan pysyvästi.
}
test-removed = Koe **{ $test }** on poistettu, eikä se enää vaikuta kenenkään arvosanaan.

no-tests = En löytänyt tältä kanavalta kokeita. Luo koe komennolla `/class assign`.
no-such-test = Tällä kanavalla ei ole koetta nimeltä ”{ $test }”. Valitse koe listasta, joka avautuu, kun kirjoitat.
test-gone = Tämä koe on poistettu.
test-closed = Tämä koe on suljettu, eikä siihen voi enää vastata. Jos tarvitset lisäaikaa, pyydä sitä opettajalta.
test-not-open = Tämä koe ei ole vielä auki. { $state }.
test-earlier-attempt = Tuo kuuluu aiempaan yritykseen, joten mikään ei muuttunut. Jatka painamalla kokeen **Aloita**-painiketta.
paper-handed-in-already = Olet jo palauttanut kokeen, joten sivua ei tallennettu.
paper-too-late = Koe oli jo päättynyt, joten sivua ei tallennettu. Aiemmin tallentamasi vastaukset on palautettu.
not-an-exam = Tässä kokeessa ei ole julkaistavaa, sillä oppilaat näkevät jo tuloksensa. `/class close` sulkee kokeen.
live-round = Tuo on live-kierros. `/stop` lopettaa sen, eikä sitä voi avata uudelleen.
already-finished = { $name } on palauttanut kokeen tai vastannut kaikkiin kysymyksiin, joten lisäajasta ei ole hyötyä. Anna uusi yritys valinnalla `retake:True`.
allow-teacher = { $name } on tämän luokan opettaja ja voi esikatsella minkä tahansa kokeen painamalla sen **Aloita**-painiketta.
edit-nothing = Kerro, mitä muutetaan: anna `name`, `due` tai `weight`.
bad-time = En ymmärrä aikaa ”{ $given }”. Kirjoita `45m`, `3d`, `perjantai`, `huomenna 8:00`, `14:45`, `15.1.2027` tai `2027-01-15 16:00`.
date-ambiguous = Päivämäärä ”{ $given }” on monitulkintainen: kumpi tahansa luku voi olla kuukausi. Kirjoita `15.1.2027` tai `2027-01-15`.
due-in-past = Tuo määräaika on jo mennyt. Anna myöhempi aika.
due-before-opening = Määräaika ({ $due }) olisi ennen kokeen avautumista ({ $opens }). Anna myöhempi määräaika.
opens-in-past = Tuo avautumisaika on jo mennyt. Anna myöhempi aika, tai jätä `opens` pois, niin koe avautuu heti.
bad-remind = En ymmärrä, kuinka kauan ennen määräaikaa ”{ $given }” on. Kirjoita `30m`, `2h` tai `1d`.
remind-without-due = Muistutus lähtee ennen määräaikaa, joten anna myös `due`.
remind-too-early = Muistutus lähtisi { $moment }, ennen kuin koe on auki. Anna lyhyempi `remind` tai myöhempi `due`.
remind-not-open = Vain avoimesta kokeesta voi muistuttaa. { $state }.
remind-nobody = Kaikki luokan oppilaat ovat tehneet kokeen, joten ketään ei tarvitse muistuttaa.
remind-too-soon = Luokkaa on muistutettu tästä kokeesta viimeisen tunnin aikana. Muistutuksen voi lähettää enintään kerran tunnissa.
