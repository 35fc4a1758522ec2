//! The state machine. No-guess is the case in which the player sees each cell's kind beforehand.

use super::clue::{Dig, dollars};
use super::view::{Mounds, View};
use super::{bots, tips};
use crate::games::{
    Bot, Event, Game, Objection, PlayerView, Refusal, Scene, Secret, Status, Tip, Verdict,
};
use crate::grid::Pos;
use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    pub(super) view: View,
    kinds: Mounds,
    pub(super) treasure: Pos,
}

impl Hunt {
    pub(super) fn classic(kinds: Mounds, treasure: Pos, purse: i64, turn_cost: i64) -> Self {
        let size = kinds.size();
        let places = size.cells().filter(|&pos| kinds[pos].is_some()).count();
        Self {
            view: View::new(size, places, purse, turn_cost),
            kinds,
            treasure,
        }
    }

    pub(super) fn no_guess(mounds: Mounds, treasure: Pos, purse: i64, turn_cost: i64) -> Self {
        let mut game = Self::classic(mounds.clone(), treasure, purse, turn_cost);
        game.view.mounds = Some(mounds);
        game
    }
}

impl Game for Hunt {
    fn view(&self) -> &dyn PlayerView {
        &self.view
    }

    fn scene(&self, secret: Secret) -> Scene<'_> {
        Scene::Hunt(&self.view, secret.disclose(&self.view, self.treasure))
    }

    fn play(&mut self, pos: Pos) -> Result<Event, Refusal> {
        if self.view.is_over() {
            return Err(Refusal::Over);
        }
        let kind = self.kinds.get(pos).ok_or(Refusal::OffBoard)?;
        let kind = kind.ok_or(Refusal::BareGround)?;
        if self.view.clues[pos].is_some() {
            return Err(Refusal::Dug);
        }
        if pos == self.treasure {
            self.view.status = Status::Won;
            return Ok(Event::Unearthed(pos));
        }
        let dig = Dig {
            pos,
            clue: kind.answer(pos, self.treasure),
            change: -kind.price() * self.view.turn_cost,
        };
        self.view.learn(dig);
        if self.view.money <= 0 {
            self.view.status = Status::Lost;
        }
        Ok(Event::Missed(dig))
    }

    fn give_up(&mut self) {
        self.view.status = Status::Lost;
    }

    fn tip(&self) -> Option<Tip> {
        tips::tip(&self.view)
    }

    fn judge(&mut self, pos: Pos) -> Verdict {
        tips::judge(&self.view, pos)
    }

    fn objection(&self, pos: Pos) -> Option<Objection> {
        tips::objection(&self.view, pos)
    }

    fn bots(&self) -> Vec<Bot<'_>> {
        bots::all(&self.view)
    }

    fn story(&self) -> String {
        if self.view.status == Status::Won {
            format!(
                "You dug up the treasure, worth {}.",
                dollars(self.view.money)
            )
        } else {
            format!(
                "After {} the treasure is worth nothing.",
                counted(self.view.wrong_digs, "dig")
            )
        }
    }

    fn secret_in_words(&self) -> String {
        format!("The treasure was buried at {}.", self.treasure)
    }
}
