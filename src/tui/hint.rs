//! Keys worth showing, and what they do.

use crate::config::Action::*;
use crate::config::{Action, Keymap};

const HELP: &str = include_str!("../../assets/help/keys.txt");
const DIAGONALS: [Action; 4] = [NorthWest, NorthEast, SouthWest, SouthEast];

#[derive(Clone)]
pub struct Hint {
    pub actions: Vec<Action>,
    pub label: &'static str,
    /// The least room that the label takes in the footer.
    pub width: usize,
}

impl Hint {
    pub fn new(action: Action, label: &'static str) -> Self {
        Self::of([action], label)
    }

    fn of(actions: impl Into<Vec<Action>>, label: &'static str) -> Self {
        let actions = actions.into();
        Self {
            actions,
            label,
            width: 0,
        }
    }

    pub fn arrows(label: &'static str) -> Self {
        Self::of([West, North, South, East], label)
    }

    pub fn diagonal() -> Self {
        Self::of(DIAGONALS, "diagonal")
    }

    pub fn up_down(label: &'static str) -> Self {
        Self::of([North, South], label)
    }

    pub fn left_right(label: &'static str) -> Self {
        Self::of([West, East], label)
    }

    /// The rows of a card of help that have any of these topics.
    pub fn listed(topics: &[&str]) -> Vec<Self> {
        let row = |line: &'static str| {
            let (topic, rest) = line.split_once(' ')?;
            let (names, label) = rest.trim_start().split_once(' ')?;
            let actions: Vec<_> = names
                .split(',')
                .map(|it| it.parse().ok())
                .collect::<Option<_>>()?;
            topics
                .contains(&topic)
                .then(|| Self::of(actions, label.trim_start()))
        };
        HELP.lines().filter_map(row).collect()
    }

    /// Empty if the player has left them unbound.
    pub fn keys(&self, keymap: &Keymap) -> String {
        let names = |actions: &[Action]| Vec::from_iter(actions.iter().map(|&it| keymap.name(it)));
        if self.actions == DIAGONALS && names(&[South, East]) == ["↓", "→"] {
            return "↓+→".into();
        }
        let keys = names(&self.actions);
        let are_short = keys.iter().all(|key| key.chars().count() <= 1);
        keys.join(if are_short { "" } else { "/" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_help_names_real_actions() {
        let lines = HELP
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic));
        let topics = Vec::from_iter(lines.map(|line| line.split(' ').next().unwrap()));
        assert_eq!(Hint::listed(&topics).len(), topics.len());
    }
}
