//! What the keys do in a mine field.

use super::Field;
use crate::config::Action;
use crate::grid::Pos;
use crate::tui::board_view::renderer::{Controls, Moves, Reach, marking_hints, walking_prompt};
use crate::tui::hint::Hint;
use crate::tui::ui::Ui;

impl Controls for Field<'_> {
    fn reach(&self) -> Reach {
        if self.view.is_no_guess() {
            Reach::Anywhere
        } else {
            Reach::Neighbours
        }
    }

    fn choose(&self, pos: Pos) -> Moves {
        if pos == self.view.player {
            Ok(self.view.chord().unwrap_or_default())
        } else {
            self.view.walk_to(pos)
        }
    }

    fn is_a_number(&self, pos: Pos) -> bool {
        self.view.count_at(pos).is_some()
    }

    fn flagged_by(&self, pos: Pos) -> Vec<Pos> {
        self.view.forced_flags(pos).unwrap_or_else(|| vec![pos])
    }

    fn prompt(&self, ui: &Ui) -> String {
        if !self.view.is_no_guess() {
            return walking_prompt(ui);
        }
        format!(
            "Move the cursor with the arrow keys. {} walks there, and {} flags a mine there.",
            ui.key(Action::Confirm),
            ui.key(Action::Flag)
        )
    }

    fn deed(&self) -> &'static str {
        "step here"
    }

    fn hints(&self) -> Vec<Hint> {
        if !self.view.is_no_guess() {
            return vec![Hint::arrows("step"), Hint::diagonal()];
        }
        let mut hints = vec![Hint::arrows("move"), Hint::new(Action::Confirm, "walk")];
        hints.extend(marking_hints("flag"));
        hints.extend(
            self.view
                .twists
                .knight
                .then(|| Hint::new(Action::Safe, "safe")),
        );
        hints
    }

    fn help_topics(&self) -> &'static [&'static str] {
        match self.view.is_no_guess() {
            true if self.view.twists.knight => &["mines"],
            true => &["mines", "mines-chord"],
            false => &["stepping"],
        }
    }
}
