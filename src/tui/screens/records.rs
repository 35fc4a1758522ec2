//! The records: a table, a chart of recent results and a calendar of daily rounds.

use ratatui::layout::Rect;

use super::{Card, Next, Reply, Screen};
use crate::arcade::Arcade;
use crate::config::Action;
use crate::games::Kind;
use crate::progress::records::Records;
use crate::text::counted;
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};
use crate::tui::theme::Ink;
use crate::tui::widgets::bars;

const CHARTS_HEIGHT: u16 = 10;
const CALENDAR_WIDTH: u16 = 36;
const CALENDAR_WEEKS: u64 = 6;
const FLAWLESS: (&str, Ink) = ("█", Ink::Good);
const WON: (&str, Ink) = ("▄", Ink::Good);
const LOST: (&str, Ink) = ("▁", Ink::Bad);

pub struct RecordsScreen {
    records: Records,
    first_row: usize,
}

impl RecordsScreen {
    pub fn new(arcade: &mut Arcade) -> Self {
        Self {
            records: arcade.records(),
            first_row: 0,
        }
    }

    /// Says whether there are more rows than fit.
    fn draw_table(&mut self, canvas: &mut Canvas, mut area: Rect) -> bool {
        let text = crate::plain::report::stats(&self.records);
        let mut rows: Vec<&str> = text.lines().take_while(|line| !line.is_empty()).collect();
        let heading = rows.remove(0);
        canvas.line(&mut area, &[(heading, Ink::Strong)]);
        if rows.is_empty() {
            let text = "No records yet. Finish a game, and it is counted here; practice is not.";
            canvas.paragraph(&mut area, text, Ink::Dim);
        }
        // A long best goes on under its own column.
        let (room, column) = (usize::from(area.width), heading.len() - "Best".len());
        let lines: Vec<String> = rows
            .iter()
            .flat_map(|row| fold(row, room, column))
            .collect();
        let hidden = lines.len().saturating_sub(area.height.into());
        self.first_row = self.first_row.min(hidden);
        for line in &lines[self.first_row..] {
            canvas.line(&mut area, &[(line, Ink::Plain)]);
        }
        hidden > 0
    }

    fn draw_chart(&self, canvas: &mut Canvas, mut area: Rect) {
        for &kind in Kind::ALL {
            canvas.line(&mut area, &[(kind.title(), Ink::Game(kind))]);
            let bars = self
                .records
                .recent(kind, area.width.into())
                .into_iter()
                .map(|outcome| {
                    if outcome.flawless {
                        FLAWLESS
                    } else if outcome.won {
                        WON
                    } else {
                        LOST
                    }
                });
            canvas.line(&mut area, &bars.collect::<Vec<_>>());
        }
        take_rows(&mut area, 1);
        let name = |text| (text, Ink::Dim);
        canvas.line(
            &mut area,
            &[
                FLAWLESS,
                name(" flawless  "),
                WON,
                name(" won  "),
                LOST,
                name(" lost"),
            ],
        );
    }

    fn draw_calendar(&self, canvas: &mut Canvas, mut area: Rect) {
        canvas.line(&mut area, &[("        Mo Tu We Th Fr Sa Su", Ink::Dim)]);
        for week in (0..CALENDAR_WEEKS).rev() {
            let monday = self.records.today.week(chrono::Weekday::Mon).first_day()
                - chrono::Days::new(7 * week);
            let week: Vec<_> = monday
                .iter_days()
                .take(7)
                .filter(|&day| day <= self.records.today)
                .collect();
            let mut row = take_rows(&mut area, 1);
            canvas.write(
                &mut row,
                &format!("{}  ", week[0].format("%b %e")),
                Ink::Dim,
            );
            for day in week {
                let mark = match self.records.calendar.round(day) {
                    round if round.counts() => char::from(b'0' + round.wins() as u8),
                    round if round.finished() == 0 => '.',
                    _ => '-',
                };
                let ink = match mark {
                    _ if day == self.records.today => Ink::Cursor,
                    '3' => Ink::Good,
                    '0'..='2' => Ink::Strong,
                    _ => Ink::Dim,
                };
                canvas.write(&mut row, &format!(" {mark} "), ink);
            }
        }
        canvas.line(&mut area, &[("0 to 3 wins   - begun   . none", Ink::Dim)]);
    }
}

fn fold(row: &str, room: usize, column: usize) -> Vec<String> {
    let (numbers, best) = row.split_at(column.min(row.len()));
    let (indent, options) = (" ".repeat(column), textwrap::Options::new(room));
    let options = options.initial_indent(numbers).subsequent_indent(&indent);
    textwrap::wrap(best, options)
        .into_iter()
        .map(String::from)
        .collect()
}

impl Screen for RecordsScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Arcade) {
        let mut area = centred(canvas.body(), 100, 32);
        let height = area.height - CHARTS_HEIGHT;
        let table = canvas.panel(take_rows(&mut area, height), "", Ink::Dim);
        let scrolls = self.draw_table(canvas, table);
        let width = area.width - CALENDAR_WIDTH;
        let chart = canvas.panel(take_columns(&mut area, width), "Recent results", Ink::Dim);
        self.draw_chart(canvas, chart);
        let streak = counted(self.records.daily_streak, "day");
        let calendar = canvas.panel(area, &format!("Daily rounds · streak: {streak}"), Ink::Dim);
        self.draw_calendar(canvas, calendar);
        bars::header(canvas, &["Records".into()], "");
        let hints = [
            (Action::South, "more rows"),
            (Action::Back, "menu"),
            (Action::Quit, "quit"),
        ];
        bars::footer(canvas, &hints[usize::from(!scrolls)..]);
    }

    fn act(&mut self, action: Action, _: &mut Arcade) -> Reply {
        match action {
            Action::North => self.first_row = self.first_row.saturating_sub(1),
            Action::South => self.first_row += 1,
            Action::Help => return Ok(Next::open(Card::overview())),
            Action::Back => return Ok(Next::Back),
            _ => return Ok(Next::Ignore),
        }
        Ok(Next::Stay)
    }
}
