//! Which lines belong to a board that has a first line, and what each is for.

use super::board::TextBoard;
use super::forms::Form;
use super::line::{Gap, Line};
use super::squares::{begins_a_square, plots_after};

#[derive(Default)]
pub struct Parts<'a> {
    pub settings: Vec<Line<'a>>,
    pub rows: Vec<Line<'a>>,
    pub plots: Option<TextBoard>,
    pub last_line: usize,
    /// The width of the first row that has any cells.
    width: Option<usize>,
}

/// How much a line looks like one more row, even a mistyped one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Words,
    Possible,
    Likely,
    Sure,
}

impl<'a> Parts<'a> {
    /// `lines` begin with a board's first line, and end before the next board. `is_touching` says that the
    /// next board follows with no gap.
    pub fn of(lines: &[Line<'a>], form: &Form, is_touching: bool) -> Self {
        let after = |number| &lines[lines.partition_point(|it| it.number <= number)..];
        let mut parts = Self {
            last_line: lines[0].number,
            ..Self::default()
        };
        while let rest @ [line, below @ ..] = after(parts.last_line)
            && parts.go_on_with(rest, form, is_touching)
        {
            parts.add(*line, below, form);
        }
        parts
    }

    /// `plots:` takes its rows from the lines `below` it.
    fn add(&mut self, line: Line<'a>, below: &[Line], form: &Form) {
        self.last_line = line.number;
        let Some(key) = key_of(line) else {
            let width = Some(typed(line, form).len()).filter(|&it| it > 0);
            self.width = self.width.or(width);
            return self.rows.push(line);
        };
        self.settings.push(line);
        if key == "plots" && self.plots.is_none() {
            let plots = self.plots.insert(plots_after(line, below));
            self.last_line = plots.last_line.max(line.number);
        }
    }

    /// Whether the first of `lines` still belongs to the board.
    fn go_on_with(&self, lines: &[Line], form: &Form, is_touching: bool) -> bool {
        let line = lines[0];
        if self.width.is_none() && self.plots.is_none() {
            // It has no cells yet.
            return true;
        }
        let begins_another = || begins_a_square(lines) || names_what_follows(lines, is_touching);
        if line.gap > Gap::None && begins_another() {
            return false;
        }
        if key_of(line).is_some() {
            return line.gap < Gap::Fence && form.setting_meant_by(line).is_some();
        }
        // The farther a line stands from the board, the more it must look like a row.
        let needed = match line.gap {
            Gap::None => Likeness::Possible,
            Gap::Blank => Likeness::Likely,
            Gap::Fence | Gap::Board => Likeness::Sure,
        };
        self.plots.is_none()
            && !self.ends_at_a_rule(lines, form)
            && likeness(lines, self.width.unwrap_or(0), form) >= needed
    }

    /// Markdown's `***` and `###` are made of cells too. After a gap, such a line is a row only if it is written as
    /// the rows are, or they have gaps too, or another follows it.
    fn ends_at_a_rule(&self, lines: &[Line], form: &Form) -> bool {
        let line = lines[0];
        if line.gap == Gap::None || !is_a_rule(line) {
            return false;
        }
        // The latest rows are looked at first, or a long file would be gone through again for each rule.
        let mut later_rows = self.rows.iter().skip(1).rev();
        if later_rows.any(|it| it.gap > Gap::None)
            || lines.get(1).is_some_and(|&it| is_clean(&typed(it, form)))
        {
            return false;
        }
        let is_spaced_alike = self
            .rows
            .iter()
            .any(|it| it.is_spaced() == line.is_spaced());
        let length = line.words().map(str::len).sum();
        !(is_spaced_alike && self.width == Some(length) && is_clean(&typed(line, form)))
    }
}

/// The words before a colon. A row may have a colon too, by mistake or in a remark.
fn key_of(line: Line) -> Option<String> {
    let (key, _) = line.setting()?;
    let is_words = key.len() > 1 && key.chars().all(|it| it.is_alphabetic() || it == ' ');
    (is_words && !line.is_spaced()).then_some(key)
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
    let text = form.spelt_out(line.text);
    text.chars().map(|it| form.cell(it)).collect()
}

fn is_clean(cells: &[Option<char>]) -> bool {
    cells.iter().all(Option::is_some)
}

fn is_a_rule(line: Line) -> bool {
    let marks = String::from_iter(line.words());
    marks.len() >= 3 && "*#-".chars().any(|mark| marks.chars().all(|it| it == mark))
}

/// How much the first of `lines` looks like one more row, under rows of this width.
fn likeness(lines: &[Line], width: usize, form: &Form) -> Likeness {
    let (line, next) = (lines[0], lines.get(1));
    let cells = typed(line, form);
    let next_row = next.filter(|&&it| is_clean(&typed(it, form)));
    if is_clean(&cells) {
        return match line.text.trim() {
            // In a chat, three dots are a pause.
            "..." | "…" if width != 3 && next_row.is_none() => Likeness::Possible,
            text if text != "..." && text.contains('.') => Likeness::Sure,
            _ => Likeness::Likely,
        };
    }
    let is_mostly_cells = 2 * cells.iter().flatten().count() > cells.len();
    let has_a_remark = width > 2 && cells.get(..width).is_some_and(is_clean);
    let has_cells = is_mostly_cells || has_a_remark;
    // The dots that end a sentence are not ground.
    let has_ground = line.text.trim_end_matches(['.', ' ']).contains('.');
    let is_above_plots = next.is_some_and(|it| it.is_spaced() && !it.text.contains('.'));
    let is_a_mistyped_row = has_ground && (has_cells || cells.len() == width);
    let is_a_spaced_row = line.is_spaced() && !is_above_plots;
    let is_above_a_row = next_row.is_some_and(|it| it.gap == Gap::None);
    if is_a_mistyped_row || is_a_spaced_row {
        Likeness::Likely
    } else if has_cells || line.is_spaced() || is_above_a_row {
        Likeness::Possible
    } else {
        Likeness::Words
    }
}
