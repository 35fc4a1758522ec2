//! Where a board and its panels go. This depends only on what stays the same all through a game, so
//! nothing moves while it is played.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};

use crate::grid;
use crate::tui::widgets::{Grid, Rules, Section};

/// A side of this width holds a counter or a key, and one of the next width holds sentences.
const NARROWEST_SIDE: u16 = 14;
const SIDE_FOR_WORDS: u16 = 21;
const ROOMY_SIDE: u16 = 26;
const WIDEST_SIDE: u16 = 36;
/// The rows to give the side and the foot, where the window has them.
const SIDE_HEIGHT: u16 = 26;
const FOOT_HEIGHT: u16 = 6;
/// The characters to leave room for.
const TIP_LENGTH: u16 = 130;
const LESSON_LENGTH: u16 = 300;

pub struct Needs<'a> {
    pub board: grid::Size,
    /// The sizes of cell that suit the game, largest first.
    pub cells: &'a [Size],
    pub has_title: bool,
    /// A log, or a second counter, can only go at the side.
    pub needs_a_side: bool,
    /// The rows of the counters and the log.
    pub side_rows: u16,
    pub rules: &'a Rules,
    /// A lesson is longer than a tip, and must not cover the rules.
    pub has_a_lesson: bool,
}

/// Any of the areas but the grid's may be empty.
#[derive(Clone, Copy)]
pub struct PageLayout {
    pub cell: Size,
    /// One row, for the title. It holds the counter too if there is no side.
    pub header: Rect,
    /// The cells, with their row and column numbers.
    pub grid: Rect,
    /// The room for the cells alone.
    pub cells: Rect,
    pub side: Rect,
    pub foot: Rect,
}

/// The board gets the largest cells that leave room for the rules. It scrolls only if the smallest
/// cells do not fit.
pub fn lay_out(area: Rect, needs: &Needs) -> PageLayout {
    let mut layouts = needs
        .cells
        .iter()
        .map(|&cell| with_cells(cell, area, needs));
    let is_whole = |layout: &PageLayout| {
        layout.cells.as_size() == extent(needs.board, layout.cell) && layout.grid.y < layout.cells.y
    };
    let has_rules = |layout: &PageLayout| {
        let PageLayout { side, foot, .. } = *layout;
        let fit_beside = needs.side_rows + needs.rules.height(side.width) <= side.height;
        let fit_beneath = needs.rules.height(foot.width) <= foot.height;
        fit_beside && layout.has_a_wide_side()
            || fit_beneath && !(needs.needs_a_side && side.is_empty())
    };
    let length = if needs.has_a_lesson {
        LESSON_LENGTH
    } else {
        TIP_LENGTH
    };
    // Cells that are large already gain little by squeezing the words.
    let is_roomy = |layout: &PageLayout| {
        let (cell, side, foot) = (layout.cell, layout.side, layout.foot);
        let message = |width: u16| 1 + length.div_ceil(width.max(4) - 3);
        let beside = if message(foot.width) <= foot.height {
            0
        } else {
            message(side.width)
        };
        let rows = needs.side_rows + beside + needs.rules.height(side.width);
        let is_small = match needs.has_a_lesson {
            true => cell.height <= 2 && side.width >= SIDE_FOR_WORDS,
            false => cell.height <= 3,
        };
        is_small || side.width >= ROOMY_SIDE && rows <= side.height
    };
    layouts
        .find(|layout| is_whole(layout) && has_rules(layout) && is_roomy(layout))
        .unwrap_or_else(|| with_cells(*needs.cells.last().unwrap_or(&Size::new(2, 1)), area, needs))
}

fn extent(board: grid::Size, cell: Size) -> Size {
    Size::new(
        board.width as u16 * cell.width,
        board.height as u16 * cell.height,
    )
}

fn with_cells(cell: Size, area: Rect, needs: &Needs) -> PageLayout {
    let (whole, gutter) = (extent(needs.board, cell), Grid::gutter(needs.board));
    // One column after the cells holds a cursor's bracket, or the arrows of a board that scrolls.
    let room = area.width - gutter - 1;
    let spare = match room.checked_sub(whole.width) {
        Some(spare @ NARROWEST_SIDE..) => spare.min(WIDEST_SIDE + 2),
        None if room >= 3 * SIDE_FOR_WORDS => SIDE_FOR_WORDS + 4,
        _ => 0,
    };
    let columns = whole.width.min((room - spare) / cell.width * cell.width);
    // The title moves to the side, and then the column numbers go, before a row of cells does.
    let is_tight = (whole.height..=whole.height + 1).contains(&area.height);
    let header = u16::from(spare == 0 || needs.has_title && !is_tight);
    let numbers = u16::from(whole.height + header != area.height);
    let rows = whole
        .height
        .min((area.height - header - numbers) / cell.height * cell.height);

    let grid = Size::new(gutter + columns + 1, numbers + rows);
    let width = if spare == 0 {
        area.width
    } else {
        grid.width + spare
    };
    let height = header + SIDE_HEIGHT.max(grid.height + FOOT_HEIGHT);
    let page = area.centered(Length(width), Length(height));
    let body = Rect::new(page.x, page.y + header, page.width, page.height - header);
    let left = body.x + (body.width - spare - grid.width) / 2;
    let grid = Rect::new(left, body.y, grid.width, grid.height);

    // A wide side runs down to the bottom, with margins if it can spare them. Under a narrow one,
    // the foot runs across the page.
    let margins = spare.saturating_sub(SIDE_FOR_WORDS).min(2);
    let (side_rows, foot_columns) = match spare {
        SIDE_FOR_WORDS.. => (body.height, grid.width),
        _ => (grid.height, body.width),
    };
    PageLayout {
        cell,
        header: Rect::new(page.x, page.y, page.width, header),
        grid,
        cells: Rect::new(grid.x + gutter, grid.y + numbers, columns, rows),
        side: Rect::new(
            grid.right() + margins / 2,
            body.y,
            spare - margins,
            side_rows,
        ),
        foot: Rect::new(
            body.x + 1,
            grid.bottom(),
            foot_columns - 2,
            body.height - grid.height,
        ),
    }
}

impl PageLayout {
    pub fn has_a_wide_side(&self) -> bool {
        self.side.width >= SIDE_FOR_WORDS
    }

    /// Words are never cut short. In a window so small that they fit neither the foot nor the side,
    /// they go across the bottom of `area`, and the board scrolls above them.
    pub fn make_room_for(&mut self, message: &Section, area: Rect) {
        let mut needed = message.clone();
        needed.panel.notes.retain(|note| !note.is_optional);
        let fits = |room: Rect| !room.is_empty() && needed.height(room.width) <= room.height;
        if needed.panel.notes.is_empty() || fits(self.foot) || fits(self.side) {
            return;
        }
        let width = area.width - 2;
        let most = area.bottom() - self.cells.y - self.cell.height;
        let rows = needed.height(width).min(most);
        self.foot = Rect::new(area.x + 1, area.bottom() - rows, width, rows);
        for part in [&mut self.grid, &mut self.cells, &mut self.side] {
            part.height = part.height.min(self.foot.y.saturating_sub(part.y));
        }
    }
}
