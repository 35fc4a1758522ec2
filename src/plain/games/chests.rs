//! Hidden Chests, as text.

use super::question::{CellQuestion, Question};
use super::text_game::{TextGame, by_rows, numbered, reason};
use crate::games::chests::{Patch, View};
use crate::games::{Mark, PlayerView, Tip};
use crate::grid::Pos;
use crate::text::counted;

pub struct ChestsText<'a> {
    pub view: &'a View,
    pub chests: Option<&'a [Pos]>,
}

impl TextGame for ChestsText<'_> {
    fn board(&self) -> Vec<String> {
        let view = self.view;
        let mut lines = vec![
            format!("The treasure is {}.00", view.money),
            format!("Chests left: {}", view.chests_left),
        ];
        let chests = self.chests.unwrap_or_default();
        lines.extend(numbered(view.size(), |pos| match view.patches[pos] {
            _ if view.is_over() && chests.contains(&pos) => "$$".into(),
            Patch::Sand => "..".into(),
            Patch::Sign(way) => way.letters().into(),
            _ if view.is_marked(pos, Mark::Maybe) => "??".into(),
            Patch::Mound => "()".into(),
            Patch::Crossed => "xx".into(),
            Patch::Chest => "$$".into(),
            Patch::Hole(clue) => clue.symbol(),
        }));
        lines
    }

    fn how_to_answer(&self) -> String {
        "Rows and columns count from 0. A mound is (). A wrong dig takes $50 from the treasure, \
         and at $0 you lose. `flag ROW COL` crosses a mound out, `maybe ROW COL` marks a possible \
         chest, and `undo` takes a mark back."
            .into()
    }

    fn look(&self) -> String {
        let view = self.view;
        let mut lines = vec![format!(
            "The beach is {}, with {} to find. Mounds that a chest rules out are left out.",
            view.size(),
            counted(view.chests_left, "chest")
        )];
        lines.extend(by_rows(view.size(), |pos| match view.patches[pos] {
            Patch::Chest => Some("the chest".into()),
            Patch::Hole(clue) => Some(format!("a hole ({})", clue.words(pos))),
            Patch::Sign(way) => Some(format!("a sign to the {}", way.name())),
            _ if view.is_shaded(pos) => None,
            _ if view.is_marked(pos, Mark::Maybe) => Some("a maybe".into()),
            Patch::Mound => Some("a mound".into()),
            Patch::Crossed => Some("a cross".into()),
            Patch::Sand => None,
        }));
        lines.extend(self.preamble());
        lines.join("\n")
    }

    fn preamble(&self) -> Vec<String> {
        let size = self.view.size();
        let row = |row| {
            (0..size.width)
                .map(|col| self.view.plot_at(Pos::new(row, col)))
                .collect::<Option<String>>()
        };
        let rows: Option<Vec<String>> = (0..size.height).map(row).collect();
        rows.map(|rows| [vec!["Plots:".into()], rows].concat())
            .unwrap_or_default()
    }

    fn question(&self) -> Box<dyn Question> {
        let mut question = CellQuestion::new(self.view.size());
        question.takes_marks = true;
        Box::new(question)
    }

    fn locations(&self) -> Vec<Pos> {
        self.chests.unwrap_or_default().into()
    }

    fn tip(&self, tip: &Tip) -> String {
        let verb = ["Dig at", "Cross out"][usize::from(tip.only_marks())];
        format!("{verb} {}. {}", tip.goal, reason(tip, "cross"))
    }

    fn waits_for_enter(&self) -> bool {
        true
    }
}
