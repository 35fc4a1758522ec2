//! Where a board and its panels go. This depends only on what stays the same all through a game, so
//! nothing moves while it is played.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};

use crate::grid;
use crate::tui::widgets::{Grid, Rules, Section};

/// A side of this width holds a counter or a key, and one of the next width holds sentences.
const NARROWEST_SIDE: u16 = 13;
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
    let could_fit = |&&cell: &&Size| {
        let whole = extent(needs.board, cell);
        whole.width < area.width && whole.height < area.height
    };
    let cells = needs.cells.iter().filter(could_fit);
    let mut layouts = cells.map(|&it| with_cells(it, area, needs));
    let found = layouts.find(|it| it.is_whole(needs) && it.has_rules(needs) && it.is_roomy(needs));
    let smallest = *needs.cells.last().unwrap_or(&Size::new(2, 1));
    found.unwrap_or_else(|| with_cells(smallest, area, needs))
}

fn extent(board: grid::Size, cell: Size) -> Size {
    Size::new(
        board.width as u16 * cell.width,
        board.height as u16 * cell.height,
    )
}

/// The columns for the cells, and those for the side.
fn share_columns(cell: Size, width: u16, needs: &Needs) -> (u16, u16) {
    let whole = extent(needs.board, cell).width;
    // One column after the cells holds a cursor's bracket, or the arrows of a board that scrolls.
    let room = width - Grid::gutter(needs.board) - 1;
    let side = match room.checked_sub(whole) {
        Some(spare @ NARROWEST_SIDE..) => spare.min(WIDEST_SIDE + 2),
        None if room >= 3 * SIDE_FOR_WORDS => SIDE_FOR_WORDS + 4,
        _ => 0,
    };
    (whole.min((room - side) / cell.width * cell.width), side)
}

/// The rows for the header, for the numbers of the columns, and for the cells. The title moves to the
/// side, and then the numbers go, before a row of cells does.
fn share_rows(cell: Size, height: u16, has_a_side: bool, needs: &Needs) -> [u16; 3] {
    let whole = extent(needs.board, cell).height;
    let is_tight = (whole..=whole + 1).contains(&height);
    let header = u16::from(!has_a_side || needs.has_title && !is_tight);
    let numbers = u16::from(whole + header != height);
    let room = (height - header - numbers) / cell.height * cell.height;
    [header, numbers, whole.min(room)]
}

fn with_cells(cell: Size, area: Rect, needs: &Needs) -> PageLayout {
    let (columns, spare) = share_columns(cell, area.width, needs);
    let [header, numbers, rows] = share_rows(cell, area.height, spare > 0, needs);
    let gutter = Grid::gutter(needs.board);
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
    /// Whether it shows every cell, and the numbers of the columns.
    fn is_whole(&self, needs: &Needs) -> bool {
        self.cells.as_size() == extent(needs.board, self.cell) && self.grid.y < self.cells.y
    }

    fn has_rules(&self, needs: &Needs) -> bool {
        let (side, foot) = (self.side, self.foot);
        let fit_beside = needs.side_rows + needs.rules.height(side.width) <= side.height;
        let fit_beneath = needs.rules.height(foot.width) <= foot.height;
        fit_beside && self.has_a_wide_side()
            || fit_beneath && !(needs.needs_a_side && side.is_empty())
    }

    /// Whether a tip or a lesson fits as well. Small cells are kept even if it does not, but large ones
    /// gain little by squeezing the words.
    fn is_roomy(&self, needs: &Needs) -> bool {
        let (side, foot) = (self.side, self.foot);
        let is_small = self.cell.height <= 2 && (!needs.has_a_lesson || self.has_a_wide_side());
        let length = match needs.has_a_lesson {
            true => LESSON_LENGTH,
            false => TIP_LENGTH,
        };
        // A message has a heading, and breaking its lines wastes about three columns of each.
        let message = |room: Rect| 1 + length.div_ceil(room.width.max(4) - 3);
        let beside = message(side) * u16::from(message(foot) > foot.height);
        let rows = needs.side_rows + beside + needs.rules.height(side.width);
        is_small || side.width >= ROOMY_SIDE && rows <= side.height
    }

    pub fn has_a_wide_side(&self) -> bool {
        self.side.width >= SIDE_FOR_WORDS
    }

    /// Words are never cut short. In a window so small that they fit neither the foot nor the side,
    /// they go across the bottom of `area`, and the board scrolls above them.
    pub fn make_room_for(&mut self, message: &Section, area: Rect) {
        let mut needed = message.clone();
        needed.panel.notes.retain(|note| !note.is_optional);
        if needed.panel.notes.is_empty() || needed.fits_in(self.foot) || needed.fits_in(self.side) {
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
