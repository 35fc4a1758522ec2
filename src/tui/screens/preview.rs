//! A picture of a board, as large as its place allows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Rect};

use crate::games::{Game, Mark, Secret, Setup};
use crate::grid::{self, Pos};
use crate::play::code::Code;
use crate::tui::board_view::{Shade, games};
use crate::tui::theme::Theme;
use crate::tui::widgets::Tiling;

/// Deals a board that is only for show, and makes up to so many of the moves that its tips give.
pub fn sample(setup: Setup, moves: usize) -> Option<Box<dyn Game>> {
    let mut game = Code::seeded(setup, "a board for show").deal().ok()?;
    for _ in 0..moves {
        let (tip, mut next) = (game.tip()?, game.clone());
        let made = if tip.only_marks() {
            next.mark(tip.next, Mark::Flag)
        } else {
            next.play(tip.next)
        };
        if made.is_ok() && !next.view().is_over() {
            game = next;
        }
    }
    Some(game)
}

/// Draws the whole board if it fits with cells of at least `rows`, or else the part around the player.
pub fn draw(
    game: &dyn Game,
    secret: Secret,
    rows: u16,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let look = games::of(game.scene(secret), Shade::On, None);
    let (size, walker) = (game.view().size(), game.view().walker());
    let tilings =
        Tiling::all(look.label_width(), theme).filter(|tiling| tiling.cell.height >= rows);
    let holds_all = |tiling: &Tiling| {
        tiling
            .fitting(area.as_size())
            .contains(Pos::new(size.height - 1, size.width - 1))
    };
    let square = tilings
        .clone()
        .filter(|tiling| tiling.cell.width >= 2 * rows)
        .last();
    let tiling = tilings
        .clone()
        .find(holds_all)
        .or(square)
        .unwrap_or_default();
    let room = tiling.fitting(area.as_size());
    let shown = grid::Size::new(room.width.min(size.width), room.height.min(size.height));
    let middle = walker.unwrap_or(size.middle());
    let first = Pos::new(
        (middle.row - shown.height / 2).clamp(0, size.height - shown.height),
        (middle.col - shown.width / 2).clamp(0, size.width - shown.width),
    );
    let tile = |at: Pos| {
        let pos = first.offset(at.row, at.col);
        (
            at,
            if walker == Some(pos) {
                look.walker(pos)
            } else {
                look.tile(pos)
            },
        )
    };
    let extent = tiling.extent(shown);
    tiling.draw(
        &Vec::from_iter(shown.cells().map(tile)),
        None,
        area.centered(Length(extent.width), Length(extent.height)),
        buffer,
        theme,
    );
}
