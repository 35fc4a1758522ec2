//! Actions, the keys that a player can name, and which serves which.

use std::fmt;

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::games::Mark;
use crate::grid::Direction;
use crate::text::{quoted, suggestion};

/// What a key means. The first eight are in the order of `Direction::ALL`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Action {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    Confirm,
    Aim,
    Flag,
    Maybe,
    Safe,
    Clear,
    Tip,
    Shade,
    GiveUp,
    Again,
    Puzzle,
    Retry,
    Rewind,
    Replay,
    Share,
    Edit,
    Help,
    Back,
    Quit,
}

impl Action {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    /// Older configs may use the default keys of these for something else.
    pub(super) const ADDED_LATER: [Self; 7] = [
        Self::Edit,
        Self::GiveUp,
        Self::Rewind,
        Self::Maybe,
        Self::Safe,
        Self::Clear,
        Self::Puzzle,
    ];

    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Flag => Some(Mark::Flag),
            Self::Maybe => Some(Mark::Maybe),
            Self::Safe => Some(Mark::Safe),
            _ => None,
        }
    }

    pub fn toward(direction: Direction) -> Self {
        Self::ALL[direction as usize]
    }

    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self as usize).copied()
    }

    fn default_keys(self) -> Vec<Key> {
        use Key::Char;
        match self {
            Self::North => vec![Key::Up, Char('k'), Char('8')],
            Self::NorthEast => vec![Char('u'), Key::PageUp, Char('9')],
            Self::East => vec![Key::Right, Char('l'), Char('6')],
            Self::SouthEast => vec![Char('n'), Key::PageDown, Char('3')],
            Self::South => vec![Key::Down, Char('j'), Char('2')],
            Self::SouthWest => vec![Char('b'), Key::End, Char('1')],
            Self::West => vec![Key::Left, Char('h'), Char('4')],
            Self::NorthWest => vec![Char('y'), Key::Home, Char('7')],
            Self::Confirm => vec![Key::Enter],
            Self::Aim => vec![Char(' ')],
            Self::Flag => vec![Char('f')],
            Self::Maybe => vec![Char('m')],
            Self::Safe => vec![Char('s')],
            Self::Clear => vec![Key::Backspace, Key::Delete],
            Self::Tip => vec![Char('t')],
            Self::Shade => vec![Char('x')],
            Self::GiveUp => vec![Char('g')],
            Self::Rewind => vec![Char('z')],
            Self::Again => vec![Char('p')],
            Self::Puzzle => vec![Key::Tab],
            Self::Retry => vec![Char('r')],
            Self::Replay => vec![Char('v')],
            Self::Share => vec![Char('c')],
            Self::Edit => vec![Char('e')],
            Self::Help => vec![Char('?')],
            Self::Back => vec![Key::Esc],
            Self::Quit => vec![Char('q')],
        }
    }
}

/// A key that can be bound. A letter is held in lower case, so that Caps Lock changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Insert,
}

/// A key's first name here is the one shown.
const NAMES: [(&str, Key); 19] = [
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::PageDown),
    ("Enter", Key::Enter),
    ("Space", Key::Char(' ')),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Insert", Key::Insert),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Return", Key::Enter),
    ("Escape", Key::Esc),
];

impl Key {
    pub fn typed(c: char) -> Self {
        Self::Char(c.to_lowercase().next().unwrap_or(c))
    }

    pub fn config_name(self) -> String {
        self.to_string().to_lowercase()
    }

    /// Reads a key for `action`. Ctrl-C is built in, and so is `None` for `quit`.
    pub(super) fn parse(text: &str, action: Action) -> Result<Option<Self>, String> {
        let name = text.replace([' ', '-', '_', '+'], "").to_lowercase();
        let function = name
            .strip_prefix('f')
            .and_then(|number| number.parse().ok());
        let named = NAMES
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name));
        let mut chars = text.chars();
        match (chars.next(), chars.next(), named, function) {
            (Some(c), None, ..) if !c.is_control() => Ok(Some(Self::typed(c))),
            (.., Some(&(_, key)), _) => Ok(Some(key)),
            (.., Some(number @ 1..=12)) => Ok(Some(Self::Function(number))),
            _ if name == "ctrlc" && action == Action::Quit => Ok(None),
            _ if name == "ctrlc" => Err("Ctrl-C always quits, and cannot be rebound".into()),
            _ => {
                let names = NAMES.map(|(name, _)| name.to_lowercase());
                let advice = suggestion(text, &names.each_ref().map(String::as_str));
                Err(format!(
                    "there is no key {}: {advice}; f1 to f12; or any one character",
                    quoted(text)
                ))
            }
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Self::Char(c)) => write!(f, "{c}"),
            (None, Self::Function(number)) => write!(f, "F{number}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}

/// The keys of each action. The first is the one that the screens show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        Self(Action::ALL.iter().map(|it| it.default_keys()).collect())
    }
}

impl Keymap {
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    /// The first key of an action, as the screens show it. It is empty if there is none.
    pub fn name(&self, action: Action) -> String {
        match self.keys(action).first() {
            Some(Key::Up) => "↑".into(),
            Some(Key::Down) => "↓".into(),
            Some(Key::Left) => "←".into(),
            Some(Key::Right) => "→".into(),
            other => other.map(Key::to_string).unwrap_or_default(),
        }
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        let key = if let Key::Char(c) = key {
            Key::typed(c)
        } else {
            key
        };
        Action::ALL
            .iter()
            .copied()
            .find(|&action| self.keys(action).contains(&key))
    }

    pub(super) fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.0[action as usize] = keys;
    }

    /// Takes from `action` every key that another action has too.
    pub(super) fn give_way(&mut self, action: Action) {
        while let Some((shared, _)) = self.clash(action) {
            self.0[action as usize].retain(|&key| key != shared);
        }
    }

    /// A key of `action` that another action has too.
    pub(super) fn clash(&self, action: Action) -> Option<(Key, Action)> {
        let others = Action::ALL.iter().filter(|&&other| other != action);
        let mut bound = others.flat_map(|&it| self.keys(it).iter().map(move |&key| (key, it)));
        bound.find(|(key, _)| self.keys(action).contains(key))
    }
}
