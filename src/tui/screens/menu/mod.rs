//! The menu: what is on it, and what its keys do. `drawing` lays it out.

mod drawing;

use std::fmt::Display;

use strum::VariantArray;

use super::CodeEntry;
use super::game_page::GamePage;
use super::prelude::*;
use super::records::RecordBook;
use super::settings::Settings;
use crate::modes::draft::Draft;
use crate::modes::quest::stars;
use crate::modes::{Tables, daily, expedition, rush};
use crate::play::{Rank, SeriesKind};
use crate::records::history::{self, Recent};
use crate::text::{money, thousands};

/// The rows that the cursor can be on, from the top.
#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
enum Row {
    #[default]
    Games,
    Continue,
    Quest,
    Rush,
    Daily,
    Expedition,
    Links,
}

const ROWS: &[Row] = Row::VARIANTS;
const LINKS: [&str; 4] = ["Records", "Open a code or file", "Make a board", "Settings"];

/// A row that is one thing to open.
#[derive(Clone, Default)]
struct Offer {
    name: &'static str,
    /// What left and right choose, if they choose anything.
    dial: Option<String>,
    about: String,
    standing: String,
}

#[derive(Default)]
pub struct Menu {
    row: Row,
    /// The place that is chosen in each row: a game, a rank or a link.
    places: [usize; ROWS.len()],
    /// The latest comes first.
    unfinished: Vec<Recent>,
    /// The one of them that Continue offers.
    latest: Option<Recent>,

    quest: Quest,
    daily: Offer,
    tables: Tables,
    /// What is wrong with the config as it now stands on disk.
    config_error: Option<String>,
    /// The cursor and the rank are suggested once, when the data is first read.
    has_suggested: bool,
}

impl Offer {
    fn new(name: &'static str, about: impl Into<String>, standing: String) -> Self {
        Self {
            name,
            dial: None,
            about: about.into(),
            standing,
        }
    }

    fn with_dial(self, choice: impl Display) -> Self {
        let dial = Some(format!("‹{choice}›"));
        Self { dial, ..self }
    }
}

impl Row {
    /// How many places left and right go through.
    fn places(self) -> usize {
        match self {
            Self::Games => Kind::ALL.len(),
            Self::Expedition => Rank::ALL.len(),
            Self::Rush => rush::GAMES.len(),
            Self::Links => LINKS.len(),
            Self::Continue | Self::Quest | Self::Daily => 1,
        }
    }
}

impl Menu {
    fn place(&self, row: Row) -> usize {
        self.places[row as usize]
    }

    fn turn(&mut self, action: Action) {
        self.places[self.row as usize] = cycled(self.place(self.row), self.row.places(), action);
    }

    fn rank(&self) -> Rank {
        Rank::ALL[self.place(Row::Expedition)]
    }

    fn unfinished_run(&self) -> Option<&Recent> {
        self.unfinished
            .iter()
            .find(|run| rank_of(run) == Some(self.rank()))
    }

    fn rush_game(&self) -> Option<Kind> {
        rush::GAMES[self.place(Row::Rush)]
    }

    fn rush_offer(&self) -> Offer {
        let game = self.rush_game();
        let best = self.tables.get(SeriesKind::Rush(game)).top_score();
        let standing = best.map_or(String::new(), |best| format!("best {}", thousands(best)));
        Offer::new("Rush", "Small boards against the clock", standing)
            .with_dial(game.map_or("all games", |game| game.in_quest().title_within(0)))
    }

    fn offers(&self) -> [(Row, Offer); 5] {
        [
            (Row::Continue, self.continue_offer()),
            (
                Row::Quest,
                Offer::new(
                    "Quest",
                    "Nine levels of each puzzle",
                    stars::tally(&self.quest),
                ),
            ),
            (Row::Rush, self.rush_offer()),
            (Row::Daily, self.daily.clone()),
            (Row::Expedition, self.run_offer()),
        ]
    }

    fn continue_offer(&self) -> Offer {
        let (kind, level) = self.quest.next();
        let (game, name) = (kind.in_quest().title(), kind.lesson(level).name);
        let lesson = format!("{game} {level}: {name}");
        match &self.latest {
            Some(game) => Offer::new("Continue", game.title(), game.standing()),
            None if self.quest.stars() == 0 => Offer::new("Learn", lesson, "start here".into()),
            None => Offer::new("Learn", lesson, String::new()),
        }
    }

    fn run_offer(&self) -> Offer {
        let best = self.tables.get(SeriesKind::Expedition(self.rank()));
        let best = best.top_score().map(|best| format!("best {}", money(best)));
        let standing = self.unfinished_run().map(Recent::standing).or(best);
        let about = match self.rank() {
            Rank::First => "Easiest: 12 boards, 3 lives",
            Rank::Second => "Harder: plan a route, and buy gear",
            Rank::Third => "Hardest: one life, and no tips",
        };
        Offer::new("Expedition", about, standing.unwrap_or_default())
            .with_dial(format!("rank {}", self.rank()))
    }

    fn open(&self, arcade: &Arcade) -> Reply {
        if let Some(request) = self.request(arcade) {
            return Ok(Next::AskFor(request));
        }
        Ok(match (self.row, self.place(self.row)) {
            (Row::Games, game) => Next::open(GamePage::new(Kind::ALL[game], arcade)),
            (Row::Links, 0) => Next::open(RecordBook::default()),
            (Row::Links, 1) => Next::open(CodeEntry::default()),
            (Row::Links, 2) => Next::Go(Destination::Editor(
                Draft::own(&arcade.storage, None)?.into(),
            )),
            (Row::Links, _) => Next::open(Settings::new()),
            _ => Next::Go(Destination::Quest(None)),
        })
    }
}

fn rank_of(game: &Recent) -> Option<Rank> {
    match game.name.code.series_kind()? {
        SeriesKind::Expedition(rank) => Some(rank),
        SeriesKind::Rush(_) => None,
    }
}

fn daily_offer(arcade: &Arcade) -> Offer {
    let summary = daily::on_offer(&arcade.storage);
    let about = match summary.date == arcade.storage.today() {
        true => "Three boards, the same for everyone",
        false => "Finish yesterday's three boards",
    };
    let played = format!("{} of 3 played", summary.round.finished());
    let standing = match summary.streak {
        Some(days @ 1..) if summary.round.finished() == 0 => {
            format!("{} in a row", counted(days, "day"))
        }
        Some(days @ 1..) if summary.round.is_whole() => {
            format!("done, {} in a row", counted(days, "day"))
        }
        _ => played,
    };
    Offer::new("Daily", about, standing)
}

impl Screen for Menu {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        ui.drawn.hints = vec![
            Hint::arrows("choose"),
            Hint::new(Action::Confirm, "open"),
            Hint::new(Action::Help, "help"),
            Hint::new(Action::Quit, "quit"),
        ];
        ui.drawn.has_list = true;
        self.draw_page(page, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::West | Action::East => self.turn(action),
            Action::Confirm | Action::Aim => return self.open(context.arcade),
            Action::Help => return Ok(Next::Overview),
            _ => match moved_in_list(self.row as usize, ROWS.len(), action) {
                Some(row) => self.row = ROWS[row],
                None => return Ok(UNUSED),
            },
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: Item) {
        self.row = ROWS[item.index()];
        match (self.row, item) {
            (Row::Games | Row::Links, Item::InRow(row, place)) => self.places[row] = place,
            // The one place in any other row is its dial.
            (_, Item::InRow(..)) => self.turn(Action::East),
            _ => {}
        }
    }

    fn request(&self, arcade: &Arcade) -> Option<Request> {
        let (kind, level) = self.quest.next();
        Some(match (self.row, &self.latest, self.unfinished_run()) {
            (Row::Continue, Some(game), _) | (Row::Expedition, _, Some(game)) => {
                Request::Recent(game.clone())
            }
            (Row::Continue, ..) => Request::Level(kind, level),
            (Row::Rush, ..) => Request::NewSeries(SeriesKind::Rush(self.rush_game())),
            (Row::Daily, ..) => {
                Request::Invitation(Invitation::Daily(daily::day_on_offer(&arcade.storage)))
            }
            (Row::Expedition, ..) => Request::NewSeries(SeriesKind::Expedition(self.rank())),
            (Row::Games | Row::Quest | Row::Links, ..) => return None,
        })
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.unfinished = history::unfinished(&arcade.storage);
        (self.quest, self.tables) = (Quest::read(&arcade.storage), Tables::read(&arcade.storage));
        self.latest = history::latest(&arcade.storage, &self.unfinished).cloned();
        self.daily = daily_offer(arcade);
        self.config_error = arcade.config.reload().err().map(sentence);
        if !std::mem::replace(&mut self.has_suggested, true) {
            let rank = self.unfinished.iter().find_map(rank_of);
            self.places[Row::Expedition as usize] = rank
                .unwrap_or_else(|| expedition::suggested_rank(&self.quest, &self.tables))
                as usize
                - 1;
            if self.latest.is_some() || self.quest.stars() > 0 {
                self.row = Row::Continue;
            }
        }
    }
}
