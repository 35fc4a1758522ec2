//! Asking for a move, in each game's own words.

use super::Dialogue;
use super::console::{Flow, Stop};
use crate::arcade::ActiveGame;
use crate::games::{Kind, Scene};
use crate::grid::{Direction, Pos};
use crate::play::playthrough::Entry;
use crate::text::quoted;

const MOVE_X: &str = "Move in X (-1, 0, 1, or 9 to quit): ";
const MOVE_Y: &str = "Move in Y (-1, 0, 1, or 9 to quit): ";

impl Dialogue<'_> {
    pub(super) fn ask_entry(&mut self, sitting: &mut ActiveGame) -> Flow<Entry> {
        let (kind, walker) = (sitting.setup().kind(), sitting.game().view().walker());
        match (kind, walker) {
            (Kind::Duck, Some(here)) => self
                .ask_direction(sitting)
                .map(|it| Entry::Move(here.step(it))),
            (Kind::Duck, None) => self.ask_cell(sitting, ["Start row: ", "Start col: "]),
            (Kind::Mines, Some(here)) => self.ask_step(sitting, here),
            _ => self.ask_cell(sitting, ["Enter row: ", "Enter col: "]),
        }
    }

    /// Asks until the answer is other than `tip` or `help`.
    pub(super) fn ask_in_game(&mut self, sitting: &mut ActiveGame, prompt: &str) -> Flow<String> {
        loop {
            match self.ask(prompt)?.as_str() {
                "tip" => self.give_tip(sitting)?,
                "help" | "?" => self.give_rules(sitting.setup())?,
                answer => return Ok(answer.into()),
            }
        }
    }

    fn give_tip(&mut self, sitting: &mut ActiveGame) -> Flow<()> {
        let Some(tip) = self.arcade.tip(sitting) else {
            return self
                .console
                .say("Tip: the game is over; type `replay` to look back on it.");
        };
        let keys = match sitting.game().scene(false) {
            Scene::Mines(view, _) => {
                let (x, y) = (
                    tip.next.col - view.player.col,
                    tip.next.row - view.player.row,
                );
                format!("Move X {x}, Y {y}. ")
            }
            Scene::Duck(..) | Scene::Hunt(..) => String::new(),
        };
        self.console.say(format!("Tip: {keys}{}", tip.reason))
    }

    fn ask_direction(&mut self, sitting: &mut ActiveGame) -> Flow<Direction> {
        loop {
            let answer = self.ask_in_game(sitting, "Direction: ")?;
            if let Some(direction) = Direction::parse(&answer) {
                return Ok(direction);
            }
            let answer = quoted(&answer);
            self.console.say(format!(
                "{answer} is no direction: type N, NE, E, SE, S, SW, W or NW."
            ))?;
        }
    }

    fn ask_cell(&mut self, sitting: &mut ActiveGame, prompts: [&str; 2]) -> Flow<Entry> {
        let size = sitting.game().view().size();
        let (rows, cols) = (0..size.height, 0..size.width);
        let mut row = None;
        loop {
            let answer = self.ask_in_game(sitting, prompts[usize::from(row.is_some())])?;
            let answers = numbers(&answer).unwrap_or_default();
            let wanted = match (row, &answers[..]) {
                (Some(row), &[col]) | (None, &[row, col]) if size.contains(Pos::new(row, col)) => {
                    return Ok(Entry::Move(Pos::new(row, col)));
                }
                (None, &[first]) if rows.contains(&first) => {
                    row = Some(first);
                    continue;
                }
                (None, [_, _]) => format!(
                    "Rows go from 0 to {}, and columns from 0 to {}",
                    rows.end - 1,
                    cols.end - 1
                ),
                (None, _) => format!("A row is a number from 0 to {}", rows.end - 1),
                (Some(_), _) => format!("A column is a number from 0 to {}", cols.end - 1),
            };
            self.console
                .say(format!("{wanted}; {} will not do.", quoted(&answer)))?;
        }
    }

    fn ask_step(&mut self, sitting: &mut ActiveGame, here: Pos) -> Flow<Entry> {
        let fair = sitting.setup().mode().is_fair();
        let mut x = None;
        loop {
            let answer = self.ask_in_game(sitting, if x.is_none() { MOVE_X } else { MOVE_Y })?;
            let flag = answer.strip_prefix("flag").and_then(numbers);
            if let (true, Some(&[row, col])) = (fair, flag.as_deref()) {
                return Ok(Entry::Flag(Pos::new(row, col)));
            }
            if let (None, Some(direction)) = (x, Direction::parse(&answer)) {
                return Ok(Entry::Move(here.step(direction)));
            }
            let value = match (x, numbers(&answer).as_deref()) {
                (_, Some([9])) => return Err(Stop::Quit),
                (None, Some(&[x @ -1..=1, y @ -1..=1])) => {
                    return Ok(Entry::Move(here.offset(y, x)));
                }
                (_, Some(&[value @ -1..=1])) => value,
                _ if fair => {
                    self.console
                        .say(format!("{} is not -1, 0, 1 or 9.", quoted(&answer)))?;
                    continue;
                }
                _ => {
                    let answer = quoted(&answer);
                    self.console
                        .say(format!("{answer} is not -1, 0, 1 or 9, so it counts as 0."))?;
                    0
                }
            };
            match x {
                None => x = Some(value),
                Some(x) => return Ok(Entry::Move(here.offset(value, x))),
            }
        }
    }
}

/// The whole numbers in `3`, `3 4` or `(3, 4)`.
fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text
        .split([' ', '\t', ',', '(', ')'])
        .filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}
