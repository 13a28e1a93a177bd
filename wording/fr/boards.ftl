command-leaderboard = Voir les meilleurs joueurs du serveur
command-stats = Voir tes résultats et tes progrès
option-game = Le classement à afficher
option-user = De qui afficher les résultats (par défaut, les tiens)
option-leaderboard-deck = Ne compter que ce paquet au classement du quiz
period-all = Depuis toujours
period-month = 30 derniers jours
period-week = 7 derniers jours
board-title = Classement
board-empty = Aucun résultat classé pour l’instant.
board-own = Ton rang : **{ $rank }** sur { $players } · { $figure }
board-words = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
board-wpm = { $wpm } mots/min
board-right = { $count ->
    [one] { $count } juste
   *[other] { $count } justes
}
board-best = record { $best }
board-provisional = provisoire
board-rule-hangman = Les points des parties sur un mot au hasard.
board-rule-guess = La moyenne des manches jouées en solo. Un abandon compte au moins { $penalty }. Provisoire avant { $rounds } manches.
board-rule-survival = Le meilleur score avec le temps habituel.
board-rule-wpm = Le meilleur sprint ou la meilleure course avec le temps habituel.
board-rule-quiz = La somme des meilleurs scores de chaque paquet.
option-period = Cette saison (par défaut), tout, 30 ou 7 jours. Additionne les points du mot du jour
period-today = Aujourd’hui
period-season = { $season } (en cours)
period-past-season = { $season } (terminée)
season-before = Avant les saisons
season-numbered = Saison { $number }
name-daily = Mot du jour
board-all-games = Tous les jeux
board-menu-game = Jeu
board-menu-period = Période
board-guesses = { $whole },{ $tenth } essais
board-daily = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
board-rule-daily = Ceux qui ont trouvé aujourd’hui, par nombre d’essais. 🔥 est la série de jours réussis.
stats-title = Statistiques
stats-empty = { $name } n’a encore fini aucune partie ici. `/help` montre comment commencer.
stats-no-picture = L’image demande ici la permission Joindre des fichiers.
stats-daily = { $solved ->
    [one] **{ $solved }** mot trouvé
   *[other] **{ $solved }** mots trouvés
}.
stats-daily-streak = La série est de { $current ->
    [one] **{ $current }** jour
   *[other] **{ $current }** jours
}, et le record de { $longest }.
stats-hangman = { $wins ->
    [one] **{ $wins }** mot trouvé
   *[other] **{ $wins }** mots trouvés
} sur { $rounds }, pour { $points ->
    [one] **{ $points }** point
   *[other] **{ $points }** points
}.
stats-hangman-best = La meilleure partie en a rapporté { $best }.
stats-guess = { $wins ->
    [one] **{ $wins }** mot trouvé
   *[other] **{ $wins }** mots trouvés
} sur { $rounds }.
stats-guess-best = Le plus rapide a pris { $best ->
    [one] **{ $best }** essai
   *[other] **{ $best }** essais
}.
stats-survival = { $words ->
    [one] **{ $words }** mot tapé
   *[other] **{ $words }** mots tapés
} en { $rounds ->
    [one] { $rounds } partie
   *[other] { $rounds } parties
}.
stats-survival-best = La plus longue a atteint **{ $best }**.
stats-wpm = Jusqu’à { $best ->
    [one] **{ $best }** mot
   *[other] **{ $best }** mots
} par minute, en { $rounds ->
    [one] { $rounds } partie
   *[other] { $rounds } parties
}.
stats-wpm-races = { $races ->
    [one] { $races } course gagnée
   *[other] { $races } courses gagnées
}.
stats-quiz = { $right ->
    [one] **{ $right }** bonne réponse
   *[other] **{ $right }** bonnes réponses
} sur { $total }, en { $rounds } quiz.
stats-quiz-wins = Sans-faute ou courses gagnées : { $wins }.
chart-hangman = Points au pendu, dernières parties
chart-guess = Mots secrets par nombre d'essais
chart-survival = Score en survie, dernières parties
chart-wpm = Mots par minute, dernières parties
chart-quiz = Taux de réussite, derniers quiz
board-rule-daily-points = 20 points pour un essai, puis un de moins par essai, jusqu’à 1.
season-title = Une nouvelle saison
season-winners-so-far = 🏆 Les gagnants jusqu’ici :
season-winners = 🏆 Les gagnants de **{ $season }** :
season-begins = **{ $season }** commence, et les classements repartent de zéro. Bonne chance !
season-look-back = Les saisons passées restent dans le menu Période de { $command }.
stats-learn = { $known ->
        [one] { $known } mot acquis
       *[other] { $known } mots acquis
    }, en { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de pratique.
