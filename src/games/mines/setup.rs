//! The game's modes, settings and rules in words.

use super::deal::{Recipe, deal_classic};
use super::deal_quest;
use super::levels::LEVELS;
use crate::games::dice::Dice;
use crate::games::settings::{HEIGHT, PERCENT, Setting, Unit, WIDTH};
use crate::games::{
    DealError, Description, Game, GameInfo, Mode, RulesVersion, Scoring, Setup, Twist,
};
use crate::text::counted;

pub static INFO: GameInfo = GameInfo {
    title: "Mine Walker",
    scoring: Scoring::FewestSteps,
    settings: &[WIDTH, HEIGHT, DENSITY],
    custom_sides: 5..=100,
    describe,
    deal,
    text: &super::text::FORM,
};

const DENSITY: Setting = Setting {
    key: "density",
    label: "Mines",
    unit: Unit::Share,
    least: 0,
    most: 90 * PERCENT,
    default: 10 * PERCENT,
};

fn describe(setup: Setup) -> Description {
    let (size, mines) = match setup.mode() {
        Mode::Classic | Mode::Custom | Mode::Text => (setup.configured_size, setup.values[0]),
        Mode::Fixed(difficulty) => {
            let recipe = Recipe::fixed(difficulty);
            (recipe.size, recipe.mines)
        }
        Mode::Quest(level) => {
            let recipe = &LEVELS[level.index()];
            (recipe.size, recipe.mines)
        }
    };
    let contents = if setup.twists().contains(&Twist::Apart) {
        "mines apart".into()
    } else {
        counted(mines, "mine")
    };
    let (goal, details) = match setup.mode() {
        Mode::Classic => (
            format!(
                "Walk to the ice cream. The grass hides {contents}, and nothing warns you. If you \
                 step on one, you lose."
            ),
            include_str!("../../../assets/help/mines-classic.txt"),
        ),
        _ => (
            "Walk to the ice cream, and step on no mine. A number counts the mines in the 8 cells \
             around it."
                .into(),
            include_str!("../../../assets/help/mines-no-guess.txt"),
        ),
    };
    Description {
        size,
        contents,
        goal,
        details: details.into(),
        guess_rule: setup
            .mode()
            .has_quest_rules()
            .then_some("A guess loses, even a lucky one."),
        warning: None,
    }
}

fn deal(setup: Setup, rules: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError> {
    let (size, mines) = (setup.configured_size, setup.values[0]);
    Ok(Box::new(match setup.mode() {
        Mode::Classic => deal_classic(size, mines, dice),
        Mode::Fixed(difficulty) => Recipe::fixed(difficulty).deal(dice)?,
        Mode::Custom => Recipe::custom(size, mines).deal(dice)?,
        Mode::Text => return Err(DealError::OnlyInItsFile),
        Mode::Quest(level) => deal_quest::deal(level, rules, dice)?,
    }))
}
