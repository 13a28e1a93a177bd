command-leaderboard = Ver a los mejores del servidor
command-stats = Ver tus resultados y tu progreso
option-game = La clasificación que se muestra
option-user = De quién son los resultados (por defecto, los tuyos)
option-leaderboard-deck = Contar solo este mazo en la clasificación del quiz
period-all = Desde siempre
period-month = Últimos 30 días
period-week = Últimos 7 días
board-title = Clasificación
board-empty = Aún no hay resultados que puntúen.
board-own = Tu puesto: **{ $rank }** de { $players } · { $figure }
board-words = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
board-wpm = { $wpm } ppm
board-right = { $count ->
    [one] { $count } acierto
   *[other] { $count } aciertos
}
board-best = mejor { $best }
board-provisional = provisional
board-rule-hangman = Puntos de partidas con palabra al azar.
board-rule-guess = La media de las rondas en solitario. Rendirse cuenta al menos { $penalty }. Provisional hasta las { $rounds } rondas.
board-rule-survival = La mejor marca con el tiempo habitual.
board-rule-wpm = El mejor sprint o la mejor carrera con el tiempo habitual.
board-rule-quiz = La suma del mejor resultado en cada mazo.
option-period = Esta temporada (por defecto), todo, 30 o 7 días. Suma los puntos de la palabra del día
period-today = Hoy
period-season = { $season } (en curso)
period-past-season = { $season } (terminada)
season-before = Antes de las temporadas
season-numbered = Temporada { $number }
name-daily = Palabra del día
board-all-games = Todos los juegos
board-menu-game = Juego
board-menu-period = Periodo
board-guesses = { $whole },{ $tenth } intentos
board-daily = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
board-rule-daily = Quienes acertaron hoy, por número de intentos. 🔥 es la racha de días seguidos.
stats-title = Estadísticas
stats-empty = { $name } aún no ha terminado ninguna partida aquí. `/help` explica cómo empezar.
stats-no-picture = La imagen necesita aquí el permiso Adjuntar archivos.
stats-daily = { $solved ->
    [one] **{ $solved }** palabra resuelta
   *[other] **{ $solved }** palabras resueltas
}.
stats-daily-streak = La racha es de { $current ->
    [one] **{ $current }** día
   *[other] **{ $current }** días
}, y el récord de { $longest }.
stats-hangman = Resolvió **{ $wins }** de { $rounds ->
    [one] { $rounds } palabra
   *[other] { $rounds } palabras
} y ganó { $points ->
    [one] **{ $points }** punto
   *[other] **{ $points }** puntos
}.
stats-hangman-best = La mejor partida dio { $best }.
stats-guess = Encontró **{ $wins }** de { $rounds ->
    [one] { $rounds } palabra
   *[other] { $rounds } palabras
}.
stats-guess-best = La más rápida costó { $best ->
    [one] **{ $best }** intento
   *[other] **{ $best }** intentos
}.
stats-survival = Escribió { $words ->
    [one] **{ $words }** palabra
   *[other] **{ $words }** palabras
} en { $rounds ->
    [one] { $rounds } partida
   *[other] { $rounds } partidas
}.
stats-survival-best = La más larga llegó a **{ $best }**.
stats-wpm = Alcanzó { $best ->
    [one] **{ $best }** palabra
   *[other] **{ $best }** palabras
} por minuto, en { $rounds ->
    [one] { $rounds } partida
   *[other] { $rounds } partidas
}.
stats-wpm-races = Ganó { $races ->
    [one] { $races } carrera
   *[other] { $races } carreras
}.
stats-quiz = Acertó **{ $right }** de { $total ->
    [one] { $total } respuesta
   *[other] { $total } respuestas
} en { $rounds ->
    [one] { $rounds } partida
   *[other] { $rounds } partidas
}.
stats-quiz-wins = Plenos o carreras ganadas: { $wins }.
chart-hangman = Puntos del ahorcado, últimas partidas
chart-guess = Palabras secretas por intentos
chart-survival = Supervivencia, últimas partidas
chart-wpm = Palabras por minuto, últimas partidas
chart-quiz = Porcentaje de aciertos reciente
board-rule-daily-points = 20 puntos por un intento, bajando hasta 1 por veinte o más.
season-title = Nueva temporada
season-winners-so-far = 🏆 Los ganadores hasta ahora:
season-winners = 🏆 Los ganadores de **{ $season }**:
season-begins = Empieza **{ $season }**, con las clasificaciones a cero. ¡Suerte!
season-look-back = Las temporadas pasadas siguen en el menú de periodos de { $command }.
stats-learn = { $known ->
        [one] { $known } palabra aprendida
       *[other] { $known } palabras aprendidas
    }, en { $days ->
        [one] { $days } día
       *[other] { $days } días
    } de práctica.
