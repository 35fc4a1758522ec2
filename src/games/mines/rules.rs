//! The state machine. No-guess is the case in which ground shows a count once it is trodden.

use super::course::Course;
use super::judge::Judge;
use super::view::{Cell, Variant, View};
use super::{bots, tips};
use crate::games::{
    Bot, Event, Game, Kind, Luck, Mark, Objection, PlayerView, Refusal, Scene, Secret, Status,
    TextBoard, Tip, Verdict,
};
use crate::grid::{Grid, Pos};
use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    pub(super) view: View,
    pub(super) mines: Grid<bool>,
    /// After a guess that luck may not help, mines that fit the screen, with one under that step.
    pub(super) worst_case: Option<Grid<bool>>,
    /// Made for the first verdict, and kept up from then on.
    judge: Option<Judge>,
}

impl Mines {
    pub(super) fn new(mines: Grid<bool>, course: Course, variant: Variant) -> Self {
        let view = View {
            cells: Grid::filled(mines.size(), Cell::Unopened),
            start: course.start,
            cone: course.cone,
            twists: course.twists,
            player: course.start,
            steps: 0,
            mines: mines.size().cells().filter(|&pos| mines[pos]).count() as u32,
            flags: 0,
            maybes: Grid::filled(mines.size(), false),
            safe_marks: Grid::filled(mines.size(), false),
            variant,
            status: Status::Playing,
        };
        let mut game = Self {
            view,
            mines,
            worst_case: None,
            judge: None,
        };
        course
            .opening(game.mines.size())
            .for_each(|pos| _ = game.open(pos));
        game
    }

    /// Mines that fit the screen, with one at `to`, if luck never helps and there are such.
    fn mines_against(&mut self, to: Pos) -> Option<Grid<bool>> {
        if self.view.variant != Variant::NoGuess(Luck::NeverHelps) || self.mines[to] {
            return None;
        }
        let judge = self.judge.get_or_insert_with(|| Judge::new(&self.view));
        judge.worst_case(&self.view, to, &self.mines)
    }

    /// Gives the cells that this opens.
    pub(super) fn open(&mut self, pos: Pos) -> Vec<Pos> {
        let view = &mut self.view;
        let mut opened = Vec::new();
        if !view.is_no_guess() {
            view.cells[pos] = Cell::Trodden;
            return opened;
        }
        let mut waiting = vec![pos];
        while let Some(pos) = waiting.pop() {
            if view.cells[pos].is_safe() {
                continue;
            }
            view.flags -= u32::from(view.cells[pos] == Cell::Flagged);
            let count = view.twists.count(&self.mines, pos);
            view.cells[pos] = Cell::Open(count);
            opened.push(pos);
            if count == 0 {
                waiting.extend(view.counted(pos));
            }
        }
        if let Some(judge) = &mut self.judge {
            judge.learn(view, &opened);
        }
        opened
    }

    /// It must be as it was dealt.
    fn as_text(&self) -> TextBoard {
        let view = &self.view;
        let cell = |pos| match self.mines[pos] {
            _ if pos == view.start => 'S',
            _ if pos == view.cone => 'I',
            true => '*',
            false => '.',
        };
        let twists = Kind::Mines
            .twists()
            .iter()
            .copied()
            .zip([view.twists.knight, view.twists.apart]);
        TextBoard {
            named_twists: twists
                .filter(|&(_, has)| has)
                .map(|(twist, _)| twist)
                .collect(),
            ..TextBoard::new(Kind::Mines, Grid::from_fn(view.size(), cell))
        }
    }
}

impl Game for Mines {
    fn view(&self) -> &dyn PlayerView {
        &self.view
    }

    fn scene(&self, secret: Secret) -> Scene<'_> {
        let mines = match secret {
            Secret::Hidden => self.worst_case.as_ref().unwrap_or(&self.mines),
            Secret::Shown => &self.mines,
        };
        Scene::Mines(&self.view, secret.disclose(&self.view, mines))
    }

    fn play(&mut self, to: Pos) -> Result<Event, Refusal> {
        let cell = self.view.cell_in_play(to)?;
        match self.view.player.distance(to) {
            0 => return Err(Refusal::SameCell),
            2.. => return Err(Refusal::TooFar),
            1 if cell == Cell::Flagged => return Err(Refusal::Flagged),
            1 => {}
        }
        self.worst_case = self.mines_against(to);
        self.view.player = to;
        self.view.steps += 1;
        let mut opened = Vec::new();
        if self.mines[to] || self.worst_case.is_some() {
            self.view.status = Status::Lost;
        } else if to == self.view.cone {
            self.view.status = Status::Won;
        } else {
            opened = self.open(to);
        }
        Ok(Event::Stepped { to, opened })
    }

    fn mark(&mut self, pos: Pos, mark: Mark) -> Result<Event, Refusal> {
        let view = &mut self.view;
        if !view.is_no_guess() {
            return Err(Refusal::NoFlags);
        }
        view.cell_in_play(pos)?;
        match (mark, view.has_mark(pos, mark).ok_or(Refusal::KnownSafe)?) {
            (Mark::Maybe, is_on) => view.maybes[pos] = !is_on,
            (Mark::Safe, is_on) => view.safe_marks[pos] = !is_on,
            (Mark::Flag, false) => (view.cells[pos], view.flags) = (Cell::Flagged, view.flags + 1),
            (Mark::Flag, true) => (view.cells[pos], view.flags) = (Cell::Unopened, view.flags - 1),
        }
        Ok(Event::Noted)
    }

    fn give_up(&mut self) {
        self.view.status = Status::Lost;
    }

    fn tip(&self) -> Option<Tip> {
        tips::tip(&self.view)
    }

    fn judge(&mut self, to: Pos) -> Verdict {
        let judge = self.judge.get_or_insert_with(|| Judge::new(&self.view));
        judge.verdict(&self.view, to)
    }

    fn objection(&self, to: Pos) -> Option<Objection> {
        Some(tips::objection(&self.view, to))
    }

    fn bots(&self) -> Vec<Bot<'_>> {
        bots::all(&self.view)
    }

    fn text(&self) -> Option<TextBoard> {
        (self.view.variant == Variant::NoGuess(Luck::NeverHelps)).then(|| self.as_text())
    }

    fn story(&self) -> String {
        if self.view.status == Status::Won {
            format!(
                "You reached the ice cream in {}.",
                counted(self.view.steps, "step")
            )
        } else if self.worst_case.is_some() {
            "Boom! That step was a guess, and here a guess always loses.".into()
        } else {
            "Boom! Dead!".into()
        }
    }

    fn secret_in_words(&self) -> String {
        if self.worst_case.is_some() {
            return "The mines are shown as they could have been, with one under that step.".into();
        }
        match self.view.safe_route(&self.mines) {
            Some(route) => format!(
                "A shortest safe route takes {}.",
                counted(route.len(), "step")
            ),
            None => "There was no safe route.".into(),
        }
    }
}
