//! What the marks on the board stand for.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::{Tile, panel, take_rows};
use crate::tui::theme::Theme;

const LETTER_WIDTH: u16 = 3;
const PICTURE_SIZE: Size = Size::new(5, 2);
const CAPTION_SIZE: Size = Size::new(7, 2);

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
}

/// A list, or a row of pictures with captions where the board draws those.
pub struct GuidePanel<'a> {
    pub guide: &'a Guide,
    /// The board's.
    pub cell_size: Size,
    pub theme: Theme,
}

impl GuidePanel<'_> {
    pub fn height(&self) -> u16 {
        if self.has_pictures() {
            return PICTURE_SIZE.height + CAPTION_SIZE.height;
        }
        self.guide.rows.len() as u16 + u16::from(!self.guide.title.is_empty())
    }

    fn has_pictures(&self) -> bool {
        let cell = Rect::from(self.cell_size);
        let mut tiles = self.guide.rows.iter().map(|(tile, _)| tile);
        tiles.any(|tile| !tile.shows_label(cell, self.theme))
    }

    fn draw_list(&self, room: Rect, buffer: &mut Buffer) {
        let columns =
            Layout::horizontal([Constraint::Length(LETTER_WIDTH), Constraint::Fill(1)]).spacing(1);
        let [cells, captions] = room.layout(&columns);
        let places = cells.rows().zip(captions.rows());
        for ((tile, words), (cell, beside)) in self.guide.rows.iter().zip(places) {
            tile.draw(cell, buffer, self.theme);
            words.as_str().render(beside, buffer);
        }
    }

    fn draw_pictures(&self, room: Rect, buffer: &mut Buffer) {
        let columns =
            Layout::horizontal(vec![Constraint::Fill(1); self.guide.rows.len()]).spacing(1);
        for ((tile, words), mut column) in self.guide.rows.iter().zip(room.layout_vec(&columns)) {
            let top = take_rows(&mut column, PICTURE_SIZE.height, 0);
            tile.draw(top.resize(PICTURE_SIZE), buffer, self.theme);
            Paragraph::new(words.as_str())
                .wrap(Wrap { trim: true })
                .render(column.resize(CAPTION_SIZE).intersection(column), buffer);
        }
    }
}

impl Widget for GuidePanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = panel(self.guide.title, self.theme);
        let mut room = block.inner(area);
        block.render(area, buffer);
        // The words may run into the panel's right margin.
        room.width += 1;
        if self.has_pictures() {
            self.draw_pictures(room, buffer);
        } else {
            self.draw_list(room, buffer);
        }
    }
}
