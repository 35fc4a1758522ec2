//! Quest's stars, in words.

use crate::progress::quest::{self, LevelProgress, MOST_STARS, Quest, STREAK};

/// Such as `★★☆`.
pub fn strip(progress: LevelProgress) -> String {
    "★".repeat(progress.stars) + &"☆".repeat(MOST_STARS.saturating_sub(progress.stars))
}

/// What the next star takes.
pub fn goal(progress: LevelProgress) -> String {
    let so_far = progress.streak;
    match progress.stars {
        0 => "Win the lesson for a star.".into(),
        1 => "Win a fresh board with no mistake and no tip, for a second star.".into(),
        2 => format!("Win {STREAK} flawless boards in a row for the third star: {so_far} so far."),
        _ => "Every star is yours. Now beat your time.".into(),
    }
}

/// Such as `7 of 54 stars`.
pub fn tally(quest: &Quest) -> String {
    format!(
        "{} of {} stars",
        quest.stars(),
        quest::levels().count() * MOST_STARS
    )
}
