//! Hidden Chests as text.

use super::cells::Cells;
use super::ideas::Idea;
use super::lines::{Line, Lines, Name};
use super::rules::Chests;
use super::solver::Solver;
use super::twists::sign;
use super::view::{SIGNS, WRONG_DIG};
use crate::games::board_text::{Flaw, Report, TextBoard, Trouble};
use crate::games::pointer::{Light, Pointer};
use crate::text::{capitalised, counted};

const MOST_SIGNS: usize = 11;

pub fn game(board: &TextBoard) -> Result<Chests, Flaw> {
    let (lines, mounds) = (lines(board), Cells::from_iter(board.find("o$")));
    let (rows, signs) = (board.size().height as usize, board.find("↗↘↙↖").count());
    let plots = lines.all.len() - 2 * rows - signs;
    if board.plots.is_some() && plots != rows {
        let words = format!(
            "It has {}, and needs one for each of its {rows} rows.",
            counted(plots, "plot")
        );
        return Err(Trouble::NoAnswer.because(words));
    }
    if signs > MOST_SIGNS {
        return Err(Trouble::TooLarge.because(format!(
            "It has {signs} signs, and the limit is {MOST_SIGNS}."
        )));
    }
    if let Some(bare) = lines
        .all
        .iter()
        .find(|line| (line.cells & mounds).is_empty())
    {
        return Err(Trouble::NoAnswer.because(match bare.name {
            Name::Sign(pos, _) if bare.cells.is_empty() => {
                Pointer::new("The sign at ") + Light::Danger.at(pos) + " points off the board."
            }
            _ => {
                Light::Danger.on(capitalised(&bare.to_string()), bare.cells.iter())
                    + " has no mound."
            }
        }));
    }
    let chests = match lines.answers(mounds)?[..] {
        [only] => only,
        [first, second] => {
            let [first, second] = [
                (first - second, Light::Evidence),
                (second - first, Light::Other),
            ]
            .map(|(own, light)| {
                light.on(
                    own.iter().next().unwrap_or_default().to_string(),
                    own.iter(),
                )
            });
            let words =
                Pointer::new("One has a chest at ") + first + ", and another at " + second + ".";
            return Err(Trouble::ManyAnswers.because(words.and("Take one of those mounds away.")));
        }
        _ => {
            return Err(Trouble::NoAnswer.because(dead_end(&lines, mounds)));
        }
    };
    if let Some(wrong) = board.find("$").find(|&pos| !chests.contains(pos)) {
        return Err(Trouble::NoAnswer.because(
            Pointer::new("The only answer has no chest at ")
                + Light::Danger.at(wrong)
                + ". Write o there.",
        ));
    }
    Ok(Chests::new(
        lines,
        mounds,
        chests,
        WRONG_DIG * i64::from(board.number.unwrap_or(0) + 1),
    ))
}

/// Why there is no answer: the chests that are forced, and the line that has fewest mounds after them.
fn dead_end(lines: &Lines, mut open: Cells) -> Pointer {
    let mut forced = Cells::NONE;
    let waiting = |forced| {
        lines
            .all
            .iter()
            .filter(move |it| (it.cells & forced).is_empty())
    };
    while waiting(forced).all(|line| !(line.cells & open).is_empty())
        && let Some((_, chest)) = lines.last_mounds(open).next()
    {
        (forced, open) = (forced | Cells::one(chest), lines.after_digging(open, chest));
    }
    let Some(thinnest) = waiting(forced).min_by_key(|it| (it.cells & open).len()) else {
        return Pointer::default();
    };
    let line = Light::Danger.on(thinnest.to_string(), (thinnest.cells - forced).iter());
    let words = match (thinnest.cells & open).is_empty() {
        true => {
            Light::Evidence.on("The chests that are forced", forced.iter())
                + " touch or share a line with every mound in "
                + line
        }
        false => {
            Pointer::new("Every mound in ")
                + line
                + " leads to two chests that touch or share a line"
        }
    };
    let has_plots = lines.all.iter().any(|it| matches!(it.name, Name::Plot(_)));
    words
        + ". Add a mound"
        + if has_plots {
            ", or change a plot."
        } else {
            "."
        }
}

fn lines(board: &TextBoard) -> Lines {
    let size = board.size();
    let plots = board.plots.iter().flat_map(|plots| {
        ('A'..='Z').map(|letter| Line {
            name: Name::Plot(letter),
            cells: plots.cells_with(letter).into_iter().collect(),
        })
    });
    let way_at = |pos| {
        SIGNS
            .iter()
            .find(|it| it.0 == board.cells[pos])
            .map(|it| it.1)
    };
    let signs = size
        .cells()
        .filter_map(|pos| Some(sign(size, pos, way_at(pos)?)));
    Lines::new(
        size,
        plots.filter(|plot| !plot.cells.is_empty()).chain(signs),
    )
}

/// The beach as it is written, with nothing worked out.
pub fn sketch(board: &TextBoard) -> Chests {
    let [mounds, chests] = ["o$", "$"].map(|cells| board.find(cells).collect());
    Chests::new(lines(board), mounds, chests, WRONG_DIG)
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
