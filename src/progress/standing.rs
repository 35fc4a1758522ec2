//! The one place that decides what a game counts for.

use super::daily::{Date, RoundName};

/// Why a board was opened. It is saved with the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Play,
    /// From Quest's map, for stars.
    Quest,
    /// For another go at a board that has been seen.
    Retry,
    /// As a board of a round that had closed.
    PastRound(Date),
    /// As a run, or a stage of one.
    Expedition,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    pub purpose: Purpose,
    pub is_first_try: bool,
    pub revealed: bool,
    pub is_lesson: bool,
    /// The round that has this board, if it is open on the day that the game ends.
    pub open_round: Option<RoundName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Practice stays out of the records.
    pub is_practice: bool,
    /// The round in which it takes its game's place, if no earlier try has.
    pub round: Option<RoundName>,
    /// Whether it bears on its level's stars.
    pub is_for_stars: bool,
}

impl Standing {
    pub fn of(facts: Facts) -> Self {
        let is_unseen = facts.is_first_try && !facts.revealed;
        let (counts, round, is_for_stars) = match facts.purpose {
            Purpose::Play => (is_unseen, facts.open_round, false),
            // A look at a lesson's secret earns no star, and a look at a fresh board's saves no streak.
            Purpose::Quest => (is_unseen, None, !(facts.revealed && facts.is_lesson)),
            Purpose::Retry | Purpose::PastRound(_) => (false, facts.open_round, false),
            Purpose::Expedition => (is_unseen, None, false),
        };
        Self {
            is_practice: !counts,
            round,
            is_for_stars,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;
    use crate::progress::daily::Series;
    use crate::testing::date;

    #[test]
    fn what_counts() {
        let day = Series::Daily.on(date("2026-03-10"));
        let plain = Facts {
            is_first_try: true,
            ..Facts::default()
        };
        let meant = |purpose| Facts { purpose, ..plain };
        let revealed = |facts| Facts {
            revealed: true,
            ..facts
        };
        let again = |facts| Facts {
            is_first_try: false,
            ..facts
        };
        let daily_on = |today| Facts {
            open_round: RoundName::open_with(day.code(Kind::Hunt), date(today)),
            ..plain
        };
        let lesson = Facts {
            is_lesson: true,
            ..meant(Purpose::Quest)
        };
        let past = Facts {
            purpose: Purpose::PastRound(day.date),
            ..daily_on("2026-03-12")
        };
        // The facts; whether it counts; its round; whether it is for stars.
        let cases = [
            (plain, true, None, false),
            (again(plain), false, None, false),
            (revealed(plain), false, None, false),
            (meant(Purpose::Retry), false, None, false),
            (daily_on("2026-03-08"), true, None, false),
            (daily_on("2026-03-09"), true, Some(day), false),
            (daily_on("2026-03-10"), true, Some(day), false),
            (daily_on("2026-03-11"), true, Some(day), false),
            (daily_on("2026-03-12"), true, None, false),
            (revealed(daily_on("2026-03-10")), false, Some(day), false),
            (past, false, None, false),
            (lesson, true, None, true),
            (again(lesson), false, None, true),
            (revealed(lesson), false, None, false),
            (revealed(meant(Purpose::Quest)), false, None, true),
            (meant(Purpose::Expedition), true, None, false),
            (again(meant(Purpose::Expedition)), false, None, false),
            (revealed(meant(Purpose::Expedition)), false, None, false),
        ];
        for (facts, counts, round, is_for_stars) in cases {
            let expected = Standing {
                is_practice: !counts,
                round,
                is_for_stars,
            };
            assert_eq!(Standing::of(facts), expected, "{facts:?}");
        }
    }
}
