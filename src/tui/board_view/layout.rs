//! Where a board and its panels go. The board comes first, and the panels take what is left.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::grid;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Board, Tiling};

/// The least room that a board leaves for words: columns beside it, or else rows beneath.
#[derive(Clone, Copy)]
pub struct Margin {
    pub beside: u16,
    beneath: u16,
}

impl Margin {
    pub const FOR_TIPS: Self = Self {
        beside: 21,
        beneath: 4,
    };
    pub const FOR_A_LESSON: Self = Self {
        beside: 27,
        beneath: 6,
    };
}

/// A side of this width holds a number and its name.
const NARROWEST_SIDE: u16 = 12;
const WIDEST_SIDE: u16 = 44;
/// Enough rows for every panel, and those to leave under a board where the window has them.
const SIDE_HEIGHT: u16 = 26;
const NOTES_HEIGHT: u16 = 6;
/// The rows that a board with no side leaves for its counter and notes.
const FOLDED_HEIGHT: u16 = 3;

pub struct Arrangement {
    pub tiling: Tiling,
    /// The room that all of the board would take.
    pub extent: Size,
    /// The board and the panels together.
    pub whole: Rect,
    /// The columns for panels. With none, they fold into lines.
    pub side: u16,
}

impl Arrangement {
    /// The largest cells with which the whole board shows, or else the smallest, to scroll.
    pub fn of(
        board: grid::Size,
        label_width: u16,
        margin: Margin,
        area: Rect,
        theme: Theme,
    ) -> Self {
        let tilings = Tiling::all(label_width, theme);
        let leaves = |tiling: &Tiling, columns: u16, rows: u16| {
            let extent = Board::extent(board, *tiling);
            extent.width + columns <= area.width && extent.height + rows <= area.height
        };
        let smallest = tilings.clone().last().unwrap_or_default();
        let with_side = tilings
            .clone()
            .find(|it| leaves(it, margin.beside, 0) || leaves(it, NARROWEST_SIDE, margin.beneath));
        let folded = tilings.clone().find(|it| leaves(it, 0, FOLDED_HEIGHT));
        let tiling = with_side.or(folded).unwrap_or(smallest);
        let extent = Board::extent(board, tiling);
        let spare = area.width.saturating_sub(extent.width);
        let side = match (with_side, folded) {
            // A column is left at each edge of the window, where the side can spare two.
            (Some(_), _) => spare
                .saturating_sub(2)
                .clamp(spare.min(margin.beside + 2), WIDEST_SIDE),
            // A board that scrolls has a side if that costs it no columns, or few.
            (None, None) if spare >= margin.beside || area.width >= 4 * margin.beside => {
                spare.clamp(margin.beside, WIDEST_SIDE)
            }
            _ => {
                return Self {
                    tiling,
                    extent,
                    whole: area,
                    side: 0,
                };
            }
        };
        let whole = area.centered(
            Length(extent.width + side),
            Length((extent.height + NOTES_HEIGHT).max(SIDE_HEIGHT)),
        );
        Self {
            tiling,
            extent,
            whole,
            side,
        }
    }

    /// The board's place, the side's, and `rows` across the foot of both.
    pub fn split(&self, rows: u16) -> [Rect; 3] {
        let [top, foot] = self
            .whole
            .layout(&Layout::vertical([Fill(1), Length(rows)]));
        let [board, side] = top.layout(&Layout::horizontal([Fill(1), Length(self.side)]));
        [board, side, foot]
    }

    /// The rows under the board.
    pub fn spare_rows(&self) -> u16 {
        self.whole.height.saturating_sub(self.extent.height)
    }
}
