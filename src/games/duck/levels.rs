//! What each level teaches.

use crate::games::Lesson;
use crate::games::level::Twist;

pub const LESSONS: [Lesson; 9] = [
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
        text: "Keeping every bed in reach is not enough. Cross a bed's row or column early, and \
               the scent will tell it from the rest.",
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
        text: "The way that keeps the beds nearest is often a trap. Ask where each scent would \
               send you next, and whether the steps would last.",
    },
    Lesson {
        name: "Old forest",
        seed: "1",
        text: "Eight beds, and three bearings. Pencil each way, and read the beds' walks and \
               scents, before you take a step.",
    },
    Lesson {
        name: "Fog",
        seed: "2",
        text: "In fog Le-roy smells nothing, so a reed bed's row or column tells you nothing \
               there. Cross it in clear air. A gamble loses.",
    },
    Lesson {
        name: "Fetch",
        seed: "1",
        text: "Find the duck, and carry it on to his hunter before the steps run out. The way \
               back may share no cell with the way out. A gamble loses.",
    },
    Lesson {
        name: "Foggy fetch",
        seed: "1",
        text: "Fog hides the scent, and the duck must reach the hunter. Take your bearing in \
               clear air, and leave a way back.",
    },
];

pub const TWISTS: [Twist; 2] = [
    Twist {
        name: "fog",
        rule: "In fog he smells nothing.",
    },
    Twist {
        name: "fetch",
        rule: "He must then carry the duck on to his hunter, with the steps that are left.",
    },
];
