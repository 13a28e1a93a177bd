command-leaderboard = Die Besten dieses Servers ansehen
command-stats = Deine Ergebnisse und Fortschritte ansehen
option-game = Welche Bestenliste gezeigt wird
option-user = Wessen Ergebnisse gezeigt werden (sonst deine)
option-leaderboard-deck = In der Quiz-Bestenliste nur diesen Stapel zählen
period-all = Gesamte Zeit
period-month = Letzte 30 Tage
period-week = Letzte 7 Tage
board-title = Bestenliste
board-empty = Noch keine gewerteten Ergebnisse.
board-own = Dein Platz: **{ $rank }** von { $players } · { $figure }
board-words = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
board-wpm = { $wpm } WPM
board-right = { $count } richtig
board-best = Bestwert { $best }
board-provisional = vorläufig
board-rule-hangman = Punkte aus Spielen mit zufälligem Wort.
board-rule-guess = Der Schnitt allein gespielter Runden. Aufgeben zählt als mindestens { $penalty }. Unter { $rounds } Runden vorläufig.
board-rule-survival = Das beste Ergebnis beim üblichen Zeitlimit.
board-rule-wpm = Der beste Sprint oder das beste Rennen beim üblichen Zeitlimit.
board-rule-quiz = Die Summe der besten Durchgänge je Stapel.
option-period = Diese Saison (Standard), alles, 30 oder 7 Tage. Zählt die Punkte fürs Wort des Tages zusammen
period-today = Heute
period-season = { $season } (läuft)
period-past-season = { $season } (beendet)
season-before = Vor den Saisons
season-numbered = Saison { $number }
name-daily = Wort des Tages
board-all-games = Alle Spiele
board-menu-game = Spiel
board-menu-period = Zeitraum
board-guesses = { $whole },{ $tenth } Versuche
board-daily = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
board-rule-daily = Wer es heute gelöst hat, nach Versuchen. 🔥 ist die Serie: gelöste Tage in Folge.
stats-title = Statistik
stats-empty = { $name } hat hier noch kein Spiel beendet. `/help` zeigt, wie es losgeht.
stats-no-picture = Für das Bild fehlt hier die Berechtigung „Dateien anhängen“.
stats-daily = { $solved ->
    [one] **{ $solved }** Wort
   *[other] **{ $solved }** Wörter
} gelöst.
stats-daily-streak = Die Serie steht bei { $current ->
    [one] **{ $current }** Tag
   *[other] **{ $current }** Tagen
}, der Rekord bei { $longest }.
stats-hangman = **{ $wins }** von { $rounds ->
    [one] { $rounds } Wort
   *[other] { $rounds } Wörtern
} gelöst und { $points ->
    [one] **{ $points }** Punkt
   *[other] **{ $points }** Punkte
} geholt.
stats-hangman-best = Das beste Spiel brachte { $best }.
stats-guess = **{ $wins }** von { $rounds ->
    [one] { $rounds } Wort
   *[other] { $rounds } Wörtern
} gefunden.
stats-guess-best = Das schnellste brauchte { $best ->
    [one] **{ $best }** Versuch
   *[other] **{ $best }** Versuche
}.
stats-survival = { $words ->
    [one] **{ $words }** Wort
   *[other] **{ $words }** Wörter
} in { $rounds ->
    [one] { $rounds } Lauf
   *[other] { $rounds } Läufen
} getippt.
stats-survival-best = Der längste Lauf kam auf **{ $best }**.
stats-wpm = { $best ->
    [one] **{ $best }** Wort
   *[other] **{ $best }** Wörter
} pro Minute erreicht, in { $rounds ->
    [one] { $rounds } Lauf
   *[other] { $rounds } Läufen
}.
stats-wpm-races = { $races } Rennen gewonnen.
stats-quiz = **{ $right }** von { $total ->
    [one] { $total } Antwort
   *[other] { $total } Antworten
} richtig, in { $rounds ->
    [one] { $rounds } Quiz
   *[other] { $rounds } Quizrunden
}.
stats-quiz-wins = Fehlerfrei oder Rennen gewonnen: { $wins }-mal.
chart-hangman = Galgenmännchen: Punkte zuletzt
chart-guess = Geheimwörter nach Versuchen
chart-survival = Tipp-Survival: letzte Spiele
chart-wpm = Wörter pro Minute, letzte Spiele
chart-quiz = Prozent richtig, letzte Quizrunden
board-rule-daily-points = 20 Punkte für einen Versuch, für jeden weiteren einer weniger, mindestens 1.
season-title = Eine neue Saison
season-winners-so-far = 🏆 Die bisherigen Sieger:
season-winners = 🏆 Die Sieger von **{ $season }**:
season-begins = **{ $season }** beginnt jetzt, mit leeren Bestenlisten. Viel Glück!
season-look-back = Frühere Saisons stehen im Zeitraum-Menü von { $command }.
stats-learn = { $known ->
        [one] { $known } Wort
       *[other] { $known } Wörter
    } gelernt, an { $days ->
        [one] { $days } Übungstag
       *[other] { $days } Übungstagen
    }.
