//! Playing through a daily round.

use super::opening::Purpose;
use super::{ActiveGame, Arcade};
use crate::error::Error;
use crate::games::Kind;
use crate::play::code::Code;
use crate::play::outcome::Outcome;
use crate::progress::daily::{self, Calendar, DailyResult, Date, Day, Round};
use crate::store::Store;

impl Arcade {
    /// The round of `date`. With none it is today's, or the one that midnight interrupted.
    pub fn day(&mut self, date: Option<Date>) -> Result<Day, Error> {
        let today = self.today();
        match date {
            Some(date) if date > today => Err(Error::Argument(format!(
                "{date} is still to come: choose today, {today}, or an earlier day"
            ))),
            Some(date) => Ok(Day {
                date,
                practice: date < today,
            }),
            None => Ok(self.current_day()),
        }
    }

    pub fn current_day(&mut self) -> Day {
        let begun = self.round_begun.filter(|&date| self.is_open(date));
        let unfinished = begun.filter(|&date| self.round(Day::counted(date)).next().is_some());
        Day::counted(unfinished.unwrap_or_else(|| self.today()))
    }

    /// `day`'s round and its streak, without the cost of all the years before them.
    pub fn calendar(&mut self, day: Day) -> Calendar {
        if day.practice {
            return self.with_this_run(Vec::new(), true);
        }
        let latest = self.store.as_ref().and_then(Store::latest_daily_results);
        let latest = latest.map(|stored| self.with_this_run(stored, false));
        latest
            .filter(|it| it.covers(day.date))
            .unwrap_or_else(|| self.whole_calendar())
    }

    /// Every round that counts.
    pub(super) fn whole_calendar(&mut self) -> Calendar {
        let stored = self.read(Store::daily_results);
        self.with_this_run(stored, false)
    }

    pub(super) fn round(&mut self, day: Day) -> Round {
        self.calendar(day).round(day.date)
    }

    fn with_this_run(&self, stored: Vec<DailyResult>, practice: bool) -> Calendar {
        let this_run = self
            .daily_results
            .iter()
            .filter(|(for_practice, _)| *for_practice == practice);
        stored
            .into_iter()
            .chain(this_run.map(|&(_, result)| result))
            .collect()
    }

    /// The round's next board, or `None` once all three are finished.
    pub fn next_board(&mut self, day: Day) -> Result<Option<ActiveGame>, Error> {
        self.count_interrupted();
        let calendar = self.calendar(day);
        let Some(kind) = calendar.round(day.date).next() else {
            self.exit_text = Some(calendar.share_text(day));
            return Ok(None);
        };
        if !day.practice {
            self.round_begun = Some(day.date);
        }
        let mut sitting = self.open_as(daily::code(day.date, kind), Purpose::Round(day))?;
        sitting.day = Some(day);
        Ok(Some(sitting))
    }

    /// The lines to share, once the round is over.
    pub fn share_text(&mut self, day: Day) -> Option<String> {
        let calendar = self.calendar(day);
        calendar
            .round(day.date)
            .next()
            .is_none()
            .then(|| calendar.share_text(day))
    }

    pub(super) fn add_to_round(&mut self, day: Day, kind: Kind, outcome: Outcome) {
        self.daily_results.push((
            day.practice,
            DailyResult {
                date: day.date,
                kind,
                outcome,
            },
        ));
        self.exit_text = self.share_text(day).or(self.exit_text.take());
    }

    /// The day whose board `code` is, if its first try would count for that day. That includes
    /// tomorrow, whose codes a friend further east already has.
    pub(super) fn daily_date(&self, code: Code) -> Option<Date> {
        let today = self.today();
        let begun = self.round_begun.filter(|&date| self.is_open(date));
        let mut dates = [Some(today), today.succ_opt(), begun].into_iter().flatten();
        dates.find(|&date| daily::code(date, code.setup.kind()) == code)
    }

    /// Whether a first try at `code` may belong to a round that is still open somewhere.
    pub(super) fn is_recent_daily(&self, code: Code) -> bool {
        let yesterday = self
            .today()
            .pred_opt()
            .map(|date| daily::code(date, code.setup.kind()));
        yesterday == Some(code) || self.daily_date(code).is_some()
    }

    /// A round that was begun may be finished until the end of the next day.
    pub(super) fn is_open(&self, date: Date) -> bool {
        (0..=1).contains(&(self.today() - date).num_days())
    }
}
