//! The search that found the Masters. It is seeded, so it finds the same boards on any machine.
//!
//! `cargo run --release --example masters -- duck > assets/masters/duck.txt`
//!
//! It changes a board's text a cell or two at a time, and keeps each change after which thought still
//! wins, tips still explain every step, and the board is no shallower.

use huntcade::Trial;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const MASTERS: usize = 20;

/// A board's text, in the parts that the search changes.
#[derive(Clone)]
struct Draft {
    head: String,
    cells: Vec<Vec<char>>,
    plots: Vec<Vec<char>>,
}

/// What one Master is to be.
struct Aim {
    first: Draft,
    /// How often the simplest idea must be not enough.
    depth: u32,
    /// How many of those times, at least, must need the hardest idea.
    hardest: (&'static str, u32),
}

struct Dice(Xoshiro256PlusPlus);

fn main() -> Result<(), String> {
    let game = std::env::args()
        .nth(1)
        .ok_or("name a game: duck, hunt or mines")?;
    println!("// Found by examples/masters.rs. This file shows every answer.");
    for index in 0..MASTERS {
        let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(index as u64));
        let trial = loop {
            if let Some(found) = aim(&game, index, &mut dice)?.search(&mut dice) {
                break found;
            }
        };
        let text = trial.text().unwrap_or_default();
        print!(
            "\n{}",
            text.replacen('\n', &format!("\ntitle: Master {}\n", index + 1), 1)
        );
    }
    Ok(())
}

fn aim(game: &str, index: usize, dice: &mut Dice) -> Result<Aim, String> {
    let rank = index as u32;
    let level = |level: usize, dice: &mut Dice| {
        let trial = Trial::deal(
            game,
            &format!("quest{level}"),
            "",
            &dice.below(1 << 30).to_string(),
        )?;
        Ok::<_, String>(Draft::of(&trial.text().unwrap_or_default()))
    };
    Ok(match game {
        "duck" => Aim {
            first: level([6, 7, 6, 8][index % 4], dice)?,
            depth: 7 + rank / 4,
            hardest: ("", 0),
        },
        "mines" if matches!(index, 0..4 | 8..10) => Aim {
            first: level(9, dice)?,
            depth: 13 + rank / 2,
            hardest: ("", 0),
        },
        "mines" => Aim {
            first: level(6, dice)?,
            depth: 13 + rank / 2,
            hardest: ("Three numbers", 2 + rank / 8),
        },
        _ => Aim {
            first: Draft::of_chests(9 + index / 7, ![4, 9].contains(&index), dice),
            depth: 11 + rank / 2,
            hardest: ("Suppose", rank.saturating_sub(4).div_ceil(3)),
        },
    })
}

impl Aim {
    fn search(&self, dice: &mut Dice) -> Option<Trial> {
        let (mut best, mut shortfall, mut patience) = (self.first.clone(), u32::MAX, 0);
        while patience < 4_000 {
            patience += 1;
            let Some(draft) = best.changed(dice) else {
                continue;
            };
            let Ok(trial) = Trial::read(&draft.text()) else {
                continue;
            };
            match self.shortfall(&trial, shortfall) {
                Some(0) => return Some(trial),
                Some(less) if less < shortfall => (best, shortfall, patience) = (draft, less, 0),
                Some(same) if same == shortfall => best = draft,
                _ => {}
            }
        }
        None
    }

    /// The bots are slow, so they play only a board that could be as good as `most`.
    fn shortfall(&self, trial: &Trial, most: u32) -> Option<u32> {
        let ideas = trial.ideas()?;
        let simplest = ["Last mound", "One number", "In reach"];
        let uses = |wanted: &dyn Fn(&str) -> bool| {
            ideas
                .iter()
                .filter(|(name, _)| wanted(name))
                .map(|(_, uses)| uses)
                .sum::<u32>()
        };
        let (name, times) = self.hardest;
        let misses = uses(&|idea| !simplest.contains(&idea)).abs_diff(self.depth)
            + times.saturating_sub(uses(&|idea| idea == name));
        let wins = |bot: &&str| {
            let mut game = trial.clone();
            while game.step(bot) {}
            *bot != "reasoner" && game.is_won()
        };
        (2 * misses <= most)
            .then(|| 2 * misses + u32::from(misses > 0 || trial.bots().iter().any(wins)))
    }
}

impl Draft {
    /// The steps and the duck are left out, so that each change works them out again.
    fn of(text: &str) -> Self {
        let (head, rows): (Vec<&str>, Vec<&str>) = text
            .lines()
            .filter(|line| !line.starts_with("steps"))
            .partition(|line| line.contains(['h', 'w']));
        let cells = rows
            .iter()
            .map(|row| row.replace(' ', "").replace('D', "B").chars().collect())
            .collect();
        Self {
            head: head.join("\n"),
            cells,
            plots: Vec::new(),
        }
    }

    /// It starts with a mound on each chest and no other, and with each row as a plot.
    fn of_chests(side: usize, has_plots: bool, dice: &mut Dice) -> Self {
        let mut columns = Vec::from_iter(0..side);
        while columns
            .windows(2)
            .any(|pair| pair[0].abs_diff(pair[1]) == 1)
        {
            columns.swap(dice.below(side), dice.below(side));
        }
        let cells = columns
            .iter()
            .map(|&chest| {
                (0..side)
                    .map(|col| if col == chest { '$' } else { '.' })
                    .collect()
            })
            .collect();
        let plots = ('A'..)
            .take(if has_plots { side } else { 0 })
            .map(|letter| vec![letter; side])
            .collect();
        let mut draft = Self {
            head: "huntcade hunt 1".into(),
            cells,
            plots,
        };
        // Many moves of the fences leave no trace of the rows.
        for _ in 0..20_000 {
            draft = draft.with_a_fence_moved(dice).unwrap_or(draft);
        }
        draft
    }

    fn text(&self) -> String {
        let grid = |rows: &[Vec<char>]| {
            rows.iter()
                .map(|row| String::from_iter(row) + "\n")
                .collect::<String>()
        };
        let plots = if self.plots.is_empty() {
            ""
        } else {
            "plots:\n"
        };
        format!(
            "{}\n{}{plots}{}",
            self.head,
            grid(&self.cells),
            grid(&self.plots)
        )
    }

    fn changed(&self, dice: &mut Dice) -> Option<Self> {
        if !self.plots.is_empty() && dice.below(3) == 0 {
            return self.with_a_fence_moved(dice);
        }
        let mut draft = self.clone();
        let [(row, col), (other_row, other_col)] = [self.any_cell(dice), self.any_cell(dice)];
        let (first, second) = (self.cells[row][col], self.cells[other_row][other_col]);
        match (first, second) {
            ('.', _) if self.head.contains("hunt ") => draft.cells[row][col] = 'o',
            ('o', '$' | 'o') => draft.cells[row][col] = '.',
            ('o' | '*' | '#' | 'B', '.') => {
                (draft.cells[row][col], draft.cells[other_row][other_col]) = (second, first)
            }
            _ => return None,
        }
        Some(draft)
    }

    /// A cell with no chest joins the plot beside it, if its own plot stays whole and not too small.
    fn with_a_fence_moved(&self, dice: &mut Dice) -> Option<Self> {
        let (row, col) = self.any_cell(dice);
        let own = *self
            .plots
            .get(row)
            .filter(|_| self.cells[row][col] != '$')?
            .get(col)?;
        let (other_row, other_col) = sides(row, col)[dice.below(4)];
        let mut draft = self.clone();
        draft.plots[row][col] = *self.plots.get(other_row)?.get(other_col)?;
        let is_own = |&(row, col): &(usize, usize)| {
            draft.plots.get(row).and_then(|cells| cells.get(col)) == Some(&own)
        };
        let mut reached = Vec::from_iter(sides(row, col).into_iter().find(is_own));
        let mut done = 0;
        while let Some(&(row, col)) = reached.get(done) {
            let news = Vec::from_iter(
                sides(row, col)
                    .into_iter()
                    .filter(|cell| is_own(cell) && !reached.contains(cell)),
            );
            reached.extend(news);
            done += 1;
        }
        let size = draft
            .plots
            .iter()
            .flatten()
            .filter(|&&letter| letter == own)
            .count();
        (reached.len() == size && size >= 5).then_some(draft)
    }

    fn any_cell(&self, dice: &mut Dice) -> (usize, usize) {
        (
            dice.below(self.cells.len()),
            dice.below(self.cells[0].len()),
        )
    }
}

fn sides(row: usize, col: usize) -> [(usize, usize); 4] {
    [
        (row.wrapping_sub(1), col),
        (row + 1, col),
        (row, col.wrapping_sub(1)),
        (row, col + 1),
    ]
}

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }
}
