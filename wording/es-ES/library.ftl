forgotten = Ya no tengo esas tarjetas en memoria. Adjunta el archivo otra vez o repasa tus fallos con `/review`.
no-such-deck = Aquí no hay ningún mazo llamado «{ $deck }». Elige uno de la lista que aparece al escribir.
deck-gone = Ese mazo ya no está disponible. Elige otro.
deck-in-exam = **{ $deck }** está en un examen en { $channel } y no se puede jugar hasta que se publique. Elige otro mazo.
too-few-for-choices = **{ $deck }** tiene muy pocas respuestas distintas para dar opciones. Quita `choices:`.
no-questions = **{ $deck }** no tiene tarjetas que se puedan preguntar así. Una lista de palabras sirve en `/hangman`, `/guess` y `/type`, o con `listen:True`.
test-sealed = Esta prueba queda bloqueada hasta que se publique el examen del mismo mazo en { $channel }.
sitting-an-exam = Tiene palabras de **{ $test }** en { $channel }, así que queda bloqueado hasta que entregues ese examen.
too-many-attached = Hay demasiados archivos grandes en juego. Termina un quiz con `/stop` o guarda el archivo con `/deck add`.
bad-range = No puedo leer «{ $given }» como un rango de tarjetas. Escríbelo así: `21-40`.
range-outside = **{ $deck }** tiene { $size ->
        [one] { $size } tarjeta
       *[other] { $size } tarjetas
    }, así que no tiene las tarjetas { $cards }.
deck-of-own-class = **{ $deck }** es de una clase en la que eres estudiante, así que solo sus docentes pueden gestionarlo o asignarlo.
deck-hidden-from-you = **{ $deck }** es un mazo oculto de otra persona. Solo pueden usarlo ella, los docentes de sus clases y quienes gestionan el servidor.
deck-in-live-round = **{ $deck }** está en una ronda en directo en { $channel } y queda bloqueado hasta que termine.
part-in-exam = Las tarjetas { $cards } de **{ $deck }** están en un examen en { $channel } hasta que se publique. Elige otras con `cards:`.
test-in-live-round = Esto queda bloqueado hasta que termine la ronda en directo del mismo mazo en { $channel }.
deck-about = { $deck ->
    [animals] Animales, en inglés
    [books] Libros, cuentos y mitos, en inglés
    [countries] Países del mundo, en inglés
    [films] Cine, series y anime, en inglés
    [food] Comida y bebida, en inglés
    [games] Juegos y tecnología, en inglés
    [history] Historia, en inglés
    [music] Música, en inglés
    [nature] Clima, paisajes y plantas, en inglés
    [places] Ciudades, ríos y monumentos, en inglés
    [school] Escuela, mates y arte, en inglés
    [science] Ciencia y espacio, en inglés
    [sports] Deportes, en inglés
    [finnish] Palabras comunes, finés–inglés
    [swedish] Palabras comunes, sueco–inglés
    [german] Palabras comunes, alemán–inglés
    [french] Palabras comunes, francés–inglés
    [spanish] Palabras comunes, español–inglés
    [pictures] Nombra los emojis en inglés
    [pictures-finnish] Nombra los emojis en finés
    [pictures-swedish] Nombra los emojis en sueco
    [pictures-german] Nombra los emojis en alemán
    [pictures-french] Nombra los emojis en francés
    [pictures-spanish] Nombra los emojis en español
   *[other] { "" }
}
