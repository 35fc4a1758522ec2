//! What the keys do in the woods.

use super::Woods;
use crate::config::Action;
use crate::games::{PlayerView, Refusal};
use crate::grid::Pos;
use crate::tui::board_view::renderer::{Controls, Moves, Reach, walking_prompt};
use crate::tui::ui::Ui;
use crate::tui::widgets::Hint;

impl Controls for Woods<'_> {
    fn reach(&self) -> Reach {
        match self.view.walker() {
            None => Reach::Anywhere,
            Some(_) if self.view.is_no_guess() => Reach::Planned,
            Some(_) => Reach::Neighbours,
        }
    }

    fn steps_at_once(&self, _: Pos) -> bool {
        !self.view.is_no_guess()
    }

    fn choose(&self, pos: Pos) -> Moves {
        match self.plan.clone()? {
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

    fn hints(&self, cursor: Option<Pos>) -> Vec<Hint> {
        let (confirm, aim) = (
            |label| Hint::new(Action::Confirm, label),
            |label| Hint::new(Action::Aim, label),
        );
        match (self.reach(), cursor) {
            (Reach::Anywhere, _) => vec![Hint::arrows("move"), confirm("start")],
            (Reach::Planned, Some(_)) => {
                vec![Hint::arrows("plan"), confirm("walk"), aim("add a stop")]
            }
            (Reach::Planned, None) => vec![Hint::arrows("plan")],
            (Reach::Neighbours, Some(_)) => vec![Hint::arrows("aim"), confirm("step")],
            (Reach::Neighbours, None) => vec![Hint::arrows("step"), aim("aim")],
        }
    }

    fn key_help(&self) -> Vec<Hint> {
        let (aim, confirm) = if self.view.is_no_guess() {
            (
                "keep your plan as it is this far, and plan on from there",
                "walk your plan; so does a second click. He stops as soon as a scent rules out a \
                 bed",
            )
        } else {
            (
                "aim: the arrow keys then choose a step, which may be a diagonal",
                "step to the cursor",
            )
        };
        vec![
            Hint::new(Action::Aim, aim),
            Hint::new(Action::Confirm, confirm),
            Hint::new(
                Action::Shade,
                "darken what the scents rule out, or stop doing so",
            ),
        ]
    }
}
