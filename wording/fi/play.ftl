## Commands

command-hangman = Pelaa hirsipuuta kanavan väen kanssa
command-guess = Aloita Arvaa sana -peli tai tee siirto käynnissä olevassa pelissä
command-type = Testaa kirjoitusnopeutesi: selviytyminen, spurtti tai kisa
command-quiz = Testaa sanastosi sanavisassa
command-stop = Lopeta tämän kanavan peli

## Options

option-player2 = Pelaaja, joka keksii arvattavan sanan
option-language = Sanojen kieli, jos se on muu kuin palvelimen
option-solo = Vain sinä arvaat
option-text = Kirjain, sana tai vastaus
option-quiz-mode = Yksin (solo, oletus), yksityisesti (private) tai koko kanavan kisana (race)
option-type-mode = Selviytyminen (survival, oletus), 60 sekunnin spurtti (sprint) tai kisa (race)
option-type-seconds = Sekunnit sanaa kohti selviytymisessä (2–30) tai spurtin tai kisan kesto (10–120)

## Shared

name-typing = Pikakirjoitus
words-english = englanti
words-finnish = suomi
words-swedish = ruotsi
words-german = saksa
words-french = ranska
words-spanish = espanja
name-sprint = Kirjoitusspurtti
name-typing-race = Kirjoituskisa
name-quiz-race = Visakisa
button-decline = Kieltäydy
button-give-up = Luovuta
button-guess = Arvaa
button-hint = Vihje
button-my-turn = Minun vuoroni
button-play-again = Pelaa uudelleen
button-retry-missed = Kertaa virheet
button-set-word = Anna sana
button-change-word = Vaihda sana
form-your-guess = Arvauksesi
form-letter-or-word = Yksi kirjain tai koko sana
letter-menu = Kirjaimet { $first }–{ $last }
word-letters = { $lengths } kirjainta
word-missed = Hudit: { $misses }
word-spared = 👋 { $name } on mukana. Sanassa ei ole kirjainta **{ $letter }**, mutta ensimmäinen huti on ilmainen.
word-found = 🎉 { $name } arvasi oikein!
form-word = Pelkkä sana tai sana: vihje
form-word-example = seepra: raidallinen hevonen
from-deck = Pakasta { $deck }
solo = Vain { $name } arvaa
hint = 💡 Vihje: { $hint }
ends = ⏱️ Päättyy { $when }
personal-best = 🏅 { $names } { $count ->
    [one] teki
   *[other] tekivät
} oman ennätyksensä!
ending-places = 📈 Tulostaulu: { $places }
ending-place = { $name } on sijalla { $rank }/{ $players }
ending-provisional = { $place } (alustavasti, kunnes kierroksia on { $rounds })
ending-barred = { $name } ei ole mukana
unranked = Peliä ei lasketa tulostauluun: { $why }.
unranked-dm = tulostaulut ovat palvelinten omia
unranked-set-word = sanan keksi pelaaja
unranked-deck = sanat tulivat pakasta
unranked-time-limit = aikarajaa muutettiin
unranked-language = vain palvelimen kieli lasketaan
unranked-file = se pelattiin liitetiedostolla
unranked-retry = se oli virheiden kertaus
unranked-choices = vastaukset olivat painikkeissa
unranked-dictation = se oli sanelu
unranked-class = se oli luokan tehtävä
unranked-guessers = vain yksin loppuun pelattu kierros lasketaan
saving-delayed = Tietokannassa on ruuhkaa. Tulos tallennetaan heti, kun ruuhka hellittää.
saving-failed = ⚠️ Tulosta ei voitu tallentaa.
stop-abandoned = Kukaan ei pelannut vähään aikaan, joten peli päättyi.
stop-asked = Peli lopetettiin.
stop-interrupted = Peli keskeytyi. Tähän asti kerätyt pisteet säilyvät.
stop-withheld = 🔒 Pakka on nyt luokan käytössä, joten peli päättyi. Tähän asti kerätyt pisteet säilyvät.
channel-busy = { $name } on jo aloittanut täällä pelin: [{ $game }](<{ $link }>). Liity mukaan, odota sen päättymistä tai pelaa ketjussa tai yksityisviesteissä.
menu-difficulty = Kuinka vaikeita sanoja haluat?
menu-survival = Sana kerrallaan ensimmäiseen virheeseen asti.
menu-sprint = Kirjoita niin monta riviä kuin ehdit.
menu-race = Kaikki osallistujat kirjoittavat saman tekstin.
button-survival = Selviytyminen
button-sprint = Spurtti
button-race = Kisa
menu-deck = Valitse pakka.
menu-deck-placeholder = Pakat
menu-more-decks = Kaikki pakat eivät mahdu tähän. Hae niitä komennolla `/quiz deck:`.
menu-own-file = Voit myös liittää oman listasi komennolla `/quiz file:`.

## Hangman

hangman-opening = Kuka tahansa saa arvata. Lähetä kirjain tai koko sana.
hangman-opening-solo = Lähetä kirjain tai koko sana.
hangman-set-by = { $name } on keksinyt sanan. Lähetä kirjain tai koko sana.
hangman-lives = { $count ->
    [one] **1 elämä**
   *[other] **{ $count } elämää**
}
hangman-right = ✅ Oikein, { $name }: sanassa on **{ $letter }**.
hangman-wrong = ❌ Väärin, { $name }: sanassa ei ole kirjainta **{ $letter }**.
hangman-wrong-word = ❌ Väärin, { $name }: sana ei ole ”{ $word }”.
hangman-sits-out = Kolme hutia, joten { $name } on loppupelin sivussa.
hangman-repeated = **{ $guess }** on jo arvattu. Siitä ei mennyt elämää.
hangman-hinted = { $name } otti vihjeen, joten tämän pelin pisteet puolitetaan.
hangman-halved = Pisteet puolitettiin, koska { $name } otti vihjeen.
hangman-lost = Peli päättyi.
hangman-setter-won = 🏆 Kukaan ei arvannut, joten **{ $name }** voittaa!
invitation-waiting = Odotetaan, että { $name } keksii sanan.
invitation-ping = { $name } pyytää sinua keksimään sanan hirsipuuhun. Paina yllä **Anna sana**.
invitation-lapses = Kutsu vanhenee { $when }.
invitation-dm =
    { $name } pyytää sinua keksimään arvattavan sanan peliin kanavalla { $channel }.

    Vastaa pelkällä sanalla tai muodossa `sana: vihje`. Sanassa saa olla 2–40 merkkiä: kirjaimia, välilyöntejä, yhdysmerkkejä ja heittomerkkejä.
invitation-thanks = Sanasi on **{ $word }**, ja peli on käynnissä kanavalla { $channel }. Voit vaihtaa sanan ensimmäiseen arvaukseen asti.
invitation-declined = { $name } kieltäytyi. Pelaa arvotulla sanalla komennolla `/hangman`.
invitation-lapsed = { $name } ei antanut sanaa ajoissa. Pelaa arvotulla sanalla komennolla `/hangman`.
invitation-cancelled = Kutsu peruttiin.

## Secret word

guess-opening = Ajattelen erästä sanaa. Yritä arvata se.
guess-rules = Jokainen kirjain saa rivin, joka näyttää sen paikat. Jokainen arvaus lasketaan, ja voitat vain koko sanalla.
guess-count = { $count ->
    [one] 1 arvaus tähän mennessä
   *[other] { $count } arvausta tähän mennessä
}
guess-wrong-word = ”{ $word }” on väärä arvaus.
guess-won = Ratkaisit sen { $count ->
    [one] 1 arvauksella
   *[other] { $count } arvauksella
}. { $rating }
guess-word-is = Sana on ”{ $word }”.
guess-gave-up = Luovutit { $count ->
    [one] 1 arvauksen
   *[other] { $count } arvauksen
} jälkeen. Mitä tapahtui?
rating-lucky = Kävipä tuuri!
rating-amazing = Aivan mahtavaa!
rating-really-good = Sehän meni tosi hyvin!
rating-ok = Ihan hyvin meni!
rating-pretty-bad = Nyt meni aika heikosti!
rating-not-your-game = Tämä ei taida olla sinun lajisi!

## Typing

typing-ready = { $name }, kun olet valmis, paina **Aloita** tai lähetä mikä tahansa viesti.
typing-wpm = **{ $wpm } WPM**
typing-accuracy = tarkkuus { $accuracy } %
typing-mistyped = Väärin kirjoitetut: { $words }
typing-pasted = ❌ Teksti oli kopioitu, ja se lasketaan virheeksi.
typing-too-fast = Yli { $max } WPM:n tulos ei pääse tulostauluun.
survival-rules = Kirjoita jokainen sana chattiin **{ $seconds } sekunnissa**. Peli päättyy ensimmäiseen virheeseen.
survival-so-far = { $count } tähän mennessä
survival-mistyped = ❌ Nyt tuli virhe.
survival-too-slow = ⏱️ Et ehtinyt.
survival-word-was = Sana oli **{ $word }**.
survival-score = Tulos: { $score }
sprint-rules = Kirjoita jokainen rivi chattiin ja lähetä se. Aikaa on { $seconds } sekuntia, eikä peli katkea virheisiin.
sprint-time-up = ⏱️ Aika loppui!
race-rules = Kaikki kirjoittavat saman tekstin. Voittaja on nopein, jonka tarkkuus on vähintään { $accuracy } %. Paina **Liity**, niin pääset mukaan. { $name } painaa **Aloita**.
race-countdown = Sormet valmiiksi! Teksti tulee muutaman sekunnin kuluttua.
race-go = Nyt! Lähetä teksti yhtenä viestinä.
race-nobody = Kukaan ei päässyt maaliin.
race-unplaced = ei sijoitusta eikä tulostauluun
race-unfinished = • { $name } · ei päässyt maaliin

## Quiz

quiz-over = Koe päättyy, sait oikein { $right }/{ $total }.
quiz-missed = Nämä menivät väärin:
quiz-owner = Vain { $name } vastaa
quiz-race-rules = Kuka tahansa saa vastata. Ensimmäinen oikea vastaus tuo pisteen, ja heti perässä tulleet ratkaisevat tasatilanteet.
quiz-race-wrong = ❌ Ei osunut.
quiz-race-first = ✅ { $name } ehti ensin.
quiz-race-behind = Heti perässä: { $names }
quiz-race-times-behind = { $count }× heti perässä
quiz-race-nobody = ⏱️ Tätä ei tiennyt kukaan.
quiz-race-skipped = ⏭️ Ohitettu.
quiz-race-over = Kisa on ohi.
quiz-race-ignored = Kukaan ei vastaa, joten kisa päättyy.
