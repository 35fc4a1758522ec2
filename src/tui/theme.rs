//! How each role is drawn, in the terminal's own 16 colours so that any background works.
//! Colour is never the only signal: whatever differs in ink differs in glyph or weight too.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::config::ThemeName;
use crate::games::Kind;

/// A role on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Dim,
    Strong,
    /// A key's name.
    Key,
    Good,
    Bad,
    /// The words of a tip.
    Advice,
    /// The chosen entry of a list, or the cell under the cursor.
    Cursor,
    Walker,
    /// The cell that a tip points to.
    Goal,
    /// A cell that a tip speaks of.
    Evidence,
    /// The mine that went off, or the first gamble.
    Alarm,
    /// The duck, the treasure or the cone.
    Prize,
    /// A game's own colour: its frames and art.
    Game(Kind),
    /// The safe route, at the end.
    Route,
    Sand,
    Turf,
    Count(u8),
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub name: ThemeName,
    pub ascii: bool,
}

impl Theme {
    pub fn style(self, ink: Ink) -> Style {
        let plain = Style::new();
        let (mono, colorblind) = (
            self.name == ThemeName::Mono,
            self.name == ThemeName::Colorblind,
        );
        let text = |color| if mono { plain } else { plain.fg(color) };
        let badge = |ink, paper| {
            if mono {
                plain.reversed()
            } else {
                plain.fg(ink).bg(paper)
            }
        };
        // The colorblind theme sets blue against yellow, and uses neither red nor green.
        let (green, red) = if colorblind {
            (Color::LightBlue, Color::Yellow)
        } else {
            (Color::Green, Color::Red)
        };
        match ink {
            Ink::Plain => plain,
            Ink::Dim => plain.dim(),
            Ink::Strong => plain.bold(),
            Ink::Key => text(Color::Cyan).bold(),
            Ink::Good => text(green).bold(),
            Ink::Bad => text(red).bold(),
            Ink::Advice => text(Color::Magenta).bold(),
            Ink::Cursor => badge(Color::Black, Color::LightCyan),
            Ink::Walker => plain.reversed().bold(),
            Ink::Goal => badge(Color::White, Color::Magenta).bold(),
            Ink::Evidence => badge(Color::Black, Color::LightMagenta).underlined(),
            Ink::Alarm if colorblind => badge(Color::White, Color::Blue).bold(),
            Ink::Alarm => badge(Color::White, Color::Red).bold(),
            Ink::Prize => badge(Color::Black, Color::LightYellow),
            Ink::Game(Kind::Duck) => text(green),
            Ink::Game(Kind::Hunt) => text(Color::Yellow),
            Ink::Game(Kind::Mines) => text(if colorblind {
                Color::Cyan
            } else {
                Color::LightBlue
            }),
            Ink::Route => badge(Color::Black, green),
            Ink::Sand => badge(Color::Black, Color::Yellow),
            Ink::Turf => badge(Color::White, Color::DarkGray),
            Ink::Count(1) => text(Color::LightBlue).bold(),
            Ink::Count(2) if colorblind => plain.bold(),
            Ink::Count(2) => text(green).bold(),
            Ink::Count(3) => text(red).bold(),
            Ink::Count(4) => text(Color::Magenta).bold(),
            Ink::Count(_) => text(Color::Cyan).bold(),
        }
    }

    /// Whether cells may be drawn as raised blocks, which takes both colour and block glyphs.
    pub fn has_blocks(self) -> bool {
        !self.ascii && self.name != ThemeName::Mono
    }

    /// Swaps each drawn glyph for its ASCII stand-in, so that no widget has to know two sets.
    pub fn finish(self, buffer: &mut Buffer) {
        if !self.ascii {
            return;
        }
        for cell in &mut buffer.content {
            let stand_in = match cell.symbol() {
                "─" => '-',
                "│" => '|',
                "╭" | "╮" | "╰" | "╯" => '+',
                "█" | "▓" => '#',
                "▄" => '=',
                "■" | "▁" => '_',
                "·" | "░" => '.',
                "←" | "‹" => '<',
                "→" | "›" => '>',
                "↑" => '^',
                "↓" => 'v',
                _ => continue,
            };
            cell.set_char(stand_in);
        }
    }
}
