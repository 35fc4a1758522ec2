//! What is drawn over a cell: a badge, a plot's letter, a tip's mark and the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use super::{GridCell, label_start, write};
use crate::games::Light;
use crate::tui::palette::CURSOR;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::Thing;

impl GridCell<'_> {
    /// The places just before and just after its label, where they are in the cell.
    fn beside_label(&self) -> [Option<Position>; 2] {
        let width = self.text().chars().count().max(1);
        let start = label_start(self.place, width);
        let places = [start.x.checked_sub(1), Some(start.x + width as u16)];
        places.map(|x| Some(Position::new(x?, start.y)).filter(|&at| self.place.contains(at)))
    }

    /// The plot's letter, and the badge.
    pub(super) fn draw_badges(&self, buffer: &mut Buffer) {
        let (tile, place) = (self.tile, self.place);
        let plot = tile
            .plot
            .filter(|plot| plot.is_lettered(place.height, self.theme));
        let letter = plot.map(|plot| plot.letter.to_ascii_lowercase());
        // Without his blue shirt, the player's number needs something to say that it is his.
        let is_his = tile.thing == Thing::WalkerOnANumber && !self.theme.is_painted();
        let badge = tile.badge.or(is_his.then_some('X'));
        for (glyph, x) in [
            (letter, place.x + place.width / 2),
            (badge, place.right() - 1),
        ] {
            let Some(glyph) = glyph else { continue };
            let at = match self.is_one_line() {
                true => self.beside_label()[0],
                false => Some(Position::new(x, place.y)),
            };
            if let Some(at) = at {
                let style = self.style(None, self.ground).not_bold();
                write(at, &glyph.to_string(), style, buffer);
            }
        }
    }

    pub(super) fn draw_mark(&self, light: Light, buffer: &mut Buffer) {
        let (place, mark) = (self.place, self.theme.mark(light));
        let at = match self.beside_label() {
            _ if self.tile.is_bare() && self.theme.is_painted() => label_start(place, 1),
            [before, _] if self.is_one_line() => before.unwrap_or(place.as_position()),
            // A sign on a post has its arrows at the top.
            _ if self.is_a_sign_on_a_post() => Position::new(place.x + 1, place.bottom() - 1),
            _ => Position::new(place.x + (place.width - 1) / 2, place.y),
        };
        let colour = theme::of_light(light);
        let style = match self.tile.plot {
            Some(_) if self.theme.is_painted() => self.style(Some(colour), self.ground),
            _ => self.theme.style(Role::Badge(colour)),
        };
        write(at, &mark.to_string(), style, buffer);
    }

    /// Whether it is the player, in a cell where two brackets would leave little of him.
    fn is_a_small_player(&self) -> bool {
        let is_small = match self.picture {
            Some(_) => self.place.height < 4,
            None => self.place.width == 3,
        };
        self.tile.thing.is_the_player() && is_small
    }

    fn has_writing_at(&self, x: u16, buffer: &Buffer) -> bool {
        let is_writing = |glyph: char| !(glyph == ' ' || ('─'..='▟').contains(&glyph));
        let y = label_start(self.place, 1).y;
        buffer[(x, y)].symbol().contains(is_writing)
    }

    /// A bracket may cover the edge of a picture. Where it would cover a label, or much of the player, it
    /// goes just outside the cell. With no paint, the two stand right beside the label.
    fn bracket_columns(&self, buffer: &Buffer) -> [u16; 2] {
        if !self.theme.is_painted() {
            let width = self.text().chars().count().max(1);
            let start = label_start(self.place, width).x;
            let has_a_mark = self.tile.light.is_some() && start > 1;
            return [start - 1 - u16::from(has_a_mark), start + width as u16];
        }
        let outside = |x| u16::from(self.is_a_small_player() || self.has_writing_at(x, buffer));
        let (left, right) = (self.place.x, self.place.right() - 1);
        [left - outside(left), right + outside(right)]
    }

    pub fn draw_cursor(&self, buffer: &mut Buffer) {
        let style = self.theme.style(Role::Badge(CURSOR)).not_bold();
        if self.is_one_line() {
            self.draw_brackets(style, buffer);
        } else {
            self.draw_corners(style, buffer);
            self.draw_badges(buffer);
        }
    }

    /// A bracket is left out if it would hide what is written in the next cell. The cursor's own cell
    /// is then highlighted.
    fn draw_brackets(&self, style: Style, buffer: &mut Buffer) {
        let (place, y) = (self.place, label_start(self.place, 1).y);
        let has_room = |at: &Position| place.contains(*at) || !self.has_writing_at(at.x, buffer);
        let columns = self.bracket_columns(buffer);
        let mut places = columns.map(|x| Some(Position::new(x, y)).filter(has_room));
        if places.contains(&None) {
            buffer.set_style(place, style.underlined());
        }
        // With no paint, a highlight alone could be taken for a figure.
        if places == [None; 2] && !self.theme.is_painted() {
            places[0] = Some(Position::new(place.x, y));
        }
        for (at, bracket) in places.into_iter().zip(["[", "]"]) {
            if let Some(at) = at {
                write(at, bracket, style, buffer);
            }
        }
    }

    fn draw_corners(&self, style: Style, buffer: &mut Buffer) {
        let (place, [left, right]) = (self.place, self.bracket_columns(buffer));
        for (y, [first, last]) in [(place.y, ["┏", "┓"]), (place.bottom() - 1, ["┗", "┛"])]
        {
            write(Position::new(left, y), first, style, buffer);
            write(Position::new(right, y), last, style, buffer);
            // In a large cell the corners reach further, where that hides nothing.
            for x in [left + 1, right - 1] {
                if place.height > 4 && " ▏▕▔▁".contains(buffer[(x, y)].symbol()) {
                    write(Position::new(x, y), "━", style, buffer);
                }
            }
        }
    }
}
