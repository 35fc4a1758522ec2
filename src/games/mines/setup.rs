//! The field of each mode, and its rules in words.

use super::deal::{Recipe, deal_classic};
use super::deal_quest;
use super::levels::LEVELS;
use super::rules::Mines;
use crate::games::level::Twist;
use crate::games::mode::Mode;
use crate::games::{DealError, Description, Dice, Numbers, RulesVersion};
use crate::text::counted;

pub fn describe(mode: Mode, numbers: Numbers, twists: &[Twist]) -> Description {
    let (size, mines) = match mode {
        Mode::Classic | Mode::Custom | Mode::Text => (numbers.size, numbers.mines),
        Mode::Fixed(it) => (Recipe::fixed(it).size, Recipe::fixed(it).mines),
        Mode::Quest(level) => (LEVELS[level.index()].size, LEVELS[level.index()].mines),
    };
    let contents = match twists.contains(&Twist::Apart) {
        true => "mines apart".into(),
        false => counted(mines, "mine"),
    };
    if mode == Mode::Classic {
        return Description {
            size,
            goal: format!(
                "Walk to the ice cream. The grass hides {contents}, and nothing warns you. If you \
                 step on one, you lose."
            ),
            contents,
            details: include_str!("../../../assets/help/mines-classic.txt").into(),
        };
    }
    Description {
        size,
        contents,
        goal: "Walk to the ice cream, and step on no mine. A number counts the mines in the 8 \
               cells around it."
            .into(),
        details: include_str!("../../../assets/help/mines-no-guess.txt").into(),
    }
}

pub fn deal(
    mode: Mode,
    Numbers { size, mines, .. }: Numbers,
    rules: RulesVersion,
    dice: &mut Dice,
) -> Result<Mines, DealError> {
    match mode {
        Mode::Classic => Ok(deal_classic(size, mines, dice)),
        Mode::Fixed(difficulty) => Recipe::fixed(difficulty).deal(dice),
        Mode::Custom | Mode::Text => Recipe::custom(size, mines).deal(dice),
        Mode::Quest(level) => deal_quest::deal(level, rules, dice),
    }
}
