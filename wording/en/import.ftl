## Decks

findings-attached = The whole list is attached.
no-cards = There are no cards in { $file }. Write one `prompt:answer` a line, or use a table of two columns.

## Places in a file

reader-place = line { $line }
reader-place-in-sheet = line { $line } of sheet "{ $sheet }"
reader-bad-line = Invalid { $place }: { $text }

## Formats

reader-format-native = prompt:answer lines
reader-format-separated = text separated by { $by }
reader-format-markdown = Markdown table
reader-format-anki = Anki notes
reader-format-kotoba = Kotoba CSV
reader-format-xlsx = Excel workbook (xlsx)
reader-format-ods = OpenDocument spreadsheet (ods)
reader-by-colon = colons
reader-by-tab = tabs
reader-by-comma = commas
reader-by-semicolon = semicolons
reader-by-dash = dashes
reader-by-spaces = wide spaces
reader-by-other = "{ $symbol }"

## Notes

reader-note-encoding = The file is not Unicode, so it was read as { $name }. If any letters look wrong, save it as UTF-8.
reader-note-other-separator = The lines could also be separated by { $other }. If they are, make this the first line: #separator:{ $name }
reader-note-one-line = The file is a single line, so it was read as cards separated by { $by }.
reader-note-list-markers = List numbers and bullets were left out.
reader-note-markup = HTML and Markdown formatting was left out.
reader-note-first-lines = Where a field has several lines, only the first was read.
reader-note-title = Read as a title: { $text }
reader-note-header = Read as a header: { $text }
reader-note-columns = Only columns { $prompt } and { $answer } were read. To read others, use the columns option of /deck add.
reader-note-sheet = Sheet "{ $name }" was passed over, because no row of it has two cells.
reader-note-sideways = The table at { $place } was passed over, because it seems to run sideways. Put each card on a row of its own, or use the columns option of /deck add.
reader-note-formatted-value = Dates and formatted numbers may not read as the sheet shows them: { $place } gave { $text }. If that is wrong, format the cells as text and type them again.
reader-note-duplicates =
    { $count ->
        [one] A repeated card was left out, at { $place }.
       *[other] { $count } repeated cards were left out, the first at { $place }.
    }

## Refusals. $cards and $rows are in thousands.

reader-error = Cannot read { $file }. { $cause }
reader-too-large = It is larger than { $limit } MiB. Split it, or save just the words as CSV.
reader-unpacks-too-large = It unpacks to more than { $limit } MiB. Copy the words into a new workbook, or save them as CSV.
reader-too-many-cards = It has more than { $cards },000 cards. Split it into smaller decks.
reader-too-many-rows = It has more than { $rows },000 lines, and a deck holds at most { $cards },000 cards. Split it into smaller decks.
reader-side-too-long = A side of the card at { $place } is longer than { $limit } characters. Shorten it or remove the line.
reader-far-cell = There is a value far outside the table, in column { $column } at { $place }. Delete it, or copy the words into a new sheet.
reader-damaged = It is damaged, incomplete or locked with a password. Open it and save it again as xlsx or CSV.
reader-no-separator = Nothing separates the prompts from the answers. Write one card a line, such as koira:dog.
reader-two-separators = Its lines can be divided in two ways. Choose one by making the first line either #separator:{ $one } or #separator:{ $other }
reader-one-column = It has only one column. Put the prompts in one column and the answers in the next.
reader-no-such-column =
    { $width ->
        [one] It has only one column, so there are not two to choose.
       *[other] It has only { $width } columns. Choose two of those, such as 1,2.
    }
reader-anki-cards = It holds Anki cards with their templates. In Anki, export "Notes in Plain Text" instead.
reader-anki-cloze = It holds Anki cloze notes, which have gaps in place of a prompt and an answer. Export notes that have a front and a back.
reader-foreign-pdf = It is a PDF. Copy the words into a text file or a spreadsheet.
reader-foreign-document = It is a word processor's document. Save it as plain text, or copy the words into a spreadsheet.
reader-foreign-old-office = It is an old Office file (xls or doc), or one locked with a password. Save it as xlsx or CSV without a password.
reader-foreign-picture = It is a picture. Type the words into a text file or a spreadsheet.
reader-foreign-archive = It is a zip archive or a program's own package. Unpack it, or export the words as text, CSV or xlsx.
reader-foreign-code = It is HTML, XML or JSON. Copy the words into a text file or a spreadsheet.
reader-foreign-binary = It is neither text nor a spreadsheet. Save the words as UTF-8 text, CSV, xlsx or ods.
bad-columns = `columns:` takes two different column numbers, such as `1,5`.
