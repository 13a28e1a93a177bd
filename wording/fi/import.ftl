## Decks

findings-attached = Koko luettelo on liitteenä.
no-cards = Tiedostossa { $file } ei ole kortteja. Kirjoita kullekin riville yksi `kysymys:vastaus` tai käytä kaksisarakkeista taulukkoa.

## Places in a file

reader-place = rivi { $line }
reader-place-in-sheet = rivi { $line } taulukossa "{ $sheet }"
reader-bad-line = Virheellinen { $place }: { $text }

## Formats

reader-format-native = kysymys:vastaus-rivit
reader-format-separated = teksti, erottimena { $by }
reader-format-markdown = Markdown-taulukko
reader-format-anki = Anki-muistiinpanot
reader-format-kotoba = Kotoba-CSV
reader-format-xlsx = Excel-työkirja (xlsx)
reader-format-ods = OpenDocument-laskentataulukko (ods)
reader-by-colon = kaksoispiste
reader-by-tab = sarkain
reader-by-comma = pilkku
reader-by-semicolon = puolipiste
reader-by-dash = viiva
reader-by-spaces = leveä väli
reader-by-other = "{ $symbol }"

## Notes

reader-note-encoding = Tiedosto ei ole Unicodea, joten se luettiin merkistöllä { $name }. Jos kirjaimet näyttävät vääriltä, tallenna se UTF-8-muodossa.
reader-note-other-separator = Erotin voisi olla myös { $other }. Jos on, lisää ensimmäiseksi riviksi: #separator:{ $name }
reader-note-one-line = Tiedostossa on vain yksi rivi, joten korttien erottimeksi tulkittiin { $by }.
reader-note-list-markers = Luettelon numerot ja merkit jätettiin pois.
reader-note-markup = HTML- ja Markdown-muotoilut jätettiin pois.
reader-note-first-lines = Monirivisistä kentistä luettiin vain ensimmäinen rivi.
reader-note-title = Tulkittiin otsikoksi: { $text }
reader-note-header = Tulkittiin sarakeotsikoiksi: { $text }
reader-note-columns = Vain sarakkeet { $prompt } ja { $answer } luettiin. Muut voit valita komennon /deck add valinnalla columns.
reader-note-sheet = Taulukko "{ $name }" ohitettiin, koska millään sen rivillä ei ole kahta solua.
reader-note-sideways = Taulukko ({ $place }) ohitettiin, koska se näyttää kulkevan vaakasuuntaan. Kirjoita jokainen kortti omalle rivilleen tai käytä komennon /deck add valintaa columns.
reader-note-formatted-value = Päivämäärät ja muotoillut luvut voivat näkyä toisin kuin taulukossa: { $place } antoi arvon { $text }. Jos se on väärin, muotoile solut tekstiksi ja kirjoita ne uudelleen.
reader-note-duplicates =
    { $count ->
        [one] Toistuva kortti jätettiin pois ({ $place }).
       *[other] { $count } toistuvaa korttia jätettiin pois (ensimmäinen: { $place }).
    }

## Refusals. $cards and $rows are in thousands.

reader-error = Tiedostoa { $file } ei voi lukea. { $cause }
reader-too-large = Se on suurempi kuin { $limit } MiB. Jaa se osiin tai tallenna pelkät sanat CSV-muodossa.
reader-unpacks-too-large = Se on purettuna suurempi kuin { $limit } MiB. Kopioi sanat uuteen työkirjaan tai tallenna ne CSV-muodossa.
reader-too-many-cards = Siinä on yli { $cards } 000 korttia. Jaa se pienemmiksi pakoiksi.
reader-too-many-rows = Siinä on yli { $rows } 000 riviä, ja pakkaan mahtuu enintään { $cards } 000 korttia. Jaa se pienemmiksi pakoiksi.
reader-side-too-long = Kortin puoli on pidempi kuin { $limit } merkkiä ({ $place }). Lyhennä sitä tai poista rivi.
reader-far-cell = Kaukana taulukon ulkopuolella on arvo (sarake { $column }, { $place }). Poista se tai kopioi sanat uuteen taulukkoon.
reader-damaged = Se on vioittunut, vajaa tai suojattu salasanalla. Avaa se ja tallenna uudelleen xlsx- tai CSV-muodossa.
reader-no-separator = Mikään ei erota kysymyksiä vastauksista. Kirjoita yksi kortti riville, esimerkiksi koira:dog.
reader-two-separators = Sen rivit voi jakaa kahdella tavalla. Valitse lisäämällä ensimmäiseksi riviksi joko #separator:{ $one } tai #separator:{ $other }
reader-one-column = Siinä on vain yksi sarake. Kirjoita kysymykset yhteen sarakkeeseen ja vastaukset seuraavaan.
reader-no-such-column =
    { $width ->
        [one] Siinä on vain yksi sarake, joten kahta ei voi valita.
       *[other] Siinä on vain { $width } saraketta. Valitse niistä kaksi, esimerkiksi 1,2.
    }
reader-anki-cards = Siinä on Anki-kortteja mallineineen. Vie Ankista sen sijaan muistiinpanot tekstinä ("Notes in Plain Text").
reader-anki-cloze = Siinä on Ankin aukkotehtäviä, joissa ei ole kysymystä ja vastausta. Vie muistiinpanot, joissa on etu- ja kääntöpuoli.
reader-foreign-pdf = Se on PDF. Kopioi sanat tekstitiedostoon tai laskentataulukkoon.
reader-foreign-document = Se on tekstinkäsittelyohjelman asiakirja. Tallenna se pelkkänä tekstinä tai kopioi sanat laskentataulukkoon.
reader-foreign-old-office = Se on vanha Office-tiedosto (xls tai doc) tai suojattu salasanalla. Tallenna se xlsx- tai CSV-muodossa ilman salasanaa.
reader-foreign-picture = Se on kuva. Kirjoita sanat tekstitiedostoon tai laskentataulukkoon.
reader-foreign-archive = Se on zip-arkisto tai jonkin ohjelman oma paketti. Pura se tai vie sanat teksti-, CSV- tai xlsx-muodossa.
reader-foreign-code = Se on HTML-, XML- tai JSON-tiedosto. Kopioi sanat tekstitiedostoon tai laskentataulukkoon.
reader-foreign-binary = Se ei ole tekstiä eikä laskentataulukko. Tallenna sanat UTF-8-tekstinä tai CSV-, xlsx- tai ods-muodossa.
bad-columns = Anna valintaan `columns:` kahden eri sarakkeen numerot, esimerkiksi `1,5`.
