//! Prints the small part of Discord's Markdown that the views write.

use jiff::tz::TimeZone;

use crate::game::typing::PASTE_MARK;
use crate::model::{Lang, Time};
use crate::render::wording::t;

const BOLD: &str = "1";
pub const FAINT: &str = "2";

pub struct Printer {
    pub lang: Lang,
    pub zone: TimeZone,
    /// Whether to use ANSI styles.
    pub styled: bool,
}

impl Printer {
    pub fn style(&self, code: &str, text: &str) -> String {
        if self.styled {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }

    pub fn print(&self, markdown: &str, now: Time) -> String {
        let mut in_block = false;
        let mut lines = Vec::new();
        for line in markdown.lines() {
            match line.split_once(' ') {
                _ if line == "```" => in_block = !in_block,
                _ if in_block => lines.push(line.to_owned()),
                Some(("#" | "##" | "###", heading)) => {
                    lines.push(self.style(BOLD, &self.inline(heading, now)))
                }
                Some(("-#", small)) => lines.push(self.style(FAINT, &self.inline(small, now))),
                _ => lines.push(self.inline(line, now)),
            }
        }
        lines.join("\n")
    }

    fn inline(&self, line: &str, now: Time) -> String {
        let mut printed = String::new();
        let mut bold = false;
        let mut chars = line.chars().peekable();
        while let Some(c) = chars.next() {
            match c {
                '\\' => printed.extend(chars.next()),
                '*' if chars.next_if_eq(&'*').is_some() => {
                    bold = !bold;
                    if self.styled {
                        printed.push_str(if bold { "\x1b[1m" } else { "\x1b[22m" });
                    }
                }
                '<' => {
                    let tag: String = chars.by_ref().take_while(|&c| c != '>').collect();
                    printed.push_str(&self.tag(&tag, now));
                }
                // A link keeps its text and loses its address.
                ']' if chars.peek() == Some(&'(') => {
                    chars.by_ref().take_while(|&c| c != ')').for_each(drop)
                }
                '\u{2003}' => printed.push_str("   "),
                '`' | '[' | PASTE_MARK | '\u{200B}' | '\u{2068}' | '\u{2069}' => {}
                c => printed.push(c),
            }
        }
        printed
    }

    /// A timestamp, or else the mention of the one channel that there is.
    fn tag(&self, tag: &str, now: Time) -> String {
        let Some((seconds, style)) = tag.strip_prefix("t:").and_then(|rest| rest.split_once(':'))
        else {
            return "Wordhall".to_owned();
        };
        let time = Time(seconds.parse::<i64>().unwrap_or(0).saturating_mul(1000));
        if style != "R" || time < now {
            return time.in_zone(&self.zone).strftime("%F %H:%M").to_string();
        }
        let span = match time.unix_seconds() - now.unix_seconds() {
            seconds @ ..120 => format!("{seconds} s"),
            seconds @ ..7200 => format!("{} min", (seconds + 30) / 60),
            seconds => format!("{} h", (seconds + 1800) / 3600),
        };
        t!(self.lang, "terminal-in", span = span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_goes_and_users_text_stays() {
        let printer = Printer {
            lang: Lang::ENGLISH,
            zone: TimeZone::UTC,
            styled: false,
        };
        let markdown = "```\n / \\\n```\n## `_ a`\n**\\*\\<b\\>** [here](<https://x>)\n-# <t:20:R>, <t:86400:f>";
        assert_eq!(
            printer.print(markdown, Time(0)),
            " / \\\n_ a\n*<b> here\nin 20 s, 1970-01-02 00:00"
        );
    }
}
