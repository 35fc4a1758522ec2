//! The woods as text.

use super::bots::Position;
use super::grade::forks;
use super::map::Beds;
use super::planner::Planner;
use super::rules::Duck;
use super::view::{Ground, LETTERS};
use crate::games::board_text::{Flaw, MOST_STEPS, Report, TextBoard, Trouble};
use crate::games::budget::Undecided;
use crate::games::{Light, Luck, Pointer};
use crate::grid::{Grid, Pos, UNREACHABLE, distances, members};
use crate::text::counted;

/// It is less than a tip may use, so tips can always repeat the proof.
const PROOF_NODES: u32 = 20_000;
const GRADING_NODES: u32 = 3_000;

fn woods(board: &TextBoard, steps: u32, duck: Pos) -> Duck {
    let ground = |pos| {
        LETTERS
            .iter()
            .find(|it| it.0 == board.cells[pos])
            .map_or(Ground::Woods, |it| it.1)
    };
    let mut game = Duck::new(
        Grid::from_fn(board.size(), ground),
        board.find("L").next(),
        steps,
        duck,
    );
    game.view.luck = Luck::NeverHelps;
    game
}

/// The woods as they are written, with nothing worked out.
pub fn sketch(board: &TextBoard) -> Duck {
    let duck = board.find("D").chain(board.find("B")).next();
    woods(
        board,
        board.number.unwrap_or(MOST_STEPS),
        duck.unwrap_or_default(),
    )
}

/// With no duck given, the steps must do for every bed, and the duck is in the one that takes the most.
/// With no steps, he gets the fewest that are sure to do.
pub fn game(board: &TextBoard) -> Result<Duck, Flaw> {
    let (sketch, given) = (sketch(board), board.find("D").next());
    let (count, most) = (sketch.view.beds.len(), Beds::BITS as usize);
    if count > most {
        return Err(Trouble::TooLarge.because(format!(
            "It has {count} reed beds, and the limit is {most}."
        )));
    }
    if given.is_some() && board.number.is_some() {
        return Ok(sketch);
    }
    let mut proof = Proof::new(board, &sketch);
    let mut needs = Vec::new();
    for group in proof.groups() {
        let steps = proof.fewest_steps(group)?;
        needs.push((steps.ok_or_else(|| proof.flaw())?, group));
    }
    let fewest = needs.iter().map(|&(steps, _)| steps).max().unwrap_or(0);
    let hardest = needs
        .iter()
        .filter(|it| it.0 == fewest)
        .flat_map(|it| proof.planner.cells(it.1));
    let beds = hardest.filter(|&bed| given.is_none_or(|duck| duck == bed));
    let games = beds.map(|bed| woods(board, board.number.unwrap_or(fewest), bed));
    let trips = sketch.view.round_trips_after(&[proof.start]);
    games
        .max_by_key(|game| (trips[game.duck], count_forks(game)))
        .ok_or(Undecided.into())
}

pub fn check(board: &TextBoard) -> Result<Report, Flaw> {
    let game = game(board)?;
    let mut proof = Proof::new(board, &game);
    for group in proof.groups() {
        if !proof.is_sure(group, game.view.budget)? {
            return Err(proof.flaw());
        }
    }
    Ok(Report::new(
        true,
        [("In reach", 1), ("Looking ahead", count_forks(&game))],
    ))
}

fn count_forks(game: &Duck) -> u32 {
    let mut planner = Planner::new(&game.view, GRADING_NODES);
    Position::of(&game.view, &planner)
        .and_then(|at| forks(&mut planner, at, game.duck).ok())
        .unwrap_or(0)
}

/// The questions about a written board. Each has its own budget.
struct Proof<'a> {
    board: &'a TextBoard,
    planner: Planner<'a>,
    start: Pos,
    /// The beds that the duck may be in: the one that is given, or else all.
    ducks: Beds,
}

impl<'a> Proof<'a> {
    fn new(board: &'a TextBoard, game: &'a Duck) -> Self {
        let (planner, given) = (Planner::new(&game.view, 0), board.find("D").next());
        let ducks = planner.beds_where(|bed| given.is_none_or(|duck| duck == bed));
        Self {
            board,
            planner,
            start: game.view.trail[0].pos,
            ducks,
        }
    }

    /// The sets of beds that the first scent can leave.
    fn groups(&self) -> Vec<Beds> {
        let groups = self
            .planner
            .map
            .split(self.start, self.planner.beds_where(|_| true));
        groups.filter(|group| group & self.ducks != 0).collect()
    }

    fn is_sure(&mut self, beds: Beds, steps: u32) -> Result<bool, Undecided> {
        self.planner.reset_budget(PROOF_NODES);
        self.planner.wins_at(self.start, beds, steps)
    }

    fn fewest_steps(&mut self, beds: Beds) -> Result<Option<u32>, Undecided> {
        for steps in self.planner.map.farthest(self.start, beds)..=MOST_STEPS {
            if self.is_sure(beds, steps)? {
                return Ok(Some(steps));
            }
        }
        Ok(None)
    }

    /// Why thought does not win: a bed that may have the duck cannot be won at all, or else the beds
    /// that smell alike cannot all be kept in reach.
    fn flaw(&mut self) -> Flaw {
        let (allowed, groups) = (self.board.number.unwrap_or(MOST_STEPS), self.groups());
        let ducks = members(self.ducks).map(|bed| (1 << bed, Trouble::NoAnswer));
        let others =
            members(groups.iter().fold(0, |all, it| all | it) & !self.ducks).map(|bed| 1 << bed);
        for (beds, trouble) in ducks.chain(others.chain(groups).map(|it| (it, Trouble::NeedsGuess)))
        {
            match self.is_sure(beds, allowed) {
                Ok(true) => {}
                Ok(false) => return trouble.because(self.cause(beds, allowed)),
                Err(undecided) => return undecided.into(),
            }
        }
        Undecided.into()
    }

    /// How far each cell is for Le-roy, before he has the duck.
    fn walks(&self) -> Grid<u32> {
        let is_open = |pos| !"#H".contains(self.board.cells[pos]);
        distances(self.board.size(), self.start, is_open)
    }

    /// The bushes, and any hunter, that Le-roy can walk up to.
    fn wall(&self) -> Vec<Pos> {
        let (size, walks) = (self.board.size(), self.walks());
        let is_on_his_side = |&pos: &Pos| size.neighbours(pos).any(|it| walks[it] != UNREACHABLE);
        self.board.find("#H").filter(is_on_his_side).collect()
    }

    fn cause(&mut self, beds: Beds, allowed: u32) -> Pointer {
        let (cells, walks) = (Vec::from_iter(self.planner.cells(beds)), self.walks());
        let is_reached = cells.iter().all(|&bed| walks[bed] != UNREACHABLE);
        let (named, verb) = match cells[..] {
            [bed] => (Pointer::new("the bed at ") + Light::Danger.at(bed), "for"),
            _ => (
                Light::Danger.on("the beds that smell alike at the start", cells),
                "to be sure of",
            ),
        };
        let has = |cell| self.board.find(cell).next().is_some();
        let blocks = match (has("#"), has("H")) {
            (true, true) => "Bushes or the hunter block",
            (true, false) => "Bushes block",
            (false, _) => "The hunter blocks",
        };
        let trail = if has("H") {
            "the way back from"
        } else {
            "the way to one of"
        };
        match self.fewest_steps(beds) {
            Ok(Some(steps)) => {
                Pointer::new(format!(
                    "It allows {}, and takes {steps} {verb} ",
                    counted(allowed, "step")
                )) + named
                    + "."
            }
            _ => match self.planner.map.farthest(self.start, beds) {
                UNREACHABLE if is_reached => {
                    Light::Evidence.on("Bushes block", self.wall()) + " every way to the hunter."
                }
                UNREACHABLE => {
                    Light::Evidence.on(blocks, self.wall()) + " every way to " + named + "."
                }
                steps if steps > allowed => {
                    Pointer::new(format!(
                        "It allows {}, and takes at least {steps} for ",
                        counted(allowed, "step")
                    )) + named
                        + "."
                }
                _ => {
                    Pointer::new(format!("Le-roy's own trail blocks {trail} "))
                        + named
                        + ". Give him more room."
                }
            },
        }
    }
}
