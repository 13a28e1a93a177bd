command-daily = Jugar la palabra del día, la misma para todo el servidor
daily-date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
daily-play = Jugar
daily-share = Compartir
daily-gave-up = Te has rendido. Esa era la palabra de hoy.
daily-streak = 🔥 racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
}
daily-rank = Tu puesto de hoy: **{ $rank }** de { $players }
daily-first = Nadie la ha encontrado antes que tú hoy.
daily-barred = No puntúa, porque un admin te ha sacado de las clasificaciones.
daily-next = La próxima palabra llega { $when }.
daily-start-streak = Encuéntrala también y tendrás una racha.
daily-shared = **{ $name }** encontró la palabra en { $count ->
    [one] **{ $count }** intento
   *[other] **{ $count }** intentos
}.
daily-introduction = Cada día hay una palabra secreta para todo el servidor, y cada cual la juega una vez en privado. Cada mañana publicaré aquí la de ayer y quiénes la acertaron.
daily-invitation = La palabra de hoy tiene { $length }. ¿Cuántos intentos necesitas?
daily-yesterday = La palabra de ayer era **{ $word }**.
daily-turnout = { $tried ->
    [one] Lo intentó 1 persona
   *[other] Lo intentaron { $tried } personas
}, y { $solvers ->
    [0] nadie la encontró.
    [one] 1 la encontró:
   *[other] { $solvers } la encontraron:
}
daily-server-streak = 🔥 Aquí alguien ha encontrado la palabra **{ $days }** días seguidos.
daily-over = Ese día ya pasó, y su palabra también. { $command } tiene una nueva.
daily-needs-server = Cada servidor tiene su palabra del día, así que juégala en un servidor.
daily-no-words = La lista normal del bot no tiene ninguna palabra que se pueda ocultar.
daily-cannot-post = No pude publicar en { $channel }, así que no ha cambiado nada. Allí necesito Ver canal, Enviar mensajes e Insertar enlaces.
daily-give-up-question = ¿Te rindes? Verás la palabra, pero perderás la racha y hoy no podrás volver a jugar.
daily-keep-playing = Seguir jugando
daily-shared-already = Ya has compartido este resultado.
daily-barred-share = No puedes compartirlo, porque un admin te ha sacado de las clasificaciones.
daily-erased = Ya jugaste hoy antes de borrar tus datos. La próxima palabra llega { $when }.
daily-last-week = 🏆 Los ganadores de la semana pasada:
