//! Quest's stars, in words.

use super::progress::{LevelProgress, MOST_STARS, Quest, STREAK, levels};
use crate::games::{Kind, Level, board_text};
use crate::play::Outcome;
use crate::session::{Purpose, Session};

/// Such as `★★☆`.
pub fn strip(progress: LevelProgress) -> String {
    "★".repeat(progress.stars) + &"☆".repeat(MOST_STARS.saturating_sub(progress.stars))
}

/// What the next star takes.
pub fn goal(level: Level, progress: LevelProgress) -> String {
    let so_far = progress.streak;
    match progress.stars {
        0 => "Win the lesson to earn the first star.".into(),
        1 if level.number() == 1 => {
            "For the next star, win a new board with no mistake or tip. Real puzzles begin at level 2.".into()
        }
        1 => "For the second star, win a new board with no mistake and no tip.".into(),
        2 => format!(
            "For the third star, win {STREAK} boards in a row with no mistake and no tip. You \
             have {so_far}."
        ),
        _ => "You have every star. Now try to beat your time.".into(),
    }
}

/// Such as `7 of 81 stars`.
pub fn tally(quest: &Quest) -> String {
    let most = levels().count() * MOST_STARS;
    format!("{} of {most} stars", quest.stars())
}

/// Such as `3 of 20 won`.
pub fn masters(quest: &Quest, kind: Kind) -> String {
    let all = board_text::masters(kind).len();
    format!("{} of {all} won", quest.masters_won(kind))
}

/// What an ending says about the level's stars, and why this board did or did not earn one.
pub fn after_board(session: &Session, quest: &Quest) -> Option<String> {
    let (level, outcome) = (session.setup().mode().level()?, session.review()?.outcome);
    let progress = quest.level(session.setup().kind(), level);
    let is_lesson = session.lesson().is_some();
    let why = match outcome {
        _ if session.is_in_a_series() => return None,
        _ if session.was_revealed() => "This earns no star, because the answer was shown.",
        Outcome { won: true, .. } if is_lesson => "You have won the lesson.",
        _ if !is_lesson && session.purpose() != Purpose::Stars => {
            "Only a new board from Quest's map can earn a star."
        }
        Outcome { won: false, .. } => "A loss earns no star.",
        Outcome { flawless: true, .. } => "This win counts for the stars.",
        Outcome { tips: 1.., .. } => "This earns no star, because you took a tip.",
        _ => "This earns no star, because you made a mistake.",
    };
    Some([&strip(progress), why, &goal(level, progress)].join(" "))
}
