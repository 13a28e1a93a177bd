## Commands

command-hangman = Pelaa hirsipuuta kanavan väen kanssa
command-guess = Aloita Arvaa sana -peli tai tee siirto käynnissä olevassa pelissä
command-type = Testaa kirjoitusnopeutesi: selviytyminen, spurtti tai kisa
command-quiz = Testaa sanastosi sanavisassa
command-review = Kertaa sanoja, jotka menivät väärin
command-stop = Lopeta tämän kanavan peli
command-leaderboard = Katso tämän palvelimen parhaat pelaajat
command-stats = Katso tuloksesi ja edistymisesi
command-help = Katso peliohjeet
command-deck = Hallitse sanalistoja
command-deck-add = Tallenna sanalista tiedostosta tai liitä se tekstinä
command-deck-list = Näytä kaikki pakat
command-deck-show = Katso pakan kortit
command-deck-export = Lataa pakka tiedostona
command-deck-remove = Poista pakka
command-class = Pidä kokeita tämän kanavan luokalle
command-class-assign = Anna koe, jonka oppilaat tekevät yksityisesti omaan tahtiinsa
command-class-live = Pidä yhteinen kierros kysymys kerrallaan
command-class-report = Hae kokeen tulokset, vaikeimmat sanat ja arviointitaulukko
command-class-accept = Hyväksy uusi vastaus ja korjaa kaikkien pisteet
command-class-close = Sulje koe heti
command-class-release = Sulje koe ja julkaise tulokset oppilaille
command-class-allow = Anna yhdelle oppilaalle lisäaikaa tai uusi yritys
command-class-grades = Hae kaikkien oppilaiden tulokset tämän kanavan kokeista
command-mydata = Lataa tai poista omat tietosi
command-mydata-export = Lataa kaikki sinusta tallennetut tiedot
command-mydata-delete = Poista kaikki sinusta tallennetut tiedot

## Options

option-answer = Hyväksyttävä vastaus
option-choices = Vastaa painikkeilla kirjoittamisen sijaan
option-columns = Käytettävät kaksi saraketta, esimerkiksi 1,5
option-commas = Tulkitse pilkut synonyymien erottimiksi
option-count = Kysy vain näin monta korttia
option-deck = Käytettävä pakka
option-difficulty = Kuinka vaikeita sanat ovat
option-due = Määräaika: 45m, 2h, 3d tai 2027-01-15 16:00
option-export = Lataa kertauskorttisi pakkatiedostona
option-feedback = Näytä tulokset heti (now, oletus) tai vasta kun julkaiset ne (later)
option-file = Sanalista: teksti, CSV, xlsx, ods tai Quizletistä tai Ankista viety tiedosto
option-game = Minkä pelin tulostaulu näytetään
option-hidden = Varaa pakka vain /class-kokeisiin ja piilota se peleistä
option-marking = Tavallinen (standard, oletus) tai aksentti- ja pikkuvirheet salliva (lenient)
option-period = Kaikki tulokset (oletus) tai viimeiset 30 tai 7 päivää
option-player2 = Pelaaja, joka keksii arvattavan sanan
option-prompt = Kysymys sellaisena kuin se on kokeessa
option-retake = Anna uusi yritys
option-reverse = Vaihda kysymykset ja vastaukset keskenään
option-shuffle = Kysy kortit satunnaisessa järjestyksessä
option-since = Vain kokeet tästä ajankohdasta alkaen: 30d tai 2027-01-15
option-student = Oppilas
option-test = Koe (oletus: tämän kanavan uusin)
option-text = Kirjain, sana tai vastaus
option-user = Kenen tulokset näytetään (oletus: omasi)

option-class-assign-name = Kokeen nimi (oletus: pakan nimi)
option-class-live-seconds = Vastausaika sekunteina kysymystä kohti (oletus: 20)
option-deck-add-name = Pakan nimi (oletus: tiedoston nimi)
option-leaderboard-deck = Laske sanavisan tulostauluun vain tämä pakka
option-quiz-mode = Yksin (solo, oletus), yksityisesti (private) tai koko kanavan kisana (race)
option-type-mode = Selviytyminen (survival, oletus), 60 sekunnin spurtti (sprint) tai kisa (race)
option-type-seconds = Sekunnit sanaa kohti selviytymisessä (2–30) tai spurtin tai kisan kesto (10–120)
