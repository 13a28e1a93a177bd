command-study = Aprender un mazo, unos minutos al día
study-title = Estudiar
study-page = Página { $page } de { $pages }
study-listen-menu = Escuchar una palabra
study-changed = El mazo ha cambiado, así que aquí tienes su lista de nuevo.
button-study = Estudiar
button-cards = Tarjetas
button-quiz-me = Pregúntame
button-flip = Girar
button-knew-it = La sabía
button-study-again = Otra vez

command-review = Practicar las palabras que toca repasar
option-export = Recibir tus tarjetas de repaso como archivo de mazo
review-title = Repaso
review-due = { $count } por repasar
review-done = Eso es todo por ahora. La próxima palabra vuelve { $when }.
review-empty = No hay nada que repasar. Empieza un mazo con `/study`. Las palabras que falles en un quiz o una prueba también vienen aquí.
review-withheld = Hay un examen o una ronda en directo, así que las tarjetas con sus palabras quedan bloqueadas por ahora.
review-export-cut = No cabe todo en un mazo. Faltan las últimas tarjetas por repasar: { $count }.
option-study-deck = El mazo que quieres aprender. Sin él, ves todos los tuyos.
option-review-deck = Solo este mazo
option-study-listen = Aprender con dictado
review-no-such-deck = No estás aprendiendo ningún mazo llamado «{ $deck }». Empiézalo con `/study`.
study-empty = Elige un mazo abajo y aprende sus diez primeras palabras.
study-own-deck = Para aprender tus propias palabras, envíame `/deck add` por MD.
study-rested = No toca repasar nada. Abre un mazo para aprender palabras nuevas.
study-tonight = Lo primero: **{ $test }**
study-due = vence { $when }
study-pick = Abrir un mazo
study-built-in = Empezar un mazo incluido
study-quizzes = Quizzes privados aquí: { $right } de { $total } bien.
study-sealed = bloqueado por ahora
study-reversed = al revés
study-no-voice = Estas tarjetas no tienen grabaciones, y su idioma no tiene voz aquí. Quita `listen`.
learn-new = ### { $count ->
        [one] { $count } palabra nueva
       *[other] { $count } palabras nuevas
    }
learn-known = { $known }/{ $total } aprendidas
learn-left = { $count ->
        [one] queda 1
       *[other] quedan { $count }
    }
learn-first-try = ### { $right } de { $count } a la primera
learn-forms = { $count } formas
learn-wrong = **{ $answer }**, no «{ $typed }»
learn-overruled = Ahora cuenta como correcta.
learn-accents-forgiven = Ahora se perdonan los acentos en este mazo. Su página en `/study` tiene **Exigir acentos**.
learn-next-due = Las próximas tarjetas tocan { $when }.
learn-full = Tienes { $most } tarjetas, que es el máximo. Pulsa **Olvidar** en un mazo para hacer sitio.
learn-earlier-words = Palabras anteriores
learn-earlier-round = Eso era de una ronda anterior, así que no ha vuelto a contar.
learn-card-changed = Una tarjeta se ha editado o quitado desde que se preguntó, así que su respuesta no ha contado.
learn-withheld = Estas palabras están en un examen o una ronda en directo, así que quedan bloqueadas por ahora.
learn-forgotten = Ya no estás aprendiendo ese mazo, o se ha quitado. Abre `/study`.
learn-forget-ask = ¿Olvidar lo que has aprendido de **{ $deck }**? { $count ->
        [one] { $count } tarjeta empieza
       *[other] { $count } tarjetas empiezan
    } de cero. Tus notas se conservan.
learn-forgot = Has olvidado **{ $deck }**.
reminder-set = Te escribiré aquí a las { $time } cada día que tengas tarjetas por repasar, y pararé tras una semana sin practicar.
reminder-confirmed = Tu recordatorio diario está activado. Llega por MD.
reminder-dms-closed = No puedo enviarte un MD, así que no hay recordatorio. Permite los mensajes directos de este servidor y pulsa otra vez.
reminder-stopped = Tus recordatorios están desactivados.
reminder-due = Tienes tarjetas por repasar.
button-i-was-right = Tenía razón
button-forgive-accents = Perdonar acentos
button-count-accents = Exigir acentos
button-answer-by-typing = Escribir respuesta
button-open-deck = Abrir el mazo
button-more = Más
button-next-deck = Otro mazo
button-forget = Olvidar
button-remind-me = Recuérdamelo
button-stop-reminders = No recordar más
button-stop-reminding = Parar
