upload-too-large = { $file } supera los { $limit } MiB que acepto aquí. Envía un archivo más pequeño.
upload-interrupted = Tuve que parar antes de terminar de leer { $file }. Envía el archivo de nuevo en un momento.
upload-unfetchable = No pude obtener el archivo { $file }. Revísalo e inténtalo de nuevo.
discord-file-left-out = Tuve que omitir { $file }: incluso comprimido supera los { $limit } MiB que admite Discord.
discord-not-in-thread = No estoy en este hilo privado y no puedo leer ni escribir aquí. Mencióname aquí y vuelve a intentarlo.
discord-needs-connect = En el chat de un canal de voz también necesito el permiso **Conectar**. Pídeselo a un moderador o usa un canal de texto.
discord-needs-members-intent = Discord aún no me deja ver los miembros de un rol. Pide a quien me aloja que active **Server Members Intent** en la página Bot de <https://discord.com/developers/applications> y vuelve a intentarlo.
discord-members-unlisted = Discord no me dio la lista de miembros, así que no ha cambiado nada. Inténtalo en un momento.
