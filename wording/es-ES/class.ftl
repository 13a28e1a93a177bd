paper-box = Pregunta { $number }
class-locked = Esta clase está cerrada y no estás en ella. Pide a su docente que te añada.
