//! Where a board and its panels go, in a window of any size.

use ratatui::layout::{Constraint, Constraint::Length, Layout, Rect, Size};

use crate::grid;
use crate::tui::widgets::Board;

/// Largest first. From two rows up a cell can hold a picture.
const CELL_SIZES: [Size; 10] = [
    Size::new(19, 8),
    Size::new(15, 6),
    Size::new(11, 5),
    Size::new(9, 4),
    Size::new(7, 3),
    Size::new(5, 2),
    Size::new(4, 2),
    Size::new(3, 1),
    Size::new(2, 1),
    Size::new(5, 1),
];
const NARROWEST_SIDE: u16 = 25;
const WIDEST_SIDE: u16 = 46;
/// A side that has this many rows has room for all its panels.
const SIDE_HEIGHT: u16 = 21;
/// The rows to leave under a board for its notes, where the window has them.
const NOTES_HEIGHT: u16 = 9;
/// The rows that a stacked board leaves for the counter and the notes.
const FOLDED_HEIGHT: u16 = 3;

pub struct Arrangement {
    pub cell_size: Size,
    /// The room that all of the board would take.
    pub extent: Size,
    /// The board, with anything that goes beneath it.
    pub main: Rect,
    /// The panels. With no room beside the board, they fold into lines.
    pub side: Option<Rect>,
}

/// The cell sizes that can hold a label and a gap, largest first.
pub fn cell_sizes(label_width: u16) -> impl Iterator<Item = Size> + Clone {
    let last = CELL_SIZES.len() - usize::from(label_width < 3);
    CELL_SIZES[..last]
        .iter()
        .copied()
        .filter(move |size| size.width > label_width)
}

impl Arrangement {
    /// The largest cells with which the whole board shows, or else the smallest, to scroll.
    pub fn of(board: grid::Size, label_width: u16, area: Rect) -> Self {
        let sizes = cell_sizes(label_width);
        let fitting = |spare_width: u16, spare_height: u16| {
            sizes.clone().find(|&size| {
                let extent = Board::extent(board, size);
                extent.width + spare_width <= area.width
                    && extent.height + spare_height <= area.height
            })
        };
        let smallest = sizes.clone().last().unwrap_or(Size::new(6, 1));
        let is_wide = Board::extent(board, smallest).width + NARROWEST_SIDE < area.width
            || area.width >= 4 * NARROWEST_SIDE;
        match (fitting(NARROWEST_SIDE + 1, 0), fitting(0, FOLDED_HEIGHT)) {
            (Some(size), _) => Self::beside(board, size, area),
            (None, None) if is_wide => Self::beside(board, smallest, area),
            (None, size) => {
                let cell_size = size.unwrap_or(smallest);
                Self {
                    cell_size,
                    extent: Board::extent(board, cell_size),
                    main: area,
                    side: None,
                }
            }
        }
    }

    fn beside(board: grid::Size, cell_size: Size, area: Rect) -> Self {
        let extent = Board::extent(board, cell_size);
        let main_width = extent.width.min(area.width - NARROWEST_SIDE - 1);
        let side_width = (area.width - main_width - 1).min(WIDEST_SIDE);
        let whole = area.centered(
            Length(main_width + side_width),
            Length((extent.height + NOTES_HEIGHT).max(SIDE_HEIGHT + 1)),
        );
        let [main, mut side] = whole.layout(&Layout::horizontal([
            Constraint::Length(main_width),
            Constraint::Fill(1),
        ]));
        // The panels start level with the first row of cells, under the column numbers.
        side.y += 1;
        side.height -= 1;
        Self {
            cell_size,
            extent,
            main,
            side: Some(side),
        }
    }
}
