//! The settings one by one, so that the reader, the writer and the screens share a list.

use strum::{VariantArray, VariantNames};

use super::{Config, ThemeName};
use crate::games::Kind;
use crate::games::settings::{Nudge, Setting};
use crate::text::suggestion;

/// Any setting but a key binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Game(Kind, Setting),
    Theme,
    Ascii,
    Mouse,
    Motion,
}

impl Field {
    /// In the order of the file.
    pub fn all() -> Vec<Self> {
        let of_game = |&kind: &Kind| kind.settings().iter().map(move |&it| Self::Game(kind, it));
        let display = [Self::Theme, Self::Ascii, Self::Mouse, Self::Motion];
        Kind::ALL.iter().flat_map(of_game).chain(display).collect()
    }

    pub fn find(table: &str, key: &str) -> Option<Self> {
        Self::all()
            .into_iter()
            .find(|field| field.table() == table && field.key() == key)
    }

    /// The game that it belongs to, unless it is a display setting.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Game(kind, _) => Some(kind),
            _ => None,
        }
    }

    pub fn table(self) -> &'static str {
        self.kind().map_or("display", Kind::into)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Game(_, setting) => setting.into(),
            Self::Theme => "theme",
            Self::Ascii => "ascii",
            Self::Mouse => "mouse",
            Self::Motion => "motion",
        }
    }

    /// Its name in words.
    pub fn label(self) -> &'static str {
        match self {
            Self::Game(_, setting) => setting.label(),
            Self::Theme => "Theme",
            Self::Ascii => "ASCII only",
            Self::Mouse => "Mouse",
            Self::Motion => "Animation",
        }
    }
}

impl Config {
    /// A setting as text, which `set` reads back.
    pub fn get(&self, field: Field) -> String {
        match field {
            Field::Game(kind, setting) => setting.format(self.games[&kind].get(setting)),
            Field::Theme => self.theme.to_string(),
            Field::Ascii => self.ascii.to_string(),
            Field::Mouse => self.mouse.to_string(),
            Field::Motion => self.motion.to_string(),
        }
    }

    /// A setting as the screens show it.
    pub fn shown(&self, field: Field) -> String {
        match (field, self.get(field).as_str()) {
            (Field::Game(kind, setting), _) => setting.shown(self.games[&kind].get(setting)),
            (_, "true") => "on".into(),
            (_, "false") => "off".into(),
            (_, text) => text.into(),
        }
    }

    /// A game's size and density in one word, such as `20x12x0.15`, to tell whether they have changed.
    pub fn board_of(&self, kind: Kind) -> String {
        let settings = kind.settings().iter().filter(|it| it.shapes_the_board());
        Vec::from_iter(settings.map(|&setting| self.get(Field::Game(kind, setting)))).join("x")
    }

    /// The error says what is allowed.
    pub(super) fn set(&mut self, field: Field, text: &str) -> Result<(), String> {
        let text = text.trim();
        let switch = || {
            text.to_lowercase()
                .parse()
                .map_err(|_| "allowed: true or false")
        };
        match field {
            Field::Game(kind, setting) => {
                let value = setting.parse(text)?;
                self.games.entry(kind).or_default().set(setting, value);
            }
            Field::Theme => {
                let names = <ThemeName as VariantNames>::VARIANTS;
                self.theme = text.parse().map_err(|_| suggestion(text, names))?;
            }
            Field::Ascii => self.ascii = switch()?,
            Field::Mouse => self.mouse = switch()?,
            Field::Motion => self.motion = switch()?,
        }
        Ok(())
    }

    /// The value one notch up or down from the present one.
    pub fn nudged(&self, field: Field, nudge: Nudge) -> String {
        match field {
            Field::Game(kind, setting) => {
                setting.format(setting.nudged(self.games[&kind].get(setting), nudge))
            }
            Field::Theme => {
                let all = <ThemeName as VariantArray>::VARIANTS;
                let turn = match nudge {
                    Nudge::Up => 1,
                    Nudge::Down => all.len() - 1,
                };
                all[(self.theme as usize + turn) % all.len()].to_string()
            }
            Field::Ascii => (!self.ascii).to_string(),
            Field::Mouse => (!self.mouse).to_string(),
            Field::Motion => (!self.motion).to_string(),
        }
    }
}
