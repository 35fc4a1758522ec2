//! A mine field as text.

use super::course::{Course, Twists};
use super::deduction::Rule;
use super::grade::{Field, grade_or};
use super::rules::Mines;
use super::search;
use super::view::Variant;
use crate::games::board_text::{Flaw, Report, TextBoard, Trouble};
use crate::games::{Budget, Light, Luck, Pointer};
use crate::grid::{Grid, UNREACHABLE, distances};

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
        return Err(Trouble::NoAnswer.because(
            Pointer::new("With Knight, the cells around the start are open, so the mine at ")
                + Light::Danger.at(mine)
                + " must go.",
        ));
    }
    if let Some(mine) = board
        .find("*")
        .find(|&pos| course.twists.kept_clear(size, pos).any(|next| mines[next]))
    {
        return Err(Trouble::NoAnswer.because(
            Pointer::new("With Apart, no mine may be beside another, and the one at ")
                + Light::Danger.at(mine)
                + " is.",
        ));
    }
    let game = Mines::new(mines, course, Variant::NoGuess(Luck::NeverHelps));
    let walks = distances(size, course.start, |pos| !game.mines[pos]);
    if walks[course.cone] == UNREACHABLE {
        let is_reached = |pos| !game.mines[pos] && walks[pos] != UNREACHABLE;
        let wall = board
            .find("*")
            .filter(|&pos| size.neighbours(pos).any(is_reached));
        let words =
            Light::Danger.on("Mines", wall) + " block every way to the ice cream. Take one away.";
        return Err(Trouble::NoAnswer.because(words));
    }
    Ok(game)
}

/// The field with every number on show.
pub fn sketch(board: &TextBoard) -> Mines {
    let mines = Grid::from_fn(board.size(), |pos| board.cells[pos] == '*');
    let mut game = Mines::new(mines, course(board), Variant::NoGuess(Luck::NeverHelps));
    board.find(".").for_each(|pos| _ = game.open(pos));
    game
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
                let in_doubt = Light::Danger.on("these cells", edge.iter().copied());
                let words = Pointer::new("Thought stalls at ")
                    + in_doubt
                    + ", which no number proves safe.";
                let nearest = edge
                    .iter()
                    .find(|&&pos| game.mines[pos])
                    .map(|&pos| Light::Other.at(pos));
                let advice =
                    nearest.map(|it| Pointer::new("Move the mine at ") + it + ", or take it away.");
                Trouble::NeedsGuess.because(words.and(advice.unwrap_or_default()))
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
