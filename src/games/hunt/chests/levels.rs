//! What each level teaches.

use crate::games::Lesson;
use crate::games::level::Twist;

pub const LESSONS: [Lesson; 9] = [
    Lesson {
        name: "Last mound",
        seed: "1",
        text: "Each row and column has one chest, and no two chests touch. A row or column with \
               one mound left has its chest there.",
    },
    Lesson {
        name: "Crowding",
        seed: "2",
        text: "Each row and column needs a chest. So a mound is empty if it touches or lines up \
               with every mound left in one.",
    },
    Lesson {
        name: "Elbow room",
        seed: "3",
        text: "Look at the rows and columns with the fewest mounds. Each cross leaves fewer, and \
               crowds out more.",
    },
    Lesson {
        name: "Lines",
        seed: "166",
        text: "If two rows have mounds in just two columns, they take those columns' chests. So \
               with rows and columns swapped.",
    },
    Lesson {
        name: "Three lines",
        seed: "158",
        text: "Three lines work like two: if their mounds lie in just three lines across, the \
               other mounds of those are empty.",
    },
    Lesson {
        name: "Great hoard",
        seed: "1",
        text: "Ten chests, and no money for a mistake. When crowding stalls, look for lines, \
               across as well as down.",
    },
    Lesson {
        name: "Plots",
        seed: "327",
        text: "Each row, column and coloured plot has one chest, and no two touch. If two plots \
               lie in just two rows, they take those rows' chests.",
    },
    Lesson {
        name: "Signs",
        seed: "17",
        text: "A sign points along a diagonal with exactly one chest in it. Use that like a row \
               or column, which have one each. No two chests touch.",
    },
    Lesson {
        name: "Signed plots",
        seed: "13",
        text: "Rows, columns, plots and the diagonals that signs point along each hold one chest. \
               Begin with those that have the fewest mounds.",
    },
];

pub const TWISTS: [Twist; 2] = [
    Twist {
        name: "plots",
        rule: "Each plot has one chest too.",
    },
    Twist {
        name: "signs",
        rule: "A sign points along a diagonal that has exactly one.",
    },
];
