## Commands

unknown-command = En tunne tuota komentoa. `/help` luettelee komennot.
unknown-option = Komennolla ei ole valintaa ”{ $given }”. Valinnat kirjoitetaan muodossa `nimi:arvo`.
missing-option = Komento tarvitsee valinnan `{ $option }:`.
either-option = Anna joko `{ $one }:` tai `{ $other }:`, ei molempia.
out-of-range = Valinnan `{ $option }:` pitää tässä olla välillä { $min }–{ $max }.
not-a-choice = Valinnan `{ $option }:` pitää olla jokin näistä: { $choices }.
too-long = Valinnassa `{ $option }:` saa olla enintään { $max } merkkiä.
bot-chosen = Botit eivät pelaa. Valitse ihminen.

## Starting and stopping

bot-lacks = Tarvitsen siihen tällä kanavalla nämä oikeudet: **{ $permissions }**. Pyydä moderaattoria myöntämään ne tai käytä toista kanavaa.
permission-view-channel = Näytä kanava (View Channel)
permission-send-messages = Lähetä viestejä (Send Messages)
permission-send-in-threads = Lähetä viestejä ketjuissa (Send Messages in Threads)
permission-embed-links = Upota linkkejä (Embed Links)
permission-attach-files = Liitä tiedostoja (Attach Files)
cannot-hear-chat = En voi lukea tämän palvelimen chattia, joten kirjoituspelit eivät toimi täällä. Lähetä minulle `/type` yksityisviestinä, siellä se toimii aina.
slow-mode = Täällä on hidas tila käytössä, joten et voisi kirjoittaa vapaasti. Lähetä minulle `/type` yksityisviestinä, siellä se toimii aina.
overloaded = Minulla on juuri nyt liikaa tekemistä. Yritä hetken päästä uudelleen.
restarting = Käynnistyn uudelleen. Yritä hetken päästä.
no-game = Täällä ei ole peliä käynnissä. Aloita peli komennolla `/hangman`, `/guess`, `/type` tai `/quiz`.
stale = Myöhästyit: se peli tai kysymys on jo ohi, joten mitään ei tapahtunut. Käytä uusinta viestiä tai aloita uusi peli.
old-control = Painike on vanhemmasta Wordhallista. Anna komento uudelleen: kokeesi ja läksysi näyttää `/homework` ja muut `/help`.
may-not-stop = Vain pelin aloittaja tai moderaattori voi lopettaa sen nyt. Muutkin voivat, kun kukaan ei ole pelannut 2 minuuttiin.

## Moves

not-letters = Arvaa yksi kirjain tai koko sana, ja käytä vain kirjaimia. Tätä arvausta ei laskettu.
other-script = Sanaa ei kirjoiteta noilla kirjaimilla, joten arvausta ei laskettu. Tarkista näppäimistösi kieli.
solo-game = Tämä on yksinpeli, jossa vain aloittaja arvaa. Aloita oma peli ketjussa tai yksityisviesteissä.
solo-setter = Yksinpelissä kukaan ei voisi arvata omaa sanaasi. Jätä `solo:` pois tai valitse toinen sanan keksijä.
setter-cannot-guess = Sinä keksit sanan, joten anna muiden arvata.
sitting-out = Kolmen hudin jälkeen olet sivussa tämän pelin loppuun. Seuraavassa pääset taas mukaan.
hint-used = Vihje on jo näkyvissä.
hint-for-players = Vihje puolittaa kaikkien pisteet, joten sen saa ottaa vain pelaaja. Arvaa ensin.
someone-elses-game = Tätä peliä pelaa vain { $name }. Aloita oma peli ketjussa tai yksityisviesteissä.
not-started = Peli ei ole vielä alkanut. Odota hetki.
only-starter = Vain { $name } tai moderaattori voi painaa tuota.
already-joined = Olet jo mukana. Odota lähtöä.
not-joined = Et liittynyt tähän kisaan. Tule mukaan seuraavaan.
race-full = Tämä kisa on täynnä. Aloita uusi ketjussa.
not-the-passage = Tuo ei näytä kisan tekstiltä. Lähetä koko teksti kerralla.
already-answered = Olet jo vastannut. Odota, että peli jatkuu.
use-choices = Vastaa tähän kysymykseen painikkeilla.

## Hidden words

already-invited = { $name } keksii parhaillaan sanaa toiseen peliin. Yritä muutaman minuutin päästä uudelleen.
only-setter = Vain { $name } voi vastata tähän kutsuun.
word-length = Sanassa pitää olla 2–40 merkkiä. Kokeile toista sanaa.
word-not-letters = Sanassa saa olla vain kirjaimia, välilyöntejä, yhdysmerkkejä ja heittomerkkejä. Kokeile toista sanaa.
word-blocked = Tuo voisi loukata jotakuta, joten en näytä sitä. Kokeile toista sanaa tai vihjettä.
word-in-play = Arvaaminen on jo alkanut, joten sanaasi ei voi vaihtaa. Anna muiden arvata.

## Decks

no-suitable-cards = Mikään pakan **{ $deck }** vastauksista ei sovi tähän peliin. Kokeile pakkaa komennolla `/quiz` tai valitse toinen.

## Faults

not-saved = Tallennus ei onnistunut, joten mikään ei muuttunut. Yritä hetken päästä uudelleen.
fault = Minulla meni jokin pieleen. Yritä hetken päästä uudelleen.
