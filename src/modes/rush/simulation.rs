//! Simulated players, by which the clock and the score were tuned. `docs/rush.md` has their table.

use std::time::Duration;

use super::rules::Rush;
use crate::games::dice::Dice;
use crate::play::{Code, Outcome, Serial, SeriesCode, SeriesKind};
use crate::session::Series;
use crate::testing::{boards_of, won};

const CODES: usize = 8;
const TRIES: u64 = 50;

/// What a player pays, in seconds, and how many hard deductions in a hundred go wrong.
struct Speed {
    name: &'static str,
    key: f64,
    easy: f64,
    hard: f64,
    errors: usize,
}

const SPEEDS: [Speed; 3] = [
    Speed {
        name: "beginner",
        key: 0.4,
        easy: 2.0,
        hard: 9.0,
        errors: 10,
    },
    Speed {
        name: "regular",
        key: 0.25,
        easy: 1.0,
        hard: 4.0,
        errors: 5,
    },
    Speed {
        name: "expert",
        key: 0.12,
        easy: 0.4,
        hard: 1.5,
        errors: 2,
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Policy {
    Think,
    /// It tosses a coin in place of each hard deduction.
    Guess,
    /// It skips every board that has more than two.
    Skip,
}

/// What the tips take to win a board.
struct Work {
    keys: f64,
    easy: f64,
    hard: u32,
}

fn work(code: Code) -> Work {
    let play = won(code);
    let dealt = play.dealt();
    let mut cursor = dealt
        .view()
        .walker()
        .unwrap_or(dealt.view().size().middle());
    let cells = Vec::from_iter(play.entries().iter().filter_map(|entry| entry.cell()));
    let keys: u32 = cells
        .iter()
        .map(|&cell| 1 + std::mem::replace(&mut cursor, cell).distance(cell))
        .sum();
    let report = dealt.text().unwrap().check().unwrap();
    // One more easy deduction is the first look at the board.
    let easy = 1 + report.ideas.iter().map(|(_, uses)| uses).sum::<u32>() - report.depth;
    Work {
        keys: keys.into(),
        easy: easy.into(),
        hard: report.depth,
    }
}

fn play(code: SeriesCode, boards: &[Work], speed: &Speed, policy: Policy, dice: &mut Dice) -> Rush {
    let mut rush = Rush::new(code);
    for board in boards {
        let (thought, errors) = if policy == Policy::Guess {
            (0.0, 50)
        } else {
            (speed.hard, speed.errors)
        };
        let whole =
            board.keys * speed.key + board.easy * speed.easy + f64::from(board.hard) * thought;
        let (seconds, won) = match (0..board.hard).find(|_| dice.below(100) < errors) {
            _ if policy == Policy::Skip && board.hard > 2 => (speed.easy, false),
            Some(failed) => (
                whole * f64::from(failed + 1) / f64::from(board.hard + 1),
                false,
            ),
            None => (whole, true),
        };
        rush.run_clock_to(rush.clock.spent + Duration::from_secs_f64(seconds));
        rush.settle(
            Outcome {
                won,
                flawless: won,
                ..Outcome::default()
            },
            false,
        );
    }
    rush
}

#[test]
fn simulated_players_meet_the_aims_and_the_docs_have_their_table() {
    let codes = (0..CODES)
        .map(|seed| SeriesCode::new(SeriesKind::Rush(None), Serial::seeded(&seed.to_string())));
    let routes = Vec::from_iter(
        codes.map(|code| (code, Vec::from_iter(boards_of(code).into_iter().map(work)))),
    );
    let mut table = String::new();
    for speed in &SPEEDS {
        let [think, guess, skip] = [Policy::Think, Policy::Guess, Policy::Skip].map(|policy| {
            let mut dice = Dice::new(1);
            let tries = routes
                .iter()
                .flat_map(|route| (0..TRIES).map(move |_| route));
            Vec::from_iter(
                tries.map(|(code, boards)| play(*code, boards, speed, policy, &mut dice)),
            )
        });
        let mean = |rushes: &[Rush], of: fn(&Rush) -> f64| {
            rushes.iter().map(of).sum::<f64>() / rushes.len() as f64
        };
        let scores = [&think, &guess, &skip].map(|rushes| mean(rushes, |rush| rush.score() as f64));
        let (wins, minutes) = (
            mean(&think, |rush| rush.wins() as f64),
            mean(&think, |rush| rush.clock.spent.as_secs_f64() / 60.0),
        );
        table += &format!(
            "| {} | {wins:.1} | {minutes:.1} | {:.0} | {:.0} | {:.0} |\n",
            speed.name, scores[0], scores[1], scores[2]
        );
        assert!(wins >= 6.0 && (3.0..=6.0).contains(&minutes), "\n{table}");
        assert!(scores[0] >= scores[1].max(scores[2]), "\n{table}");
    }
    assert!(
        include_str!("../../../docs/rush.md").contains(&table),
        "\n{table}"
    );
}
