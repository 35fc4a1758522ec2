//! The rules, the dealer's promise, and the logic against brute force.

use proptest::prelude::*;

use super::course::{CORNER, Course, Twists};
use super::deal::{Recipe, blind_walk_is_safe, deal_classic};
use super::deduction::Rule;
use super::proof::Proof;
use super::rules::Mines;
use super::view::Variant;
use super::*;
use crate::games::dice::Dice;
use crate::games::{
    Difficulty, Event, Game, Kind, Level, Luck, Mark, Mode, PlayerView, Refusal, RulesVersion,
    Scene, Secret, Status, Verdict,
};
use crate::grid::{Grid, Pos, Size};
use crate::testing::seeded;

fn field(rows: &[&str], variant: Variant) -> Mines {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let at = |pos: Pos| rows[pos.row as usize].as_bytes()[pos.col as usize];
    let cone = size.cells().find(|&pos| at(pos) == b'^').unwrap();
    Mines::new(
        Grid::from_fn(size, |pos| at(pos) == b'*'),
        Course::from_the_corner(cone),
        variant,
    )
}

/// Every way to lay the mines that shows the same screen.
fn layouts(view: &View) -> Vec<Grid<bool>> {
    let size = view.size();
    let free: Vec<Pos> = size
        .cells()
        .filter(|&it| !view.cells[it].is_safe() && it != view.cone)
        .collect();
    let choices = (0..1_u32 << free.len())
        .filter(|bits| view.total().is_none_or(|total| bits.count_ones() == total));
    let laid = choices.map(|bits| {
        Grid::from_fn(size, |pos| {
            free.iter()
                .position(|&it| it == pos)
                .is_some_and(|n| bits >> n & 1 == 1)
        })
    });
    let fits = |mines: &Grid<bool>, pos| match view.cells[pos] {
        Cell::Open(count) => count == view.twists.count(mines, pos),
        _ => !mines[pos] || view.twists.kept_clear(size, pos).all(|next| !mines[next]),
    };
    laid.filter(|mines| size.cells().all(|pos| fits(mines, pos)))
        .collect()
}

#[test]
fn a_mine_ends_the_walk_and_the_cone_wins_it() {
    let mut game = field(&["X*", "_^"], Variant::Classic);
    let before = game.clone();
    assert_eq!(game.play(Pos::new(1, -1)), Err(Refusal::OffBoard));
    assert_eq!(game, before);
    game.play(Pos::new(0, 1)).unwrap();
    assert_eq!(
        (game.view.status(), game.story()),
        (Status::Lost, "Boom! Dead!".into())
    );
    game = before;
    game.play(Pos::new(1, 1)).unwrap();
    assert_eq!(game.view.status(), Status::Won);
}

#[test]
fn the_safe_route_is_a_shortest_one_or_there_is_none() {
    let route = |game: Mines| game.view.safe_route(&game.mines).map(|route| route.len());
    assert_eq!(
        route(field(&["X*^", "_*_", "___"], Variant::Classic)),
        Some(4)
    );
    assert_eq!(route(field(&["X*^", "_*_"], Variant::Classic)), None);
}

#[test]
fn a_nought_opens_its_neighbours_and_a_flag_refuses_the_step() {
    let mut game = field(&["X__*_", "_____", "___*^"], Variant::NoGuess(Luck::Helps));
    assert_eq!(game.view.cells[Pos::new(1, 2)], Cell::Open(2));
    assert_eq!(game.view.cells[Pos::new(1, 3)], Cell::Unopened);
    assert_eq!(
        game.mark(Pos::new(1, 2), Mark::Flag),
        Err(Refusal::KnownSafe)
    );
    game.mark(Pos::new(1, 3), Mark::Flag).unwrap();
    game.view
        .walk_to(Pos::new(1, 2))
        .unwrap()
        .into_iter()
        .for_each(|to| _ = game.play(to).unwrap());
    assert_eq!(game.play(Pos::new(1, 3)), Err(Refusal::Flagged));
    assert_eq!(game.view.walk_to(Pos::new(0, 4)), Err(Refusal::NoRoute));
    game.mark(Pos::new(1, 3), Mark::Flag).unwrap();
    assert_eq!(
        (game.play(Pos::new(1, 3)), game.view.flags),
        (
            Ok(Event::Stepped {
                to: Pos::new(1, 3),
                opened: vec![Pos::new(1, 3)]
            }),
            0
        )
    );
}

#[test]
fn a_tip_reasons_as_far_as_a_safe_cell_and_skips_the_mines_that_are_flagged() {
    let rows = ["X_____", "______", "__*___", "______", "*_*__*", "_____^"];
    let mut game = field(&rows, Variant::NoGuess(Luck::Helps));
    let tip = game.tip().unwrap();
    assert_eq!((tip.marks, tip.pages.len()), (vec![Pos::new(2, 2)], 1));
    assert!(
        tip.reason
            .contains("as many closed cells as mines. Flag 2, 2. The 1 at"),
        "{}",
        tip.reason
    );
    assert!(
        tip.reason
            .ends_with(&format!("has all its mines. So {} is safe.", tip.goal))
    );
    game.mark(Pos::new(2, 2), Mark::Flag).unwrap();
    let shorter = game.tip().unwrap();
    assert!(shorter.marks.is_empty() && tip.reason.ends_with(&shorter.reason));
}

#[test]
fn a_tip_calls_a_flag_wrong_only_where_a_step_would_be_safe() {
    let mut called_wrong = [0; 2];
    for seed in 0..40 {
        let mut game = small_field(seed, Luck::NeverHelps);
        while let Some(tip) = game.tip() {
            let is_closed = |&pos: &Pos| game.view.cells[pos] == Cell::Unopened;
            for pos in game.view.size().cells().filter(is_closed) {
                let mut flagged = game.clone();
                if flagged.mark(pos, Mark::Flag).is_ok() && !game.mines[pos] {
                    let is_called_wrong = flagged.tip().unwrap().wrong_mark == Some(pos);
                    assert!(!is_called_wrong || flagged.judge(pos) == Verdict::Safe);
                    called_wrong[usize::from(is_called_wrong)] += 1;
                }
            }
            game.play(tip.next).unwrap();
        }
    }
    assert!(called_wrong.iter().all(|&count| count > 20));
}

#[test]
fn where_only_the_total_decides_a_tip_gives_it_as_the_reason() {
    let mut positions = 0;
    for seed in 0..400 {
        let mut game = small_field(seed, Luck::Helps);
        while let Some(tip) = game.tip() {
            let notes = super::notes::Notes::of(&game.view);
            let needs_the_total = game.view.cells[tip.goal] == Cell::Unopened
                && tip.goal != game.view.cone
                && super::search::with_mine_at(&notes, None, tip.goal).is_ok_and(|it| it.is_some());
            assert_eq!(
                tip.reason.contains("The field has exactly"),
                needs_the_total
            );
            positions += usize::from(needs_the_total);
            game.play(tip.next).unwrap();
        }
    }
    assert!(positions > 3, "{positions}");
}

#[test]
fn a_triple_is_told_a_step_at_a_time() {
    let (mut triples, mut told) = (0, 0);
    for seed in 0..40 {
        let code = crate::testing::code(Kind::Mines, Mode::Quest(Level::ALL[5]), &seed.to_string());
        let mut game = code.deal().unwrap();
        while let Some(tip) = game.tip() {
            let on_pages = |words| {
                tip.pages
                    .iter()
                    .filter(|it| it.to_string().starts_with(words))
                    .count()
            };
            let chains = tip.reason.matches("Suppose that").count();
            assert_eq!(
                [on_pages("Suppose that"), on_pages("But then")],
                [chains; 2]
            );
            triples += tip.reason.matches("cannot all be right").count();
            told += chains;
            game.play(tip.next).unwrap();
        }
    }
    assert!(triples >= 40);
    assert_eq!(told, triples);
}

#[test]
fn a_chord_steps_on_each_unflagged_neighbour_and_comes_back() {
    let mut game = field(&["X__*_", "_____", "___*^"], Variant::NoGuess(Luck::Helps));
    game.play(Pos::new(0, 1)).unwrap();
    game.play(Pos::new(0, 2)).unwrap();
    assert_eq!(game.view.chord(), None);
    assert_eq!(game.view.forced_flags(Pos::new(0, 2)), None);
    game.mark(Pos::new(0, 3), Mark::Flag).unwrap();
    assert_eq!(
        game.view.chord(),
        Some(vec![Pos::new(1, 3), Pos::new(0, 2)])
    );
    game.play(Pos::new(1, 3)).unwrap();
    assert_eq!(
        game.view.forced_flags(Pos::new(1, 2)),
        Some(vec![Pos::new(2, 3)])
    );
}

#[test]
fn in_quest_just_the_gambles_lose_and_the_mines_shown_fit_the_screen() {
    let mut lucky = 0;
    for seed in 0..300 {
        let game = small_field(seed, Luck::NeverHelps);
        let layouts = layouts(&game.view);
        for goal in game
            .view
            .size()
            .cells()
            .filter(|&pos| !game.view.cells[pos].is_safe())
        {
            let Ok(walk) = game.view.walk_to(goal) else {
                continue;
            };
            let mut after = game.clone();
            walk.into_iter().for_each(|to| _ = after.play(to).unwrap());
            let is_guess = layouts.iter().any(|mines| mines[goal]);
            assert_eq!(
                after.view.status() == Status::Lost,
                is_guess,
                "seed {seed}, {goal}"
            );
            if let (true, Scene::Mines(_, shown)) = (is_guess, after.scene(Secret::Hidden)) {
                assert!(shown.unwrap()[goal] && layouts.contains(shown.unwrap()));
                assert!(
                    matches!(after.scene(Secret::Shown), Scene::Mines(_, Some(it)) if *it == game.mines)
                );
                lucky += usize::from(!game.mines[goal]);
            }
        }
    }
    assert!(lucky > 100, "{lucky}");
}

#[test]
fn a_quest_board_needs_its_rule_and_its_tips_win_it() {
    for (level, seed) in Level::ALL
        .into_iter()
        .take(6)
        .flat_map(|level| (0..6).map(move |seed| (level, seed)))
    {
        let mut game = deal_quest::deal(level, RulesVersion::V1, &mut Dice::new(seed)).unwrap();
        // The released dealer's proof shares no counting with the grader.
        let proof = |rules| Proof::run(&game.mines, game.view.cone, rules);
        assert_eq!(proof(Rule::Single).reached, level.number() < 3);
        assert_eq!(proof(Rule::Pair).reached, level.number() < 6);
        assert!(proof(Rule::Pair).pairs >= [0, 0, 1, 3, 5, 0][level.index()]);
        while let Some(tip) = game.tip() {
            tip.marks
                .iter()
                .for_each(|&pos| assert!(game.mines[pos] && game.mark(pos, Mark::Flag).is_ok()));
            game.play(tip.next).unwrap();
        }
        assert_eq!(
            game.view.status(),
            Status::Won,
            "level {level}, seed {seed}"
        );
    }
}

#[test]
fn the_opening_never_gives_the_cone_away() {
    for recipe in [
        Recipe::fixed(Difficulty::Easy),
        Recipe::custom(Size::new(10, 10), 10),
    ] {
        for seed in 0..200 {
            let game = recipe.deal(&mut Dice::new(seed)).unwrap();
            assert_ne!(game.tip().unwrap().goal, game.view.cone, "{seed}");
        }
    }
}

#[test]
fn a_classic_tip_says_that_there_is_nothing_to_deduce() {
    let tip = field(&["X___", "_*__", "___^"], Variant::Classic)
        .tip()
        .unwrap();
    assert_eq!(tip.next, Pos::new(1, 1));
    assert!(tip.reason.contains("nothing to work out"));
}

#[test]
fn brute_force_agrees_with_every_verdict_and_every_cell_that_a_tip_names() {
    let (size, cone) = (Size::new(5, 4), Pos::new(3, 4));
    let (mut sound, mut guesses) = (0, 0);
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut game = small_field(seed, Luck::Helps);
        let mut trail = Vec::new();
        loop {
            let view = game.view.clone();
            let layouts = layouts(&view);
            let is_clear = |pos| layouts.iter().all(|mines| !mines[pos]);
            let frontier = size
                .cells()
                .filter(|&it| !view.cells[it].is_safe() && view.walk_to(it).is_ok());
            let frontier: Vec<Pos> = frontier.filter(|&pos| pos != cone).collect();
            for &pos in &frontier {
                assert_eq!(
                    game.judge(pos) == Verdict::Safe,
                    is_clear(pos),
                    "seed {seed}, {pos}"
                );
                *(if is_clear(pos) {
                    &mut sound
                } else {
                    &mut guesses
                }) += 1;
            }
            if let Some(tip) = game.tip() {
                assert!(is_clear(tip.goal), "seed {seed}");
                assert!(
                    layouts
                        .iter()
                        .all(|mines| tip.marks.iter().all(|&pos| mines[pos]))
                );
                let mut twin = Mines::new(
                    layouts[0].clone(),
                    Course {
                        twists: view.twists,
                        ..Course::from_the_corner(cone)
                    },
                    Variant::NoGuess(Luck::Helps),
                );
                trail.iter().for_each(|&to| _ = twin.play(to).unwrap());
                assert_eq!(twin.tip(), Some(tip), "one view, two tips");
            }
            let safe: Vec<Pos> = frontier
                .into_iter()
                .filter(|&pos| !game.mines[pos])
                .collect();
            let Some(next) = dice.pick(&safe) else { break };
            for to in view.walk_to(next).unwrap() {
                game.play(to).unwrap();
                trail.push(to);
            }
        }
    }
    assert!(sound > 500 && guesses > 500, "{sound} {guesses}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_classic_board_has_exactly_its_mines(seed: u64, width in 2..20, height in 2..20, share in 0..=100_u32) {
        let size = Size::new(width, height);
        let count = (size.area() as u32 - 2) * share / 100;
        let game = deal_classic(size, count, &mut Dice::new(seed));
        prop_assert_eq!(size.cells().filter(|&pos| game.mines[pos]).count() as u32, count);
        prop_assert!(game.view.cone != CORNER && !game.mines[CORNER] && !game.mines[game.view.cone]);
    }

    #[test]
    fn a_fixed_board_passes_its_filters(seed: u64) {
        for (difficulty, pairs) in [(Difficulty::Easy, 0), (Difficulty::Normal, 2), (Difficulty::Hard, 8)] {
            let game = Recipe::fixed(difficulty).deal(&mut Dice::new(seed)).unwrap();
            let (size, cone) = (game.view.size(), game.view.cone);
            prop_assert!(cone.row >= size.height * 3 / 4 && cone.col >= size.width * 3 / 4);
            prop_assert!(!blind_walk_is_safe(&game.mines, CORNER, cone));
            prop_assert_eq!(Proof::run(&game.mines, cone, Rule::Single).reached, pairs == 0);
            prop_assert!(Proof::run(&game.mines, cone, Rule::Pair).pairs >= pairs);
        }
    }

    #[test]
    fn the_reasoner_wins_with_no_gamble(seed: u64, width in 5..25, height in 5..25, share in 0..=35_u32) {
        let size = Size::new(width, height);
        let custom = Recipe::custom(size, size.area() as u32 * share / 100);
        for recipe in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(Recipe::fixed).into_iter().chain([custom]) {
            let mut game = recipe.deal(&mut Dice::new(seed)).unwrap();
            prop_assert_eq!((game.view.mines, game.view.count_underfoot()), (recipe.mines, Some(0)));
            while let Some(tip) = game.tip() {
                prop_assert_eq!(game.clone().judge(tip.goal), Verdict::Safe);
                game.view.walk_to(tip.goal).unwrap().into_iter().for_each(|to| _ = game.play(to).unwrap());
            }
            prop_assert_eq!(game.view.status(), Status::Won);
        }
    }
}

/// Small enough for `layouts`. The seeds go round the twists, and their pair.
fn small_field(seed: u64, luck: Luck) -> Mines {
    let (size, cone) = (Size::new(5, 4), Pos::new(3, 4));
    let twists = Twists {
        knight: seed / 4 % 2 == 1,
        apart: seed / 8 % 2 == 1,
    };
    let sites = size
        .cells()
        .filter(|&pos| pos.distance(CORNER) > 1 && pos != cone);
    let mut mines = Grid::filled(size, false);
    for pos in Dice::new(seed)
        .sample(sites.collect(), 3 + seed as usize % 4)
        .unwrap()
    {
        mines[pos] = twists.kept_clear(size, pos).all(|next| !mines[next]);
    }
    Mines::new(
        mines,
        Course {
            twists,
            ..Course::from_the_corner(cone)
        },
        Variant::NoGuess(luck),
    )
}

#[test]
fn fresh_fields_start_anywhere_need_their_twists_and_are_won_by_their_tips() {
    for level in Level::ALL {
        let recipe = &levels::LEVELS[level.index()];
        let mut starts = std::collections::HashSet::new();
        for seed in 0..8 {
            let mut game =
                deal_quest::deal(level, RulesVersion::NEWEST, &mut Dice::new(seed)).unwrap();
            let View {
                start,
                cone,
                twists,
                ..
            } = game.view;
            starts.insert(start);
            assert_eq!(game.view.mines, recipe.mines);
            let without_apart = grade::grade(
                &grade::Field::new(
                    &game.mines,
                    Course {
                        start,
                        cone,
                        twists,
                    },
                ),
                &[Rule::Single, Rule::Pair],
            );
            assert_eq!(
                without_apart.is_none(),
                twists.apart || level.number() == 6,
                "level {level}"
            );
            while let Some(tip) = game.tip() {
                assert!(tip.marks.iter().all(|&pos| game.mines[pos]));
                assert_eq!(game.judge(tip.next), Verdict::Safe);
                game.play(tip.next).unwrap();
            }
            assert_eq!(
                game.view.status(),
                Status::Won,
                "level {level}, seed {seed}"
            );
        }
        assert!(starts.len() > 3);
    }
}

#[test]
fn a_knights_nought_opens_ground_that_he_cannot_jump_to_and_he_has_no_chord() {
    let mut mines = Grid::filled(Size::new(7, 3), false);
    (0..3).for_each(|row| mines[Pos::new(row, 4)] = true);
    let course = Course {
        twists: Twists {
            knight: true,
            apart: false,
        },
        ..Course::from_the_corner(Pos::new(2, 6))
    };
    let game = Mines::new(mines, course, Variant::NoGuess(Luck::NeverHelps));
    assert_eq!(game.view.cells[Pos::new(0, 2)], Cell::Open(1));
    assert_eq!(
        (game.view.chord(), game.view.walk_to(Pos::new(0, 5))),
        (None, Err(Refusal::NoRoute))
    );
}
