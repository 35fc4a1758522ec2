//! Small helpers for the words that players read and write.

use std::fmt::Display;
use std::path::Path;

/// What word processors and chats make of a hyphen.
pub const DASHES: [char; 7] = [
    '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2015}', '\u{2212}',
];
/// The most characters of a path that a message repeats.
const PATH_LIMIT: usize = 300;
/// The most characters of a player's text that a message repeats.
const QUOTE_LIMIT: usize = 60;
/// The Jaro-Winkler likeness above which one word may be a slip for another.
const NEAR: f64 = 0.7;

/// `text` with all that cannot be seen spelt out: controls, odd spaces and changes of direction.
pub fn printable(text: &str) -> String {
    // After a letter, an accent is left as it is.
    let is_plain = |c: char| "'\"\\".contains(c) || format!("a{c}").escape_debug().count() == 2;
    // Persian and emoji need the joiners. Among Latin letters they are only hidden.
    let is_joining = |before: char, c| "\u{200c}\u{200d}".contains(c) && !before.is_ascii();
    let spelt = |(before, c): (char, char)| match is_plain(c) || is_joining(before, c) {
        true => c.to_string(),
        false => c.escape_default().to_string(),
    };
    [' ']
        .into_iter()
        .chain(text.chars())
        .zip(text.chars())
        .map(spelt)
        .collect()
}

/// A player's text, printable and cut short.
pub fn excerpt(text: &str) -> String {
    cut_short(text, QUOTE_LIMIT)
}

pub fn cut_short(text: &str, limit: usize) -> String {
    let start: String = text.chars().take(limit).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    printable(&start) + more
}

/// A player's text, made fit to repeat in a message.
pub fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

/// A path, made fit to show.
pub fn path_text(path: &Path) -> String {
    cut_short(&path.to_string_lossy(), PATH_LIMIT)
}

/// `1 step`, `2 steps`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `a, b or c`, with `last` as the final joint.
pub fn listed(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The way out of a mistyped name: the nearest valid one, if any is near, and all of them.
pub fn suggestion(typed: &str, names: &[&str]) -> String {
    let typed: String = typed
        .chars()
        .take(QUOTE_LIMIT)
        .collect::<String>()
        .to_lowercase();
    let likeness = |name: &str| strsim::jaro_winkler(&typed, name);
    let is_near =
        |name: &&&str| likeness(name) > NEAR || name.contains(&typed) || typed.contains(**name);
    let nearest = names
        .iter()
        .filter(is_near)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let guess = nearest
        .map(|name| format!("the nearest is `{name}`; "))
        .unwrap_or_default();
    format!("{guess}use {}", listed(names, "or"))
}

/// A refusal of a `name` that is none of `names`.
pub fn unknown(what: &str, name: &str, names: &[&str]) -> String {
    format!(
        "there is no {what} {}: {}",
        quoted(name),
        suggestion(name, names)
    )
}

/// Such as `$21,900`.
pub fn money(dollars: i64) -> String {
    format!("${}", thousands(dollars))
}

pub fn thousands(number: i64) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1_000), number % 1_000),
    }
}

/// `2:05`, or `1:02:05`.
pub fn minutes(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).collect()
}

pub type Date = chrono::NaiveDate;

pub fn parse_date(text: &str) -> Result<Date, String> {
    let text = &text.replace(DASHES, "-");
    match text.parse() {
        // chrono would read `26-12-25` as a day in the year 26.
        Ok(date) if text.find('-') == Some(4) => Ok(date),
        _ => Err(format!(
            "{} is not a date: write it as YYYY-MM-DD",
            quoted(text)
        )),
    }
}

/// A date as it is stored. A ledger has thousands, and chrono's own reader is slow.
pub fn stored_date(text: &str) -> Option<Date> {
    let quick = || {
        let is_shaped =
            text.len() == 10 && text.as_bytes()[4] == b'-' && text.as_bytes()[7] == b'-';
        let part = |range: std::ops::Range<usize>| {
            text.get(range).filter(|_| is_shaped)?.parse::<u32>().ok()
        };
        Date::from_ymd_opt(part(0..4)? as i32, part(5..7)?, part(8..10)?)
    };
    quick().or_else(|| text.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(quoted("a\x1b[2J\u{9b}é\n"), r"`a\u{1b}[2J\u{9b}é\n`");
        assert_eq!(
            printable("a\u{202e}\u{200b}\u{2066}"),
            r"a\u{202e}\u{200b}\u{2066}"
        );
        assert_eq!(printable("e\u{301} 'ж' C:\\"), "e\u{301} 'ж' C:\\");
    }

    #[test]
    fn only_a_near_name_is_offered_as_the_nearest() {
        let advice = |typed| suggestion(typed, &["width", "density"]);
        assert_eq!(advice("treasure"), "use width or density");
        for typed in ["Densty", "mine_density"] {
            assert_eq!(
                advice(typed),
                "the nearest is `density`; use width or density"
            );
        }
    }

    #[test]
    fn a_long_text_is_cut_short() {
        assert_eq!(
            quoted(&"é".repeat(500)),
            format!("`{}...`", "é".repeat(QUOTE_LIMIT))
        );
    }
}
