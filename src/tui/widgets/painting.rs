//! The pixels of one tile.

use ratatui::layout::{Margin, Rect, Size};

use super::canvas::Canvas;
use super::tile::{Figure, Scenery, Tile};
use crate::tui::art::Bitmap;
use crate::tui::palette::{self, Colour};
use crate::tui::theme;

/// In percent: how much a light tints the ground under a figure, how much it tints bare ground, and
/// how far a figure that is ruled out fades into the ground.
const TINT: u8 = 44;
const BARE_TINT: u8 = 66;
const SINKING: u8 = 76;

/// Paints a tile on `patch`, and says whether its label is still to be written.
pub fn paint(tile: &Tile, patch: Rect, has_pixels: bool, canvas: &mut Canvas) -> bool {
    let theme = canvas.theme;
    let light = tile.light.map(theme::of_light);
    let strength = if tile.figure.is_some() {
        TINT
    } else {
        BARE_TINT
    };
    let tints = tile
        .tint
        .into_iter()
        .chain(light.map(|light| (light, strength)));
    // A cell that is too small for a footpath takes its colour.
    let own = if has_pixels || tile.path.is_empty() {
        tile.ground
    } else {
        palette::CLAY
    };
    let ground = tints.fold(theme.rgb(own), |ground, (colour, percent)| {
        theme.tint(ground, colour, percent)
    });
    canvas.fill(patch, ground);
    if has_pixels {
        paint_ground(tile, patch, canvas);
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
    (picture.is_none() || figure.is_captioned)
        && !(has_pixels && paint_large(figure, tile.ink(figure), patch, canvas))
}

fn paint_ground(tile: &Tile, patch: Rect, canvas: &mut Canvas) {
    let theme = canvas.theme;
    match tile
        .scenery
        .filter(|_| tile.figure.is_none() && tile.light.is_none())
    {
        Some(Scenery::Picture(art, colour)) => {
            if let Some(picture) = art.fitting(patch.as_size()) {
                canvas.draw(picture, patch, theme.rgb(colour));
            }
        }
        Some(Scenery::Dot(colour)) => canvas.fill(
            Rect::new(patch.x + patch.width / 2, patch.y + patch.height / 2, 1, 1),
            theme.rgb(colour),
        ),
        // A speck keeps off the edges, where the cursor is drawn.
        Some(Scenery::Speck(place, colour)) => {
            let (x, y) = (
                1 + place % (patch.width - 2).max(1),
                1 + place / 16 % (patch.height - 2),
            );
            canvas.fill(Rect::new(patch.x + x, patch.y + y, 1, 1), theme.rgb(colour));
        }
        None => {}
    }
    for (ways, colour) in [(&tile.path, palette::TAN), (&tile.diagonals, palette::SKY)] {
        ways.iter()
            .for_each(|&way| canvas.line(patch, way, theme.rgb(colour)));
    }
    let Some(plot) = tile.plot else { return };
    for (is_up, fence) in [
        (plot.has_west_fence, Rect { width: 1, ..patch }),
        (plot.has_north_fence, Rect { height: 1, ..patch }),
    ] {
        if is_up {
            canvas.fill(fence, theme.rgb(palette::BLACK));
        }
    }
}

/// A narrow token leaves a gap at its side, so that two in a row still look like two.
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
fn paint_large(figure: &Figure, ink: Colour, patch: Rect, canvas: &mut Canvas) -> bool {
    if patch.height < figure.large_from || figure.is_sunk && figure.body.is_some() {
        return false;
    }
    let Some(rows) = super::numerals::spell(&figure.label) else {
        return false;
    };
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let room = Size::new(
        patch.width - 1,
        if figure.is_captioned {
            5
        } else {
            patch.height - 1
        },
    );
    Bitmap::fitting(&rows, room)
        .map(|large| canvas.draw(large, patch, canvas.theme.rgb(ink)))
        .is_some()
}

/// The cursor is the four corners of its cell.
pub fn paint_cursor(patch: Rect, canvas: &mut Canvas) {
    let white = canvas.theme.rgb(palette::WHITE);
    let arm = 1 + u16::from(patch.height > 6);
    for (width, height) in [(arm, 1), (1, arm)] {
        for x in [patch.left(), patch.right() - width] {
            for y in [patch.top(), patch.bottom() - height] {
                canvas.fill(Rect::new(x, y, width, height), white);
            }
        }
    }
}
