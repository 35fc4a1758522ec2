//! Output that asks nothing back: the records, and notices.

use std::io::{self, Write};

use chrono::{Days, Weekday};

use crate::games::{Kind, Level};
use crate::modes::expedition::words;
use crate::modes::quest::{Quest, stars};
use crate::modes::{Bests, rush};
use crate::play::{Outcome, SeriesKind};
use crate::records::{Records, scoreboard};
use crate::session::Arcade;
use crate::text::counted;

const CHART_GAMES: usize = 50;
const CALENDAR_WEEKS: u64 = 5;

pub fn stats(records: &Records) -> String {
    let rows: Vec<_> = Kind::ALL
        .iter()
        .flat_map(|&kind| scoreboard::rows(records, kind))
        .collect();
    let mut others = stars(&records.quest);
    others.extend(records.tables.all().flat_map(bests));
    if rows.is_empty() && others.is_empty() {
        return scoreboard::NO_RECORDS.into();
    }
    let mut lines = vec![table_row(scoreboard::HEADINGS.map(String::from))];
    lines.extend(rows.into_iter().map(table_row));
    lines.extend(others);
    lines.extend(chart(records));
    lines.extend(calendar(records));
    lines.join("\n")
}

fn table_row([game, mode, played, won, flawless, streak, time, best]: [String; 8]) -> String {
    format!("{game:<14}{mode:<8}{played:>6}{won:>6}{flawless:>9}{streak:>7}{time:>7}  {best}")
}

fn stars(quest: &Quest) -> Vec<String> {
    if quest.stars() == 0 {
        return Vec::new();
    }
    let mut lines = vec![format!("\nQuest: {}, by level", stars::tally(quest))];
    for kind in Kind::ALL {
        let stars = Level::ALL.map(|level| quest.level(kind, level).stars.to_string());
        lines.push(format!("{:<14}{}", kind.title(), stars.join(" ")));
    }
    lines
}

fn bests((kind, bests): (SeriesKind, &Bests)) -> Vec<String> {
    let (played, rows) = match kind {
        SeriesKind::Rush(_) => (format!("{} played", bests.played), bests.rows(rush::row)),
        SeriesKind::Expedition(_) => {
            let mut rows = bests.rows(words::row);
            rows.iter_mut()
                .for_each(|row| row[2] = format!("{:>6}", row[2]));
            (
                format!("{}, {} home", counted(bests.played, "run"), bests.won),
                rows,
            )
        }
    };
    let line = |row: Vec<String>| format!("{:>2}{:>9}  {}", row[0], row[1], row[2..].join("  "));
    let mut lines = vec![format!("\n{}: {played}. The best:", kind.title())];
    lines.extend(rows.into_iter().map(line));
    lines
}

fn chart(records: &Records) -> Vec<String> {
    let letter = |outcome: Outcome| match outcome {
        Outcome { flawless: true, .. } => 'F',
        Outcome { won: true, .. } => 'W',
        _ => 'L',
    };
    let mut lines = vec!["\nRecent results, oldest first (F flawless, W won, L lost)".into()];
    for kind in Kind::ALL {
        let letters: String = records
            .recent(kind, CHART_GAMES)
            .into_iter()
            .map(letter)
            .collect();
        lines.push(format!("{:<14}{letters}", kind.title()).trim_end().into());
    }
    lines
}

fn calendar(records: &Records) -> Vec<String> {
    let streak = counted(records.daily_streak, "day");
    let mut lines = vec![
        format!("\nDaily rounds (wins of 3; - begun; . not played). Streak: {streak}"),
        format!("{:<14}Mo Tu We Th Fr Sa Su", "Week of"),
    ];
    let this_monday = records.today.week(Weekday::Mon).first_day();
    for weeks_back in (0..CALENDAR_WEEKS).rev() {
        let monday = this_monday - Days::new(7 * weeks_back);
        let mut line = format!("{:<13}", monday.to_string());
        for day in monday
            .iter_days()
            .take(7)
            .take_while(|&day| day <= records.today)
        {
            let round = records.calendar.day(day);
            line += &match round.finished() {
                _ if round.is_whole() => format!("{:>3}", round.wins()),
                0 => "  .".into(),
                _ => "  -".into(),
            };
        }
        lines.push(line);
    }
    lines
}

/// Passes on what the arcade has to tell, on standard error, where no bot trips over it.
pub fn notices(arcade: &Arcade) {
    arcade
        .storage
        .take_notices()
        .iter()
        .for_each(|notice| warn(notice));
}

pub fn warn(message: &str) {
    // If standard error is gone too, there is no one left to tell.
    let _ = writeln!(io::stderr(), "huntcade: {message}");
}
