//! Ways to play with little or no thought.

use super::rules::View;
use crate::dice::Dice;
use crate::games::Knowledge;
use crate::grid::Pos;

pub fn random_dig(view: &View, dice: &mut Dice) -> Option<Pos> {
    let undug: Vec<Pos> = view.size().cells().filter(|&pos| view.can_dig(pos)).collect();
    dice.pick(&undug)
}

pub fn any_that_fits(view: &View, dice: &mut Dice) -> Option<Pos> {
    dice.pick(&view.cells_that_fit())
}
