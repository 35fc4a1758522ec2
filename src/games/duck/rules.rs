//! The state machine. Classic is the case with no bushes, no reed beds and no given start.

use super::view::{Ground, LETTERS, View};
use super::{bots, judge, tips};
use crate::games::{
    Bot, Event, Game, Kind, Luck, Objection, PlayerView, Refusal, Scene, Secret, Status, TextBoard,
    Tip, Verdict,
};
use crate::grid::{Grid, Pos};
use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duck {
    pub(super) view: View,
    pub(super) duck: Pos,
    /// After a guess that luck may not help, a bed in which the duck would be missed.
    pub(super) worst_case: Option<Pos>,
    /// Whether the duck's bed was known before the latest step.
    pub(super) was_sure_of_the_bed: bool,
}

impl Duck {
    /// With no `start`, the player's first move picks one.
    pub(super) fn new(ground: Grid<Ground>, start: Option<Pos>, budget: u32, duck: Pos) -> Self {
        let mut game = Self {
            view: View::new(ground, budget),
            duck,
            worst_case: None,
            was_sure_of_the_bed: false,
        };
        if let Some(start) = start {
            game.enter(start);
        }
        game
    }

    /// Takes the step to `pos`, but loses by it at once if it is a guess that luck may not help.
    fn step(&mut self, pos: Pos) {
        let punished = self.view.luck == Luck::NeverHelps && self.judge(pos) == Verdict::Guess;
        let blamed = punished.then(|| judge::blame(&self.view, pos)).flatten();
        self.worst_case = blamed.and_then(|blame| blame.beds.last().copied());
        self.was_sure_of_the_bed = self.view.is_sure_of_the_bed();
        match self.worst_case {
            Some(bed) => {
                self.view.sniff(pos, bed);
                self.view.status = Status::Lost;
            }
            None => self.enter(pos),
        }
    }

    pub(super) fn enter(&mut self, pos: Pos) {
        let view = &mut self.view;
        view.sniff(pos, self.duck);
        if pos == view.hunter.unwrap_or(self.duck) {
            view.status = Status::Won;
        } else if view.steps_left() == 0 || view.legal_steps().next().is_none() {
            view.status = Status::Lost;
        }
    }

    /// It must be as it was dealt.
    fn as_text(&self) -> TextBoard {
        let view = &self.view;
        let cell = |pos| match LETTERS.iter().find(|cell| cell.1 == view.ground[pos]) {
            _ if view.walker() == Some(pos) => 'L',
            _ if self.duck == pos => 'D',
            found => found.map_or('.', |cell| cell.0),
        };
        TextBoard {
            number: Some(view.budget),
            ..TextBoard::new(Kind::Duck, Grid::from_fn(view.size(), cell))
        }
    }
}

impl Game for Duck {
    fn view(&self) -> &dyn PlayerView {
        &self.view
    }

    fn scene(&self, secret: Secret) -> Scene<'_> {
        let duck = match secret {
            Secret::Hidden => self.worst_case.unwrap_or(self.duck),
            Secret::Shown => self.duck,
        };
        Scene::Duck(&self.view, secret.disclose(&self.view, duck))
    }

    fn play(&mut self, to: Pos) -> Result<Event, Refusal> {
        self.view.check_step(to)?;
        let beds_before = self.view.live_beds().count();
        self.step(to);
        Ok(Event::Sniffed {
            at: to,
            scent: self.view.scent(),
            beds_ruled_out: beds_before - self.view.live_beds().count(),
        })
    }

    fn give_up(&mut self) {
        self.view.status = Status::Lost;
    }

    fn tip(&self) -> Option<Tip> {
        tips::tip(&self.view)
    }

    fn judge(&mut self, to: Pos) -> Verdict {
        judge::verdict(&self.view, to)
    }

    fn objection(&self, to: Pos) -> Option<Objection> {
        judge::objection(&self.view, to)
    }

    fn bots(&self) -> Vec<Bot<'_>> {
        bots::all(&self.view)
    }

    fn text(&self) -> Option<TextBoard> {
        (self.view.luck == Luck::NeverHelps).then(|| self.as_text())
    }

    fn story(&self) -> String {
        let view = &self.view;
        let dog = if view.is_no_guess() { "good" } else { "lucky" };
        let praise = format!("He is a {dog} dog, and his hunter is pleased.");
        let steps = counted(view.steps(), "step");
        match view.status {
            Status::Won if view.steps() == 0 => format!("Le-roy started on the duck. {praise}"),
            Status::Won if view.hunter.is_some() => {
                format!("Le-roy fetched the duck in {steps}. {praise}")
            }
            Status::Won => format!("Le-roy found the duck in {steps}. {praise}"),
            _ if self.worst_case.is_some() && self.was_sure_of_the_bed => {
                "From that step on, the way was too long or blocked.".into()
            }
            _ if self.worst_case.is_some() => {
                "That step was a guess, and here a guess always loses.".into()
            }
            _ if view.steps_left() == 0 => {
                format!("Le-roy used all his {steps} and did not bring home the duck.")
            }
            _ => "Le-roy is boxed in: he has nowhere left to step.".into(),
        }
    }

    fn secret_in_words(&self) -> String {
        match self.worst_case {
            Some(bed) if !self.was_sure_of_the_bed => {
                format!(
                    "The duck could have been in bed {}, at {bed}.",
                    self.view.letter(bed)
                )
            }
            _ => format!("The duck was at {}.", self.duck),
        }
    }
}
