forgotten = Je n’ai plus ces cartes en mémoire. Joins à nouveau le fichier, ou revois tes erreurs avec `/review`.
no-such-deck = Il n’y a pas de paquet « { $deck } » ici. Choisis-en un dans la liste qui s’affiche quand tu écris.
deck-gone = Ce paquet n’est plus disponible. Choisis-en un autre.
deck-in-exam = **{ $deck }** sert à un contrôle dans { $channel } et reste bloqué jusqu’à sa publication. Choisis un autre paquet.
too-few-for-choices = **{ $deck }** a trop peu de réponses différentes pour un choix multiple. Enlève `choices:`.
no-questions = **{ $deck }** n’a aucune carte à poser ainsi. Une liste de mots se joue avec `/hangman`, `/guess` et `/type`, ou avec `listen:True`.
test-sealed = Ce test est bloqué jusqu’à la publication du contrôle sur le même paquet dans { $channel }.
sitting-an-exam = Il y a là des mots de **{ $test }** dans { $channel } : c’est bloqué tant que tu n’as pas rendu ce contrôle.
too-many-attached = Trop de gros fichiers joints sont en jeu. Arrête un quiz avec `/stop`, ou enregistre le fichier avec `/deck add`.
bad-range = Je ne peux pas lire « { $given } » comme une plage de cartes. Écris-la ainsi : `21-40`.
range-outside = **{ $deck }** a { $size ->
        [one] { $size } carte
       *[other] { $size } cartes
    }, donc pas de cartes { $cards }.
deck-of-own-class = **{ $deck }** appartient à une classe dont tu es élève : seuls ses profs peuvent le gérer ou le donner à faire.
deck-hidden-from-you = **{ $deck }** est le paquet masqué de quelqu’un d’autre. Il est réservé à cette personne, aux profs de ses classes et à ceux qui gèrent le serveur.
deck-in-live-round = **{ $deck }** sert à une manche en direct dans { $channel } et reste bloqué jusqu’à la fin de celle-ci.
part-in-exam = Les cartes { $cards } de **{ $deck }** servent à un contrôle dans { $channel } jusqu’à sa publication. Choisis-en d’autres avec `cards:`.
test-in-live-round = C’est bloqué jusqu’à la fin de la manche en direct sur le même paquet dans { $channel }.
deck-about = { $deck ->
    [animals] Animaux, en anglais
    [books] Livres, contes et mythes, en anglais
    [countries] Pays du monde, en anglais
    [films] Films, séries et animés, en anglais
    [food] Cuisine et boissons, en anglais
    [games] Jeux et technologie, en anglais
    [history] Histoire, en anglais
    [music] Musique, en anglais
    [nature] Météo, paysages et plantes, en anglais
    [places] Villes, fleuves et monuments, en anglais
    [school] École, maths et art, en anglais
    [science] Sciences et espace, en anglais
    [sports] Sport, en anglais
    [finnish] Mots courants, finnois–anglais
    [swedish] Mots courants, suédois–anglais
    [german] Mots courants, allemand–anglais
    [french] Mots courants, français–anglais
    [spanish] Mots courants, espagnol–anglais
    [pictures] Nomme les émojis en anglais
    [pictures-finnish] Nomme les émojis en finnois
    [pictures-swedish] Nomme les émojis en suédois
    [pictures-german] Nomme les émojis en allemand
    [pictures-french] Nomme les émojis en français
    [pictures-spanish] Nomme les émojis en espagnol
   *[other] { "" }
}
