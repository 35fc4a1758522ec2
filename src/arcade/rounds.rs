//! Playing through a daily round.

use super::session::Series;
use super::{Arcade, Destination};
use crate::error::Error;
use crate::progress::daily::{self, Attendance, Calendar, DailyResult, Date, GAMES, Round};
use crate::progress::standing::Purpose;

/// A round that has been played to its end.
#[derive(Clone, Debug)]
pub struct RoundSummary {
    pub date: Date,
    pub round: Round,
    /// A round that had closed is practice, and has none.
    pub streak: Option<usize>,
}

/// The round that the menu offers.
pub struct RoundOnOffer {
    pub date: Date,
    pub boards_finished: usize,
    pub streak: usize,
}

impl Arcade {
    /// The earliest open round that was begun and not finished, or else today's.
    pub fn round_on_offer(&mut self) -> RoundOnOffer {
        let attendance = self.attendance();
        let today = self.today();
        let begun = self.unfinished_codes();
        let is_unfinished = |&date: &Date| match attendance.boards_finished(date) {
            0 => GAMES
                .iter()
                .any(|&kind| begun.contains(&daily::code(date, kind))),
            boards => boards < GAMES.len(),
        };
        let date = daily::open_days(today).find(is_unfinished).unwrap_or(today);
        RoundOnOffer {
            date,
            boards_finished: attendance.boards_finished(date),
            streak: attendance.streak(date),
        }
    }

    /// The round of `date`, or the one on offer. A round that has closed can be played again and
    /// again, as practice.
    pub fn open_round(&mut self, date: Option<Date>) -> Result<Destination, Error> {
        self.count_waiting();
        let today = self.today();
        let on_offer = self.round_on_offer().date;
        let date = date.unwrap_or(on_offer);
        if date > today && date != on_offer {
            return Err(Error::Argument(format!(
                "{date} is still to come: choose today, {today}, or an earlier day"
            )));
        }
        let round = match self.round(date) {
            round if round.next().is_none() && !self.is_open(date) => Round::default(),
            round => round,
        };
        self.next_board(date, round)
    }

    pub(super) fn continue_round(&mut self, date: Date) -> Result<Destination, Error> {
        let round = self.round(date);
        self.next_board(date, round)
    }

    /// The round's result, once it is over.
    pub(super) fn round_summary(&mut self, date: Date) -> Option<RoundSummary> {
        let round = self.round(date);
        round.next().is_none().then(|| self.summarise(date, round))
    }

    pub(super) fn note_round_for_exit(&mut self, date: Date) {
        if let Some(summary) = self.round_summary(date) {
            self.exit_text = Some(summary.share_text());
        }
    }

    /// How a round stands. For one that has closed, that is the latest time through it.
    pub(super) fn round(&mut self, date: Date) -> Round {
        if self.is_open(date) {
            let results = self.read::<DailyResult>(&date.to_string());
            return results.into_iter().collect::<Calendar>().round(date);
        }
        let codes = GAMES.map(|kind| daily::code(date, kind));
        let mut round = Round::default();
        for result in self.results() {
            if codes.contains(&result.attempt.code) {
                if round.next().is_none() {
                    round = Round::default();
                }
                round.add(result.attempt.code.setup.kind(), result.outcome);
            }
        }
        round
    }

    fn next_board(&mut self, date: Date, round: Round) -> Result<Destination, Error> {
        let Some(kind) = round.next() else {
            let summary = self.summarise(date, round);
            self.exit_text = Some(summary.share_text());
            return Ok(Destination::RoundOver(summary));
        };
        let purpose = if self.is_open(date) {
            Purpose::Play
        } else {
            Purpose::PastRound(date)
        };
        let mut game = self.open_for(daily::code(date, kind), purpose)?;
        game.series = Some(Series::Round(date));
        Ok(game.into())
    }

    fn summarise(&mut self, date: Date, round: Round) -> RoundSummary {
        let streak = self.is_open(date).then(|| self.attendance().streak(date));
        RoundSummary {
            date,
            round,
            streak,
        }
    }

    fn attendance(&mut self) -> Attendance {
        self.summary(|results: Vec<DailyResult>| {
            results.into_iter().collect::<Calendar>().attendance()
        })
    }

    fn is_open(&self, date: Date) -> bool {
        daily::open_days(self.today()).any(|open| open == date)
    }
}
