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
    #[error("Le-roy has been there, and will not go back.")]
    Visited,
    #[error("A thicket blocks the way.")]
    Bush,
    #[error("Le-roy will not face his hunter without the duck.")]
    NoDuck,
    #[error("You have dug there already.")]
    Dug,
    #[error("You crossed that mound out. Take the cross off to dig there.")]
    Crossed,
    #[error("Only a mound that is still to dig takes a mark.")]
    NoMound,
    #[error("No way leads there past the thickets and his own trail.")]
    NoWay,
    #[error("That plan takes more steps than Le-roy has left.")]
    TooLong,
    #[error("This run's tips are all used.")]
    NoTips,
    #[error("That is bare ground: only mounds can be dug.")]
    BareGround,
    #[error("You flagged that cell. Take the flag off to step there.")]
    Flagged,
    #[error("That cell is known to be safe, so it takes no mark.")]
    KnownSafe,
    #[error("Marks are for Mine Walker's Fair modes, and for Quest's Hunt.")]
    NoFlags,
    #[error("No open ground leads there yet.")]
    NoRoute,
    #[error("There is no mark to take back. A move stands.")]
    NothingToUndo,
}
