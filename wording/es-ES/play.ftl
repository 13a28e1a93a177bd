command-hangman = Jugar al ahorcado con el canal
command-guess = Empezar la palabra secreta o hacer una jugada en la partida en curso
command-type = Poner a prueba tu tecleo: supervivencia, sprint o carrera
command-quiz = Hacer un quiz de vocabulario
command-stop = Terminar la partida de este canal
option-player2 = Quién elige la palabra oculta
option-language = El idioma de las palabras, si no es el del servidor
option-solo = Solo adivinas tú
option-text = Una letra, una palabra o una respuesta
option-quiz-mode = A solas (solo, por defecto), en privado (private) o carrera para el canal (race)
option-type-mode = Supervivencia (survival, por defecto), sprint de 60 segundos o carrera (race)
option-type-seconds = Tiempo por palabra en supervivencia (2 a 30), o para un sprint o una carrera (10 a 120)
name-typing = Tecleo
words-english = Inglés
words-finnish = Finés
words-swedish = Sueco
words-german = Alemán
words-french = Francés
words-spanish = Español
name-sprint = Sprint de tecleo
name-typing-race = Carrera de tecleo
name-quiz-race = Carrera de quiz
button-decline = Rechazar
button-give-up = Rendirse
button-guess = Adivinar
button-hint = Pista
button-my-turn = Me toca
button-play-again = Otra vez
button-retry-missed = Repetir fallos
button-set-word = Elegir palabra
button-change-word = Cambiar palabra
form-your-guess = Tu intento
form-letter-or-word = Una letra o la palabra entera
letter-menu = Letras { $first }–{ $last }
word-letters = { $lengths } letras
word-missed = Fallos: { $misses }
word-spared = 👋 { $name } se une. No hay **{ $letter }**, pero el primer fallo es gratis.
word-found = 🎉 ¡{ $name } lo ha logrado!
form-word = La palabra, o palabra: pista
form-word-example = cebra: un caballo con rayas
from-deck = Del mazo { $deck }
solo = Solo adivina { $name }
hint = 💡 Pista: { $hint }
ends = ⏱️ Termina { $when }
personal-best = 🏅 ¡{ $count ->
    [one] Récord personal
   *[other] Récords personales
} para { $names }!
ending-places = 📈 Clasificación: { $places }
ending-place = { $name } es n.º { $rank } de { $players }
ending-provisional = { $place }, provisional hasta las { $rounds } rondas
ending-barred = { $name } no puntúa aquí
unranked = Esta partida no puntúa: { $why }.
unranked-dm = las clasificaciones son de los servidores
unranked-set-word = alguien eligió la palabra
unranked-deck = las palabras eran de un mazo
unranked-time-limit = se cambió el límite de tiempo
unranked-language = solo cuenta el idioma del servidor
unranked-file = se jugó con un archivo adjunto
unranked-retry = era una repetición
unranked-choices = las respuestas estaban en botones
unranked-dictation = era un dictado
unranked-class = era para una clase
unranked-guessers = solo cuenta una ronda que alguien termina a solas
saving-delayed = La base de datos está ocupada. El resultado se guardará en cuanto quede libre.
saving-failed = ⚠️ No se pudo guardar el resultado.
stop-abandoned = Nadie ha jugado en un rato, así que la partida ha terminado.
stop-asked = Se ha detenido la partida.
stop-interrupted = La partida se ha interrumpido. Los puntos se conservan.
stop-withheld = 🔒 Este mazo está ahora en una prueba, así que la partida ha terminado. Los puntos se conservan.
channel-busy = { $name } tiene una partida en curso aquí: [{ $game }](<{ $link }>). Únete, espera a que acabe o juega en un hilo o por MD.
menu-difficulty = ¿Qué dificultad quieres?
menu-survival = Palabra a palabra, hasta el primer error.
menu-sprint = Todas las líneas que puedas contra el reloj.
menu-race = Todos los que se unan escriben el mismo texto.
button-survival = Supervivencia
button-sprint = Sprint
button-race = Carrera
menu-deck = Elige un mazo.
menu-deck-placeholder = Mazos
menu-more-decks = No caben todos aquí. Búscalos con `/quiz deck:`.
menu-own-file = O adjunta tu propia lista con `/quiz file:`.
hangman-opening = Cualquiera puede jugar. Envía una letra o la palabra entera.
hangman-opening-solo = Envía una letra o la palabra entera.
hangman-set-by = { $name } ha elegido la palabra. Envía una letra o la palabra entera.
hangman-lives = { $count ->
    [one] **{ $count } vida**
   *[other] **{ $count } vidas**
}
hangman-right = ✅ Bien, { $name }: hay **{ $letter }**.
hangman-wrong = ❌ No, { $name }: no hay **{ $letter }**.
hangman-wrong-word = ❌ No, { $name }: no es «{ $word }».
hangman-sits-out = Van tres fallos, así que { $name } no juega el resto.
hangman-repeated = Ya se probó **{ $guess }**. No cuesta nada.
hangman-hinted = { $name } ha pedido la pista, y los puntos se reducen a la mitad.
hangman-halved = A la mitad por la pista que pidió { $name }.
hangman-lost = Fin de la partida.
hangman-setter-won = 🏆 Nadie la ha adivinado, ¡así que gana **{ $name }**!
invitation-waiting = Esperando a que { $name } elija una palabra.
invitation-ping = { $name } te pide una palabra para el ahorcado. Pulsa **Elegir palabra** arriba.
invitation-lapses = La invitación caduca { $when }.
invitation-dm = { $name } te pide que elijas la palabra oculta de una partida en { $channel }.

    Responde con la palabra o con `palabra: pista`. Puede tener de 2 a 40 letras, espacios, guiones y apóstrofos.
invitation-thanks = Tu palabra es **{ $word }**, y la partida ha empezado en { $channel }. Puedes cambiarla hasta el primer intento.
invitation-declined = { $name } ha dicho que no. Prueba `/hangman` con una palabra al azar.
invitation-lapsed = { $name } no eligió a tiempo. Prueba `/hangman` con una palabra al azar.
invitation-cancelled = Se ha cancelado la invitación.
guess-opening = Estoy pensando en una palabra secreta. Intenta adivinarla.
guess-rules = Cada letra tiene una línea que muestra dónde está. Cada intento cuenta y solo gana la palabra entera.
guess-count = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
} hasta ahora
guess-wrong-word = «{ $word }» no es la palabra.
guess-won = Lo has logrado en { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}. { $rating }
guess-word-is = La palabra es «{ $word }».
guess-gave-up = Te has rendido tras { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}. ¿Qué ha pasado?
rating-lucky = ¡Qué suerte!
rating-amazing = ¡Increíble!
rating-really-good = ¡Muy bien!
rating-ok = ¡No está mal!
rating-pretty-bad = ¡Bastante mal!
rating-not-your-game = ¡Este juego no es lo tuyo!
typing-ready = { $name }, pulsa **Empezar** o envía cualquier mensaje cuando quieras.
typing-wpm = **{ $wpm } ppm**
typing-accuracy = { $accuracy } % de precisión
typing-mistyped = Mal escritas: { $words }
typing-pasted = ❌ Eso estaba pegado, y cuenta como error.
typing-too-fast = Más de { $max } ppm no puntúa.
survival-rules = Escribe cada palabra en el chat en **{ $seconds } segundos**. Un error termina la partida.
survival-so-far = { $count } hasta ahora
survival-mistyped = ❌ Eso fue un error.
survival-too-slow = ⏱️ Demasiado tarde.
survival-word-was = La palabra era **{ $word }**.
survival-score = Puntos: { $score }
sprint-rules = Escribe cada línea en el chat y envíala. Tienes { $seconds } segundos, y los errores no te detienen.
sprint-time-up = ⏱️ ¡Se acabó el tiempo!
race-rules = Todos escriben el mismo texto, y gana quien acabe antes con al menos un { $accuracy } % de precisión. Pulsa **Unirse**. { $name } pulsa **Empezar**.
race-countdown = ¡Dedos listos! El texto llega en unos segundos.
race-go = ¡Ya! Envíalo en un solo mensaje.
race-nobody = Nadie terminó la carrera.
race-unplaced = sin puesto, no puntúa
race-unfinished = • { $name } · no terminó
quiz-over = Fin del quiz: has acertado { $right }/{ $total }.
quiz-missed = Fallos:
quiz-owner = Solo responde { $name }
quiz-race-rules = Cualquiera puede responder. El primer acierto gana el punto, y los que llegan justo después desempatan.
quiz-race-wrong = ❌ No es eso.
quiz-race-first = ✅ { $name } llegó antes.
quiz-race-behind = Justo detrás: { $names }
quiz-race-times-behind = { $count }× justo detrás
quiz-race-nobody = ⏱️ Nadie la acertó.
quiz-race-skipped = ⏭️ Pregunta saltada.
quiz-race-over = La carrera ha terminado.
quiz-race-ignored = Nadie responde, así que la carrera ha terminado.
