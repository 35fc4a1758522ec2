//! The pictures in `assets/art`.
//!
//! A letter of the palette is one pixel, half a row high, and a dot is clear. `*` takes the colour
//! that the picture is drawn in, and `+` and `-` are that in light and in shade. A file holds one
//! picture at several sizes, parted by blank lines. `ascii/` has what stands in for the large ones.

use std::sync::OnceLock;

use ratatui::layout::Size;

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
    sizes: OnceLock<Vec<Vec<&'static str>>>,
}

/// Rows of pixels, at a whole multiple of their size.
#[derive(Clone, Copy)]
pub struct Bitmap<'a> {
    rows: &'a [&'a str],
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

    /// The most detailed size that fits in so many pixels.
    pub fn fitting(&self, room: Size) -> Option<Bitmap<'_>> {
        let sizes = self.sizes.get_or_init(|| {
            self.source
                .split("\n\n")
                .map(|size| size.lines().collect())
                .collect()
        });
        sizes
            .iter()
            .filter_map(|rows| Bitmap::fitting(rows, room))
            .max_by_key(|bitmap| bitmap.rows.len() * bitmap.rows[0].len())
    }
}

impl<'a> Bitmap<'a> {
    pub fn fitting(rows: &'a [&'a str], room: Size) -> Option<Self> {
        let scale = (room.width / rows[0].len() as u16).min(room.height / rows.len() as u16);
        (scale > 0).then_some(Self { rows, scale })
    }

    /// In pixels.
    pub fn size(self) -> Size {
        Size::new(
            self.rows[0].len() as u16 * self.scale,
            self.rows.len() as u16 * self.scale,
        )
    }

    pub fn letter(self, x: u16, y: u16) -> char {
        self.rows[usize::from(y / self.scale)].as_bytes()[usize::from(x / self.scale)].into()
    }
}
