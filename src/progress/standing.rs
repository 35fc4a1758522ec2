//! The one place that decides what a game counts for.

use super::daily::{self, Date};
use super::quest;
use crate::play::code::Code;

/// Why a board was opened. It is saved with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Play,
    /// From Quest's map, for stars.
    Quest,
    /// For another go at it.
    Retry,
    /// As a board of a round that had closed.
    PastRound(Date),
}

#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    pub code: Code,
    pub purpose: Purpose,
    pub is_first_try: bool,
    pub revealed: bool,
    /// The day on which the game ends.
    pub today: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whether it goes into the records. If not, it is practice.
    pub counts: bool,
    /// The open round in which it takes its game's place, if no earlier try has.
    pub round: Option<Date>,
    /// Whether it bears on its level's stars.
    pub is_for_stars: bool,
}

impl Circumstances {
    pub fn standing(self) -> Standing {
        let in_earnest = match self.purpose {
            Purpose::Play | Purpose::Quest => true,
            Purpose::Retry | Purpose::PastRound(_) => false,
        };
        // A look at a lesson's secret earns no star, and a look at a fresh board's saves no streak.
        let is_spoilt_lesson = self.revealed && quest::is_lesson(self.code);
        Standing {
            is_for_stars: self.purpose == Purpose::Quest && !is_spoilt_lesson,
            counts: in_earnest && self.is_first_try && !self.revealed,
            round: daily::open_day_of(self.code, self.today),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, Mode};
    use crate::testing::{code, date};

    #[test]
    fn what_counts() {
        let day = date("2026-03-10");
        let plain = Circumstances {
            code: code(Kind::Duck, Mode::NORMAL, ""),
            purpose: Purpose::Play,
            is_first_try: true,
            revealed: false,
            today: day,
        };
        let daily = Circumstances {
            code: daily::code(day, Kind::Hunt),
            ..plain
        };
        let on = |today| Circumstances {
            today: date(today),
            ..daily
        };
        let cases = [
            (plain, true, None),
            (
                Circumstances {
                    is_first_try: false,
                    ..plain
                },
                false,
                None,
            ),
            (
                Circumstances {
                    revealed: true,
                    ..plain
                },
                false,
                None,
            ),
            (
                Circumstances {
                    purpose: Purpose::Retry,
                    ..plain
                },
                false,
                None,
            ),
            (daily, true, Some(day)),
            (
                Circumstances {
                    revealed: true,
                    ..daily
                },
                false,
                Some(day),
            ),
            (on("2026-03-08"), true, None),
            (on("2026-03-09"), true, Some(day)),
            (on("2026-03-11"), true, Some(day)),
            (on("2026-03-12"), true, None),
            (
                Circumstances {
                    purpose: Purpose::PastRound(day),
                    ..on("2026-03-12")
                },
                false,
                None,
            ),
        ];
        for (circumstances, counts, round) in cases {
            assert_eq!(
                circumstances.standing(),
                Standing {
                    counts,
                    round,
                    is_for_stars: false
                },
                "{circumstances:?}"
            );
        }
    }
}
