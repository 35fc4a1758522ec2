//! Ways to play with little or no thought. Both take a bonus that is in plain sight, as anyone would.

use super::clue::ClueKind;
use super::view::View;
use crate::games::{Bot, Dice, PlayerView};
use crate::grid::Pos;

pub fn all(view: &View) -> Vec<Bot<'_>> {
    vec![
        Bot::new("random-dig", |dice| random_dig(view, dice)),
        Bot::new("any-that-fits", |dice| any_that_fits(view, dice)),
    ]
}

fn random_dig(view: &View, dice: &mut Dice) -> Option<Pos> {
    let undug: Vec<Pos> = view
        .size()
        .cells()
        .filter(|&pos| view.can_dig(pos))
        .collect();
    visible_bonus(view).or_else(|| dice.pick(&undug))
}

fn any_that_fits(view: &View, dice: &mut Dice) -> Option<Pos> {
    visible_bonus(view).or_else(|| dice.pick(&view.cells_that_fit()))
}

fn visible_bonus(view: &View) -> Option<Pos> {
    let mounds = view.mounds.as_ref()?;
    view.size()
        .cells()
        .find(|&pos| mounds[pos] == Some(ClueKind::Bonus) && view.can_dig(pos))
}
