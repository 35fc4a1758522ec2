//! Drawing one cell: its ground, and its picture or its label.

mod marks;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::{Numerals, Thing, Tile};
use crate::games::Light;
use crate::tui::art::Drawing;
use crate::tui::palette::{self, Colour};
use crate::tui::theme::{self, Role, Theme};

/// The columns and rows that a cell may take, largest first. A character is about half as wide as it
/// is high, so these are square or nearly so.
pub fn cell_sizes(theme: Theme) -> impl Iterator<Item = Size> + Clone {
    // With no paint, a larger cell would only be a letter in more emptiness.
    let most_rows = if theme.is_painted() { 12 } else { 3 };
    let large = [12, 10, 9, 6, 5, 4, 3].map(|rows| (2 * rows, rows));
    let small = [(5, 2), (4, 2), (3, 2), (3, 1), (2, 1)];
    let sizes = large.into_iter().chain(small).map(Size::from);
    // The grid's lines take a column of each cell, which the narrowest cannot spare.
    let least_columns = if theme.has_pictures() { 3 } else { 4 };
    sizes.filter(move |size| {
        size.height == 1 || size.height <= most_rows && size.width >= least_columns
    })
}

/// Where a label of so many characters starts. It leans right, so a narrow cell's first column is free.
pub fn label_start(place: Rect, width: usize) -> Position {
    Position::new(
        place.x + place.width.saturating_sub(width as u16).div_ceil(2),
        place.y + place.height / 2,
    )
}

/// A tile at its place on the screen.
pub struct GridCell<'a> {
    tile: &'a Tile,
    place: Rect,
    theme: Theme,
    picture: Option<Drawing<'static>>,
    /// The colour that fills the cell.
    ground: Colour,
}

impl<'a> GridCell<'a> {
    pub fn new(tile: &'a Tile, place: Rect, theme: Theme) -> Self {
        let art = tile.art.filter(|_| theme.has_pictures());
        // A large cell leaves a margin, so that two pictures side by side do not run together.
        let margin = u16::from(place.height > 4 && !tile.is_captioned);
        let room = Size::new(place.width - 2 * margin, place.height - margin);
        let picture = art.and_then(|art| art.fitting(room));
        let is_solid = tile.body == Some(tile.ground) || tile.ground == palette::PATCH;
        let is_filled = tile.body.is_some() && picture.is_none() || !theme.has_pictures();
        let ground = match (tile.light, tile.plot) {
            // A picture on a colour of its own would be lost on another.
            (Some(_), _) if picture.is_some() && is_solid => tile.ground,
            // A mound that fills its cell hides the dark ground, so it must say itself that it is ruled out.
            (None, _) if tile.is_faint && is_filled => palette::GREY,
            (None, _) => tile
                .body
                .filter(|_| picture.is_none())
                .unwrap_or(tile.ground),
            (Some(Light::Danger), None) => palette::BLUSH,
            (Some(light), None) => theme::of_light(light),
            // One more light colour would be taken for a plot's.
            (Some(Light::Goal | Light::Shared), Some(_)) => palette::BLACK,
            (Some(Light::Evidence), Some(_)) => palette::TEAL,
            (Some(Light::Other), Some(_)) => palette::PLUM,
            (Some(Light::Danger), Some(_)) => palette::COCOA,
        };
        Self {
            tile,
            place,
            theme,
            picture,
            ground,
        }
    }

    /// Its place must be blank.
    pub fn draw(&self, buffer: &mut Buffer) {
        // A blank has the ink for a fence.
        let is_dark = palette::DARK.contains(&self.ground);
        let ink = Some(if is_dark {
            palette::GREY
        } else {
            palette::BLACK
        });
        let ink = ink.filter(|_| self.tile.plot.is_some());
        let style = self.style(ink, self.ground).not_bold();
        buffer.set_style(self.place, style);
        if let Some(picture) = self.picture {
            picture.draw(self.figure_colour(), self.place, buffer, self.theme);
        }
        if self.picture.is_none() || self.tile.is_captioned {
            self.draw_label(buffer);
        }
        self.draw_badges(buffer);
        if let Some(light) = self.tile.light {
            self.draw_mark(light, buffer);
        }
    }

    /// The colour of its picture's `*`. On the dark ground of a light, a mound takes the light's colour.
    fn figure_colour(&self) -> Colour {
        match self.tile.light {
            Some(light) if self.ground.is_dark() && self.tile.body.is_none() => {
                theme::of_light(light)
            }
            _ => self.tile.main_colour(),
        }
    }

    /// In a painted theme, black or white stands in for an ink that was not chosen.
    fn style(&self, ink: Option<Colour>, paper: Colour) -> Style {
        if !self.theme.is_painted() {
            return self.theme.style(ink.map_or(theme::TEXT, Role::Plain));
        }
        let ink = ink.unwrap_or(paper.ink());
        let colours = Style::new().fg(self.theme.colour(ink));
        colours.bg(self.theme.colour(paper)).bold()
    }

    /// The characters in the middle of the cell.
    fn text(&self) -> String {
        if let Some(way) = self.tile.arrow {
            // One small arrow would be lost in a cell of several rows.
            let is_repeated = (2..5).contains(&self.place.height) && self.theme.has_pictures();
            let count = if is_repeated {
                self.place.width.min(6) - 2
            } else {
                1
            };
            return self.theme.pointing(way).repeat(count.into());
        }
        let (label, width) = (&self.tile.label, usize::from(self.place.width));
        // A cell is told from the next by its colour or by a line, and else it needs a dot.
        let has_grid = match self.tile.plot {
            Some(_) => self.tile.ground.is_dark(),
            None => self.theme.is_painted() || self.place.height > 1,
        };
        match (self.tile.pattern, label.chars().count()) {
            // With no gap between them, the cells could not be counted.
            (Some(pattern), _) if !self.theme.is_painted() => {
                pattern.chars().take(width - 1).collect()
            }
            (None, 0) if !has_grid => "·".into(),
            // `U12` becomes `U+`, and the log has the number.
            (_, length) if length > width => label.chars().take(1).chain(['+']).collect(),
            _ => label.to_string(),
        }
    }

    /// Whether its marks go beside its label. If not, they go in its corners.
    fn is_one_line(&self) -> bool {
        self.place.height == 1 || !self.theme.has_pictures()
    }

    fn is_a_sign_on_a_post(&self) -> bool {
        self.tile.thing == Thing::Sign && self.picture.is_some() && self.place.height > 2
    }

    fn draw_label(&self, buffer: &mut Buffer) {
        let (tile, text) = (self.tile, self.text());
        let own = tile.body.unwrap_or(tile.ground);
        let paper = if self.picture.is_some() {
            own
        } else {
            self.ground
        };
        let is_on_a_light = paper != own;
        let ink = tile.ink.filter(|_| !is_on_a_light);
        let numerals = Numerals::new(&text, ink.unwrap_or(paper.ink()), self.theme);
        if self
            .room_for_numerals()
            .is_some_and(|room| numerals.draw_within(room, self.place, buffer))
        {
            return;
        }
        let style = match tile.body {
            None if text == "·" && tile.is_bare() => self.style(Some(palette::DUST), paper),
            _ if self.theme.is_painted() => self.style(ink, paper),
            // Without paint, a figure stands out in reverse. Walls and what is ruled out do not.
            Some(body) if tile.thing == Thing::Bush || tile.is_faint => {
                self.style(Some(body), paper)
            }
            Some(body) => self.theme.style(Role::Badge(body)),
            None if tile.is_bare() => self.style(None, paper),
            None => self.theme.style(tile.ink.map_or(theme::STRONG, Role::Bold)),
        };
        let mut start = label_start(self.place, text.chars().count());
        if self.is_a_sign_on_a_post() {
            // Its post is below its arrows.
            start.y = self.place.y + (self.place.height - 1) / 2;
        }
        write(start, &text, style, buffer);
    }

    /// The room for a label in pixels, if the cell is so large that a
    /// character would be lost in it.
    fn room_for_numerals(&self) -> Option<Size> {
        let Size { width, height } = self.place.as_size();
        Some(match (self.tile.thing, height) {
            (Thing::Sign, 5..) => Size::new(width, (height / 2).max(3)),
            (_, ..8) | (Thing::Walker | Thing::WalkerOnANumber, _) if self.tile.is_captioned => {
                return None;
            }
            _ if self.tile.is_captioned => Size::new(width * 2 / 3, height * 2 / 5),
            (Thing::Number | Thing::SpentNumber | Thing::CountingNumber, 3..) => {
                Size::new(width, (height * 5 / 6).max(3))
            }
            // One digit is drawn no larger than two would be.
            (_, 5..) => Size::new(width, (width / 8 * 5).div_ceil(2)),
            _ => return None,
        })
    }
}

/// Each of a board's characters is one column wide, so this skips the measuring that other text needs.
fn write(at: Position, text: &str, style: Style, buffer: &mut Buffer) {
    for (x, glyph) in (at.x..).zip(text.chars()) {
        if let Some(cell) = buffer.cell_mut((x, at.y)) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }
}
