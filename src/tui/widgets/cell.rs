//! Drawing one cell: its ground, its picture or its label, and the marks around them.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::{Numerals, Thing, Tile};
use crate::games::Light;
use crate::tui::art::Drawing;
use crate::tui::palette::{self, CURSOR, Colour};
use crate::tui::theme::{self, Role, Theme};

/// The columns and rows that a cell may take, largest first. A character is about half as wide as it
/// is high, so these are square or nearly so.
pub fn cell_sizes(theme: Theme) -> impl Iterator<Item = Size> + Clone {
    // With no paint, a larger cell would only be a letter in more emptiness.
    let most_rows = if theme.is_painted() { 12 } else { 3 };
    let large = [12, 10, 9, 8, 6, 5, 4, 3].map(|rows| (2 * rows, rows));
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
        let picture = art.and_then(|art| art.fitting(place.as_size()));
        let ground = match (tile.body, tile.light) {
            (Some(body), _) if picture.is_none() || body == tile.ground => body,
            (_, None) => tile.ground,
            // A light's own colour could be taken for another plot's.
            (_, Some(_)) if tile.plot.is_some() => palette::WHITE,
            (_, Some(Light::Danger)) => palette::BLUSH,
            (_, Some(light)) => theme::of_light(light),
        };
        Self {
            tile,
            place,
            theme,
            picture,
            ground,
        }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.style(None, self.ground).not_bold());
        for at in self.place.positions() {
            buffer[at].clone_from(&blank);
        }
        if let Some(picture) = self.picture {
            picture.draw(self.tile.main_colour(), self.place, buffer, self.theme);
        }
        if self.picture.is_none() || self.tile.is_captioned {
            self.draw_label(buffer);
        }
        self.draw_badges(buffer);
        self.draw_lines(buffer);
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
            // One small arrow would be lost in a cell of two or three rows.
            let is_repeated = (2..4).contains(&self.place.height) && self.theme.has_pictures();
            let count = if is_repeated { self.place.width - 2 } else { 1 };
            return self.theme.pointing(way).repeat(count.into());
        }
        let (label, width) = (&self.tile.label, usize::from(self.place.width));
        let has_grid_lines = self.place.height > 1 && self.tile.plot.is_none();
        match (self.tile.pattern, label.chars().count()) {
            // With no gap between them, the cells could not be counted.
            (Some(pattern), _) if !self.theme.is_painted() => {
                pattern.chars().take(width - 1).collect()
            }
            (None, 0) if !self.theme.is_painted() && !has_grid_lines => "·".into(),
            // `U12` becomes `U+`, and the log has the number.
            (_, length) if length > width => label.chars().take(1).chain(['+']).collect(),
            _ => label.to_string(),
        }
    }

    /// Whether its marks go beside its label. If not, they go in its corners.
    fn is_one_line(&self) -> bool {
        self.place.height == 1 || !self.theme.has_pictures()
    }

    /// The places just before and just after its label, where they are in the cell.
    fn beside_label(&self) -> [Option<Position>; 2] {
        let width = self.text().chars().count().max(1);
        let start = label_start(self.place, width);
        let places = [start.x.checked_sub(1), Some(start.x + width as u16)];
        places.map(|x| Some(Position::new(x?, start.y)).filter(|&at| self.place.contains(at)))
    }

    fn draw_label(&self, buffer: &mut Buffer) {
        let (tile, text) = (self.tile, self.text());
        let paper = tile.body.unwrap_or(self.ground);
        let is_on_a_light = paper != tile.body.unwrap_or(tile.ground);
        let ink = tile.ink.filter(|_| !is_on_a_light);
        let numerals = Numerals {
            text: &text,
            colour: ink.unwrap_or(paper.ink()),
            theme: self.theme,
        };
        if self
            .room_for_numerals()
            .is_some_and(|room| numerals.draw_within(room, self.place, buffer))
        {
            return;
        }
        let style = match tile.body {
            _ if self.theme.is_painted() => self.style(ink, paper),
            // Without paint, a figure stands out in reverse. Walls and what is ruled out do not.
            Some(body) if [Thing::Bush, Thing::EmptyMound].contains(&tile.thing) => {
                self.style(Some(body), paper)
            }
            Some(body) => self.theme.style(Role::Badge(body)),
            None if tile.is_bare() => self.style(None, paper),
            None => self.theme.style(tile.ink.map_or(theme::STRONG, Role::Bold)),
        };
        let start = label_start(self.place, text.chars().count());
        write(start, &text, style, buffer);
    }

    /// The room for a label in pixels, if the cell is so large that a character would be lost in it.
    fn room_for_numerals(&self) -> Option<Size> {
        let Size { width, height } = self.place.as_size();
        let is_pictured = self.tile.is_captioned && self.tile.thing != Thing::Hole;
        match (self.tile.thing, height) {
            (_, ..8) if is_pictured => None,
            (_, _) if is_pictured => Some(Size::new(width * 2 / 3, height * 2 / 5)),
            (Thing::Number | Thing::CountingNumber, 3..) | (Thing::Scent | Thing::Sign, 4..) => {
                Some(Size::new(width, (height * 5 / 6).max(3)))
            }
            // One digit is drawn no larger than two would be.
            (_, 5..) => Some(Size::new(width, (width / 8 * 5).div_ceil(2))),
            _ => None,
        }
    }

    /// The plot's letter, and the badge.
    fn draw_badges(&self, buffer: &mut Buffer) {
        let (tile, place) = (self.tile, self.place);
        let plot = tile
            .plot
            .filter(|plot| plot.is_lettered(place.height, self.theme));
        let letter = plot.map(|plot| plot.letter.to_ascii_lowercase());
        let badge = tile.badge.or(tile.tag.filter(|_| self.picture.is_none()));
        for (glyph, x) in [
            (letter, place.x + place.width / 2),
            (badge, place.right() - 1),
        ] {
            let Some(glyph) = glyph else { continue };
            let at = if self.is_one_line() {
                self.beside_label()[0]
            } else {
                Some(Position::new(x, place.y))
            };
            if let Some(at) = at {
                write(
                    at,
                    &glyph.to_string(),
                    self.style(None, self.ground).not_bold(),
                    buffer,
                );
            }
        }
    }

    /// An arrow for each sign whose line runs through the cell.
    fn draw_lines(&self, buffer: &mut Buffer) {
        let (tile, place) = (self.tile, self.place);
        let is_on_the_mound = tile.thing == Thing::Mound && self.picture.is_some();
        let is_alone = tile.is_bare() && tile.light.is_none() && tile.lines.len() == 1;
        let middle = label_start(place, tile.lines.len());
        for (x, &(way, colour)) in (middle.x..).zip(&tile.lines) {
            let (down, across) = way.delta();
            let corner = Position::new(
                if across > 0 {
                    place.right() - 1
                } else {
                    place.x
                },
                if down > 0 {
                    place.bottom() - 1
                } else {
                    place.y
                },
            );
            let (at, arrow) = match self.beside_label()[1] {
                _ if is_on_the_mound || is_alone => (Position { x, ..middle }, theme::arrow(way)),
                _ if !self.is_one_line() => (corner, theme::arrow(way)),
                Some(after) if tile.lines.len() == 1 => (after, theme::arrow(way)),
                Some(after) => (after, '+'),
                None => return,
            };
            let style = match self.ground.is_dark() {
                _ if is_on_the_mound => self.style(None, colour),
                true => self.style(None, self.ground),
                false => self.style(Some(colour), self.ground),
            };
            write(at, &arrow.to_string(), style, buffer);
        }
    }

    /// The mark of a tip's light. It makes way for the cursor.
    pub fn draw_mark(&self, has_cursor: bool, buffer: &mut Buffer) {
        let Some(light) = self.tile.light else { return };
        let place = self.place;
        let is_bare = self.tile.is_bare() && (self.theme.is_painted() || has_cursor);
        let at = match self.beside_label() {
            _ if is_bare => label_start(place, 1),
            [before, _] if self.is_one_line() => before.unwrap_or(place.as_position()),
            _ => Position::new(
                place.x + u16::from(has_cursor) * (place.width - 1) / 2,
                place.y,
            ),
        };
        let style = self.theme.style(Role::Badge(theme::of_light(light)));
        write(at, &self.theme.mark(light).to_string(), style, buffer);
    }

    /// The cursor is the four corners of its cell, or else a pair of brackets.
    pub fn draw_cursor(&self, buffer: &mut Buffer) {
        let place = self.place;
        let has_room = place.height > 1 && self.text().chars().count() + 2 <= place.width.into();
        if !has_room || !self.theme.has_pictures() {
            return self.draw_brackets(buffer);
        }
        let colour = CURSOR[usize::from(self.ground.is_dark())];
        let style = self.style(Some(colour), self.ground).not_bold();
        let corners = match place.height {
            2 => ["▛", "▜", "▙", "▟"],
            3 | 4 => ["█▀", "▀█", "█▄", "▄█"],
            _ => ["█▀▀", "▀▀█", "█▄▄", "▄▄█"],
        };
        let right = place.right() - corners[0].chars().count() as u16;
        let rows = [place.y, place.bottom() - 1];
        let places = rows
            .into_iter()
            .flat_map(|y| [place.x, right].map(|x| Position::new(x, y)));
        for (corner, at) in corners.into_iter().zip(places) {
            write(at, corner, style, buffer);
        }
    }

    /// They go beside the label, in the next cell's first column if need be.
    fn draw_brackets(&self, buffer: &mut Buffer) {
        let is_blank = self.text().is_empty() && self.tile.light.is_none();
        let width = match self.place.width {
            2 if is_blank => 0,
            columns if is_blank => usize::from(2 - columns % 2),
            _ => self.text().chars().count().max(1),
        };
        let start = label_start(self.place, width);
        let style = self.theme.style(Role::Badge(CURSOR[0]));
        // A tip's mark that is in the first one's place stays there.
        let light = self.tile.light.filter(|_| !self.tile.is_bare());
        let first = light.map_or('[', |light| self.theme.mark(light));
        for (x, glyph) in [(start.x - 1, first), (start.x + width as u16, ']')] {
            write(Position::new(x, start.y), &glyph.to_string(), style, buffer);
        }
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
