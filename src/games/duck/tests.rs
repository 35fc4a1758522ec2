//! The rules, the dealer's promise, and the planner against brute force.

use proptest::prelude::*;

use super::bots::Habit;
use super::deal::{Recipe, Woods};
use super::rules::Duck;
use super::*;
use crate::games::dice::Dice;
use crate::games::{
    Difficulty, Game, Kind, Level, Luck, PlayerView, Refusal, Status, Twist, Verdict,
};
use crate::grid::{self, Direction, Grid, Pos, Size};
use crate::testing::seeded;

fn classic(size: Size, budget: u32, duck: Pos, moves: &[(i32, i32)]) -> Duck {
    let mut game = Duck::new(Grid::filled(size, Ground::Woods), None, budget, duck);
    moves
        .iter()
        .for_each(|&(row, col)| _ = game.play(Pos::new(row, col)).unwrap());
    game
}

/// The same board with the duck in each of its beds.
fn variants(game: &Duck) -> Vec<Duck> {
    let view = &game.view;
    let with = |&bed| Duck::new(view.ground.clone(), view.walker(), view.budget, bed);
    view.beds.iter().map(with).collect()
}

/// Whether one strategy wins all of `games`, by trying every step on the state machine itself.
fn surely_won(games: &[Duck]) -> bool {
    games.iter().all(|game| {
        let alike: Vec<&Duck> = games.iter().filter(|it| it.view == game.view).collect();
        let is_first = std::ptr::eq(alike[0], game);
        match game.view.status() {
            Status::Playing if is_first => game.view.legal_steps().any(|to| wins_by(&alike, to)),
            status => status != Status::Lost,
        }
    })
}

fn wins_by(games: &[&Duck], to: Pos) -> bool {
    let mut after: Vec<Duck> = games.iter().copied().cloned().collect();
    after.iter_mut().for_each(|game| _ = game.play(to).unwrap());
    let in_range = |game: &Duck| {
        to.distance(game.view.found.and(game.view.hunter).unwrap_or(game.duck))
            <= game.view.steps_left()
    };
    after.iter().all(in_range) && surely_won(&after)
}

#[test]
fn starting_on_the_duck_wins() {
    let game = classic(Size::new(10, 10), 10, Pos::new(3, 4), &[(3, 4)]);
    assert_eq!((game.view.status(), game.view.steps()), (Status::Won, 0));
}

#[test]
fn the_last_step_can_win_and_otherwise_loses() {
    let walk = [(0, 0), (0, 1), (0, 2)];
    let status = |duck| classic(Size::new(5, 5), 2, duck, &walk).view.status();
    assert_eq!(
        (status(Pos::new(0, 2)), status(Pos::new(0, 3))),
        (Status::Won, Status::Lost)
    );
}

#[test]
fn being_boxed_in_loses_with_steps_to_spare() {
    let game = classic(
        Size::new(5, 5),
        10,
        Pos::new(4, 4),
        &[(0, 1), (1, 1), (1, 0), (0, 0)],
    );
    assert_eq!(
        (game.view.status(), game.view.steps_left()),
        (Status::Lost, 7)
    );
    assert!(game.story().contains("boxed in"));
}

#[test]
fn a_refused_step_says_why_and_changes_nothing() {
    let mut game = classic(Size::new(5, 5), 10, Pos::new(4, 4), &[(0, 0), (0, 1)]);
    let before = game.clone();
    assert_eq!(game.play(Pos::new(-1, 1)), Err(Refusal::OutOfWoods));
    assert_eq!(game.play(Pos::new(0, 0)), Err(Refusal::Visited));
    assert_eq!(game.play(Pos::new(2, 1)), Err(Refusal::TooFar));
    assert_eq!(game, before);
}

#[test]
fn a_thicket_blocks_but_a_diagonal_slips_between_two() {
    let mut ground = Grid::filled(Size::new(3, 3), Ground::Woods);
    (ground[Pos::new(0, 1)], ground[Pos::new(1, 0)]) = (Ground::Bush, Ground::Bush);
    let mut game = Woods::new(ground, Pos::new(0, 0), vec![Pos::new(2, 2)]).game(2, Pos::new(2, 2));
    assert_eq!(game.play(Pos::new(0, 1)), Err(Refusal::Bush));
    assert!(game.play(Pos::new(1, 1)).is_ok());
}

#[test]
fn following_the_scent_wins_every_classic_game_in_nine_steps() {
    let size = Size::new(10, 10);
    for (start, duck) in size
        .cells()
        .flat_map(|start| size.cells().map(move |it| (start, it)))
    {
        let mut game = classic(size, 9, duck, &[(start.row, start.col)]);
        while let Some(scent) = game.view.scent() {
            assert!(game.view.could_hold(duck));
            game.play(game.view.walker().unwrap().step(scent)).unwrap();
        }
        assert_eq!(game.view.status(), Status::Won);
    }
}

#[test]
fn a_tip_goes_round_a_dead_end_and_draws_the_whole_way() {
    let mut ground = Grid::filled(Size::new(5, 4), Ground::Woods);
    for (row, col) in [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1)] {
        ground[Pos::new(row, col)] = Ground::Bush;
    }
    let (start, bed) = (Pos::new(1, 0), Pos::new(1, 4));
    let tip = Woods::new(ground, start, vec![bed])
        .game(5, bed)
        .tip()
        .unwrap();
    assert_eq!(tip.next, Pos::new(2, 0));
    assert_eq!((tip.route.len(), tip.goal), (5, bed));
    assert_eq!(
        tip.reason,
        "Step S. Only bed A fits the scents. It is 5 steps away."
    );
}

#[test]
fn a_wasted_step_is_a_guess_and_the_tip_then_says_so() {
    let beds = vec![Pos::new(1, 3), Pos::new(1, 5)];
    let woods = Woods::new(
        Grid::filled(Size::new(6, 3), Ground::Woods),
        Pos::new(1, 1),
        beds,
    );
    let mut game = woods.game(4, Pos::new(1, 5));
    assert_eq!(game.clone().judge(Pos::new(0, 1)), Verdict::Guess);
    game.play(Pos::new(0, 1)).unwrap();
    let tip = game.tip().unwrap();
    assert!(
        tip.reason.contains("no longer be sure") && tip.reason.contains("1 of the 2"),
        "{tip:?}"
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_reasoner_wins_whichever_bed_holds_the_duck(seed: u64, width in 6..=30, height in 6..=30) {
        let fixed = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(Recipe::fixed);
        for recipe in fixed.into_iter().chain([Recipe::custom(Size::new(width, height))]) {
            let dealt = recipe.deal(&mut Dice::new(seed)).unwrap();
            prop_assert_eq!(dealt.view.beds.len(), recipe.beds);
            let mut tips = Vec::<(View, _)>::new();
            for mut game in variants(&dealt) {
                while let Some(tip) = game.tip() {
                    let mut earlier = tips.iter().filter(|(view, _)| *view == game.view);
                    prop_assert!(earlier.all(|(_, same)| *same == tip), "one view, two tips");
                    prop_assert_eq!(game.clone().judge(tip.next), Verdict::Safe);
                    tips.push((game.view.clone(), tip.clone()));
                    game.play(tip.next).unwrap();
                }
                prop_assert_eq!(game.view.status(), Status::Won);
            }
        }
    }

    #[test]
    fn a_hard_board_passes_every_filter(seed: u64) {
        let dealt = Recipe::fixed(Difficulty::Hard).deal(&mut Dice::new(seed)).unwrap();
        let view = &dealt.view;
        let is_open = |pos| view.ground[pos] != Ground::Bush;
        prop_assert_eq!(view.size().cells().filter(|&pos| !is_open(pos)).count(), 98);
        let walks = grid::distances(view.size(), view.walker().unwrap(), is_open);
        prop_assert!(view.beds.iter().all(|&bed| (16..=18).contains(&walks[bed]) && walks[bed] < view.budget));
        let limits = [(Habit::Scent, 2), (Habit::NearestBed, 6), (Habit::FarthestBed, 6)];
        for (bot, most) in limits {
            let mut games = variants(&dealt);
            for game in &mut games {
                while bot.careless_step(&game.view).is_some_and(|to| game.play(to).is_ok()) {}
            }
            prop_assert!(games.iter().filter(|it| it.view.status() == Status::Won).count() <= most);
        }
    }
}

#[test]
fn brute_force_agrees_with_the_budget_and_every_verdict() {
    let (size, mut checked) = (Size::new(5, 4), 0);
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let cells = dice.sample(size.cells().collect(), 17).unwrap();
        let mut ground = Grid::filled(size, Ground::Woods);
        cells[5..11]
            .iter()
            .for_each(|&pos| ground[pos] = Ground::Bush);
        // The seeds go round the twists, and their pair.
        let (has_fog, has_hunter) = (seed % 2 == 1, seed / 2 % 2 == 1);
        cells[11..]
            .iter()
            .filter(|_| has_fog)
            .for_each(|&pos| ground[pos] = Ground::Fog);
        if has_hunter {
            ground[cells[4]] = Ground::Hunter;
        }
        let (start, beds) = (cells[0], &cells[1..5 - usize::from(has_hunter)]);
        let woods = Woods::new(ground, start, beds.to_vec());
        let games = |budget| {
            beds.iter()
                .map(|&bed| woods.game(budget, bed))
                .collect::<Vec<_>>()
        };
        let least = (1..=13).find(|&budget| surely_won(&games(budget)));
        assert_eq!(woods.budget(1), least, "seed {seed}");

        let Some(games) = least.map(games) else {
            continue;
        };
        let scent = Direction::between(start, beds[0]);
        let alike: Vec<&Duck> = games
            .iter()
            .filter(|game| game.view.scent() == scent)
            .collect();
        for to in alike[0].view.legal_steps() {
            assert_eq!(
                alike[0].clone().judge(to) == Verdict::Safe,
                wins_by(&alike, to),
                "seed {seed}"
            );
            checked += 1;
        }
    }
    assert!(checked > 600);
}

/// The traps on the way to the duck, counted by the bot and the judge, and not by the grader.
fn traps(mut game: Duck) -> u32 {
    let mut traps = 0;
    let mut is_trapped = false;
    while let Some(tip) = game.tip() {
        let greedy = Habit::FarthestBed.careless_step(&game.view).unwrap();
        let is_safe = game.judge(greedy) == Verdict::Safe;
        is_trapped |= !is_safe;
        let beds = game.view.live_beds().count();
        game.play(if is_safe { greedy } else { tip.next }).unwrap();
        if game.view.live_beds().count() < beds {
            traps += u32::from(std::mem::take(&mut is_trapped));
        }
    }
    assert_eq!(game.view.status(), Status::Won);
    traps
}

#[test]
fn a_quest_board_has_its_traps_and_all_its_beds_under_one_scent() {
    for (level, seed) in Level::ALL
        .into_iter()
        .take(6)
        .flat_map(|level| (0..6).map(move |seed| (level, seed)))
    {
        let recipe = levels::LEVELS[level.index()];
        let game = recipe.deal_by_traps(&mut Dice::new(seed)).unwrap();
        assert_eq!(game.view.live_beds().count(), recipe.beds);
        assert_eq!(traps(game), recipe.traps, "level {level}, seed {seed}");
    }
}

#[test]
fn in_quest_just_the_gambles_lose_and_brute_force_agrees_with_the_beds_blamed() {
    let mut by_beds_blamed = [0; 2];
    for seed in 0..12 {
        let mut game = levels::LEVELS[2]
            .deal_by_traps(&mut Dice::new(seed))
            .unwrap();
        while let Some(tip) = game.tip() {
            let with_duck_in = |duck| {
                let mut view = game.view.clone();
                view.luck = Luck::Helps;
                Duck {
                    view,
                    duck,
                    ..game.clone()
                }
            };
            let survives = |beds: Vec<Pos>, to| {
                let games: Vec<Duck> = beds.into_iter().map(with_duck_in).collect();
                wins_by(&games.iter().collect::<Vec<_>>(), to)
            };
            for to in game.view.legal_steps() {
                let mut after = game.clone();
                after.play(to).unwrap();
                assert_eq!(
                    after.view.status() != Status::Lost,
                    survives(game.view.live_beds().collect(), to)
                );
                if let Some(worst_case) = after.worst_case {
                    let blamed = judge::blame(&game.view, to).unwrap().beds;
                    assert!(blamed.contains(&worst_case) && after.view.could_hold(worst_case));
                    by_beds_blamed[usize::from(blamed.len() > 1)] += 1;
                    assert!(!survives(blamed, to));
                    let words = after.story() + &after.secret_in_words();
                    let is_in_doubt = game.view.live_beds().count() > 1;
                    assert_eq!(words.contains("a guess"), is_in_doubt);
                    assert_eq!(words.contains("could have been"), is_in_doubt);
                    assert_eq!(game.objection(to).unwrap().is_a_wrong_way, !is_in_doubt);
                }
            }
            game.play(tip.next).unwrap();
        }
    }
    assert!(
        by_beds_blamed.iter().all(|&count| count > 10),
        "{by_beds_blamed:?}"
    );
}

#[test]
fn the_pencil_follows_its_track_keeps_what_is_pinned_and_ignores_the_duck() {
    let beds = vec![Pos::new(3, 3), Pos::new(3, 4)];
    let woods = Woods::new(
        Grid::filled(Size::new(5, 4), Ground::Woods),
        Pos::new(1, 0),
        beds.clone(),
    );
    for view in beds.into_iter().map(|duck| woods.game(9, duck).view) {
        let goal = Pos::new(1, 2);
        for row in 0..3 {
            let mut plan = Plan::default();
            plan.move_to(Pos::new(row, 1));
            plan.move_to(goal);
            assert_eq!(plan.route(&view, goal), Ok(vec![Pos::new(row, 1), goal]));
        }
        let detour = vec![Pos::new(0, 0), Pos::new(0, 1)];
        assert_eq!(
            Plan::pinning(detour.clone()).route(&view, goal),
            Ok([detour, vec![goal]].concat())
        );
        let cornered = Plan::pinning(vec![Pos::new(1, 1), Pos::new(0, 1), Pos::new(0, 0)]);
        assert_eq!(cornered.route(&view, goal), Err(Refusal::NoWay));
    }
}

/// Whether the bot wins `game` by any way to break its ties, tried on the state machine itself.
fn ever_wins(walker: Habit, game: &Duck) -> bool {
    if game.view.is_over() || game.view.found.is_some() {
        return game.view.status() != Status::Lost;
    }
    let mut planner = planner::Planner::new(&game.view, 0);
    let at = bots::Position::of(&game.view, &planner).unwrap();
    walker.choices(&mut planner, at).into_iter().any(|to| {
        let mut after = game.clone();
        after.play(to).unwrap();
        ever_wins(walker, &after)
    })
}

#[test]
fn no_plain_walker_wins_a_fresh_board_and_each_needs_its_twists() {
    for (level, seed) in Level::ALL[2..]
        .iter()
        .flat_map(|&level| (0..5).map(move |seed| (level, seed)))
    {
        let game = deal_quest::deal(
            level,
            crate::games::RulesVersion::NEWEST,
            &mut Dice::new(seed),
        )
        .unwrap();
        let (view, [has_fog, has_hunter]) = (
            &game.view,
            [Twist::Fog, Twist::Fetch]
                .map(|twist| Kind::Duck.lesson(level).twists.contains(&twist)),
        );
        let start = view.walker().unwrap();
        assert!(
            Habit::SIMPLE
                .into_iter()
                .all(|walker| !ever_wins(walker, &game)),
            "level {level}"
        );
        let clear = Grid::from_fn(view.size(), |pos| {
            if view.ground[pos] == Ground::Fog {
                Ground::Woods
            } else {
                view.ground[pos]
            }
        });
        assert_eq!(
            Woods::new(clear, start, view.beds.clone())
                .budget(view.budget - 1)
                .unwrap()
                < view.budget,
            has_fog,
            "level {level}"
        );
        assert_eq!(view.hunter.is_some(), has_hunter);
        if has_hunter {
            let mut direct = Duck::new(view.ground.clone(), Some(start), view.budget, game.duck);
            grid::route(view.size(), start, game.duck, |pos| view.is_free(pos))
                .unwrap()
                .into_iter()
                .for_each(|to| direct.enter(to));
            assert!(
                direct
                    .view
                    .way_back()
                    .is_none_or(|way| way.len() as u32 > direct.view.steps_left())
            );
        }
        for mut game in variants(&game) {
            while let Some(tip) = game.tip() {
                assert_eq!(game.judge(tip.next), Verdict::Safe);
                game.play(tip.next).unwrap();
            }
            assert_eq!(
                game.view.status(),
                Status::Won,
                "level {level}, seed {seed}"
            );
        }
    }
}

#[test]
fn fog_hides_the_scent_and_the_hunter_waits_for_the_duck() {
    let mut ground = Grid::filled(Size::new(3, 2), Ground::Woods);
    (ground[Pos::new(0, 1)], ground[Pos::new(1, 0)]) = (Ground::Fog, Ground::Hunter);
    let mut game = Woods::new(ground, Pos::new(0, 0), vec![Pos::new(0, 2)]).game(4, Pos::new(0, 2));
    assert_eq!(game.play(Pos::new(1, 0)), Err(Refusal::NoDuck));
    for (row, col) in [(0, 1), (0, 2), (1, 1)] {
        game.play(Pos::new(row, col)).unwrap();
        assert_eq!(
            (game.view.scent(), game.view.status()),
            (None, Status::Playing)
        );
    }
    game.play(Pos::new(1, 0)).unwrap();
    assert_eq!(game.view.status(), Status::Won);
}

#[test]
fn a_tip_says_that_its_numbers_include_the_way_to_the_hunter() {
    let text = "huntcade duck 1\nH L B B .\n. . . . .\n. . . . .\n";
    let game = crate::games::board_text::read(text).unwrap()[0]
        .game()
        .unwrap();
    let reason = game.tip().unwrap().reason;
    assert!(
        reason.contains(
            "B (4). The numbers are the steps from there to the bed and on to his hunter"
        ),
        "{reason}"
    );
}
