//! The beach of each mode, and its rules in words.

use super::deal::{Recipe, deal_classic};
use super::rules::Hunt;
use crate::games::mode::Mode;
use crate::games::{DealError, Description, Dice, Numbers};
use crate::grid::Size;
use crate::text::counted;

fn recipe(mode: Mode, size: Size) -> Recipe {
    match mode {
        Mode::Fixed(difficulty) => Recipe::fixed(difficulty),
        _ => Recipe::custom(size),
    }
}

pub fn describe(mode: Mode, numbers: Numbers) -> Description {
    let (size, cost) = (numbers.size, numbers.turn_cost);
    if mode == Mode::Classic {
        return Description {
            size,
            contents: format!("${}, ${cost} a dig", numbers.purse),
            goal: format!(
                "Dig up the treasure. Most wrong digs take ${cost} from it, and may give a clue. \
                 Some take more, or add to it. At $0 you lose."
            ),
            details: include_str!("../../../assets/help/hunt-classic.txt")
                .replace("{cost}", &cost.to_string())
                .replace("{penalty}", &(2 * cost).to_string()),
        };
    }
    let Recipe { size, mounds, .. } = recipe(mode, size);
    Description {
        size,
        contents: counted(mounds, "mound"),
        goal: "One mound hides the treasure. A wrong dig costs $50, except at $+ and $-. \
               At $0 you lose."
            .into(),
        details: include_str!("../../../assets/help/hunt-no-guess.txt").into(),
    }
}

pub fn deal(mode: Mode, it: Numbers, dice: &mut Dice) -> Result<Hunt, DealError> {
    match mode {
        Mode::Classic => Ok(deal_classic(it.size, it.purse, it.turn_cost, dice)),
        _ => recipe(mode, it.size).deal(dice),
    }
}
