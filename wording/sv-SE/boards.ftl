command-leaderboard = Se serverns bästa spelare
command-stats = Se dina resultat och framsteg
option-game = Vilken topplista som visas
option-user = Vems resultat som visas (annars dina)
option-leaderboard-deck = Räkna bara den här kortleken på quizlistan
period-all = Genom tiderna
period-month = Senaste 30 dagarna
period-week = Senaste 7 dagarna
board-title = Topplista
board-empty = Inga rankade resultat än.
board-own = Din plats: **{ $rank }** av { $players } · { $figure }
board-words = { $count } ord
board-wpm = { $wpm } ord/min
board-right = { $count } rätt
board-best = bäst { $best }
board-provisional = preliminär
board-rule-hangman = Poäng från spel med slumpat ord.
board-rule-guess = Snittet av rundor som spelats ensam. Att ge upp räknas som minst { $penalty }. Preliminärt till { $rounds } rundor.
board-rule-survival = Bästa resultatet med vanlig tidsgräns.
board-rule-wpm = Bästa spurten eller loppet med vanlig tidsgräns.
board-rule-quiz = Bästa omgången på varje kortlek, sammanlagt.
option-period = Säsongen (standard), all tid eller 30 eller 7 dagar. Summerar poängen för dagens ord
period-today = I dag
period-season = { $season } (pågår)
period-past-season = { $season } (avslutad)
season-before = Före säsongerna
season-numbered = Säsong { $number }
name-daily = Dagens ord
board-all-games = Alla spel
board-menu-game = Spel
board-menu-period = Period
board-guesses = { $whole },{ $tenth } gissningar
board-daily = { $count ->
    [one] { $count } gissning
   *[other] { $count } gissningar
}
board-rule-daily = De som löst dagens ord, med färst gissningar först. 🔥 är sviten: lösta dagar i rad.
stats-title = Statistik
stats-empty = { $name } har inte spelat klart något spel här än. `/help` visar hur man börjar.
stats-no-picture = Bilden kräver behörigheten Bifoga filer här.
stats-daily = Löste **{ $solved }** ord.
stats-daily-streak = Sviten är { $current ->
    [one] **{ $current }** dag
   *[other] **{ $current }** dagar
}, och rekordet { $longest }.
stats-hangman = Löste **{ $wins }** av { $rounds } ord och fick **{ $points }** poäng.
stats-hangman-best = Det bästa spelet gav { $best }.
stats-guess = Hittade **{ $wins }** av { $rounds } ord.
stats-guess-best = Det snabbaste tog { $best ->
    [one] **{ $best }** gissning
   *[other] **{ $best }** gissningar
}.
stats-survival = Skrev **{ $words }** ord på { $rounds ->
    [one] { $rounds } omgång
   *[other] { $rounds } omgångar
}.
stats-survival-best = Den längsta nådde **{ $best }**.
stats-wpm = Nådde **{ $best }** ord i minuten, på { $rounds ->
    [one] { $rounds } omgång
   *[other] { $rounds } omgångar
}.
stats-wpm-races = Vann { $races } lopp.
stats-quiz = Fick **{ $right }** av { $total } rätt i { $rounds } quiz.
stats-quiz-wins = Full pott eller vunnet lopp: { $wins }.
chart-hangman = Poäng i hänga gubbe, senaste spelen
chart-guess = Hemliga ord efter antal gissningar
chart-survival = Överlevda ord, senaste spelen
chart-wpm = Ord i minuten, senaste spelen
chart-quiz = Procent rätt, senaste quizen
board-rule-daily-points = 20 poäng för en gissning, ner till 1 för tjugo eller fler.
season-title = En ny säsong
season-winners-so-far = 🏆 Vinnarna hittills:
season-winners = 🏆 Vinnarna i **{ $season }**:
season-begins = **{ $season }** börjar nu, med tomma topplistor. Lycka till!
season-look-back = Tidigare säsonger finns i periodmenyn i { $command }.
stats-learn = Du kan { $known } ord efter { $days ->
        [one] { $days } övningsdag
       *[other] { $days } övningsdagar
    }.
