//! The daily rounds, a month at a time. Any day so far can be opened.

use chrono::{Datelike, Days, Month, Months, TimeDelta};
use ratatui::text::Line;

use crate::play::Outcome;
use crate::records::Records;
use crate::text::Date;
use crate::tui::screens::prelude::*;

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

    fn draw_day(&self, day: Date, place: Rect, ui: &mut Ui) {
        let round = self.records.calendar.day(day);
        let role = match day {
            _ if day == self.chosen => SELECTED,
            _ if day > self.records.today => MUTED,
            _ if round.is_whole() => GOOD,
            _ => TEXT,
        };
        let mut strip = String::new();
        if round.finished() > 0 {
            strip.extend(round.boards().map(|it| it.1.map_or('·', Outcome::symbol)));
        }
        let lines = match place.height {
            1 => vec![Line::from(format!("{:>2}{strip:<3}", day.day()))],
            _ => vec![day.day().to_string().into(), strip.into()],
        };
        ui.render(
            Paragraph::new(lines).centered().style(ui.style(role)),
            place,
        );
        let (item, is_chosen) = (Item::Row(day.day() as usize), day == self.chosen);
        if day <= self.records.today {
            ui.item(place, item, is_chosen.then_some(Action::Confirm), is_chosen);
        }
    }

    fn note(&self) -> String {
        let (day, round) = (self.chosen, self.records.calendar.day(self.chosen));
        match (round.finished(), round.wins()) {
            (0, _) => format!("{day}: not played"),
            (3, wins) => format!("{day}: won {wins} of 3 (★ flawless, ● won, × lost)"),
            (boards, _) => format!("{day}: {boards} of 3 played"),
        }
    }
}

impl Screen for CalendarPage {
    fn draw(&self, area: Rect, ui: &mut Ui) {
        ui.drawn.hints = vec![Hint::arrows("day"), Hint::new(Action::Confirm, "play")];
        let area = ui.above_notes(&[Note::new(self.note(), TEXT)], area);
        let day_height = (area.height.saturating_sub(2) / WEEKS).clamp(1, 3);
        let [head, names, days] = rows(area, [1, 1, day_height * WEEKS].map(Length));
        let month = Month::try_from(self.chosen.month() as u8).map_or("", |it| it.name());
        let title = format!(" {month} {}", self.chosen.year());
        ui.line(Note::new(title, GOLD), head);
        let streak = format!("Streak: {} ", counted(self.records.daily_streak, "day"));
        ui.render(Line::from(streak).right_aligned(), head);
        let columns = Layout::horizontal([Fill(1); 7]).spacing(u16::from(area.width > 41));
        for (name, place) in WEEKDAYS.into_iter().zip(names.layout_vec(&columns)) {
            ui.render(ui.span(name, MUTED).into_centered_line(), place);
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
            .take(first.num_days_in_month().into())
            .zip(places)
        {
            self.draw_day(day, place, ui);
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        let (day, month) = (self.chosen, Months::new(1));
        let after = |days| day.checked_add_signed(TimeDelta::days(days));
        let moved = match action {
            Action::Confirm | Action::Aim => {
                return Ok(Next::AskFor(Request::Invitation(Invitation::Daily(day))));
            }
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

    fn select(&mut self, day: Item) {
        self.chosen = self
            .chosen
            .with_day(day.index() as u32)
            .unwrap_or(self.chosen);
    }
}
