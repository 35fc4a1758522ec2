//! The header, the footer and the gauge.

use ratatui::layout::{Margin, Rect};

use crate::config::Action;
use crate::tui::canvas::{Canvas, width};
use crate::tui::theme::Ink;

/// A key worth showing now, and what it does. `North` stands for all the directions.
pub type Hint = (Action, &'static str);

/// A title on the left and a note on the right. The note is kept whole, since it may be a code.
pub fn header(canvas: &mut Canvas, title: &[String], note: &str) {
    let mut row = Rect {
        height: 1,
        ..canvas.buffer.area.inner(Margin::new(1, 0))
    };
    canvas.write_right(row, note, Ink::Dim);
    row.width = row.width.saturating_sub(width(note) + 1);
    for (index, part) in title.iter().enumerate() {
        let (joint, ink) = if index == 0 {
            ("", Ink::Strong)
        } else {
            (" · ", Ink::Plain)
        };
        canvas.write(&mut row, joint, Ink::Dim);
        canvas.write(&mut row, part, ink);
    }
}

/// The keys that matter now. Each can be clicked.
pub fn footer(canvas: &mut Canvas, hints: &[Hint]) {
    let area = canvas.buffer.area;
    let mut row = Rect::new(area.x + 1, area.bottom() - 1, area.width - 1, 1);
    let keys: Vec<String> = hints
        .iter()
        .map(|&(action, _)| keys_for(canvas, action))
        .collect();
    let needed: u16 = hints
        .iter()
        .zip(&keys)
        .map(|(hint, key)| width(key) + 1 + width(hint.1))
        .sum();
    let gap = (row.width.saturating_sub(needed) / hints.len().max(1) as u16).clamp(1, 3);
    for (&(action, label), key) in hints.iter().zip(&keys) {
        let key = canvas.write(&mut row, key, Ink::Key);
        let label = canvas.write(&mut row, &format!(" {label}"), Ink::Plain);
        if action.direction().is_none() {
            canvas.clickable(key.union(label), None, Some(action));
        }
        canvas.write(&mut row, &" ".repeat(gap.into()), Ink::Plain);
    }
}

/// `North` is all four arrows, `South` the upright two and `East` the difficulty two.
fn keys_for(canvas: &Canvas, action: Action) -> String {
    let actions: &[Action] = match action {
        Action::North => &[Action::North, Action::West, Action::South, Action::East],
        Action::South => &[Action::North, Action::South],
        Action::East => &[Action::West, Action::East],
        _ => &[action],
    };
    let keys: Vec<String> = actions.iter().map(|&action| canvas.key(action)).collect();
    keys.join(if keys.iter().all(|key| width(key) == 1) {
        ""
    } else {
        "/"
    })
}

/// A bar across `row`, full at `whole`. Anything above nothing shows.
pub fn gauge(canvas: &mut Canvas, mut row: Rect, (part, whole): (i64, i64), ink: Ink) {
    let (part, whole) = (part.clamp(0, whole) as usize, whole.max(1) as usize);
    let filled = (part * usize::from(row.width)).div_ceil(whole);
    canvas.write(
        &mut row,
        &"█".repeat(filled),
        if part * 4 <= whole { Ink::Bad } else { ink },
    );
    let empty = "░".repeat(row.width.into());
    canvas.write(&mut row, &empty, Ink::Dim);
}
