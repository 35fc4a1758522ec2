//! Which lines belong to a board that has a first line, and what each is for.

use strsim::damerau_levenshtein;

use super::board::TextBoard;
use super::forms::Form;
use super::line::{Gap, Line, is_a_gap};
use super::squares::{begins_a_square, plots_after};

#[derive(Default)]
pub struct Parts<'a> {
    pub settings: Vec<Line<'a>>,
    pub rows: Vec<Line<'a>>,
    pub plots: Option<TextBoard>,
    pub last_line: usize,
    /// That of the first row with any cells.
    width: Option<usize>,
}

enum Part {
    Setting,
    Plots,
    Row,
    /// The board has ended.
    Words,
}

impl<'a> Parts<'a> {
    /// `lines` go from a first line to the next board's, which `is_touching` them if no gap is between.
    pub fn of(lines: &[Line<'a>], form: &Form, is_touching: bool) -> Self {
        let mut parts = Self {
            last_line: lines[0].number,
            ..Self::default()
        };
        for (index, &line) in lines.iter().enumerate().skip(1) {
            if line.number <= parts.last_line {
                continue;
            }
            match parts.next(&lines[index..], form, is_touching) {
                Part::Words => break,
                Part::Setting => parts.settings.push(line),
                Part::Plots => {
                    parts.settings.push(line);
                    let plots = plots_after(line, &lines[index + 1..]);
                    parts.last_line = parts.plots.insert(plots).last_line;
                }
                Part::Row => {
                    let width = Some(typed(line, form).len()).filter(|&it| it > 0);
                    parts.width = parts.width.or(width);
                    parts.rows.push(line);
                }
            }
            parts.last_line = parts.last_line.max(line.number);
        }
        parts
    }

    /// What the first of `lines` is.
    fn next(&self, lines: &[Line], form: &Form, is_touching: bool) -> Part {
        let line = lines[0];
        let key = line.setting().map(|(key, _)| key);
        // A row may have a colon too, by mistake or in a remark.
        let is_a_word =
            |key: &String| key.len() > 1 && key.chars().all(|it| it.is_alphabetic() || it == ' ');
        let key = key.filter(|key| is_a_word(key) && !line.is_spaced());
        let part = match key.as_deref() {
            Some("plots") if self.plots.is_none() => Part::Plots,
            Some(_) => Part::Setting,
            None => Part::Row,
        };
        let is_own = match (key, self.width) {
            (_, None) if self.plots.is_none() => true,
            _ if line.gap > Gap::None && begins_a_square(lines) => false,
            _ if line.gap > Gap::None && names_what_follows(lines, is_touching) => false,
            (Some(key), _) => {
                let is_near = |it| key.len() < 12 && damerau_levenshtein(it, &key) < 2;
                line.gap < Gap::Fence && form.settings().any(is_near)
            }
            (None, width) => self.plots.is_none() && is_a_row(lines, width.unwrap_or(0), form),
        };
        if is_own { part } else { Part::Words }
    }
}

/// Whether a title or an author comes first, with another board directly below.
fn names_what_follows(lines: &[Line], is_touching: bool) -> bool {
    let below = lines.iter().take(3).find(|it| !it.is_a_name());
    lines[0].is_a_name()
        && below.map_or(is_touching, |it| {
            it.gap == Gap::None && it.setting().is_none()
        })
}

/// For each character of a line, the cell that it is.
fn typed(line: Line, form: &Form) -> Vec<Option<char>> {
    let text = form.spelt_out(&line.text.replace(is_a_gap, ""));
    text.chars().map(|it| form.cell(it)).collect()
}

/// Whether the first of `lines` is one more row of this width, even if it is mistyped, and not words.
fn is_a_row(lines: &[Line], width: usize, form: &Form) -> bool {
    let is_clean = |cells: &[Option<char>]| cells.iter().all(Option::is_some);
    let (line, cells) = (lines[0], typed(lines[0], form));
    let is_mostly_cells = 2 * cells.iter().flatten().count() > cells.len();
    let has_a_remark = width > 2 && cells.get(..width).is_some_and(is_clean);
    // The dots that end a sentence are not ground.
    let has_ground = line.text.trim_end_matches(['.', ' ']).contains('.');
    let is_above_plots = lines
        .get(1)
        .is_some_and(|it| it.is_spaced() && !it.text.contains('.'));
    let is_surely_one = is_clean(&cells)
        || line.is_spaced() && !is_above_plots
        || has_ground && (cells.len() == width || is_mostly_cells || has_a_remark);
    match line.gap {
        Gap::None => {
            let next = lines.get(1).filter(|it| it.gap == Gap::None);
            let is_amid_rows = next.is_some_and(|&it| is_clean(&typed(it, form)));
            is_surely_one || is_mostly_cells || line.is_spaced() || has_a_remark || is_amid_rows
        }
        Gap::Blank => is_surely_one,
        Gap::Fence | Gap::Board => {
            is_clean(&cells) && line.text.contains('.') && line.text.trim() != "..."
        }
    }
}
