## Help

help-title = Wordhall
help =
    Aloita peli heti alla olevista painikkeista tai käytä komentoa.

    {"**Pelit**"}
    `/hangman` Arvaa sana ennen kuudetta hutia. Valinnalla `player2:` kaveri keksii sanan.
    `/guess` Päättele sana kirjain kerrallaan.
    `/type` Kirjoita nopeasti: selviytyminen, spurtti tai kisa.
    `/quiz` Harjoittele sanoja pakasta tai omasta tiedostosta.

    Pelaa chatissa, painikkeilla tai komennolla `/guess text:`. `/stop` lopettaa pelin.

    {"**Sinulle**"}
    `/review` Kertaa sanoja, jotka menivät väärin.
    `/leaderboard` ja `/stats` Katso, miten pärjäät.
    `/mydata` Lataa tai poista omat tietosi.

    {"**Opettajille**"}
    `/deck add` Tallenna sanalista tai laskentataulukko.
    `/class assign` Tee siitä koe tai pidä yhteinen kierros komennolla `/class live`.
    `/class report` Hae tulokset.

## Leaderboards

name-wpm = Kirjoitusnopeus
button-previous = Edellinen
rounds = { $count ->
    [one] 1 kierros
   *[other] { $count } kierrosta
}
period-all = Kaikkien aikojen tulokset
period-month = Viimeiset 30 päivää
period-week = Viimeiset 7 päivää

board-title = Tulostaulu
board-empty = Tulostaulussa ei ole vielä tuloksia.
board-tip = `/leaderboard game:` näyttää koko tulostaulun ja oman sijoituksesi.
board-own = Sijoituksesi: **{ $rank }**/{ $players } · { $figure }
board-words = { $count ->
    [one] 1 sana
   *[other] { $count } sanaa
}
board-wpm = { $wpm } WPM
board-right = { $count } oikein
board-guesses = { $average } arvausta
board-best = paras { $best }
board-provisional = alustava
board-rule-hangman = Pisteet peleistä, joissa sana on arvottu.
board-rule-guess = Yksin pelattujen kierrosten keskiarvo. Luovutus lasketaan vähintään { $penalty } arvaukseksi. Tulos on alustava, kunnes kierroksia on { $rounds }.
board-rule-survival = Paras tulos tavallisella aikarajalla.
board-rule-wpm = Paras spurtti tai kisa tavallisella aikarajalla.
board-rule-quiz = Kunkin pakan paras tulos laskettuna yhteen.

## Statistics

stats-title = Tilastot
stats-empty = { $name } ei ole vielä pelannut täällä yhtään peliä loppuun. `/help` auttaa alkuun.
stats-no-picture = Kuvaa varten tarvitsen tällä kanavalla oikeuden liittää tiedostoja (Attach Files).
stats-hangman = Ratkaistu { $wins } · pisteitä { $points } · paras { $best }
stats-guess = Voittoja { $wins } · arvauksia vähimmillään { $best }
stats-guess-none = Ei vielä voittoja
stats-spread = Arvauksia: { $bands }
stats-survival = Paras { $best } · sanoja yhteensä { $words }
stats-wpm = Paras { $best } WPM · kisavoittoja { $races }
stats-quiz = { $right }/{ $total } oikein · täysiä pisteitä tai voittoja: { $perfect }
chart-hangman = Hirsipuun pisteet, viime pelit
chart-guess = Sanat arvausten määrän mukaan
chart-survival = Selviytymistulos, viime pelit
chart-wpm = Sanaa minuutissa, viime pelit
chart-quiz = Oikein (%), viime visat

## Review and personal data

review-title = Kertaus
review-due = { $count } jäljellä
review-done = Siinä kaikki tältä erää. Seuraava sana tulee kerrattavaksi { $when }.
review-empty = Ei kerrattavaa. Tänne tulevat sanat, jotka menevät väärin visassa tai kokeessa.

button-delete = Poista
mydata-title = Poistetaanko tietosi?
mydata-exported = Tässä on kaikki, mitä Wordhall on tallentanut sinusta. Kokeiden julkaisemattomat tulokset tulevat mukaan vasta, kun ne julkaistaan.
mydata-confirm = Tämä poistaa nimesi, pisteesi, koetuloksesi, kertauskorttisi ja omat pakkasi kaikilta palvelimilta. Opettajat näkevät vain, että jokin tulos on poistettu. Poistoa ei voi perua.
mydata-erased = Tietosi on poistettu.

## Terminal

terminal-welcome = Tervetuloa Wordhalliin! Kokeile komentoa /hangman, /guess, /type tai /quiz tai lue ohjeet komennolla /help. #2 painaa toista painiketta, ja tyhjällä rivillä luovutat. /quit lopettaa.
terminal-again = Pelataanko uudestaan? (k/e)
terminal-goodbye = Hei hei!
terminal-no-button = Sellaista painiketta ei ole.
terminal-end-of-text = Lopeta tyhjällä rivillä.
terminal-hidden-word = Salainen sana tai sana: vihje (ei näy kirjoittaessa):
terminal-saved = Tallennettu: { $file }
terminal-not-saved = Tiedostoa { $file } ei voi tallentaa: { $cause }
terminal-in = { $span } kuluttua
