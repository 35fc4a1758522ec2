//! The menu: what is on it, and what its keys do. `drawing` lays it out.

mod drawing;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::calendar::CalendarPage;
use super::recent::Recent;
use super::records::RecordBook;
use super::settings::Settings;
use super::{Card, CodeEntry, Context, Next, Reply, Screen, cycled, sentence};
use crate::arcade::{Arcade, Destination, RecentGame, stars};
use crate::config::Action;
use crate::games::{Kind, Mode};
use crate::progress::daily::GAMES;
use crate::text::{counted, money};
use crate::tui::ui::Ui;
use crate::tui::widgets::Hint;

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
    unfinished: Option<RecentGame>,
    unfinished_run: Option<RecentGame>,
    /// What is wrong with the config as it now stands on disk.
    config_error: Option<String>,
    has_been_shown: bool,
    has_moved: bool,
}

impl Row {
    fn item(self, place: usize) -> usize {
        self as usize * ITEMS_A_ROW + place
    }
}

impl Menu {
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
                let game = arcade.new_game(self.kind(), self.mode())?;
                arcade.remember_mode(self.mode());
                Next::Go(game.into())
            }
            Row::Continue => Next::Go(arcade.resume_latest()?),
            Row::Quest => Next::Go(Destination::Quest),
            Row::Expedition => Next::Go(match &self.unfinished_run {
                Some(run) => arcade.open_recent(run)?,
                None => arcade.new_run()?,
            }),
            Row::Daily => Next::Go(arcade.open_round(None)?),
            Row::Links => match LINKS[self.link].0 {
                Link::Records => Next::open(RecordBook::new(&arcade.records())),
                Link::Calendar => Next::open(CalendarPage::new(arcade.records())),
                Link::Recent => Next::open(Recent::default()),
                Link::Code => Next::open(CodeEntry::default()),
                Link::Settings => Next::open(Settings::new()),
            },
        })
    }
}

fn quest_state(arcade: &mut Arcade) -> String {
    let quest = arcade.quest();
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

fn run_state(unfinished: Option<&RecentGame>, arcade: &mut Arcade) -> String {
    match (unfinished, arcade.runs().best.first()) {
        (Some(run), _) => format!("Under way: {}", run.state),
        (None, Some(best)) => format!("Beat {}, your best", money(best.purse)),
        (None, None) => "Twelve boards, three lives, one purse".into(),
    }
}

fn daily_state(arcade: &mut Arcade) -> String {
    let round = arcade.round_on_offer();
    let mut state = match round.boards_finished {
        _ if round.date != arcade.today() => format!("Finish that of {}", round.date),
        0 => "Three boards, the same for everyone".into(),
        boards if boards == GAMES.len() => "Done for today".into(),
        boards => format!("{boards} of {} played", GAMES.len()),
    };
    if round.streak > 0 {
        state += &format!(". Streak: {}", counted(round.streak, "day"));
    }
    state
}

impl Screen for Menu {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        self.draw_page(page, buffer, ui);
    }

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
            _ => return Ok(Next::Ignore),
        }
        self.has_moved = true;
        Ok(Next::Stay)
    }

    /// The config is read again once for each batch of keys.
    fn after_input(&mut self, arcade: &mut Arcade) {
        if std::mem::take(&mut self.has_moved) {
            self.config_error = arcade.config.reload().err().map(sentence);
        }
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

    fn has_list(&self) -> bool {
        true
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        let unfinished = arcade.unfinished();
        self.unfinished = unfinished.first().cloned();
        self.unfinished_run = unfinished.into_iter().find(RecentGame::is_run);
        let offer = |row, name, state| Offer { row, name, state };
        self.offers.clear();
        self.offers.extend(self.unfinished.as_ref().map(|game| {
            offer(
                Row::Continue,
                "Continue",
                format!("{}: {}", game.title, game.state),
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

        if self.has_been_shown {
            self.config_error = arcade.config.reload().err().map(sentence);
        } else {
            let last = arcade.last_mode();
            self.mode = Mode::NAMED
                .iter()
                .position(|&mode| mode == last)
                .unwrap_or(0);
            self.row = Row::Continue;
            self.has_been_shown = true;
        }
        if !self.rows().contains(&self.row) {
            self.row = Row::Games;
        }
    }
}
