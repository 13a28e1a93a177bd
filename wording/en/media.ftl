## Files that are refused

media-error = { $file } cannot go on a card. { $cause }
media-too-large = It is over { $most } MiB. Save a smaller copy.
media-too-many-pixels = It has over { $most } megapixels (half that with 16-bit colour). Save a smaller copy.
media-too-long = It lasts over { $most } seconds. Cut it shorter.
media-unsupported = Save a picture as PNG, JPEG or WebP, and a recording as mp3, wav, ogg or m4a (AAC-LC).
media-damaged = It is damaged or cut short. Save it again.
media-empty = It has no sound in it.
media-server-full = A server can keep { $most } MiB of pictures and recordings, and these would not fit. Remove decks and tests that you no longer need.
media-person-full = You can keep { $most } MiB of pictures and recordings, and these would not fit. Remove a deck of your own. Those of a file that you only played go after a day.
media-gone = That picture or recording has been removed.

## Questions

option-listen = Dictation: hear the answer, and type it
button-listen = Listen
# At most 45 characters each.
question-picture = What is in the picture?
question-sound = What do you hear?
dictation-task = 🎧 Listen, and type what you hear
dictation-hint = Hint: **{ $hint }**
clip-attached = Here is the clip.
speech-not-set = There is no voice for this deck's language. Whoever hosts the bot can set one in `{ $setting }`, or a teacher can add recordings with `/deck attach`.
speech-failed = The voice did not work, and nothing was marked. Try again in a moment. If it goes on, ask whoever hosts the bot to check `{ $setting }`.
speech-busy = The voice is busy, and nothing was marked. Try again in a moment.
picture-title = The answer's picture
media-overrun = { $limit } Save a smaller copy.
media-missing = It is not in the file, and links are never followed.
media-deck-full = The deck already has its { $most } MiB of media. Import fewer notes at a time to get them all.
media-deck-too-slow = The deck's media have had their { $minutes } minutes. Import fewer notes at a time to get them all.
