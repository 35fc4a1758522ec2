//! The game's modes, settings and rules in words.

use super::deal::{Recipe, deal_classic};
use crate::games::chests::{self, LEVELS};
use crate::games::dice::Dice;
use crate::games::settings::{HEIGHT, Setting, Unit, WIDTH};
use crate::games::{DealError, Description, Game, GameInfo, Mode, RulesVersion, Scoring, Setup};
use crate::text::counted;

pub static INFO: GameInfo = GameInfo {
    title: "Treasure Hunt",
    scoring: Scoring::MostDollars,
    settings: &[WIDTH, HEIGHT, PURSE, TURN_COST],
    custom_sides: 6..=30,
    describe,
    deal,
    text: &chests::FORM,
};

const PURSE: Setting = money("purse", "Treasure, $", 1000);
const TURN_COST: Setting = money("turn_cost", "A dig, $", 50);

const fn money(key: &'static str, label: &'static str, default: u64) -> Setting {
    Setting {
        key,
        label,
        unit: Unit::Whole,
        least: 1,
        most: 1_000_000,
        default,
    }
}

fn describe(setup: Setup) -> Description {
    let (size, [purse, cost]) = (setup.configured_size, setup.values);
    let described = |size, contents, goal: &str, details: &str| Description {
        size,
        contents,
        goal: goal.into(),
        details: details.into(),
        guess_rule: None,
        warning: None,
    };
    let no_guess = |recipe: Recipe| {
        described(
            recipe.size,
            counted(recipe.mounds, "mound"),
            "One mound hides the treasure. Each shows what a wrong dig there will cost and tell \
             you. At $0 you lose.",
            include_str!("../../../assets/help/hunt-no-guess.txt"),
        )
    };
    match setup.mode() {
        Mode::Classic => described(
            size,
            format!("${purse}, ${cost} a dig"),
            &format!(
                "Dig up the treasure. Most wrong digs take ${cost} from it, and give a true clue. \
                 Some take more, or add to it. At $0 you lose."
            ),
            &include_str!("../../../assets/help/hunt-classic.txt")
                .replace("{cost}", &cost.to_string())
                .replace("{penalty}", &(2 * cost).to_string()),
        ),
        Mode::Fixed(difficulty) => no_guess(Recipe::fixed(difficulty)),
        Mode::Custom => no_guess(Recipe::custom(size)),
        Mode::Quest(_) | Mode::Text => {
            let size = setup
                .mode()
                .level()
                .map_or(size, |level| LEVELS[level.index()].size());
            described(
                size,
                counted(size.width, "chest"),
                "Dig up every chest. Each row and each column has one, under a mound. No two \
                 touch, even at a corner.",
                include_str!("../../../assets/help/hunt-quest.txt"),
            )
        }
    }
}

fn deal(setup: Setup, rules: RulesVersion, dice: &mut Dice) -> Result<Box<dyn Game>, DealError> {
    let (size, [purse, turn_cost]) = (setup.configured_size, setup.values);
    Ok(match setup.mode() {
        Mode::Classic => Box::new(deal_classic(size, purse, turn_cost, dice)),
        Mode::Fixed(difficulty) => Box::new(Recipe::fixed(difficulty).deal(dice)?),
        Mode::Custom => Box::new(Recipe::custom(size).deal(dice)?),
        Mode::Text => return Err(DealError::OnlyInItsFile),
        Mode::Quest(level) => Box::new(chests::deal(level, rules, dice)?),
    })
}
