//! Input that makes no sense.

use std::collections::BTreeSet;

use super::*;
use crate::games::dice::Dice;
use crate::modes::expedition::Choice;
use crate::modes::{Destination, destination};
use crate::play::Rank;
use crate::session::{Arcade, Series};

/// Words of which each shows on one screen alone.
const LANDMARKS: &[&str] = &[
    "Make a board   Settings",
    "Press a key to draw",
    "About Huntcade",
    "How to play",
    "You won",
    "You lost",
    "Replay",
    "Share",
    "Mon ",
    "Best time",
    " Settings\n",
    "Too small",
    " stars\n",
    "Lesson:",
    "mistake",
    "From the cursor",
    "Giving up",
    "Path, easier",
    "Before you begin",
    "Go on",
    "Home with",
    "Get ready",
    "Paused",
    "You pasted",
    "0 of 3 won",
];

#[test]
fn a_hundred_thousand_random_inputs_reach_every_screen_and_break_none() {
    let seen: BTreeSet<&str> = std::thread::scope(|scope| {
        let players: Vec<_> = (0..10)
            .map(|seed| scope.spawn(move || hammer(seed, 10_000)))
            .collect();
        players
            .into_iter()
            .flat_map(|player| player.join().unwrap())
            .collect()
    });
    let unseen: Vec<_> = LANDMARKS
        .iter()
        .filter(|&landmark| !seen.contains(landmark))
        .collect();
    assert!(unseen.is_empty(), "never reached: {unseen:?}");
}

/// Gives the landmarks that it came by.
fn hammer(seed: u64, inputs: usize) -> BTreeSet<&'static str> {
    let (mut arcade, _folder) = arcade("[duck]");
    let start = late_in_a_run(&mut arcade, 3 + seed as usize);
    let mut player = Player::at(&mut arcade, start);
    let mut dice = Dice::new(seed);
    let keys: Vec<char> = "↑↓↓←→→\n\n\n\n\n  ⎋⎋yubnttmfxprvcgz?1%ж⌫…"
        .chars()
        .collect();
    let pastes = [
        "hunt-easy-1-mmq9whc8",
        "q\n\x1b[2J",
        "daily 2026-03-10",
        "daily 9999-01-01",
        "expedition-1-",
        "rush-3-mmq9whcc",
        "huntcade mines 1\nS.*\n..I",
        // One board that can be played, one that cannot, and one that is mistyped.
        "huntcade duck 1\nL.B\n\nAAB\nABB\nCCC\n\nhuntcade mines 1\nS.q\n..I",
        "",
    ];
    let first = player.screen();
    let mut seen: BTreeSet<&str> = LANDMARKS
        .iter()
        .copied()
        .filter(|it| first.contains(it))
        .collect();
    for _ in 0..inputs {
        let at = Position::new(dice.below(80) as u16, dice.below(23) as u16);
        match dice.below(1000) {
            0..4 => player.send(Input::Paste(dice.pick(&pastes).unwrap().into())),
            4..10 => player.send(Input::WheelDown),
            10..30 => player.click_at(at, Button::Right),
            30..80 => player.click_at(at, Button::Left),
            80..95 => player.follow_a_tip(),
            95..100 => player
                .send(Input::Mouse(Stroke::Down, Button::Right, at))
                .send(Input::Mouse(
                    Stroke::Drag,
                    Button::Right,
                    Position::new(9, 9),
                )),
            110..112 => player.press(&"…⎋".repeat(7)).click("Records").press("←←←"),
            100..110 => player.press("…g…g…\n"),

            _ => player.press(&dice.pick(&keys).unwrap().to_string()),
        };
        player.wait(dice.below(300) as u64);
        if dice.below(16) == 0 {
            let odd_size = player.buffer(30 + dice.below(90) as u16, 9 + dice.below(30) as u16);
            let text = text_of(&odd_size) + &player.screen();
            assert!(!text.contains('\x1b'));
            seen.extend(LANDMARKS.iter().filter(|&landmark| text.contains(landmark)));
        }
    }
    seen
}

/// No random player wins its way to a camp or home, so each begins after so many stages won.
fn late_in_a_run(arcade: &mut Arcade, stages: usize) -> Destination {
    let mut at = set_out(arcade, Rank::ALL[stages % 2]);
    loop {
        at = match at {
            Destination::Run(run) if run.run.stages().len() == stages => {
                return Destination::Run(run);
            }
            Destination::Run(mut run) => {
                assert!(
                    [Choice::Path, Choice::Go]
                        .into_iter()
                        .any(|it| run.choose(it).is_ok())
                );
                destination::go_on(arcade, run.save).unwrap()
            }
            Destination::Game(mut game) => {
                for &entry in crate::testing::won(game.code()).entries() {
                    game.enter(entry).unwrap();
                }
                destination::go_on(arcade, game.save).unwrap()
            }
            _ => unreachable!(),
        };
    }
}
