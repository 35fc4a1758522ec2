//! The player's records, in tabs. Each tab is a screen of its own, drawn under the row of names.

mod calendar;
mod recent;
mod tables;

use self::calendar::CalendarPage;
use self::recent::RecentPage;
use self::tables::TablePage;
use super::card::Card;
use super::prelude::*;
use crate::records::{Records, scoreboard};
use crate::session::Stamp;
use crate::tui::widgets::Choices;

const HELP: &str = include_str!("../../../../assets/help/records.txt");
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
/// The one tab that needs all four arrows, and so is entered.
const CALENDAR: usize = 4;

#[derive(Default)]
pub struct RecordBook {
    tabs: Vec<Box<dyn Screen>>,
    open: usize,
    is_entered: bool,
    read_at: Option<Stamp>,
}

impl Screen for RecordBook {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        ui.drawn.has_list = true;
        let room = titled("Records", "", 112, page, ui);
        let [names, area] = room
            .layout(&Layout::vertical([Length(1), Fill(1)]).spacing(u16::from(room.height > 14)));
        let mut words = NAMES;
        if names.width < 46 {
            words[5] = "Runs";
        }
        let tabs = Choices {
            words: &words,
            chosen: Some(self.open),
            role: selected_or(GOLD, !self.is_entered),
            row: None,
        };
        tabs.draw(names, ui);
        self.tabs[self.open].draw(area, ui);
        let mut hints = std::mem::take(&mut ui.drawn.hints);
        if !self.is_entered {
            if self.open == CALENDAR {
                hints = vec![Hint::new(Action::South, "choose a day")];
            }
            hints.insert(0, Hint::left_right("tab"));
        }
        ui.hints(hints, if self.is_entered { "tabs" } else { "menu" });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::Back if self.is_entered => self.is_entered = false,
            Action::Back => return Ok(Next::Back),
            Action::Help => return Ok(Next::open(Card::new("About Records", HELP, &[]))),
            Action::West | Action::East if !self.is_entered => {
                self.open = cycled(self.open, NAMES.len(), action);
            }
            _ if self.open == CALENDAR && !self.is_entered => self.is_entered = true,
            _ => return self.tabs[self.open].act(action, context),
        }
        Ok(Next::Stay)
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        // Coming back from a replay or the help must not lose the place in a tab.
        let stamp = Some(arcade.storage.stamp(false));
        if self.read_at == stamp {
            return;
        }
        self.read_at = stamp;
        let empty = || Box::new(RecentPage::default()) as _;
        let mut recent = self.tabs.pop().unwrap_or_else(empty);
        recent.refresh(arcade);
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
        self.tabs.push(recent);
    }

    fn select(&mut self, item: Item) {
        match item {
            Item::Tab(tab) => self.open = tab,
            _ => self.tabs[self.open].select(item),
        }
        self.is_entered = self.open == CALENDAR && !matches!(item, Item::Tab(_));
    }
}
