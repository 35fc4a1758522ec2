//! How each role on screen is drawn in each theme. Colour is never the only signal: whatever
//! differs in colour differs in glyph or weight too.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::config::ThemeName;
use crate::play::outcome::Outcome;

pub const BACKGROUND: Role = Role::painted(253, 234);
pub const PANEL: Role = Role::painted(253, 236);
pub const TEXT: Role = Role::ink(253);
pub const MUTED: Role = Role::ink(248).mono(Modifier::DIM);
pub const STRONG: Role = Role::ink(231).bold();
/// A key's name.
pub const KEY: Role = Role::ink(117).bold().terminal_ink(Color::Cyan);
pub const GOOD: Role = Role::ink(113)
    .bold()
    .colorblind_ink(81)
    .terminal_ink(Color::Green);
pub const BAD: Role = Role::ink(210)
    .bold()
    .colorblind_ink(215)
    .terminal_ink(Color::Red);
pub const GOLD: Role = Role::ink(220).bold().terminal_ink(Color::Yellow);
/// The words of a tip.
pub const ADVICE: Role = Role::ink(219)
    .terminal_ink(Color::Magenta)
    .mono(Modifier::BOLD);
/// The chosen entry of a list.
pub const SELECTED: Role = Role::painted(16, 220)
    .bold()
    .badge(Color::Black, Color::LightYellow);
/// The cell under the cursor, or the tab that is open.
pub const CURSOR: Role = Role::painted(16, 87)
    .bold()
    .badge(Color::Black, Color::LightCyan);
/// The cell that a tip points to.
pub const GOAL: Role = Role::painted(16, 213)
    .bold()
    .badge(Color::Black, Color::LightMagenta);
/// A cell that a tip says to flag or cross out.
pub const AVOID: Role = Role::painted(16, 209)
    .bold()
    .badge(Color::Black, Color::LightRed);
/// A cell that a tip speaks of.
pub const LIT: Role = Role::painted(16, 183)
    .bold()
    .badge(Color::White, Color::Magenta)
    .mono(Modifier::UNDERLINED);
/// A mine that went off, the first gamble, or a notice.
pub const ALARM: Role = Role::painted(231, 160)
    .bold()
    .colorblind(16, 208)
    .badge(Color::White, Color::Red);

/// What something is for, with its style in every theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role {
    painted: Style,
    colorblind: Style,
    terminal: Style,
    mono: Style,
}

impl Role {
    /// Text in one of the 256 colours, on whatever lies beneath.
    pub const fn ink(ink: u8) -> Self {
        let painted = Style::new().fg(Color::Indexed(ink));
        Self {
            painted,
            colorblind: painted,
            terminal: Style::new(),
            mono: Style::new(),
        }
    }

    pub const fn painted(ink: u8, paper: u8) -> Self {
        let painted = Style::new()
            .fg(Color::Indexed(ink))
            .bg(Color::Indexed(paper));
        Self {
            painted,
            colorblind: painted,
            ..Self::ink(ink)
        }
    }

    pub const fn bold(self) -> Self {
        Self {
            painted: self.painted.add_modifier(Modifier::BOLD),
            colorblind: self.colorblind.add_modifier(Modifier::BOLD),
            terminal: self.terminal.add_modifier(Modifier::BOLD),
            mono: self.mono.add_modifier(Modifier::BOLD),
        }
    }

    pub const fn colorblind_ink(self, ink: u8) -> Self {
        Self {
            colorblind: self.colorblind.fg(Color::Indexed(ink)),
            ..self
        }
    }

    pub const fn colorblind(self, ink: u8, paper: u8) -> Self {
        Self {
            colorblind: self
                .colorblind
                .fg(Color::Indexed(ink))
                .bg(Color::Indexed(paper)),
            ..self
        }
    }

    pub const fn terminal_ink(self, ink: Color) -> Self {
        Self {
            terminal: self.terminal.fg(ink),
            ..self
        }
    }

    /// Makes it stand out in the unpainted themes too.
    pub const fn badge(self, ink: Color, paper: Color) -> Self {
        Self {
            terminal: Style::new().fg(ink).bg(paper),
            mono: self.mono.add_modifier(Modifier::REVERSED),
            ..self
        }
    }

    pub const fn mono(self, modifier: Modifier) -> Self {
        Self {
            mono: Style::new().add_modifier(modifier),
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub name: ThemeName,
    pub ascii: bool,
}

impl Theme {
    pub fn style(self, role: Role) -> Style {
        match self.name {
            ThemeName::Default => role.painted,
            ThemeName::Colorblind => role.colorblind,
            ThemeName::Terminal => role.terminal,
            ThemeName::Mono => role.mono,
        }
    }

    /// Whether the theme colours the background, and so the ground of a board.
    pub fn is_painted(self) -> bool {
        matches!(self.name, ThemeName::Default | ThemeName::Colorblind)
    }

    /// Pictures take both the 256 colours and half blocks.
    pub fn has_pictures(self) -> bool {
        self.is_painted() && !self.ascii
    }

    /// Swaps each glyph for its ASCII stand-in, so that no widget has to know two sets.
    pub fn finish(self, buffer: &mut Buffer) {
        if !self.ascii {
            return;
        }
        for cell in buffer
            .content
            .iter_mut()
            .filter(|cell| !cell.symbol().is_ascii())
        {
            cell.set_char(match cell.symbol() {
                "─" => '-',
                "█" | "▓" | "♣" => '#',
                "■" => '_',
                "·" | "░" | "☆" => '.',
                "★" | "•" | "♥" => '*',
                "●" => 'o',
                "◆" => '@',
                "×" => 'x',
                "←" | "‹" => '<',
                "→" | "›" => '>',
                "↑" | "▲" => '^',
                "↓" => 'v',
                "↗" | "↙" => '/',
                "↖" | "↘" => '\\',
                _ => '?',
            });
        }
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
