//! Finds the separator of a text by trying each candidate on its first lines.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::separator::is_dash;
use super::{Separator, lines, mixed};
use crate::import::content::is_about_cards;
use crate::import::header::Header;
use crate::import::layout::HEADER_DEPTH;
use crate::import::section::{Row, Shape, usual_width};
use crate::import::{Note, ReadError, markup};

const SAMPLE_LINES: usize = 200;
const SAMPLE_LINE_BYTES: usize = 4096;

/// How many of a text's own runs of symbols are tried, commonest first.
const SYMBOL_CANDIDATES: usize = 3;

/// What custom separators are made of. Punctuation that ends words and sentences is left out.
const SYMBOLS: &str = "#$%&+-/:;<=>@^|~–—→⇒↔•·：；，＝";

/// The symbols that are a deliberate separator even when there is only one.
const LONE_SYMBOLS: [&str; 7] = ["=", "|", "→", "⇒", "↔", "：", "＝"];

/// A likelier kind of separator wins with this share of the best score, so that a few bad lines
/// do not hand a file to the commas between its synonyms.
const CONTENDER_SHARE: f64 = 0.7;

/// In fewer rows than this, a second separator fits by chance too often to mention.
const TELLING_ROWS: usize = 3;

pub struct Choice {
    pub separator: Separator,
    /// Names another separator that fits as well.
    pub note: Option<Note>,
}

/// The separator that divides the text steadily, if one does. A `declared` one has no rivals.
pub fn choose(text: &str, declared: Option<&Separator>) -> Result<Option<Choice>, ReadError> {
    let sample = &sample(text);
    let candidates = declared.map_or_else(|| candidates(sample), |only| vec![only.clone()]);
    let mut fits: Vec<Fit> = candidates
        .into_iter()
        .filter_map(|separator| Fit::measure(separator, sample))
        .filter(|fit| declared.is_some() || !fit.is_annotation)
        .collect();
    let best_score = fits.iter().map(|fit| fit.score).fold(0.0, f64::max);
    fits.retain(|fit| fit.has_header || fit.score >= CONTENDER_SHARE * best_score);
    fits.sort_by_key(Fit::precedence);

    let mut fits = fits.into_iter();
    let Some(best) = fits.next() else {
        return Ok(None);
    };
    let is_settled = best.has_header || best.kind == Kind::Tab;
    // Slashes or brackets on every line belong to the answers, and are no second opinion.
    let notation = [Separator::symbol("/"), Separator::Brackets];
    let rival = fits.find(|fit| {
        let differs = !notation.contains(&fit.separator) && fit.cells != best.cells;
        !is_settled && fit.score >= best.score && differs
    });
    match rival {
        Some(rival) if rival.precedence() == best.precedence() => {
            Err(ReadError::TwoSeparators(best.separator, rival.separator))
        }
        _ => Ok(Some(Choice {
            note: rival
                .filter(|rival| rival.rows >= TELLING_ROWS)
                .map(|rival| Note::OtherSeparator(rival.separator)),
            separator: best.separator,
        })),
    }
}

/// Whether a separator is as likely to stand inside a word, as a bare hyphen is.
pub fn is_incidental(separator: &Separator) -> bool {
    Kind::of(separator) >= Kind::Incidental
}

/// The runs of symbols that occur most in a text, such as `##` or `=>`.
pub fn frequent_symbols(text: &str) -> impl Iterator<Item = Separator> + use<> {
    let mut counts = BTreeMap::<String, usize>::new();
    for line in sample(text).lines() {
        let plain = markup::plain(line);
        let words = plain.split_whitespace().filter(|word| !is_dash(word));
        let runs = words.flat_map(|word| word.split(|c| !SYMBOLS.contains(c)));
        for run in runs.filter(|run| is_custom_separator(run)) {
            *counts.entry(run.to_owned()).or_default() += 1;
        }
    }
    let mut runs = Vec::from_iter(counts);
    runs.sort_by_key(|&(_, count)| Reverse(count));
    let commonest = runs.into_iter().take(SYMBOL_CANDIDATES);
    commonest.map(|(run, _)| Separator::Other(run))
}

/// `::` is one, but `://` and `++:` are a plain colon beside other things.
fn is_custom_separator(run: &str) -> bool {
    let repeats = |symbol: char| run.len() > 1 && run.chars().all(|c| c == symbol);
    !run.is_empty() && (!run.contains([':', ';']) || repeats(':') || repeats(';'))
}

fn sample(text: &str) -> String {
    let lines = lines::content(text).take(SAMPLE_LINES);
    let clipped = lines.map(|(_, line)| &line[..line.floor_char_boundary(SAMPLE_LINE_BYTES)]);
    clipped.flat_map(|line| [line, "\n"]).collect()
}

/// The usual separators, and the text's own.
pub fn candidates(text: &str) -> Vec<Separator> {
    use Separator::{Brackets, Colon, Comma, Dash, Semicolon, Spaces, Tab};
    let usual = [Tab, Colon, Dash, Semicolon, Comma, Spaces, Brackets];
    usual.into_iter().chain(frequent_symbols(text)).collect()
}

/// Kinds of separator, from the least likely to occur inside a side to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Tab,
    Deliberate,
    Semicolon,
    Comma,
    Incidental,
    Brackets,
}

impl Kind {
    fn of(separator: &Separator) -> Self {
        match separator {
            Separator::Tab => Self::Tab,
            Separator::Colon | Separator::Dash | Separator::Lines => Self::Deliberate,
            Separator::Semicolon => Self::Semicolon,
            Separator::Comma => Self::Comma,
            Separator::Other(run) if run.chars().count() > 1 => Self::Deliberate,
            Separator::Other(run) if LONE_SYMBOLS.contains(&run.as_str()) => Self::Deliberate,
            Separator::Other(_) | Separator::Spaces | Separator::Space => Self::Incidental,
            Separator::Brackets => Self::Brackets,
        }
    }

    /// The share of rows that the separator must divide alike.
    fn quorum(self) -> f64 {
        if self >= Self::Incidental { 0.8 } else { 0.5 }
    }
}

/// How well one separator divides the sample.
struct Fit {
    separator: Separator,
    kind: Kind,
    /// The rows that the separator divides into the usual number of cells.
    rows: usize,
    /// The share of such rows, in which a doubtful one counts half.
    score: f64,
    width: usize,
    has_header: bool,
    /// A colon that is not spaced as it would be in a sentence.
    is_native: bool,
    /// Brackets that hold no meanings, but word classes or the like.
    is_annotation: bool,
    /// Two arrows may cut the sample alike, and are then no rivals.
    cells: Vec<Vec<String>>,
}

impl Fit {
    fn measure(separator: Separator, sample: &str) -> Option<Self> {
        let mut all: Vec<Row> = separator.rows(sample).collect();
        let width = match separator.shape() {
            Shape::Pairs => 2,
            Shape::Separated | Shape::Grid => usual_width(&all),
        };
        let is_steady = |row: &&Row| {
            row.has_two_sides() && (separator.shape() == Shape::Grid || row.cells.len() == width)
        };
        let steady: Vec<&Row> = all.iter().filter(is_steady).collect();
        let doubtful = steady.iter().filter(|row| is_doubtful(row, &separator));
        let share = |rows: usize| rows as f64 / all.len().max(1) as f64;
        let kind = Kind::of(&separator);
        let mut top = all.iter().take(HEADER_DEPTH).filter(is_steady);
        let mut fit = (share(steady.len()) >= kind.quorum()).then_some(Self {
            kind,
            rows: steady.len(),
            score: share(steady.len()) - share(doubtful.count()) / 2.0,
            width,
            has_header: top.any(|row| Header::new(row).is_certain()),
            is_native: separator == Separator::Colon
                && steady.iter().any(|row| !has_sentence_colon(&row.source)),
            is_annotation: kind == Kind::Brackets && is_about_cards(&steady, 1),
            cells: Vec::new(),
            separator,
        })?;
        mixed::mend(&mut all, &fit.separator);
        fit.cells = all.into_iter().map(|row| row.cells).collect();
        Some(fit)
    }

    /// Sorts the better fit first. Fits that tie on this cannot be told apart.
    fn precedence(&self) -> (bool, Kind, bool, Reverse<usize>, usize) {
        let Self {
            kind, rows, width, ..
        } = *self;
        (
            !self.has_header,
            kind,
            !self.is_native,
            Reverse(rows),
            width,
        )
    }
}

/// Whether the cuts seem to run through brackets, quotes, a number, a time, a web address
/// or one of Anki's tags, as in `koira,dog,fi::animals`.
pub fn is_doubtful(row: &Row, separator: &Separator) -> bool {
    let is_unbalanced = |cell: &String| {
        let count = |c: char| cell.matches(c).count();
        count('(') != count(')') || count('"') % 2 == 1
    };
    let cuts_a_token = |left: &str, right: &str| {
        let digits_after = right.chars().take_while(char::is_ascii_digit).count();
        let follows_digit = left.ends_with(|c: char| c.is_ascii_digit());
        match separator {
            Separator::Colon => right.starts_with("//") || (follows_digit && digits_after == 2),
            Separator::Comma | Separator::Dash => follows_digit && digits_after > 0,
            other => is_incidental(other) && follows_digit && digits_after > 0,
        }
    };
    let mut cuts = row.cells.iter().zip(row.cells.iter().skip(1));
    row.cells.iter().any(is_unbalanced)
        || match separator {
            Separator::Other(run) if run == "::" => {
                cuts.next().is_some_and(|(left, _)| ends_in_tag(left))
            }
            _ => cuts.all(|(left, right)| cuts_a_token(left, right)),
        }
}

fn ends_in_tag(cell: &str) -> bool {
    let last = cell.rsplit_once([',', ';']);
    last.is_some_and(|(_, tag)| !tag.starts_with(' '))
}

fn has_sentence_colon(line: &str) -> bool {
    line.contains(": ") && !line.contains(" :")
}
