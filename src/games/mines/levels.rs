//! What each level teaches.

use crate::games::Lesson;
use crate::games::level::Twist;

pub const LESSONS: [Lesson; 9] = [
    Lesson {
        name: "First steps",
        seed: "1",
        text: "Walk to the cone. A number counts the mines around it. Flag the mines that you can \
               prove, and step only where none can be.",
    },
    Lesson {
        name: "One number",
        seed: "4",
        text: "Flag where a number has no cell to spare. One that has all its mines clears the \
               rest. Be sure: a gamble always loses.",
    },
    Lesson {
        name: "A pair",
        seed: "2",
        text: "Where no number is enough alone, compare two: the mines in the cells that they \
               share count for both.",
    },
    Lesson {
        name: "Pairs",
        seed: "29",
        text: "If one number needs more mines than it can share with the next, the rest are in \
               its own cells.",
    },
    Lesson {
        name: "Long field",
        seed: "1",
        text: "When one number tells nothing, try it with each neighbour. Begin with those \
               nearest the cone.",
    },
    Lesson {
        name: "Triples",
        seed: "1",
        text: "Some cells take three numbers. Suppose a mine in one, or none, and see whether the \
               numbers near it can all be met.",
    },
    Lesson {
        name: "Knight",
        seed: "2",
        text: "A number counts mines a knight's move away: two cells along and one across. Its \
               cells are tinted when you are on it. You still walk.",
    },
    Lesson {
        name: "Apart",
        seed: "4",
        text: "No two mines share a side. So the four cells beside a mine are safe, and a 2 on \
               three cells in a line has its mines at the ends.",
    },
    Lesson {
        name: "Lone knights",
        seed: "3",
        text: "Numbers count a knight's move away, and no two mines share a side. Each mine that \
               you prove clears the four cells beside it.",
    },
];

pub const TWISTS: [Twist; 2] = [
    Twist {
        name: "knight",
        rule: "But here it counts the eight cells a knight's move away.",
    },
    Twist {
        name: "apart",
        rule: "No two mines share a side.",
    },
];
