//! Where a board and its panels go. The board is as large as it can be while the rules stay in view.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::grid;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Grid, Panel, Tiling};

/// A side of this width holds a number and its name, and one of the next width holds sentences.
const NARROWEST_SIDE: u16 = 12;
pub const SIDE_FOR_WORDS: u16 = 22;
const WIDEST_SIDE: u16 = 44;
/// Enough rows for every panel, and the rows to leave under a board where the window has them.
const SIDE_HEIGHT: u16 = 28;
const NOTES_HEIGHT: u16 = 7;
/// The rows that a board with no side leaves for its counter and notes.
const FOLDED_HEIGHT: u16 = 3;
/// The characters to leave room for.
const TIP_LENGTH: u16 = 130;
const LESSON_LENGTH: u16 = 220;

/// What must have room besides the board. It stays the same all through a game, so the board never moves.
pub struct Needs<'a> {
    /// The rows that the counters take in the side.
    pub counters: u16,
    pub rules: &'a Panel,
    /// A lesson stays on screen as long as the rules do, and is longer than a tip.
    pub has_a_lesson: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Beside,
    Beneath,
}

pub struct Arrangement {
    pub tiling: Tiling,
    /// The room that all of the board would take.
    pub extent: Size,
    /// The board and the panels together.
    pub whole: Rect,
    /// The columns for panels. With none, the panels fold into lines.
    pub side: u16,
}

impl Arrangement {
    pub fn of(
        board: grid::Size,
        label_width: u16,
        needs: &Needs,
        area: Rect,
        theme: Theme,
    ) -> Self {
        let tilings = Tiling::all(label_width, theme);
        let with = |tiling| Self::new(tiling, Grid::extent(board, tiling), area);
        let whole = || {
            tilings
                .clone()
                .map(with)
                .filter(|it| it.extent.width <= area.width && it.extent.height <= area.height)
        };
        let rules = |width| needs.rules.height(width);
        let length = if needs.has_a_lesson {
            LESSON_LENGTH
        } else {
            TIP_LENGTH
        };
        let message = |width: u16| length.div_ceil(width.saturating_sub(7).max(1)) + 2;
        let holds_both =
            |it: &Self| it.side > 0 && it.places(needs.counters, [&message, &rules]).is_some();
        let holds_either = |it: &Self| {
            it.side > 0
                && !needs.has_a_lesson
                && it.places(needs.counters, [&message, &|_| 0]).is_some()
                && it.places(needs.counters, [&|_| 0, &rules]).is_some()
        };
        // Pictures are worth more than seeing the rules and a tip at once.
        let has_pictures = |it: &Self| it.tiling.cell.height > 1;
        let found = whole()
            .filter(has_pictures)
            .find(holds_both)
            .or_else(|| whole().filter(has_pictures).filter(holds_either).last())
            .or_else(|| whole().find(holds_both))
            .or_else(|| {
                whole().find(|it| {
                    it.side >= SIDE_FOR_WORDS || it.side > 0 && it.spare_rows() > FOLDED_HEIGHT
                })
            })
            .or_else(|| {
                whole()
                    .find(|it| it.extent.height + FOLDED_HEIGHT <= area.height)
                    .map(|it| it.with_side(0, area))
            });
        found.unwrap_or_else(|| {
            // A board that scrolls has a side if that costs it no columns, or few.
            let smallest = with(tilings.clone().last().unwrap_or_default());
            let has_side = smallest.side >= SIDE_FOR_WORDS || area.width >= 4 * SIDE_FOR_WORDS;
            let side = if has_side {
                smallest.side.max(SIDE_FOR_WORDS)
            } else {
                0
            };
            smallest.with_side(side, area)
        })
    }

    fn new(tiling: Tiling, extent: Size, area: Rect) -> Self {
        let spare = area.width.saturating_sub(extent.width).min(WIDEST_SIDE);
        Self {
            tiling,
            extent,
            whole: area,
            side: 0,
        }
        .with_side(if spare < NARROWEST_SIDE { 0 } else { spare }, area)
    }

    fn with_side(self, side: u16, area: Rect) -> Self {
        let rows = (self.extent.height + NOTES_HEIGHT).max(SIDE_HEIGHT);
        let whole = if side == 0 {
            area
        } else {
            area.centered(Length(self.extent.width + side), Length(rows))
        };
        Self {
            side,
            whole,
            ..self
        }
    }

    /// Places for the message and the rules, given the rows that each takes at a width, if both fit.
    pub fn places(&self, counters: u16, heights: [&dyn Fn(u16) -> u16; 2]) -> Option<[Place; 2]> {
        use Place::{Beneath, Beside};
        let fits = |places: &[Place; 2]| {
            let rows = |wanted, width| {
                places
                    .iter()
                    .zip(heights)
                    .filter(|(place, _)| **place == wanted)
                    .map(|(_, height)| height(width))
                    .sum::<u16>()
            };
            let beneath = rows(Beneath, self.whole.width);
            if beneath > self.spare_rows() {
                return false;
            }
            let beside = rows(Beside, self.side);
            beside == 0
                || self.side >= SIDE_FOR_WORDS && counters + beside + beneath <= self.whole.height
        };
        [
            [Beneath, Beside],
            [Beside, Beside],
            [Beneath, Beneath],
            [Beside, Beneath],
        ]
        .into_iter()
        .find(fits)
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
