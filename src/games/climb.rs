//! The search that deals Quest's boards. Boards depend on this file.
//!
//! A random board is almost never hard enough. So a dealer changes one thing at a time, and keeps
//! each change that leaves the board no further from its recipe.

/// A board, and how far it is from its recipe. At 0 it is done.
pub struct Scored<T> {
    pub shortfall: u32,
    pub board: T,
}

/// Improves `best` until it is done. It gives up when `change` finds nothing to change, or after
/// `patience` changes that brought no improvement.
///
/// `score` is given a changed board and the one that it came from. It may answer `None` as soon
/// as it knows that the change is worse.
pub fn climb<T, Changed>(
    mut best: Scored<T>,
    patience: u32,
    mut change: impl FnMut(&T) -> Option<Changed>,
    mut score: impl FnMut(Changed, &Scored<T>) -> Option<Scored<T>>,
) -> Option<T> {
    let mut tries_left = patience;
    while best.shortfall > 0 {
        tries_left = tries_left.checked_sub(1)?;
        match score(change(&best.board)?, &best) {
            Some(next) if next.shortfall < best.shortfall => (best, tries_left) = (next, patience),
            Some(next) if next.shortfall == best.shortfall => best = next,
            _ => {}
        }
    }
    Some(best.board)
}
