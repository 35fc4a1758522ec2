//! Writing a board in the place of another, with nothing else in the text lost.

use std::ops::Range;

use super::code_search::has_a_share_code;
use super::line::{Line, name_in};
use crate::text::excerpt;

/// Puts the text of a board, or nothing, in the place of the `old` bytes, which are whole lines, and gives its own bytes.
/// It gives none if those lines hold more than a board and its comments.
pub fn rewrite(text: &mut String, old: Range<usize>, new: &str) -> Option<Range<usize>> {
    let (before, own, after) = (&text[..old.start], &text[old.clone()], &text[old.end..]);
    let begins_with_a_header = |text: &str| {
        let first = text.lines().flat_map(Line::all).next();
        first.is_none_or(|line| line.is_a_header() && line.setting().is_none())
    };
    let mut kept = match before {
        _ if !own.is_empty() || before.is_empty() => String::new(),
        _ if before.ends_with('\n') => "\n".into(),
        _ => "\n\n".into(),
    };
    let header = Line::all(own).into_iter().find(|line| line.is_a_header());
    for (number, line) in (1..).zip(own.lines().map(str::trim)) {
        let name = name_in(line).map(str::trim);
        // Below a board's first line, `#` is a bush and a colon makes a setting.
        let is_bare = header.is_none_or(|header| number < header.number);
        if line.starts_with("//") {
            kept += &format!("{line}\n");
        } else if is_bare && line.starts_with('#')
            || name.is_some_and(|it| excerpt(it) != it || it.contains('|'))
        {
            kept += &format!("// {line}\n");
        } else if name.is_none() && (is_part_of_more(line) || is_bare && line.contains(':')) {
            return None;
        }
    }
    if has_a_share_code(own) {
        return None;
    }
    // No words that follow may be taken for one more row, however wide the board grows.
    let is_ended = after.starts_with("---\n") || begins_with_a_header(after);
    let start = old.start + kept.len();
    text.replace_range(old, &(kept + new + if is_ended { "" } else { "---\n" }));
    Some(start..start + new.len())
}

/// Whether a board's line is also JSON, a program, or something that was said in a chat.
fn is_part_of_more(line: &str) -> bool {
    let is_said = Line::all(line)
        .iter()
        .any(|it| it.is_a_header() && it.setting().is_some());
    is_said || line.contains(['[', '"', '\'', '`']) || line.contains("//")
}
