## Decks

findings-attached = Koko luettelo on liitteenä.
no-cards = Tiedostossa { $file } ei ole kortteja. Kirjoita kullekin riville yksi `kysymys:vastaus` tai käytä kaksisarakkeista taulukkoa.

## Places in a file

reader-place = rivi { $line }
reader-place-in-sheet = rivi { $line } taulukossa "{ $sheet }"
reader-bad-line = Virheellinen { $place }: { $text }
reader-long = Ohitettiin { $place }, jossa kortin puoli on yli { $max } merkkiä: { $text }
reader-unshown = Ohitettiin { $place }. Kirjoita sen päivämäärä tai murtoluku tekstiksi muotoiltuun soluun: { $text }

## Separators

reader-by-colon = kaksoispiste
reader-by-tab = sarkain
reader-by-comma = pilkku
reader-by-semicolon = puolipiste
reader-by-dash = viiva
reader-by-spaces = leveä väli
reader-by-brackets = sulkeet
reader-by-other = "{ $symbol }"

## Notes

reader-note-encoding = Tiedosto ei ole Unicodea, joten se luettiin merkistöllä { $name }. Jos kirjaimet näyttävät vääriltä, tallenna se UTF-8-muodossa.
reader-note-rival = Erotin voisi olla myös { $by }. Jos on, valitse se komennon /deck add kohdasta "Sarakkeet".
reader-note-mixed = Myös rivit, joilla on toinen erotin, luettiin korteiksi, esimerkiksi: { $text }
reader-note-one-line = Tiedostossa on vain yksi rivi, joten korttien erottimeksi tulkittiin { $by }.
reader-note-list-markers = Luettelon numerot ja merkit jätettiin pois.
reader-note-markup = HTML- ja Markdown-muotoilut jätettiin pois.
reader-note-first-lines = Monirivisistä kentistä luettiin vain ensimmäinen rivi.
reader-note-title = Tulkittiin otsikoksi: { $text }
reader-note-header = Tulkittiin sarakeotsikoiksi: { $text }
reader-note-maybe-header = Luettiin kortiksi, mutta voi olla otsikkorivi: { $text }. Jos on, paina komennon /deck add painiketta "Ensimmäinen rivi" tai poista rivi.
reader-note-numbered-prompts = Kysymyksinä ovat luvut 1, 2 ja niin edelleen. Jos ne vain numeroivat sanalistan, poista kysymys komennon /deck add kohdasta "Sarakkeet".
reader-note-side-by-side = Vierekkäiset listat luettiin peräkkäin. Voit valita vain yhden komennon /deck add kohdasta "Sarakkeet".
reader-note-media = Kuvia ja äänitteitä jäi pois { $count }. { $why }
reader-note-sheet = Taulukko "{ $name }" ohitettiin, koska millään sen rivillä ei ole kahta solua.
reader-note-duplicates =
    { $count ->
        [one] Toistuva kortti jätettiin pois ({ $place }).
       *[other] { $count } toistuvaa korttia jätettiin pois (ensimmäinen: { $place }).
    }

## Refusals. $cards and $rows are in thousands.

reader-error = Tiedostoa { $file } ei voi lukea. { $cause }
reader-too-large = Se on liian suuri: teksti saa olla { $text } MiB ja työkirja, asiakirja tai paketti { $other } MiB. Jaa se osiin tai tallenna pelkät sanat CSV-muodossa.
reader-unpacks-too-large = Se on purettuna suurempi kuin { $limit } MiB. Kopioi sanat uuteen tiedostoon tai vie niitä vähemmän kerrallaan.
reader-too-many-cards = Siinä on yli { $cards } 000 korttia. Jaa se pienemmiksi pakoiksi.
reader-too-many-rows = Siinä on yli { $rows } 000 riviä, ja pakkaan mahtuu enintään { $cards } 000 korttia. Jaa se pienemmiksi pakoiksi.
reader-damaged = Se on vioittunut, vajaa tai suojattu salasanalla. Avaa se ja tallenna tai vie se uudelleen.
reader-word-list = Mikään ei erota kysymyksiä vastauksista. Kirjoita yksi kortti riville, esimerkiksi koira:dog. Komennon /deck add kohta "Sarakkeet" jakaa sen välilyönneistä tai vuororiveiksi, tai sen voi tallentaa sanalistaksi.
reader-two-separators = Sen rivit voi jakaa kahdella tavalla. Valitse komennon /deck add kohdasta "Sarakkeet" tai lisää ensimmäiseksi riviksi joko #separator:{ $one } tai #separator:{ $other }
reader-no-such-column =
    { $width ->
        [one] Siinä on vain yksi sarake, joten kahta ei voi valita.
       *[other] Siinä on vain { $width } saraketta. Valitse niistä kaksi, esimerkiksi 1,2.
    }
reader-anki-cards = Siinä on Anki-kortteja mallineineen. Vie Ankista sen sijaan muistiinpanot tekstinä ("Notes in Plain Text").
reader-foreign-pdf = Se on PDF. Kopioi sanat tekstitiedostoon tai laskentataulukkoon.
reader-foreign-document = Se on tekstinkäsittelyohjelman asiakirja, jonka muotoa ei lueta. Tallenna se docx-muodossa tai pelkkänä tekstinä.
reader-foreign-old-office = Se on vanha Word-tiedosto (doc) tai salasanalla suojattu Office-tiedosto. Tallenna se docx- tai xlsx-muodossa ilman salasanaa.
reader-foreign-picture = Se on kuva. Kirjoita sanat tekstitiedostoon tai laskentataulukkoon.
reader-foreign-archive = Se on zip-arkisto tai jonkin ohjelman oma paketti. Pura se tai vie sanat teksti-, CSV- tai xlsx-muodossa.
reader-foreign-code = Se on HTML-, XML- tai JSON-tiedosto. Kopioi sanat tekstitiedostoon tai laskentataulukkoon.
reader-foreign-gift = Siinä on Moodlen GIFT-kysymyksiä. Kirjoita yksi kortti riville, esimerkiksi koira:dog, tai kysymykset ja vastaukset kahteen sarakkeeseen.
reader-foreign-binary = Se ei ole tekstiä, laskentataulukko eikä asiakirja. Tallenna sanat UTF-8-tekstinä tai CSV-, xlsx- tai docx-muodossa.
bad-columns = Anna valintaan `columns:` kysymyksen ja vastauksen sarakkeet, esimerkiksi `1,5`. Väli yhdistää sarakkeita, kuten `4,1-3`, ja pelkkä `1` tekee sanalistan.
reader-overrun = { $limit } Kopioi sanat uuteen tiedostoon tai vie niitä vähemmän kerrallaan.
overrun-memory = Sen lukeminen vie yli { $most } MiB muistia, mikä on yhden tiedoston raja.
overrun-time = Sen lukeminen kestää yli { $seconds } sekuntia, mikä on yhden tiedoston raja.
overrun-result = Sen sisältöä kertyy yli { $most } MiB.
overrun-failed = Sitä lukeva ohjelma pysähtyi kesken.
reader-note-lost-cards = Niiden mukana jäi pois kortteja, joilla ei ollut muuta kysymystä: { $count }.
reader-progress = ⏳ Luetaan tiedostoa { $file }: kuvista ja äänitteistä on valmiina { $done }/{ $total }.
reader-by-space = välilyönti
reader-by-lines = vuororivit
reader-heavy-loss = { $rows } rivistä { $lost } jäi pois virheellisinä tai toistuvina, joten tiedosto on ehkä luettu väärin. Komennon /deck add painike "Sarakkeet" lukee sen toisin.
reader-guess = Ohitetut sarakkeet: { $rest }. Arvaamalla luettiin { $read }. Komento /deck add kysyy, mitkä luetaan.
reader-unlike-sheets = Erimuotoiset taulukot luettiin kaikki: { $sheets }. Komennolla /deck add voit jättää jonkin pois.
reader-columns-flag = Täällä voit valita sarakkeet numeroilla, esimerkiksi --columns 1,3.
reader-note-pairs-in-cells = Taulukon jokaisessa solussa on pari, joten kukin luettiin kortiksi. Komennon /deck add kohdasta "Sarakkeet" voit lukea sen riveittäin.
reader-note-front-matter = Tiedoston alun asetukset ohitettiin.
reader-note-wrong-options = Pohjan väärät vastaukset jäivät pois. Vaihtoehdot tulevat muista korteista, joten muotoile uudelleen kysymykset, jotka tarvitsevat omansa.
reader-note-sound-only = Kortteja, joiden kysymys on pelkkä äänite: { $count }. Puheen teksti jäi pois. Sen saa kysymykseksi komennon /deck add kohdasta "Sarakkeet".
reader-only-pictures = Siinä on vain kuvia, eikä kuvassa olevia sanoja voi lukea. Kirjoita ne asiakirjaan tai taulukkoon.
