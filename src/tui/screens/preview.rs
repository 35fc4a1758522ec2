//! A picture of a board, as large as its place allows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint::Length, Rect, Size};
use ratatui::widgets::Widget;

use crate::games::dice::Dice;
use crate::games::{Game, Mark, RulesVersion, Secret, Setup, board_text};
use crate::grid;
use crate::tui::art::set_pixel;
use crate::tui::board_view::{Shade, games};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Grid, Viewport, cell_sizes};

/// A board that is only for show, after up to so many of the moves that its tips give.
pub fn sample(setup: Setup, moves: usize) -> Option<Box<dyn Game>> {
    if let Some(level) = setup.mode().level() {
        return board_text::sample(setup.kind(), level)?.game().ok();
    }
    // A code's dice come from a hash of its text, so no code is known to deal this board.
    let mut game = setup.deal(RulesVersion::V1, &mut Dice::new(1)).ok()?;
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

/// It is drawn with the largest cells that fit. If none do, a cell is half a character, and the
/// picture is of the part around the player.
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
        let centred = |cell, room: Rect| {
            let mut viewport = Viewport::default().moved_to(focus, board, cell, room);
            viewport.area =
                room.centered(Length(viewport.area.width), Length(viewport.area.height));
            viewport
        };
        let fits = |cell: &Size| {
            self.scale_for.width <= (area.width / cell.width).into()
                && self.scale_for.height <= (area.height / cell.height).into()
        };
        let mut sizes = cell_sizes(theme).filter(|&cell| look.suits(cell));
        let smallest = sizes.clone().last().filter(|_| !theme.has_pictures());
        if let Some(cell) = sizes.find(fits).or(smallest) {
            let viewport = centred(cell, area);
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
        let map = centred(Size::new(1, 1), pixels);
        for (pos, pixel) in map.cells().zip(map.area.positions()) {
            set_pixel(
                pixel,
                theme.colour(look.standing(pos).main_colour()),
                buffer,
            );
        }
    }
}
