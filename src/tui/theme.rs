//! How the palette comes out in each theme and terminal. Colour is never the only signal: whatever
//! differs in colour differs in glyph or weight too.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use super::palette::{self, Colour, Rgb};
use crate::config::ThemeName;
use crate::games::Light;
use crate::play::outcome::Outcome;

pub const TEXT: Role = Role::Plain(palette::SILVER);
pub const MUTED: Role = Role::Plain(palette::GREY);
pub const BORDER: Role = Role::Plain(palette::BORDER);
pub const STRONG: Role = Role::Bold(palette::WHITE);
pub const GOOD: Role = Role::Bold(palette::LIME);
pub const BAD: Role = Role::Bold(palette::CORAL);
/// Keys, money, stars, and what is chosen.
pub const GOLD: Role = Role::Bold(palette::GOLD);
/// The entry of a list that Enter would open.
pub const SELECTED: Role = Role::Badge(palette::GOLD);
pub const ALARM: Role = Role::Badge(palette::CORAL);

/// How some words are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain(Colour),
    Bold(Colour),
    /// Dark letters on the colour.
    Badge(Colour),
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

    pub fn rgb(self, colour: Colour) -> Rgb {
        let colour = match (self.name, colour) {
            (ThemeName::Colorblind, palette::LIME | palette::MINT) => palette::SKY,
            (ThemeName::Colorblind, palette::VIOLET) => palette::WHITE,
            (ThemeName::Colorblind, palette::CORAL | palette::RED) => palette::ORANGE,
            _ => colour,
        };
        colour.among_256()
    }

    /// `ground` with so many parts in a hundred of `colour`, or as many more as it takes to show.
    pub fn tint(self, ground: Rgb, colour: Colour, percent: u8) -> Rgb {
        let mut tints = (percent..=100)
            .step_by(5)
            .map(|percent| ground.mix(self.rgb(colour), percent));
        tints
            .find(|tint| tint.index() != ground.index())
            .unwrap_or(ground)
    }

    pub fn style(self, role: Role) -> Style {
        let (Role::Plain(colour) | Role::Bold(colour) | Role::Badge(colour)) = role;
        let ink = match (self.name, colour) {
            _ if self.is_painted() => self.rgb(colour).into(),
            // The only three of a terminal's own that its common schemes keep readable.
            (ThemeName::Terminal, palette::GOLD | palette::TAN) => Color::Yellow,
            (ThemeName::Terminal, palette::LIME | palette::LEAF) => Color::Green,
            (ThemeName::Terminal, palette::SKY | palette::MINT) => Color::Cyan,
            _ => Color::Reset,
        };
        let style = Style::new().fg(ink);
        match role {
            Role::Plain(_) => style,
            // Many terminals would draw a bold colour of their own as its bright twin.
            Role::Bold(_) if !self.is_painted() && ink != Color::Reset => style,
            Role::Bold(_) => style.bold(),
            Role::Badge(_) if self.is_painted() => {
                style.fg(self.rgb(palette::BLACK).into()).bg(ink).bold()
            }
            Role::Badge(_) => style.add_modifier(Modifier::REVERSED),
        }
    }

    pub fn page(self) -> Style {
        let text = self.style(TEXT);
        if self.is_painted() {
            text.bg(self.rgb(palette::NIGHT).into())
        } else {
            text
        }
    }

    /// Fits a drawn frame to the terminal, so that no widget has to know of two depths of colour, two
    /// sets of glyphs, or what lies under its letters.
    pub fn finish(self, buffer: &mut Buffer) {
        // A frame has few pairs of colours, and each is worked out once.
        let mut fitted: Vec<(_, [Color; 2])> = Vec::new();
        for cell in &mut buffer.content {
            let symbol = cell.symbol();
            let is_text = !matches!(symbol, " " | "▄" | "─" | "│" | "╭" | "╮" | "╰" | "╯");
            if self.ascii && !symbol.is_ascii() {
                cell.set_char(symbol.chars().next().map_or(' ', in_ascii));
            }
            let (Color::Rgb(a, b, c), Color::Rgb(d, e, f)) = (cell.fg, cell.bg) else {
                continue;
            };
            let key = u64::from_le_bytes([a, b, c, d, e, f, is_text.into(), 0]);
            let known = fitted
                .iter()
                .rfind(|&&(other, _)| other == key)
                .map(|&(_, colours)| colours);
            [cell.fg, cell.bg] = known.unwrap_or_else(|| {
                let colours = self.fit(Rgb([a, b, c]), Rgb([d, e, f]), is_text);
                fitted.push((key, colours));
                colours
            });
        }
    }

    fn fit(self, ink: Rgb, paper: Rgb, is_text: bool) -> [Color; 2] {
        let shown = |rgb: Rgb| Rgb::indexed(rgb.index());
        let ink = if is_text {
            ink.readable_on(shown(paper), shown)
        } else {
            ink
        };
        [ink, paper].map(|rgb| Color::Indexed(rgb.index()))
    }
}

fn in_ascii(glyph: char) -> char {
    match glyph {
        '─' => '-',
        '━' => '=',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '┏' | '┓' | '┗' | '┛' => '+',
        '┃' | '▁'..='█' | '▓' | '♣' => '#',
        '■' => '_',
        '·' | '░' | '☆' | '○' | '◇' => '.',
        '★' | '•' | '♥' => '*',
        '●' => 'o',
        '◆' => '@',
        '×' => 'x',
        '←' | '‹' => '<',
        '→' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' => 'v',
        '↗' | '↙' => '/',
        '↖' | '↘' => '\\',
        _ => '?',
    }
}

pub fn of_light(light: Light) -> Colour {
    match light {
        Light::Goal => palette::GOLD,
        Light::Evidence => palette::MINT,
        Light::Other => palette::VIOLET,
        Light::Danger => palette::CORAL,
    }
}

/// What stands for a light, round a cell and round the words for it, where nothing is painted.
pub fn brackets(light: Light) -> [char; 2] {
    match light {
        Light::Goal => ['(', ')'],
        Light::Evidence => ['{', '}'],
        Light::Other => ['<', '>'],
        Light::Danger => ['!', '!'],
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
