option-choices = Répondre avec des boutons au lieu d’écrire
option-count = Ne poser que ce nombre de cartes
option-deck = Le paquet à utiliser
option-difficulty = La difficulté des mots
option-file = Une liste de mots : texte, CSV, xlsx, ods ou un export de Quizlet ou d’Anki
option-marking = Normale (standard), indulgente sur les petites fautes (lenient) ou stricte sur la casse (strict)
option-reverse = Inverser les questions et les réponses
option-shuffle = Poser les cartes dans le désordre
name-hangman = Pendu
name-guess = Mot secret
name-survival = Frappe en survie
name-quiz = Quiz
name-live = Manche en direct
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
button-answer = Répondre
button-join = Rejoindre
button-next = Suivant
button-skip = Passer
button-start = Commencer
form-your-answer = Ta réponse
and-more = … et { $count } de plus
cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
answer-in = langue des réponses : { $language }
verdict-right = ✅ Bravo, c’est juste !
verdict-forgiven = ✅ Bravo, c’est juste ! Cela s’écrit **{ $answer }**.
verdict-wrong = ❌ Faux, la bonne réponse est **{ $answer }**.
name-wpm = Vitesse de frappe
button-previous = Précédent
rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
button-cancel = Annuler
button-remove = Supprimer
cancelled = Annulé. Rien n’a changé.
decimal-sign = {","}
option-cards = Seulement cette plage de cartes du paquet, par exemple 21-40
button-learn = Apprendre
