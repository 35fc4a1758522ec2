//! Undoing what a spreadsheet or a table adds to a board: its separators, its quotes and its empty cells.

use super::forms::Form;
use super::line::Line;

#[derive(Clone, Copy)]
pub struct Spreadsheet {
    /// The separator with which a spreadsheet has filled out every line, if one has.
    filler: Option<char>,
}

impl Spreadsheet {
    pub fn of(header: Line) -> Self {
        let last = header.text.trim_end_matches('"').chars().last();
        Self {
            filler: last.filter(|&it| ",;\t".contains(it)),
        }
    }

    /// A setting's value. A spreadsheet quotes one that has a comma, and doubles its own quotes.
    pub fn value(self, typed: &str) -> String {
        let Some(filler) = self.filler else {
            return typed.trim().into();
        };
        let is_added = |it: char| it.is_whitespace() || it == filler || it == '"';
        typed.trim_matches(is_added).replace("\"\"", "\"")
    }

    /// Each row with one character for each cell. Empty cells are bare ground, but those to the right,
    /// above and below are left out.
    pub fn rows<'a>(self, lines: &[Line<'a>], form: &Form) -> Vec<(Line<'a>, String)> {
        let separator = self.filler.or_else(|| separator_of(lines, form));
        let with_its_cells = |&line| (line, cells_of(line, separator, form));
        let mut rows = Vec::from_iter(lines.iter().map(with_its_cells));
        while rows.pop_if(|(_, row)| row.trim().is_empty()).is_some() {}
        let widths = rows.iter().map(|(_, row)| row.trim_end().chars().count());
        let width = widths.max().unwrap_or(0);
        let kept = rows
            .into_iter()
            .skip_while(|(_, row)| row.trim().is_empty());
        let filled = |row: String| row.replace(' ', ".").chars().take(width).collect();
        kept.map(|(line, row)| (line, filled(row))).collect()
    }
}

/// A line's cells with nothing between them. An empty field becomes a space.
fn cells_of(line: Line, separator: Option<char>, form: &Form) -> String {
    let inside = line
        .text
        .trim_start()
        .strip_prefix('|')
        .unwrap_or(line.text);
    let fields = inside.split(|it| Some(it) == separator);
    String::from_iter(fields.map(|it| format!("{:1}", form.spelt_out(it))))
}

/// The mark that stands between every two cells, if one does.
fn separator_of(rows: &[Line], form: &Form) -> Option<char> {
    let any_row_has = |mark| rows.iter().any(|row| row.text.contains(mark));
    let parts_the_cells = |&mark: &char| {
        let mut fields = rows.iter().flat_map(|row| row.text.split(mark));
        // Where ground is typed, tabs only line things up.
        let only_lines_up = mark == '\t' && any_row_has('.');
        any_row_has(mark)
            && !only_lines_up
            && fields.all(|it| form.spelt_out(it).chars().count() < 2)
    };
    [',', ';', '|', '\t'].into_iter().find(parts_the_cells)
}
