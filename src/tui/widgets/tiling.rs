//! Tiles of one size, side by side: first their pixels, and then their letters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use super::tile::{Badge, Figure, Tile};
use crate::games::Light;
use crate::grid::{self, Direction, Pos};
use crate::tui::art::Bitmap;
use crate::tui::palette::{self, Rgb};
use crate::tui::theme::{self, Role, Theme};

/// A row of characters, each over a glyph of three pixels by five.
const NUMERALS: &str = include_str!("../../../assets/art/numerals.txt");
const TALLEST: u16 = 12;
/// In a hundred: how much a light tints the ground under a figure and bare ground, and how far a figure sinks into it.
const TINT: u8 = 44;
const BARE_TINT: u8 = 66;
const SINKING: u8 = 76;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tiling {
    /// In pixels, which are a column wide and half a row high.
    pub cell: Size,
    /// A pixel's drop, which brings a row of text to the middle of a cell of two or four rows.
    drop: u16,
}

impl Tiling {
    /// Those that can hold a label so wide, largest first. A label is in the middle where it can be.
    pub fn all(label_width: u16, theme: Theme) -> impl Iterator<Item = Self> + Clone {
        let tallest = if theme.is_painted() { TALLEST } else { 6 };
        let heights = (2..=tallest)
            .rev()
            .filter(move |height| height % 2 == 0 || *height > 6 && theme.has_pictures());
        heights.flat_map(move |height| {
            let widths = (height - 1..=height + 2)
                .rev()
                .filter(move |&width| match height {
                    2 => width <= label_width + 2,
                    4 => width == 4 || width == 5 && label_width % 2 == 1,
                    _ => width <= height + 1 && (width + label_width).is_multiple_of(2),
                });
            widths
                .filter(move |&width| width > label_width)
                .map(move |width| Self::new(Size::new(width, height), theme))
        })
    }

    pub fn new(cell: Size, theme: Theme) -> Self {
        Self {
            cell,
            drop: u16::from(cell.height.is_multiple_of(4) && theme.has_pictures()),
        }
    }

    /// The columns and rows that so many cells take.
    pub fn extent(self, cells: grid::Size) -> Size {
        Size::new(
            cells.width as u16 * self.cell.width,
            (cells.height as u16 * self.cell.height + self.drop).div_ceil(2),
        )
    }

    /// The whole cells that `room` holds.
    pub fn fitting(self, room: Size) -> grid::Size {
        let rows = (room.height * 2).saturating_sub(self.drop) / self.cell.height.max(1);
        grid::Size::new((room.width / self.cell.width.max(1)).into(), rows.into())
    }

    /// The cell at a character. One that two cells share is neither's: a click there could lose the game.
    pub fn cell_at(self, at: Position) -> Option<Pos> {
        let [upper, lower] =
            [0, 1].map(|half| (at.y * 2 + half).saturating_sub(self.drop) / self.cell.height);
        (upper == lower).then(|| Pos::new(upper.into(), (at.x / self.cell.width).into()))
    }

    /// Where a label of so many characters starts. It leans right, so that a narrow cell's first column is its gap.
    pub fn label_start(self, pos: Pos, width: usize) -> Position {
        let patch = self.patch(pos);
        Position::new(
            patch.x + patch.width.saturating_sub(width as u16).div_ceil(2),
            (patch.y + (patch.height - 1) / 2) / 2,
        )
    }

    fn patch(self, pos: Pos) -> Rect {
        let Size { width, height } = self.cell;
        Rect::new(
            pos.col as u16 * width,
            pos.row as u16 * height + self.drop,
            width,
            height,
        )
    }

    /// `tiles` are placed from the corner of `area`.
    pub fn draw(
        self,
        tiles: &[(Pos, Tile)],
        cursor: Option<Pos>,
        area: Rect,
        buffer: &mut Buffer,
        theme: Theme,
    ) {
        let has_pixels = theme.has_pictures() && self.cell.height > 2;
        let mut canvas = Canvas::new(area.as_size(), theme.rgb(palette::NIGHT), theme);
        let is_labelled: Vec<bool> = tiles
            .iter()
            .map(|(pos, tile)| paint(tile, self.patch(*pos), has_pixels, &mut canvas))
            .collect();
        if let Some(pos) = cursor.filter(|_| has_pixels) {
            paint_corners(self.patch(pos), &mut canvas);
        }
        if theme.is_painted() {
            canvas.render(area, buffer);
        }
        let mut pen = Pen {
            area,
            buffer,
            theme,
            tiling: self,
        };
        for ((pos, tile), is_labelled) in tiles.iter().zip(is_labelled) {
            pen.write_tile(*pos, tile, is_labelled);
            if !has_pixels {
                pen.fence(*pos, tile.fences);
            }
        }
        for (pos, tile) in tiles {
            if cursor == Some(*pos) && !has_pixels {
                pen.bracket(*pos, tile, ['[', ']'], Role::Badge(palette::WHITE));
            } else if let Some(light) = tile.light.filter(|_| !theme.is_painted()) {
                pen.bracket(
                    *pos,
                    tile,
                    theme::brackets(light),
                    Role::Bold(theme::of_light(light)),
                );
            }
        }
    }
}

/// Says whether the label is still to be written.
fn paint(tile: &Tile, patch: Rect, has_pixels: bool, canvas: &mut Canvas) -> bool {
    let theme = canvas.theme;
    let light = tile.light.map(theme::of_light);
    let mut ground = theme.rgb(tile.ground);
    for (colour, percent) in tile.tint.into_iter().chain(light.map(|light| {
        (
            light,
            if tile.figure.is_some() {
                TINT
            } else {
                BARE_TINT
            },
        )
    })) {
        ground = theme.tint(ground, colour, percent);
    }
    canvas.fill(patch, ground);
    // Among the 256 no two greens are alike enough for a chequer, so a dot marks each cell.
    if has_pixels && !theme.true_colour && [palette::GRASS, palette::MOSS].contains(&tile.ground) {
        canvas.fill(patch.resize(Size::new(1, 1)), theme.rgb(palette::PINE));
    }
    if let Some(texture) = tile.texture.filter(|_| has_pixels) {
        canvas.cover(texture, patch);
        return false;
    }
    let fences = [
        Rect { width: 1, ..patch },
        Rect {
            y: patch.bottom() - 1,
            height: 1,
            ..patch
        },
    ];
    for (fence, _) in fences
        .into_iter()
        .zip(tile.fences)
        .filter(|&(_, is_up)| is_up && has_pixels)
    {
        canvas.fill(fence, theme.rgb(palette::BLACK));
    }
    let Some(figure) = &tile.figure else {
        return true;
    };
    let body = figure.body.map(|body| match figure.is_sunk {
        true => theme.rgb(body).mix(ground, SINKING),
        false => theme.rgb(light.unwrap_or(body)),
    });
    let picture = figure
        .art
        .filter(|_| has_pixels)
        .and_then(|art| art.fitting(patch.as_size()));
    match (picture, body) {
        (Some(picture), _) => canvas.draw(picture, patch, body.unwrap_or(ground)),
        (None, Some(body)) => canvas.fill(token(patch, figure, has_pixels), body),
        (None, None) => {}
    }
    if picture.is_some() && !figure.is_captioned {
        return false;
    }
    !(has_pixels && paint_large(figure, ink_of(figure, tile), patch, canvas))
}

/// A narrow token leaves the cell's gap, so that two side by side are still two.
fn token(patch: Rect, figure: &Figure, has_pixels: bool) -> Rect {
    match patch
        .width
        .saturating_sub(figure.label.chars().count() as u16)
    {
        1 => Rect {
            x: patch.x + 1,
            width: patch.width - 1,
            ..patch
        },
        _ => patch.inner(Margin::new(
            u16::from(patch.width > 6),
            u16::from(patch.height > 8 && has_pixels),
        )),
    }
}

/// Draws the label in pixels, if the cell is large enough and there are glyphs for all of it.
fn paint_large(figure: &Figure, ink: palette::Colour, patch: Rect, canvas: &mut Canvas) -> bool {
    if patch.height < figure.large_from || figure.is_sunk && figure.body.is_some() {
        return false;
    }
    let mut font = NUMERALS.lines();
    let names = font.next().unwrap_or_default();
    let Some(places) = figure
        .label
        .chars()
        .map(|c| names.find(c)?.checked_sub(1))
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let spell = |row: &str| {
        places
            .iter()
            .map(|&at| &row[at..at + 3])
            .collect::<Vec<_>>()
            .join(".")
    };
    let rows: Vec<String> = font.map(spell).collect();
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let room = Size::new(
        patch.width - 1,
        if figure.is_captioned {
            5
        } else {
            patch.height - 1
        },
    );
    let large = Bitmap::fitting(&rows, room);
    large
        .map(|large| canvas.draw(large, patch, canvas.theme.rgb(ink)))
        .is_some()
}

fn ink_of(figure: &Figure, tile: &Tile) -> palette::Colour {
    match figure.body {
        None if tile.light.is_some() => palette::WHITE,
        _ if figure.is_sunk => palette::MIST,
        _ => figure.ink,
    }
}

fn paint_corners(patch: Rect, canvas: &mut Canvas) {
    let white: Rgb = canvas.theme.rgb(palette::WHITE);
    let arm = 1 + u16::from(patch.height > 6);
    for (width, height) in [(arm, 1), (1, arm)] {
        for x in [patch.left(), patch.right() - width] {
            for y in [patch.top(), patch.bottom() - height] {
                canvas.fill(Rect::new(x, y, width, height), white);
            }
        }
    }
}

/// Writes the letters over what is painted.
struct Pen<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
    theme: Theme,
    tiling: Tiling,
}

impl Pen<'_> {
    fn label<'t>(&self, tile: &'t Tile) -> &'t str {
        let unpainted = tile.unpainted.as_deref().filter(|_| {
            !self.theme.has_pictures() || self.tiling.cell.height == 2 && !self.theme.true_colour
        });
        unpainted
            .or(tile.figure.as_ref().map(|figure| &*figure.label))
            .unwrap_or_default()
    }

    fn write_tile(&mut self, pos: Pos, tile: &Tile, is_labelled: bool) {
        let role = match &tile.figure {
            None => theme::MUTED,
            Some(figure) if figure.is_sunk => Role::Plain(ink_of(figure, tile)),
            Some(Figure {
                body: Some(body), ..
            }) if !self.theme.is_painted() => Role::Badge(*body),
            Some(figure) => Role::Bold(ink_of(figure, tile)),
        };
        if is_labelled {
            let label = self.label(tile);
            self.write(
                self.tiling.label_start(pos, label.chars().count()),
                label.chars(),
                self.theme.style(role),
            );
        }
        let danger = Badge {
            glyph: '×',
            colour: palette::CORAL,
            edge: Direction::NorthEast,
        };
        let is_danger = tile.light == Some(Light::Danger) && self.theme.is_painted();
        if let Some(badge) = is_danger.then_some(danger).or(tile.badge) {
            let is_bare = tile.figure.is_none();
            self.write(
                if is_bare {
                    self.tiling.label_start(pos, 1)
                } else {
                    self.edge(pos, badge.edge)
                },
                [badge.glyph],
                self.theme.style(Role::Badge(badge.colour)),
            );
        }
    }

    fn fence(&mut self, pos: Pos, [west, south]: [bool; 2]) {
        let patch = self.tiling.patch(pos);
        for y in (patch.top() / 2..patch.bottom() / 2).filter(|_| west) {
            self.write(
                Position::new(patch.x, y),
                ['│'],
                self.theme.style(theme::TEXT),
            );
        }
        if south {
            let foot = Rect::new(
                self.area.x + patch.x,
                self.area.y + patch.bottom() / 2 - 1,
                patch.width,
                1,
            );
            self.buffer.set_style(foot, Style::new().underlined());
        }
    }

    /// A place at one side of a cell, in a row that is all its own.
    fn edge(&self, pos: Pos, side: Direction) -> Position {
        let (patch, middle) = (self.tiling.patch(pos), self.tiling.label_start(pos, 1));
        let (down, across) = side.delta();
        let y = [patch.top().div_ceil(2), middle.y, patch.bottom() / 2 - 1][(down + 1) as usize];
        let x = match across {
            0 if y != middle.y => middle.x,
            // The narrowest cells have their label on the right.
            0.. if patch.width > 3 => patch.right() - 1,
            _ => patch.left(),
        };
        Position::new(x, y)
    }

    /// The brackets go beside the label, if need be in the next cell's gap.
    fn bracket(&mut self, pos: Pos, tile: &Tile, [open, close]: [char; 2], role: Role) {
        let width = self
            .label(tile)
            .chars()
            .count()
            .clamp(1, self.tiling.cell.width as usize - 1);
        let start = self.tiling.label_start(pos, width);
        for (x, bracket) in [(start.x - 1, open), (start.x + width as u16, close)] {
            self.write(Position::new(x, start.y), [bracket], self.theme.style(role));
        }
    }

    /// Labels are one column a character, so this skips the measuring that general text needs.
    fn write(&mut self, at: Position, text: impl IntoIterator<Item = char>, style: Style) {
        for (x, glyph) in (self.area.x + at.x..).zip(text) {
            if let Some(cell) = self.buffer.cell_mut((x, self.area.y + at.y)) {
                cell.modifier = Modifier::empty();
                cell.set_char(glyph).set_style(style);
            }
        }
    }
}
