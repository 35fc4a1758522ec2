use std::cmp::Ordering;

use super::cells::Cells;
use super::ideas::Idea;
use super::levels::LEVELS;
use super::lines::{Line, Lines, Name};
use super::rules::Chests;
use super::solver::Solver;
use super::*;
use crate::games::dice::Dice;
use crate::games::hunt::Clue;
use crate::games::{Game, Kind, Level, Mark, PlayerView, Refusal, Status, Twist, Verdict};
use crate::grid::Pos;

fn dealt(level: usize, seed: u64) -> Chests {
    deal(
        Level::ALL[level - 1],
        crate::games::RulesVersion::NEWEST,
        &mut Dice::new(seed),
    )
    .unwrap()
}

/// Every way to bury the chests in `mounds`, by the rules as they are worded.
fn answers(mounds: Cells, lines: &Lines, so_far: &[Pos]) -> Vec<Vec<Pos>> {
    let row = so_far.len() as i32;
    if row == lines.size().height {
        let has_one = |line: &Line| {
            so_far
                .iter()
                .filter(|&&chest| line.cells.contains(chest))
                .count()
                == 1
        };
        return Vec::from_iter(lines.all.iter().all(has_one).then(|| so_far.to_vec()));
    }
    let fits = |pos: &Pos| {
        so_far
            .iter()
            .all(|other| other.col != pos.col && other.distance(*pos) > 1)
    };
    let sites = mounds.iter().filter(|pos| pos.row == row).filter(fits);
    sites
        .flat_map(|pos| answers(mounds, lines, &[so_far, &[pos]].concat()))
        .collect()
}

fn empty_mounds(game: &Chests) -> Vec<Pos> {
    game.view
        .open
        .iter()
        .filter(|pos| !game.chests.contains(pos))
        .collect()
}

#[test]
fn a_board_has_one_answer_and_needs_what_its_level_says() {
    for (level, seed) in (1..=9).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
        let recipe = LEVELS[level - 1];
        let game = dealt(level, seed);
        assert_eq!(
            answers(game.view.open, &game.view.lines, &[]),
            std::slice::from_ref(&game.chests)
        );
        let solves = |idea| Solver::new(game.view.lines.clone(), idea).solve(game.view.open);
        assert_eq!(solves(Idea::LastMound).is_some(), level == 1);
        assert!(level > 7 || solves(Idea::Crowding).is_some() == (level <= 3));
        let is_of = [
            |name| matches!(name, Name::Plot(_)),
            |name| matches!(name, Name::Sign(..)),
        ];
        for (twist, is_of) in [Twist::Plots, Twist::Signs].iter().zip(is_of) {
            let has = Kind::Hunt
                .lesson(Level::ALL[level - 1])
                .twists
                .contains(twist);
            let twists = game.view.lines.all[2 * game.chests.len()..].iter().copied();
            let without = Lines::new(recipe.size(), twists.filter(|line| !is_of(line.name)));
            assert_eq!(
                Solver::new(without, Idea::Lines)
                    .solve(game.view.open)
                    .is_none(),
                has
            );
        }
        assert!(solves(Idea::Lines).unwrap().depth >= recipe.depth);
    }
}

#[test]
fn no_board_that_needs_lines_falls_to_one_lucky_guess() {
    for board in (0..20).map(|seed| dealt(4, seed)) {
        let wins = (0..300).filter(|&seed| {
            let mut game = board.clone();
            let mut dice = Dice::new(seed);
            while !game.view.is_over() {
                let mound = (game.bots()[0].choose)(&mut dice).unwrap();
                game.play(mound).unwrap();
            }
            game.view.status() == Status::Won
        });
        // Midway between one in three and one in two.
        assert!(wins.count() < 125);
    }
}

#[test]
fn brute_force_agrees_with_every_deduction_on_random_mounds() {
    let (mut by_lines, mut by_chain) = ([0; 4], [0; 4]);
    // Each twist and their pair, and no twist, with more mounds than a dealer would leave.
    let games = Vec::from_iter((0..10).map(|seed| [4, 7, 8, 9].map(|level| dealt(level, seed))));
    for seed in 0..600 {
        let game = &games[seed as usize / 60][seed as usize % 4];
        let lines = &game.view.lines;
        let more = Dice::new(seed)
            .sample(lines.size().cells().collect(), 18)
            .unwrap();
        let mounds: Cells = more
            .into_iter()
            .chain(game.chests.iter().copied())
            .collect();
        let answers = answers(mounds, lines, &[]);
        let found = lines.deductions(mounds).into_iter();
        let is_empty = |mound| answers.iter().flatten().all(|&chest| chest != mound);
        for chain in lines.suppositions(mounds) {
            assert!(is_empty(chain.mound), "seed {seed}");
            by_chain[chain.forced.len()] += 1;
        }
        assert_eq!(lines.answers(mounds).unwrap().len(), answers.len().min(2));
        for deduction in found.filter(|_| !answers.is_empty()) {
            assert!(
                answers
                    .iter()
                    .flatten()
                    .all(|&chest| !deduction.empty.contains(chest)),
                "seed {seed}"
            );
            by_lines[deduction.lines.len().min(4) - 1] += 1;
        }
    }
    assert!(
        by_lines.iter().chain(&by_chain).all(|&count| count > 20),
        "{by_lines:?} {by_chain:?}"
    );
}

#[test]
fn tips_win_every_level_one_true_deduction_at_a_time() {
    for level in 1..=9 {
        let mut game = dealt(level, 0);
        while let Some(tip) = game.tip() {
            if tip.marks.is_empty() {
                assert!(!tip.only_marks() && tip.reason.starts_with("It is the last mound"));
                assert_eq!(game.judge(tip.goal), Verdict::Safe);
                game.play(tip.goal).unwrap();
            }
            assert_eq!(tip.only_marks(), !tip.marks.is_empty());
            for mark in tip.marks {
                assert_eq!(
                    (game.view.patches[mark], game.judge(mark)),
                    (Patch::Mound, Verdict::Guess)
                );
                game.mark(mark, Mark::Flag).unwrap();
            }
        }
        assert_eq!(
            (game.view.status(), game.view.money),
            (Status::Won, game.view.purse)
        );
    }
}

#[test]
fn a_tip_trusts_no_cross_that_it_cannot_prove_and_points_out_one_on_a_chest() {
    let mut game = dealt(4, 1);
    for pos in game.view.open.iter() {
        game.mark(pos, Mark::Flag).unwrap();
    }
    let tip = game.tip().unwrap();
    assert!(game.chests.contains(&tip.goal) && tip.wrong_mark == Some(tip.goal));
    assert_eq!(game.play(tip.goal), Err(Refusal::Crossed));
}

#[test]
fn a_tip_says_nothing_of_a_cross_on_a_chest_that_it_has_not_proved() {
    let mut game = dealt(4, 1);
    let goal = game.tip().unwrap().goal;
    let unproved = *game.chests.iter().find(|&&pos| pos != goal).unwrap();
    game.mark(unproved, Mark::Flag).unwrap();
    assert_eq!(game.tip().unwrap().wrong_mark, None);
}

#[test]
fn a_wrong_dig_costs_fifty_and_points_along_its_row_until_the_purse_is_empty() {
    let mut game = dealt(2, 0);
    let wrong = empty_mounds(&game);
    game.play(wrong[0]).unwrap();
    let side = game.chests[wrong[0].row as usize].col.cmp(&wrong[0].col);
    assert_ne!(side, Ordering::Equal);
    assert_eq!(
        (game.view.patches[wrong[0]], game.view.money),
        (Patch::Hole(Clue::Side(side)), 50)
    );
    assert_eq!(game.play(wrong[0]), Err(Refusal::Dug));
    assert_eq!(game.mark(wrong[0], Mark::Flag), Err(Refusal::NoMound));
    assert_eq!(game.play(Pos::new(5, 0)), Err(Refusal::OffBoard));
    game.play(wrong[1]).unwrap();
    assert_eq!(game.view.status(), Status::Lost);
}
