//! How the palette comes out in each theme and terminal. Colour is never the only signal: whatever
//! differs in colour differs in glyph or weight too.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use super::palette::{self, Colour};
use crate::config::ThemeName;
use crate::games::Light;
use crate::grid::Direction;
use crate::play::Outcome;

pub const TEXT: Role = Role::Plain(palette::SILVER);
pub const MUTED: Role = Role::Plain(palette::GREY);
pub const BORDER: Role = Role::Plain(palette::BORDER);
pub const STRONG: Role = Role::Bold(palette::WHITE);
pub const GOOD: Role = Role::Bold(palette::LIME);
pub const BAD: Role = Role::Bold(palette::CORAL);
/// The title of a part of a board's page.
pub const HEADING: Role = Role::Bold(palette::TAN);
/// Keys, money, stars, and what is chosen.
pub const GOLD: Role = Role::Bold(palette::GOLD);
/// The entry of a list that Enter would open.
pub const SELECTED: Role = Role::Badge(palette::GOLD);
pub const CHEER: Role = Role::Badge(palette::LIME);
pub const ALARM: Role = Role::Badge(palette::CORAL);

/// A space at which no line breaks.
pub const NO_BREAK_SPACE: char = '\u{a0}';

/// How some words are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain(Colour),
    Bold(Colour),
    /// Black or white letters on the colour.
    Badge(Colour),
}

impl Role {
    /// For the line around or beside a title that is written this way.
    pub fn edge(self) -> Self {
        match self {
            MUTED | TEXT | HEADING => BORDER,
            Self::Plain(colour) | Self::Bold(colour) | Self::Badge(colour) => Self::Plain(colour),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub name: ThemeName,
    pub ascii: bool,
}

impl Theme {
    /// Whether the theme colours the background, and so the ground of a board.
    pub fn is_painted(self) -> bool {
        matches!(self.name, ThemeName::Default | ThemeName::Colorblind)
    }

    /// Pictures take both paint and half blocks.
    pub fn has_pictures(self) -> bool {
        self.is_painted() && !self.ascii
    }

    /// The colour that is drawn for one of the palette's.
    pub fn colour(self, colour: Colour) -> Color {
        match (self.name, colour) {
            (ThemeName::Colorblind, palette::LIME) => palette::SKY,
            (ThemeName::Colorblind, palette::MINT) => palette::WHITE,
            (ThemeName::Colorblind, palette::CORAL) => palette::ORANGE,
            _ => colour,
        }
        .into()
    }

    pub fn style(self, role: Role) -> Style {
        let (Role::Plain(colour) | Role::Bold(colour) | Role::Badge(colour)) = role;
        let ink = match (self.name, colour) {
            _ if self.is_painted() => self.colour(colour),
            // The only three of a terminal's own that its common schemes keep readable.
            (ThemeName::Terminal, palette::GOLD | palette::BARK) => Color::Yellow,
            (ThemeName::Terminal, palette::LIME | palette::FERN) => Color::Green,
            (ThemeName::Terminal, palette::SKY | palette::MINT | palette::NAVY) => Color::Cyan,
            _ => Color::Reset,
        };
        let style = Style::new().fg(ink);
        match role {
            Role::Plain(_) => style,
            // Many terminals would draw a bold colour of their own as its bright twin.
            Role::Bold(_) if !self.is_painted() && ink != Color::Reset => style,
            Role::Bold(_) => style.bold(),
            Role::Badge(_) if self.is_painted() => style.fg(colour.ink().into()).bg(ink).bold(),
            Role::Badge(_) => style.add_modifier(Modifier::REVERSED),
        }
    }

    pub fn page(self) -> Style {
        let text = self.style(TEXT);
        if self.is_painted() {
            text.bg(palette::NIGHT.into())
        } else {
            text
        }
    }

    /// Replaces every glyph that is not ASCII, if the theme asks for that. So no widget has to know
    /// of two sets of glyphs.
    pub fn finish(self, buffer: &mut Buffer) {
        if self.ascii {
            for cell in &mut buffer.content {
                cell.set_char(cell.symbol().chars().next().map_or(' ', in_ascii));
            }
        }
    }

    /// An arrow, or the compass point where there are no arrows for the diagonals.
    pub fn pointing(self, way: Direction) -> String {
        if self.ascii {
            way.letters().into()
        } else {
            arrow(way).into()
        }
    }

    /// What is drawn on the cells that a tip speaks of, and before its words for them.
    pub fn mark(self, light: Light) -> char {
        let marks = match light {
            Light::Goal => ['★', '>'],
            Light::Evidence => ['◆', '='],
            Light::Other => ['●', '%'],
            Light::Shared => ['○', '"'],
            Light::Danger => ['!', '!'],
        };
        marks[usize::from(self.ascii)]
    }
}

pub fn arrow(way: Direction) -> char {
    ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][way as usize]
}

fn in_ascii(glyph: char) -> char {
    match glyph {
        _ if glyph.is_ascii() => glyph,
        NO_BREAK_SPACE => ' ',
        '─' | '✓' => '-',
        '━' | '■' => '=',
        '│' => '|',
        // Corners and crossings.
        '┌'..='╰' => '+',
        '┃' | '▁'..='█' | '▓' | '♣' => '#',
        '□' => '_',
        '·' | '☆' | '○' | '◇' => '.',
        '★' => '*',
        '●' | '•' => 'o',
        '◆' => '@',
        '×' => 'x',
        '⚑' => 'F',
        '≈' => '~',
        '←' | '‹' => '<',
        '→' | '›' => '>',
        '↑' | '▲' | '▼' => '^',
        '↓' => 'v',
        '↗' => '/',
        '↘' => '\\',
        '↙' => ',',
        '↖' => '`',
        _ => '?',
    }
}

/// The colour of a light's mark and words.
pub fn of_light(light: Light) -> Colour {
    match light {
        Light::Goal => palette::GOLD,
        Light::Evidence => palette::MINT,
        Light::Other => palette::VIOLET,
        Light::Shared => palette::SKY,
        Light::Danger => palette::CORAL,
    }
}

/// The ink for an outcome's symbol.
pub fn of_outcome(outcome: Outcome) -> Role {
    match outcome {
        Outcome { flawless: true, .. } => GOLD,
        Outcome { won: true, .. } => GOOD,
        _ => BAD,
    }
}
