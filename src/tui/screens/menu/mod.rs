//! The menu: what is on it, and what its keys do. `drawing` lays it out.

mod drawing;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::records::RecordBook;
use super::settings::Settings;
use super::{Card, CodeEntry, Context, Next, Reply, Screen, cycled, sentence};
use crate::arcade::{Arcade, Destination, daily, expedition, history, single};
use crate::config::Action;
use crate::expedition::Rank;
use crate::games::{Kind, Mode};
use crate::store::{SaveCode, Storage};

use crate::progress::quest::Quest;
use crate::progress::runs::Runs;
use crate::text::money;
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
    Daily,
    Quest,
    Expedition,
    Links,
}

const ROWS: [Row; 7] = [
    Row::Games,
    Row::Modes,
    Row::Continue,
    Row::Daily,
    Row::Quest,
    Row::Expedition,
    Row::Links,
];
/// An item's number is its row's times this, plus its place in the row.
const ITEMS_A_ROW: usize = 100;

#[derive(Clone, Copy)]
enum Link {
    Records,
    Code,
    Settings,
}

const LINKS: [(Link, &str); 3] = [
    (Link::Records, "Records"),
    (Link::Code, "Enter a code"),
    (Link::Settings, "Settings"),
];

/// A row that is one thing to open, with how it stands.
struct Offer {
    row: Row,
    name: &'static str,
    about: String,
    standing: String,
}

#[derive(Default)]
pub struct Menu {
    row: Row,
    game: usize,
    mode: usize,
    link: usize,
    offers: Vec<Offer>,
    /// The player's own choice, or else that of an unfinished run, or else the one suggested.
    rank: Rank,
    chosen_rank: Option<Rank>,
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
        let last = Some(arcade.storage.last_mode());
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

    fn turn_rank(&mut self, action: Action) {
        self.rank = Rank::ALL[cycled(self.rank.index(), Rank::ALL.len(), action)];
        self.chosen_rank = Some(self.rank);
    }

    fn rows(&self) -> Vec<Row> {
        ROWS.into_iter()
            .filter(|&row| row != Row::Continue || self.offers.iter().any(|offer| offer.row == row))
            .collect()
    }

    fn open(&mut self, arcade: &mut Arcade) -> Reply {
        Ok(match self.row {
            Row::Games | Row::Modes => {
                let game = single::deal(arcade, self.kind(), self.mode())?;
                arcade.storage.remember_mode(self.mode());
                Next::Go(game.into())
            }
            Row::Continue => Next::Go(history::resume(arcade)?),
            Row::Quest => Next::Go(Destination::Quest(None)),
            Row::Expedition => Next::Go(match &self.unfinished_run {
                Some(run) => history::open(arcade, run)?,
                None => expedition::set_out(arcade, self.rank)?,
            }),
            Row::Daily => Next::Go(daily::open(arcade, None)?),
            Row::Links => match LINKS[self.link].0 {
                Link::Records => Next::open(RecordBook::new(&arcade.storage)),

                Link::Code => Next::open(CodeEntry::default()),
                Link::Settings => Next::open(Settings::new()),
            },
        })
    }
}

fn quest_offer(quest: &Quest) -> Offer {
    let about = match quest.next().filter(|_| quest.stars() > 0) {
        Some((kind, level)) => format!("Next: {}, level {level}", kind.title()),
        None => "Learn each idea, level by level".into(),
    };
    Offer {
        row: Row::Quest,
        name: "Quest",
        about,
        standing: stars::tally(quest),
    }
}

fn run_offer(rank: Rank, unfinished: Option<&history::Recent>, runs: &Runs) -> Offer {
    let standing = match unfinished {
        Some(run) => titles::state_of_recent(run),
        None => runs
            .best
            .first()
            .map(|best| {
                format!(
                    "best {}",
                    best.share
                        .map_or(money(best.purse), |share| format!("{share}%"))
                )
            })
            .unwrap_or_default(),
    };
    Offer {
        row: Row::Expedition,
        name: "Expedition",
        about: format!(
            "‹rank {rank}› {}",
            [
                "One run, three lives",
                "Plan a route, and buy gear",
                "One life, and no tips"
            ][rank.index()]
        ),
        standing,
    }
}

fn daily_offer(storage: &Storage) -> Offer {
    let summary = daily::on_offer(storage);
    let boards = summary
        .round
        .boards()
        .map(|(_, outcome)| format!("{} ", outcome.map_or('·', |it| it.symbol())));
    Offer {
        row: Row::Daily,
        name: "Daily",
        about: format!("{}'s challenge", summary.date.format("%A")),
        standing: format!(
            "{} streak {}",
            String::from_iter(boards),
            summary.streak.unwrap_or(0)
        ),
    }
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
            (Action::West | Action::East, Row::Expedition) => self.turn_rank(action),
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
            Row::Expedition if place > 0 => self.turn_rank(Action::East),
            _ => {}
        }
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        let unfinished = history::unfinished(&arcade.storage);
        let latest = unfinished
            .first()
            .map(|game| [titles::of_recent(game), titles::state_of_recent(game)]);
        let (quest, tables) = (arcade.storage.quest(), arcade.storage.run_tables());
        let rank_of = |game: &history::Recent| {
            if let SaveCode::Run(code) = game.name.code {
                Some(code.rank)
            } else {
                None
            }
        };
        let rank = self
            .chosen_rank
            .or(unfinished.iter().find_map(rank_of))
            .unwrap_or_else(|| expedition::suggested_rank(&quest, &tables));
        self.rank = rank;
        self.unfinished_run = unfinished
            .into_iter()
            .find(|game| rank_of(game) == Some(rank));
        let game = latest.map(|[about, standing]| Offer {
            row: Row::Continue,
            name: "Continue",
            about,
            standing,
        });
        let storage = &arcade.storage;
        let always = [
            daily_offer(storage),
            quest_offer(&quest),
            run_offer(rank, self.unfinished_run.as_ref(), &tables[rank.index()]),
        ];
        self.offers = game.into_iter().chain(always).collect();

        self.config_error = arcade.config.reload().err().map(sentence);
        if !self.rows().contains(&self.row) {
            self.row = Row::Games;
        }
    }
}
