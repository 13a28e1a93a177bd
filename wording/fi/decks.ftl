command-deck = Hallitse sanalistoja
command-deck-add = Tallenna sanalista tiedostosta tai liitä se tekstinä
command-deck-list = Näytä kaikki pakat
command-deck-show = Katso pakan kortit
command-deck-export = Lataa pakka tiedostona
command-deck-remove = Poista pakka
option-columns = Käytettävät sarakkeet, esimerkiksi 1,5 tai 4,1-3, tai sanalistalle 1
option-commas = True: pilkut erottavat synonyymejä. False: kaikki osat vaaditaan (oletus: päätellään)
option-hidden = Varaa pakka vain /class-kokeisiin ja piilota se peleistä
option-deck-add-name = Pakan nimi (oletus: tiedoston nimi)
button-replace = Korvaa
button-swap-sides = Vaihda puolet
form-new-deck = Uusi pakka
form-cards = Kortit, yksi kullekin riville
form-cards-example =
    kirja:book
    iso:big/large
form-deck-name = Nimi
deck-title = Pakka
deck-default-name = Sanalista
deck-hidden = piilotettu
deck-saved = Pakka tallennettu
deck-not-saved = Pakkaa ei tallennettu
deck-swapped = Puolet vaihdettu
deck-swapped-to-match = Puolet vaihdettiin samoin päin kuin tallennetussa pakassa.
deck-page-menu = Siirry sivulle
deck-page = Sivu { $page }
deck-next = Sitä voi pelata komennolla `/quiz deck:`.
deck-next-hidden = Sitä ei käytetä peleissä.
deck-replace = Korvataanko pakka?
deck-name-taken = Pakka nimeltä **{ $deck }** on jo olemassa. Jos korvaat sen, säilyvistä korteista opittu pysyy tallessa. Jos haluat pitää molemmat, lisää tämä uudelleen ja anna toinen `name`.
deck-list = Pakat
deck-list-empty = Tänne ei ole vielä tallennettu pakkoja. Lisää pakka komennolla `/deck add`.
deck-list-built-in = Valmiit pakat: { $decks }
deck-remove = Poistetaanko pakka **{ $deck }** ja sen { $count ->
    [one] 1 kortti
   *[other] { $count } korttia
}? Aiemmat tulokset ja kokeet säilyvät ennallaan.
deck-removed = Pakka on poistettu.
built-in-deck = **{ $deck }** on valmis pakka, eikä sitä voi muuttaa tai poistaa. Jos lisäät samannimisen pakan, se tulee tämän tilalle.
too-many-decks = Tänne voi tallentaa enintään { $max } pakkaa. Tee tilaa komennolla `/deck remove`.
command-deck-edit = Korjaa pakan kortteja tai yhtä niistä
command-deck-attach = Lisää korttiin kuva tai äänite tai poista ne
command-deck-rename = Anna pakalle uusi nimi
command-deck-merge = Tallenna useita pakkoja yhdeksi
option-deck-edit-card = Muokattava kortti (oletus: koko pakka)
option-deck-attach-card = Kortti kysymyksensä mukaan
option-deck-attach-file = Kuva tai äänite (jätä pois, jos haluat poistaa ne)
option-deck-attach-side = Kortin puoli (oletus: kuva kysymykseen, äänite vastaukseen)
option-deck-rename-name = Uusi nimi
option-deck-merge-name = Uuden pakan nimi
option-deck-export-format = csv Exceliin ja Ankiin (oletus: tiedosto, josta saa saman pakan takaisin)
button-commas = Pilkut
button-first-row = Ensimmäinen rivi
button-word-list = Käytä sanalistana
button-split-sheets = Pakka joka taulukosta
button-rename = Nimeä uudelleen
button-edit-deck = Muokkaa
button-edit-again = Jatka muokkausta
button-update-tests = Päivitä kokeet
button-merge = Yhdistä
form-rename-deck = Nimeä pakka uudelleen
form-edit-deck = Muokkaa pakkaa
form-edit-card = Muokkaa korttia
form-card-prompt = Kysymys
form-card-answer = Vastaus
deck-next-word-list = Pelaa sitä antamalla valinta `deck:` komennolle `/hangman`, `/guess` tai `/type`.
deck-one-sided = Kaikissa korteissa ei ole kysymystä, joten puolia ei voi vaihtaa.
deck-changed = Pakkaa on muutettu sillä välin, joten tätä muutosta ei tallennettu.
deck-text-quota = Tänne tallennettuihin pakkoihin mahtuu yhteensä { $max } MiB tekstiä. Tee tilaa komennolla `/deck remove`.
deck-media-limit = Yhteen pakkaan mahtuu { $max } MiB kuvia ja äänitteitä, jotta sen voi ladata yhtenä tiedostona.
deck-commas-synonyms = Pilkut erottavat synonyymejä: kun vastaus on **{ $answer }**, riittää **{ $first }**.
deck-commas-headword = Pilkut erottavat taivutusmuotoja: kun vastaus on **{ $answer }**, riittää **{ $first }**, mutta ei muu muoto yksinään.
deck-commas-required = Kaikki pilkuilla erotetut osat vaaditaan: **{ $answer }** on kirjoitettava kokonaan.
deck-commas-changed = Pilkkujen tulkinta vaihdettu
deck-file-forgotten = Pakan tiedosto ei ole enää tallessa, tai pakkaa on sittemmin muokattu. Lisää tiedosto uudelleen komennolla `/deck add`.
deck-first-row-header = Ensimmäinen rivi on nyt otsikko
deck-first-row-card = Ensimmäinen rivi on nyt kortti
deck-sheets-saved = Pakat tallennettu
deck-sheets-alike = Taulukoita ei voi erottaa toisistaan nimen perusteella. Nimeä ne uudelleen ja lisää tiedosto uudestaan.
deck-sheets-taken = Pakka **{ $deck }** on jo olemassa. Korvataanko kaikki pakat, joilla on jokin näistä nimistä?
deck-renamed = Pakka nimetty uudelleen
deck-rename-taken = Pakka nimeltä **{ $deck }** on jo olemassa. Valitse toinen nimi.
deck-csv-without-media = CSV-tiedostossa ei ole kuvia eikä äänitteitä. Saat nekin, kun jätät valinnan `format` pois.
deck-export-too-large = Tiedosto ylittäisi Discordin rajan, { $max } MiB. Ilman valintaa `format` tiedosto pakataan tarvittaessa.
no-such-card = Pakassa **{ $deck }** ei ole korttia **{ $card }**. Ala kirjoittaa sen kysymystä ja valitse se luettelosta.
card-ambiguous = Hakuun **{ $card }** sopii useita kortteja. Valitse yksi luettelosta tai kirjoita sen vastaus.
card-gone = Korttia ei ole enää pakassa.
card-side-empty = Kortin toinen puoli jäisi tyhjäksi, joten mitään ei muutettu.
card-side-too-long = Kortin yhdelle puolelle mahtuu { $max } merkkiä, joten mitään ei muutettu.
card-has-no-media = Siinä ei ole poistettavaa kuvaa eikä äänitettä. Lisää sellainen valinnalla `file`.
deck-too-long-to-edit = **{ $deck }** ei mahdu yhteen lomakkeeseen. Muokkaa kortti kerrallaan komennolla `/deck edit card:`.
deck-edit-bad-lines =
    Jokaisella rivillä pitää olla kysymys, yksi kaksoispiste ja vastaus.
    { $lines }
deck-edit-empty = Muokatussa tekstissä ei ole kortteja. Pakan voi poistaa komennolla `/deck remove`.
deck-edit-kept = Kirjoittamasi teksti on liitteenä, ja **Jatka muokkausta** avaa sen uudelleen.
deck-edit-corrected = { $count ->
    [one] 1 kortti
   *[other] { $count } korttia
} korjattu
deck-edit-added = { $count ->
    [one] 1 kortti
   *[other] { $count } korttia
} lisätty
deck-edit-removed = { $count ->
    [one] 1 kortti
   *[other] { $count } korttia
} poistettu
deck-edit-unchanged = Mikään kortti ei muuttunut.
deck-picture-added = Kuva lisätty
deck-recording-added = Äänite lisätty
deck-media-removed = Kuva ja äänite poistettu
deck-media-on-prompt = Se tulee kysymyksen mukana.
deck-media-on-answer = Se tulee vastauksen mukana: tarkistuksen jälkeen, komennossa `/study` ja sanelussa.
deck-tests-outdated = Tämän kanavan { $count ->
    [one] kokeessa
   *[other] { $count } kokeessa
} on yhä alkuperäiset kortit. **Päivitä kokeet** vie muutoksen perille ja tarkistaa uudelleen vain muuttuneet kortit.
deck-tests-updated = Kokeet päivitetty
deck-tests-current = Tämän kanavan kokeissa on jo pakan nykyiset kortit.
deck-test-updated = • { $test } · { $cards ->
    [one] 1 kortti
   *[other] { $cards } korttia
} päivitetty · { $marks ->
    [one] 1 arvostelu
   *[other] { $marks } arvostelua
} muuttui
deck-merge = Yhdistä pakkoja
deck-merge-ask = Valitse vähintään kaksi pakkaa, jotka tallennetaan yhdessä nimellä **{ $deck }**. Ne itse säilyvät ennallaan.
deck-merge-menu = Yhdistettävät pakat
deck-merge-picked = Valittu: { $decks }
deck-merge-page = Sivu { $page }/{ $pages }. Valinnat säilyvät, kun vaihdat sivua.
deck-merge-too-few = Yhdistämiseen tarvitaan vähintään kaksi tallennettua pakkaa. Lisää ne komennolla `/deck add`.
deck-merge-too-many = Näissä pakoissa on { $count } korttia, ja yhteen pakkaan mahtuu { $max }. Valitse vähemmän pakkoja.
deck-merge-repeated = { $count ->
    [one] 1 toistuva kortti
   *[other] { $count } toistuvaa korttia
} jätettiin pois.
option-deck-merge-hidden = Vain /class-komentoja varten (oletus: jos jokin pakoista on piilotettu)
button-check = Tarkista
button-columns = Sarakkeet
button-take-in = Ota mukaan: { $table }
button-leave-out = Jätä pois: { $table }
button-fix = Korjaa
button-languages = Kielet
button-hidden = Piilotettu
button-deck-done = Valmis
button-synonyms = Synonyymit
button-all-required = Kaikki vaaditaan
deck-now-hidden = Pakka on nyt piilotettu
deck-now-open = Pakka ei ole enää piilotettu
deck-doubtful = 🔎 { $count ->
        [one] 1 kortti
       *[other] { $count } korttia
    } saatetaan arvioida toisin kuin tarkoitat. **Tarkista** näyttää syyn.
deck-languages = { $prompt } → { $answer }. Jos kielet ovat väärin, aseta ne kohdassa **Korjaa**.
deck-no-language = Vastausten kieltä ei tiedetä. Aseta se kohdassa **Korjaa** sanelua ja englannin artikkeleita varten.
deck-menu-prompt = Kysymys: { $now }
deck-menu-answer = Vastaus: { $now }
columns-menu-separator = Erotin: { $now }
columns-menu-table = Taulukko: { $now }
columns-unsaved = Tästä tulee { $count ->
        [one] 1 kortti
       *[other] { $count } korttia
    }. **Valmis** tallentaa pakan ja kysyy, ennen kuin korvaa toisen.
columns-left-out = 🚫 { $table }: jätetty pois
columns-rows-of = Taulukon **{ $table }** ensimmäiset rivit:
columns-menu-sheet = Taulukko: { $now }
columns-ask-sheets = Onko kaikissa näissä taulukoissa kortteja?
columns-ask = Mistä sarakkeista kortit tehdään?
columns-no-prompt = Ei kysymystä: sanalista
columns-rows = Ensimmäiset rivit:
columns-cards = Niistä tulee nämä kortit:
columns-saved = { $count ->
        [one] 1 kortti
       *[other] { $count } korttia
    } on tallennettu. Jos kortit ovat oikein, paina **Valmis**, tai muuten valitse alta. Jos vastaussarakkeita on monta, kaikki vaaditaan.
columns-no-cards = Näin ei vielä synny kortteja. Valitse alta erotin tai toiset sarakkeet.
columns-deck-kept = Näin ei synny kortteja, joten pakka pysyy ennallaan. Valitse alta uudelleen.
languages-not-stated = ei valittu
languages-use = Vastausten kieli määrää sanelun äänen. Englannissa alun `to` tai artikkeli saa puuttua, ja artikkelin saa lisätä. Latinassa ei tarvita pituusmerkkejä.
languages-page = Valikoissa näkyy kielten sivu { $page }.
check-card = Kortti
check-menu = Muuta korttia
check-none = Mikään kortti ei näytä epäselvältä.
doubt-leftover = Numerot ja merkit
doubt-slash = Kauttaviiva ilmauksen sisällä
doubt-list = Luettelo poikkeaa pakan muista
doubt-leftover-advice = Jos se on vain huomautus, laita se sulkeisiin. Erota merkitykset merkillä `;`.
doubt-slash-advice = Kirjoita varmuuden vuoksi jokainen vastaus kokonaan ja väliin `;`.
doubt-list-advice = Valitse kortti ja kerro, ovatko osat synonyymejä vai vaaditaanko ne kaikki.
doubt-example = ”{ $text }”
doubt-accepts = Hyväksyy { $answers }
doubt-refuses = Hylkää { $answers }
doubt-refuses-other = Hylkää muut sanat
language-name = { $code ->
    [en] englanti
    [fi] suomi
    [sv] ruotsi
    [de] saksa
    [fr] ranska
    [es] espanja
    [it] italia
    [pt] portugali
    [nl] hollanti
    [ru] venäjä
    [uk] ukraina
    [pl] puola
    [cs] tšekki
    [et] viro
    [no] norja
    [da] tanska
    [el] kreikka
    [la] latina
    [tr] turkki
    [ar] arabia
    [hi] hindi
    [zh] kiina
    [ja] japani
    [ko] korea
    [is] islanti
    [hu] unkari
    [ro] romania
    [he] heprea
    [fa] persia
    [vi] vietnam
    [th] thai
    [id] indonesia
    [tl] tagalog
    [sw] swahili
    [so] somali
    [ga] iiri
    [cy] kymri
    [ca] katalaani
    [se] saame
    [eo] esperanto
   *[other] { $code }
}
deck-of-colleague = Pakan **{ $deck }** tallensi viimeksi **{ $name }**.
