upload-too-large = { $file } dépasse { $limit } Mio, la limite ici. Envoie un fichier plus petit.
upload-interrupted = J’ai dû m’arrêter avant d’avoir lu { $file }. Renvoie le fichier dans un instant.
upload-unfetchable = Je n’ai pas pu récupérer le fichier { $file }. Vérifie-le et réessaie.
discord-file-left-out = J’ai dû omettre { $file } : même compressé, il dépasse les { $limit } Mio acceptés par Discord.
discord-not-in-thread = Je ne fais pas partie de ce fil privé et ne peux ni y lire ni y écrire. Mentionne-moi ici, puis réessaie.
discord-needs-connect = Dans le chat d’un salon vocal, il me faut aussi la permission **Se connecter**. Demande-la à un modérateur ou utilise un salon textuel.
discord-needs-members-intent = Discord ne me laisse pas encore lister les membres d’un rôle. Demande à mon hébergeur d’activer **Server Members Intent** sur la page Bot de <https://discord.com/developers/applications>, puis réessaie.
discord-members-unlisted = Discord ne m’a pas donné la liste des membres, donc rien n’a changé. Réessaie dans un instant.
