//! The woods of each mode, and their rules in words.

use super::deal::{Recipe, deal_classic};
use super::deal_quest;
use super::levels::LEVELS;
use super::rules::Duck;
use crate::games::mode::Mode;
use crate::games::{DealError, Description, Dice, Numbers, RulesVersion};
use crate::text::counted;

pub fn describe(mode: Mode, Numbers { size, steps, .. }: Numbers) -> Description {
    let of_recipe = |recipe: Recipe| (recipe.size, recipe.beds);
    let (size, beds) = match mode {
        Mode::Classic => {
            let contents = counted(steps, "step");
            return Description {
                size,
                goal: format!(
                    "Le-roy the dog smells which way the duck is. Reach it in {contents}. He cannot \
                     cross his own trail."
                ),
                contents,
                details: include_str!("../../../assets/help/duck-classic.txt").into(),
            };
        }
        Mode::Fixed(difficulty) => of_recipe(Recipe::fixed(difficulty)),
        Mode::Custom | Mode::Text => of_recipe(Recipe::custom(size)),
        Mode::Quest(level) => (LEVELS[level.index()].size, LEVELS[level.index()].beds),
    };
    Description {
        size,
        contents: counted(beds, "reed bed"),
        goal: "The duck is in a reed bed. Reach it before the steps run out. Bushes and his own \
               trail block Le-roy."
            .into(),
        details: include_str!("../../../assets/help/duck-no-guess.txt").into(),
    }
}

pub fn deal(
    mode: Mode,
    numbers: Numbers,
    rules: RulesVersion,
    dice: &mut Dice,
) -> Result<Duck, DealError> {
    match mode {
        Mode::Classic => Ok(deal_classic(numbers.size, numbers.steps, dice)),
        Mode::Fixed(difficulty) => Recipe::fixed(difficulty).deal(dice),
        Mode::Custom | Mode::Text => Recipe::custom(numbers.size).deal(dice),
        Mode::Quest(level) if rules == RulesVersion::V1 || level.number() < 3 => {
            LEVELS[level.index()].deal_by_traps(dice)
        }
        Mode::Quest(level) => deal_quest::deal(level, rules, dice),
    }
}
