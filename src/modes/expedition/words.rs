//! A run's rules, route, best plan and result, in words.

use super::gear::Gear;
use super::route::{LEG, STAGES};
use super::run::{Choice, Phase, Run};
use crate::games::Level;
use crate::play::{Code, GameResult, Outcome, Rank, as_practice, in_time};
use crate::session::{Series, SeriesResult, strip};
use crate::text::{listed, minutes, money};

pub fn rules(rank: Rank) -> String {
    if !rank.is_planned() {
        return include_str!("../../../assets/help/expedition.txt")
            .trim_end()
            .into();
    }
    let supplies = match rank {
        Rank::Third => "You have one life, and no tips.",
        _ => "You have three lives, and three tips.",
    };
    let gear: String = Gear::ALL
        .iter()
        .map(|gear| format!("\n- {gear}: {}", gear.does()))
        .collect();
    include_str!("../../../assets/help/expedition-ranks.txt").replace("{supplies}", supplies)
        + &gear
}

/// Such as `Duck 4`.
pub fn board(Code { setup, .. }: Code) -> String {
    let level = setup.mode().level().map_or(0, Level::number);
    format!("{} {level}", setup.puzzle().title_within(0))
}

/// A line for each camp and fork that is still to come.
pub fn ahead(run: &Run) -> Vec<String> {
    let mut lines = Vec::new();
    for stage in run.stages().len()..STAGES {
        let (leg, (wares, price)) = (stage / LEG, run.wares(stage / LEG));
        let is_still_to_come = stage > run.stages().len() || run.phase == Phase::Camp;
        if stage % LEG == 0 && !wares.is_empty() && is_still_to_come {
            let (wares, price) = (listed(wares, "or"), money(price));
            lines.push(format!("Camp: {wares}, at {price}."));
        }
        let [path, dare] = [Choice::Path, Choice::Dare].map(|way| {
            board(run.board_at(stage, way)) + " for " + &money(run.base_prize(leg, way))
        });
        lines.push(format!("{}. Path: {path}. Dare: {dare}.", stage + 1));
    }
    lines
}

/// How a fork's prize comes about: `$300 x2 for bone, x4 for the chain`.
pub fn prize_in_words(run: &Run, choice: Choice) -> String {
    let gear: Vec<Gear> = run.paying_gear(choice).collect();
    let for_gear = match gear.len() {
        0 => String::new(),
        count => format!(" x{} for {},", count + 1, listed(&gear, "and")),
    };
    let base = money(run.base_prize(run.leg(), choice));
    format!("{base}{for_gear} x{} for your chain", run.chain)
}

/// What came of the latest stage.
pub fn news(run: &Run) -> Option<String> {
    let (stage, earlier) = run.stages().split_last()?;
    Some(match stage.outcome.won {
        true => format!("It pays {}.", money(stage.score)),
        false if run.helmet_used_at != Some(earlier.len()) => "It costs a life.".into(),
        false => "Your helmet saves your life, and is now used up.".into(),
    })
}

/// Each camp's choice, with the forks that follow it.
pub fn plan(best: &Run) -> String {
    let words = Vec::from_iter(best.choices.iter().map(|choice| choice.word()));
    let leg = |words: &[&str]| format!("{}: {}", words[0], words[1..].join(" "));
    let legs = Vec::from_iter(words.chunks(LEG + 1).map(leg)).join("; ");
    let most = money(best.purse);
    format!("The best possible score was {most}, with these choices. {legs}.")
}

pub fn end(outcome: Outcome) -> &'static str {
    if outcome.won { "home" } else { "over" }
}

/// Such as `home with $21,900 in 18:20`.
pub fn ending(run: &Run, outcome: Outcome) -> String {
    let place = match outcome.won {
        true => "home".into(),
        false => format!("over at board {} of {STAGES}", run.stages().len()),
    };
    let share = outcome
        .share()
        .map(|it| format!(" ({it}% of the best possible)"));
    let rest = share.unwrap_or_default() + &in_time([outcome]) + as_practice(outcome.practice);
    format!("{place} with {}{rest}", money(outcome.score))
}

/// A few lines for a chat.
pub fn share(run: &Run, outcome: Outcome) -> String {
    let (code, ending) = (run.code(), ending(run, outcome));
    let (title, legs) = (code.kind.title(), strip(run.stages(), LEG));
    format!("Huntcade {title}: {ending}\n{legs}\nhuntcade play {code}")
}

/// A row of the table of bests.
pub fn row(
    &GameResult {
        date,
        attempt,
        outcome,
    }: &SeriesResult,
) -> Vec<String> {
    let share = outcome.share().map(|share| format!(", {share}%"));
    vec![
        money(outcome.score),
        minutes(outcome.seconds.unwrap_or(0)),
        end(outcome).to_owned() + &share.unwrap_or_default(),
        attempt.code.to_string(),
        date.to_string(),
    ]
}
