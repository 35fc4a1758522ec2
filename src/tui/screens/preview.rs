//! A picture of a board, as large as its place allows.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::games::{Dice, Game, RulesVersion, Secret, Setup, board_text};
use crate::grid;
use crate::tui::art::set_pixel;
use crate::tui::board_view::{Shade, games};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Grid, Viewport, cell_sizes};

/// A board that is only for show.
pub fn sample(setup: Setup) -> Option<Box<dyn Game>> {
    if let Some(level) = setup.mode().level() {
        return board_text::sample(setup.kind(), level)?.game().ok();
    }
    // A code's dice come from a hash of its text, so no code is known to deal this board.
    setup.deal(RulesVersion::V1, &mut Dice::new(1)).ok()
}

/// It is drawn with the largest cells that fit. If none do, a cell is half a character, and if
/// that is still too large only every few cells are drawn.
pub struct Preview<'a> {
    pub game: &'a dyn Game,
    pub secret: Secret,
    /// The size of board that must fit. Two pictures that share one are drawn to the same scale.
    pub scale_for: grid::Size,
    pub theme: Theme,
}

impl<'a> Preview<'a> {
    pub fn of(game: &'a dyn Game, secret: Secret, theme: Theme) -> Self {
        Self {
            game,
            secret,
            scale_for: game.view().size(),
            theme,
        }
    }
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (view, theme) = (self.game.view(), self.theme);
        let look = games::of(self.game.scene(self.secret), Shade::On, None);
        let (board, focus) = (view.size(), view.walker().unwrap_or(view.size().middle()));
        let fits = |cell: &Size| {
            self.scale_for.width <= (area.width / cell.width).into()
                && self.scale_for.height <= (area.height / cell.height).into()
        };
        let mut sizes = cell_sizes(theme).filter(|&cell| look.suits(cell));
        let smallest = sizes.clone().last().filter(|_| !theme.has_pictures());
        if let Some(cell) = sizes.find(fits).or(smallest) {
            let viewport = Viewport::default()
                .moved_to(focus, board, cell, area)
                .in_the_middle_of(area);
            let grid = Grid {
                viewport,
                tiles: &Vec::from_iter(viewport.cells().map(|pos| look.standing(pos))),
                cursor: None,
                theme,
            };
            return grid.render(viewport.area, buffer);
        }
        let pixels = Rect::new(area.x, 2 * area.y, area.width, 2 * area.height);
        let every = |side: i32, room: u16| (side + i32::from(room) - 1) / i32::from(room.max(1));
        let step = every(board.width, pixels.width)
            .max(every(board.height, pixels.height))
            .max(1);
        let map = grid::Size::new((board.width / step).max(1), (board.height / step).max(1));
        let place = pixels.centered(Length(map.width as u16), Length(map.height as u16));
        for (at, pixel) in map.cells().zip(place.positions()) {
            let tile = look.standing(grid::Pos::new(at.row * step, at.col * step));
            set_pixel(pixel, theme.colour(tile.main_colour()), buffer);
        }
    }
}
