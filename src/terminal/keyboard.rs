//! Lines from a keyboard, with editing and history, or from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::{Arc, Mutex};

use rustyline::{DefaultEditor, ExternalPrinter};
use tokio::task::spawn_blocking;

use crate::cache::lock;

const PROMPT: &str = "> ";

/// Reading happens on another thread, so that games keep their deadlines meanwhile.
pub struct Keyboard {
    /// `None` for a pipe.
    editor: Option<Arc<Mutex<DefaultEditor>>>,
    /// Prints above the line that is being typed.
    above: Mutex<Option<Box<dyn ExternalPrinter + Send>>>,
    /// The further lines of a paste.
    pasted: Mutex<VecDeque<String>>,
    mode: mode::Saved,
}

impl Keyboard {
    pub fn new() -> Self {
        let editing = || {
            let mut editor = DefaultEditor::new().ok()?;
            // There is no printer unless both input and output are a terminal.
            let above = Box::new(editor.create_external_printer().ok()?);
            Some((Arc::new(Mutex::new(editor)), above as _))
        };
        let (editor, above) = io::stdin().is_terminal().then(editing).flatten().unzip();
        Self {
            editor,
            above: Mutex::new(above),
            pasted: Mutex::default(),
            mode: mode::Saved::now(),
        }
    }

    /// Whether a line can be offered with text in it.
    pub fn can_edit(&self) -> bool {
        self.editor.is_some()
    }

    /// A closed pipe is no reason to lose the game's result, so errors are passed over.
    pub fn print(&self, text: &str) {
        let text =
            mode::columns().map_or_else(|| text.to_owned(), |columns| wrapped(text, columns));
        match &mut *lock(&self.above) {
            Some(above) => drop(above.print(format!("{text}\n"))),
            None => drop(writeln!(io::stdout(), "{text}")),
        }
    }

    /// `None` at the end of input, and for Ctrl-C.
    pub async fn line(&self) -> Option<String> {
        self.edited("").await
    }

    pub async fn edited(&self, initial: &str) -> Option<String> {
        if let Some(line) = lock(&self.pasted).pop_front() {
            return Some(line);
        }
        let editor = self.editor.clone();
        let initial = initial.to_owned();
        let read = move || match editor {
            Some(editor) => edit(&mut lock(&editor), &initial),
            None => read_piped(),
        };
        let text = spawn_blocking(read).await.ok()??;
        let mut lines = text.lines().map(str::to_owned);
        let first = lines.next().unwrap_or_default();
        lock(&self.pasted).extend(lines);
        Some(first)
    }

    /// A line that is neither shown nor kept in the history.
    pub async fn masked(&self) -> Option<String> {
        if !io::stdin().is_terminal() {
            return self.line().await;
        }
        spawn_blocking(rpassword::read_password).await.ok()?.ok()
    }

    /// Puts the terminal back in its usual mode, which a signal in the middle of a line would not.
    pub fn release(&self) {
        if lock(&self.above).take().is_some() {
            self.mode.restore();
        }
    }
}

/// Breaks lines at spaces only, so that a word to type or a path stays whole.
fn wrapped(text: &str, columns: usize) -> String {
    let options = textwrap::Options::new(columns)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

fn edit(editor: &mut DefaultEditor, initial: &str) -> Option<String> {
    let line = editor.readline_with_initial(PROMPT, (initial, "")).ok()?;
    // Only commands are worth calling back, and answers would bury them.
    if line.starts_with('/') {
        editor.add_history_entry(&line).ok()?;
    }
    Some(line)
}

fn read_piped() -> Option<String> {
    let mut line = Vec::new();
    let length = io::stdin().lock().read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}

#[cfg(unix)]
mod mode {
    use std::io::{self, Write};

    use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetwinsize, tcsetattr};

    use crate::cache::lock;

    const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l";

    /// `None` unless the output goes to a terminal that knows its width.
    pub fn columns() -> Option<usize> {
        let columns = tcgetwinsize(io::stdout()).ok()?.ws_col;
        (columns > 0).then_some(columns.into())
    }

    pub struct Saved(std::sync::Mutex<Option<Termios>>);

    impl Saved {
        pub fn now() -> Self {
            Self(tcgetattr(io::stdin()).ok().into())
        }

        /// Restoring fails only where the terminal is gone.
        pub fn restore(&self) {
            if let Some(mode) = &*lock(&self.0) {
                let _ = tcsetattr(io::stdin(), OptionalActions::Now, mode);
                let _ = write!(io::stdout(), "{BRACKETED_PASTE_OFF}");
            }
        }
    }
}

/// Elsewhere no signal stops the program in the middle of a line.
#[cfg(not(unix))]
mod mode {
    pub fn columns() -> Option<usize> {
        None
    }

    pub struct Saved;

    impl Saved {
        pub fn now() -> Self {
            Self
        }

        pub fn restore(&self) {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_styles_take_no_room() {
        let text = "  +---+\n\x1b[1mone two\x1b[0m six well-known/unbreakable end";
        assert_eq!(
            wrapped(text, 11),
            "  +---+\n\x1b[1mone two\x1b[0m six\nwell-known/unbreakable\nend"
        );
    }
}
