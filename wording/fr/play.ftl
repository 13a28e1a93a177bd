command-hangman = Jouer au pendu avec le salon
command-guess = Lancer le mot secret, ou jouer un coup dans la partie en cours
command-type = Tester ta frappe : survie, sprint ou course
command-quiz = Faire un quiz de vocabulaire
command-stop = Arrêter la partie de ce salon
option-player2 = La personne qui choisit le mot caché
option-language = La langue des mots, si ce n’est pas celle du serveur
option-solo = Personne d’autre que toi ne devine
option-text = Une lettre, un mot ou une réponse
option-quiz-mode = En solo (par défaut), en privé (private) ou en course pour le salon (race)
option-type-mode = Survie (survival, par défaut), sprint de 60 secondes ou course (race)
option-type-seconds = Temps par mot en survie (2 à 30), ou pour un sprint ou une course (10 à 120)
name-typing = Frappe
words-english = Anglais
words-finnish = Finnois
words-swedish = Suédois
words-german = Allemand
words-french = Français
words-spanish = Espagnol
name-sprint = Sprint de frappe
name-typing-race = Course de frappe
name-quiz-race = Course de quiz
button-decline = Refuser
button-give-up = Abandonner
button-guess = Deviner
button-hint = Indice
button-my-turn = À moi
button-play-again = Rejouer
button-retry-missed = Revoir les erreurs
button-set-word = Choisir le mot
button-change-word = Changer de mot
form-your-guess = Ta proposition
form-letter-or-word = Une lettre ou le mot entier
letter-menu = Lettres { $first }–{ $last }
word-letters = { $lengths } lettres
word-missed = Raté : { $misses }
word-spared = 👋 { $name } entre en jeu. Il n’y a pas de **{ $letter }**, mais la première erreur est offerte.
word-found = 🎉 { $name } a trouvé !
form-word = Le mot, ou mot: indice
form-word-example = zèbre: un cheval à rayures
from-deck = Du paquet { $deck }
solo = Partie solo de { $name }
hint = 💡 Indice : { $hint }
ends = ⏱️ Fin { $when }
personal-best = 🏅 { $count ->
    [one] Record personnel
   *[other] Records personnels
} pour { $names } !
ending-places = 📈 Classement : { $places }
ending-place = { $name } est n° { $rank } sur { $players }
ending-provisional = { $place }, provisoire avant { $rounds } manches
ending-barred = { $name } est hors classement ici
unranked = Cette partie n’est pas classée : { $why }.
unranked-dm = les classements sont propres aux serveurs
unranked-set-word = un joueur a choisi le mot
unranked-deck = les mots venaient d’un paquet
unranked-time-limit = le temps a été modifié
unranked-language = seule la langue du serveur compte
unranked-file = elle portait sur un fichier joint
unranked-retry = c’était une reprise
unranked-choices = les réponses étaient sur des boutons
unranked-dictation = c’était une dictée
unranked-class = c’était pour une classe
unranked-guessers = seule compte une manche menée en solo jusqu’au bout
saving-delayed = La base de données est occupée. Ce résultat sera enregistré dès que possible.
saving-failed = ⚠️ Ce résultat n’a pas pu être enregistré.
stop-abandoned = Personne n’a joué depuis un moment, la partie est donc finie.
stop-asked = La partie a été arrêtée.
stop-interrupted = La partie a été interrompue. Les points acquis sont gardés.
stop-withheld = 🔒 Ce paquet sert maintenant à un test, la partie est donc finie. Les points acquis sont gardés.
channel-busy = { $name } a une partie en cours ici : [{ $game }](<{ $link }>). Rejoins-la, attends la fin, ou joue dans un fil ou en MP.
menu-difficulty = Quelle difficulté pour les mots ?
menu-survival = Un mot à la fois, jusqu’à la première faute.
menu-sprint = Le plus de lignes possible contre la montre.
menu-race = Tous les participants tapent le même texte.
button-survival = Survie
button-sprint = Sprint
button-race = Course
menu-deck = Choisis un paquet.
menu-deck-placeholder = Paquets
menu-more-decks = Ils ne tiennent pas tous ici. Cherche-les avec `/quiz deck:`.
menu-own-file = Ou joins ta propre liste avec `/quiz file:`.
hangman-opening = Tout le monde peut jouer. Envoie une lettre ou le mot entier.
hangman-opening-solo = Envoie une lettre ou le mot entier.
hangman-set-by = { $name } a choisi le mot. Envoie une lettre ou le mot entier.
hangman-lives = { $count ->
    [one] **{ $count } vie**
   *[other] **{ $count } vies**
}
hangman-right = ✅ Oui, { $name } : il y a **{ $letter }**.
hangman-wrong = ❌ Non, { $name } : il n’y a pas de **{ $letter }**.
hangman-wrong-word = ❌ Non, { $name } : ce n’est pas « { $word } ».
hangman-sits-out = Cela fait trois erreurs : { $name } ne joue plus jusqu’à la fin.
hangman-repeated = **{ $guess }** a déjà été proposé. Cela ne coûte rien.
hangman-hinted = { $name } a pris l’indice, ce qui divise les points par deux.
hangman-halved = Divisés par deux pour l’indice pris par { $name }.
hangman-lost = Partie terminée.
hangman-setter-won = 🏆 Personne n’a trouvé, donc **{ $name }** gagne !
invitation-waiting = J’attends que { $name } choisisse un mot.
invitation-ping = { $name } te demande un mot pour le pendu. Appuie sur **Choisir le mot** ci-dessus.
invitation-lapses = L’invitation expire { $when }.
invitation-dm = { $name } te demande de choisir le mot caché d’une partie dans { $channel }.

    Réponds avec le mot, ou avec `mot: indice`. Il peut avoir de 2 à 40 lettres, espaces, traits d’union et apostrophes.
invitation-thanks = Ton mot est **{ $word }**, et la partie commence dans { $channel }. Tu peux le changer jusqu’au premier essai.
invitation-declined = { $name } a refusé. Essaie `/hangman` avec un mot au hasard.
invitation-lapsed = { $name } n’a pas choisi de mot à temps. Essaie `/hangman` avec un mot au hasard.
invitation-cancelled = L’invitation a été annulée.
guess-opening = Je pense à un mot secret. Essaie de le deviner.
guess-rules = Chaque lettre a sa ligne, qui montre où elle se trouve. Chaque essai compte, et seul le mot entier gagne.
guess-count = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
} jusqu’ici
guess-wrong-word = « { $word } » n’est pas le bon mot.
guess-won = Tu as trouvé en { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}. { $rating }
guess-word-is = Le mot est « { $word } ».
guess-gave-up = Tu as abandonné après { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}. Que s’est-il passé ?
rating-lucky = Quelle chance !
rating-amazing = C’était génial !
rating-really-good = C’était très bien !
rating-ok = C’était correct !
rating-pretty-bad = Ce n’était pas terrible !
rating-not-your-game = Ce jeu n’est pas pour toi !
typing-ready = { $name }, appuie sur **Commencer** ou envoie un message pour démarrer.
typing-wpm = **{ $wpm } mots/min**
typing-accuracy = { $accuracy } % de précision
typing-mistyped = Mal tapés : { $words }
typing-pasted = ❌ C’était collé, ce qui compte comme une faute.
typing-too-fast = Au-delà de { $max } mots/min, ce n’est pas classé.
survival-rules = Tape chaque mot dans le chat en **{ $seconds } secondes**. Une faute met fin à la partie.
survival-so-far = { $count } jusqu’ici
survival-mistyped = ❌ C’était une faute.
survival-too-slow = ⏱️ Trop tard.
survival-word-was = Le mot était **{ $word }**.
survival-score = Score : { $score }
sprint-rules = Tape chaque ligne dans le chat et envoie-la. Tu as { $seconds } secondes, et les fautes ne t’arrêtent pas.
sprint-time-up = ⏱️ Temps écoulé !
race-rules = Tout le monde tape le même texte, et le plus rapide avec au moins { $accuracy } % de précision gagne. Appuie sur **Rejoindre**. { $name } appuie sur **Commencer**.
race-countdown = À vos claviers ! Le texte arrive dans quelques secondes.
race-go = Partez ! Envoie-le en un seul message.
race-nobody = Personne n’a fini la course.
race-unplaced = hors classement
race-unfinished = • { $name } · n’a pas fini
quiz-over = Quiz terminé : tu as { $right }/{ $total }.
quiz-missed = Erreurs :
quiz-owner = Quiz solo de { $name }
quiz-race-rules = Tout le monde peut répondre. La première bonne réponse gagne le point, et celles qui suivent de près départagent les ex æquo.
quiz-race-wrong = ❌ Ce n’est pas ça.
quiz-race-first = ✅ { $name } gagne le point.
quiz-race-behind = Juste derrière : { $names }
quiz-race-times-behind = { $count }× juste derrière
quiz-race-nobody = ⏱️ Personne n’a trouvé.
quiz-race-skipped = ⏭️ Question passée.
quiz-race-over = La course est finie.
quiz-race-ignored = Personne ne répond, la course est donc finie.
