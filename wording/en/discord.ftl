## Attached files

upload-too-large = { $file } is larger than { $limit } MiB, the most that I take here. Send a smaller file.
upload-interrupted = I had to stop before I had read { $file }. Send the file again in a moment.
upload-unfetchable = I couldn't get the file { $file }. Check it and try again.
discord-file-left-out = I had to leave out { $file }: even zipped, it is larger than the { $limit } MiB that Discord takes.

## What only a moderator or the host can change

discord-not-in-thread = I haven't been added to this private thread, so I can neither hear nor post here. Mention me here first, then try again.
discord-needs-connect = In a voice channel's chat I also need the **Connect** permission. Ask a moderator to grant it, or use a text channel.
discord-needs-members-intent = Discord won't let me list a role's members yet. Ask whoever hosts me to turn on **Server Members Intent** on the Bot page at <https://discord.com/developers/applications>, then try again.
discord-members-unlisted = Discord didn't give me the list of members, so nothing has changed. Try again in a moment.
