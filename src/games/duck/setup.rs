//! The game's modes, settings and rules in words.

use super::deal::{Recipe, deal_classic};
use super::deal_quest;
use super::levels::LEVELS;
use crate::games::dice::Dice;
use crate::games::settings::{HEIGHT, Setting, Unit, WIDTH};
use crate::games::{DealError, Description, Game, GameInfo, Mode, RulesVersion, Scoring, Setup};
use crate::text::counted;

pub static INFO: GameInfo = GameInfo {
    title: "Le-roy's Duck",
    scoring: Scoring::FewestSteps,
    settings: &[WIDTH, HEIGHT, MAX_STEPS],
    custom_sides: 6..=30,
    describe,
    deal,
    text: &super::text::FORM,
};

const MAX_STEPS: Setting = Setting {
    key: "max_steps",
    label: "Steps",
    unit: Unit::Whole,
    least: 1,
    most: 10_000,
    default: 10,
};

fn describe(setup: Setup) -> Description {
    let size = setup.configured_size;
    let no_guess = |size, beds| Description {
        size,
        contents: counted(beds, "reed bed"),
        goal: "The duck is in a reed bed. Reach it before the steps run out. Bushes and his own \
               trail block Le-roy."
            .into(),
        details: include_str!("../../../assets/help/duck-no-guess.txt").into(),
        guess_rule: setup
            .mode()
            .has_quest_rules()
            .then_some("A guess loses: stay sure to win, whichever bed it is."),
        warning: None,
    };
    let of_recipe = |recipe: Recipe| no_guess(recipe.size, recipe.beds);
    match setup.mode() {
        Mode::Classic => {
            let (steps, needed) = (setup.values[0], size.width.max(size.height) as u32 - 1);
            Description {
                size,
                contents: counted(steps, "step"),
                goal: format!(
                    "Le-roy the dog smells which way the duck is. Reach it in {}. He cannot \
                     cross his own trail.",
                    counted(steps, "step")
                ),
                details: include_str!("../../../assets/help/duck-classic.txt").into(),
                guess_rule: None,
                warning: (steps < needed).then(|| {
                    format!("max_steps cannot cover this board: crossing it takes {needed} steps.")
                }),
            }
        }
        Mode::Fixed(difficulty) => of_recipe(Recipe::fixed(difficulty)),
        Mode::Custom | Mode::Text => of_recipe(Recipe::custom(size)),
        Mode::Quest(level) => {
            let recipe = LEVELS[level.index()];
            no_guess(recipe.size, recipe.beds)
        }
    }
}

fn deal(setup: Setup, rules: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError> {
    Ok(Box::new(match setup.mode() {
        Mode::Classic => deal_classic(setup.configured_size, setup.values[0], dice),
        Mode::Fixed(difficulty) => Recipe::fixed(difficulty).deal(dice)?,
        Mode::Custom => Recipe::custom(setup.configured_size).deal(dice)?,
        Mode::Text => return Err(DealError::OnlyInItsFile),
        Mode::Quest(level) if rules == RulesVersion::V1 || level.number() < 3 => {
            LEVELS[level.index()].deal_by_traps(dice)?
        }
        Mode::Quest(level) => deal_quest::deal(level, rules, dice)?,
    }))
}
