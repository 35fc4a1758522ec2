//! A mine field as text.

use super::course::{Course, Twists};
use super::deduction::Rule;
use super::grade::{Field, grade_or};
use super::rules::Mines;
use super::search;
use super::view::Variant;
use crate::games::board_text::{Flaw, Report, TextBoard};
use crate::games::{Budget, Luck};
use crate::grid::Grid;

/// How often a check may turn to the complete search.
const MOST_SEARCHES: u32 = 12;

fn course(board: &TextBoard) -> Course {
    let [start, cone] = ["S", "I"].map(|cell| board.find(cell).next().unwrap_or_default());
    Course {
        start,
        cone,
        twists: Twists::of(&board.named_twists),
    }
}

pub fn game(board: &TextBoard) -> Result<Mines, Flaw> {
    let (size, course) = (board.size(), course(board));
    let mines = Grid::from_fn(size, |pos| board.cells[pos] == '*');
    if let Some(mine) = course.opening(size).find(|&pos| mines[pos]) {
        return Err(Flaw::NoAnswer(format!(
            "With Knight, the cells around the start are open, so the mine at {mine} must go."
        )));
    }
    if let Some(mine) = board
        .find("*")
        .find(|&pos| course.twists.kept_clear(size, pos).any(|next| mines[next]))
    {
        return Err(Flaw::NoAnswer(format!(
            "With Apart, no mine may be beside another, and the one at {mine} is."
        )));
    }
    let game = Mines::new(mines, course, Variant::NoGuess(Luck::NeverHelps));
    game.view
        .safe_route(&game.mines)
        .ok_or_else(|| Flaw::NoAnswer("Mines block every way to the ice cream.".into()))?;
    Ok(game)
}

pub fn check(board: &TextBoard) -> Result<Report, Flaw> {
    let (game, course) = (game(board)?, course(board));
    let mut searches = Budget(MOST_SEARCHES);
    let grade = grade_or(
        &Field::new(&game.mines, course),
        &Rule::ALL,
        |notes, reach| {
            searches.spend()?;
            let edge = search::edge(notes, course.cone, |pos| reach.contains(pos));
            search::first_safe(notes, game.view.total(), &edge)?.ok_or_else(|| {
                let place = edge
                    .iter()
                    .find(|&&pos| !game.mines[pos])
                    .unwrap_or(&course.start);
                Flaw::NeedsGuess(format!(
                    "The numbers stop proving cells safe. The nearest that they leave in doubt is \
                 {place}: move a mine there."
                ))
            })
        },
    )?;
    let names = ["One number", "Apart", "A pair", "Three numbers"];
    Ok(Report::new(
        searches.0 == MOST_SEARCHES,
        names
            .into_iter()
            .zip(Rule::ALL.map(|rule| grade.uses(rule))),
    ))
}
