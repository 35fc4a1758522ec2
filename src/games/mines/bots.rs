//! A way to play with no thought.

use super::view::View;
use crate::games::{Bot, Dice, PlayerView};
use crate::grid::Pos;

pub fn all(view: &View) -> Vec<Bot<'_>> {
    vec![Bot::new("shortest-walk", |dice| shortest_walk(view, dice))]
}

/// Any step that brings the cone one nearer.
fn shortest_walk(view: &View, dice: &mut Dice) -> Option<Pos> {
    let away = view.player.distance(view.cone);
    let around = view.size().neighbours(view.player);
    dice.pick(
        &around
            .filter(|pos| pos.distance(view.cone) < away)
            .collect::<Vec<_>>(),
    )
}
