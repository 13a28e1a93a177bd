upload-too-large = { $file } ist größer als die { $limit } MiB, die ich hier annehme. Schick eine kleinere Datei.
upload-interrupted = Ich musste aufhören, bevor ich { $file } gelesen hatte. Schick die Datei gleich noch einmal.
upload-unfetchable = Ich konnte die Datei { $file } nicht laden. Prüf sie und versuch es noch einmal.
discord-file-left-out = Ich musste { $file } weglassen: Auch gezippt ist die Datei größer als die { $limit } MiB, die Discord annimmt.
discord-not-in-thread = Ich bin nicht in diesem privaten Thread und kann hier weder lesen noch posten. Erwähne mich hier und versuch es dann noch einmal.
discord-needs-connect = Im Chat eines Sprachkanals brauche ich auch die Berechtigung **Verbinden**. Frag die Moderation oder nimm einen Textkanal.
discord-needs-members-intent = Discord lässt mich die Mitglieder einer Rolle noch nicht auflisten. Wer mich betreibt, muss **Server Members Intent** auf der Seite Bot unter <https://discord.com/developers/applications> einschalten.
discord-members-unlisted = Discord hat mir keine Mitgliederliste gegeben, also bleibt alles, wie es war. Versuch es gleich noch einmal.
