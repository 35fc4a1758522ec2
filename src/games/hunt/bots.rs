//! Ways to play with little or no thought. Both take a bonus that is in plain sight, as anyone would.

use super::clue::ClueKind;
use super::rules::View;
use crate::games::PlayerView;
use crate::games::dice::Dice;
use crate::grid::Pos;

pub fn random_dig(view: &View, dice: &mut Dice) -> Option<Pos> {
    let undug: Vec<Pos> = view
        .size()
        .cells()
        .filter(|&pos| view.can_dig(pos))
        .collect();
    visible_bonus(view).or_else(|| dice.pick(&undug))
}

pub fn any_that_fits(view: &View, dice: &mut Dice) -> Option<Pos> {
    visible_bonus(view).or_else(|| dice.pick(&view.cells_that_fit()))
}

fn visible_bonus(view: &View) -> Option<Pos> {
    let mounds = view.mounds.as_ref()?;
    view.size()
        .cells()
        .find(|&pos| mounds[pos] == Some(ClueKind::Bonus) && view.can_dig(pos))
}
