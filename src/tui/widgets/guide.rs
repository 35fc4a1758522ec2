//! What the marks on the board stand for.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Tile, panel};
use crate::tui::theme::Theme;

const TILE_WIDTH: u16 = 3;

pub struct Guide {
    pub title: &'static str,
    pub rows: Vec<(Tile, String)>,
    /// What it comes to in a window with no room for panels. A legend comes to nothing.
    pub folded: Option<String>,
}

impl Guide {
    pub fn legend(rows: Vec<(Tile, &str)>) -> Self {
        Self {
            title: "",
            rows: rows
                .into_iter()
                .map(|(tile, words)| (tile, words.into()))
                .collect(),
            folded: None,
        }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16 + u16::from(!self.title.is_empty())
    }
}

pub struct GuidePanel<'a> {
    pub guide: &'a Guide,
    pub theme: Theme,
}

impl Widget for GuidePanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = panel(self.guide.title, self.theme);
        let room = block.inner(area);
        block.render(area, buffer);
        for ((tile, words), row) in self.guide.rows.iter().zip(room.rows()) {
            tile.draw(
                Rect {
                    width: TILE_WIDTH,
                    ..row
                },
                buffer,
                self.theme,
            );
            words.as_str().render(
                Rect {
                    x: row.x + TILE_WIDTH + 1,
                    ..row
                }
                .intersection(Rect {
                    width: row.width + 1,
                    ..row
                }),
                buffer,
            );
        }
    }
}
