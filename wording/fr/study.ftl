command-study = Apprendre un paquet, quelques minutes par jour
study-title = Étudier
study-page = Page { $page } sur { $pages }
study-listen-menu = Écouter un mot
study-changed = Le paquet a changé, voici donc sa nouvelle liste.
button-study = Étudier
button-cards = Cartes
button-quiz-me = Interroge-moi
button-flip = Retourner
button-knew-it = Je savais
button-study-again = À revoir

command-review = Travailler les mots à revoir
option-export = Recevoir tes cartes de révision dans un fichier de paquet
review-title = Révision
review-due = { $count } à revoir
review-done = C’est tout pour l’instant. Le prochain mot revient { $when }.
review-empty = Il n’y a rien à revoir. Commence un paquet avec `/study`. Les mots ratés dans un quiz ou un test arrivent aussi ici.
review-withheld = Un contrôle ou une manche en direct est en cours : les cartes avec ses mots sont bloquées pour l’instant.
review-export-cut = Tout ne tient pas dans un paquet. Il manque les dernières cartes à revoir : { $count }.
option-study-deck = Le paquet à apprendre. Sans paquet, tu vois tous les tiens.
option-review-deck = Seulement ce paquet
option-study-listen = Apprendre par la dictée
review-no-such-deck = Tu n’apprends aucun paquet « { $deck } ». Commence-le avec `/study`.
study-empty = Choisis un paquet ci-dessous et apprends ses dix premiers mots.
study-own-deck = Pour apprendre tes propres mots, envoie-moi `/deck add` en MP.
study-rested = Rien à revoir. Ouvre un paquet pour apprendre de nouveaux mots.
study-tonight = D’abord : **{ $test }**
study-due = à rendre { $when }
study-pick = Ouvrir un paquet
study-built-in = Commencer un paquet intégré
study-quizzes = Quiz privés ici : { $right } bonnes réponses sur { $total }.
study-sealed = bloqué pour l’instant
study-reversed = dans l’autre sens
study-no-voice = Ces cartes n’ont pas d’enregistrement, et leur langue n’a pas de voix ici. Enlève `listen`.
learn-new = ### { $count ->
        [one] { $count } nouveau mot
       *[other] { $count } nouveaux mots
    }
learn-known = { $known }/{ $total } acquis
learn-left = encore { $count }
learn-first-try = ### { $right } sur { $count } du premier coup
learn-forms = { $count } formes
learn-wrong = **{ $answer }**, et non « { $typed } »
learn-overruled = Cela compte maintenant comme juste.
learn-accents-forgiven = Les fautes d’accent sont maintenant tolérées dans ce paquet. Sa page dans `/study` propose **Exiger les accents**.
learn-next-due = Les prochaines cartes sont à revoir { $when }.
learn-full = Tu gardes { $most } cartes, c’est le maximum. Fais de la place avec **Oublier** sur un paquet.
learn-earlier-words = Anciens mots
learn-earlier-round = Cela venait d’un tour précédent et n’a pas été compté à nouveau.
learn-card-changed = Une carte a été modifiée ou supprimée entre-temps, sa réponse n’a donc pas compté.
learn-withheld = Ces mots servent à un contrôle ou à une manche en direct et sont bloqués pour l’instant.
learn-forgotten = Tu n’apprends plus ce paquet, ou il a été supprimé. Ouvre `/study`.
learn-forget-ask = Oublier ce que tu as appris de **{ $deck }** ? { $count ->
        [one] { $count } carte repart
       *[other] { $count } cartes repartent
    } de zéro. Tes notes restent.
learn-forgot = **{ $deck }** est oublié.
reminder-set = Je t’écrirai ici à { $time } chaque jour où tu as des cartes à revoir, et j’arrêterai après une semaine sans pratique.
reminder-confirmed = Ton rappel quotidien est activé. Il arrive par MP.
reminder-dms-closed = Je ne peux pas t’envoyer de MP, donc aucun rappel n’est activé. Autorise les messages privés de ce serveur et appuie à nouveau.
reminder-stopped = Tes rappels sont arrêtés.
reminder-due = Tu as des cartes à revoir.
button-i-was-right = J’avais raison
button-forgive-accents = Tolérer les accents
button-count-accents = Exiger les accents
button-answer-by-typing = Taper la réponse
button-open-deck = Ouvrir le paquet
button-more = Encore
button-next-deck = Autre paquet
button-forget = Oublier
button-remind-me = Activer le rappel
button-stop-reminders = Arrêter les rappels
button-stop-reminding = Arrêter
