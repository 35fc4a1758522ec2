//! Asking for a row and then a column, or both at once.

use super::{Answer, Question, Reply, numbers};
use crate::grid::{Pos, Size};
use crate::play::playthrough::Entry;
use crate::text::quoted;

pub struct CellQuestion {
    size: Size,
    row_prompt: &'static str,
    col_prompt: &'static str,
    row: Option<i32>,
}

impl CellQuestion {
    pub fn new(size: Size, row_prompt: &'static str, col_prompt: &'static str) -> Self {
        Self {
            size,
            row_prompt,
            col_prompt,
            row: None,
        }
    }
}

impl Question for CellQuestion {
    fn prompt(&self) -> &'static str {
        if self.row.is_none() {
            self.row_prompt
        } else {
            self.col_prompt
        }
    }

    fn answer(&mut self, text: &str) -> Reply {
        let last_row = self.size.height - 1;
        let last_col = self.size.width - 1;
        let wanted = match (self.row, &numbers(text).unwrap_or_default()[..]) {
            (Some(row), &[col]) | (None, &[row, col]) if self.size.contains(Pos::new(row, col)) => {
                return Reply::entry(Entry::Move(Pos::new(row, col)));
            }
            (None, &[row]) if (0..=last_row).contains(&row) => {
                self.row = Some(row);
                return Reply::silent(Answer::Incomplete);
            }
            (None, [_, _]) => {
                format!("Rows go from 0 to {last_row}, and columns from 0 to {last_col}")
            }
            (None, _) => format!("A row is a number from 0 to {last_row}"),
            (Some(_), _) => format!("A column is a number from 0 to {last_col}"),
        };
        Reply::ask_again(format!("{wanted}; {} will not do.", quoted(text)))
    }
}
