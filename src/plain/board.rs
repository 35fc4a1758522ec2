//! Boards and their fixed lines, as plain text.

use crate::games::duck::{self, Ground};
use crate::games::mines::{self, Cell};
use crate::games::{PlayerView, Scene, Status, hunt};
use crate::grid::{Grid, Pos, Size};

/// The fixed lines and then the map: a screen reader should get the news first.
pub fn describe(scene: Scene) -> String {
    let lines = match scene {
        Scene::Duck(view, duck) => duck_lines(view, duck),
        Scene::Hunt(view, treasure) => hunt_lines(view, treasure),
        Scene::Mines(view, mines) => mines_lines(view, mines),
    };
    lines.join("\n")
}

/// The line that gives away the duck or the treasure.
pub fn location(scene: Scene) -> Option<String> {
    match scene {
        Scene::Duck(_, pos) | Scene::Hunt(_, pos) => Some(format!("The location is: {}", pos?)),
        Scene::Mines(..) => None,
    }
}

fn duck_lines(view: &duck::View, duck: Option<Pos>) -> Vec<String> {
    let over = view.status() != Status::Playing;
    let mut lines = Vec::new();
    if let Some(scent) = view.scent().filter(|_| !over) {
        lines.push(format!("Scent: {}", scent.letters()));
        lines.push(format!("Steps left: {}", view.steps_left()));
    }
    lines.extend(numbered(view.size(), |pos| {
        match (view.step_at[pos], view.ground[pos]) {
            _ if over && duck == Some(pos) => "D".into(),
            (Some(step), _) if over => step.to_string(),
            _ if view.walker() == Some(pos) => "L".into(),
            (Some(_), _) => "o".into(),
            (None, Ground::Woods) => ".".into(),
            (None, Ground::Thicket) => "#".into(),
            (None, Ground::Reeds) => "?".into(),
        }
    }));
    lines
}

fn hunt_lines(view: &hunt::View, treasure: Option<Pos>) -> Vec<String> {
    let over = view.status() != Status::Playing;
    let mut lines = vec![format!("The treasure is {}.00", view.money)];
    lines.extend(numbered(view.size(), |pos| {
        match (view.clues[pos], &view.mounds) {
            _ if over && treasure == Some(pos) => "$$".into(),
            (Some(clue), _) => clue.symbol(),
            (None, None) => "##".into(),
            (None, Some(mounds)) => mounds[pos].map_or("..", hunt::ClueKind::mound).into(),
        }
    }));
    lines
}

fn mines_lines(view: &mines::View, mines: Option<&Grid<bool>>) -> Vec<String> {
    let size = view.size();
    let mut lines = Vec::new();
    if let Some(count) = view
        .count_underfoot()
        .filter(|_| view.status() == Status::Playing)
    {
        lines.push(format!("Mines nearby: {count}"));
    }
    let symbol = |pos| match view.cells[pos] {
        _ if mines.is_some_and(|mines| mines[pos]) => '*',
        _ if pos == view.player => 'X',
        _ if pos == view.cone => '^',
        Cell::Open(count) => char::from(b'0' + count),
        Cell::Flagged => 'F',
        Cell::Unopened | Cell::Trodden => '_',
    };
    let row = |row| {
        (0..size.width)
            .map(|col| symbol(Pos::new(row, col)))
            .collect()
    };
    lines.extend((0..size.height).map(row));
    lines
}

/// A line of column numbers, then each row after its own number, all in straight columns.
fn numbered(size: Size, cell: impl Fn(Pos) -> String) -> Vec<String> {
    let heading = (
        String::new(),
        (0..size.width).map(|col| col.to_string()).collect(),
    );
    let row = |row: i32| {
        (
            row.to_string(),
            (0..size.width)
                .map(|col| cell(Pos::new(row, col)))
                .collect(),
        )
    };
    let rows: Vec<(String, Vec<String>)> = [heading]
        .into_iter()
        .chain((0..size.height).map(row))
        .collect();
    let gutter = (size.height - 1).to_string().len();
    let width = rows
        .iter()
        .flat_map(|(_, cells)| cells)
        .map(String::len)
        .max()
        .unwrap_or(1);
    let line = |(label, cells): &(String, Vec<String>)| {
        cells
            .iter()
            .fold(format!("{label:>gutter$}"), |line, cell| {
                line + &format!(" {cell:>width$}")
            })
    };
    rows.iter().map(line).collect()
}
