//! The table that a game is played at: its board, counter, guide and log. Play and replay share it.

use ratatui::layout::{Margin, Position, Rect};

use super::board::Viewport;
use super::layout::Layout;
use super::look::Look;
use super::tile::Tile;
use super::{bars, rose};
use crate::games::{Status, Tip};
use crate::grid::Pos;
use crate::tui::canvas::{Canvas, take_columns, take_rows, wrap};

use crate::tui::theme::Ink;

/// What to show besides the game itself.
#[derive(Default)]
pub struct Extras<'a> {
    /// The cell to keep in view.
    pub focus: Pos,
    pub cursor: Option<Pos>,
    pub tip: Option<&'a Tip>,
    pub gamble: Option<Pos>,
    /// Paragraphs to go above the log.
    pub news: Vec<(String, Ink)>,
}

impl Extras<'_> {
    /// What the marks on the board mean, where the news does not say.
    fn key_to_marks(&self) -> Vec<&'static str> {
        let marks = [
            (self.gamble.is_some(), ">< gamble"),
            (self.gamble.is_some() && self.tip.is_some(), "() sound move"),
            (
                self.tip.is_some_and(|tip| !tip.mines.is_empty()),
                "! proven mine",
            ),
        ];
        marks
            .into_iter()
            .filter_map(|(shown, meaning)| shown.then_some(meaning))
            .collect()
    }
}

#[derive(Default)]
pub struct Table {
    viewport: Viewport,
}

impl Table {
    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        self.viewport.cell_at(at)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, look: &dyn Look, extras: &Extras) {
        let view = look.view();
        let layout = Layout::new(canvas.body(), view.size(), look.label_width());
        let ink = Ink::Game(look.kind());
        let (place, extent) = ((layout.board, layout.pitch), (view.size(), extras.focus));
        self.viewport
            .draw(canvas, place, extent, ink, |pos| look.tile(pos));
        self.draw_marks(canvas, look, extras);
        if let Some((name, pos)) = look.prize() {
            self.viewport
                .point_to(canvas, layout.board, name, extras.focus, pos);
        }

        let mut side = layout.side;
        let narrow = layout.below.is_some();
        draw_counter(canvas, &mut side, look, narrow);
        let (title, headline_ink) = match view.status() {
            Status::Playing => ("", Ink::Plain),
            Status::Won => ("You won", Ink::Good),
            Status::Lost => ("You lost", Ink::Bad),
        };
        let disclosure = (!title.is_empty()).then(|| look.disclosure());
        let marks = extras.key_to_marks().into_iter().map(String::from);
        let mut footnotes = disclosure
            .into_iter()
            .chain(marks)
            .collect::<Vec<_>>()
            .join("\n");
        let mut news = match (layout.below, title.is_empty()) {
            (Some(below), _) => {
                let mut inner = snug(canvas.panel(side, "", ink));
                if title.is_empty() {
                    draw_guide(canvas, inner, look);
                } else {
                    let footnotes = std::mem::take(&mut footnotes);
                    draw_art_if_room(canvas, &mut inner, look, [&footnotes]);
                    canvas.line(&mut inner, &[(title, headline_ink)]);
                    canvas.paragraph(&mut inner, &footnotes, Ink::Plain);
                }
                below.inner(Margin::new(1, 0))
            }
            (None, true) => {
                let inner = canvas.panel(take_rows(&mut side, rose::HEIGHT + 2), "", ink);
                draw_guide(canvas, inner, look);
                canvas.panel(side, look.log_title(), ink)
            }
            (None, false) => {
                let mut inner = canvas.panel(side, "", ink);
                let texts = extras.news.iter().map(|(text, _)| text).chain([&footnotes]);
                draw_art_if_room(canvas, &mut inner, look, texts);
                canvas.line(&mut inner, &[(title, headline_ink)]);
                inner
            }
        };
        let footnotes = (!footnotes.is_empty()).then_some((footnotes, Ink::Dim));
        let paragraphs = if narrow {
            run_on_if_long(&extras.news, news)
        } else {
            extras.news.clone()
        };
        for (text, ink) in paragraphs.iter().chain(&footnotes) {
            canvas.paragraph(&mut news, text, *ink);
            take_rows(&mut news, u16::from(!narrow));
        }
        let log = look.log(news.height.into());
        for (index, line) in log.iter().enumerate() {
            let ink = if index + 1 == log.len() && title.is_empty() {
                Ink::Plain
            } else {
                Ink::Dim
            };
            // A line that is too long loses its last word whole: half a price would be a wrong one.
            let fitting = line
                .rsplit_once(' ')
                .filter(|_| line.len() > news.width.into());
            canvas.line(
                &mut news,
                &[(fitting.map_or(line, |(start, _)| start), ink)],
            );
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, look: &dyn Look, extras: &Extras) {
        let placed = |pos: Pos| Some((self.viewport.cell(pos)?, look.tile(pos)));
        if let Some(tip) = extras.tip {
            for (cell, tile) in tip.evidence.iter().filter_map(|&pos| placed(pos)) {
                Tile {
                    ink: Ink::Evidence,
                    ..tile
                }
                .draw(canvas, cell);
            }
            for (cell, _) in tip.mines.iter().filter_map(|&pos| placed(pos)) {
                Tile::block("!", Ink::Alarm).draw(canvas, cell);
            }
        }
        let goal = extras.tip.map(|tip| tip.goal);
        let cursor_ink = if extras.cursor == goal {
            Ink::Goal
        } else {
            Ink::Cursor
        };
        let marks = [
            (goal, ['(', ')'], Ink::Goal),
            (extras.gamble, ['>', '<'], Ink::Alarm),
            (extras.cursor, ['[', ']'], cursor_ink),
        ];
        for (pos, brackets, ink) in marks {
            if let Some((cell, tile)) = pos.and_then(placed) {
                tile.draw_bracketed(canvas, cell, brackets, ink);
            }
        }
        let caret = extras.cursor.or(look.view().walker()).and_then(placed);
        canvas.caret = caret.map(|(cell, tile)| tile.label_at(cell));
    }
}

/// Draws the ending's picture, unless it would crowd out any of `texts`.
fn draw_art_if_room<'a>(
    canvas: &mut Canvas,
    area: &mut Rect,
    look: &dyn Look,
    texts: impl IntoIterator<Item = &'a String>,
) {
    let art = look.ending_art();
    let needed: usize = texts
        .into_iter()
        .map(|text| wrap(text, area.width).len() + 1)
        .sum();
    let is_narrow_enough = art.lines().all(|line| line.len() <= area.width.into());
    if is_narrow_enough && needed + art.lines().count() < area.height.into() {
        canvas.art(area, art, Ink::Game(look.kind()));
        take_rows(area, 1);
    }
}

/// `paragraphs`, with the last two run together if they would otherwise overflow `area`.
fn run_on_if_long(paragraphs: &[(String, Ink)], area: Rect) -> Vec<(String, Ink)> {
    let lines: usize = paragraphs
        .iter()
        .map(|(text, _)| wrap(text, area.width).len())
        .sum();
    match paragraphs {
        [first @ .., (before, ink), (last, _)] if lines > area.height.into() => {
            [first, &[(format!("{before} {last}"), *ink)]].concat()
        }
        _ => paragraphs.to_vec(),
    }
}

/// A narrow panel cannot spare its padding.
fn snug(inner: Rect) -> Rect {
    if inner.width < rose::WIDTH {
        inner.outer(Margin::new(1, 0))
    } else {
        inner
    }
}

fn draw_counter(canvas: &mut Canvas, side: &mut Rect, look: &dyn Look, narrow: bool) {
    let (counter, ink) = (look.counter(), Ink::Game(look.kind()));
    let panel = take_rows(side, if narrow { 5 } else { 4 });
    let mut inner = snug(canvas.panel(panel, counter.title, ink));
    let mut first = take_rows(&mut inner, 1);
    canvas.write(&mut first, &format!("{:<10}", counter.value), Ink::Strong);
    if let Some(gauge) = counter.gauge {
        let row = if narrow {
            take_rows(&mut inner, 1)
        } else {
            first
        };
        bars::gauge(canvas, row, gauge, ink);
    }
    canvas.paragraph(
        &mut inner,
        &counter.details.join(if narrow { "\n" } else { " · " }),
        Ink::Plain,
    );
}

/// The rose where the game has one, and the legend in what room is left.
fn draw_guide(canvas: &mut Canvas, mut area: Rect, look: &dyn Look) {
    let beside = area.width > 2 * rose::WIDTH;
    if let Some(lit) = look.rose() {
        let place = if beside {
            take_columns(&mut area, rose::WIDTH + 2)
        } else {
            take_rows(&mut area, rose::HEIGHT + 1)
        };
        rose::draw(canvas, place, lit);
        take_columns(&mut area, u16::from(beside));
    }
    for (symbol, ink, meaning) in look.legend() {
        canvas.line(
            &mut area,
            &[(symbol, ink), (" ", Ink::Plain), (meaning, Ink::Dim)],
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paragraphs_run_on_only_when_room_is_short() {
        let news = ["Copied.", "You won.", "Well done."].map(|text| (text.to_owned(), Ink::Plain));
        let last = |height| {
            run_on_if_long(&news, Rect::new(0, 0, 20, height))
                .pop()
                .unwrap()
                .0
        };
        assert_eq!([last(3), last(2)], ["Well done.", "You won. Well done."]);
    }
}
