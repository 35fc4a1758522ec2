//! A way to play with no thought.

use super::rules::View;
use crate::games::PlayerView;
use crate::games::dice::Dice;
use crate::grid::Pos;

/// Any step that brings the cone one nearer.
pub fn shortest_walk(view: &View, dice: &mut Dice) -> Option<Pos> {
    let away = view.player.distance(view.cone);
    let around = view.size().neighbours(view.player);
    dice.pick(
        &around
            .filter(|pos| pos.distance(view.cone) < away)
            .collect::<Vec<_>>(),
    )
}
