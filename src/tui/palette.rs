//! Every colour of the screens and the pictures. Each is one of a terminal's colours from 22 to 255,
//! which look the same everywhere. None is mixed or adjusted while the program runs.

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(u8);

/// Declares each colour, with the letter that stands for it in `assets/art`.
macro_rules! palette {
    ($($name:ident $letter:literal $index:literal,)*) => {
        $(pub const $name: Colour = Colour($index);)*

        pub fn lettered(letter: char) -> Option<Colour> {
            match letter {
                $($letter => Some($name),)*
                _ => None,
            }
        }
    };
}

palette! {
    // From black to white.
    BLACK 'k' 232,
    NIGHT 'N' 233,
    SLATE 'l' 235,
    BORDER 'd' 239,
    DUST 'D' 241,
    GREY 's' 248,
    SILVER 'S' 253,
    WHITE 'w' 231,
    // Light colours, which read on the page and on dark ground.
    BUTTER 'e' 229,
    GOLD 'y' 221,
    AMBER 'a' 214,
    ORANGE 'o' 208,
    POPPY 'x' 203,
    CORAL 'c' 210,
    BLUSH 'h' 217,
    PINK 'p' 218,
    ROSE 'P' 211,
    VIOLET 'v' 183,
    SKY 'U' 117,
    MINT 'i' 86,
    LIME 'M' 113,
    // Dark colours, which read on light ground.
    RED 'r' 160,
    WINE 'R' 124,
    PLUM 'Q' 54,
    NAVY 'V' 25,
    TEAL 'I' 23,
    FERN 'g' 22,
    LEAF 'm' 28,
    // Fur, wood and skin.
    CREAM 'n' 223,
    TAN 't' 180,
    OCHRE 'T' 137,
    BRASS 'Y' 178,
    BROWN 'b' 172,
    COPPER 'C' 130,
    BARK 'B' 94,
    COCOA 'X' 52,
    // Behind the large pictures.
    MOSS 'H' 65,
    SEA 'u' 67,
}

/// Nothing else has this colour.
pub const CURSOR: Colour = Colour(163);

/// The two colours of some ground. They alternate as on a chessboard, so that cells can be counted.
pub type Ground = [Colour; 2];

pub const GRASS: Ground = [Colour(150), Colour(151)];
pub const SAND: Ground = [Colour(230), Colour(223)];
pub const FOG: Ground = [Colour(255), Colour(253)];
/// A mine field is darker than other grass, so that the pale cells around a number show on it.
pub const LAWN: Ground = [Colour(107), Colour(71)];
/// Under a flag, whose light colours would be lost on the lawn.
pub const PATCH: Colour = SLATE;
/// Ground that is ruled out, or open.
pub const DARK: Ground = [Colour(236), Colour(237)];

pub const PLOTS: [Colour; 11] = [
    BLUSH,
    Colour(153),
    BUTTER,
    Colour(157),
    VIOLET,
    Colour(222),
    Colour(159),
    Colour(252),
    Colour(225),
    Colour(193),
    Colour(187),
];

impl Colour {
    /// Whether white reads better on it than black does.
    pub fn is_dark(self) -> bool {
        match self.0 {
            232.. => self.0 < 244,
            // The other colours make a cube, with six levels each of red, green and blue.
            index => {
                let [red, green, blue] = [36, 6, 1].map(|step| (index - 16) / step % 6);
                3 * red + 10 * green + blue < 24
            }
        }
    }

    /// Black or white, to write on it.
    pub fn ink(self) -> Self {
        if self.is_dark() { WHITE } else { BLACK }
    }
}

impl From<Colour> for Color {
    fn from(Colour(index): Colour) -> Self {
        Self::Indexed(index)
    }
}
