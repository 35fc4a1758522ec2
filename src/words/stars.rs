//! Quest's stars, in words.

use crate::arcade::Session;
use crate::games::Level;
use crate::progress::quest::{self, LevelProgress, MOST_STARS, Quest, STREAK};
use crate::store::Purpose;

/// Such as `★★☆`.
pub fn strip(progress: &LevelProgress) -> String {
    "★".repeat(progress.stars) + &"☆".repeat(MOST_STARS.saturating_sub(progress.stars))
}

/// What the next star takes.
pub fn goal(level: Level, progress: &LevelProgress) -> String {
    let so_far = progress.streak;
    match progress.stars {
        0 => "Win the lesson for a star.".into(),
        1 if level.number() == 1 => {
            "You know the keys. Level 2 is where the thinking begins.".into()
        }
        1 => "Win a fresh board with no mistake and no tip, for a second star.".into(),
        2 => format!("Win {STREAK} flawless boards in a row for the third star: {so_far} so far."),
        _ => "Every star is yours. Now beat your time.".into(),
    }
}

/// Such as `7 of 81 stars`.
pub fn tally(quest: &Quest) -> String {
    format!(
        "{} of {} stars",
        quest.stars(),
        quest::levels().count() * MOST_STARS
    )
}

/// What an ending says about the level's stars.
pub fn after_board(session: &Session, quest: &Quest) -> Option<String> {
    let level = session
        .setup()
        .mode()
        .level()
        .filter(|_| *session.purpose() == Purpose::Stars)?;
    let progress = quest.level(session.setup().kind(), level);
    Some(format!("{} {}", strip(progress), goal(level, progress)))
}
