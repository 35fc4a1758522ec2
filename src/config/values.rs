//! The settings in force, and the error for a file that gives none.

use strum::{Display, EnumCount, EnumString, VariantArray, VariantNames};

use super::field::Field;
use super::keys::{Action, Keymap};
use crate::games::settings::{Nudge, Settings};
use crate::games::{Kind, Limit, Mode, Setup};
use crate::text::suggestion;

/// The format of the file.
pub(super) const VERSION: u32 = 1;

/// A config that cannot be used, and where it goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {problem}", .line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct ConfigError {
    pub(super) file: String,
    pub(super) line: Option<usize>,
    pub(super) problem: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    Default,
    Colorblind,
    Terminal,
    Mono,
}

/// The settings in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    games: [Settings; Kind::COUNT],
    pub theme: ThemeName,
    pub ascii: bool,
    pub mouse: bool,
    pub motion: bool,
    pub keys: Keymap,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            games: Default::default(),
            theme: ThemeName::Default,
            ascii: false,
            mouse: true,
            motion: true,
            keys: Keymap::default(),
        }
    }
}

impl Config {
    /// A setting as text, which `set` reads back.
    pub fn get(&self, field: Field) -> String {
        match field {
            Field::Game(kind, setting) => setting.format(self.games[kind as usize].get(setting)),
            Field::Theme => self.theme.to_string(),
            Field::Ascii => self.ascii.to_string(),
            Field::Mouse => self.mouse.to_string(),
            Field::Motion => self.motion.to_string(),
        }
    }

    /// A setting as the screens show it.
    pub fn shown(&self, field: Field) -> String {
        match (field, self.get(field).as_str()) {
            (Field::Game(kind, setting), _) => {
                setting.shown(self.games[kind as usize].get(setting))
            }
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
                self.games[kind as usize].set(setting, value);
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
                setting.format(setting.nudged(self.games[kind as usize].get(setting), nudge))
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

    pub fn setup(&self, kind: Kind, mode: Mode) -> Result<Setup, Limit> {
        Setup::configured(kind, mode, &self.games[kind as usize])
    }

    /// A limit in words, with the value that breaks it.
    pub fn objection(&self, kind: Kind, limit: &Limit) -> String {
        let field = Field::find(kind.into(), limit.key);
        let value = field.map(|field| self.get(field)).unwrap_or_default();
        format!(
            "{kind}.{} is {value}; allowed: {}",
            limit.key, limit.allowed
        )
    }

    /// Every setting, as a file that reads back to the same.
    pub fn to_toml(&self) -> String {
        let mut lines = vec![format!("version = {VERSION}")];
        for table in Field::all().chunk_by(|a, b| a.table() == b.table()) {
            lines.push(format!("\n[{}]", table[0].table()));
            lines.extend(
                table
                    .iter()
                    .map(|&it| format!("{} = {}", it.key(), self.toml_value(it))),
            );
        }
        lines.push("\n[keys]".into());
        for &action in Action::ALL {
            let names = self.keys.keys(action).iter().map(|key| key.config_name());
            lines.push(format!(
                "{action} = {}",
                names.collect::<toml_edit::Array>()
            ));
        }
        lines.join("\n") + "\n"
    }

    pub(super) fn toml_value(&self, field: Field) -> toml_edit::Value {
        let text = self.get(field);
        text.parse().unwrap_or_else(|_| text.into())
    }
}
