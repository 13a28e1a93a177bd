command-daily = Jouer le mot du jour, le même pour tout le serveur
daily-date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
daily-play = Jouer
daily-share = Partager
daily-gave-up = Tu as abandonné. C’était le mot du jour.
daily-streak = 🔥 série de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
daily-rank = Ton rang du jour : **{ $rank }** sur { $players }
daily-first = Personne ne l’a trouvé avant toi aujourd’hui.
daily-barred = Ce résultat n’est pas classé, car un admin a retiré ton nom des classements.
daily-next = Le prochain mot arrive { $when }.
daily-start-streak = Trouve-le aussi pour lancer une série.
daily-shared = **{ $name }** a trouvé le mot en { $count ->
    [one] **{ $count }** essai
   *[other] **{ $count }** essais
}.
daily-introduction = Chaque jour, tout le serveur a un même mot secret, et chacun le tente une fois en privé. Chaque matin, je publie ici le mot de la veille et ceux qui l’ont trouvé.
daily-invitation = Le mot du jour a { $length }. Combien d’essais te faudra-t-il ?
daily-yesterday = Le mot d’hier était **{ $word }**.
daily-turnout = { $tried ->
    [one] 1 personne a
   *[other] { $tried } personnes ont
} essayé, et { $solvers ->
    [0] le mot a résisté.
    [one] 1 l’a trouvé :
   *[other] { $solvers } l’ont trouvé :
}
daily-server-streak = 🔥 Quelqu’un trouve le mot ici depuis **{ $days }** jours de suite.
daily-over = Ce jour est passé, et son mot aussi. { $command } en a un nouveau.
daily-needs-server = Chaque serveur a son mot du jour : joue-le sur un serveur.
daily-no-words = La liste normale du bot n’a aucun mot qui puisse être caché.
daily-cannot-post = Je n’ai pas pu écrire dans { $channel }, donc rien n’a changé. Il m’y faut Voir le salon, Envoyer des messages et Intégrer des liens.
daily-give-up-question = Abandonner ? Tu verras le mot, mais ta série s’arrête et tu ne pourras pas rejouer aujourd’hui.
daily-keep-playing = Continuer
daily-shared-already = Tu as déjà partagé ce résultat.
daily-barred-share = Tu ne peux pas partager, car un admin a retiré ton nom des classements.
daily-erased = Tu as joué aujourd’hui avant d’effacer tes données. Le prochain mot arrive { $when }.
daily-last-week = 🏆 Les gagnants de la semaine passée :
