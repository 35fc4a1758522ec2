//! A run's rules, route and best plan, in words.

use super::gear::Gear;
use super::route::{LEG, Rank, STAGES};
use super::run::{Choice, Phase, Run, Stage};
use crate::play::code::Code;
use crate::text::{listed, money};

pub fn rules(rank: Rank) -> String {
    if !rank.is_planned() {
        return include_str!("../../../assets/help/expedition.txt")
            .trim_end()
            .into();
    }
    let supplies = if rank == Rank::Third {
        "You have one life, and no tips."
    } else {
        "You have three lives, and three tips."
    };
    let gear: String = Gear::ALL
        .iter()
        .map(|gear| format!("\n- {gear}: {}", gear.does()))
        .collect();
    include_str!("../../../assets/help/expedition-ranks.txt").replace("{supplies}", supplies)
        + &gear
}

/// Such as `Duck 4`.
pub fn board(code: Code) -> String {
    format!(
        "{} {}",
        code.setup.kind().in_quest().title_within(0),
        code.setup.mode().level().map_or(0, |level| level.number())
    )
}

/// A line for each camp and fork that is still to come.
pub fn ahead(run: &Run) -> Vec<String> {
    let mut lines = Vec::new();
    for stage in run.stages().len()..STAGES {
        let (leg, (wares, price)) = (stage / LEG, run.wares(stage / LEG));
        let is_still_to_come = stage > run.stages().len() || run.phase() == Phase::Camp;
        if stage % LEG == 0 && !wares.is_empty() && is_still_to_come {
            lines.push(format!(
                "Camp: {}, at {}.",
                listed(wares, "or"),
                money(price)
            ));
        }
        let [path, dare] = [Choice::Path, Choice::Dare].map(|way| {
            format!(
                "{} for {}",
                board(run.board_at(stage, way)),
                money(run.base_prize(leg, way))
            )
        });
        lines.push(format!("{}. Path: {path}. Dare: {dare}.", stage + 1));
    }
    lines
}

/// How a fork's prize comes about: `$300 x2 for bone, x4 for the chain`.
pub fn prize_in_words(run: &Run, choice: Choice) -> String {
    let gear: Vec<Gear> = run.paying_gear(choice).collect();
    let for_gear = if gear.is_empty() {
        String::new()
    } else {
        format!(" x{} for {},", gear.len() + 1, listed(&gear, "and"))
    };
    format!(
        "{}{for_gear} x{} for your chain",
        money(run.base_prize(run.leg(), choice)),
        run.chain()
    )
}

pub fn news(stage: &Stage) -> String {
    match stage.outcome.won {
        true => format!("It pays {}.", money(stage.prize)),
        false if stage.cost_a_life => "It costs a life.".into(),
        false => "Your helmet saves your life, and is now used up.".into(),
    }
}

/// Each camp's choice, with the forks that follow it.
pub fn plan(best: &Run) -> String {
    let leg = |choices: &[Choice]| {
        format!(
            "{}: {}",
            choices[0],
            Vec::from_iter(choices[1..].iter().map(|choice| choice.word())).join(" ")
        )
    };
    let legs: Vec<String> = best.choices().chunks(LEG + 1).map(leg).collect();
    format!(
        "The best possible score was {}, with these choices. {}.",
        money(best.purse()),
        legs.join("; ")
    )
}
