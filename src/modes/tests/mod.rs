//! What counts, and what survives.

mod first_showings;
mod levels;
mod rounds;
mod runs;
mod saves;

use std::fs;

use super::*;
use crate::error::Error;
use crate::games::{Kind, Mode, Secret};
use crate::play::{Entry, Outcome, Serial};
use crate::session::{Arcade, Session, boards};
use crate::testing::{TODAY, arcade, arcade_on, best_move, code, date, open_day};

fn step(game: &mut Session) {
    game.enter(best_move(game.playthrough())).unwrap();
}

fn win(game: &mut Session) -> Outcome {
    while !game.view().is_over() {
        step(game);
    }
    game.review().unwrap().outcome
}

#[track_caller]
fn game_at(destination: Result<Destination, Error>) -> Session {
    let Destination::Game(game) = destination.unwrap() else {
        panic!("no game")
    };
    *game
}

/// Wins the next board of a round, and says whether it counted.
fn win_next(arcade: &mut Arcade, day: Option<&str>) -> bool {
    let mut game = game_at(open_day(arcade, day.map(date)));
    !win(&mut game).practice
}

fn win_code(arcade: &mut Arcade, code: crate::play::Code) -> Outcome {
    let mut game = boards::open(arcade, code).unwrap();
    win(&mut game)
}
