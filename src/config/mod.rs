//! The player's settings: finding the file, reading it, and writing changes back.

mod density;
mod field;
mod file;
mod keys;
mod locate;
mod parse;
#[cfg(test)]
mod tests;
mod write;

use strum::{Display, EnumString, VariantArray, VariantNames};

use density::Density;
pub use field::Field;
pub use file::ConfigFile;
pub use keys::{Action, Key, Keymap};
pub use locate::Locator;
pub use parse::parse;
pub use write::create;

use crate::games::{Kind, Limit, Mode, Setup};
use crate::grid::Size;

/// The format of the file.
const VERSION: u32 = 1;

/// A config that cannot be used, and where it goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {problem}", .line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct ConfigError {
    file: String,
    line: Option<usize>,
    problem: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ThemeName {
    Default,
    Colorblind,
    Mono,
}

/// The settings in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    sizes: [Size; 3],
    max_steps: u32,
    purse: u32,
    turn_cost: u32,
    density: Density,
    pub theme: ThemeName,
    pub ascii: bool,
    pub mouse: bool,
    pub keys: Keymap,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            sizes: [Size::new(10, 10); 3],
            max_steps: 10,
            purse: 1000,
            turn_cost: 50,
            density: Density::percent(10),
            theme: ThemeName::Default,
            ascii: false,
            mouse: true,
            keys: Keymap::default(),
        }
    }
}

impl Config {
    pub fn setup(&self, kind: Kind, mode: Mode) -> Result<Setup, Limit> {
        let size = self.sizes[kind as usize];
        let Self {
            max_steps,
            purse,
            turn_cost,
            ..
        } = *self;
        let mines = self.density.of(size);
        let setup = match (kind, mode.difficulty(), mode.is_fair()) {
            (_, Some(difficulty), _) => Setup::Fixed(kind, difficulty),
            (Kind::Duck, _, false) => Setup::ClassicDuck { size, max_steps },
            (Kind::Hunt, _, false) => Setup::ClassicHunt {
                size,
                purse,
                turn_cost,
            },
            (Kind::Mines, _, false) => Setup::ClassicMines { size, mines },
            (Kind::Duck, _, true) => Setup::CustomDuck { size },
            (Kind::Hunt, _, true) => Setup::CustomHunt { size },
            (Kind::Mines, _, true) if self.density > Density::percent(35) => {
                return Err(Limit {
                    key: "density",
                    allowed: "0 to 0.35 in custom mode".into(),
                });
            }
            (Kind::Mines, _, true) => Setup::CustomMines { size, mines },
        };
        setup.checked()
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
        for table in Field::ALL.chunk_by(|a, b| a.table() == b.table()) {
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

    fn toml_value(&self, field: Field) -> toml_edit::Value {
        let text = self.get(field);
        text.parse().unwrap_or_else(|_| text.into())
    }
}
