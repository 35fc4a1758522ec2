//! Small helpers for the words that players read and write.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The most characters of a player's text that a message repeats.
const QUOTE_LIMIT: usize = 60;
/// The Jaro-Winkler likeness above which one word may be a slip for another.
const NEAR: f64 = 0.7;

/// `text` with control characters and odd spaces spelt out, so that they are seen and not obeyed.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || (c.is_whitespace() && c != ' ') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A player's text, made fit to repeat in a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(QUOTE_LIMIT).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("`{}{more}`", printable(&start))
}

/// A path, made fit to show.
pub fn path_text(path: &Path) -> String {
    printable(&path.to_string_lossy())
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
    match dollars {
        ..1_000 => format!("${dollars}"),
        _ => format!("{},{:03}", money(dollars / 1_000), dollars % 1_000),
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

/// Reads a text file, refusing one over `megabytes` without reading on.
pub fn read_limited(path: &Path, megabytes: u64) -> io::Result<String> {
    let limit = megabytes * 1_000_000;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let reason = format!("it is over the limit of {megabytes} MB; is it the right file?");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(quoted("a\x1b[2J\u{9b}é\n"), r"`a\u{1b}[2J\u{9b}é\n`");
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
