//! The widgets that ratatui does not have. Each is a small struct with `render`.

mod bars;
mod board;
mod choices;
mod counter;
mod guide;
mod log;
mod notes;
mod particles;
mod picture;
mod poster;
mod rose;
mod run_bar;
mod sheet;
mod tile;

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Block, Padding};

pub use bars::{Footer, Header, Hint};
pub use board::{Board, Marker, Viewport};
pub use choices::Choices;
pub use counter::{Counter, Reading};
pub use guide::{Guide, GuidePanel};
pub use log::{ClueLog, log_line};
pub use notes::{Note, Notes, wrap};
pub use particles::Particles;
pub use picture::Picture;
pub use poster::{Poster, PosterCard};
pub use rose::Rose;
pub use run_bar::RunBar;
pub use sheet::Sheet;
pub use tile::{Badge, Tile};

use super::theme::{self, Theme};

/// A titled patch of the screen. The title takes a row unless it is empty.
pub fn panel(title: &str, theme: Theme) -> Block<'static> {
    let block = Block::new()
        .style(theme.style(theme::PANEL))
        .padding(Padding::horizontal(1));
    if title.is_empty() {
        return block;
    }
    block.title(Span::styled(
        format!(" {}", title.to_uppercase()),
        theme.style(theme::MUTED.bold()),
    ))
}

/// Takes `height` rows off the top of `area`, and then leaves `gap` more. There is nothing here for
/// `Layout` to solve, and asking it would cost a quarter of the program's start.
pub fn take_rows(area: &mut Rect, height: u16, gap: u16) -> Rect {
    let taken = Rect {
        height: height.min(area.height),
        ..*area
    };
    let used = (taken.height + gap).min(area.height);
    area.y += used;
    area.height -= used;
    taken
}
