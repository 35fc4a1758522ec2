//! The woods as text.

use super::bots::Position;
use super::grade::forks;
use super::map::Beds;
use super::planner::Planner;
use super::rules::Duck;
use super::view::{Ground, LETTERS};
use crate::games::Luck;
use crate::games::board_text::{Flaw, MOST_STEPS, Report, TextBoard};
use crate::grid::{Grid, Pos, UNREACHABLE};
use crate::text::counted;

/// It is less than a tip may use, so tips can always repeat the proof.
const PROOF_NODES: u32 = 20_000;
const GRADING_NODES: u32 = 3_000;

/// With no duck given, it takes the bed that is hardest to find. With no steps, the fewest that are sure to do.
pub fn game(board: &TextBoard) -> Result<Duck, Flaw> {
    let beds = Vec::from_iter(board.find("BD"));
    if beds.len() > Beds::BITS as usize {
        return Err(Flaw::TooLarge(format!(
            "It has {} reed beds, and the limit is {}.",
            beds.len(),
            Beds::BITS
        )));
    }
    let (start, given) = (
        board.find("L").next().unwrap_or_default(),
        board.find("D").next(),
    );
    let with = |steps, duck| {
        let ground = |pos| {
            LETTERS
                .iter()
                .find(|cell| cell.0 == board.cells[pos])
                .map_or(Ground::Woods, |cell| cell.1)
        };
        let mut game = Duck::new(
            Grid::from_fn(board.size(), ground),
            Some(start),
            steps,
            duck,
        );
        game.view.luck = Luck::NeverHelps;
        game
    };
    let scent_of = |bed: &Pos| start.toward(*bed);
    let in_largest_group = beds.iter().max_by_key(|bed| {
        beds.iter()
            .filter(|other| scent_of(other) == scent_of(bed))
            .count()
    });
    let draft = with(
        MOST_STEPS,
        given.or(in_largest_group.copied()).unwrap_or_default(),
    );
    let trips = draft.view.round_trips_after(&[start]);
    if let Some(bed) = draft
        .view
        .live_beds()
        .find(|&bed| trips[bed] == UNREACHABLE)
    {
        return Err(Flaw::NoAnswer(format!(
            "Bushes cut off the bed at {bed}{}.",
            if draft.view.hunter.is_some() {
                ", or the hunter"
            } else {
                ""
            }
        )));
    }
    let steps = board.number.map_or_else(|| fewest_steps(&draft), Ok)?;
    let hardest = || {
        draft
            .view
            .live_beds()
            .max_by_key(|&bed| count_forks(&with(steps, bed)))
    };
    Ok(with(steps, given.or_else(hardest).unwrap_or(draft.duck)))
}

fn fewest_steps(game: &Duck) -> Result<u32, Flaw> {
    let mut planner = Planner::new(&game.view, PROOF_NODES);
    let at = Position::of(&game.view, &planner).ok_or(Flaw::Undecided)?;
    for steps in planner.map.farthest(at.pos, at.beds)..=MOST_STEPS {
        if planner.wins_at(at.pos, at.beds, steps)? {
            return Ok(steps);
        }
    }
    Err(Flaw::NeedsGuess(format!(
        "Even {MOST_STEPS} steps are not sure to do, since the trail can block the way. Take a \
         bush away."
    )))
}

fn count_forks(game: &Duck) -> u32 {
    let mut planner = Planner::new(&game.view, GRADING_NODES);
    Position::of(&game.view, &planner)
        .and_then(|at| forks(&mut planner, at, game.duck).ok())
        .unwrap_or(0)
}

pub fn check(board: &TextBoard) -> Result<Report, Flaw> {
    let game = game(board)?;
    let mut planner = Planner::new(&game.view, PROOF_NODES);
    let at = Position::of(&game.view, &planner).ok_or(Flaw::Undecided)?;
    if !planner.wins_at(at.pos, at.beds, at.steps)? {
        let words = format!(
            "It allows {}, and takes {} to be sure.",
            counted(at.steps, "step"),
            fewest_steps(&game)?
        );
        let is_out_of_reach = game.view.round_trips_after(&[at.pos])[game.duck] > at.steps;
        return Err(if is_out_of_reach {
            Flaw::NoAnswer(words)
        } else {
            Flaw::NeedsGuess(words)
        });
    }
    Ok(Report::new(
        true,
        [("In reach", 1), ("Looking ahead", count_forks(&game))],
    ))
}
