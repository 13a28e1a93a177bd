option-choices = Svara med knappar i stället för att skriva
option-count = Fråga bara så här många kort
option-deck = Kortleken som ska användas
option-difficulty = Hur svåra orden är
option-file = En ordlista: text, CSV, xlsx, ods eller en export från Quizlet eller Anki
option-marking = Vanlig rättning (standard), mild mot småfel (lenient) eller sträng med versaler (strict)
option-reverse = Byt plats på frågor och svar
option-shuffle = Fråga korten i slumpvis ordning
name-hangman = Hänga gubbe
name-guess = Hemligt ord
name-survival = Skriv och överlev
name-quiz = Glosquiz
name-live = Liverunda
difficulty-easy = Lätt
difficulty-normal = Normal
difficulty-hard = Svår
button-answer = Svara
button-join = Gå med
button-next = Nästa
button-skip = Hoppa över
button-start = Starta
form-your-answer = Ditt svar
and-more = … och { $count } till
cards = { $count } kort
points = { $count } poäng
answer-in = svarsspråk: { $language }
verdict-right = ✅ Bra, det är rätt!
verdict-forgiven = ✅ Bra, det är rätt! Det stavas **{ $answer }**.
verdict-wrong = ❌ Fel, rätt svar är **{ $answer }**.
name-wpm = Skrivhastighet
button-previous = Föregående
rounds = { $count ->
    [one] { $count } runda
   *[other] { $count } rundor
}
button-cancel = Avbryt
button-remove = Ta bort
cancelled = Avbrutet. Inget har ändrats.
