//! What the keys do in the woods.

use super::Woods;
use crate::config::Action;
use crate::games::{PlayerView, Refusal};
use crate::grid::Pos;
use crate::tui::board_view::renderer::{Controls, Moves, Reach, walking_prompt};
use crate::tui::hint::Hint;
use crate::tui::ui::Ui;

impl Controls for Woods<'_> {
    fn reach(&self) -> Reach {
        match self.view.walker() {
            None => Reach::Anywhere,
            Some(_) if self.view.is_no_guess() => Reach::Planned,
            Some(_) => Reach::Neighbours,
        }
    }

    fn choose(&self, pos: Pos) -> Moves {
        match self.plan.clone()? {
            route if route.is_empty() && self.reach() == Reach::Planned => Ok(route),
            route if route.is_empty() => Ok(vec![pos]),
            route if self.left_after(route.len()) < 0 => Err(Refusal::TooLong),
            route => Ok(route),
        }
    }

    fn obstacle(&self) -> Option<Refusal> {
        self.plan.as_ref().err().copied()
    }

    fn prompt(&self, ui: &Ui) -> String {
        let confirm = ui.key(Action::Confirm);
        match self.reach() {
            Reach::Anywhere => {
                format!("Choose where Le-roy starts with the arrow keys, and press {confirm}.")
            }
            Reach::Neighbours => walking_prompt(ui),
            Reach::Planned => format!(
                "Move the cursor with the arrow keys, and a way to it is drawn. Its numbers are \
                 the steps that would be left. {confirm} or a second click walks it."
            ),
        }
    }

    fn deed(&self) -> &'static str {
        match self.reach() {
            Reach::Anywhere => "start here",
            Reach::Neighbours | Reach::Planned => "walk",
        }
    }

    fn hints(&self) -> Vec<Hint> {
        match self.reach() {
            Reach::Anywhere => vec![Hint::arrows("move"), Hint::new(Action::Confirm, "start")],
            Reach::Neighbours => vec![Hint::arrows("step"), Hint::diagonal()],
            Reach::Planned => vec![
                Hint::arrows("plan"),
                Hint::new(Action::Confirm, "walk"),
                Hint::new(Action::Aim, "add a stop"),
            ],
        }
    }

    fn help_topics(&self) -> &'static [&'static str] {
        match self.view.is_no_guess() {
            true => &["duck-plan", "duck"],
            false => &["duck-classic", "stepping", "duck"],
        }
    }
}
