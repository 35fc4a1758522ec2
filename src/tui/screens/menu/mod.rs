//! The menu: what is on it, and what its keys do. `drawing` lays it out.

mod drawing;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::calendar::CalendarPage;
use super::recent::Recent;
use super::records::RecordBook;
use super::settings::Settings;
use super::{Card, CodeEntry, Context, Next, Reply, Screen, cycled, sentence};
use crate::arcade::{self, Arcade, Destination, boards, daily, expedition, history};
use crate::config::Action;
use crate::games::{Kind, Mode};
use crate::progress::daily::GAMES;
use crate::text::{counted, money};
use crate::tui::ui::Ui;
use crate::tui::widgets::Hint;
use crate::words::{stars, titles};

/// The rows that the cursor can be on, from the top.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Row {
    #[default]
    Games,
    Modes,
    Continue,
    Quest,
    Expedition,
    Daily,
    Links,
}

const ROWS: [Row; 7] = [
    Row::Games,
    Row::Modes,
    Row::Continue,
    Row::Quest,
    Row::Expedition,
    Row::Daily,
    Row::Links,
];
/// An item's number is its row's times this, plus its place in the row.
const ITEMS_A_ROW: usize = 100;

#[derive(Clone, Copy)]
enum Link {
    Records,
    Calendar,
    Recent,
    Code,
    Settings,
}

const LINKS: [(Link, &str); 5] = [
    (Link::Records, "Records"),
    (Link::Calendar, "Calendar"),
    (Link::Recent, "Recent games"),
    (Link::Code, "Enter a code"),
    (Link::Settings, "Settings"),
];

/// A row that is one thing to open, with how it stands.
struct Offer {
    row: Row,
    name: &'static str,
    state: String,
}

#[derive(Default)]
pub struct Menu {
    row: Row,
    game: usize,
    mode: usize,
    link: usize,
    offers: Vec<Offer>,
    unfinished: Option<[String; 3]>,
    unfinished_run: Option<history::Recent>,
    /// What is wrong with the config as it now stands on disk.
    config_error: Option<String>,
}

impl Row {
    fn item(self, place: usize) -> usize {
        self as usize * ITEMS_A_ROW + place
    }
}

impl Menu {
    pub fn new(arcade: &Arcade) -> Self {
        let last = arcade.storage.read::<Mode>("").pop();
        let mode = Mode::NAMED
            .iter()
            .position(|&mode| Some(mode) == last)
            .unwrap_or(0);
        Self {
            mode,
            row: Row::Continue,
            ..Self::default()
        }
    }

    fn kind(&self) -> Kind {
        Kind::ALL[self.game]
    }

    fn mode(&self) -> Mode {
        Mode::NAMED[self.mode]
    }

    fn rows(&self) -> Vec<Row> {
        ROWS.into_iter()
            .filter(|&row| row != Row::Continue || self.unfinished.is_some())
            .collect()
    }

    fn open(&mut self, arcade: &mut Arcade) -> Reply {
        Ok(match self.row {
            Row::Games | Row::Modes => {
                let game = boards::deal(arcade, self.kind(), self.mode())?;
                if arcade.storage.read::<Mode>("").pop().unwrap_or_default() != self.mode() {
                    arcade.storage.record(&self.mode());
                }
                Next::Go(game.into())
            }
            Row::Continue => Next::Go(history::resume(arcade)?),
            Row::Quest => Next::Go(Destination::Quest),
            Row::Expedition => Next::Go(match &self.unfinished_run {
                Some(run) => history::open(arcade, run)?,
                None => expedition::set_out(arcade)?,
            }),
            Row::Daily => Next::Go(daily::open(arcade, None)?),
            Row::Links => match LINKS[self.link].0 {
                Link::Records => Next::open(RecordBook::default()),
                Link::Calendar => Next::open(CalendarPage::new(history::records(&arcade.storage))),
                Link::Recent => Next::open(Recent::default()),
                Link::Code => Next::open(CodeEntry::default()),
                Link::Settings => Next::open(Settings::new()),
            },
        })
    }
}

fn quest_state(arcade: &mut Arcade) -> String {
    let quest = arcade::quest::progress(&arcade.storage);
    match quest.next() {
        _ if quest.stars() == 0 => "Start here. Learn each game by playing it".into(),
        Some((kind, level)) => format!(
            "{}. Next: {}, level {level}",
            stars::tally(&quest),
            kind.title()
        ),
        None => stars::tally(&quest),
    }
}

fn run_state(unfinished: Option<&history::Recent>, arcade: &mut Arcade) -> String {
    match (unfinished, expedition::table(&arcade.storage).best.first()) {
        (Some(run), _) => format!("Under way: {}", titles::of_recent(run)[1]),
        (None, Some(best)) => format!("Beat {}, your best", money(best.purse)),
        (None, None) => "Twelve boards, three lives, one purse".into(),
    }
}

fn daily_state(arcade: &mut Arcade) -> String {
    let round = daily::on_offer(&arcade.storage);
    let streak = round.streak.unwrap_or(0);
    let mut state = match round.round.finished() {
        _ if round.date != arcade.storage.today() => format!("Finish that of {}", round.date),
        0 => "Three boards, the same for everyone".into(),
        boards if boards == GAMES.len() => "Done for today".into(),
        boards => format!("{boards} of {} played", GAMES.len()),
    };
    if streak > 0 {
        state += &format!(". Streak: {}", counted(streak, "day"));
    }
    state
}

impl Menu {
    fn hints(&self) -> Vec<Hint> {
        let verb = if self.row == Row::Links {
            "open"
        } else {
            "play"
        };
        vec![
            Hint::arrows("choose"),
            Hint::new(Action::Confirm, verb),
            Hint::new(Action::Help, "help"),
            Hint::new(Action::Quit, "quit"),
        ]
    }
}

impl Screen for Menu {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = self.hints();
        ui.drawn.has_list = true;
        self.draw_page(page, buffer, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match (action, self.row) {
            (Action::North | Action::South, _) => {
                let rows = self.rows();
                let index = rows.iter().position(|&row| row == self.row).unwrap_or(0);
                self.row = rows[cycled(index, rows.len(), action)];
            }
            (Action::West | Action::East, Row::Games) => {
                self.game = cycled(self.game, Kind::ALL.len(), action)
            }
            (Action::West | Action::East, Row::Modes) => {
                self.mode = cycled(self.mode, Mode::NAMED.len(), action)
            }
            (Action::West | Action::East, Row::Links) => {
                self.link = cycled(self.link, LINKS.len(), action)
            }
            (Action::Confirm | Action::Aim, _) => return self.open(context.arcade),
            (Action::Help, _) => return Ok(Next::open(Card::overview())),
            _ => return Ok(Next::Stay),
        }

        Ok(Next::Stay)
    }

    fn select(&mut self, item: usize) {
        self.row = ROWS[item / ITEMS_A_ROW];
        let place = item % ITEMS_A_ROW;
        match self.row {
            Row::Games => self.game = place,
            Row::Modes => self.mode = place,
            Row::Links => self.link = place,
            _ => {}
        }
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        history::count_waiting(&arcade.storage);
        let unfinished = history::unfinished(&arcade.storage);
        self.unfinished = unfinished.first().map(titles::of_recent);
        self.unfinished_run = unfinished
            .into_iter()
            .find(|game| matches!(game, history::Recent::Run(_)));
        let offer = |row, name, state| Offer { row, name, state };
        self.offers.clear();
        self.offers.extend(self.unfinished.as_ref().map(|game| {
            offer(
                Row::Continue,
                "Continue",
                format!("{}: {}", game[0], game[1]),
            )
        }));
        self.offers
            .push(offer(Row::Quest, "Quest", quest_state(arcade)));
        self.offers.push(offer(
            Row::Expedition,
            "Expedition",
            run_state(self.unfinished_run.as_ref(), arcade),
        ));
        self.offers
            .push(offer(Row::Daily, "Daily round", daily_state(arcade)));

        self.config_error = arcade.config.reload().err().map(sentence);
        if !self.rows().contains(&self.row) {
            self.row = Row::Games;
        }
    }
}
