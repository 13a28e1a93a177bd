command-class = Pidä kokeita tämän kanavan luokalle
command-class-assign = Anna läksy, jonka oppilaat tekevät yksin omaan tahtiinsa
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
option-test = Koe (oletus: tämän kanavan uusin avautunut)
option-class-assign-name = Kokeen nimi (oletus: pakan nimi)
option-class-exam-name = Kokeen nimi (oletus: pakan nimi)
option-class-exam-minutes = Koeaika minuutteina kunkin oppilaan omasta aloituksesta
option-class-edit-name = Uusi nimi
option-class-edit-due = Uusi määräaika, joka myös avaa suljetun kokeen
option-class-edit-weight = Monestiko se lasketaan arvosanaan: kokeella 1, muilla 0
name-exam = Koe

test-due = Määräaika { $moment } ({ $when })
test-opens = Avautuu { $moment } ({ $when })
test-state-open = Avoinna, ei määräaikaa
test-state-waits = Odottaa, että opettaja avaa sen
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
test-post-closed = **Tämä on suljettu.** Paina **Aloita**, niin näet tuloksesi.
test-post-unreleased = **Tämä koe on suljettu.** Kun opettaja on julkaissut tulokset, näet omasi painamalla **Aloita**.
test-opened = Koe **{ $test }** avautui { $moment }.
test-reminder-title = Muistutus
test-reminder = Et ole vielä tehnyt koetta { $test } loppuun.

test-preview = Esikatselu
test-preview-note = 👁️ Esikatselu: olet tämän luokan opettaja, joten tätä yritystä ei lasketa mihinkään.
test-button-again = Esikatsele uudelleen
test-answer-saved = Vastauksesi on tallennettu.
test-skipped = Ohitettu.
test-skipped-answer = Ohitettu: oikea vastaus on **{ $answer }**.
test-half-right = ½ Puoli pistettä. Oikea vastaus on **{ $answer }**.
test-retake = Tämä on uusi yritys. Aiempi tuloksesi on voimassa, kunnes tämä päättyy.
test-voice-failed = Voit jatkaa koetta myöhemmin samasta kohdasta tai pyytää opettajalta lisäaikaa.
test-handed-in = **Koe palautettu**, vastattu { $answered }/{ $total }.
test-marks-after-release = Paina uudelleen **Aloita**, kun opettaja on julkaissut tulokset.
test-marks-soon = Paina minuutin kuluttua uudelleen **Aloita**, niin näet tuloksesi.
test-absent = Tämä koe on osaltasi suljettu. Et vastannut mihinkään, joten et saa siitä tulosta. Jos tarvitset lisäaikaa, pyydä sitä opettajalta.
test-result = **Valmis, sait oikein { $score }.**
test-unanswered = Vastaamatta: { $count }
test-row-half = **{ $answer }**, puoli pistettä vastauksesta ”{ $typed }”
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
homework-link = [avaa]({ $url })
homework-not-done = tekemättä
homework-withheld = tulos ei vielä näy
homework-newer = Uudemmat
homework-older = Vanhemmat

test-now-closed = Koe **{ $test }** on suljettu.
test-release-tip = Tulokset pysyvät salassa, kunnes julkaiset ne.
test-button-release = Julkaise
test-button-remind = Muistuta
test-released = Kokeen **{ $test }** tulokset on julkaistu. Paina **Aloita**, niin näet omasi.
test-released-held = Koe **{ $test }** on suljettu. **Aloita** näyttää tuloksesi, kun myös saman pakan koe kanavalla { $channel } on julkaistu.
test-sealed-early = 🔒 Kokeessa on { $count ->
        [one] 1 kortti, jota
       *[other] { $count } korttia, joita
    } ei ole ollut läksyissä eikä live-kierroksilla. Ne ovat oppilailta piilossa tulosten julkaisuun asti.
button-let-study = Anna harjoitella
test-may-study = Oppilaat voivat harjoitella kokeen **{ $test }** kortteja, kunnes se alkaa.
test-left-out = { $count ->
        [one] 1 kortti on
       *[other] { $count } korttia on
    } julkaisemattomassa kokeessa ja jää siksi pois.
test-just-changed = Koetta muutettiin juuri, joten tämä ei tehnyt mitään.
test-held-by = Oppilaat eivät vielä näe näitä tuloksia. Koe **{ $test }** kanavalla { $channel } on samasta pakasta, ja tulokset odottavat sen julkaisua.
test-extra-time-ended = Näiden oppilaiden lisäaika tai uusinta päättyi. Voit antaa sen takaisin komennolla `/class allow`.
test-allowed-time = { $name } voi jatkaa koetta { $test } painamalla sen **Aloita**-painiketta.
test-allowed-retake = { $name } voi uusia kokeen { $test } painamalla sen **Aloita**-painiketta. Aiempi yritys säilyy.
test-allowed-released = Tulokset on jo julkaistu, joten hän on voinut nähdä vastaukset.
test-changed = Koe **{ $test }** on päivitetty.
test-changed-everywhere = Nimi ja paino ovat samat kaikissa kokeen luokissa. Ajat ovat luokkakohtaisia.
test-weight = Painokerroin { $weight }
test-ungraded = Painokerroin 0: ei vaikuta arvosanaan
test-reopened = Koe on taas auki niille, jotka eivät ole tehneet sitä loppuun.
test-reopened-released = Koe on taas auki niille, jotka eivät ole palauttaneet sitä. Tulokset on jo julkaistu, joten he ovat voineet nähdä vastaukset.
test-remove-ask = Poistetaanko koe { $test } (annettu { $moment })? { $count ->
    [0] Kenelläkään ei ole siitä tulosta.
    [one] Yhden oppilaan tulos poistetaan, ja vain pisteet jäävät historiaan.
   *[other] { $count } oppilaan tulokset poistetaan, ja vain pisteet jäävät historiaan.
}
test-remove-which = Tämä koskee kanavaa { $channel }. Koe on annettu myös kanavilla { $channels }, joissa on { $count ->
        [one] 1 tulos
       *[other] { $count } tulosta
    }.
test-button-remove-one = Poista tästä luokasta
test-button-remove-all = Poista kaikista
test-removed = Koe { $test } on poistettu, eikä se enää vaikuta kenenkään arvosanaan.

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
edit-nothing = Kerro, mitä muutetaan: anna `name`, `opens`, `due` tai `weight`.
bad-time = En ymmärrä aikaa ”{ $given }”. Kirjoita `45m`, `3d`, `perjantai`, `huomenna 8:00`, `14:45`, `15.1.2027` tai `2027-01-15 16:00`.
zone-title = Aikavyöhyke
zone-ask = Millä aikavyöhykkeellä luokkasi on? Valitse kaupunki, jonka kello on sama kuin sinun, niin jatkan komentoasi.
    Kysyn tämän kerran koko palvelimelle. Sen voi vaihtaa komennolla `/admin settings`.
zone-other = Muu kaupunki
zone-city = Suuri kaupunki aikavyöhykkeelläsi
zone-needed = Palvelimella ei ole vielä aikavyöhykettä. Aseta se komennolla `/admin settings` tai anna aika muodossa `2h` tai `3d`.
zone-command-gone = Komento ei enää odota. Anna se uudelleen, jos sitä ei ole suoritettu.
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
option-classes = Anna sama myös näille luokillesi, esimerkiksi #8b #8c
option-mastery = Kysy jokaista sanaa, kunnes se osataan, ja laske osatut sanat
option-best = Laske parempi yritys (oletus) tai valinnalla False uusin
option-class-edit-opens = Uusi avautumisaika, jos kukaan ei ole aloittanut
name-homework = Läksy
name-mastery = Opetteluläksy
test-rules-mastery = Paina **Aloita**. Jokainen sana toistuu, kunnes osaat sen, ja tuloksesi on osattujen sanojen määrä. Voit lopettaa ja jatkaa myöhemmin.
test-excused = Opettaja on vapauttanut sinut tästä, joten se ei vaikuta arvosanaasi.
test-entered = **Opettaja on kirjannut tuloksesi: { $score }.**
mastery-done = Osaat kaikki sanat, joten läksy on tehty.
mastery-pause = Edistyminen on tallessa. Jatka nyt tai palaa myöhemmin.
mastery-with-later = `mastery` näyttää jokaisen tuloksen heti, joten se ei sovi yhteen valinnan `feedback:later` kanssa.
mastery-with-choices = `mastery` laskee kirjoitetut vastaukset, joten se ei sovi yhteen valinnan `choices` kanssa.
status-held-back = odottaa koetta
status-excused = vapautettu
test-also-in = Se annettiin kanavilla { $channels }.
test-waits-in = Kanavilla { $channels } koe odottaa omaa tuntiaan. Paina siellä kokeen viestistä **Avaa nyt**.
test-first-cards = Se kysyy vain { $count } ensimmäistä korttia { $size } kortista. Muita saat valinnalla `cards:` tai `shuffle`.
test-holds-back = Avautumisestaan julkaisuun asti tämä koe pysäyttää samojen korttien läksyt:
test-post-failed = En saanut lähetettyä koetta **{ $test }** kanavalle { $channel }. Tarkista, että saan kirjoittaa sinne. Yritän uudelleen.
test-best-counts = Parempi yritys lasketaan.
test-newest-counts = Uusin yritys lasketaan, kun se on päättynyt.
test-button-open = Avaa nyt
test-open-ask = Avataanko **{ $test }** nyt kanavalla { $channel }? Luokka näkee silloin sen kysymykset.
test-close-ask = Suljetaanko **{ $test }** nyt? Kaikki eivät ole vielä tehneet sitä.
test-not-upcoming = Se ei enää odota avautumista. { $state }.
release-ask = Julkaistaanko **{ $test }** nyt? Nämä oppilaat kirjoittavat yhä, ja heidän paperinsa palautetaan lopullisesti:
release-done = Kokeen **{ $test }** tulokset on julkaistu: { $channels }.
release-too-early = { $channel } ei ole vielä tehnyt koetta **{ $test }**, joten vastauksia ei voi julkaista. Jos luokka ei tee sitä, sulje tai poista koe siellä ensin komennolla `/class close` tai `/class remove`.
remind-sent = Muistutus lähtee kanavalle { $channel }.
remind-held-back = Samojen korttien koe pysäyttää tämän, joten kukaan ei voi nyt tehdä sitä.
form-test-name = Nimi
form-test-opens = Avautuu, esimerkiksi huomenna 8:00
form-test-due = Määräaika, esimerkiksi perjantai tai 3d
form-test-weight = Painoarvo: 0 ei vaikuta arvosanaan
edit-opens-started = Joku on jo aloittanut sen, joten avautumista ei voi siirtää.
exam-in-own-class = Tämä on toisen luokan koe. Sinun kokeesi on **{ $test }** kanavalla { $channel }.
classes-not-yours = { $channel } ei ole sinun luokkasi, joten mitään ei annettu. Käytä siellä ensin komentoa `/class roster`.
classes-unseen = En näe kanavaa { $channel }, joten mitään ei annettu.
classes-ambiguous = Usean luokkasi nimi on { $name }, joten mitään ei annettu. Käytä kanavan mainintaa.
family-not-yours = Tämä koe on yhteinen kanavan { $channel } kanssa, joten siihen tarvitaan molempien luokkien opettaja.
class-teachers-only = Vain tämän luokan opettajat voivat tehdä sen. Jos sinun pitäisi olla opettaja, { $count ->
        [0] palvelimen hallinnoija
       *[other] { $teachers }
    } voi lisätä sinut komennolla `/class student`.
class-locked = Tähän luokkaan ei voi liittyä itse, etkä kuulu siihen. Pyydä opettajaa lisäämään sinut.
class-lost-permission = Sinulla ei enää ole oikeutta, jolla opetit. Jos opetat täällä yhä, käytä ensin mitä tahansa `/class`-komentoa.
class-archived = Se kuuluu päättyneeseen lukuvuoteen, jota ei voi enää muuttaa.
print-ready = Tässä on { $test } paperilla ja sen vastaukset toisena tiedostona. Kirjaa pisteet komennolla `/class mark student: score:`.
print-too-large = Sen kuvat vievät enemmän kuin Discordin sallimat { $limit } MiB. Tee koe harvemmilla korteilla, niin voit tulostaa sen.
print-name = Nimi:
print-class = Luokka:
print-key = Vastaukset: { $test }
test-allowed-start = { $name } voi nyt tehdä kokeen { $test } sen **Aloita**-painikkeesta.
test-attempt-replaces = Kun yritys on palautettu, se korvaa kirjaamasi pisteet tai vapautuksen.
test-missed = Koe on sinulta suljettu. Et vastannut mihinkään, joten se lasketaan nollaksi. Pyydä opettajalta rästikoetta.
print-too-long = Tulostan enintään { $most } kysymystä. Anna koe valinnalla `cards` tai `count`, niin saat siitä osan.
weight-without-due = Läksy tarvitsee määräajan vaikuttaakseen arvosanaan, joten mitään ei muutettu. Anna myös `due`.
