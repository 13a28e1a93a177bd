live-only-teachers = Solo los docentes de esta clase pueden terminar su ronda en directo.
