//! What the keys do in a mine field.

use super::Field;
use crate::config::Action;
use crate::grid::Pos;
use crate::tui::board_view::renderer::{Controls, Moves, Reach, marking_hints, walking_prompt};
use crate::tui::ui::Ui;
use crate::tui::widgets::Hint;

impl Controls for Field<'_> {
    fn reach(&self) -> Reach {
        if self.view.is_no_guess() {
            Reach::Anywhere
        } else {
            Reach::Neighbours
        }
    }

    /// In a no-guess game, a held key must never carry the player onto unopened ground.
    fn steps_at_once(&self, to: Pos) -> bool {
        !self.view.is_no_guess() || self.view.cells.get(to).is_none_or(|cell| cell.is_safe())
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
            "The arrow keys walk on open ground, and aim at closed ground. {} steps there, and {} \
             flags it. A number counts the cells that turn pale.",
            ui.key(Action::Confirm),
            ui.key(Action::Flag)
        )
    }

    fn hints(&self, cursor: Option<Pos>) -> Vec<Hint> {
        let mut hints = match cursor {
            Some(_) => vec![Hint::arrows("aim"), Hint::new(Action::Confirm, "step")],
            None => vec![Hint::arrows("move"), Hint::new(Action::Aim, "aim")],
        };
        hints.extend(
            marking_hints("flag")
                .into_iter()
                .filter(|_| self.view.is_no_guess()),
        );
        hints.extend(
            self.view
                .twists
                .knight
                .then(|| Hint::new(Action::Safe, "safe")),
        );
        hints
    }

    fn key_help(&self) -> Vec<Hint> {
        let mut keys = vec![
            Hint::new(
                Action::Aim,
                "aim: the arrow keys then move a cursor, and not you",
            ),
            Hint::new(Action::Confirm, "walk to the cursor; so does a click"),
        ];
        if self.view.is_no_guess() {
            keys.extend((!self.view.twists.knight).then(|| {
                Hint::new(
                    Action::Confirm,
                    "on the number under you, once it has all its flags: step on its other cells. \
                     The middle button does that at any number",
                )
            }));
            keys.extend([
                Hint::new(
                    Action::Flag,
                    "flag a mine; so does a right click, or a drag with the right button. On a \
                     number whose closed cells must all be mines, flag them all",
                ),
                Hint::new(Action::Maybe, "mark a cell that may be a mine"),
                Hint::new(Action::Safe, "mark a safe cell that you cannot reach yet"),
                Hint::new(Action::Rewind, "take back the last mark"),
                Hint::new(
                    Action::Shade,
                    "dim the numbers that have no closed cell left, or stop doing so",
                ),
            ]);
        }
        keys
    }
}
