//! What each level teaches.

use crate::games::Lesson;

pub const LESSONS: [Lesson; 6] = [
    Lesson {
        name: "Walkies",
        seed: "2",
        text: "Pencil a way to the duck in the reeds, and walk it. Le-roy can slip between \
               thickets that meet at a corner.",
    },
    Lesson {
        name: "In reach",
        seed: "2",
        text: "The duck may be in any bed, and a gamble always loses. Keep every bed in reach \
               until a scent rules it out.",
    },
    Lesson {
        name: "A bearing",
        seed: "2",
        text: "Beds that smell alike cannot be told apart. Cross a bed's row or column early, \
               and the scent will say which it is.",
    },
    Lesson {
        name: "Two bearings",
        seed: "1",
        text: "One bearing parts the beds into groups. Take it where each group leaves you the \
               steps for a second.",
    },
    Lesson {
        name: "Deep woods",
        seed: "1",
        text: "Start from the farthest beds: they leave no step to spare. Look for a bearing on \
               the ways that they share.",
    },
    Lesson {
        name: "Old forest",
        seed: "1",
        text: "Eight beds, and three bearings. Pencil each way, and read the beds' walks and \
               scents, before you take a step.",
    },
];
