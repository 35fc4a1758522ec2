//! What the full screen needs from each game: its looks, and its controls.

use super::counter::Counter;
use crate::games::{PlayerView, Pointer, Refusal, Status};
use crate::grid::{Direction, Pos};
use crate::tui::palette::Colour;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Hint, Panel, Picture, Tile};

/// Whether what the clues rule out sinks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Off,
    On,
}

pub trait ScreenGame: Renderer + Controls {}

impl<T: Renderer + Controls> ScreenGame for T {}

pub trait Renderer {
    fn view(&self) -> &dyn PlayerView;

    /// The most columns that a cell's label takes.
    fn label_width(&self) -> u16;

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

    /// The counter, short of the dollars that an effect has yet to count.
    fn counter(&self, uncounted: i64) -> Counter;

    /// What to think with, in full and as one paragraph.
    fn table(&self) -> Option<[Panel; 2]> {
        None
    }

    fn legend(&self) -> Vec<(Tile, &'static str)>;

    /// Whether the clues are listed beside the board.
    fn has_a_log(&self) -> bool {
        false
    }

    /// The point of the rose to light.
    fn scent(&self) -> Option<Direction> {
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

/// How far the cursor may go from the walker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Neighbours,
    Anywhere,
    /// Anywhere, with the way there drawn as a plan.
    Planned,
}

/// The moves that an input makes, which may be none.
pub type Moves = Result<Vec<Pos>, Refusal>;

pub trait Controls {
    fn reach(&self) -> Reach {
        Reach::Anywhere
    }

    /// Whether a direction key steps to `to`. If not, it puts the cursor there.
    fn steps_at_once(&self, _to: Pos) -> bool {
        true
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
    fn hints(&self, cursor: Option<Pos>) -> Vec<Hint>;

    /// The game's own keys, for the card of rules.
    fn key_help(&self) -> Vec<Hint>;
}

/// One of two grounds, by the squares of a chessboard.
pub fn chequered(pos: Pos, grounds: [Colour; 2]) -> Tile {
    Tile::bare(grounds[(pos.row + pos.col) as usize % 2])
}

/// A number for placing a cell's scenery. It depends on the cell alone, and so never on the secret.
pub fn scatter(pos: Pos) -> u16 {
    let mixed = (pos.row as u32 * 131 + pos.col as u32 + 7).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as u16
}

/// A cell beside `prize` for the winner to stand in, so that both can be seen.
pub fn beside(view: &dyn PlayerView, prize: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Pos> {
    let free = view.size().neighbours(prize).filter(|&pos| is_free(pos));
    free.min_by_key(|pos| (pos.row != prize.row, pos.crow_flight(prize)))
        .filter(|_| view.status() == Status::Won)
}

pub fn arrow(way: Direction) -> char {
    ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][way as usize]
}

/// The prompt of a game in which a direction key is a step.
pub fn walking_prompt(ui: &Ui) -> String {
    use crate::config::Action::{NorthEast, NorthWest, SouthEast, SouthWest};
    let [nw, ne, sw, se] = [NorthWest, NorthEast, SouthWest, SouthEast].map(|way| ui.key(way));
    format!("An arrow key takes a step. The diagonals are {nw} ↖, {ne} ↗, {sw} ↙ and {se} ↘.")
}

/// The keys of a game with marks, for the footer.
pub fn marking_hints(flag: &'static str) -> [Hint; 3] {
    use crate::config::Action::{Flag, Maybe, Rewind};
    [
        Hint::new(Flag, flag),
        Hint::new(Maybe, "maybe"),
        Hint::new(Rewind, "undo"),
    ]
}
