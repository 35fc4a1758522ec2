//! Treasure Hunt, as text.

use super::question::{CellQuestion, Question};
use super::text_game::{TextGame, by_rows, numbered};
use crate::games::PlayerView;
use crate::games::hunt::{ClueKind, View};
use crate::grid::Pos;
use crate::text::counted;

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

    fn how_to_answer(&self) -> String {
        let cells = if self.view.mounds.is_some() {
            "Until they are dug, a +$ mound is $+, a -$ mound is $- and a plain mound is (). Bare \
             ground is two dots"
        } else {
            "A hidden cell is ##"
        };
        format!("{cells}. Rows and columns count from 0. At the end the treasure shows as $$.")
    }

    fn look(&self) -> String {
        let view = self.view;
        let mut lines = vec![format!(
            "The beach is {}, and the treasure is worth ${}. It has {} left.",
            view.size(),
            view.money,
            counted(view.places, "place")
        )];
        lines.extend(by_rows(view.size(), |pos| match view.clues[pos] {
            Some(clue) => Some(format!("a hole ({})", clue.words(pos))),
            None => view.mounds.as_ref()?[pos].map(|kind| kind.mound().into()),
        }));
        lines.join("\n")
    }

    fn question(&self) -> Box<dyn Question> {
        Box::new(CellQuestion::new(self.view.size()))
    }

    fn locations(&self) -> Vec<Pos> {
        self.treasure.into_iter().collect()
    }

    fn waits_for_enter(&self) -> bool {
        true
    }
}
