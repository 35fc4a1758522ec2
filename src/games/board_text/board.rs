//! One board as it is written: a grid of characters, and a few settings.

use std::fmt;

use super::forms::Form;
use crate::files::Fault;
use crate::games::{Kind, Twist};
use crate::grid::{Grid, Pos, Size};
use crate::text::excerpt;

/// The version that is written, and the newest that is read.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextBoard {
    pub kind: Kind,
    /// These two are printable, and short.
    pub title: Option<String>,
    pub author: Option<String>,
    /// Where it begins and ends in its file.
    pub line: usize,
    pub last_line: usize,
    /// Why it could not be read. It then only keeps a place among the others.
    pub fault: Option<Fault>,
    pub cells: Grid<char>,
    /// They are lettered in reading order.
    pub plots: Option<Grid<char>>,
    pub named_twists: Vec<Twist>,
    /// Le-roy's steps, or the mistakes that a dig for chests allows.
    pub number: Option<u32>,
}

impl TextBoard {
    pub fn new(kind: Kind, cells: Grid<char>) -> Self {
        Self {
            kind,
            title: None,
            author: None,
            line: 1,
            last_line: 1,
            fault: None,
            cells,
            plots: None,
            named_twists: Vec::new(),
            number: None,
        }
    }

    pub(super) fn mistyped(fault: Fault) -> Self {
        Self {
            fault: Some(fault),
            ..Self::new(Kind::Hunt, Grid::filled(Size::new(1, 1), '.'))
        }
    }

    pub(super) fn at(mut self, line: usize, last_line: usize) -> Self {
        (self.line, self.last_line) = (line, last_line);
        self
    }

    /// Sets the title or the author, and says whether `key` is one of those.
    pub fn name(&mut self, key: &str, value: &str) -> bool {
        // A save holds the text on one line, with a bar for each line end.
        let words = Vec::from_iter(value.split_whitespace())
            .join(" ")
            .replace('|', "/");
        let name = Some(excerpt(&excerpt(&words))).filter(|name| !name.is_empty());
        match key {
            "title" => self.title = name,
            "author" => self.author = name,
            _ => return false,
        }
        true
    }

    /// A rule about how many of some cell a board has, and how many this one has.
    pub fn broken_rule(&self) -> Option<(&'static str, usize)> {
        Form::of(self.kind)
            .counts
            .iter()
            .find_map(|(cells, allowed, rule)| {
                Some((*rule, self.find(cells).count()))
                    .filter(|(_, count)| !allowed.contains(count))
            })
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The cells that are any of these characters, in reading order.
    pub fn find(&self, any_of: &str) -> impl Iterator<Item = Pos> {
        self.size()
            .cells()
            .filter(move |&pos| any_of.contains(self.cells[pos]))
    }

    /// Whether it has its game's first twist, and its second.
    pub fn twists(&self) -> [bool; 2] {
        let has = |index: usize| {
            let twist = self.kind.twists()[index];
            self.named_twists.contains(&twist)
                || twist == Twist::Plots && self.plots.is_some()
                || self
                    .find(Form::of(self.kind).twist_cells[index])
                    .next()
                    .is_some()
        };
        [has(0), has(1)]
    }

    /// The text that the board is known by. It leaves out all that can be worked out. Codes and the names of
    /// saves are made from it, so it stays in version 1 whatever becomes of the format.
    pub fn layout(&self) -> String {
        let [secret, plain] = Form::of(self.kind).secret.unwrap_or_default();
        let cells = Grid::from_fn(self.size(), |pos| {
            if self.cells[pos] == secret {
                plain
            } else {
                self.cells[pos]
            }
        });
        let twists = Vec::from_iter(self.named_twists.iter().map(Twist::to_string));
        let mut text = format!("huntcade {} 1\n", self.kind);
        if !twists.is_empty() {
            text += &format!("twists: {}\n", twists.join(", "));
        }
        text += &rows_of(&cells);
        text.extend(
            self.plots
                .iter()
                .map(|plots| format!("plots:\n{}", rows_of(plots))),
        );
        text
    }

    /// The lines between its first and its rows.
    pub(super) fn settings(&self) -> String {
        let twists = Vec::from_iter(self.named_twists.iter().map(Twist::to_string));
        let number = Form::of(self.kind).number.as_ref().map_or("", |it| it.0);
        let all = [
            ("title", self.title.clone()),
            ("author", self.author.clone()),
            ("twists", (!twists.is_empty()).then(|| twists.join(", "))),
            (number, self.number.map(|number| number.to_string())),
        ];
        all.into_iter()
            .filter_map(|(key, value)| Some(format!("{key}: {}\n", value?)))
            .collect()
    }

    /// Whether two boards of one layout also have the same secret and the same steps or mistakes.
    pub fn plays_like(&self, other: &Self) -> bool {
        (&self.cells, self.number) == (&other.cells, other.number)
    }

    /// Whether `whole` is this layout, with anything that was left out filled in.
    pub fn allows(&self, whole: &Self) -> bool {
        let has_its_number = match (self.kind, self.number) {
            (Kind::Duck, None) => true,
            (_, number) => number.unwrap_or(0) == whole.number.unwrap_or(0),
        };
        has_its_number
            && self
                .find("D")
                .all(|duck| whole.cells.get(duck) == Some(&'D'))
    }
}

impl fmt::Display for TextBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "huntcade {} {VERSION}", self.kind)?;
        write!(f, "{}{}", self.settings(), rows_of(&self.cells))?;
        self.plots
            .iter()
            .try_for_each(|plots| write!(f, "plots:\n{}", rows_of(plots)))
    }
}

fn rows_of(grid: &Grid<char>) -> String {
    let size = grid.size();
    let after = |pos: Pos| if pos.col + 1 == size.width { '\n' } else { ' ' };
    size.cells()
        .flat_map(|pos| [grid[pos], after(pos)])
        .collect()
}
