//! The settings one by one, so that the reader, the writer and the screens share a list.

use crate::games::Kind;
use crate::games::settings::Setting;

/// Any setting but a key binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
