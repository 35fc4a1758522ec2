//! Why a move was not made.

/// A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("That is off the board.")]
    OffBoard,
    #[error("That is more than one step away.")]
    TooFar,
    #[error("You stay where you are.")]
    SameCell,
    #[error("Le-roy will not leave the woods.")]
    OutOfWoods,
    #[error("Le-roy has been there, and cannot cross his own trail.")]
    Visited,
    #[error("A bush blocks the way.")]
    Bush,
    #[error("Le-roy cannot go to his hunter without the duck.")]
    NoDuck,
    #[error("You have dug there already.")]
    Dug,
    #[error("You crossed that mound out. Take the cross off to dig there.")]
    Crossed,
    #[error("You can mark only a mound that has not been dug.")]
    NoMound,
    #[error("Bushes and his own trail block every way there.")]
    NoWay,
    #[error("That plan takes more steps than Le-roy has left.")]
    TooLong,
    #[error("You have no tips to take.")]
    NoTips,
    #[error("That is bare ground: only mounds can be dug.")]
    BareGround,
    #[error("You flagged that cell. Take the flag off to step there.")]
    Flagged,
    #[error("That cell is open already, so it cannot be marked.")]
    KnownSafe,
    #[error("This game has no marks. Mine Walker with numbers and Hidden Chests have them.")]
    NoFlags,
    #[error("Only Mine Walker has a mark for safe.")]
    NoSafeMark,
    #[error("No open ground leads there yet.")]
    NoRoute,
    #[error("There is no mark to take back, and a move cannot be undone.")]
    NothingToUndo,
    #[error("There is no mark to take off.")]
    NothingToClear,
}
