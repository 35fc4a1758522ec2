//! Input that makes no sense.

use std::collections::BTreeSet;

use super::*;
use crate::games::dice::Dice;

/// Words of which each shows on one screen alone.
const LANDMARKS: &[&str] = &[
    "Config:",
    "About Huntcade",
    "How to play",
    "You won",
    "You lost",
    "Replay",
    "Share",
    "Daily rounds",
    "Recent games\n",
    " Records\n",
    " Settings\n",
    " Enter a code\n",
    "Too small",
];

#[test]
fn a_hundred_thousand_random_inputs_reach_every_screen_and_break_none() {
    let (mut arcade, _folder) = arcade("[duck]");
    let mut player = Player::at_menu(&mut arcade);
    let mut dice = Dice::new(1);
    let keys: Vec<char> = "↑↓↓←→→\n\n\n\n\n  ⎋⎋yubnttfxprvcgz?1%ж⌫…".chars().collect();
    let pastes = [
        "hunt-easy-1-mmq9whc8",
        "q\n\x1b[2J",
        "daily 2026-03-10",
        "daily 9999-01-01",
        "",
    ];
    let mut unseen: BTreeSet<&str> = LANDMARKS.iter().copied().collect();
    for _ in 0..100_000 {
        let at = Position::new(dice.below(80) as u16, dice.below(23) as u16);
        match dice.below(1000) {
            0..2 => player.send(Input::Paste(dice.pick(&pastes).unwrap().into())),
            2..10 => player.send(Input::WheelDown),
            10..30 => player.click_at(at, Button::Right),
            30..80 => player.click_at(at, Button::Left),
            80..100 => player.press("t\n"),
            _ => player.press(&dice.pick(&keys).unwrap().to_string()),
        };
        player.wait(dice.below(300) as u64);
        if dice.below(16) == 0 {
            let odd_size = player.buffer(30 + dice.below(90) as u16, 9 + dice.below(30) as u16);
            let text = text_of(&odd_size) + &player.screen();
            assert!(!text.contains('\x1b'));
            unseen.retain(|landmark| !text.contains(landmark));
        }
    }
    assert!(unseen.is_empty(), "never reached: {unseen:?}");
}
