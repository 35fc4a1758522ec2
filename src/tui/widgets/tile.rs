//! One cell of a board, drawn at any size.

use std::borrow::Cow;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::tui::canvas::Canvas;
use crate::tui::theme::Ink;

#[derive(Clone, Copy)]
pub enum Shape {
    /// The label alone, under a line of art where there is room for one.
    Bare(&'static str, Ink),
    /// Two lines of art in the label's place, where there is room for them.
    Sprite([&'static str; 2]),
    /// The label on a raised block.
    Block,
    /// A blank block of turf, or the label where there is no room or colour for one.
    Cover,
    /// The whole cell in one glyph, so that neighbours join up.
    Solid(char),
}

pub struct Tile {
    pub label: Cow<'static, str>,
    pub ink: Ink,
    pub shape: Shape,
}

impl Tile {
    pub fn new(label: impl Into<Cow<'static, str>>, ink: Ink) -> Self {
        Self {
            label: label.into(),
            ink,
            shape: Shape::Bare("", Ink::Plain),
        }
    }

    pub fn block(label: impl Into<Cow<'static, str>>, ink: Ink) -> Self {
        Self {
            shape: Shape::Block,
            ..Self::new(label, ink)
        }
    }

    pub fn under(self, art: &'static str, ink: Ink) -> Self {
        Self {
            shape: Shape::Bare(art, ink),
            ..self
        }
    }

    /// Where the label starts. A cell's first column is its gap, unless the label is centred.
    pub fn label_at(&self, cell: Rect) -> Position {
        start_of(&self.label, cell)
    }

    pub fn draw(&self, canvas: &mut Canvas, cell: Rect) {
        let style = canvas.theme.style(self.ink);
        let at = self.label_at(cell);
        match self.shape {
            Shape::Solid(glyph) => {
                return cell
                    .positions()
                    .for_each(|it| canvas.glyph(it.x, it.y, glyph, style));
            }
            Shape::Block if cell.height > 1 && canvas.theme.has_blocks() => {
                self.raise(canvas, cell, style);
            }
            Shape::Cover if cell.height > 1 && canvas.theme.has_blocks() => {
                return self.raise(canvas, cell, canvas.theme.style(Ink::Turf));
            }
            Shape::Bare(art, ink) if cell.height > 1 && art.len() < cell.width.into() => {
                let above = Position {
                    y: at.y - 1,
                    ..start_of(art, cell)
                };
                write(canvas, above, art, canvas.theme.style(ink));
            }
            Shape::Sprite([top, base]) if cell.height > 1 && base.len() < cell.width.into() => {
                write(
                    canvas,
                    Position {
                        y: at.y - 1,
                        ..start_of(top, cell)
                    },
                    top,
                    style,
                );
                return write(canvas, start_of(base, cell), base, style);
            }
            Shape::Block | Shape::Cover | Shape::Bare(..) | Shape::Sprite(_) => {}
        }
        write(canvas, at, &self.label, style);
    }

    /// Draws the label between two brackets, which borrow the gaps on either side.
    pub fn draw_bracketed(
        &self,
        canvas: &mut Canvas,
        cell: Rect,
        [open, close]: [char; 2],
        ink: Ink,
    ) {
        let at = self.label_at(cell);
        let text = format!("{open}{}{close}", self.label);
        write(
            canvas,
            Position {
                x: at.x.saturating_sub(1),
                ..at
            },
            &text,
            canvas.theme.style(ink),
        );
    }

    fn raise(&self, canvas: &mut Canvas, cell: Rect, style: Style) {
        let edge = Style {
            fg: style.bg,
            ..Style::new()
        };
        // Half-wide edges keep a label centred where whole ones could not.
        let halves = (usize::from(cell.width) + self.label.chars().count()).is_multiple_of(2);
        for Position { x, y } in cell.positions() {
            let (first, last, top) = (x == cell.x, x + 1 == cell.right(), y == cell.y);
            match (halves && first, halves && last, top) {
                (true, _, _) => canvas.glyph(x, y, if top { '▗' } else { '▐' }, edge),
                (_, true, _) => canvas.glyph(x, y, if top { '▖' } else { '▌' }, edge),
                _ if first => {}
                (_, _, true) => canvas.glyph(x, y, '▄', edge),
                _ => canvas.glyph(x, y, ' ', style),
            }
        }
    }
}

pub fn start_of(text: &str, cell: Rect) -> Position {
    let spare = cell.width.saturating_sub(text.chars().count() as u16);
    Position::new(cell.x + spare.div_ceil(2), cell.y + cell.height / 2)
}

/// Labels are one column a character, so this skips the measuring that general text needs.
pub fn write(canvas: &mut Canvas, at: Position, text: &str, style: Style) {
    (at.x..)
        .zip(text.chars())
        .for_each(|(x, glyph)| canvas.glyph(x, at.y, glyph, style));
}
