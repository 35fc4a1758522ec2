//! Treasure Hunt, as text.

use super::cell_question::CellQuestion;
use super::{Question, TextGame, numbered};
use crate::games::PlayerView;
use crate::games::hunt::{ClueKind, View};
use crate::grid::Pos;

pub struct HuntText<'a> {
    pub view: &'a View,
    pub treasure: Option<Pos>,
}

impl TextGame for HuntText<'_> {
    fn board(&self) -> Vec<String> {
        let view = self.view;
        let mut lines = vec![format!("The treasure is {}.00", view.money)];
        lines.extend(numbered(view.size(), |pos| {
            match (view.clues[pos], &view.mounds) {
                _ if view.is_over() && self.treasure == Some(pos) => "$$".into(),
                (Some(clue), _) => clue.symbol(),
                (None, None) => "##".into(),
                (None, Some(mounds)) => mounds[pos].map_or("..", ClueKind::mound).into(),
            }
        }));
        lines
    }

    fn how_to_answer(&self) -> &'static str {
        "Rows and columns count from 0. At the end the treasure shows as $$."
    }

    fn question(&self) -> Box<dyn Question> {
        Box::new(CellQuestion::new(
            self.view.size(),
            "Enter row: ",
            "Enter col: ",
        ))
    }

    fn location(&self) -> Option<Pos> {
        self.treasure
    }

    fn waits_for_enter(&self) -> bool {
        true
    }
}
