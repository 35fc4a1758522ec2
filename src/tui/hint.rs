//! Keys worth showing, and what they do.

use crate::config::Action::*;
use crate::config::{Action, Keymap};

#[derive(Clone)]
pub struct Hint {
    pub actions: Vec<Action>,
    pub label: &'static str,
}

impl Hint {
    pub fn new(action: Action, label: &'static str) -> Self {
        Self::of([action], label)
    }

    fn of(actions: impl Into<Vec<Action>>, label: &'static str) -> Self {
        let actions = actions.into();
        Self { actions, label }
    }

    pub fn arrows(label: &'static str) -> Self {
        Self::of([West, North, South, East], label)
    }

    pub fn diagonal() -> Self {
        Self::of([NorthWest, NorthEast, SouthWest, SouthEast], "diagonal")
    }

    pub fn up_down(label: &'static str) -> Self {
        Self::of([North, South], label)
    }

    pub fn left_right(label: &'static str) -> Self {
        Self::of([West, East], label)
    }

    /// Empty if the player has left them unbound.
    pub fn keys(&self, keymap: &Keymap) -> String {
        let example = [South, East].map(|action| keymap.name(action));
        if self.actions == Self::diagonal().actions && example == ["↓", "→"] {
            return example.join("+");
        }
        let keys = Vec::from_iter(self.actions.iter().map(|&action| keymap.name(action)));
        let are_short = keys.iter().all(|key| key.chars().count() <= 1);
        keys.join(if are_short { "" } else { "/" })
    }
}
