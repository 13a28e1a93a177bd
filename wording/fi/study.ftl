command-study = Opettele pakka, muutama minuutti päivässä
study-title = Opettelu
study-page = Sivu { $page }/{ $pages }
study-listen-menu = Kuuntele sana
study-changed = Pakka on muuttunut, joten tässä on sen sanalista uudelleen.
button-study = Opettele
button-cards = Kortit
button-quiz-me = Kuulustele
button-flip = Käännä
button-knew-it = Osasin
button-study-again = Uudestaan

command-review = Kertaa sanat, joiden vuoro on
option-export = Lataa kertauskorttisi pakkatiedostona
review-title = Kertaus
review-due = { $count } kerrattavana
review-done = Siinä kaikki tältä erää. Seuraava sana tulee kerrattavaksi { $when }.
review-empty = Kerrattavaa ei ole. Aloita pakka komennolla `/study`. Myös visassa tai kokeessa väärin menneet sanat tulevat tänne.
review-withheld = Koe tai live-kierros on kesken, joten sen sanoja sisältävät kortit ovat toistaiseksi piilossa.
review-export-cut = Viimeisenä vuorossa olevat kortit ({ $count }) eivät mahdu samaan pakkaan.
option-study-deck = Opeteltava pakka. Ilman sitä näet kaikki omasi.
option-review-deck = Vain tämä pakka
option-study-listen = Opettele sanelusta
review-no-such-deck = Et opettele pakkaa nimeltä ”{ $deck }”. Aloita se komennolla `/study`.
study-empty = Valitse alta pakka ja opettele sen kymmenen ensimmäistä sanaa.
study-own-deck = Omat sanasi saat mukaan lähettämällä minulle yksityisviestissä `/deck add`.
study-rested = Kerrattavaa ei ole. Avaa pakka, niin opit uusia sanoja.
study-tonight = Ensin: **{ $test }**
study-due = määräaika { $when }
study-pick = Avaa pakka
study-built-in = Aloita valmis pakka
study-quizzes = Yksityiset visat täällä: { $right }/{ $total } oikein.
study-sealed = ei nyt käytössä
study-reversed = toisin päin
study-no-voice = Näillä korteilla ei ole äänitteitä eikä niiden kielellä puheääntä. Jätä `listen` pois.
learn-new = ### { $count ->
        [one] 1 uusi sana
       *[other] { $count } uutta sanaa
    }
learn-known = { $known }/{ $total } osattu
learn-left = { $count } jäljellä
learn-first-try = ### { $right }/{ $count } oikein ensi yrittämällä
learn-forms = { $count } muotoa
learn-wrong = **{ $answer }**, ei ”{ $typed }”
learn-overruled = Se lasketaan nyt oikeaksi.
learn-accents-forgiven = Tarkkeet annetaan nyt anteeksi tässä pakassa. Sen sivulla (`/study`) on **Vaadi tarkkeet**.
learn-next-due = Seuraavat kortit tulevat vuoroon { $when }.
learn-full = Sinulla on { $most } korttia, mikä on enimmäismäärä. **Unohda** jokin pakka, niin uusille tulee tilaa.
learn-earlier-words = Aiemmat sanat
learn-earlier-round = Se oli aiemmalta kierrokselta, joten sitä ei laskettu uudestaan.
learn-card-changed = Korttia on muokattu tai se on poistettu kysymisen jälkeen, joten sen vastausta ei laskettu.
learn-withheld = Nämä sanat ovat kokeessa tai live-kierroksella, joten ne eivät ole nyt käytössä.
learn-forgotten = Et enää opettele tuota pakkaa, tai se on poistettu. Avaa `/study`.
learn-forget-ask = Unohdetaanko, mitä olet oppinut pakasta **{ $deck }**? { $count ->
        [one] 1 kortti
       *[other] { $count } korttia
    } alkaa alusta. Arvosanasi säilyvät.
learn-forgot = **{ $deck }** on unohdettu.
reminder-set = Kirjoitan tänne klo { $time } niinä päivinä, kun sinulla on kerrattavaa. Lopetan, jos et harjoittele viikkoon.
reminder-confirmed = Päivittäinen muistutus on päällä. Se tulee yksityisviestinä.
reminder-dms-closed = En voi lähettää sinulle yksityisviestiä, joten muistutusta ei asetettu. Salli yksityisviestit tältä palvelimelta ja paina uudestaan.
reminder-stopped = Muistutukset on lopetettu.
reminder-due = Sinulla on kerrattavia kortteja.
button-i-was-right = Olin oikeassa
button-forgive-accents = Armahda tarkkeet
button-count-accents = Vaadi tarkkeet
button-answer-by-typing = Vastaa kirjoittaen
button-open-deck = Avaa pakka
button-more = Lisää
button-next-deck = Toinen pakka
button-forget = Unohda
button-remind-me = Muistuta minua
button-stop-reminders = Lopeta muistutukset
button-stop-reminding = Lopeta
