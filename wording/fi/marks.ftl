command-class-report = Hae kokeen tulokset, vaikeimmat sanat ja arviointitaulukko
command-class-accept = Hyväksy uusi vastaus ja korjaa kaikkien pisteet
command-class-grades = Hae kaikkien oppilaiden tulokset tämän kanavan kokeista
option-answer = Hyväksyttävä vastaus
option-prompt = Kysymys sellaisena kuin se on kokeessa
option-since = Vain kokeet tästä ajankohdasta alkaen: 30d tai 2027-01-15
option-student = Oppilas
test-accepted = **{ $answer }** hyväksytään nyt vastaukseksi kysymykseen **{ $prompt }**. { $count ->
    [one] 1 vastauksen arvostelu muuttui.
   *[other] { $count } vastauksen arvostelu muuttui.
}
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
no-such-prompt = Kokeessa ei ole kysymystä ”{ $prompt }”. Kopioi kysymys raportista, jonka saat komennolla `/class report`.
empty-answer = Vastauksessa ei ole kirjaimia eikä numeroita, joten sitä ei voi hyväksyä.
bad-since = En ymmärrä alkupäivää ”{ $given }”. Kirjoita `30d` tai `2027-01-15`.
