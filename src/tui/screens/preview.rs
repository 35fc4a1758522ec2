//! A picture of a board, as large as its place allows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Rect, Size};
use ratatui::widgets::Widget;

use crate::games::{Game, Mark, Secret, Setup};
use crate::play::code::Code;
use crate::tui::art::set_pixel;
use crate::tui::board_view::{Shade, games};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Grid, Viewport, cell_sizes};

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

/// Draws the board with the largest cells that fit. If none do, a cell is half a character, and the
/// picture is of the part around the player.
pub fn draw(game: &dyn Game, secret: Secret, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let look = games::of(game.scene(secret), Shade::On, None);
    let board = game.view().size();
    let focus = game.view().walker().unwrap_or(board.middle());
    let viewport_of = |cell, room| Viewport::default().moved_to(focus, board, cell, room);
    let sizes = cell_sizes(theme).filter(|&cell| look.suits(cell));
    let mut viewports = sizes.map(|cell| viewport_of(cell, area));
    let smallest = viewports.clone().last();
    let whole = viewports.find(|viewport| viewport.shown() == board);
    if let Some(mut viewport) = whole.or(smallest.filter(|_| !theme.has_pictures())) {
        viewport.area = area.centered(Length(viewport.area.width), Length(viewport.area.height));
        let grid = Grid {
            board,
            viewport,
            tiles: &Vec::from_iter(viewport.cells().map(|pos| look.standing(pos))),
            cursor: None,
            theme,
        };
        return grid.render(viewport.area, buffer);
    }
    let pixels = Rect::new(area.x, 2 * area.y, area.width, 2 * area.height);
    let mut map = viewport_of(Size::new(1, 1), pixels);
    map.area = pixels.centered(Length(map.area.width), Length(map.area.height));
    for (pos, pixel) in map.cells().zip(map.area.positions()) {
        set_pixel(
            pixel,
            theme.colour(look.standing(pos).main_colour()),
            buffer,
        );
    }
}
