//! Effects, with the time passed in.

use super::*;

/// Draws each frame that the app asks for, and gives how many differed and how long they took.
fn watch(player: &mut Player) -> (usize, Duration) {
    let start = player.now;
    let mut frames = vec![player.buffer(80, 24)];
    while player.app.is_moving() {
        player.now += crate::tui::FRAME;
        frames.push(player.buffer(80, 24));
    }
    frames.dedup();
    (frames.len(), player.now - start)
}

#[test]
fn a_move_and_an_ending_are_shown_within_their_limits_in_every_game() {
    for kind in Kind::ALL {
        let (mut arcade, _folder) = arcade("");
        let mut player = Player::in_game(&mut arcade, kind, Mode::EASY);
        let mut moves_shown = 0;
        loop {
            player.ask_for_a_tip().screen();
            let (frames, time) = watch(player.press("\n"));
            if player.is_at_an_ending() {
                assert!(frames > 20 && time <= Duration::from_millis(1500), "{kind}");
                break;
            }
            assert!(time <= Duration::from_millis(410), "{kind}");
            moves_shown += usize::from(frames > 2);
        }
        assert!(moves_shown > 0, "{kind}");
    }
}

#[test]
fn a_key_ends_an_effect_and_acts_at_once() {
    let (mut arcade, _folder) = arcade("");
    let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
    player.press("\n").sees("$1000.00").wait(50).screen();
    assert!(player.app.is_moving());
    assert!(!player.press("←").screen().contains("$1000.00"));
    assert!(!player.app.is_moving());
}

#[test]
fn there_is_no_effect_when_motion_is_off_or_keys_come_in_a_flood() {
    for (config, keys) in [("display.motion = false", "\n"), ("", "←\n")] {
        let (mut arcade, _folder) = arcade(config);
        let mut player = Player::in_game(&mut arcade, Kind::Hunt, Mode::Classic);
        assert_eq!(watch(player.press(keys)), (1, Duration::ZERO));
    }
}

#[test]
fn a_walk_begins_with_le_roy_in_one_place_and_with_nothing_over_him() {
    let (mut arcade, _folder) = arcade("display.ascii = true");
    let mut player = Player::in_game(&mut arcade, Kind::Duck, Mode::EASY);
    for _ in 0..20 {
        player.ask_for_a_tip().screen();
        let buffer = player.press("\n").buffer(80, 24);
        let cells = player.app.drawn.board.area.positions();
        let dogs = cells.filter(|&at| buffer[at].symbol() == "@").count();
        assert_eq!(dogs, 1, "{}", text_of(&buffer));
        watch(&mut player);
        if player.is_at_an_ending() {
            return;
        }
    }
    panic!("the tips did not win");
}
