//! What the full screen needs from each game: its looks, and its controls.

use ratatui::layout::Size;

use crate::games::duck::Plan;
use crate::games::{Event, PlayerView, Pointer, Refusal, Status};
use crate::grid::Pos;
use crate::tui::hint::Hint;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{ClueLog, Counter, Picture, Tile};

/// Whether what the clues rule out is drawn dark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Off,
    On,
}

impl Shade {
    pub fn toggled(self) -> Self {
        if self == Self::On {
            Self::Off
        } else {
            Self::On
        }
    }
}

pub trait ScreenGame: Renderer + Controls {}

impl<T: Renderer + Controls> ScreenGame for T {}

pub trait Renderer {
    fn view(&self) -> &dyn PlayerView;

    /// Whether its tiles read well in a cell of this size.
    fn suits(&self, _cell: Size) -> bool {
        true
    }

    /// A cell with no one standing on it.
    fn tile(&self, pos: Pos) -> Tile;

    /// A cell as it was before the latest move changed it.
    fn tile_before(&self, pos: Pos) -> Tile {
        self.tile(pos)
    }

    /// A cell with the player on it.
    fn walker(&self, pos: Pos) -> Tile {
        self.tile(pos)
    }

    /// A cell as it stands, with the player if he is there.
    fn standing(&self, pos: Pos) -> Tile {
        if self.view().walker() == Some(pos) {
            self.walker(pos)
        } else {
            self.tile(pos)
        }
    }

    /// The counter, short of the dollars that an effect has yet to count.
    fn counter(&self, uncounted: i64, theme: Theme) -> Counter;

    fn log(&self, _events: &[Event], _theme: Theme) -> Option<ClueLog> {
        None
    }

    /// Where the prize is, in words, for a board too large to show it.
    fn bearing(&self) -> Option<String> {
        None
    }

    /// The player's own mark that led to the loss, if one did.
    fn misleading_mark(&self) -> Option<Pointer> {
        None
    }

    fn ending_picture(&self, theme: Theme) -> Picture;
}

/// The cell that the player is aiming at.
pub struct Cursor {
    pub at: Pos,
    /// The way that it came, for a game that plans walks.
    pub plan: Plan,
}

impl Cursor {
    pub fn new(at: Pos) -> Self {
        Self {
            at,
            plan: Plan::default(),
        }
    }
}

/// What a direction key does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// It is a step, and there is no cursor.
    Neighbours,
    /// It moves the cursor.
    Anywhere,
    /// It moves the cursor, with the way there drawn as a plan.
    Planned,
}

/// The moves that an input makes, which may be none.
pub type Moves = Result<Vec<Pos>, Refusal>;

pub trait Controls {
    fn reach(&self) -> Reach {
        Reach::Anywhere
    }

    /// Digs at, starts at or walks to `pos`.
    fn choose(&self, pos: Pos) -> Moves {
        Ok(vec![pos])
    }

    /// Whether `pos` is a number that the middle button can open the rest around.
    fn is_a_number(&self, _pos: Pos) -> bool {
        false
    }

    /// The cells that a flag at `pos` goes on.
    fn flagged_by(&self, pos: Pos) -> Vec<Pos> {
        vec![pos]
    }

    /// Why the cursor's cell cannot be chosen, if that is known beforehand.
    fn obstacle(&self) -> Option<Refusal> {
        None
    }

    /// Help with the keys, before the first move. It must not read as advice on where to go.
    fn prompt(&self, ui: &Ui) -> String;

    /// The game's own keys, for the footer.
    fn hints(&self) -> Vec<Hint>;

    /// What choosing the cursor's cell does, such as "dig here".
    fn deed(&self) -> &'static str;

    /// The topics in `assets/help/keys.txt` that have its own keys.
    fn help_topics(&self) -> &'static [&'static str];
}

/// A cell beside `prize` for the winner to stand in, so that both can be seen.
pub fn beside(view: &dyn PlayerView, prize: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Pos> {
    let free = view.size().neighbours(prize).filter(|&pos| is_free(pos));
    free.min_by_key(|pos| (pos.row != prize.row, pos.crow_flight(prize)))
        .filter(|_| view.status() == Status::Won)
}

/// The prompt of a game in which a direction key is a step.
pub fn walking_prompt(ui: &Ui) -> String {
    let diagonal = Hint::diagonal().keys(&ui.settings().keys);
    match diagonal.contains('+') {
        true => format!(
            "An arrow takes a step. For a diagonal step, press two together, as in {diagonal}."
        ),
        false => format!("A direction key takes a step. The diagonals are on {diagonal}."),
    }
}

/// The keys of a game with marks, for the footer.
pub fn marking_hints(flag: &'static str) -> [Hint; 3] {
    use crate::config::Action::{Flag, Maybe, Rewind};
    [
        Hint::new(Flag, flag),
        Hint::new(Maybe, "maybe"),
        Hint::new(Rewind, "undo mark"),
    ]
}
