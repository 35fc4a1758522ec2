//! Mine Walker, as text.

use super::Answer;
use super::question::{Question, Reply, marking, numbers};
use super::text_game::{TextGame, reason, surroundings, way};
use crate::games::mines::{Cell, View};
use crate::games::{Mark, PlayerView, Tip};
use crate::grid::{Direction, Grid, Pos};
use crate::play::Entry;
use crate::text::{listed, quoted};

pub struct MinesText<'a> {
    pub view: &'a View,
    pub mines: Option<&'a Grid<bool>>,
}

impl MinesText<'_> {
    fn symbol(&self, pos: Pos) -> char {
        match self.view.cells[pos] {
            _ if self.mines.is_some_and(|mines| mines[pos]) => '*',
            _ if pos == self.view.player => 'X',
            _ if pos == self.view.cone => '^',
            Cell::Open(count) => char::from(b'0' + count),
            Cell::Flagged => 'F',
            _ if self.view.is_marked(pos, Mark::Maybe) => '?',
            _ if self.view.is_marked(pos, Mark::Safe) => 'o',
            Cell::Unopened | Cell::Trodden => '_',
        }
    }
}

impl TextGame for MinesText<'_> {
    fn board(&self) -> Vec<String> {
        let view = self.view;
        let mut lines = Vec::new();
        if !view.is_over() {
            lines.extend(
                view.count_underfoot()
                    .map(|count| format!("Mines nearby: {count}")),
            );
            lines.extend(
                view.count_at(view.cone)
                    .map(|count| format!("Mines by the cone: {count}")),
            );
        } else if let Some(route) = self.mines.and_then(|mines| view.safe_route(mines)) {
            let cells = route.iter().map(|pos| format!("({pos})"));
            lines.push(format!("A shortest safe route: {}.", listed(cells, "and")));
        }
        let size = view.size();
        for row in 0..size.height {
            let symbols = (0..size.width).map(|col| self.symbol(Pos::new(row, col)));
            lines.push(symbols.collect());
        }
        lines
    }

    fn how_to_answer(&self) -> String {
        let flags = if self.view.is_no_guess() {
            " A closed cell is _. `flag ROW COL` marks a mine with F, `maybe ROW COL` marks a \
             possible mine with ?, `safe ROW COL` marks a safe cell with o, and `undo` takes a \
             mark back."
        } else {
            ""
        };
        format!("You are X, and the ice cream cone is ^. In X, 1 is east. In Y, 1 is south.{flags}")
    }

    fn preamble(&self) -> Vec<String> {
        let total = self.view.total().filter(|_| self.view.is_no_guess());
        Vec::from_iter(total.map(|total| format!("Mines in all: {total}")))
    }

    fn look(&self) -> String {
        let View { player, cone, .. } = *self.view;
        let around = surroundings(self.view.size(), player, |pos| match self.view.cells[pos] {
            _ if pos == cone => "the cone".into(),
            Cell::Open(count) => count.to_string(),
            Cell::Flagged => "a flag".into(),
            _ if self.view.is_marked(pos, Mark::Maybe) => "a maybe".into(),
            _ if self.view.is_marked(pos, Mark::Safe) => "marked safe".into(),
            Cell::Unopened => "unknown".into(),
            Cell::Trodden => "walked on".into(),
        });
        let underfoot = self.view.count_underfoot().map(|it| format!(", on a {it}"));
        let (underfoot, way) = (underfoot.unwrap_or_default(), way(player, cone));
        let mut lines = vec![
            format!("You are at {player}{underfoot}. The cone is at {cone}: {way}."),
            around,
        ];
        if self.view.twists.knight {
            let leap = |pos| format!("({pos}) {}", self.symbol(pos));
            let leaps = listed(self.view.counted(player).map(leap), "and");
            lines.extend((!leaps.is_empty()).then(|| format!("A knight's move away: {leaps}.")));
        }
        [lines, self.preamble()].concat().join("\n")
    }

    fn question(&self) -> Box<dyn Question> {
        Box::new(StepQuestion {
            here: self.view.player,
            is_no_guess: self.view.is_no_guess(),
            x: None,
        })
    }

    fn tip(&self, tip: &Tip) -> String {
        let x = tip.next.col - self.view.player.col;
        let y = tip.next.row - self.view.player.row;
        format!("Move X {x}, Y {y}. {}", reason(tip, "flag"))
    }
}

struct StepQuestion {
    here: Pos,
    is_no_guess: bool,
    x: Option<i32>,
}

impl StepQuestion {
    /// Takes the move in X, or else the move in Y.
    fn take(&mut self, value: i32) -> Answer {
        match self.x.replace(value) {
            None => Answer::Incomplete,
            Some(x) => Answer::Entry(Entry::Move(self.here.offset(value, x))),
        }
    }
}

impl Question for StepQuestion {
    fn prompt(&self) -> &'static str {
        match self.x {
            None => "Move in X (-1, 0, 1, or 9 to quit): ",
            Some(_) => "Move in Y (-1, 0, 1, or 9 to quit): ",
        }
    }

    fn answer(&mut self, text: &str) -> Reply {
        if self.is_no_guess
            && let Some(reply) = marking(text)
        {
            return reply;
        }
        if let (None, Some(direction)) = (self.x, Direction::parse(text)) {
            return Reply::entry(Entry::Move(self.here.step(direction)));
        }
        match (self.x, numbers(text).as_deref()) {
            (_, Some([9])) => Reply::silent(Answer::Quit),
            (None, Some(&[x @ -1..=1, y @ -1..=1])) => {
                Reply::entry(Entry::Move(self.here.offset(y, x)))
            }
            (_, Some(&[value @ -1..=1])) => Reply::silent(self.take(value)),
            _ if self.is_no_guess => {
                Reply::ask_again(format!("{} is not -1, 0, 1 or 9.", quoted(text)))
            }
            _ => Reply {
                answer: self.take(0),
                remark: Some(format!(
                    "{} is not -1, 0, 1 or 9, so it counts as 0.",
                    quoted(text)
                )),
            },
        }
    }
}
