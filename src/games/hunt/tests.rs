//! The rules, the dealer's promise, and the planner against brute force.

use proptest::prelude::*;

use super::deal::{Recipe, cost_and_purse, deal_classic};
use super::rules::Hunt;
use super::view::Mounds;
use super::*;
use crate::games::dice::Dice;
use crate::games::{Difficulty, Game, PlayerView, Refusal, Status, Verdict};
use crate::grid::{Grid, Pos, Size};
use crate::testing::seeded;

const SIZE: Size = Size::new(10, 10);

/// The same board with the treasure under each of its mounds.
fn variants(mounds: &Mounds, purse: i64) -> Vec<Hunt> {
    let sites = mounds.size().cells().filter(|&pos| mounds[pos].is_some());
    sites
        .map(|pos| Hunt::no_guess(mounds.clone(), pos, purse, 50))
        .collect()
}

/// How many of `games` the best strategy wins, by trying every dig on the state machine itself.
fn most_wins(games: &[Hunt]) -> usize {
    let Some(first) = games.first() else { return 0 };
    let (alike, others): (Vec<_>, Vec<_>) =
        games.iter().cloned().partition(|it| it.view == first.view);
    let view = &first.view;
    let mut wins = if view.status() == Status::Won {
        alike.len()
    } else {
        0
    };
    for pos in view
        .size()
        .cells()
        .filter(|&pos| view.status() == Status::Playing && view.can_dig(pos))
    {
        if wins < alike.len() {
            wins = wins.max(wins_by(&alike, pos));
        }
    }
    wins + most_wins(&others)
}

fn wins_by(games: &[Hunt], pos: Pos) -> usize {
    let mut after = games.to_vec();
    after
        .iter_mut()
        .for_each(|game| _ = game.play(pos).unwrap());
    most_wins(&after)
}

#[test]
fn the_worked_example() {
    let mut kinds = Grid::filled(SIZE, Some(ClueKind::Horizontal));
    kinds[Pos::new(5, 2)] = Some(ClueKind::Penalty);
    kinds[Pos::new(8, 2)] = Some(ClueKind::Vertical);
    let mut game = Hunt::classic(kinds, Pos::new(5, 0), 1000, 50);
    let digs = [
        ((5, 1), Ok("<-"), 950),
        ((5, 1), Err(Refusal::Dug), 950),
        ((5, 2), Ok("-$"), 850),
        ((7, 2), Ok("<-"), 800),
        ((8, 2), Ok("U3"), 750),
    ];
    for ((row, col), result, money) in digs {
        let pos = Pos::new(row, col);
        let shown = game
            .play(pos)
            .map(|_| game.view.clues[pos].unwrap().symbol());
        assert_eq!((shown, game.view.money), (result.map(String::from), money));
    }
    game.play(Pos::new(5, 0)).unwrap();
    assert_eq!((game.view.status(), game.view.money), (Status::Won, 750));
}

#[test]
fn bars_mean_this_row_and_dashes_this_column() {
    let (dug, shown) = (Pos::new(4, 4), |clue: Clue| {
        (clue.symbol(), clue.words(Pos::new(4, 4)))
    });
    assert_eq!(
        shown(ClueKind::Vertical.answer(dug, Pos::new(4, 9))),
        ("||".into(), "in this row".into())
    );
    assert_eq!(
        shown(ClueKind::Horizontal.answer(dug, Pos::new(9, 4))),
        ("--".into(), "in this column".into())
    );
    assert_eq!(
        shown(ClueKind::Vertical.answer(dug, Pos::new(5, 0))),
        ("D1".into(), "1 row down: row 5".into())
    );
}

#[test]
fn a_bonus_pays_and_nothing_left_loses() {
    let mut kinds = Grid::filled(SIZE, Some(ClueKind::Penalty));
    kinds[Pos::new(0, 0)] = Some(ClueKind::Bonus);
    let mut game = Hunt::classic(kinds, Pos::new(9, 9), 7, 7);
    game.play(Pos::new(0, 0)).unwrap();
    assert_eq!(game.view.money, 14);
    game.play(Pos::new(0, 1)).unwrap();
    assert_eq!((game.view.status(), game.view.money), (Status::Lost, 0));
    assert_eq!(game.play(Pos::new(9, 9)), Err(Refusal::Over));
}

#[test]
fn brute_force_agrees_with_the_purse_every_verdict_and_the_best_chance() {
    let size = Size::new(4, 3);
    for seed in 0..120 {
        let mut dice = Dice::new(seed);
        let mut mounds = Grid::filled(size, None);
        let sites = dice.sample(size.cells().collect(), 6).unwrap();
        sites
            .iter()
            .for_each(|&pos| mounds[pos] = dice.pick(&ClueKind::ALL));
        let purse = cost_and_purse(&mounds).1 * 50;
        let games = variants(&mounds, purse);
        assert_eq!(most_wins(&games), 6, "seed {seed}");
        for &pos in &sites {
            let sound = games[0].clone().judge(pos) == Verdict::Safe;
            assert_eq!(sound, wins_by(&games, pos) == 6, "seed {seed}, {pos}");
        }
        if purse > 50 {
            let poorer = variants(&mounds, purse - 50);
            let (best, tip) = (most_wins(&poorer), poorer[0].tip().unwrap());
            assert!(
                best < 6 && tip.reason.contains("no longer be sure"),
                "seed {seed}"
            );
            assert_eq!(wins_by(&poorer, tip.next), best, "seed {seed}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_clue_is_true_and_a_refusal_changes_nothing(seed: u64, width in 2..30, height in 2..30) {
        let (size, mut dice) = (Size::new(width, height), Dice::new(seed));
        let mut game = deal_classic(size, 1000, 10, &mut dice);
        while game.view.status() == Status::Playing {
            let before = game.clone();
            if game.play(dice.cell(size).offset(0, 1 - dice.below(3) as i32)).is_err() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert!(game.view.could_hold(game.treasure));
            prop_assert_eq!(game.view.places, game.view.cells_that_fit().len());
        }
    }

    #[test]
    fn the_reasoner_wins_wherever_the_treasure_lies(seed: u64, width in 6..=30, height in 6..=30) {
        let fixed = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(Recipe::fixed);
        for recipe in fixed.into_iter().chain([Recipe::custom(Size::new(width, height))]) {
            let dealt = recipe.deal(&mut Dice::new(seed)).unwrap();
            let games = variants(dealt.view.mounds.as_ref().unwrap(), dealt.view.purse);
            prop_assert_eq!(games.len(), recipe.mounds);
            prop_assert_eq!(games[0].tip(), games[1].tip(), "one view, two tips");
            let mut tips = Vec::<(View, Pos)>::new();
            for mut game in games {
                while game.view.status() == Status::Playing {
                    let known = tips.iter().find(|(view, _)| *view == game.view).map(|it| it.1);
                    let next = known.unwrap_or_else(|| game.tip().unwrap().next);
                    tips.extend(known.is_none().then(|| (game.view.clone(), next)));
                    game.play(next).unwrap();
                }
                prop_assert_eq!(game.view.status(), Status::Won);
            }
        }
    }
}

#[test]
fn a_guess_is_explained_by_what_it_could_leave() {
    let code: crate::play::Code = "hunt-normal-1-e05ygtqr".parse().unwrap();
    let mut game = code.deal().unwrap();
    assert_eq!(game.objection(game.tip().unwrap().next), None);
    assert_eq!(
        game.objection(Pos::new(4, 7)).unwrap().reason,
        "It could leave 5 mounds in doubt, and too little money to be sure of winning."
    );
    // These leave $50, and only the mound at 7, 9.
    for (row, col) in [(4, 7), (7, 7), (2, 1)] {
        game.play(Pos::new(row, col)).unwrap();
    }
    let reason = game.objection(Pos::new(3, 2)).unwrap().reason;
    assert_eq!(reason, "A miss there leaves no money to win.");
}
