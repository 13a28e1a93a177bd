option-choices = Responder con botones en vez de escribir
option-count = Preguntar solo este número de tarjetas
option-deck = El mazo que se usará
option-difficulty = La dificultad de las palabras
option-file = Una lista de palabras: texto, CSV, xlsx, ods o una exportación de Quizlet o Anki
option-marking = Normal (standard), tolerante con tildes y erratas (lenient) o estricta con mayúsculas (strict)
option-reverse = Intercambiar preguntas y respuestas
option-shuffle = Preguntar las tarjetas en orden aleatorio
name-hangman = Ahorcado
name-guess = Palabra secreta
name-survival = Supervivencia
name-quiz = Quiz
name-live = Ronda en directo
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
button-answer = Responder
button-join = Unirse
button-next = Siguiente
button-skip = Saltar
button-start = Empezar
form-your-answer = Tu respuesta
and-more = … y { $count } más
cards = { $count ->
    [one] { $count } tarjeta
   *[other] { $count } tarjetas
}
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
answer-in = idioma de respuesta: { $language }
verdict-right = ✅ ¡Bien, es correcto!
verdict-forgiven = ✅ ¡Bien, es correcto! Se escribe **{ $answer }**.
verdict-wrong = ❌ No, la respuesta correcta es **{ $answer }**.
name-wpm = Velocidad de tecleo
button-previous = Anterior
rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
button-cancel = Cancelar
button-remove = Quitar
cancelled = Cancelado. No ha cambiado nada.
decimal-sign = {","}
option-cards = Solo este rango de tarjetas del mazo, por ejemplo 21-40
button-learn = Aprender
