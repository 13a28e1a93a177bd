no-cards = Il n’y a aucune carte dans { $file }. Écris une `question:réponse` par ligne, ou utilise un tableau à deux colonnes.
