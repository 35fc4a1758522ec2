//! Le-roy's Duck, as text.

use super::cell_question::CellQuestion;
use super::{Question, Reply, TextGame, numbered};
use crate::games::PlayerView;
use crate::games::duck::{Ground, View};
use crate::grid::{Direction, Pos};
use crate::play::playthrough::Entry;
use crate::text::quoted;

pub struct DuckText<'a> {
    pub view: &'a View,
    pub duck: Option<Pos>,
}

impl TextGame for DuckText<'_> {
    fn board(&self) -> Vec<String> {
        let view = self.view;
        let mut lines = Vec::new();
        if !view.is_over()
            && let Some(scent) = view.scent()
        {
            lines.push(format!("Scent: {}", scent.letters()));
            lines.push(format!("Steps left: {}", view.steps_left()));
        }
        lines.extend(numbered(view.size(), |pos| {
            match (view.step_at[pos], view.ground[pos]) {
                _ if view.is_over() && self.duck == Some(pos) => "D".into(),
                (Some(step), _) if view.is_over() => step.to_string(),
                _ if view.walker() == Some(pos) => "L".into(),
                (Some(_), _) => "o".into(),
                (None, Ground::Woods) => ".".into(),
                (None, Ground::Thicket) => "#".into(),
                (None, Ground::Reeds) => "?".into(),
            }
        }));
        lines
    }

    fn how_to_answer(&self) -> &'static str {
        "Rows and columns count from 0, and south is down."
    }

    fn question(&self) -> Box<dyn Question> {
        match self.view.walker() {
            Some(here) => Box::new(DirectionQuestion { here }),
            None => Box::new(CellQuestion::new(
                self.view.size(),
                "Start row: ",
                "Start col: ",
            )),
        }
    }

    fn location(&self) -> Option<Pos> {
        self.duck
    }
}

struct DirectionQuestion {
    here: Pos,
}

impl Question for DirectionQuestion {
    fn prompt(&self) -> &'static str {
        "Direction: "
    }

    fn answer(&mut self, text: &str) -> Reply {
        match Direction::parse(text) {
            Some(direction) => Reply::entry(Entry::Move(self.here.step(direction))),
            None => Reply::ask_again(format!(
                "{} is no direction: type N, NE, E, SE, S, SW, W or NW.",
                quoted(text)
            )),
        }
    }
}
