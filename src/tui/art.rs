//! The pictures in `assets/art`, whose `palette.txt` says how they are written.

use std::sync::{LazyLock, OnceLock};

use ratatui::layout::Size;
use ratatui::style::Color;

static PALETTE: LazyLock<Vec<(char, Color)>> = LazyLock::new(|| {
    let entry = |line: &str| {
        let mut words = line.split(' ');
        Some((
            words.next()?.parse().ok()?,
            Color::Indexed(words.next()?.parse().ok()?),
        ))
    };
    include_str!("../../assets/art/palette.txt")
        .lines()
        .filter_map(entry)
        .collect()
});

/// Declares the art of that name, with the ASCII stand-in of another name if it has one.
macro_rules! art {
    ($name:literal $(, ascii = $ascii:literal)?) => {
        $crate::tui::art::Art::new(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $name, ".txt")),
            concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/ascii/", $ascii, ".txt")))?),
        )
    };
}
pub(super) use art;

/// One picture, at several sizes.
pub struct Art {
    source: &'static str,
    pub ascii: &'static str,
    sizes: OnceLock<Vec<Bitmap>>,
}

/// Rows of pixels, each half a cell high. A clear one has no colour.
struct Bitmap {
    rows: Vec<Vec<Option<Color>>>,
    width: u16,
}

/// A bitmap at a whole multiple of its size.
#[derive(Clone, Copy)]
pub struct Scaled<'a> {
    bitmap: &'a Bitmap,
    scale: u16,
}

impl Art {
    pub const fn new(source: &'static str, ascii: &'static str) -> Self {
        Self {
            source,
            ascii,
            sizes: OnceLock::new(),
        }
    }

    /// The best that fits in so many cells: the most detailed, as large as it will go.
    pub fn fitting(&self, room: Size) -> Option<Scaled<'_>> {
        let sizes = self
            .sizes
            .get_or_init(|| self.source.split("\n\n").map(Bitmap::parse).collect());
        sizes.iter().rev().find_map(|bitmap| {
            let scale = (room.width / bitmap.width)
                .min(room.height.saturating_mul(2) / bitmap.rows.len() as u16);
            (scale > 0).then_some(Scaled { bitmap, scale })
        })
    }
}

impl Bitmap {
    fn parse(text: &str) -> Self {
        let colour = |pixel| {
            let colour = PALETTE.iter().find(|&&(letter, _)| letter == pixel);
            debug_assert!(
                colour.is_some() || pixel == '.',
                "{pixel} is not in the palette"
            );
            colour.map(|&(_, colour)| colour)
        };
        let rows: Vec<Vec<_>> = text
            .lines()
            .map(|line| line.chars().map(colour).collect())
            .collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(1) as u16;
        Self { rows, width }
    }
}

impl Scaled<'_> {
    /// In cells.
    pub fn size(self) -> Size {
        let pixels_high = self.bitmap.rows.len() as u16 * self.scale;
        Size::new(self.bitmap.width * self.scale, pixels_high.div_ceil(2))
    }

    pub fn pixel(self, x: u16, y: u16) -> Option<Color> {
        let row = self.bitmap.rows.get(usize::from(y / self.scale))?;
        *row.get(usize::from(x / self.scale))?
    }
}
