## Files that are refused

media-error = { $file } cannot go on a card. { $cause }
media-too-large = It is over { $most } MiB. Save a smaller copy.
media-too-many-pixels = It has over { $most } megapixels (half that with 16-bit colour). Save a smaller copy.
media-too-long = It lasts over { $most } seconds. Cut it shorter.
media-unsupported = Save a picture as PNG, JPEG or WebP, and a recording as mp3, wav, ogg or m4a (AAC-LC).
media-damaged = It is damaged or cut short. Save it again.
media-empty = It has no sound in it.
