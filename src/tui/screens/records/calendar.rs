//! The daily rounds, a month at a time. Any day so far can be opened.

use chrono::{Datelike, Days, Months, TimeDelta};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::config::Action;
use crate::games::Kind;
use crate::modes::Invitation;
use crate::records::Records;
use crate::text::{Date, counted};
use crate::tui::screens::{Context, Next, Reply, Screen, UNUSED, above_notes};
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WEEKS: u16 = 6;

pub struct CalendarPage {
    records: Records,
    chosen: Date,
}

impl CalendarPage {
    pub fn new(records: Records) -> Self {
        Self {
            chosen: records.today,
            records,
        }
    }

    fn draw_day(&self, day: Date, place: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        let round = self.records.calendar.day(day);
        let role = match day {
            _ if day == self.chosen => theme::SELECTED,
            _ if day > self.records.today => theme::MUTED,
            _ if round.is_whole() => theme::GOOD,
            _ => theme::TEXT,
        };
        let mut strip = String::new();
        if round.finished() > 0 {
            strip.extend(
                round
                    .boards()
                    .map(|(_, outcome)| outcome.map_or('·', |outcome| outcome.symbol())),
            );
        }
        let lines = match place.height {
            1 => vec![Line::from(format!("{:>2}{strip:<3}", day.day()))],
            _ => vec![day.day().to_string().into(), strip.into()],
        };
        Paragraph::new(lines)
            .centered()
            .style(ui.style(role))
            .render(place, buffer);
        if day <= self.records.today {
            ui.item(
                place,
                day.day() as usize,
                (day == self.chosen).then_some(Action::Confirm),
            );
        }
        if day == self.chosen {
            ui.drawn.caret = place.as_position();
        }
    }

    fn note(&self) -> String {
        let round = self.records.calendar.day(self.chosen);
        match round.finished() {
            0 => format!("{}: not played", self.chosen),
            boards if boards < Kind::ALL.len() => {
                format!("{}: {boards} of {} played", self.chosen, Kind::ALL.len())
            }
            boards => format!(
                "{}: won {} of {boards} (★ flawless, ● won, × lost)",
                self.chosen,
                round.wins()
            ),
        }
    }
}

impl Screen for CalendarPage {
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = vec![Hint::arrows("day"), Hint::new(Action::Confirm, "play")];
        let area = above_notes(
            &[Note::new(self.note(), theme::TEXT)],
            area,
            buffer,
            ui.theme,
        );
        let day_height = (area.height.saturating_sub(2) / WEEKS).clamp(1, 3);
        let [head, names, days] =
            area.layout(&Layout::vertical([1, 1, day_height * WEEKS].map(Length)));
        Line::from(ui.span(self.chosen.format(" %B %Y").to_string(), theme::GOLD))
            .render(head, buffer);
        Line::from(format!(
            "Streak: {} ",
            counted(self.records.daily_streak, "day")
        ))
        .right_aligned()
        .render(head, buffer);
        let columns =
            Layout::horizontal([Constraint::Fill(1); 7]).spacing(u16::from(area.width > 41));
        for (name, place) in WEEKDAYS.into_iter().zip(names.layout_vec(&columns)) {
            Line::from(ui.span(name, theme::MUTED))
                .centered()
                .render(place, buffer);
        }
        let first = self.chosen - Days::new(self.chosen.day0().into());
        let weeks = days.rows().step_by(day_height.into()).map(|row| Rect {
            height: day_height.min(2),
            ..row
        });
        let places = weeks
            .flat_map(|week| week.layout_vec(&columns))
            .skip(first.weekday().num_days_from_monday() as usize);
        for (day, place) in first
            .iter_days()
            .take_while(|day| day.month() == first.month())
            .zip(places)
        {
            self.draw_day(day, place, buffer, ui);
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        let (day, month) = (self.chosen, Months::new(1));
        let after = |days| day.checked_add_signed(TimeDelta::days(days));
        let moved = match action {
            Action::Confirm | Action::Aim => return Ok(Next::Accept(Invitation::Daily(day))),
            Action::West => after(-1),
            Action::East => after(1),
            Action::North => after(-7),
            Action::South => after(7),
            // PgUp and PgDn turn the month. Home is its first day, and End is today.
            Action::NorthEast => day.checked_sub_months(month),
            Action::SouthEast => day.checked_add_months(month),
            Action::NorthWest => day.with_day(1),
            Action::SouthWest => Some(self.records.today),
            _ => return Ok(UNUSED),
        };
        self.chosen = moved.unwrap_or(day).min(self.records.today);
        Ok(Next::Stay)
    }

    fn select(&mut self, day: usize) {
        self.chosen = self.chosen.with_day(day as u32).unwrap_or(self.chosen);
    }
}
