//! What a board in play is called, and the lines that share it, whichever mode it is in.

use super::daily;
use super::expedition::{self, Run};
use crate::games::{Setup, TextBoard};
use crate::play::in_time;
use crate::session::{Purpose, Series, Session, Storage};

/// The game's name, and then its mode, or the title and the author of a written board.
pub fn of_setup(setup: Setup, text: Option<&TextBoard>) -> Vec<String> {
    let title = text.and_then(|text| Some(setup.with_twists(text.title.clone()?)));
    let mut parts = vec![setup.puzzle().title().to_owned()];
    parts.push(title.unwrap_or_else(|| setup.mode_title()));
    parts.extend(text.and_then(|text| Some(format!("by {}", text.author.as_ref()?))));
    parts
}

/// As `of_setup`, with its place in a lesson, a series or a day, and whether it is practice.
pub fn of_board(session: &Session) -> Vec<String> {
    let mut parts = of_setup(session.setup(), session.text());
    parts.extend(session.lesson().map(|_| "Lesson".into()));
    if let Some((series, number)) = session.stage() {
        parts.push(format!("Board {number} of {}", series.code().kind.length()));
    } else if let Purpose::Daily(_) = session.purpose() {
        parts.push(format!(
            "Daily {} of 3",
            session.setup().kind() as usize + 1
        ));
    }
    parts.extend(session.is_practice().then(|| "Practice".into()));
    parts
}

/// A few lines for a chat about a finished board, or about the round or run that it has ended. They give
/// away no secret, and end in the command that plays the same.
pub fn share(storage: &Storage, session: &Session) -> String {
    if let Some(summary) = daily::finished_by(storage, session) {
        return summary.share();
    }
    if let Some(run) = session.series::<Run>().filter(|run| run.is_over()) {
        let mut outcome = run.outcome();
        outcome.practice = session.is_practice();
        return expedition::words::share(run, outcome);
    }
    let (code, outcome) = (session.code(), session.review().map(|it| it.outcome));
    let outcome = outcome.unwrap_or_default();
    let written = session.text().filter(|_| !code.can_be_shared());
    let command = written
        .and_then(|it| it.share_code())
        .unwrap_or(code.to_string());
    let (title, result) = (code.title(), outcome.brief() + &in_time([outcome]));
    format!(
        "Huntcade: {title}\n{} {result}\nhuntcade play {command}",
        outcome.symbol()
    )
}
