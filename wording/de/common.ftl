option-choices = Mit Knöpfen antworten statt zu tippen
option-count = Nur so viele Karten abfragen
option-deck = Der Stapel, mit dem gespielt wird
option-difficulty = Wie schwer die Wörter sind
option-file = Eine Wortliste: Text, CSV, xlsx, ods oder ein Export aus Quizlet oder Anki
option-marking = Normal (standard), nachsichtig bei Tippfehlern (lenient) oder streng bei Großschreibung (strict)
option-reverse = Fragen und Antworten tauschen
option-shuffle = Die Karten in zufälliger Reihenfolge abfragen
name-hangman = Galgenmännchen
name-guess = Geheimwort
name-survival = Tipp-Survival
name-quiz = Quiz
name-live = Live-Runde
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
button-answer = Antworten
button-join = Mitmachen
button-next = Weiter
button-skip = Überspringen
button-start = Start
form-your-answer = Deine Antwort
and-more = … und { $count } mehr
cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
answer-in = Antwortsprache: { $language }
verdict-right = ✅ Gut, das ist richtig!
verdict-forgiven = ✅ Gut, das ist richtig! Man schreibt es **{ $answer }**.
verdict-wrong = ❌ Falsch, richtig ist **{ $answer }**.
name-wpm = Tipptempo
button-previous = Zurück
rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
button-cancel = Abbrechen
button-remove = Entfernen
cancelled = Abgebrochen. Nichts wurde geändert.
decimal-sign = {","}
option-cards = Nur dieser Bereich der Karten im Stapel, etwa 21-40
button-learn = Lernen
