//! The menu: what is on it, and what its keys do. `drawing` lays it out.

mod drawing;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::game_page::GamePage;
use super::records::RecordBook;
use super::settings::Settings;
use super::{
    Card, CodeEntry, Context, Next, Reply, Screen, UNUSED, cycled, moved_in_list, sentence,
};
use crate::config::Action;
use crate::games::Kind;
use crate::modes::quest::{Quest, stars};
use crate::modes::{Destination, Invitation, Tables, daily, expedition, quest, rush};
use crate::play::series_code::{Rank, SeriesKind};
use crate::records::history;
use crate::records::history::Recent;
use crate::session::Arcade;
use crate::text::{counted, money, thousands};
use crate::tui::ui::Ui;
use crate::tui::widgets::Hint;

/// The rows that the cursor can be on, from the top.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Games,
    Continue,
    Quest,
    Rush,
    Daily,
    Expedition,
    Links,
}

const ROWS: [Row; 7] = [
    Row::Games,
    Row::Continue,
    Row::Quest,
    Row::Rush,
    Row::Daily,
    Row::Expedition,
    Row::Links,
];
const LINKS: [&str; 3] = ["Records", "Open a code or file", "Settings"];
/// An item's number is its row's number times this, plus its place in the row.
const ITEMS_A_ROW: usize = 100;

/// A row that is one thing to open.
#[derive(Clone, Default)]
struct Offer {
    name: &'static str,
    /// What left and right choose, if they choose anything.
    dial: Option<String>,
    about: String,
    standing: String,
}

pub struct Menu {
    row: Row,
    /// The place that is chosen in each row: a game, a rank or a link.
    places: [usize; ROWS.len()],
    /// The latest comes first.
    unfinished: Vec<Recent>,
    /// The one of them that the first row offers.
    latest: Option<Recent>,

    quest: Quest,
    daily: Offer,
    tables: Tables,
    /// What is wrong with the config as it now stands on disk.
    config_error: Option<String>,
    /// The cursor and the rank are suggested once, when the data is first read.
    is_new: bool,
}

impl Row {
    fn item(self, place: usize) -> usize {
        self as usize * ITEMS_A_ROW + place
    }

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
    pub fn new() -> Self {
        Self {
            row: Row::Games,
            places: Default::default(),
            unfinished: Vec::new(),
            latest: None,

            quest: Quest::default(),
            daily: Offer::default(),
            tables: Default::default(),
            config_error: None,
            is_new: true,
        }
    }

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
        let best = self
            .tables
            .get(SeriesKind::Rush(self.rush_game()))
            .top_score();
        Offer {
            name: "Rush",
            dial: Some(format!(
                "‹{}›",
                self.rush_game()
                    .map_or("all games", |game| game.in_quest().title_within(0))
            )),
            about: "Small boards against the clock".into(),
            standing: best
                .map(|best| format!("best {}", thousands(best)))
                .unwrap_or_default(),
        }
    }

    fn offers(&self) -> [(Row, Offer); 5] {
        [
            (Row::Continue, self.continue_offer()),
            (Row::Quest, self.quest_offer()),
            (Row::Rush, self.rush_offer()),
            (Row::Daily, self.daily.clone()),
            (Row::Expedition, self.run_offer()),
        ]
    }

    fn continue_offer(&self) -> Offer {
        let (kind, level) = self.quest.next();
        let lesson = format!(
            "{} {level}: {}",
            kind.in_quest().title(),
            kind.lesson(level).name
        );
        let (name, about, standing) = match &self.latest {
            Some(game) => ("Continue", game.title(), game.standing()),
            None if self.quest.stars() == 0 => ("Learn", lesson, "start here".into()),
            None => ("Learn", lesson, String::new()),
        };
        Offer {
            name,
            dial: None,
            about,
            standing,
        }
    }

    fn quest_offer(&self) -> Offer {
        Offer {
            name: "Quest",
            dial: None,
            about: "Nine levels of each puzzle".into(),
            standing: stars::tally(&self.quest),
        }
    }

    fn run_offer(&self) -> Offer {
        let rank = self.rank();
        let best = self
            .tables
            .get(SeriesKind::Expedition(rank))
            .top_score()
            .map(|best| format!("best {}", money(best)));
        Offer {
            name: "Expedition",
            dial: Some(format!("‹rank {rank}›")),
            about: [
                "Easiest: twelve boards, three lives",
                "Harder: plan a route, and buy gear",
                "Hardest: one life, and no tips",
            ][rank as usize - 1]
                .into(),
            standing: self
                .unfinished_run()
                .map(Recent::standing)
                .or(best)
                .unwrap_or_default(),
        }
    }

    fn open(&mut self, arcade: &mut Arcade) -> Reply {
        Ok(match (self.row, self.place(self.row)) {
            (Row::Games, game) => Next::open(GamePage::new(Kind::ALL[game], arcade)),
            (Row::Rush, _) => Next::Accept(Invitation::to_a_new(
                SeriesKind::Rush(self.rush_game()),
                None,
                arcade,
            )),
            (Row::Continue, _) => Next::Go(match (&self.latest, self.quest.next()) {
                (Some(game), _) => history::open(arcade, game)?,
                (None, (kind, level)) => quest::open(arcade, kind, level)?.into(),
            }),
            (Row::Quest, _) => Next::Go(Destination::Quest(None)),
            (Row::Daily, _) => {
                Next::Accept(Invitation::Daily(daily::on_offer(&arcade.storage).date))
            }
            (Row::Expedition, _) => match self.unfinished_run() {
                Some(run) => Next::Go(history::open(arcade, run)?),
                None => Next::Accept(Invitation::to_a_new(
                    SeriesKind::Expedition(self.rank()),
                    None,
                    arcade,
                )),
            },
            (Row::Links, 0) => Next::open(RecordBook::default()),
            (Row::Links, 1) => Next::open(CodeEntry::default()),
            (Row::Links, _) => Next::open(Settings::new()),
        })
    }
}

fn rank_of(game: &Recent) -> Option<Rank> {
    if let Some(SeriesKind::Expedition(rank)) = game.name.code.series_kind() {
        Some(rank)
    } else {
        None
    }
}

fn daily_offer(arcade: &Arcade) -> Offer {
    let summary = daily::on_offer(&arcade.storage);
    let about = if summary.date == arcade.storage.today() {
        "Three boards, the same for everyone"
    } else {
        "Finish yesterday's three boards"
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
    Offer {
        name: "Daily",
        dial: None,
        about: about.into(),
        standing,
    }
}

impl Screen for Menu {
    fn draw(&mut self, page: Rect, buffer: &mut Buffer, ui: &mut Ui) {
        ui.drawn.hints = vec![
            Hint::arrows("choose"),
            Hint::new(Action::Confirm, "open"),
            Hint::new(Action::Help, "help"),
            Hint::new(Action::Quit, "quit"),
        ];
        ui.drawn.has_list = true;
        self.draw_page(page, buffer, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::West | Action::East => self.turn(action),
            Action::Confirm | Action::Aim => return self.open(context.arcade),
            Action::Help => return Ok(Next::open(Card::overview())),
            _ => match moved_in_list(self.row as usize, ROWS.len(), action) {
                Some(row) => self.row = ROWS[row],
                None => return Ok(UNUSED),
            },
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: usize) {
        self.row = ROWS[item / ITEMS_A_ROW];
        match (self.row, item % ITEMS_A_ROW) {
            (Row::Games | Row::Links, place) => self.places[self.row as usize] = place,
            (_, 0) => {}
            // The second item of any other row is its dial.
            _ => self.turn(Action::East),
        }
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        self.unfinished = history::unfinished(&arcade.storage);
        (self.quest, self.tables) = (Quest::read(&arcade.storage), Tables::read(&arcade.storage));
        self.latest = history::latest(&arcade.storage, &self.unfinished).cloned();
        self.daily = daily_offer(arcade);
        self.config_error = arcade.config.reload().err().map(sentence);
        if std::mem::take(&mut self.is_new) {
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
