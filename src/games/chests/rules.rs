//! The state machine.

use super::cells::Cells;
use super::lines::Lines;
use super::view::{Patch, SIGNS, View, WRONG_DIG};
use super::{bots, tips};
use crate::games::hunt::{Clue, Dig};
use crate::games::{
    Bot, Event, Game, Kind, Mark, Objection, PlayerView, Refusal, Scene, Secret, Status, TextBoard,
    Tip, Verdict,
};
use crate::grid::{Grid, Pos};
use crate::text::{counted, listed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chests {
    pub(super) view: View,
    /// One for each row, from the top.
    pub(super) chests: Vec<Pos>,
}

impl Chests {
    pub(super) fn new(lines: Lines, mounds: Cells, chests: Cells, purse: i64) -> Self {
        Self {
            view: View::new(lines, mounds, purse),
            chests: chests.iter().collect(),
        }
    }

    fn patch_in_play(&self, pos: Pos) -> Result<Patch, Refusal> {
        if self.view.is_over() {
            return Err(Refusal::Over);
        }
        self.view.patches.get(pos).copied().ok_or(Refusal::OffBoard)
    }

    /// It must be as it was dealt.
    fn as_text(&self) -> TextBoard {
        let (view, size) = (&self.view, self.view.size());
        let cell = |pos| match view.patches[pos] {
            _ if self.chests.contains(&pos) => '$',
            Patch::Sign(way) => SIGNS
                .iter()
                .find(|sign| sign.1 == way)
                .map_or('.', |sign| sign.0),
            Patch::Sand => '.',
            _ => 'o',
        };
        TextBoard {
            plots: view
                .plot_at(size.middle())
                .map(|first| Grid::from_fn(size, |pos| view.plot_at(pos).unwrap_or(first))),
            number: Some(view.mistakes_left() as u32).filter(|&mistakes| mistakes > 0),
            ..TextBoard::new(Kind::Hunt, Grid::from_fn(size, cell))
        }
    }
}

impl Game for Chests {
    fn view(&self) -> &dyn PlayerView {
        &self.view
    }

    fn scene(&self, secret: Secret) -> Scene<'_> {
        Scene::Chests(&self.view, secret.disclose(&self.view, &self.chests))
    }

    fn play(&mut self, pos: Pos) -> Result<Event, Refusal> {
        match self.patch_in_play(pos)? {
            Patch::Sand | Patch::Sign(_) => return Err(Refusal::BareGround),
            Patch::Crossed => return Err(Refusal::Crossed),
            Patch::Chest | Patch::Hole(_) => return Err(Refusal::Dug),
            Patch::Mound => {}
        }
        let view = &mut self.view;
        let chest = self.chests[pos.row as usize];
        if pos == chest {
            view.learn_chest(pos);
            if view.chests_left == 0 {
                view.status = Status::Won;
            }
            return Ok(Event::Unearthed(pos));
        }
        let side = chest.col.cmp(&pos.col);
        view.learn_side(pos, side);
        view.money -= WRONG_DIG;
        if view.money <= 0 {
            view.status = Status::Lost;
        }
        Ok(Event::Missed(Dig {
            pos,
            clue: Clue::Side(side),
            change: -WRONG_DIG,
        }))
    }

    fn mark(&mut self, pos: Pos, mark: Mark) -> Result<Event, Refusal> {
        match (self.patch_in_play(pos)?, mark) {
            (_, Mark::Safe) => return Err(Refusal::NoSafeMark),
            (Patch::Mound | Patch::Crossed, Mark::Maybe) => {
                self.view.maybes = self.view.maybes.toggled(pos)
            }
            (Patch::Mound, Mark::Flag) => self.view.patches[pos] = Patch::Crossed,
            (Patch::Crossed, Mark::Flag) => self.view.patches[pos] = Patch::Mound,
            _ => return Err(Refusal::NoMound),
        }
        Ok(Event::Noted)
    }

    fn give_up(&mut self) {
        self.view.status = Status::Lost;
    }

    fn tip(&self) -> Option<Tip> {
        let tip = tips::tip(&self.view)?;
        let is_crossed = self.view.patches[tip.goal] == Patch::Crossed;
        Some(Tip {
            wrong_mark: (is_crossed && !tip.only_marks()).then_some(tip.goal),
            ..tip
        })
    }

    fn judge(&mut self, pos: Pos) -> Verdict {
        tips::judge(&self.view, pos)
    }

    fn objection(&self, pos: Pos) -> Option<Objection> {
        Some(tips::objection(&self.view, pos))
    }

    fn bots(&self) -> Vec<Bot<'_>> {
        bots::all(&self.view)
    }

    fn text(&self) -> Option<TextBoard> {
        Some(self.as_text())
    }

    fn story(&self) -> String {
        match self.view.chests_left {
            0 => "You dug up every chest.".into(),
            left => format!(
                "That mound was empty, and no mistake was left to spare. You did not find {}.",
                counted(left, "chest")
            ),
        }
    }

    fn secret_in_words(&self) -> String {
        if self.view.chests_left == 0 {
            return "No chest is left.".into();
        }
        let columns = listed(self.chests.iter().map(|chest| chest.col), "and");
        format!("From the top row down, the chests were in columns {columns}.")
    }
}
