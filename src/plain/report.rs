//! Output that asks nothing back: the records, and notices.

use std::io::{self, Write};

use crate::arcade::Arcade;
use crate::games::Kind;
use crate::play::outcome::Outcome;
use crate::progress::records::Records;
use crate::text::counted;

const CHART_GAMES: usize = 50;
const CALENDAR_WEEKS: u64 = 5;

pub fn stats(records: &Records) -> String {
    let (heading, rows) = records.table();
    if rows.is_empty() {
        return "No records yet. Finish a game, and it is counted here; practice is not.".into();
    }
    let mut lines = [vec![heading], rows].concat();

    lines.push("\nRecent results, oldest first (F flawless, W won, L lost)".into());
    let letter = |outcome: Outcome| match (outcome.flawless, outcome.won) {
        (true, _) => 'F',
        (_, true) => 'W',
        _ => 'L',
    };
    for &kind in Kind::ALL {
        let chart: String = records
            .recent(kind, CHART_GAMES)
            .into_iter()
            .map(letter)
            .collect();
        lines.push(format!("{:<14}{chart}", kind.title()).trim_end().into());
    }

    let streak = counted(records.calendar.streak(records.today), "day");
    lines.push(format!(
        "\nDaily rounds (wins of 3; - begun; . not played). Streak: {streak}"
    ));
    lines.push(format!("{:<14}Mo Tu We Th Fr Sa Su", "Week of"));
    for week in records.weeks(CALENDAR_WEEKS) {
        let marks: String = week
            .iter()
            .map(|&day| format!("{:>3}", records.day_mark(day)))
            .collect();
        lines.push(format!("{:<13}{marks}", week[0].to_string()));
    }
    lines.join("\n")
}

/// Passes on what the arcade has to tell, on standard error, where no bot trips over it.
pub fn notices(arcade: &mut Arcade) {
    arcade.notices.take().iter().for_each(|notice| warn(notice));
}

pub fn warn(message: &str) {
    // If standard error is gone too, there is no one left to tell.
    let _ = writeln!(io::stderr(), "huntcade: {message}");
}
