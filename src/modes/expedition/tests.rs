use super::run::Refusal;
use super::*;
use crate::games::dice::Dice;
use crate::games::{Kind, RulesVersion};
use crate::play::{Outcome, Serial, SeriesCode};
use crate::text::money;

const LOST: Outcome = Outcome {
    won: false,
    score: 0,
    tips: 0,
    seconds: Some(10),
    most: None,
    flawless: false,
    practice: false,
};
const WON: Outcome = Outcome { won: true, ..LOST };
const FLAWLESS: Outcome = Outcome {
    flawless: true,
    ..WON
};

fn after(outcomes: &[Outcome]) -> Run {
    let mut run = Run::new(SeriesCode::new(
        SeriesKind::Expedition(Rank::First),
        Serial::seeded("a"),
    ));
    for &outcome in outcomes {
        if run.phase == Phase::Camp {
            run.choose(Choice::Go).unwrap();
        }
        run.choose(Choice::Path).unwrap();
        run.settle(outcome, false);
    }
    run
}

#[test]
fn the_chain_grows_with_flawless_boards_and_falls_after_any_other() {
    let run = after(&[FLAWLESS, FLAWLESS, WON, FLAWLESS, LOST, WON]);
    let prizes: Vec<i64> = run.stages().iter().map(|stage| stage.score).collect();
    assert_eq!(prizes, [200, 400, 600, 300, 0, 300]);
    assert_eq!((run.purse, run.lives, run.phase), (1_800, 2, Phase::Camp));
}

#[test]
fn a_camp_sells_one_life_for_a_quarter_of_the_purse_if_one_is_lost() {
    assert_eq!(
        after(&[WON; 3]).choose(Choice::Life),
        Err(Refusal::NoLifeLost(3))
    );
    let mut run = after(&[LOST, WON, LOST]);
    assert_eq!(run.choose(Choice::Dare), Err(Refusal::NotOnOffer));
    run.choose(Choice::Life).unwrap();
    assert_eq!((run.purse, run.lives), (150, 2));
    assert_eq!(run.choose(Choice::Life), Err(Refusal::NotOnOffer));
}

#[test]
fn the_last_life_ends_the_run_even_at_the_last_stage() {
    let run = after(&[&[WON; 9][..], &[LOST; 3]].concat());
    assert_eq!((run.phase, run.purse), (Phase::Over, 2_700));
    assert_eq!(
        after(&[&[WON; 11][..], &[LOST]].concat()).purse,
        3_700 + 2_000
    );
}

#[test]
fn each_leg_has_all_three_games_and_a_code_reads_back() {
    for seed in ["a", "b", "c"] {
        let code = SeriesCode::new(SeriesKind::Expedition(Rank::First), Serial::seeded(seed));
        assert_eq!(code.to_string().to_uppercase().parse(), Ok(code));
        let mut kinds: Vec<Kind> = (0..STAGES)
            .map(|stage| Run::new(code).board_at(stage, Choice::Path).setup.kind())
            .collect();
        kinds.chunks_mut(LEG).for_each(<[Kind]>::sort);
        assert_eq!(kinds, [Kind::Duck, Kind::Hunt, Kind::Mines].repeat(4));
    }
    let complaint = |text: &str| text.parse::<SeriesCode>().unwrap_err().to_string();
    assert!(complaint("expedition-1-k7f3").contains("looks like expedition-3-"));
    assert!(complaint("expedition-9-k7f3q2mw").contains("upgrade"));
}

#[derive(Clone, Copy, PartialEq)]
enum Thrift {
    Saves,
    BuysLives,
}

/// The mean purse and the share that come home, over 1,000 runs by a bot that loses `percent` of
/// level 2 boards and half as many again at each level above, and wins the rest flawlessly.
fn simulate(percent: f64, choice: Choice, thrift: Thrift) -> (i64, i64) {
    const RUNS: i64 = 1_000;
    let mut dice = Dice::new(1);
    let mut purses = 0;
    let mut home = 0;
    for _ in 0..RUNS {
        let mut run = Run::new(SeriesCode::new(
            SeriesKind::Expedition(Rank::First),
            Serial::seeded("a"),
        ));
        while !run.is_over() {
            if run.phase == Phase::Camp {
                let buys = thrift == Thrift::BuysLives && run.price(Choice::Life).is_ok();
                run.choose(if buys { Choice::Life } else { Choice::Go })
                    .unwrap();
            }
            let level = run.board(choice).setup.mode().level().unwrap().number();
            let risk = percent * 1.5_f64.powi(i32::from(level) - 2);
            run.choose(choice).unwrap();
            run.settle(
                if (dice.below(10_000) as f64) < risk * 100.0 {
                    LOST
                } else {
                    FLAWLESS
                },
                false,
            );
        }
        purses += run.purse;
        home += i64::from(run.phase == Phase::Home);
    }
    (purses / RUNS, home * 100 / RUNS)
}

#[test]
fn daring_pays_the_perfect_caution_the_shaky_and_a_life_is_sometimes_worth_its_price() {
    let purse = |percent, choice, thrift| simulate(percent, choice, thrift).0;
    assert_eq!(purse(0.0, Choice::Path, Thrift::Saves), 21_900);
    assert_eq!(purse(0.0, Choice::Dare, Thrift::Saves), 26_900);
    for percent in [10.0, 30.0] {
        assert!(
            purse(percent, Choice::Path, Thrift::Saves)
                > purse(percent, Choice::Dare, Thrift::Saves)
        );
    }
    let gain = |percent, choice| {
        purse(percent, choice, Thrift::BuysLives) - purse(percent, choice, Thrift::Saves)
    };
    assert!(gain(10.0, Choice::Path) > 0 && gain(30.0, Choice::Dare) < 0);
}

#[test]
fn the_table_of_bots_in_the_docs_is_true() {
    let row = |percent| {
        let ways = [Choice::Path, Choice::Dare]
            .map(|choice| [(choice, Thrift::Saves), (choice, Thrift::BuysLives)]);
        let cell = |&(choice, thrift): &_| {
            let (purse, home) = simulate(percent, choice, thrift);
            format!(" {} ({home}%) |", money(purse))
        };
        format!(
            "| {percent}% |{}\n",
            ways.as_flattened().iter().map(cell).collect::<String>()
        )
    };
    let table = [0.0, 10.0, 30.0].map(row).concat();
    assert!(
        include_str!("../../../docs/expedition.md").contains(&table),
        "\n{table}"
    );
}

/// A rank 2 run whose first camp sells `gear`, with that bought.
fn with(gear: Gear) -> Run {
    let mut runs = (0..).map(|seed: u32| {
        Run::new(SeriesCode::new(
            SeriesKind::Expedition(Rank::Second),
            Serial::seeded(&seed.to_string()),
        ))
    });
    runs.find_map(|run| run.flawlessly(Choice::Buy(gear)))
        .unwrap()
}

fn walk(mut run: Run, outcomes: &[Outcome]) -> Run {
    for &outcome in outcomes {
        _ = run.choose(Choice::Go);
        run.choose(Choice::Path).unwrap();
        run.settle(outcome, outcome.won && outcome.tips > 0);
    }
    run
}

#[test]
fn each_piece_of_gear_does_what_it_says() {
    let tipped = Outcome { tips: 1, ..WON };
    assert_eq!(walk(with(Gear::Boots), &[FLAWLESS; 2]).purse, 400 + 800);
    assert_eq!(walk(with(Gear::Compass), &[WON; 3]).purse, 3 * 400);
    for gear in [Gear::Bone, Gear::Sieve, Gear::Sprinkles] {
        assert_eq!(walk(with(gear), &[WON; 3]).purse, 400 + 2 * 200);
    }
    assert_eq!(walk(with(Gear::Ladder), &[FLAWLESS; 8]).chain, 7);
    assert_eq!(
        walk(with(Gear::Rope), &[FLAWLESS, FLAWLESS, FLAWLESS, LOST]).chain,
        3
    );
    assert_eq!(walk(with(Gear::Helmet), &[WON, LOST, LOST]).lives, 2);
    let lit = walk(with(Gear::Lantern), &[tipped; 2]);
    assert_eq!((lit.chain, lit.tips_left()), (3, 4));
    assert_eq!(walk(lit, &[WON]).chain, 1);
    assert_eq!(walk(with(Gear::Boots), &[tipped]).chain, 1);
}

#[test]
fn a_wrong_ware_or_rank_is_refused_and_costs_nothing() {
    let mut run = walk(with(Gear::Rope), &[WON; 3]);
    let before = run.clone();
    for &gear in Gear::ALL {
        let expected = match run.wares(1).0.contains(&gear) {
            _ if gear == Gear::Rope => Refusal::Owned,
            true => Refusal::TooCostly(1_000),
            false => Refusal::NotOnOffer,
        };
        assert_eq!(run.choose(Choice::Buy(gear)), Err(expected));
    }
    assert_eq!(run, before);
    assert!("4".parse::<Rank>().unwrap_err().contains("1 to 3"));
    assert!(
        "expedition-rank4-2-k7f3q2mw"
            .parse::<SeriesCode>()
            .unwrap_err()
            .to_string()
            .contains("1 to 3")
    );
}

#[test]
fn a_planned_route_forks_between_games_and_is_as_pinned() {
    let mut digest = 0;
    for (rank, seed) in Rank::ALL
        .into_iter()
        .flat_map(|rank| (0..100).map(move |seed| (rank, seed)))
    {
        let rules = if rank.is_planned() {
            RulesVersion::V2
        } else {
            RulesVersion::V1
        };
        let code = SeriesCode {
            rules,
            ..SeriesCode::new(
                SeriesKind::Expedition(rank),
                Serial::seeded(&seed.to_string()),
            )
        };
        assert_eq!(code.to_string().parse(), Ok(code));
        let run = Run::new(code);
        for stage in 0..STAGES {
            let [path, dare] = [Choice::Path, Choice::Dare].map(|way| run.board_at(stage, way));
            assert_eq!(path.setup.kind() != dare.setup.kind(), rank.is_planned());
        }
        let boards = (0..STAGES).map(|stage| run.board_at(stage, Choice::Dare).to_string());
        let most = run.best_plan().map(|best| best.purse);
        digest = crate::games::dice::fnv1a(&format!(
            "{digest} {:?} {} {most:?}",
            as_released(&run),
            String::from_iter(boards)
        ));
    }
    assert_eq!(
        format!("{digest:016x}\n"),
        include_str!("../../../tests/fixtures/v3/routes.txt")
    );
}

/// A route in the words that its digest was first made from.
fn as_released(run: &Run) -> Vec<String> {
    words::ahead(run)
        .iter()
        .map(|line| line.replace("Chests", "Hunt"))
        .collect()
}

/// By trying every choice.
fn richest_end(run: &Run) -> i64 {
    Choice::all()
        .filter_map(|choice| run.flawlessly(choice))
        .map(|next| richest_end(&next))
        .max()
        .unwrap_or(run.purse)
}

#[test]
fn brute_force_agrees_with_the_most() {
    for seed in 0..12 {
        // The last three legs of most routes, and the whole of two.
        let mut run = Run::new(SeriesCode::new(
            SeriesKind::Expedition(Rank::ALL[1 + seed % 2]),
            Serial::seeded(&seed.to_string()),
        ));
        while seed > 1 && run.stages().len() < LEG {
            run = run.flawlessly(run.offers()[0]).unwrap();
        }
        assert_eq!(
            run.clone().best_finish(|_, _| true).purse,
            richest_end(&run),
            "seed {seed}"
        );
    }
}
