command-daily = Das Wort des Tages spielen, für den ganzen Server dasselbe
daily-date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
daily-play = Spielen
daily-share = Teilen
daily-gave-up = Du hast aufgegeben. Das war das heutige Wort.
daily-streak = 🔥 { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} in Folge
daily-rank = Dein Platz heute: **{ $rank }** von { $players }
daily-first = Vor dir hat es heute noch niemand gefunden.
daily-barred = Das wird nicht gewertet, weil ein Admin dich von den Bestenlisten genommen hat.
daily-next = Das nächste Wort kommt { $when }.
daily-start-streak = Finde auch das, und du hast eine Serie.
daily-shared = **{ $name }** hat das Wort in { $count ->
    [one] **{ $count }** Versuch
   *[other] **{ $count }** Versuchen
} gefunden.
daily-introduction = Jeden Tag gibt es ein Geheimwort für den ganzen Server, und alle spielen es einmal für sich. Jeden Morgen poste ich hier das Wort von gestern und wer es gelöst hat.
daily-invitation = Das heutige Wort hat { $length }. Wie viele Versuche brauchst du?
daily-yesterday = Das Wort von gestern war **{ $word }**.
daily-turnout = { $tried ->
    [one] Eine Person hat
   *[other] { $tried } Leute haben
} es versucht, und { $solvers ->
    [0] niemand hat es gefunden.
    [one] eine hat es gefunden:
   *[other] { $solvers } haben es gefunden:
}
daily-server-streak = 🔥 Seit **{ $days }** Tagen in Folge findet hier jemand das Wort.
daily-over = Der Tag ist vorbei, und sein Wort auch. { $command } hat ein neues.
daily-needs-server = Jeder Server hat sein eigenes Wort des Tages, also spiel es auf einem Server.
daily-no-words = Die normale Wortliste des Bots hat kein Wort, das sich verstecken lässt.
daily-cannot-post = Ich konnte in { $channel } nicht posten, also bleibt alles, wie es war. Ich brauche dort „Kanal ansehen“, „Nachrichten senden“ und „Links einbetten“.
daily-give-up-question = Aufgeben? Du siehst das Wort, aber deine Serie endet, und heute gibt es keine zweite Chance.
daily-keep-playing = Weiterspielen
daily-shared-already = Du hast dieses Ergebnis schon geteilt.
daily-barred-share = Du kannst das nicht teilen, weil ein Admin dich von den Bestenlisten genommen hat.
daily-erased = Du hast heute schon gespielt, bevor du deine Daten gelöscht hast. Das nächste Wort kommt { $when }.
daily-last-week = 🏆 Die Sieger der letzten Woche:
