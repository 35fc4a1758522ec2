//! The daily rounds, a month at a time. Any day so far can be opened.

use chrono::{Datelike, Days, TimeDelta};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Constraint::Length, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::{Context, Next, Reply, Screen, common_act, footnotes, titled, with_common_keys};
use crate::arcade::{Arcade, daily, history};
use crate::config::Action;
use crate::progress::daily::{Date, GAMES};
use crate::progress::records::Records;
use crate::text::counted;
use crate::tui::theme::{self, Role};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Note, take_rows};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WEEKS: u16 = 6;
const FINISHED: Role = Role::painted(16, 114)
    .colorblind(16, 117)
    .terminal_ink(ratatui::style::Color::Green);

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
        let round = self.records.calendar.round(day);
        let role = match day {
            _ if day == self.chosen => theme::SELECTED,
            _ if day > self.records.today => theme::MUTED,
            _ if round.counts() => FINISHED,
            _ => theme::PANEL,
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
        let round = self.records.calendar.round(self.chosen);
        match round.finished() {
            0 => format!("{}: not played", self.chosen),
            boards if boards < GAMES.len() => {
                format!("{}: {boards} of {} played", self.chosen, GAMES.len())
            }
            boards => format!("{}: won {} of {boards}", self.chosen, round.wins()),
        }
    }
}

impl Screen for CalendarPage {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = with_common_keys(
            vec![Hint::arrows("day"), Hint::new(Action::Confirm, "play")],
            "menu",
        );
        ui.drawn.has_list = true;
        let streak = format!("Streak: {}", counted(self.records.daily_streak, "day"));
        let room = titled("Daily rounds", &streak, 112, page, buffer, ui);
        let day_height = (room.height.saturating_sub(3) / WEEKS).clamp(1, 5);
        let mut area = room.centered(Length(room.width), Length(day_height * WEEKS + 3));
        footnotes(
            &[Note::new(self.note(), theme::TEXT)],
            &mut area,
            buffer,
            ui,
        );
        let month = ui.span(self.chosen.format("%B %Y").to_string(), theme::GOLD);
        Line::from(month)
            .centered()
            .render(take_rows(&mut area, 1, 0), buffer);

        let columns =
            Layout::horizontal([Constraint::Fill(1); 7]).spacing(u16::from(area.width > 41));
        for (name, &place) in WEEKDAYS
            .iter()
            .zip(columns.split(take_rows(&mut area, 1, 0)).iter())
        {
            Line::from(ui.span(*name, theme::MUTED))
                .centered()
                .render(place, buffer);
        }
        let gap = u16::from(day_height > 2);
        let mut day = self.chosen - Days::new(self.chosen.day0().into());
        while day.month() == self.chosen.month() {
            let week = columns.split(take_rows(&mut area, day_height - gap, gap));
            for &place in week
                .iter()
                .skip(day.weekday().num_days_from_monday() as usize)
            {
                if day.month() == self.chosen.month() {
                    self.draw_day(day, place, buffer, ui);
                    day = day + Days::new(1);
                }
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        if let Some((weeks, days)) = action.direction().map(|way| way.delta()) {
            let moved = self
                .chosen
                .checked_add_signed(TimeDelta::days((7 * weeks + days).into()));
            self.chosen = moved.unwrap_or(self.chosen).min(self.records.today);
            return Ok(Next::Stay);
        }
        match action {
            Action::Confirm | Action::Aim => {
                Ok(Next::Go(daily::open(context.arcade, Some(self.chosen))?))
            }
            _ => common_act(action),
        }
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.records = history::records(&arcade.storage);
    }

    fn select(&mut self, day: usize) {
        self.chosen = self.chosen.with_day(day as u32).unwrap_or(self.chosen);
    }
}
