//! The board in play, and its save.

use std::time::Duration;

use strum::VariantArray;

use super::counting;
use super::log::Purpose;
use super::log_line::Line;
use super::save::Save;
use super::series::Series;
use crate::games::{
    Event, Lesson, Mark, PlayerView, Refusal, Scene, Secret, Setup, TextBoard, Tip,
};
use crate::grid::Pos;
use crate::play::{Code, Entry, Playthrough, Replay, Review};

/// A front end can get from it only what the player may see.
pub struct Session {
    pub(super) play: Playthrough,
    pub save: Save,
    secret: Secret,
    review: Option<Review>,
}

impl Session {
    /// `play` is the board in play in `save`. If it turns out to be over, it is counted.
    pub(super) fn new(mut save: Save, mut play: Playthrough, secret: Secret) -> Self {
        // A look at the secret spoils the board even if no move is made, so it is saved at once.
        if secret == Secret::Shown && !play.revealed && !play.is_over() {
            play.revealed = true;
            save.write(&[Line::Reveal]);
        }
        Self {
            review: counting::count_board(&mut save, &play),

            play,
            save,
            secret,
        }
    }

    /// Plays an entry and saves it, before the caller can show what came of it.
    pub fn enter(&mut self, entry: Entry) -> Result<Event, Refusal> {
        let event = self.make(entry)?;
        if !self.play.is_over() {
            self.save.write(&[Line::Entry(entry)]);
            return Ok(event);
        }
        // Boards that ended before this one go into the ledgers before it.
        if self.save.storage.has_unsaved_results() {
            counting::count_waiting(&self.save.storage);
        }
        self.save.write(&[Line::last(entry)]);
        self.review = counting::count_board(&mut self.save, &self.play);
        Ok(event)
    }

    fn make(&mut self, entry: Entry) -> Result<Event, Refusal> {
        if self.is_out_of_time() {
            return Err(Refusal::Over);
        }
        self.play.enter(entry)
    }

    /// Gives a tip and counts it. Asking twice in a row counts once.
    pub fn tip(&mut self) -> Result<Tip, Refusal> {
        let tip = self.play.game().tip().ok_or(Refusal::Over)?;
        if self.play.entries().last() != Some(&Entry::Tip) {
            if self.tips_left() == Some(0) {
                return Err(Refusal::NoTips);
            }
            self.enter(Entry::Tip)?;
        }
        Ok(tip)
    }

    /// Puts `mark` on each of `cells` in place of any other mark, or takes it off. That is one undo.
    pub fn mark(&mut self, cells: &[Pos], mark: Mark) -> Result<(), Refusal> {
        let mut marks = cells.iter().enumerate();
        marks.try_for_each(|(index, &pos)| self.put_mark(pos, mark, index > 0))
    }

    /// Like `mark` for one cell. If it `is_more`, it is a part of the same undo as the last.
    pub fn put_mark(&mut self, pos: Pos, mark: Mark, mut is_more: bool) -> Result<(), Refusal> {
        let fits = self.view().has_mark(pos, mark).is_some();
        let is_replaced = |&it: &Mark| fits && it != mark && self.view().is_marked(pos, it);
        let replaced = Mark::VARIANTS.iter().copied().find(is_replaced);
        for mark in replaced.into_iter().chain([mark]) {
            self.make(Entry::Mark(pos, mark))?;
            let line = if is_more { Line::Also } else { Line::Entry };
            self.save.write(&[line(Entry::Mark(pos, mark))]);
            is_more = true;
        }
        Ok(())
    }

    /// Takes every mark off. That is one undo.
    pub fn clear_marks(&mut self) -> Result<(), Refusal> {
        let all = self.view().size().cells();
        let all = all.flat_map(|pos| Mark::VARIANTS.iter().map(move |&mark| (pos, mark)));
        let marks = Vec::from_iter(all.filter(|&(pos, mark)| self.view().is_marked(pos, mark)));
        if marks.is_empty() {
            return Err(Refusal::NothingToClear);
        }
        let mut marks = marks.into_iter().enumerate();
        marks.try_for_each(|(index, (pos, mark))| self.put_mark(pos, mark, index > 0))
    }

    /// Takes back the latest marks whose cells have not been opened since.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let undos = self.save.log.board().map(|board| board.undos.clone());
        for marks in undos.into_iter().flatten().rev() {
            let made = marks.into_iter().rev().filter(|&it| self.make(it).is_ok());
            let lines = Vec::from_iter(made.map(Line::Undo));
            if !lines.is_empty() {
                self.save.write(&lines);
                return Ok(());
            }
        }
        Err(Refusal::NothingToUndo)
    }

    /// Makes the entries of an earlier try again, except its tips.
    pub fn repeat(&mut self, entries: &[Entry]) {
        for &entry in entries.iter().filter(|&&entry| entry != Entry::Tip) {
            let repeated = self.enter(entry);
            debug_assert!(repeated.is_ok(), "these entries were legal the first time");
        }
    }

    /// Runs the clock on. The front end says when the player can see the board.
    pub fn spend(&mut self, time: Duration) {
        if self.play.is_over() || self.is_out_of_time() {
            return;
        }
        self.save.spend(time);
        // A series' clock is saved every second, so that killing the program wins no time.
        if self.is_out_of_time() || self.time_left().is_some() && self.save.is_behind_its_clock() {
            self.save.write(&[]);
            counting::count_series(&mut self.save);
        }
    }

    /// Ends a series that has a clock, with the score that it has.
    pub fn run_out_the_clock(&mut self) {
        if let Some(left) = self.time_left().filter(|_| !self.save.log.is_over()) {
            self.save.spend(left);
            self.save.write(&[]);
            counting::count_series(&mut self.save);
        }
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.save.time_left()
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_left().is_some_and(|left| left.is_zero())
    }

    /// The series that it is a board of, if that is one of this mode.
    pub fn series<S: Series>(&self) -> Option<&S> {
        self.save.log.series()
    }

    pub fn purpose(&self) -> Purpose {
        self.save.log.purpose
    }

    /// Whether its save or its day has more boards to go on with.
    pub fn is_in_a_series(&self) -> bool {
        matches!(self.purpose(), Purpose::Series | Purpose::Daily(_))
    }

    /// Its series and its place there, from 1. Once it is over, it is among the stages already.
    pub fn stage(&self) -> Option<(&dyn Series, usize)> {
        let series = self.save.log.series.as_deref()?;
        let number = series.stages().len() + usize::from(!self.play.is_over());
        Some((series, number))
    }

    /// The tips that may still be taken, if there is a limit.
    pub fn tips_left(&self) -> Option<u32> {
        let unsettled = self.play.tips() * u32::from(!self.play.is_over());
        Some(self.stage()?.0.tips_left().saturating_sub(unsettled))
    }

    pub fn is_practice(&self) -> bool {
        self.save.is_practice()
    }

    pub fn was_given_up(&self) -> bool {
        self.play.entries().last() == Some(&Entry::GiveUp)
    }

    pub fn was_revealed(&self) -> bool {
        self.play.revealed
    }

    #[cfg(test)]
    pub fn playthrough(&self) -> &Playthrough {
        &self.play
    }

    pub fn code(&self) -> Code {
        self.play.code()
    }

    /// The title and the author of a written board.
    pub fn text(&self) -> Option<&TextBoard> {
        self.play.text()
    }

    pub fn setup(&self) -> Setup {
        self.code().setup
    }

    pub fn scene(&self) -> Scene<'_> {
        self.play.game().scene(self.secret)
    }

    pub fn view(&self) -> &dyn PlayerView {
        self.scene().view()
    }

    pub fn events(&self) -> &[Event] {
        self.play.events()
    }

    pub fn entries(&self) -> &[Entry] {
        self.play.entries()
    }

    /// The same board with no entries.
    pub fn as_dealt(&self) -> Playthrough {
        self.play.restarted()
    }

    pub fn is_begun(&self) -> bool {
        !self.play.entries().is_empty()
    }

    /// The lesson that this board is, if it is one.
    pub fn lesson(&self) -> Option<Lesson> {
        self.setup().lesson().filter(|_| self.code().is_lesson())
    }

    /// A lesson shows its idea on the board until the first entry, and that counts as no tip.
    pub fn first_step(&self) -> Option<Tip> {
        self.lesson()
            .filter(|_| !self.is_begun())
            .and_then(|_| self.play.game().tip())
    }

    /// There is one once the game is over.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn replay(&self) -> Replay {
        Replay::new(self.play.clone())
    }
}
