//! The player's records, in tabs. Each tab is a screen of its own, drawn under the row of names.

mod calendar;
mod recent;
mod tables;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use self::calendar::CalendarPage;
use self::recent::Recent;
use self::tables::TablePage;
use super::{Context, Next, Reply, Screen, common_act, cycled, titled, with_common_keys};
use crate::config::Action;
use crate::games::Kind;
use crate::records::{Records, scoreboard};
use crate::session::Arcade;
use crate::tui::theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Choices, Hint};

/// The tabs are in the order of the menu.
const NAMES: [&str; 7] = [
    "Duck",
    "Hunt",
    "Mines",
    "Rush",
    "Daily",
    "Expedition",
    "Recent",
];
/// The tabs' numbers as items, clear of any within a tab.
const FIRST_TAB: usize = usize::MAX / 2;
/// The one tab that needs all four arrows, and so is entered.
const CALENDAR: usize = 4;

#[derive(Default)]
pub struct RecordBook {
    tabs: Vec<Box<dyn Screen>>,
    open: usize,
    is_entered: bool,
}

impl Screen for RecordBook {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.has_list = true;
        let room = titled("Records", "", 112, page, buffer, ui);
        let [names, area] = room
            .layout(&Layout::vertical([Length(1), Fill(1)]).spacing(u16::from(room.height > 14)));
        let role = if self.is_entered {
            theme::GOLD
        } else {
            theme::SELECTED
        };
        Choices {
            words: &NAMES,
            chosen: Some(self.open),
            role,
            first_item: FIRST_TAB,
            on_click: None,
            ui,
        }
        .render(names, buffer);
        self.tabs[self.open].draw(area, buffer, ui);
        let mut hints = std::mem::take(&mut ui.drawn.hints);
        match self.is_entered {
            false if self.open == CALENDAR => {
                hints = vec![
                    Hint::left_right("tab"),
                    Hint::new(Action::South, "choose a day"),
                ]
            }
            false => hints.insert(0, Hint::left_right("tab")),
            true => {}
        }
        ui.drawn.hints = with_common_keys(hints, if self.is_entered { "tabs" } else { "menu" });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::Back if self.is_entered => self.is_entered = false,
            Action::Back | Action::Help => return common_act(action),
            Action::West | Action::East if !self.is_entered => {
                self.open = cycled(self.open, NAMES.len(), action);
            }
            _ if self.open == CALENDAR && !self.is_entered => self.is_entered = true,
            _ => return self.tabs[self.open].act(action, context),
        }
        Ok(Next::Stay)
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        let records = Records::read(&arcade.storage);
        let games = Kind::ALL
            .iter()
            .map(|&kind| scoreboard::of_game(&records, kind));
        let tables = games.chain(scoreboard::of_series(&records));
        self.tabs = tables
            .map(|table| Box::new(TablePage::new(table)) as _)
            .collect();
        self.tabs
            .insert(CALENDAR, Box::new(CalendarPage::new(records)));
        self.tabs.push(Box::new(Recent::new(&arcade.storage)));
    }

    fn select(&mut self, item: usize) {
        match item.checked_sub(FIRST_TAB) {
            Some(tab) => self.open = tab,
            None => self.tabs[self.open].select(item),
        }
        self.is_entered = self.open == CALENDAR && item < FIRST_TAB;
    }
}
