//! Everything that a cell of a board can show.

/// The key lists them in this order, with these words, and the label in place of `{}`. Those with no words
/// need no explaining. The detailed words are for a key that has the room, and no picture.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumMessage, strum::VariantArray,
)]
pub enum Thing {
    // Le-roy's Duck.
    #[strum(message = "the duck")]
    Duck,
    #[strum(message = "hunter")]
    Hunter,
    #[strum(message = "fog")]
    Fog,
    #[strum(message = "reed bed")]
    Bed,
    #[strum(message = "Le-roy")]
    Dog,
    #[strum(message = "Le-roy with duck")]
    DogWithDuck,
    #[strum(message = "bush")]
    Bush,
    #[strum(message = "scent")]
    Scent,
    #[strum(message = "empty bed")]
    EmptyBed,

    // Treasure Hunt.
    #[strum(message = "treasure")]
    Treasure,
    #[strum(message = "up/down clue")]
    RowMound,
    #[strum(message = "side clue")]
    SideMound,
    #[strum(message = "gives $50")]
    BonusMound,
    #[strum(message = "costs $100")]
    PenaltyMound,
    #[strum(message = "plain mound")]
    PlainMound,
    #[strum(message = "dug hole")]
    Hole,
    #[strum(message = "empty mound")]
    EmptyMound,

    // Hidden Chests.
    #[strum(message = "missed chest")]
    MissedChest,
    #[strum(message = "chest")]
    Chest,
    #[strum(message = "mound")]
    Mound,
    #[strum(message = "sign: select to see its line")]
    Sign,
    #[strum(message = "plot's letter")]
    PlotLetter,
    #[strum(message = "bare sand")]
    PlotDot,
    #[strum(message = "your cross")]
    Cross,
    #[strum(message = "maybes clash")]
    ClashingMaybe,
    #[strum(message = "out by a maybe")]
    RuledOutByAMaybe,

    // Mine Walker.
    #[strum(message = "you hit a mine")]
    Blast,
    #[strum(message = "you")]
    Walker,
    #[strum(message = "you", detailed_message = "you, on a {}")]
    WalkerOnANumber,
    #[strum(message = "ice cream")]
    Cone,
    #[strum(message = "mine")]
    Mine,
    #[strum(message = "flag")]
    Flag,
    #[strum(message = "wrong flag")]
    WrongFlag,
    #[strum(message = "safe route")]
    Route,
    #[strum(message = "marked safe")]
    SafeMark,
    #[strum(message = "safe", detailed_message = "beside a flag, so safe")]
    BesideAFlag,
    Closed,
    Open,
    #[strum(message = "finished")]
    SpentNumber,
    Number,

    // In more than one game.
    #[strum(message = "trail")]
    Trail,
    #[strum(message = "maybe")]
    Maybe,
    #[strum(message = "may be here")]
    Possible,
    #[strum(message = "ruled out")]
    RuledOut,
    BareGround,

    // These come and go with the cursor. They are last, so that the others stay where they are.
    #[strum(message = "steps left there")]
    Plan,
    #[strum(message = "plan's stop")]
    Stop,
    #[strum(message = "too far")]
    PlanTooLong,
    #[strum(message = "counted", detailed_message = "number counts it")]
    Counted,
    #[strum(message = "both count it")]
    CountedTwice,
    #[strum(message = "counts the cursor")]
    CountingNumber,
}

impl Thing {
    pub fn is_the_player(self) -> bool {
        use Thing::*;
        matches!(self, Dog | DogWithDuck | Walker | WalkerOnANumber)
    }

    pub fn is_counted(self) -> bool {
        matches!(self, Self::Counted | Self::CountedTwice)
    }

    /// Whether it looks much the same in a cell of one row as in its picture.
    pub fn is_known_by_its_colour(self) -> bool {
        use Thing::*;
        matches!(
            self,
            Fog | Bed | EmptyBed | Bush | Sign | RowMound | SideMound | BonusMound | PenaltyMound
        )
    }
}
