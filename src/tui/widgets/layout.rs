//! Sharing the window between a board and its panels.

use ratatui::layout::{Rect, Size as Pitch};

use super::{board, rose};
use crate::grid::Size;
use crate::tui::canvas::{centred, take_columns, take_rows};

/// Room for one cell, largest first. Each is near square in a terminal's font.
const TALL_PITCHES: [(u16, u16); 5] = [(10, 5), (8, 4), (6, 3), (4, 2), (3, 2)];
const SIDE_WIDTH: (u16, u16) = (35, 50);
const NARROW_SIDE_WIDTH: (u16, u16) = (rose::WIDTH + 2, 26);
const LINES_BELOW: (u16, u16) = (4, 8);
/// The least height of the panels, beside a small board.
const SIDE_HEIGHT: u16 = 22;
const NARROW_SIDE_HEIGHT: u16 = 18;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: Rect,
    pub pitch: Pitch,
    pub side: Rect,
    /// The lines under the board, where the side is too narrow for sentences.
    pub below: Option<Rect>,
}

/// The sizes at which a cell can hold a label of `label_width`, largest first.
pub fn pitches(label_width: u16) -> impl Iterator<Item = Pitch> {
    let tall = TALL_PITCHES
        .into_iter()
        .filter(move |&(width, _)| width > label_width);
    tall.chain([(label_width + 1, 1)])
        .map(|(width, height)| Pitch::new(width, height))
}

impl Layout {
    /// The largest cells with which the whole board fits; failing that the smallest, scrolled.
    pub fn new(body: Rect, size: Size, label_width: u16) -> Self {
        let whole = pitches(label_width).find_map(|pitch| {
            let extent = board::extent(size, pitch);
            let fits = |beside, below| {
                extent.width + beside <= body.width && extent.height + below <= body.height
            };
            if fits(SIDE_WIDTH.0, 0) {
                Some(Self::wide(body, extent, pitch))
            } else {
                fits(NARROW_SIDE_WIDTH.0, LINES_BELOW.0).then(|| Self::narrow(body, extent, pitch))
            }
        });
        whole.unwrap_or_else(|| {
            let pitch = Pitch::new(label_width + 1, 1);
            let Pitch { width, height } = board::extent(size, pitch);
            let width = width.min(body.width.saturating_sub(SIDE_WIDTH.0));
            Self::wide(body, Pitch::new(width, height.min(body.height)), pitch)
        })
    }

    fn wide(body: Rect, extent: Pitch, pitch: Pitch) -> Self {
        let mut side = centred(
            body,
            extent.width + SIDE_WIDTH.1,
            extent.height.max(SIDE_HEIGHT),
        );
        let board = Rect {
            height: extent.height,
            ..take_columns(&mut side, extent.width)
        };
        Self {
            board,
            pitch,
            side,
            below: None,
        }
    }

    fn narrow(body: Rect, extent: Pitch, pitch: Pitch) -> Self {
        let height = extent.height.max(NARROW_SIDE_HEIGHT);
        let mut below = centred(
            body,
            extent.width + NARROW_SIDE_WIDTH.1,
            height + LINES_BELOW.1,
        );
        let mut side = take_rows(&mut below, height);
        let board = Rect {
            height: extent.height,
            ..take_columns(&mut side, extent.width)
        };
        Self {
            board,
            pitch,
            side,
            below: Some(below),
        }
    }
}
