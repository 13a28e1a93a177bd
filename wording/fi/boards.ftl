command-leaderboard = Katso tämän palvelimen parhaat pelaajat
command-stats = Katso tuloksesi ja edistymisesi
option-game = Minkä pelin tulostaulu näytetään
option-user = Kenen tulokset näytetään (oletus: omasi)
option-leaderboard-deck = Laske sanavisan tulostauluun vain tämä pakka
period-all = Kaikkien aikojen tulokset
period-month = Viimeiset 30 päivää
period-week = Viimeiset 7 päivää
board-title = Tulostaulu
board-empty = Tulostaulussa ei ole vielä tuloksia.
board-own = Sijoituksesi: **{ $rank }**/{ $players } · { $figure }
board-words = { $count ->
    [one] 1 sana
   *[other] { $count } sanaa
}
board-wpm = { $wpm } WPM
board-right = { $count } oikein
board-best = paras { $best }
board-provisional = alustava
board-rule-hangman = Pisteet peleistä, joissa sana on arvottu.
board-rule-guess = Yksin pelattujen kierrosten keskiarvo. Luovutus lasketaan vähintään { $penalty } arvaukseksi. Tulos on alustava, kunnes kierroksia on { $rounds }.
board-rule-survival = Paras tulos tavallisella aikarajalla.
board-rule-wpm = Paras spurtti tai kisa tavallisella aikarajalla.
board-rule-quiz = Kunkin pakan paras tulos laskettuna yhteen.
option-period = Tämä kausi (oletus), koko aika tai 30 tai 7 päivää. Laskee päivän sanan pisteet yhteen
period-today = Tänään
period-season = { $season } (tämä kausi)
period-past-season = { $season } (päättynyt)
season-before = Aika ennen kausia
season-numbered = Kausi { $number }
name-daily = Päivän sana
board-all-games = Kaikki pelit
board-menu-game = Peli
board-menu-period = Ajanjakso
board-guesses = { $whole },{ $tenth } arvausta
board-daily = { $count ->
    [one] 1 arvaus
   *[other] { $count } arvausta
}
board-rule-daily = Tämän päivän ratkaisijat arvausten määrän mukaan. 🔥 on putki: montako päivää peräkkäin sana on ratkennut.
stats-title = Tilastot
stats-empty = { $name } ei ole vielä pelannut täällä yhtään peliä loppuun. `/help` auttaa alkuun.
stats-no-picture = Kuvaa varten tarvitsen tällä kanavalla oikeuden liittää tiedostoja (Attach Files).
stats-daily = Ratkaissut { $solved ->
    [one] **1** sanan
   *[other] **{ $solved }** sanaa
}.
stats-daily-streak = Putki on nyt { $current ->
    [one] **1** päivä
   *[other] **{ $current }** päivää
}, ja ennätys on { $longest }.
stats-hangman = Pelannut { $rounds ->
    [one] 1 pelin
   *[other] { $rounds } peliä
}, ratkaissut **{ $wins }** ja saanut { $points ->
    [one] **1** pisteen
   *[other] **{ $points }** pistettä
}.
stats-hangman-best = Paras peli toi { $best ->
    [one] 1 pisteen
   *[other] { $best } pistettä
}.
stats-guess = Pelannut { $rounds ->
    [one] 1 kierroksen
   *[other] { $rounds } kierrosta
} ja voittanut **{ $wins }**.
stats-guess-best = Nopein voitto tuli **{ $best }** arvauksella.
stats-survival = Kirjoittanut { $words ->
    [one] **1** sanan
   *[other] **{ $words }** sanaa
} { $rounds } pelissä.
stats-survival-best = Paras tulos on **{ $best }**.
stats-wpm = Pelannut { $rounds ->
    [one] 1 pelin
   *[other] { $rounds } peliä
} ja yltänyt **{ $best }** sanaan minuutissa.
stats-wpm-races = Voittanut { $races ->
    [one] 1 kisan
   *[other] { $races } kisaa
}.
stats-quiz = Vastannut oikein **{ $right }**/{ $total } kysymykseen { $rounds } visassa.
stats-quiz-wins = Saanut täydet pisteet tai voittanut kisan { $wins ->
    [one] kerran
   *[other] { $wins } kertaa
}.
chart-hangman = Hirsipuun pisteet, viime pelit
chart-guess = Sanat arvausten määrän mukaan
chart-survival = Selviytymistulos, viime pelit
chart-wpm = Sanaa minuutissa, viime pelit
chart-quiz = Oikein (%), viime visat
board-rule-daily-points = Yksi arvaus tuo 20 pistettä, ja kaksikymmentä tai useampi tuo yhden.
season-title = Uusi kausi
season-winners-so-far = 🏆 Tähänastiset voittajat:
season-winners = 🏆 **{ $season }** on päättynyt. Voittajat:
season-begins = **{ $season }** alkaa nyt, ja tulostaulut ovat tyhjät. Onnea peliin!
season-look-back = Aiemmat kaudet löytyvät komennon { $command } ajanjaksovalikosta.
stats-learn = { $known ->
        [one] 1 osattu sana
       *[other] { $known } osattua sanaa
    }, { $days ->
        [one] 1 harjoituspäivä
       *[other] { $days } harjoituspäivää
    }.
