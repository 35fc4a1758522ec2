//! Every colour of the screens and the pictures.

use ratatui::style::Color;

/// One of a terminal's 256 colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    index: u8,
}

/// Declares each colour, with the letter that stands for it in `assets/art`.
macro_rules! palette {
    ($($name:ident $letter:literal $index:literal,)*) => {
        $(pub const $name: Colour = Colour { index: $index };)*

        pub fn lettered(letter: char) -> Option<Colour> {
            match letter {
                $($letter => Some($name),)*
                _ => None,
            }
        }
    };
}

palette! {
    // The page, and open ground.
    BLACK 'k' 16,
    NIGHT 'N' 233,
    SLATE 'l' 235,
    STEEL 'L' 236,
    BORDER 'd' 239,
    GREY 's' 247,
    SILVER 'S' 253,
    WHITE 'w' 231,
    // What stands out.
    GOLD 'y' 221,
    AMBER 'a' 214,
    ORANGE 'o' 208,
    CORAL 'c' 210,
    RED 'r' 203,
    WINE 'R' 124,
    PINK 'p' 218,
    ROSE 'P' 211,
    VIOLET 'v' 183,
    SKY 'U' 111,
    MINT 'i' 80,
    LIME 'M' 114,
    // Fur, wood and skin.
    BUTTER 'e' 229,
    CREAM 'n' 223,
    TAN 't' 180,
    OCHRE 'T' 137,
    BRASS 'Y' 178,
    BROWN 'b' 172,
    BARK 'B' 94,
    // Quiet ground. The 256 have no two browns alike enough for a chequer, so there a pair is one colour.
    SAND 'A' 94,
    DUNE 'D' 94,
    CLAY 'C' 137,
    LOAM 'O' 137,
    SHADOW 'W' 235,
    GRASS 'h' 65,
    MOSS 'H' 65,
    MEADOW 'E' 71,
    LEAF 'm' 71,
    FERN 'g' 22,
    GLOOM 'F' 22,
    PINE 'G' 233,
    SEA 'u' 67,
    MIST 'f' 246,
    // Plots, which must differ from each other and from the mounds on them.
    PLUM 'Q' 96,
    NAVY 'V' 25,
    RUST 'X' 88,
    OLIVE 'Z' 100,
    TEAL 'I' 30,
    COPPER 'J' 130,
    BERRY 'K' 125,
    INDIGO 'j' 55,
}

impl Colour {
    pub fn among_256(self) -> Rgb {
        Rgb::indexed(self.index)
    }
}

/// The levels of each channel in the 6x6x6 cube of colours 16 to 231.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// WCAG's ratio for text, with a little over for `light`'s error.
const READABLE: f32 = 4.65;

/// A colour as it is mixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// One of the colours from 16 up. Those below differ between terminals.
    pub fn indexed(index: u8) -> Self {
        Self(match usize::from(index.saturating_sub(16)) {
            216.. => [8 + 10 * (index - 232); 3],
            cube => [cube / 36, cube / 6 % 6, cube % 6].map(|step| CUBE[step]),
        })
    }

    /// The nearest of the 256, but never a grey for what has a hue: a tint must stay one.
    pub fn index(self) -> u8 {
        let [red, green, blue] = self.0;
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        if most - least < 24 && (4..=243).contains(&green) {
            return 232 + ((most / 2 + least / 2).saturating_sub(3) / 10).min(23);
        }
        let step = |level: u8| {
            if level < 48 {
                0
            } else {
                (level.max(75) - 35) / 40
            }
        };
        let is_flat = most - least >= 24 && step(most) == step(least);
        let [red, green, blue] = self
            .0
            .map(|level| (step(level) + u8::from(is_flat && level == most)).min(5));
        16 + 36 * red + 6 * green + blue
    }

    /// With so many parts in a hundred of `other`.
    pub fn mix(self, other: Self, percent: u8) -> Self {
        let share = |level: u8, percent: u8| u16::from(level) * u16::from(percent);
        Self(std::array::from_fn(|at| {
            ((share(self.0[at], 100 - percent) + share(other.0[at], percent)) / 100) as u8
        }))
    }

    /// As ink, moved toward white or black as far as it takes to be read on `paper`. `shown` is what
    /// the terminal makes of a colour.
    pub fn readable_on(self, paper: Self, shown: impl Fn(Self) -> Self) -> Self {
        let paper = paper.light();
        let toward = Self([if paper < 0.228 { 255 } else { 0 }; 3]);
        let is_readable = |ink: &Self| ink.light().max(paper) / ink.light().min(paper) >= READABLE;
        (0..10)
            .map(|step| shown(self.mix(toward, step * 10)))
            .find(is_readable)
            .unwrap_or(toward)
    }

    /// WCAG's luminance, with its flare. A cubic stands in for the power, which would load the maths library.
    fn light(self) -> f32 {
        let [red, green, blue] = self.0.map(|level| {
            let level = f32::from(level) / 255.0;
            level * (level * (level * 0.305_306 + 0.682_171) + 0.012_523)
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_256_is_its_own_nearest_and_a_tint_keeps_its_hue() {
        // The cube's four greys have neighbours on the ramp of greys.
        for index in (16..=255).filter(|index| ![59, 102, 145, 188].contains(index)) {
            assert_eq!(Rgb::indexed(index).index(), index);
        }
        assert!(SAND.among_256().mix(MINT.among_256(), 30).index() < 232);
    }
}
