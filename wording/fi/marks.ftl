command-class-report = Katso, kuka ei ole aloittanut, ja hae kokeen tulokset ja vaikeimmat sanat
command-class-grades = Hae kaikkien oppilaiden tulokset tämän kanavan kokeista
command-class-list = Katso, mitä luokissasi pitää tehdä, ja avaa mikä tahansa koe
option-since = Vain kokeet tästä ajankohdasta alkaen: 30d tai 2027-01-15
option-student = Oppilas
option-class-grades-scale = 4-10, A-F, rajat kuten A=90 B=75 C=50 tai none. Asteikko jää muistiin.
option-class-grades-missing = Tekemätön koe on nolla. blank jättää ne pois tästä yhdestä näkymästä.
list-title = Kokeet
list-pick = Avaa kokeen raportti
list-ungraded = ei vaikuta arvosanaan
list-weight = painoarvo { $weight }
report-title = Raportti
report-sealed = tuloksia ei julkaistu
report-turnout = valmiina { $finished }/{ $students }
report-average = keskiarvo { $percent } %
report-erased = { $count ->
    [one] 1 oppilas on poistanut tuloksensa.
   *[other] { $count } oppilasta on poistanut tuloksensa.
}
report-unfinished = kesken, vastattu { $count }
report-retake = uusinta
report-files = Näissä tiedostoissa ovat kaikki oppilaat ja vastaukset.
report-hardest = **Vaikeimmat sanat**
report-word = • { $prompt } → { $answer } · oikein { $right }/{ $total }
report-picture = Oppilaat pistemäärän mukaan
report-not-started = **Ei aloittanut** ({ $count })
report-dropped = { $count ->
    [one] 1 kysymys on jätetty pois.
   *[other] { $count } kysymystä on jätetty pois.
}
report-part = Vastauksia on liikaa yhteen työkirjaan. Tässä ovat vastaukset { $first }–{ $last }/{ $total }, ja pisteissä ovat mukana kaikki.
report-button-close = Sulje
grades-title = Koetulokset
grades-summary = { $students ->
    [one] 1 oppilas
   *[other] { $students } oppilasta
} · { $tests ->
    [0] ei vielä arvioitavia kokeita
    [one] 1 arvioitava koe
   *[other] { $tests } arvioitavaa koetta
}
grades-percent = { $percent } %
grades-missing = { $count } tekemättä
grades-erased = **Oppilaiden poistamat tulokset**
grades-blank = Tekemättömät kokeet on jätetty tästä pois
grades-zero = Arvosana tulee kokeista ja tehtävistä, joilla on painoarvo. Tekemätön on 0.
grades-open = { $count ->
        [one] 1 koe on
       *[other] { $count } koetta on
    } yhä auki. Keskeneräistä työtä ei vielä arvioida eikä lasketa puuttuvaksi.
grades-scale = Asteikko prosentteina: { $scale }
grades-no-scale = Arvosanat saat lisäämällä komentoon `/class grades` valinnan `scale:4-10` tai `scale:A-F`.
grades-none-since = Kanavalle ei ole annettu kokeita tuon jälkeen. Anna aiempi päivä.
scale-below = alle { $grade }
scale-unreadable = En ymmärrä asteikkoa ”{ $given }”.
scale-not-percent = Asteikossa arvosanan ”{ $grade }” raja ei ole prosenttiluku väliltä 0–100.
scale-clash = Asteikon arvosanoilla ”{ $one }” ja ”{ $other }” on sama nimi tai raja.
scale-examples = Kirjoita `4-10`, `A-F` tai kunkin arvosanan alin prosentti, esimerkiksi `A=90 B=75 C=50`.
bad-since = En ymmärrä alkupäivää ”{ $given }”. Kirjoita `30d` tai `2027-01-15`.
button-mark = Tarkista
button-more-answers = Lisää vastauksia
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
column-skipped = Ohitettu
column-number = Oppilasnumero
column-nickname = Discord-nimi
column-dropped = Jätetty pois
column-missing = Tekemättä
column-missing-work = Tekemättömät kokeet
column-grade = Arvosana
column-test-name = Koe
column-set = Annettu
column-weight = Painoarvo
column-students = Oppilaita
column-average = Keskiarvo
column-erased = Poistettuja tuloksia
list-to-do = ### Tehtävää
list-here = ### Tämä luokka
list-to-release = tulokset julkaisematta
list-to-open = odottaa avaamista
list-due-soon = määräaika { $when }, { $count } kesken
list-year = Lukuvuosi, joka päättyi { $date }
status-unposted = viesti ei mennyt perille
status-entered = opettajan kirjaama
status-only-opened = avattu, ei vastauksia
status-best = parempi yritys
status-after-release = julkaisun jälkeen
status-maybe-preview = tehty opettajaksi merkittynä
grades-files = Työkirjan ensimmäisen taulukon voi tulostaa ja palauttaa sellaisenaan.
grades-unfinished = { $count } kesken
button-print = Tulosta
button-edit-test = Muokkaa
sheet-grades-by-test = Arvosanat kokeittain
column-note = Huomautus
column-unfinished = Kesken
column-excused = Vapautettu
column-kind = Laji
column-by = Tekijä
column-change = Muutos
column-before = Ennen
column-after = Jälkeen
history-title = Historia
history-empty = Mitään ei ole vielä muutettu.
history-by-student = oppilas itse
history-erased-student = tietonsa poistanut
history-yes = kyllä
history-no = ei
role-student = oppilas
role-teacher = opettaja
role-unlisted = ei listalla
history-topic = { $topic ->
       *[mark] pisteet
        [ruling] ratkaisu
        [card] kortti
        [total] enimmäispisteet
        [result] tulos
        [test] koe
        [test-name] nimi
        [opening] avautuu
        [deadline] määräaika
        [closed] suljettu
        [released] julkaistu
        [weight] paino
        [own-deadline] oma määräaika
        [retake] uusinta
        [best-attempt] parempi yritys lasketaan
        [role] rooli
        [name] nimi
        [number] oppilasnumero
        [time] aika prosentteina
        [marking] tarkistustapa
        [locked] lukittu
        [scale] asteikko
        [live-graded] live-kierrokset arvioidaan
        [archived] arkistoitu
    }
grades-done = { $done }/{ $total } tehty
grades-homework = Läksyt: { $done }
column-homework-average = Läksyjen keskiarvo
list-pick-gradebook = Toisen luokan tai vuoden arvosanat
list-absent = { $count } poissa
class-channel-gone = Poistettu kanava
status-missing = tekemättä, lasketaan nollaksi
status-joined-later = liittyi myöhemmin
sheet-changes = Muutokset
report-lowest = **Heikoimmat tulokset**
button-all-students = Kaikki oppilaat
button-files = Tiedostot
absence-title = Poissaolo
absence-pick = Poissa: anna rästikoe tai vapauta
absence-missed = { $name } ei tehnyt koetta { $test }, joten se lasketaan nollaksi.
absence-settled = { $name } ei enää puutu kokeesta { $test }, joten mitään ei muutettu.
button-make-up = Rästikoe
button-excuse = Vapauta
list-class-gone = Poistettu kanava (oppilaita { $count })
