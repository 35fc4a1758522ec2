//! Hidden Chests as text.

use super::cells::Cells;
use super::ideas::Idea;
use super::lines::{Line, Lines, Name};
use super::rules::Chests;
use super::solver::Solver;
use super::twists::sign;
use super::view::{SIGNS, WRONG_DIG};
use crate::games::board_text::{Flaw, Report, TextBoard};
use crate::text::{capitalised, counted};

const MOST_SIGNS: usize = 11;

pub fn game(board: &TextBoard) -> Result<Chests, Flaw> {
    let (lines, mounds) = (lines(board)?, Cells::from_iter(board.find("o$")));
    if let Some(bare) = lines
        .all
        .iter()
        .find(|line| (line.cells & mounds).is_empty())
    {
        return Err(Flaw::NoAnswer(format!(
            "{} has no mound.",
            capitalised(&bare.to_string())
        )));
    }
    let chests = match lines.answers(mounds)?[..] {
        [only] => only,
        [first, second] => {
            let places =
                [first - second, second - first].map(|own| own.iter().next().unwrap_or_default());
            return Err(Flaw::ManyAnswers(format!(
                "One has a chest at {}, and another at {}. Take a mound away.",
                places[0], places[1]
            )));
        }
        _ => {
            return Err(Flaw::NoAnswer(
                "However the chests are buried, two touch or share a line. Add a mound.".into(),
            ));
        }
    };
    if let Some(wrong) = board.find("$").find(|&pos| !chests.contains(pos)) {
        return Err(Flaw::NoAnswer(format!(
            "The only answer has no chest at {wrong}. Write o there."
        )));
    }
    Ok(Chests::new(
        lines,
        mounds,
        chests,
        WRONG_DIG * i64::from(board.number.unwrap_or(0) + 1),
    ))
}

fn lines(board: &TextBoard) -> Result<Lines, Flaw> {
    let size = board.size();
    let mut more = Vec::new();
    if let Some(plots) = &board.plots {
        let plot = |letter| Line {
            name: Name::Plot(letter),
            cells: size.cells().filter(|&pos| plots[pos] == letter).collect(),
        };
        more.extend(('A'..).map(plot).take_while(|plot| !plot.cells.is_empty()));
        if more.len() != size.height as usize {
            return Err(Flaw::NoAnswer(format!(
                "It has {}, and needs one for each of its {} rows.",
                counted(more.len(), "plot"),
                size.height
            )));
        }
    }
    let way_at = |pos| {
        SIGNS
            .iter()
            .find(|&&(cell, _)| cell == board.cells[pos])
            .map(|&(_, way)| way)
    };
    let signs = Vec::from_iter(
        size.cells()
            .filter_map(|pos| Some(sign(size, pos, way_at(pos)?))),
    );
    if signs.len() > MOST_SIGNS {
        return Err(Flaw::TooLarge(format!(
            "It has {} signs, and the limit is {MOST_SIGNS}.",
            signs.len()
        )));
    }
    Ok(Lines::new(size, more.into_iter().chain(signs)))
}

pub fn check(board: &TextBoard) -> Result<Report, Flaw> {
    let view = game(board)?.view;
    let solution = Solver::new(view.lines, Idea::Suppose).solve(view.open);
    Ok(Report::new(
        solution.is_some(),
        solution
            .iter()
            .flat_map(|solution| Idea::ALL.map(Idea::name).into_iter().zip(solution.uses)),
    ))
}
