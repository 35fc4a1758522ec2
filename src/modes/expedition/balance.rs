//! Simulated players on ranks 2 and 3. The tables in `docs/expedition.md` are theirs.

use super::*;
use crate::games::dice::Dice;
use crate::play::{Outcome, Serial, SeriesCode};

const ROUTES: usize = 200;
const RUNS: usize = 100;
const DOCS: &str = include_str!("../../../docs/expedition.md");

fn routes(rank: Rank) -> impl Iterator<Item = Run> {
    (0..ROUTES).map(move |seed| {
        Run::new(SeriesCode::new(
            SeriesKind::Expedition(rank),
            Serial::seeded(&seed.to_string()),
        ))
    })
}

fn greater_prize(run: &Run) -> Choice {
    if run.prize(Choice::Dare) > run.prize(Choice::Path) {
        Choice::Dare
    } else {
        Choice::Path
    }
}

fn first_gear(run: &Run) -> Choice {
    run.offers()
        .into_iter()
        .find(|&choice| run.flawlessly(choice).is_some())
        .unwrap()
}

fn first_paying_gear(run: &Run) -> Choice {
    let pays = |choice: &Choice| {
        matches!(choice, Choice::Buy(gear) if *gear <= Gear::Ladder)
            && run.flawlessly(*choice).is_some()
    };
    run.offers().into_iter().find(pays).unwrap_or(Choice::Go)
}

#[test]
fn a_player_who_leaves_the_camps_or_the_forks_to_habit_misses_the_most_as_often_as_the_docs_say() {
    /// Whether it allows a choice. Those that it leaves open are made as well as can be.
    type Habit = fn(&Run, Choice) -> bool;
    let habits: [(&str, &str, Habit); 6] = [
        ("the path", "planned", |_, choice| choice != Choice::Dare),
        ("the dare", "planned", |_, choice| choice != Choice::Path),
        ("planned", "the first", |run, choice| {
            run.phase == Phase::Fork || choice == first_gear(run)
        }),
        ("the greater prize", "the first", |run, choice| {
            [greater_prize(run), first_gear(run)][usize::from(run.phase == Phase::Camp)] == choice
        }),
        ("the greater prize", "the first that pays", |run, choice| {
            [greater_prize(run), first_paying_gear(run)][usize::from(run.phase == Phase::Camp)]
                == choice
        }),
        ("the greater prize", "planned", |run, choice| {
            run.phase == Phase::Camp || choice == greater_prize(run)
        }),
    ];
    let mosts: Vec<i64> = routes(Rank::Second)
        .map(|run| run.best_plan().unwrap().purse)
        .collect();
    let mut table = String::new();
    for (forks, gear, habit) in habits {
        let shares: Vec<i64> = routes(Rank::Second)
            .zip(&mosts)
            .map(|(run, most)| run.best_finish(habit).purse * 100 / most)
            .collect();
        let reached = shares.iter().filter(|&&share| share == 100).count() * 100 / ROUTES;
        table += &format!(
            "| {forks} | {gear} | {reached}% | {}% |\n",
            shares.iter().sum::<i64>() / ROUTES as i64
        );
    }
    assert!(DOCS.contains(&table), "\n{table}");
}

/// In a hundred boards: those that he loses, and those that he loses unless he has a tip left.
#[derive(Clone, Copy)]
struct Player {
    loses: usize,
    needs_a_tip: usize,
}

impl Player {
    /// He takes the greater prize, and buys nothing more.
    fn purse(self, mut run: Run, dice: &mut Dice) -> i64 {
        while !run.is_over() {
            _ = run.choose(Choice::Go);
            run.choose(greater_prize(&run)).unwrap();
            let tips = u32::from(dice.below(100) < self.needs_a_tip);
            let won = dice.below(100) >= self.loses && tips <= run.tips_left();
            run.settle(
                Outcome {
                    won,
                    tips,
                    flawless: won && tips == 0,
                    ..Outcome::default()
                },
                won,
            );
        }
        run.purse
    }

    /// Of the first camp's wares. Each is tried on the same luck.
    fn best_buy(self, run: &Run) -> Gear {
        let worth = |gear: &&Gear| {
            let equipped = run.flawlessly(Choice::Buy(**gear)).unwrap();
            (0..RUNS as u64)
                .map(|luck| self.purse(equipped.clone(), &mut Dice::new(luck)))
                .sum::<i64>()
        };
        *run.wares(0).0.iter().max_by_key(worth).unwrap()
    }
}

#[test]
fn each_piece_of_gear_is_the_best_buy_for_some_player_on_some_route() {
    let players = [
        (Rank::Second, 0, 0),
        (Rank::Second, 15, 0),
        (Rank::Second, 0, 30),
        (Rank::Third, 15, 0),
    ];
    let buys = players.map(|(rank, loses, needs_a_tip)| {
        Vec::from_iter(routes(rank).map(|run| Player { loses, needs_a_tip }.best_buy(&run)))
    });
    let mut table = String::new();
    for gear in Gear::ALL {
        let counts = buys
            .each_ref()
            .map(|buys| buys.iter().filter(|&buy| buy == gear).count());
        assert!(counts.iter().any(|&count| count > 1), "{gear}");
        table += &format!(
            "| {gear} | {} |\n",
            counts.map(|count| count.to_string()).join(" | ")
        );
    }
    assert!(DOCS.contains(&table), "\n{table}");
}
