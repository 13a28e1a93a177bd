## Decks

findings-attached = The whole list is attached.
no-cards = There are no cards in { $file }. Write one `prompt:answer` a line, or use a table of two columns.

## Places in a file

reader-place = line { $line }
reader-place-in-sheet = line { $line } of sheet "{ $sheet }"
reader-bad-line = Invalid { $place }: { $text }
reader-long = Skipped { $place }, which has a side of over { $max } characters: { $text }
reader-unshown = Skipped { $place }. Retype its date or fraction in a cell formatted as text: { $text }

## Separators

reader-by-colon = colons
reader-by-tab = tabs
reader-by-comma = commas
reader-by-semicolon = semicolons
reader-by-dash = dashes
reader-by-spaces = wide spaces
reader-by-brackets = brackets
reader-by-other = "{ $symbol }"

## Notes

reader-note-encoding = The file is not Unicode, so it was read as { $name }. If any letters look wrong, save it as UTF-8.
reader-note-rival = The lines could also be separated by { $by }. If they are, pick that under "Columns" in /deck add.
reader-note-mixed = Lines with another separator were read as cards too, such as: { $text }
reader-note-one-line = The file is a single line, so it was read as cards separated by { $by }.
reader-note-list-markers = List numbers and bullets were left out.
reader-note-markup = HTML and Markdown formatting was left out.
reader-note-first-lines = Where a field has several lines, only the first was read.
reader-note-title = Read as a title: { $text }
reader-note-header = Read as a header: { $text }
reader-note-maybe-header = Read as a card, but may be a header: { $text }. If it is one, press "First row" in /deck add, or delete it.
reader-note-numbered-prompts = The prompts are the numbers 1, 2 and so on. If they only number a list of words, pick no prompt under "Columns" in /deck add.
reader-note-side-by-side = Lists that stand side by side were read one after another. "Columns" in /deck add can pick just one.
reader-note-media = Pictures and recordings left out: { $count }. { $why }
reader-note-sheet = Sheet "{ $name }" was passed over, because no row of it has two cells.
reader-note-duplicates =
    { $count ->
        [one] A repeated card was left out, at { $place }.
       *[other] { $count } repeated cards were left out, the first at { $place }.
    }

## Refusals. $cards and $rows are in thousands.

reader-error = Cannot read { $file }. { $cause }
reader-too-large = It is too large: text may be { $text } MiB, and a workbook, a document or a package { $other } MiB. Split it, or save just the words as CSV.
reader-unpacks-too-large = It unpacks to more than { $limit } MiB. Copy the words into a new file, or export fewer at a time.
reader-too-many-cards = It has more than { $cards },000 cards. Split it into smaller decks.
reader-too-many-rows = It has more than { $rows },000 lines, and a deck holds at most { $cards },000 cards. Split it into smaller decks.
reader-damaged = It is damaged, incomplete or locked with a password. Open it and save or export it again.
reader-word-list = Nothing separates prompts from answers. Write one card a line, such as koira:dog. In /deck add, "Columns" can divide it at spaces or alternate lines, or it can be saved as a word list.
reader-two-separators = Its lines can be divided in two ways. Pick one under "Columns" in /deck add, or make the first line either #separator:{ $one } or #separator:{ $other }
reader-no-such-column =
    { $width ->
        [one] It has only one column, so there are not two to choose.
       *[other] It has only { $width } columns. Choose two of those, such as 1,2.
    }
reader-anki-cards = It holds Anki cards with their templates. In Anki, export "Notes in Plain Text" instead.
reader-foreign-pdf = It is a PDF. Copy the words into a text file or a spreadsheet.
reader-foreign-document = It is a word processor's document, of a kind that is not read. Save it as docx or as plain text.
reader-foreign-old-office = It is an old Word file (doc), or an Office file locked with a password. Save it as docx or xlsx without a password.
reader-foreign-picture = It is a picture. Type the words into a text file or a spreadsheet.
reader-foreign-archive = It is a zip archive or a program's own package. Unpack it, or export the words as text, CSV or xlsx.
reader-foreign-code = It is HTML, XML or JSON. Copy the words into a text file or a spreadsheet.
reader-foreign-gift = It holds Moodle GIFT questions. Write one card a line, such as koira:dog, or put the questions and their answers in two columns.
reader-foreign-binary = It is not text, a spreadsheet or a document. Save the words as UTF-8 text, CSV, xlsx or docx.
bad-columns = `columns:` takes the prompt's column and the answer's, such as `1,5`. A range joins several, as in `4,1-3`, and `1` alone makes a word list.
reader-overrun = { $limit } Copy the words into a new file, or export fewer at a time.
overrun-memory = Reading it takes more than the { $most } MiB of memory that one file may use.
overrun-time = Reading it takes more than the { $seconds } seconds that one file may use.
overrun-result = What it holds comes to more than { $most } MiB.
overrun-failed = The program that reads it stopped before the end.
reader-note-lost-cards = Cards left out with them, having no other prompt: { $count }.
reader-progress = ⏳ Reading { $file }: { $done } of { $total } pictures and recordings are ready.
reader-by-space = a space
reader-by-lines = alternate lines
reader-heavy-loss = { $lost } of { $rows } rows were left out as invalid or repeated, so the file may be misread. "Columns" in /deck add can read it another way.
reader-guess = Columns passed over: { $rest }. As a guess, { $read } were read. /deck add asks which to use.
reader-unlike-sheets = Sheets of different shapes were all read: { $sheets }. /deck add can leave one out.
reader-columns-flag = To pick the columns here, give their numbers, such as --columns 1,3.
reader-note-pairs-in-cells = Every cell of a table holds a pair, so each was read as a card. "Columns" in /deck add can read its rows instead.
reader-note-front-matter = The settings at the top of the file were passed over.
reader-note-wrong-options = The template's wrong answers were left out. Choices come from other cards, so reword any question that needs its own options.
reader-note-sound-only = Cards that ask with a recording alone: { $count }. The text of what is said was left out. "Columns" in /deck add can make it the prompt.
reader-only-pictures = It holds only pictures, and words in a picture can't be read. Type them into the document or a spreadsheet.
