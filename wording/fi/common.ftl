option-choices = Vastaa painikkeilla kirjoittamisen sijaan
option-count = Kysy vain näin monta korttia
option-deck = Käytettävä pakka
option-difficulty = Kuinka vaikeita sanat ovat
option-file = Sanalista: teksti, CSV, xlsx, ods tai Quizletistä tai Ankista viety tiedosto
option-marking = Tavallinen (standard, oletus), pikkuvirheet salliva (lenient) tai isot kirjaimet vaativa (strict)
option-reverse = Vaihda kysymykset ja vastaukset keskenään
option-shuffle = Kysy kortit satunnaisessa järjestyksessä
name-hangman = Hirsipuu
name-guess = Arvaa sana
name-survival = Selviytymispeli
name-quiz = Sanavisa
name-live = Live-kierros
difficulty-easy = Helppo
difficulty-normal = Normaali
difficulty-hard = Vaikea
button-answer = Vastaa
button-join = Liity
button-next = Seuraava
button-skip = Ohita
button-start = Aloita
form-your-answer = Vastauksesi
and-more = … ja { $count } lisää
cards = { $count ->
    [one] 1 kortti
   *[other] { $count } korttia
}
points = { $count ->
    [one] 1 piste
   *[other] { $count } pistettä
}
answer-in = vastauskieli: { $language }
verdict-right = ✅ Hyvä, vastasit oikein!
verdict-forgiven = ✅ Hyvä, vastasit oikein! Tarkka kirjoitusasu on **{ $answer }**.
verdict-wrong = ❌ Väärin, oikea vastaus on **{ $answer }**.
name-wpm = Kirjoitusnopeus
button-previous = Edellinen
rounds = { $count ->
    [one] 1 kierros
   *[other] { $count } kierrosta
}
button-cancel = Peruuta
button-remove = Poista
cancelled = Peruutettu. Mitään ei muutettu.
decimal-sign = {","}
option-cards = Vain tämä väli pakan korteista, esimerkiksi 21-40
button-learn = Opettele
