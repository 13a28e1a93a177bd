command-study = Einen Stapel lernen, ein paar Minuten am Tag
study-title = Üben
study-page = Seite { $page } von { $pages }
study-listen-menu = Ein Wort anhören
study-changed = Der Stapel wurde geändert, hier ist die neue Liste.
button-study = Üben
button-cards = Karten
button-quiz-me = Frag mich ab
button-flip = Umdrehen
button-knew-it = Gewusst
button-study-again = Noch mal

command-review = Die fälligen Wörter üben
option-export = Deine Lernkarten als Stapeldatei erhalten
review-title = Wiederholung
review-due = { $count } fällig
review-done = Das war’s fürs Erste. Das nächste Wort kommt { $when } wieder.
review-empty = Es gibt nichts zu wiederholen. Beginn einen Stapel mit `/study`. Auch deine Fehler aus Quiz und Tests landen hier.
review-withheld = Ein Test oder eine Live-Runde läuft, daher sind Karten mit diesen Wörtern vorerst gesperrt.
review-export-cut = Nicht alles passt in einen Stapel. Es fehlen die zuletzt fälligen Karten: { $count }.
option-study-deck = Der Stapel zum Lernen. Ohne Angabe siehst du alle deine Stapel.
option-review-deck = Nur dieser Stapel
option-study-listen = Mit Diktat lernen
review-no-such-deck = Du lernst keinen Stapel namens „{ $deck }“. Beginn ihn mit `/study`.
study-empty = Wähl unten einen Stapel und lern seine ersten zehn Wörter.
study-own-deck = Für eigene Wörter schick mir `/deck add` in einer DM.
study-rested = Nichts ist fällig. Öffne einen Stapel, um neue Wörter zu lernen.
study-tonight = Zuerst: **{ $test }**
study-due = fällig { $when }
study-pick = Einen Stapel öffnen
study-built-in = Einen fertigen Stapel beginnen
study-quizzes = Private Quizze hier: { $right } von { $total } richtig.
study-sealed = vorerst gesperrt
study-reversed = andersherum
study-no-voice = Diese Karten haben keine Aufnahmen, und für ihre Sprache gibt es hier keine Stimme. Lass `listen` weg.
learn-new = ### { $count ->
        [one] { $count } neues Wort
       *[other] { $count } neue Wörter
    }
learn-known = { $known }/{ $total } gelernt
learn-left = noch { $count }
learn-first-try = ### { $right } von { $count } beim ersten Versuch richtig
learn-forms = { $count } Formen
learn-wrong = **{ $answer }**, nicht „{ $typed }“
learn-overruled = Das zählt jetzt als richtig.
learn-accents-forgiven = Akzentfehler zählen in diesem Stapel nicht mehr. Auf seiner Seite in `/study` findest du **Akzente werten**.
learn-next-due = Die nächsten Karten sind { $when } fällig.
learn-full = Du hast { $most } Karten, mehr geht nicht. Mit **Vergessen** machst du Platz für neue.
learn-earlier-words = Frühere Wörter
learn-earlier-round = Das war aus einer früheren Runde und wurde nicht noch einmal gezählt.
learn-card-changed = Eine Karte wurde inzwischen geändert oder entfernt, daher zählt ihre Antwort nicht.
learn-withheld = Diese Wörter gehören zu einem Test oder einer Live-Runde und sind vorerst gesperrt.
learn-forgotten = Du lernst diesen Stapel nicht mehr, oder er wurde entfernt. Öffne `/study`.
learn-forget-ask = Vergessen, was du aus **{ $deck }** gelernt hast? { $count ->
        [one] { $count } Karte beginnt
       *[other] { $count } Karten beginnen
    } von vorn. Deine Noten bleiben.
learn-forgot = **{ $deck }** ist vergessen.
reminder-set = Ich schreibe dir hier um { $time } an jedem Tag mit fälligen Karten und höre nach einer Woche ohne Üben auf.
reminder-confirmed = Deine tägliche Erinnerung ist an. Sie kommt per DM.
reminder-dms-closed = Ich kann dir keine DM schicken, also gibt es keine Erinnerung. Erlaube Direktnachrichten von diesem Server und drück noch einmal.
reminder-stopped = Deine Erinnerungen sind aus.
reminder-due = Du hast fällige Karten.
button-i-was-right = Ich hatte recht
button-forgive-accents = Akzente verzeihen
button-count-accents = Akzente werten
button-answer-by-typing = Antwort tippen
button-open-deck = Stapel öffnen
button-more = Mehr
button-next-deck = Nächster Stapel
button-forget = Vergessen
button-remind-me = Erinnere mich
button-stop-reminders = Nicht mehr erinnern
button-stop-reminding = Stopp
