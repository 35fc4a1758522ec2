//! A game's own page, where its board is made: the mode, and that mode's numbers. `drawing` lays it out.

mod drawing;

use super::prelude::*;
use super::preview;
use crate::config::{Config, Field};
use crate::games::settings::{Nudge, Setting};
use crate::modes::single;
use crate::records::history::{self, Recent, State};
use crate::session::Latest;
use crate::tui::screens::card::Card;

const SIZES: [Mode; 4] = [Mode::EASY, Mode::NORMAL, Mode::HARD, Mode::Custom];
const OWN_SIZE: usize = 3;
const LONGEST_NUMBER: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Classic,
    NoGuess,
    Quest,
}

const TABS: [Tab; 3] = [Tab::Classic, Tab::NoGuess, Tab::Quest];

/// Something that left and right change.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Tabs,
    Size,
    Level,
    Number(Field),
    /// Whether to go on with the unfinished game.
    Unfinished,
}

pub struct GamePage {
    kind: Kind,
    tab: Tab,
    row: Row,
    /// An index into `SIZES`.
    size: usize,
    /// An index into the levels. The one after the last is the Masters.
    level: usize,
    /// Whether the unfinished game is wanted, once the player has said.
    goes_on: Option<bool>,
    typed: Option<Typed>,
    complaint: Option<String>,
    quest: Quest,
    unfinished: Vec<Recent>,
    /// It stays on show until the next one has been dealt.
    sample: Option<(Setup, Box<dyn Game>)>,
    sampling: Latest<Setup, Option<Box<dyn Game>>>,
}

/// A number that is being typed. Each digit changes the setting at once, if the number is allowed.
struct Typed {
    text: String,
    /// The setting before the first digit, which holds while the number is not allowed.
    before: String,
    /// No-guess's size before the first digit, which holds in the same way.
    size_before: usize,
}

impl GamePage {
    pub fn new(kind: Kind, arcade: &Arcade) -> Self {
        let size = single::no_guess_mode(arcade, kind);
        Self {
            kind,
            tab: match single::last_mode(arcade, kind) {
                Mode::Classic => Tab::Classic,
                Mode::Quest(_) => Tab::Quest,
                _ => Tab::NoGuess,
            },
            row: Row::Tabs,
            size: SIZES.iter().position(|&mode| mode == size).unwrap_or(0),
            level: Quest::read(&arcade.storage).next_of(kind).index(),
            goes_on: None,
            typed: None,
            complaint: None,
            quest: Quest::default(),
            unfinished: Vec::new(),
            sample: None,
            sampling: Latest::default(),
        }
    }

    /// The Masters have the rules and the picture of the top level.
    fn mode(&self) -> Mode {
        match self.tab {
            Tab::Classic => Mode::Classic,
            Tab::NoGuess => SIZES[self.size],
            Tab::Quest => Mode::Quest(Level::ALL[self.level.min(Level::ALL.len() - 1)]),
        }
    }

    /// A size that No-guess cannot take has the same rules as any other.
    fn setup_to_describe(&self, config: &Config) -> Setup {
        let original = Setup::original(self.kind, self.mode());
        config.setup(self.kind, self.mode()).unwrap_or(original)
    }

    fn is_on_masters(&self) -> bool {
        self.tab == Tab::Quest && self.level == Level::ALL.len()
    }

    fn rows(&self) -> Vec<Row> {
        let settings = self.kind.settings().iter().copied();
        let numbers = settings.filter(|setting| match self.mode() {
            Mode::Classic => true,
            Mode::Custom => setting.shapes_the_board(),
            _ => false,
        });
        let mut rows = vec![Row::Tabs];
        rows.extend((self.tab == Tab::NoGuess).then_some(Row::Size));
        rows.extend((self.tab == Tab::Quest).then_some(Row::Level));
        rows.extend(numbers.map(|setting| Row::Number(Field::Game(self.kind, setting))));
        // A level always takes up its unfinished board, or a streak could be kept by leaving one.
        let has_a_choice = self.tab != Tab::Quest && self.unfinished_game().is_some();
        rows.extend(has_a_choice.then_some(Row::Unfinished));
        rows
    }

    /// The latest unfinished board of the chosen mode, and its setup.
    fn unfinished_game(&self) -> Option<(&Recent, Setup)> {
        let purpose = match self.tab {
            Tab::Quest => Purpose::Stars,
            _ => Purpose::Single,
        };
        self.unfinished.iter().find_map(|game| {
            let setup = game.name.code.board()?.setup;
            let is_alike = (setup.kind(), setup.mode()) == (self.kind, self.mode());
            let is_for = matches!(&game.state, State::Unfinished(log) if log.purpose == purpose);
            (is_alike && is_for && !self.is_on_masters()).then_some((game, setup))
        })
    }

    /// Unless the player says otherwise, a game is gone on with if the numbers are still its own.
    fn game_to_go_on_with(&self, config: &Config) -> Option<&Recent> {
        let (game, setup) = self.unfinished_game()?;
        let is_unchanged = config.setup(self.kind, self.mode()) == Ok(setup);
        (self.tab == Tab::Quest || self.goes_on.unwrap_or(is_unchanged)).then_some(game)
    }

    fn turn(&mut self, action: Action, arcade: &mut Arcade) {
        match self.row {
            Row::Tabs => self.tab = TABS[cycled(self.tab as usize, TABS.len(), action)],
            Row::Size => self.size = cycled(self.size, SIZES.len(), action),
            Row::Level => self.level = cycled(self.level, Level::ALL.len() + 1, action),
            Row::Unfinished => {
                self.goes_on = Some(self.game_to_go_on_with(arcade.config.settings()).is_none());
            }
            Row::Number(field) => {
                let nudge = match action {
                    Action::West => Nudge::Down,
                    _ => Nudge::Up,
                };
                let value = arcade.config.settings().nudged(field, nudge);
                self.change(field, value, arcade);
            }
        }
    }

    /// Says whether the value was taken.
    fn change(&mut self, field: Field, value: String, arcade: &mut Arcade) -> bool {
        let board = arcade.config.settings().board_of(self.kind);
        self.complaint = arcade.config.change(field, value).err();
        if arcade.config.settings().board_of(self.kind) != board {
            self.size = OWN_SIZE;
        }
        self.goes_on = None;
        self.complaint.is_none()
    }

    /// Adds a digit to the number that is being typed. `None` takes the last one away.
    fn type_digit(&mut self, digit: Option<char>, field: Field, arcade: &mut Arcade) {
        let mut typed = self.typed.take().unwrap_or_else(|| Typed {
            text: String::new(),
            before: arcade.config.settings().get(field),
            size_before: self.size,
        });
        match digit {
            None => _ = typed.text.pop(),
            Some(digit) if typed.text.len() < LONGEST_NUMBER => typed.text.push(digit),
            Some(_) => {}
        }
        let value = match is_a_share(field) {
            true => format!("{}%", typed.text.trim_end_matches('%')),
            false => typed.text.clone(),
        };
        if !self.change(field, value, arcade) && arcade.config.settings().get(field) != typed.before
        {
            _ = arcade.config.change(field, typed.before.clone());
        }
        if arcade.config.settings().get(field) == typed.before {
            self.size = typed.size_before;
        }
        self.typed = Some(typed);
    }

    fn play(&self, arcade: &mut Arcade) -> Next {
        let next = match self.request(arcade) {
            Some(Request::NewBoard(kind, mode @ Mode::Custom))
                if arcade.config.setup(kind, mode).is_err() =>
            {
                return Next::Say("No-guess cannot take these numbers.");
            }
            Some(request) => Next::AskFor(request),
            None => Next::Go(destination::list(arcade, Collection::of_masters(self.kind))),
        };
        single::remember(arcade, self.kind, self.mode());
        next
    }
}

fn is_a_share(field: Field) -> bool {
    matches!(field, Field::Game(_, Setting::Density))
}

impl Screen for GamePage {
    fn draw(&self, page: Rect, ui: &mut Ui) {
        self.draw_page(page, ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        // A number that was refused is not played in silence at its old value.
        let was_refused = self.typed.take().is_some() && self.complaint.is_some();
        if !was_refused {
            self.complaint = None;
        }
        let rows = self.rows();
        let index = rows.iter().position(|&row| row == self.row).unwrap_or(0);
        match action {
            Action::West | Action::East => self.turn(action, context.arcade),
            Action::Confirm | Action::Aim if was_refused => {
                return Ok(Next::Say("That number was not taken."));
            }
            Action::Confirm | Action::Aim => return Ok(self.play(context.arcade)),
            Action::Help => {
                let setup = self.setup_to_describe(context.arcade.config.settings());
                return Ok(Next::open(Card::how_to_play(setup)));
            }
            _ => match moved_in_list(index, rows.len(), action) {
                Some(index) => self.row = rows[index],
                None => return common_act(action),
            },
        }
        Ok(Next::Stay)
    }

    fn select(&mut self, item: Item) {
        (self.typed, self.complaint) = (None, None);
        match item {
            Item::Tab(tab) => (self.row, self.tab) = (Row::Tabs, TABS[tab]),
            _ => self.row = self.rows()[item.index()],
        }
    }

    fn type_key(&mut self, key: Key, context: &mut Context) -> Option<Reply> {
        match (key, self.row) {
            (Key::Char(digit @ ('0'..='9' | '.' | ',' | '%')), Row::Number(field)) => {
                self.type_digit(Some(digit), field, context.arcade);
            }
            (Key::Backspace, Row::Number(field)) => self.type_digit(None, field, context.arcade),
            (Key::Char(digit @ '1'..='9'), _) if self.tab == Tab::Quest => {
                (self.row, self.level) = (Row::Level, digit as usize - '1' as usize);
            }
            (Key::Char('0'..='9'), _) => return Some(Ok(Next::Say("Choose a number first."))),
            _ => return None,
        }
        Some(Ok(Next::Stay))
    }

    fn catch_up(&mut self, arcade: &Arcade) -> bool {
        // A size that No-guess cannot take is shown as Classic.
        let setup = [self.mode(), Mode::Classic]
            .into_iter()
            .find_map(|mode| arcade.config.settings().setup(self.kind, mode).ok());
        let Some(setup) =
            setup.filter(|&it| Some(it) != self.sample.as_ref().map(|sample| sample.0))
        else {
            return false;
        };
        let dealt = self.sampling.ask(
            &setup,
            |&setup| preview::sample(setup),
            arcade.dealer.patience,
        );
        if let Some(game) = dealt {
            self.sample = game.clone().map(|game| (setup, game));
        }
        dealt.is_none()
    }

    fn request(&self, arcade: &Arcade) -> Option<Request> {
        let unfinished = self.game_to_go_on_with(arcade.config.settings());
        Some(match (unfinished, self.mode()) {
            _ if self.is_on_masters() => return None,
            (_, Mode::Quest(level)) => Request::Level(self.kind, level),
            (Some(game), _) => Request::Recent(game.clone()),
            (None, mode) => Request::NewBoard(self.kind, mode),
        })
    }

    fn refresh(&mut self, arcade: &mut Arcade) {
        let board = arcade.config.settings().board_of(self.kind);
        // An error in the file is shown when the player asks to play.
        _ = arcade.config.reload();
        if arcade.config.settings().board_of(self.kind) != board {
            self.size = OWN_SIZE;
        }
        self.quest = Quest::read(&arcade.storage);
        self.unfinished = history::unfinished(&arcade.storage);
        if !self.rows().contains(&self.row) {
            self.row = Row::Tabs;
        }
    }
}
