no-cards = No hay tarjetas en { $file }. Escribe una `pregunta:respuesta` por línea o usa una tabla de dos columnas.
