//! The changes that an editor makes to a board. After each one it can still be written and read.

use super::board::TextBoard;
use super::forms::Form;
use super::read::read;
use crate::games::{Kind, Twist};
use crate::grid::{Grid, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Cell(char),
    Plot(char),
}

impl Brush {
    pub const GROUND: Self = Self::Cell('.');
}

impl TextBoard {
    pub fn blank(kind: Kind) -> Self {
        let (size, ends) = match kind {
            Kind::Duck => (Size::new(7, 5), ['L', 'B']),
            Kind::Hunt => (Size::new(5, 5), ['.', '.']),
            Kind::Mines => (Size::new(8, 6), ['S', 'I']),
        };
        let mut cells = Grid::filled(size, '.');
        [
            cells[Pos::new(size.height - 1, 0)],
            cells[Pos::new(0, size.width - 1)],
        ] = ends;
        Self::new(kind, cells)
    }

    /// Whether it is as every new board begins.
    pub fn is_blank(&self) -> bool {
        self.clone().at(1, 1) == Self::blank(self.kind)
    }

    /// With the title and the author of `other`.
    pub fn named_as(self, other: &Self) -> Self {
        let (title, author) = (other.title.clone(), other.author.clone());
        Self {
            title,
            author,
            ..self
        }
    }

    /// As it will be read from its file, with its plots lettered in order and its names tidied.
    pub fn as_read(&self) -> Self {
        let boards = read(&self.to_string()).unwrap_or_default();
        boards.into_iter().next().unwrap_or_else(|| self.clone())
    }

    /// Each comes with its key and its name. The chests are always worked out, so they have none.
    pub fn brushes(&self) -> Vec<(char, Brush, &'static str)> {
        let cells = Form::of(self.kind).cells.iter().filter(|it| it.0 != '$');
        let cells = cells.map(|&(cell, name)| {
            // A sign's key lies that way on a number pad.
            let sign = "↗↘↙↖".chars().zip("9317".chars()).find(|it| it.0 == cell);
            (
                sign.map_or(cell, |it| it.1),
                Brush::Cell(cell),
                sign.map_or(name, |_| "a sign"),
            )
        });
        let letters = ('A'..='Z').take(
            self.plots
                .as_ref()
                .map_or(0, |it| it.size().height as usize),
        );
        cells
            .chain(letters.map(|letter| (letter, Brush::Plot(letter), "")))
            .collect()
    }

    /// A cell of which there is only one moves to `pos`. The error is the rule that this would break.
    pub fn paint(&mut self, pos: Pos, brush: Brush) -> Result<(), &'static str> {
        let mut next = self.clone();
        match brush {
            Brush::Plot(letter) => next.plots.iter_mut().for_each(|plots| plots[pos] = letter),
            Brush::Cell(cell) => {
                let mut counts = Form::of(self.kind).counts.iter();
                if counts.any(|(cells, allowed, _)| cells.contains(cell) && *allowed.end() == 1) {
                    for old in self.cells.cells_with(cell) {
                        next.cells[old] = if cell == 'D' { 'B' } else { '.' };
                    }
                }
                next.cells[pos] = cell;
            }
        }
        next.broken_rule().map_or(Ok(()), |(rule, _)| Err(rule))?;
        *self = next;
        Ok(())
    }

    /// Adds or takes away columns at the right, and rows at the foot. The cells that it needs move in.
    pub fn grow(&mut self, columns: i32, rows: i32) {
        let (old, form) = (self.clone(), Form::of(self.kind));
        let side = |old: i32, more: i32, most| (old + more).clamp(old.min(2), most);
        let size = Size::new(
            side(old.size().width, columns, form.largest.width),
            side(old.size().height, rows, form.largest.height),
        );
        let new = if old.plots.is_some() { 'o' } else { '.' };
        self.cells = Grid::from_fn(size, |pos| *old.cells.get(pos).unwrap_or(&new));
        for lost in form
            .counts
            .iter()
            .flat_map(|it| old.find(it.0))
            .filter(|&it| !size.contains(it))
        {
            let free = size
                .cells()
                .filter(|&pos| !form.counts.iter().any(|it| it.0.contains(self.cells[pos])));
            if let Some(place) = free.min_by_key(|pos| pos.crow_flight(lost))
                && self.broken_rule().is_some()
            {
                self.cells[place] = old.cells[lost];
            }
        }
        // New cells make one new plot.
        let last = char::from(b'@' + size.height as u8);
        self.plots = old
            .plots
            .as_ref()
            .map(|plots| Grid::from_fn(size, |pos| last.min(*plots.get(pos).unwrap_or(&last))));
        if self.broken_rule().is_some() {
            *self = old;
        }
    }

    /// Plots begin as the rows. On bare sand they bring a mound to every cell, as in Queens.
    pub fn toggle(&mut self, twist: Twist) {
        let (size, mut twists) = (self.size(), self.kind.twists().to_vec());
        if twist != Twist::Plots {
            twists.retain(|it| self.named_twists.contains(it) != (*it == twist));
            self.named_twists = twists;
        } else if self.plots.take().is_none() {
            self.plots = Some(Grid::from_fn(size, |pos| char::from(b'A' + pos.row as u8)));
            if self.find(".").count() == size.area() {
                self.cells = Grid::filled(size, 'o');
            }
        }
    }

    /// Below its least, the number is left out.
    pub fn count_on(&mut self, from: u32, by: i32) {
        let most = Form::of(self.kind)
            .number
            .as_ref()
            .map_or(0, |it| *it.1.end());
        self.number = Some(from.saturating_add_signed(by).min(most)).filter(|&it| it > 0);
    }
}
