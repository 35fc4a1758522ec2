//! How each puzzle's boards are written.

use std::ops::RangeInclusive;

use strsim::damerau_levenshtein;

use super::line::{Line, is_a_gap};
use crate::games::Kind;
use crate::grid::Size;

/// The most steps that Le-roy can be given.
pub const MOST_STEPS: u32 = 60;

/// How one game's boards are written.
pub struct Form {
    /// Each character that a cell can be, and what it means.
    pub cells: &'static [(char, &'static str)],
    /// How many cells may be any of these characters, and that rule in words.
    pub counts: &'static [(&'static str, RangeInclusive<usize>, &'static str)],
    /// A character that gives away what can be worked out, and the one that stands in its place.
    pub secret: Option<[char; 2]>,
    /// The name and the range of its one number, if it has one.
    pub number: Option<(&'static str, RangeInclusive<u32>)>,
    /// The names of its own settings, with that of its number.
    pub own_settings: &'static [&'static str],
    /// What may be typed for a cell, in capitals: the game's own symbols, and names for the arrows.
    spellings: &'static [(&'static str, &'static str)],
    /// The characters that show each of its two twists. A twist with none is named on a line.
    pub twist_cells: [&'static str; 2],
    pub largest: Size,
}

impl Form {
    pub fn of(kind: Kind) -> &'static Self {
        match kind {
            Kind::Duck => &DUCK,
            Kind::Hunt => &CHESTS,
            Kind::Mines => &MINES,
        }
    }

    pub fn settings(&self) -> impl Iterator<Item = &'static str> {
        ["title", "author"].iter().chain(self.own_settings).copied()
    }

    /// The setting that a line gives. Its name may be mistyped if its value fits, as that of `Steph: hi` does not.
    pub fn setting_meant_by(&self, line: Line) -> Option<&'static str> {
        let (key, value) = line.setting().filter(|(key, _)| key.len() < 12)?;
        let name = self
            .settings()
            .find(|it| damerau_levenshtein(it, &key) < 2)?;
        let value = value.trim_matches(is_a_gap).to_lowercase();
        let fits = match name {
            "title" | "author" => true,
            "plots" => value.is_empty(),
            "twists" => Kind::Mines
                .twists()
                .iter()
                .any(|it| value.starts_with(&it.to_string())),
            _ => value.starts_with(|it: char| it.is_ascii_digit()),
        };
        (key == name || fits).then_some(name)
    }

    /// `typed` without its gaps, and with one character for each cell.
    pub fn spelt_out(&self, typed: &str) -> String {
        let spellings = self.spellings.iter().chain(&[("…", "..."), ("·", ".")]);
        let capitals = typed.replace(is_a_gap, "").to_ascii_uppercase();
        spellings.fold(capitals, |text, (typed, meant)| text.replace(typed, meant))
    }

    /// The cell that this is, in either case.
    pub fn cell(&self, typed: char) -> Option<char> {
        self.cells
            .iter()
            .map(|it| it.0)
            .find(|it| it.eq_ignore_ascii_case(&typed))
    }
}

static DUCK: Form = Form {
    cells: &[
        ('.', "grass"),
        ('#', "a bush"),
        ('~', "fog"),
        ('L', "Le-roy"),
        ('H', "his hunter"),
        ('B', "a reed bed"),
        ('D', "the bed with the duck"),
    ],
    counts: &[
        ("L", 1..=1, "one L, where Le-roy starts"),
        ("BD", 1..=usize::MAX, "at least one reed bed, B or D"),
        ("D", 0..=1, "at most one duck, D"),
        ("H", 0..=1, "at most one hunter, H"),
    ],
    secret: Some(['D', 'B']),
    number: Some(("steps", 1..=MOST_STEPS)),
    own_settings: &["steps"],
    spellings: &[("♣", "#"), ("≈", "~"), ("@", "L"), ("&", "H")],
    twist_cells: ["~", "H"],
    largest: Size::new(20, 14),
};

static CHESTS: Form = Form {
    cells: &[
        ('.', "sand"),
        ('o', "a mound"),
        ('$', "a mound with a chest"),
        ('↗', "a sign (or type NE)"),
        ('↘', "SE"),
        ('↙', "SW"),
        ('↖', "NW"),
    ],
    counts: &[],
    secret: Some(['$', 'o']),
    number: Some(("mistakes", 0..=9)),
    own_settings: &["mistakes", "plots"],
    spellings: &[
        ("NE", "↗"),
        ("SE", "↘"),
        ("SW", "↙"),
        ("NW", "↖"),
        ("▲", "o"),
    ],
    twist_cells: ["", "↗↘↙↖"],
    largest: Size::new(20, 20),
};

static MINES: Form = Form {
    cells: &[
        ('.', "grass"),
        ('*', "a mine"),
        ('S', "the start"),
        ('I', "the ice cream"),
    ],
    counts: &[
        ("S", 1..=1, "one S or X, where you start"),
        ("I", 1..=1, "one I, for the ice cream"),
    ],
    secret: None,
    number: None,
    own_settings: &["twists"],
    spellings: &[("X", "S"), ("^", "I"), ("▼", "I")],
    twist_cells: ["", ""],
    largest: Size::new(30, 16),
};
