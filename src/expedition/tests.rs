use super::run::Refusal;
use super::*;
use crate::games::Kind;
use crate::games::dice::Dice;
use crate::play::outcome::Outcome;
use crate::text::money;

const LOST: Outcome = Outcome {
    won: false,
    score: 0,
    tips: 0,
    seconds: Some(10),
    flawless: false,
    practice: false,
};
const WON: Outcome = Outcome { won: true, ..LOST };
const FLAWLESS: Outcome = Outcome {
    flawless: true,
    ..WON
};

fn after(outcomes: &[Outcome]) -> Run {
    let mut run = Run::new(RunCode::seeded("a"));
    for &outcome in outcomes {
        if run.phase() == Phase::Camp {
            run.choose(Choice::Go).unwrap();
        }
        run.choose(Choice::Path).unwrap();
        run.settle(outcome).unwrap();
    }
    run
}

#[test]
fn the_chain_grows_with_flawless_boards_and_falls_after_any_other() {
    let run = after(&[FLAWLESS, FLAWLESS, WON, FLAWLESS, LOST, WON]);
    let prizes: Vec<i64> = run.stages().iter().map(|stage| stage.prize).collect();
    assert_eq!(prizes, [200, 400, 600, 300, 0, 300]);
    assert_eq!(
        (run.purse(), run.lives(), run.phase()),
        (1_800, 2, Phase::Camp)
    );
}

#[test]
fn a_camp_sells_one_life_for_a_quarter_of_the_purse_if_one_is_lost() {
    assert_eq!(
        after(&[WON; 3]).choose(Choice::Life),
        Err(Refusal::NoLifeLost)
    );
    let mut run = after(&[LOST, WON, LOST]);
    assert_eq!(run.choose(Choice::Dare), Err(Refusal::NotOnOffer));
    run.choose(Choice::Life).unwrap();
    assert_eq!((run.purse(), run.lives()), (150, 2));
    assert_eq!(run.choose(Choice::Life), Err(Refusal::NotOnOffer));
}

#[test]
fn the_last_life_ends_the_run_even_at_the_last_stage() {
    let run = after(&[&[WON; 9][..], &[LOST; 3]].concat());
    assert_eq!((run.phase(), run.purse()), (Phase::Over, 2_700));
    assert_eq!(
        after(&[&[WON; 11][..], &[LOST]].concat()).purse(),
        3_700 + 2_000
    );
}

#[test]
fn each_leg_has_all_three_games_and_a_code_reads_back() {
    for seed in ["a", "b", "c"] {
        let code = RunCode::seeded(seed);
        assert_eq!(code.to_string().to_uppercase().parse(), Ok(code));
        let mut kinds: Vec<Kind> = (0..STAGES).map(|stage| code.kind(stage)).collect();
        kinds.chunks_mut(LEG).for_each(<[Kind]>::sort);
        assert_eq!(kinds, [Kind::Duck, Kind::Hunt, Kind::Mines].repeat(4));
    }
    let complaint = |text: &str| text.parse::<RunCode>().unwrap_err().to_string();
    assert!(complaint("expedition-1-k7f3").contains("looks like expedition-1-"));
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
        let mut run = Run::new(RunCode::seeded("a"));
        while !run.is_over() {
            if run.phase() == Phase::Camp {
                let buys = thrift == Thrift::BuysLives && run.life_price().is_ok();
                run.choose(if buys { Choice::Life } else { Choice::Go })
                    .unwrap();
            }
            let level = Run::level(run.stages().len(), choice).number();
            let risk = percent * 1.5_f64.powi(i32::from(level) - 2);
            run.choose(choice).unwrap();
            run.settle(if (dice.below(10_000) as f64) < risk * 100.0 {
                LOST
            } else {
                FLAWLESS
            })
            .unwrap();
        }
        purses += run.purse();
        home += i64::from(run.phase() == Phase::Home);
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
        include_str!("../../docs/quest.md").contains(&table),
        "\n{table}"
    );
}
